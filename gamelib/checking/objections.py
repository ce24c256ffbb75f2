"""A teacher's objection, run on a pupil's answer. If it fails, either may have slipped."""

from collections.abc import Callable
from typing import Any

from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import later, say

Objection = Callable[[Any], str | None]


def objection_to(answer: Any, objection: Objection) -> str | None:
    """The sentence for the pupil, or None. An objection that gives neither is at fault."""
    try:
        sentence = objection(answer)
    except (ValueError, TypeError, TooLargeError) as error:
        unusable = later("This exercise could not use the answer {answer}. {error}")
        return say(unusable, answer=brief(answer), error=error)
    if sentence is not None and not (sentence and isinstance(sentence, str)):
        slip = later(
            "This exercise has a fault, and the answer may be right. Its objection gave "
            "{value}. It must give None for a right answer, and a sentence for a wrong one."
        )
        raise TypeError(say(slip, value=brief(sentence)))
    return sentence
