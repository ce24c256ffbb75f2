"""The lessons as they are given out, and as a copy once was.

A copy carries its base, the cells that it was given, in its own metadata. So the two stay together
when the file is moved, restored from a backup, or saved over by an open JupyterLab.
"""

import json
import re
from functools import cache
from pathlib import Path

from gamelib.teaching.notebook import Cell, Notebook, read_cell, read_notebook

START_PAGE = "00_start_here.ipynb"
BASE = "gamelib_base"
BASE_FORMAT = 1
# A translation has its own word for the fold, and is marked instead.
SOLUTION = re.compile(r'<details[^>]*>\s*<summary>Solution</summary>|<details class="solution">')


def lessons() -> list[Path]:
    """A checkout keeps them beside the package, and a wheel inside it."""
    package = Path(__file__).resolve().parent.parent
    folder = (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))


def given_out(lesson: Path, solutions: bool) -> Notebook:
    notebook = read_notebook(lesson.read_bytes())
    if not solutions:
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                cell["source"] = _without_solutions(cell["source"])
        notebook["cells"] = [cell for cell in notebook["cells"] if cell["source"]]
    return with_base(notebook, notebook["cells"])


def _without_solutions(text: str) -> str:
    while fold := SOLUTION.search(text):
        depth, end = 0, len(text)
        for mark in re.compile("</?details[^>]*>").finditer(text, fold.start()):
            depth += -1 if mark[0].startswith("</") else 1
            if depth == 0:
                end = mark.end()
                break
        text = f"{text[: fold.start()].rstrip()}\n\n{text[end:].lstrip()}".strip()
    return text


def with_base(notebook: Notebook, cells: list[Cell]) -> Notebook:
    kept = [{key: cell[key] for key in ("id", "cell_type", "metadata", "source")} for cell in cells]
    base = {"format": BASE_FORMAT, "cells": kept}
    return notebook | {"metadata": notebook["metadata"] | {BASE: base}}


def base_of(copy: Notebook, name: str) -> list[Cell]:
    """Raises ValueError if the copy's own note of it cannot be read."""
    match copy["metadata"].get(BASE):
        case None:
            return first_edition().get(name, [])
        case {"format": version, "cells": list(cells)} if version == BASE_FORMAT:
            base = [read_cell(cell) for cell in cells]
            if all("id" in cell for cell in base):
                return base
    raise ValueError("unknown base")


@cache
def first_edition() -> dict[str, list[Cell]]:
    """The base of copies made by version 1.0, which carry none. The file never changes."""
    return dict(json.loads(Path(__file__).with_name("first_edition.json").read_bytes()))


def is_cut_short(content: bytes, given: list[Cell]) -> bool:
    """Whether this is only the start of a notebook, with no line of source but those given."""
    text, head = content.decode(errors="replace"), '{\n "cells": [\n'
    if not head.startswith(text[: len(head)]) or "\n}" in text:
        return False
    known = {
        json.dumps(line, ensure_ascii=False)
        for cell in given
        for line in cell["source"].splitlines(True)
    }
    sources = re.findall(r'^   "source": \[\n((?:    .*\n)*)', text, re.MULTILINE)
    return all(line.strip(" ,") in known for lines in sources for line in lines.split("\n")[:-1])
