"""Two copies of one lesson, worked on in two places, made into one."""

import secrets

from gamelib.notebook.reading import Cell, Notebook, wording


def joined(lesson: Notebook, mine: Notebook, theirs: list[Cell]) -> tuple[Notebook, int]:
    """With the number of cells that both had changed. Nothing tells which is newer: both stay."""
    given = {cell["id"]: wording(cell) for cell in lesson["cells"]}
    written = {wording(cell) for cell in mine["cells"] if wording(cell) != given.get(cell["id"])}
    cells, place, twice = list(mine["cells"]), -1, 0
    for cell in theirs:
        key, ids = cell["id"], [each["id"] for each in cells]
        place = ids.index(key) if key in ids else place
        if wording(cell) == given.get(key) or wording(cell) in written:
            continue
        if key in ids and wording(cells[place]) == given.get(key):
            cells[place] = cell
        else:
            place, twice = place + 1, twice + (key in ids)
            cells.insert(place, cell | {"id": secrets.token_hex(4)} if key in ids else cell)
    return mine | {"cells": cells}, twice
