"""A notebook file as plain data, with each cell's source as one string.

nbformat is not used, since it gives random ids to cells that lack or share one.
"""

import json
from typing import Any

Cell = dict[str, Any]
Notebook = dict[str, Any]


def read_notebook(content: bytes) -> Notebook:
    """Raises ValueError for anything else."""
    try:
        notebook: Notebook = json.loads(content)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    match notebook:
        case {"nbformat": 4, "nbformat_minor": int(), "metadata": dict(), "cells": list(cells)}:
            return notebook | {"cells": [read_cell(cell) for cell in cells]}
    raise ValueError("not a notebook of format 4")


def read_cell(cell: Any) -> Cell:
    match cell:
        case {"cell_type": str(), "metadata": dict(), "source": str() | list() as lines} if (
            all(isinstance(line, str) for line in lines)
            and isinstance(cell.get("id", ""), str)
            and isinstance(cell.get("outputs", []), list)
        ):
            return {**cell, "source": "".join(lines).replace("\r\n", "\n")}
    raise ValueError("not a cell")


def notebook_bytes(notebook: Notebook) -> bytes:
    """Laid out as Jupyter saves it."""
    cells = [cell | {"source": cell["source"].splitlines(True)} for cell in notebook["cells"]]
    text = json.dumps(notebook | {"cells": cells}, indent=1, sort_keys=True, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")  # Half an emoji stays a JSON escape.


def wording(cell: Cell) -> tuple[str, str]:
    """What must agree for two cells to count as the same."""
    return cell["cell_type"], cell["source"].rstrip()


def is_folded(cell: Cell) -> bool:
    """JupyterLab shows only its first line, so that a long game's board is in sight."""
    return bool(cell["metadata"].get("jupyter", {}).get("source_hidden"))
