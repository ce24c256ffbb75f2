"""A three-way merge by cell id: the base that was given out, the learner's copy, the new lesson."""

import secrets
from collections import defaultdict
from difflib import SequenceMatcher
from functools import partial
from typing import Any, NamedTuple

from gamelib.course.headings import exercise_in
from gamelib.notebook.editions import with_base
from gamelib.notebook.merging.ids import Cells, identify
from gamelib.notebook.merging.lines import merge_lines
from gamelib.notebook.merging.notes import with_notes
from gamelib.notebook.names import read_code, statements
from gamelib.notebook.reading import Cell, Notebook, wording
from gamelib.text.language import say

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
TOLD = "gamelib_told"  # In the metadata of a cell that has been given a hand-in line of its own.
# Exercises that copies of versions 1.0 and 1.1 hand in, and that the course no longer has.
GONE = {"best-from-20", "grundys-moves", "player-for-sheets"}
GONE |= {"race-to-a-million", "misere-queen", "three-games"}


class Update(NamedTuple):
    notebook: Notebook
    changed: bool
    uncorrected: set[str]  # The learner's cells that lack some correction.
    dropped: set[str]  # Those that they changed, and that the lesson no longer has.


def merge(given: list[Cell], copy: Notebook, lesson: Notebook) -> Update | None:
    """None if the copy has no cell of this lesson."""
    base, new = ({cell["id"]: cell for cell in cells} for cells in (given, lesson["cells"]))
    mine = identify(copy["cells"], [*given, *lesson["cells"]])
    if not mine.keys() & {*base, *new}:
        return None
    cells, next_base = Cells(), dict(new)
    for key, cell in new.items():
        if key in mine:
            cells[key], next_base[key] = _merge_cell(base.get(key), mine[key], cell)
        elif key not in base or wording(base[key]) != wording(cell):
            cells[key] = cell  # A deleted cell comes back only if it has been corrected.
    for key, cell in mine.items():
        if key not in new and (key not in base or wording(base[key]) != wording(cell)):
            cells[key] = _without_lost_checks(_without_widgets(cell))
    merged = [cells[key] for key in _order(base, mine, new, cells)]
    merged = _with_missing_checks(merged, base, new)
    uncorrected = {key for key in new if wording(next_base[key]) != wording(new[key])}
    dropped = cells.keys() & base.keys() - new.keys()
    noted = partial(with_notes, new=new, uncorrected=uncorrected, dropped=dropped)
    changed = list(map(_content, noted(merged))) != list(map(_content, mine.values()))
    notebook = copy | {
        "cells": noted(_with_missing_names(merged, mine, new)) if changed else merged,
        "metadata": {key: value for key, value in copy["metadata"].items() if key != "widgets"},
        "nbformat_minor": max(copy["nbformat_minor"], lesson["nbformat_minor"]),
    }
    return Update(with_base(notebook, list(next_base.values())), changed, uncorrected, dropped)


def _content(cell: Cell) -> object:
    return cell["id"], wording(cell), cell["metadata"]


def _merge_cell(base: Cell | None, mine: Cell, new: Cell) -> tuple[Cell, Cell]:
    """The cell, and its base for next time."""
    base = base or new
    was, own, now = base["metadata"], mine["metadata"], new["metadata"]
    metadata = {key: value for key, value in now.items() if own.get(key) == was.get(key)}
    metadata |= {key: value for key, value in own.items() if value != was.get(key, ...)}
    if wording(mine) in (wording(base), wording(new)):
        return new | {"metadata": metadata}, new
    kept = _without_widgets(mine) | {"metadata": metadata}
    if wording(base) == wording(new):
        return kept, new
    if not base["cell_type"] == mine["cell_type"] == new["cell_type"]:
        return kept, base | {"metadata": now}
    is_code = new["cell_type"] == "code"
    source, reached = merge_lines(base["source"], mine["source"], new["source"], is_code)
    return kept | {"source": source}, new | {"source": reached}


def _without_widgets(cell: Cell) -> Cell:
    """A saved widget has no kernel behind it. Its still picture stands in."""

    def still(output: Any) -> Any:
        match output:
            case {"data": dict(data)}:
                return output | {"data": {k: v for k, v in data.items() if k != LIVE_WIDGET}}
        return output

    return cell | {"outputs": list(map(still, cell["outputs"]))} if "outputs" in cell else cell


