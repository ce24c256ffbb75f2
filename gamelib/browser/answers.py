"""A learner's answers, put into their copy of a lesson. answers.js keeps them, and says how.

For each cell the copy notes which answer it was last given, and the text that it then had. So an
answer arrives only once, and an edit that is made after a download can be told from it.
"""

import re
from typing import Any

from gamelib.notebook.editions import language_of
from gamelib.notebook.following import OPENING, with_opening, without_opening
from gamelib.notebook.forms import Answer, Form, form_of
from gamelib.notebook.reading import Cell, Notebook
from gamelib.text.language import languages, say

Answers = dict[str, list[Answer]]  # Each cell's versions, the newest first.
NOTES = "gamelib_typed"  # In the copy's metadata.
OWN = "own-"  # Before a cell's id: the cell that the learner has added below it on the page.
OTHERS = "others-"  # The same: the cell that holds its other versions.
WRITE_HERE = "write-here"  # The tag of a cell of text that is the learner's to fill in.


def is_answer(cell: Cell, given: dict[str, Cell]) -> bool:
    """Whether its text is kept among the answers, and only shown in the notebook."""
    if blank := given.get(cell["id"]):
        return blank["cell_type"] == "code" or WRITE_HERE in blank["metadata"].get("tags", [])
    return bool(cell["id"].startswith((OWN, OTHERS)))


def with_answers(copy: Notebook, before: Notebook, lesson: Notebook, answers: Answers) -> Notebook:
    """`before` is the copy as it was until its latest correction."""
    cells = {cell["id"]: cell for cell in copy["cells"]}
    order, notes = [*cells], dict(copy["metadata"].get(NOTES, {}))
    given = {cell["id"]: cell for cell in lesson["cells"]}
    held = {cell.get("id"): cell["source"] for cell in before["cells"]}

    def put(key: str, blank: Cell, source: str, below: str) -> None:
        if key not in cells:
            order.insert(order.index(below) + 1 if below in order else len(order), key)
        cell = cells.get(key, blank) | {"id": key}
        if cell["cell_type"] == "code" and (key not in cells or cell["source"] != source):
            cell |= {"outputs": [], "execution_count": None}  # They were those of other code.
        cells[key] = cell | {"source": source}

    for key in sorted(answers, key=lambda key: key.startswith(OWN)):
        blank = given.get(key) or {"cell_type": "code", "source": "", "metadata": {}}
        newest, *others = (_source(each, blank, language_of(lesson)) for each in answers[key])
        if notes.get(key, {}).get("at") != answers[key][0]["at"] and newest != held.get(key):
            put(key, blank, newest, key.removeprefix(OWN))
        if others := [it for it in dict.fromkeys(others) if it not in (newest, blank["source"])]:
            fold = {"cell_type": "markdown", "metadata": {"editable": False}}
            put(OTHERS + key, fold, _folded(others), key)
        notes[key] = {"at": answers[key][0]["at"], "source": cells.get(key, blank)["source"]}
    return copy | {
        "cells": [cells[key] for key in order],
        "metadata": copy["metadata"] | {NOTES: notes},
    }


def _source(answer: Answer, blank: Cell, language: str) -> str:
    """A lesson's first cell sets its language, whichever language it was changed in."""
    form = form_of(blank["source"]) if blank["cell_type"] == "code" else Form("")
    source = form.source(answer)
    for each in languages():
        source = without_opening(source, each)
    is_first = OPENING.format(language) in blank["source"]
    return with_opening(blank | {"source": source}, language) if is_first else source


def _folded(sources: list[str]) -> str:
    fence = "`" * (3 + max(map(len, re.findall("`*", "".join(sources)))))
    blocks = "---\n\n".join(f"{fence}python\n{source}\n{fence}\n\n" for source in sources)
    return f"<details><summary>{say('Your other versions')}</summary>\n\n{blocks}</details>"


def is_versions(value: Any) -> bool:
    """Whether answers.js can take it. It comes from a file, which anything may have changed."""

    def is_version(each: Any) -> bool:
        match each:
            case {"at": int(), "fields": list(fields)}:
                return len(each) == 2 and all(isinstance(typed, str) for typed in fields)
            case {"at": int(), "code": str()} | {"at": int(), "source": str()}:
                return len(each) == 2
        return False

    return isinstance(value, list) and bool(value) and all(map(is_version, value))
