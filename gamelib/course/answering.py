"""`check` and `judge`: where a learner's answer meets its exercise, and the result is noted."""

from typing import Any

from gamelib.checking.verdict import Verdict
from gamelib.course.exercises import Typed, look_up
from gamelib.course.lessons import EXERCISES


def check(name: str, answer: Any) -> Verdict:
    exercise = look_up(EXERCISES, name)
    assert isinstance(exercise, Typed)
    return exercise.verdict(answer)