def _without_lost_checks(cell: Cell) -> Cell:
    """A statement that hands in one of those that are GONE would fail, so it becomes a comment."""
    code = read_code(cell["source"]) if cell["cell_type"] == "code" else None
    lines = cell["source"].split("\n")
    for start, stop in reversed(code.spans() if code else []):
        name = exercise_in("".join(lines[start:stop]))
        if name in GONE:
            note = say("The course has no exercise {name} now, so this is not run.", name=name)
            lines[start:stop] = [f"# {line}" for line in (note, *lines[start:stop])]
    return cell | {"source": "\n".join(lines)}


def _order(base: Cells, mine: Cells, new: Cells, kept: Cells) -> list[str]:
    """The lesson's order. A cell that the learner added or moved follows the one that it did."""
    shared = [key for key in mine if key in base]
    matcher = SequenceMatcher(None, shared, [key for key in base if key in mine], False)
    unmoved = {key for i, _, size in matcher.get_matching_blocks() for key in shared[i : i + size]}
    placed = [k for k in new if k in kept and (k in unmoved or k not in shared)]
    followers, leader = defaultdict(list), ""
    for key in mine:
        if key in placed:
            leader = key
        elif key in kept:
            followers[leader].append(key)
    return followers[""] + [key for first in placed for key in (first, *followers[first])]


def _with_missing_checks(cells: list[Cell], base: Cells, new: Cells) -> list[Cell]:
    """An old cell that was edited may say "Right" and never count. Say so below it, once."""
    result = []
    handed_in = {exercise_in(cell["source"]) for cell in cells if cell["cell_type"] == "code"}
    for cell in cells:
        given = new.get(cell["id"], cell)
        name = exercise_in(given["source"]) if cell["cell_type"] == "code" else None
        is_old = not exercise_in(base.get(cell["id"], given)["source"])
        if name is None or name in handed_in or not is_old or TOLD in cell["metadata"]:
            result.append(cell)
            continue
        note = say("Added by gamelib update. The cell above does not count, but this one does.")
        hand_in = _code_cell(f"# {note}\n{statements([given['source']])[-1].source}")
        result += [cell | {"metadata": cell["metadata"] | {TOLD: True}}, hand_in]
    return result


def _with_missing_names(cells: list[Cell], mine: Cells, new: Cells) -> list[Cell]:
    """Above a cell that the merge has left without a name, put the lines that defined it."""
    result: list[Cell] = []
    defined = set[str]()
    for cell in cells:
        if cell["cell_type"] == "code" and (code := read_code(cell["source"])):
            for notebook in (new, mine):
                above = _code_above(cell["id"], notebook)
                if notebook is new and cell["id"] not in {*new, *mine}:  # A hand-in line.
                    key = result[-1]["id"]
                    above = [*_code_above(key, new), new[key]["source"]]
                if lines := _definitions(code.needs, above, defined):
                    note = say("Added by gamelib update, because the next cell needs it.")
                    source = "\n".join([f"# {note}", *lines])
                    result.append(_code_cell(source))
                    defined |= added.defines if (added := read_code(source)) else set()
            defined |= code.defines
        result.append(cell)
    return result


def _definitions(names: set[str], sources: list[str], defined: set[str]) -> list[str]:
    """The latest statements of these cells that make the names, and what those need in turn."""
    wanted, found = names - defined, list[str]()
    for part in reversed(statements(sources) if wanted else []):
        if wanted & (part.defines | part.changes):
            found.insert(0, part.source)
            wanted = (wanted - part.defines | part.needs | part.changes) - defined
    return found


def _code_above(key: str, cells: Cells) -> list[str]:
    above = list(cells.values())[: list(cells).index(key)] if key in cells else []
    return [cell["source"] for cell in above if cell["cell_type"] == "code"]


def _code_cell(source: str) -> Cell:
    cell: Cell = {"id": secrets.token_hex(4), "cell_type": "code", "source": source}
    return cell | {"metadata": {}, "outputs": [], "execution_count": None}
