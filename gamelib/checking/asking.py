"""Kinds of exercise. Each makes a check: a function from an answer to a verdict.

A pupil's slip gives a verdict. A teacher's slip raises an error.
"""

from collections.abc import Callable, Iterable
from collections.abc import Set as AnySet
from copy import deepcopy
from fractions import Fraction
from itertools import islice
from numbers import Number
from typing import Any

from gamelib.checking.guard import Guard, Slip, guarded, is_risky
from gamelib.checking.objections import Objection, objection_to
from gamelib.checking.python_slips import with_slips
from gamelib.checking.verdict import Verdict
from gamelib.limits import MOST_LISTED, Progress
from gamelib.moves import LAZY
from gamelib.positions import brief, plain
from gamelib.text.language import later, say

Check = Callable[[Any], Verdict]
Case = tuple[Any, ...]
SIZES = later("Each move should be all that it leaves, as a tuple, and not just one number.")


def singles(*values: Any) -> list[Case]:
    """Cases for a function of one argument."""
    return [(value,) for value in values]


def ask_example(objection: Objection) -> Check:
    """Any answer is right to which `objection` gives None, and not a sentence."""
    _require_function(objection, "ask_example(lambda answer: ...)")

    def check(answer: Any) -> Verdict:
        answer = _read(answer)
        if _is_blank(answer):
            waiting = say("This is waiting for your answer. Replace the ... and run it.")
            return Verdict("waiting", waiting)
        sentence = objection_to(answer, objection)
        return Verdict("wrong", sentence) if sentence else Verdict("right", say("Well done."))

    return check


def ask_value(
    work_out: Callable[[], Any],
    *,
    mistakes: Callable[[Any], str | None] | None = None,
    otherwise: Callable[[], str] | None = None,
) -> Check:
    """Asks for what `work_out()` gives. If that is a set, the answer may come in any order.

    A wrong answer of the right kind gets the sentence `mistakes(answer)`. If that is None, it is
    told what is wrong with it, and then `otherwise()`.
    """
    _require_function(work_out, "ask_value(lambda: 41)")
    for given in (mistakes, otherwise):
        if given is not None:
            _require_function(given, "mistakes=lambda answer: ..., otherwise=lambda: ...")

    def objection(answer: Any, truth: Any) -> str | None:
        if same(answer, truth):
            return None
        if isinstance(truth, AnySet) and not isinstance(answer, tuple | AnySet):
            return say("Give a list in square brackets, not {answer}.", answer=brief(answer))
        if isinstance(truth, bool):
            if not isinstance(answer, bool):
                return say("Give True or False, not {answer}.", answer=brief(answer))
        elif isinstance(truth, Number) and not isinstance(answer, Number):
            return say("Give a number, not {answer}.", answer=brief(answer))
        if mistakes and (sentence := mistakes(answer)):
            return sentence
        advice = otherwise() if otherwise else say("Try again, or open a hint.")
        return f"{_difference(answer, truth)} {advice}"

    def check(answer: Any) -> Verdict:
        answer = _read(answer)
        # Out here, so that an error in the teacher's code is not shown as the pupil's.
        sentence = None if _is_blank(answer) else objection(answer, _read(work_out()))
        return ask_example(lambda answer: sentence)(answer)

    return check


def _difference(answer: Any, truth: Any) -> str:
    if isinstance(truth, AnySet):
        if extra := [item for item in answer if item not in list(truth)]:
            return say("{item} does not belong in the list.", item=brief(extra[0]))
        return say("Everything in your list belongs there, but something is missing.")
    if isinstance(answer, float) and not isinstance(truth, float) and not _is_exact(answer):
        return say(
            "It is not {answer}. Floats are rounded, so work with whole numbers and //, "
            "or with Fraction.",
            answer=brief(answer),
        )
    shown = answer if isinstance(answer, Fraction) else brief(answer)
    return say("It is not {answer}.", answer=shown)


def _is_exact(number: float) -> bool:
    """Like 12.0 or 0.25, whose fault is not rounding."""
    return abs(number) < 2**53 and (number * 1024).is_integer()


