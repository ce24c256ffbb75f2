"""Which of a lesson's cells is each cell of a copy? Pasting, and some editors, lose the ids."""

import secrets
from collections.abc import Callable
from difflib import SequenceMatcher

from gamelib.course.headings import exercise_in
from gamelib.notebook.reading import Cell, wording

Cells = dict[str, Cell]  # By id, in order.
LEAST_LIKENESS = 0.5


def identify(cells: list[Cell], known: list[Cell]) -> Cells:
    """`known` has the cells that were given out, and then the lesson's of today."""
    keys: dict[int, str] = {}

    def match(mark: Callable[[Cell], object]) -> None:
        marks = [(mark(cell), cell["id"]) for cell in known]
        for place, cell in enumerate(cells):
            if place not in keys and (own := mark(cell)):
                free = (key for other, key in marks if other == own and key not in keys.values())
                if key := next(free, None):
                    keys[place] = key

    match(lambda cell: cell.get("id"))
    match(lambda cell: cell["metadata"].get("id", cell.get("id")))  # Where Colab keeps it.
    dropped = len(keys) < len(cells) / 2
    match(wording)
    match(lambda cell: cell["cell_type"] == "code" and exercise_in(cell["source"]))
    if dropped:  # Otherwise a cell with no known id is the learner's own.
        _match_between(cells, known, keys)
    found = Cells()
    for place, cell in enumerate(cells):
        key = keys.get(place) or cell.get("id")
        if place not in keys and (not key or key in found or key in keys.values()):
            key = secrets.token_hex(4)
        found[str(key)] = cell | {"id": key}
    return found


def _match_between(cells: list[Cell], known: list[Cell], keys: dict[int, str]) -> None:
    """A cell that is missing is the one most like it, between the cells that were round it."""
    given = Cells()
    for cell in known:
        given.setdefault(cell["id"], cell)
    order = list(given)
    for index, key in enumerate(order):
        places = {found: place for place, found in keys.items()}
        if key in places or not places:
            continue
        start = next((places[k] + 1 for k in reversed(order[:index]) if k in places), 0)
        end = min((place for place in keys if place >= start), default=len(cells))
        likeness = {place: _likeness(given[key], cells[place]) for place in range(start, end)}
        if likeness and max(likeness.values()) >= LEAST_LIKENESS:
            keys[max(likeness, key=likeness.__getitem__)] = key


def _likeness(given: Cell, cell: Cell) -> float:
    """The share of the given text that is still there. An answer may have added much more."""
    if given["cell_type"] != cell["cell_type"]:
        return 0
    blocks = SequenceMatcher(None, given["source"], cell["source"], False).get_matching_blocks()
    return sum(size for *_, size in blocks if size > 5) / max(len(given["source"]), 1)
