"""The exercises that a teacher makes. One with a `name` is noted in the record, for the marks."""

from collections.abc import Callable, Iterable
from typing import Any

from gamelib.checking import asking, moves
from gamelib.checking.asking import Case, Check
from gamelib.checking.objections import Objection
from gamelib.checking.verdict import Verdict
from gamelib.course import record
from gamelib.course.record_format import OWN
from gamelib.game import Game
from gamelib.positions import brief
from gamelib.text.language import later, say


def ask_move(game: Game[Any], position: Any, *, name: str | None = None) -> Check:
    """Asks for the position that a best move leaves. Every best move is accepted."""
    return _noted(moves.ask_move(game, position), name)


def ask_value(
    work_out: Callable[[], Any],
    *,
    mistakes: Callable[[Any], str | None] | None = None,
    otherwise: Callable[[], str] | None = None,
    name: str | None = None,
) -> Check:
    """Asks for what `work_out()` gives. A wrong answer gets `mistakes(answer)` or `otherwise()`."""
    return _noted(asking.ask_value(work_out, mistakes=mistakes, otherwise=otherwise), name)


def ask_example(objection: Objection, *, name: str | None = None) -> Check:
    """Any answer is right to which `objection` gives None, and not a sentence."""
    return _noted(asking.ask_example(objection), name)


def ask_function(
    truth: Callable[..., Any], cases: Iterable[Case], *, name: str | None = None
) -> Check:
    """Asks for a function that agrees with `truth`. Each case is a tuple of arguments."""
    return _noted(asking.ask_function(truth, cases), name)


def _noted(check: Check, name: str | None) -> Check:
    if name is None:
        return check
    if not (isinstance(name, str) and name.strip()):
        sentence = later('Give name= some words in quotes, such as "week 3", and not {value}.')
        raise ValueError(say(sentence, value=brief(name)))

    def noted(answer: Any) -> Verdict:
        verdict = check(answer)
        record.note(OWN + name.strip(), verdict.status, answer, verdict.message)
        return verdict

    return noted