def ask_function(truth: Callable[..., Any], cases: Iterable[Case]) -> Check:
    """Asks for a function that agrees with `truth`. Each case is a tuple of arguments."""
    _require_function(truth, "ask_function(lambda n: ..., cases)")
    cases = list(cases)
    if not cases:
        raise ValueError(say("There are no cases here. Give at least one, such as [(5,)]."))
    for case in cases:
        if not isinstance(case, tuple):
            sentence = later("A case must be a tuple of arguments, such as (5,), not {case}.")
            raise TypeError(say(sentence, case=brief(case)))

    def check(function: Any) -> Verdict:
        case, progress = None, Progress(later("Checking: case {done} of {total}."))
        try:
            with guarded(function, apart=is_risky(cases)) as guard, progress:
                for done, case in enumerate(cases):
                    progress.show(done, len(cases))
                    try_case(guard, case, truth)
        except Slip as slip:
            verdict = Verdict(slip.kind, str(slip), None if slip.kind == "waiting" else case)
            return with_slips(verdict, function)
        sentence = later("Your function agrees in every case tried, {count:,} in all.")
        return Verdict("right", say(sentence, count=len(cases)))

    return check


def try_case(guard: Guard, case: Case, truth: Callable[..., Any]) -> None:
    """Raises a Slip unless the guarded function agrees with `truth`."""
    given = truth(*_own_copy(case))
    right = _read(given)
    if right is None:
        slip = later(
            "This exercise has a fault, and the answer may be right. "
            "Its truth gave None for {case}. Is a return missing?"
        )
        raise TypeError(say(slip, case=brief(case)))
    answer = (guard.truth if isinstance(right, bool) else guard)(*_own_copy(case))
    if same(plain(answer), right):
        return
    if isinstance(answer, bool) and type(right) is int:
        sentence = later("{call} gave {answer}, but the question asks for a number.")
    else:
        sentence = later("{call} gave {answer}, but the answer is {right}.")
    shown = sorted(right, key=_in_order) if isinstance(right, AnySet) else right
    if isinstance(given, list):  # Round brackets would look like a part of the mistake.
        shown = given
    said = say(sentence, call=guard.text_of(case), answer=brief(answer), right=brief(shown))
    raise Slip(f"{said} {say(SIZES)}" if _are_sizes(plain(answer), right) else said)


def _are_sizes(answer: Any, right: Any) -> bool:
    """Bare numbers, where the moves are positions with several parts."""
    if not (isinstance(right, AnySet) and right and isinstance(answer, tuple) and answer):
        return False
    return all(type(item) is int for item in answer) and all(type(item) is tuple for item in right)


def same(answer: Any, truth: Any) -> bool:
    if isinstance(truth, AnySet):
        if not isinstance(answer, tuple | AnySet):
            return False
        try:
            return {frozenset(x) if isinstance(x, set) else x for x in answer} == truth
        except TypeError:
            return False
    return isinstance(answer, bool) == isinstance(truth, bool) and bool(answer == truth)


def _in_order(item: Any) -> tuple[int, str]:
    return len(repr(item)), repr(item)  # Items of different kinds cannot be compared.


def _own_copy(value: Any) -> Any:
    """A list in a case may be sorted or emptied, and must still be whole for the next call."""
    try:
        hash(value)
    except TypeError:  # deepcopy would be the slowest part of checking a large graph.
        return (
            type(value)(map(_own_copy, value)) if type(value) in (list, tuple) else deepcopy(value)
        )
    return value


def _read(value: Any) -> Any:
    return plain(list(islice(value, MOST_LISTED)) if isinstance(value, LAZY) else value)


def _is_blank(answer: Any) -> bool:
    return answer is ... or (isinstance(answer, tuple | set) and ... in answer)


def _require_function(value: object, example: str) -> None:
    if not callable(value):
        sentence = later("Give a function, as in {example}, and not {value}.")
        raise TypeError(say(sentence, example=example, value=brief(value)))
