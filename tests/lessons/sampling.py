"""A printed solution is judged in full once, by its lesson's test. Other tests try a sample."""

import ast
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from unittest.mock import patch

from gamelib.checking import guard
from gamelib.course import exercises
from gamelib.course.contest.problem import Problem
from tests.lessons import BY_NAME

FEW = 12


@contextmanager
def sampled():
    """Within the block, a function meets only its first cases, and in this process."""
    ask, test = exercises.ask_function, exercises.Rule.test
    with (
        patch.object(
            exercises, "ask_function", lambda truth, cases: ask(truth, islice(cases, FEW))
        ),
        patch.object(
            exercises.Rule, "test", lambda rule, it: test(replace(rule, further=None), it)
        ),
        patch.object(Problem, "rounds", lambda problem: [(problem.small[:FEW], problem.search)]),
        patch.object(guard, "IN_BROWSER", True),  # Which has no other processes.
    ):
        yield


def is_as_today(name, solution):
    """But for its comments and spacing."""
    today = name in BY_NAME and BY_NAME[name].solution
    return bool(today) and ast.dump(ast.parse(today)) == ast.dump(ast.parse(solution))
