from copy import deepcopy
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib.notebook.editions import base_of, first_edition, given_out, lessons, with_base
from gamelib.notebook.merging.cells import merge
from gamelib.notebook.merging.lines import merge_lines
from gamelib.notebook.merging.notes import ABOUT


def notebook(cells):
    cells = cells.items() if isinstance(cells, dict) else cells
    cells = [{"id": key, "cell_type": "code", "metadata": {}, "source": s} for key, s in cells]
    return {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells}


def merged(base, mine, new):
    """The sources, after making sure that a second merge has nothing to do."""
    first = merge(notebook(base)["cells"], notebook(mine), notebook(new))
    second = merge(base_of(first.notebook, ""), first.notebook, notebook(new))
    assert not second.changed
    assert second.uncorrected == first.uncorrected
    cells = first.notebook["cells"]
    noted = [(c["metadata"][ABOUT], below["id"]) for c, below in pairwise(cells) if is_note(c)]
    assert sorted(noted) == [(key, key) for key in sorted(first.uncorrected | first.dropped)]
    return [cell["source"] for cell in cells if not is_note(cell)]


def is_note(cell):
    return ABOUT in cell["metadata"]


BASE = {"a": "1", "b": "2", "c": "3"}


@pytest.mark.parametrize(
    ("mine", "new", "result"),
    [
        (BASE, {"c": "3", "a": "10", "d": "4"}, "3 10 4"),
        ({"a": "1", "x": "9", "b": "2", "c": "3"}, {"b": "2", "c": "3", "a": "1"}, "2 3 1 9"),
        ({"a": "1", "b": "2", "x": "9", "c": "3"}, {"a": "1", "c": "3"}, "1 9 3"),
        (BASE | {"b": "9"}, {"a": "1", "c": "30"}, "1 9 30"),
        (BASE | {"b": "9"}, BASE | {"b": "20"}, "1 9 3"),
        ({"a": "1"}, BASE | {"c": "30"}, "1 30"),
        ({"c": "3", "a": "1", "b": "2"}, BASE | {"c": "30"}, "30 1 2"),
        ([("a", "1"), ("b", "2"), ("b", "9"), ("c", "3")], BASE | {"b": "20"}, "1 20 9 3"),
        ([("", "1"), ("x", "2"), ("", "3")], BASE | {"b": "20"}, "1 20 3"),
    ],
    ids=[
        "untouched",
        "added",
        "leader gone",
        "removed",
        "clash",
        "deleted",
        "moved",
        "twice",
        "no ids",
    ],
)
def test_cells(mine, new, result):
    assert merged(BASE, mine, new) == result.split()


def test_a_note_shows_the_correction_for_as_long_as_it_is_lacking():
    def updated(copy, source, without=lambda cell: False):
        copy = copy | {"cells": [cell for cell in copy["cells"] if not without(cell)]}
        return merge(base_of(copy, ""), copy, notebook(BASE | {"b": source})).notebook

    def notes(copy):
        return [cell["source"] for cell in copy["cells"] if is_note(cell)]

    mine = with_base(notebook(BASE | {"b": "9"}), notebook(BASE)["cells"])
    [note] = notes(noted := updated(mine, "20"))
    assert "your own version is kept" in note and "```python\n20\n```" in note
    assert notes(updated(noted, "200")) == [note.replace("20", "200")]
    assert not notes(updated(noted, "20", is_note)), "One that was deleted stays so."
    assert not notes(updated(noted, "20", lambda cell: cell["id"] == "b"))


EDITION = st.dictionaries(st.sampled_from("abcdef"), st.sampled_from(["1", "2", "3"]), min_size=1)


@given(EDITION, EDITION, EDITION)
def test_no_cell_of_the_learner_is_lost(base, mine, new):
    base, mine, new = (
        {k: f"{k} = {v}" for k, v in e.items()} | {"z": "0"} for e in (base, mine, new)
    )
    assert {s for key, s in mine.items() if base.get(key) != s} <= set(merged(base, mine, new))
    assert merged(base, base, new) == list(new.values())
    assert merged(base, mine, base) == list(mine.values())


