"""One call of a learner's function. It gives an answer or a Failure, in whichever process."""

import traceback
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from os.path import dirname, join
from typing import Any

from gamelib.engine import Borrowed, solvers_banned
from gamelib.limits import MOST_LISTED
from gamelib.moves import LAZY

_GAMELIB = dirname(dirname(__file__))
_LIBRARIES = (join(_GAMELIB, ""), join(dirname(traceback.__file__), ""), "<froz")
_CHANGES = ("item assignment", "item deletion", "'tuple' object has no attribute")
is_unaided = ContextVar("is_unaided", default=False)


class Stopped(BaseException):
    """Ends a call from outside. It is no Exception, so `except Exception` lets it through."""


@dataclass(frozen=True)
class Failure:
    """Why a call gave no answer. checking/failures.py has a sentence for each cause."""

    cause: str
    error: str = ""
    place: tuple[str, int] | None = None  # The learner's file and line.
    meant: str = ""  # The name that is most like an unknown one.


def is_learners(filename: str) -> bool:
    return not filename.startswith(_LIBRARIES) and "site-packages" not in filename


def attempt(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    before = [*map(_fingerprint, arguments)]  # One each: from Python 3.14 a tuple keeps its hash.
    own = copy_context()  # So the ban ends with the call, wherever a stop lands.
    own.run(solvers_banned.set, is_unaided.get())
    try:
        answer = own.run(function, *arguments)
        if type(answer) not in (bool, int, tuple) and isinstance(answer, LAZY):
            answer = own.run(list, islice(answer, MOST_LISTED))  # A generator runs as it is read.
    except BaseException as error:
        _unchain(error)
        if isinstance(error, KeyboardInterrupt | Stopped):
            raise
        return failure_of(error)
    return answer if [*map(_fingerprint, arguments)] == before else Failure("changed")


def _unchain(error: BaseException | None) -> None:
    """Left alone, a long chain of errors is freed by recursion, too deep for a browser."""
    while error is not None:
        error.__context__, error = None, error.__context__


def _fingerprint(argument: Any) -> int | None:
    try:
        return hash(argument)
    except TypeError:  # A list is handed over as a copy, which the function may change.
        return None


def failure_of(error: BaseException) -> Failure:
    frames = [*traceback.walk_tb(error.__traceback__)]
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    try:
        text = f"{type(error).__name__}: {error}".rstrip(": ")[:300]
    except Exception:  # It holds an integer that is too long to print, say.
        text = type(error).__name__
    cause, meant = "error", ""
    match error:
        case SyntaxError(filename=str(file), lineno=int(line)):
            places.append((file, line))
            text = f"{type(error).__name__}: {error.msg}"
            if (error.text or "")[(error.offset or 1) - 1 :].startswith("="):
                cause = "equals"
        case NameError(name=str(name)) if type(error) is NameError:
            last = frames[-1][0]
            known = [*last.f_locals, *last.f_globals, *last.f_builtins]
            meant = "".join(get_close_matches(name, known, 1, 0.7))
            cause = "misspelt" if meant else "unknown"
        case Borrowed():
            cause = "borrowed"
        case RecursionError():
            cause = "recursion"
        case MemoryError():
            cause = "table"
        case EOFError():
            cause = "input"
        case SystemExit():
            cause = "exit"
        case TypeError() if len(places) == 1:
            cause = "signature"
        case TypeError() | AttributeError() if any(words in text for words in _CHANGES):
            cause = "tuple"
    place = next((place for place in reversed(places) if is_learners(place[0])), None)
    return Failure(cause, text, place, meant)
