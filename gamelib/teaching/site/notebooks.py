"""The lessons in JupyterLite."""

from pathlib import Path
from urllib.parse import quote

from gamelib.teaching.site.runtime import Runtime

FOLDER = "work"


def link(lesson: str, cell: str = "") -> str:
    """From a page of the book to the notebook with this file name, at the cell with this id."""
    place = f"#cell-id={quote(cell)}" if cell else ""
    return f"{FOLDER}/notebooks/index.html?path={quote(lesson)}{place}"


def write(folder: Path, runtime: Runtime) -> None:
    (folder / FOLDER).mkdir()
