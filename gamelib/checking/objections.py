"""A teacher's objection, run on a pupil's answer. If it fails, whose slip was that?"""

import dis
from collections.abc import Callable
from typing import Any

from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import later, say

Objection = Callable[[Any], str | None]


def objection_to(answer: Any, objection: Objection) -> str | None:
    """The sentence for the pupil, or None. A slip that cannot be theirs raises a TypeError."""
    try:
        sentence = objection(answer)
    except (ValueError, TypeError, TooLargeError) as error:
        steps = _failed_steps(error)
        if "RAISE_VARARGS" in steps:  # Someone wrote this error, as a sentence about the answer.
            return str(error) or repr(error)
        if any("_FAST" in step or "_DEREF" in step for step in steps):  # It read a variable.
            unusable = later(
                "This exercise cannot use the answer {answer} ({error}). "
                "If that is the kind of answer that it asks for, the fault is not yours."
            )
            return say(unusable, answer=brief(answer), error=error)
        slip = later(
            "This exercise has a fault, and the answer may be right. "
            "Its objection stopped with: {error}"
        )
        raise TypeError(say(slip, error=error)) from error
    if sentence is not None and not (sentence and isinstance(sentence, str)):
        slip = later(
            "This exercise has a fault, and the answer may be right. Its objection gave "
            "{value}. It must give None for a right answer, and a sentence for a wrong one."
        )
        raise TypeError(say(slip, value=brief(sentence)))
    return sentence


def _failed_steps(error: Exception) -> set[str]:
    """The names of Python's instructions within the expression, or the `raise`, that failed."""
    last: Any = error.__traceback__
    if not last.tb_next:  # The objection could not even be called.
        return set()
    while last.tb_next:
        last = last.tb_next
    steps: list[Any] = [*dis.get_instructions(last.tb_frame.f_code)]
    failed = [step for step in steps if step.offset <= last.tb_lasti][-1]
    start, end = _span(failed)
    return {s.opname for s in steps if start <= _span(s)[0] and _span(s)[1] <= end}


def _span(step: Any) -> tuple[tuple[int, int], tuple[int, int]]:
    line, end_line, column, end_column = (place or 0 for place in step.positions)
    return (line, column), (end_line, end_column)
