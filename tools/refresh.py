"""Run lessons again and save them clean. If nothing has changed, neither does the file."""

import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from gamelib.files import write_whole

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
KEPT_CELL_METADATA = ("slideshow", "jupyter", "tags", "translates")
LIVE_ONLY = "nbval-ignore-output"  # The tag of a cell whose widget has no still picture.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path) -> bool:
    """Whether the file changed. If a cell fails, the file is left as it was."""
    before = path.read_text(encoding="utf-8")
    notebook: Any = nbformat.reads(before, as_version=4)
    with tempfile.TemporaryDirectory() as folder:
        # A lessons folder with no record, so that no check finds one further up.
        Path(folder, "00_start_here.ipynb").touch()
        NotebookClient(
            notebook,
            kernel_name="python3",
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
    return after != before


if __name__ == "__main__":
    everything = sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("[!.]*/*.ipynb")])
    for path in map(Path, sys.argv[1:]) if sys.argv[1:] else everything:
        print(
            f"{path.parent.name}/{path.name}: {'changed' if refresh(path) else 'unchanged'}",
            flush=True,
        )
