"""Every solution that a lesson prints goes through that lesson's own check."""

import ast
from functools import cache

import pytest

from gamelib.course.contest.problems import PROBLEMS
from gamelib.course.lessons import EXERCISES as CHECKS
from tests.course.wrong_answers import WRONG
from tests.lessons import EXERCISES, cells, run
from tests.ui.driving import click, targets, text

TYPED = [exercise for exercise in EXERCISES if not exercise.is_clicked]
CLICKED = [exercise for exercise in EXERCISES if exercise.is_clicked]


@cache
def after_each_cell(lesson):
    names, states = {}, {}
    for index, cell in enumerate(cells(lesson)):
        if cell.cell_type == "code":
            value = run(cell.source, names)
            states[index] = value, names.copy()
    return states


def reach(exercise):
    """The exercise's own output, and the names that a learner has at that point."""
    value, names = after_each_cell(exercise.lesson)[exercise.index]
    return value, names.copy()


@pytest.mark.parametrize("exercise", TYPED, ids=lambda exercise: exercise.name)
def test_typed(exercise):
    untouched, names = reach(exercise)
    assert (bool(untouched), untouched.status) == (False, "waiting")

    check = ast.parse(exercise.code).body[-1].value
    run(exercise.solution, names)
    verdict = run(ast.unparse(check), names)
    assert verdict, verdict

    check.args[1] = ast.parse(WRONG[exercise.name], mode="eval").body
    verdict = run(ast.unparse(check), names)
    # Recursion a million heaps deep is that problem's classic mistake, and it crashes.
    assert verdict.status == ("crashed" if exercise.name == "11 given-set" else "wrong"), verdict
    assert not verdict


@pytest.mark.parametrize("exercise", CLICKED, ids=lambda exercise: exercise.name)
def test_clicked(exercise):
    panel, names = reach(exercise)
    run(exercise.solution, names)
    right = [repr(position) for position in names["losing"]]
    click(panel, *right, "Check")
    assert "Right. " in text(panel)
    click(panel, next(label for label in targets(panel) if label not in right), "Check")
    assert "Wrong marks: 1." in text(panel)


def test_every_check_is_used_and_every_exercise_has_a_hint():
    assert sorted(exercise.name for exercise in TYPED) == sorted(WRONG)
    assert {name[3:] for name in WRONG} >= {*CHECKS, *PROBLEMS}
    assert all("<summary>Hint" in exercise.fold for exercise in EXERCISES)
