from dataclasses import replace

from gamelib.course.exercises import Player, Rule
from gamelib.course.lessons import EXERCISES
from tests.mutation.inputs import INPUTS
from tests.mutation.trial import PRINTED, trial


def test_every_exercise_that_takes_a_function_has_fresh_inputs():
    # A rule's cell lists its positions, and a player meets every reply.
    needing = {
        name
        for name in PRINTED
        if not isinstance(EXERCISES[name], Player | Rule) or getattr(EXERCISES[name], "further", 0)
    }
    missing, spare = sorted(needing - set(INPUTS)), sorted(set(INPUTS) - needing)
    assert not missing, f"In tests/mutation/inputs.py, write a maker of legal inputs for {missing}."
    assert not spare, f"In tests/mutation/inputs.py, remove the makers for {spare}."


def test_it_finds_a_hole_in_the_cases(monkeypatch):
    exercise = EXERCISES["partner"]
    report = trial("partner", 100)
    assert report.wrong and not report.survivors
    only_small = replace(exercise, cases=lambda: exercise.cases()[:200])
    monkeypatch.setitem(EXERCISES, "partner", only_small)
    assert any("_float" in survivor for survivor in trial("partner", 100).survivors)
