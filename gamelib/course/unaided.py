"""Some questions are about writing the solver, so there the library may not be asked who wins."""

import dis
import inspect
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

from gamelib.checking.verdict import Verdict
from gamelib.text.language import later, say

SOLVING = {
    *("mover_wins", "outcome", "remoteness", "winning_moves", "best_moves"),
    *("grundy", "grundy_values", "period", "loss_chances", "Solver"),
}


def unaided(verdict: Verdict, answer: Any) -> Verdict:
    """The verdict, unless `answer` passed by asking the library."""
    for name in _borrowed(answer, set()) if verdict else ():
        sentence = later(
            "Your answers are right, but they come from the library's {name}. "
            "In this exercise, your own code has to work them out."
        )
        return Verdict("wrong", say(sentence, name=name))
    return verdict


def _borrowed(value: Any, seen: set[CodeType]) -> Iterator[str]:
    """The solvers that `value` is or names, itself or through the learner's other functions."""
    function = inspect.unwrap(getattr(value, "__func__", value)) if callable(value) else None
    if _is_ours(function):
        yield from SOLVING & {getattr(function, "__name__", "")}
    elif isinstance(function, FunctionType):
        yield from _named(function.__code__, function.__globals__, seen)


def _named(code: CodeType, names: dict[str, Any], seen: set[CodeType]) -> Iterator[str]:
    if code in seen:
        return
    seen.add(code)
    for step in dis.get_instructions(code):
        name = step.argval
        if isinstance(name, CodeType):
            yield from _named(name, names, seen)
        elif step.opname == "LOAD_GLOBAL":
            yield from _borrowed(names.get(name), seen)
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM") and name in SOLVING:
            classes = (each for each in names.values() if isinstance(each, type))
            if not any(name in vars(own) for own in classes if not _is_ours(own)):
                yield name


def _is_ours(value: Any) -> bool:
    return str(getattr(value, "__module__", "")).startswith("gamelib.")
