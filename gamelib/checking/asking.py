"""The four kinds of exercise. Each makes a check: a function from an answer to a verdict."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from numbers import Number
from typing import Any

from gamelib.checking.guard import Guard, Slip, guarded
from gamelib.checking.reasons import reason
from gamelib.checking.verdict import Verdict
from gamelib.game import Game
from gamelib.limits import Progress, TooLargeError, listed
from gamelib.positions import brief, plain

Check = Callable[[Any], Verdict]
Case = tuple[Any, ...]


def ask_example(objection: Callable[[Any], str | None]) -> Check:
    """Any answer is right to which `objection` gives None, and not a sentence."""

    def check(answer: Any) -> Verdict:
        answer = plain(answer)
        if answer is ... or (isinstance(answer, tuple) and ... in answer):
            return Verdict(
                "waiting", "This is waiting for your answer. Replace the ... and run it."
            )
        try:
            sentence = objection(answer)
        except (ValueError, TypeError, TooLargeError) as error:
            sentence = str(error)
        return Verdict("wrong", sentence) if sentence else Verdict("right", "Well done.")

    return check


def ask_move(game: Game[Any], position: Any) -> Check:
    """Asks for the position that a winning move leaves. Every winning move is accepted."""
    position = game.as_position(position)
    winning = game.winning_moves(position)
    if not winning:
        raise ValueError(f"No move wins from {brief(position)}. Choose a winning position.")

    def objection(answer: Any) -> str | None:
        move = game.as_position(answer)
        if move in winning:
            return None
        if move in listed(game.moves(position)):
            return f"That move is legal, but now your opponent is the mover. {reason(game, move)}"
        return (
            f"No move leads from {brief(position)} to {brief(move)}. "
            "Give the whole position that your move leaves, in the same order, with any zeros."
        )

    return ask_example(objection)


def ask_value(
    work_out: Callable[[], Any],
    *,
    mistakes: Callable[[Any], str | None] | None = None,
    otherwise: Callable[[], str] | None = None,
) -> Check:
    """Asks for what `work_out()` gives. If that is a set, the answer may come in any order."""

    def objection(answer: Any) -> str | None:
        truth = plain(work_out())
        if same(answer, truth):
            return None
        if isinstance(truth, set) and not isinstance(answer, tuple | set | frozenset):
            return f"Give a list in square brackets, not {brief(answer)}."
        if isinstance(truth, Number) and not isinstance(answer, Number):
            return f"Give a number, not {brief(answer)}."
        if mistakes and (sentence := mistakes(answer)):
            return sentence
        if isinstance(truth, set):
            if extra := [item for item in answer if item not in truth]:
                return f"{brief(extra[0])} does not belong in the list."
            return "Everything in your list belongs there, but something is missing."
        if isinstance(answer, float) and not isinstance(truth, float):
            return (
                f"It is not {brief(answer)}. Floats are rounded, so work with whole numbers "
                "and //, or with Fraction."
            )
        shown = answer if isinstance(answer, Fraction) else brief(answer)
        return f"It is not {shown}. " + (otherwise() if otherwise else "Try again, or open a hint.")

    return ask_example(objection)


def ask_function(truth: Callable[..., Any], cases: Iterable[Case]) -> Check:
    """Asks for a function that agrees with `truth`. Each case is a tuple of arguments."""
    cases = list(cases)
    if not cases:
        raise ValueError("There are no cases here. Give at least one, such as [(5,)].")
    for case in cases:
        if not isinstance(case, tuple):
            raise TypeError(
                f"A case must be a tuple of arguments, such as (5,), not {brief(case)}."
            )

    def check(function: Any) -> Verdict:
        case = None
        try:
            with guarded(function) as guard, Progress("Checking: case {done} of {total}.") as shown:
                for done, case in enumerate(cases):
                    shown.show(done, len(cases))
                    _try_case(guard, case, plain(truth(*case)))
        except Slip as slip:
            return Verdict(slip.kind, str(slip), None if slip.kind == "waiting" else case)
        return Verdict("right", f"Your function agrees in every case tried, {len(cases):,} in all.")

    return check


def _try_case(guard: Guard, case: Case, truth: Any) -> None:
    answer = guard.truth(*case) if isinstance(truth, bool) else guard(*case)
    if isinstance(answer, bool) and type(truth) is int:
        raise Slip(f"{guard.call_text} gave {answer}, but the question asks for a number.")
    if not same(plain(answer), truth):
        expected = brief(sorted(truth) if isinstance(truth, set) else truth)
        raise Slip(f"{guard.call_text} gave {brief(answer)}, but the answer is {expected}.")


def same(answer: Any, truth: Any) -> bool:
    if isinstance(truth, set):
        if not isinstance(answer, tuple | set | frozenset):
            return False
        return all(item in list(truth) for item in answer) and set(answer) == truth
    return isinstance(answer, bool) == isinstance(truth, bool) and bool(answer == truth)