STUB = (
    "def rule(n):\n    k = n\n    return ...\n\n\nheaps = range(9)\ncheck_rule(game, rule, heaps)"
)
ANSWER = STUB.replace("    return ...", "    # Mine.\n\n    return k % 4 > 0")


def named(source):
    return source.replace("check_rule(game, rule, heaps)", 'check("r", rule, positions=heaps)')


@pytest.mark.parametrize(
    ("new", "result", "whole"),
    [
        (named(STUB), named(ANSWER), True),
        (named(STUB).replace("...", "...  # True or False"), named(ANSWER), False),
        (named(STUB).replace("k = n", "k = n + 1"), named(ANSWER), False),
        (named(STUB).replace(" rule", " guess"), ANSWER, False),
    ],
)
def test_an_answer_gains_its_name_and_keeps_its_meaning(new, result, whole):
    source, reached = merge_lines(STUB, ANSWER, new, is_code=True)
    assert (source, reached == new) == (result, whole)
    own, *added = merged({"a": STUB}, {"a": ANSWER}, {"a": new})
    assert own == result and bool(added) == ("check_rule" in result)


def test_prose_is_corrected_whole_or_not_at_all():
    assert merge_lines("a\nb", "a\nb\nnote", "A\nb", is_code=False) == ("A\nb\nnote", "A\nb")
    assert merge_lines("a\nb", "a\nmine", "A\nB", is_code=False) == ("a\nmine", "a\nb")


def test_a_kept_cell_keeps_the_names_that_it_needs():
    base = {"a": "from math import isqrt\nt = []\nfor n in (4, 9):\n    t.append(isqrt(n))\n1 / 0"}
    names = {}
    exec("\n".join(merged(base, base | {"x": "mine = sum(t)"}, {"a": "pass"})), names)
    assert names["mine"] == 5
    assert len(merged({"a": "x = 1", "b": "x"}, {"a": "x = 1", "b": "x + 1"}, {"a": "pass"})) == 3


def test_a_new_cell_gets_a_name_from_a_correction_that_did_not_fit():
    names = {}
    exec("\n".join(merged({"a": "x = 1"}, {"a": "x = 2"}, {"a": "y = 3", "b": "z = y"})), names)
    assert (names["x"], names["z"]) == (2, 3)


def answered(cells):
    """Each blank is filled in, and the learner has a cell of their own."""
    own = {"id": "own", "cell_type": "code", "metadata": {}, "source": "print('mine')"}
    filled = [
        cell | {"source": cell["source"].replace("...", "41  # so I think\n    # and why")}
        if cell["cell_type"] == "code"
        else cell
        for cell in deepcopy(cells)
    ]
    return [*filled[:5], own, *filled[5:]]


@pytest.mark.parametrize("release", ["1.0", "today"])
@pytest.mark.parametrize("tool", ["drops", "renumbers", "colab"])
@pytest.mark.parametrize("number", [1, 6, 11])
def test_a_copy_whose_ids_are_lost_is_updated_as_if_it_had_them(number, tool, release):
    lesson = given_out(lessons()[number], solutions=True)
    base = first_edition()[lessons()[number].name] if release == "1.0" else lesson["cells"]
    cells, lost = answered(base), answered(base)
    for place, cell in enumerate(lost):
        key = cell.pop("id")
        if tool == "colab":
            cell["metadata"] = cell["metadata"] | {"id": key}
        if tool == "renumbers":
            cell["id"] = f"cell-{place}"
    whole, found = (merge(base, lesson | {"cells": c}, lesson).notebook for c in (cells, lost))
    assert [c["source"] for c in found["cells"]] == [c["source"] for c in whole["cells"]]


def test_an_old_cell_that_cannot_count_gets_one_that_does():
    old = {"a": "game = 1", "b": "mark(game, range(9))"}
    new = old | {"b": 'nine = range(9)\ncheck("nine", mark(game, nine))'}
    _, edited, needs, hand_in = merged(old, old | {"b": "mark(game, range(3, 9))"}, new)
    assert edited.endswith("mark(game, range(3, 9))") and "check" not in edited
    assert needs.endswith("\nnine = range(9)")
    assert hand_in.endswith('but this one does.\ncheck("nine", mark(game, nine))')
