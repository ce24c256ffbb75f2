"""Run lessons again, save them clean, and carry each change over to the translations.

If nothing has changed, neither does any file.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from gamelib.files.whole import write_whole
from gamelib.notebook.editions import START_PAGE
from gamelib.notebook.following import SET_ASIDE, TRANSLATES
from gamelib.text.language import languages
from tools.translate import lessons, messages

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
KEPT_CELL_METADATA = ("slideshow", "jupyter", "tags", TRANSLATES, SET_ASIDE)
LIVE_ONLY = "nbval-ignore-output"  # The tag of a cell whose widget has no still picture.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> None:
    """If a cell fails, the file is left as it was."""
    before = path.read_text(encoding="utf-8")
    notebook: Any = nbformat.reads(before, as_version=4)
    with tempfile.TemporaryDirectory() as folder:
        # A lessons folder with no record, so that no check finds one further up.
        Path(folder, START_PAGE).touch()
        Path(folder, path.name).write_bytes(path.read_bytes())  # `progress` reads its headings.
        NotebookClient(
            notebook,
            kernel_name="python3",
            extra_arguments=["--log-level=ERROR"],
            record_timing=False,
            coalesce_streams=True,
            resources={"metadata": {"path": folder}},
        ).execute()
    notebook.metadata = nbformat.from_dict(METADATA)  # This drops the widgets' state too.
    for cell in notebook.cells:
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in KEPT_CELL_METADATA}
        if LIVE_ONLY in cell.metadata.get("tags", []):
            cell.outputs = []
        for output in cell.get("outputs", []):
            # A saved widget has no kernel behind it. Its still picture stands in.
            output.get("data", {}).pop(LIVE_WIDGET, None)
            output.get("metadata", {}).pop(LIVE_WIDGET, None)
    after: str = nbformat.writes(notebook) + "\n"
    if after != before:
        write_whole({path: after.encode()})


def report(path: Path, before: bytes) -> None:
    state = "already up to date" if path.read_bytes() == before else "saved again"
    print(f"{path.parent.name}/{path.name}: {state}", flush=True)


def main(paths: list[Path]) -> None:
    if any(path.parent == lessons.NOTEBOOKS for path in paths):
        paths.append(lessons.NOTEBOOKS / START_PAGE)  # Its map lists the lessons.
        for language in languages()[1:]:
            messages.take(language, messages.PART, {})
    for path in dict.fromkeys(paths):
        before = path.read_bytes()
        refresh(path)
        report(path, before)
        for language in languages()[1:] if path.parent == lessons.NOTEBOOKS else []:
            translated = lessons.NOTEBOOKS / language / path.name
            before = translated.read_bytes() if translated.exists() else b""
            lessons.take(language, path.name, {})
            refresh(translated)
            report(translated, before)


if __name__ == "__main__":
    named = [Path(word).resolve() for word in sys.argv[1:]]
    try:
        main(named or [lessons.NOTEBOOKS / name for name in lessons.names()])
    except (OSError, CellExecutionError) as error:
        sys.exit(str(error))
