"""Some questions are about writing the solver, so there the library may not be asked who wins."""

from collections.abc import Callable
from dataclasses import replace

from gamelib.checking.failures import described
from gamelib.checking.verdict import Verdict
from gamelib.engine import Borrowed
from gamelib.running.calls import is_unaided
from gamelib.text.language import say


def unaided(applies: bool, test: Callable[[], Verdict]) -> Verdict:
    """The test itself may ask the library. A call of the learner's that does so ends it."""
    usual = is_unaided.set(applies)
    try:
        return test()
    except Borrowed as borrowed:
        sentence = say(
            "Your function asks one of the library's solvers. "
            "In this exercise, your own code has to work the answer out."
        )
        return Verdict("wrong", described(replace(borrowed.args[0], error=sentence)))
    finally:
        is_unaided.reset(usual)
