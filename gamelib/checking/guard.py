"""Call a learner's function, and turn each usual slip into a plain sentence."""

import ctypes
import inspect
import io
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from gamelib.game import Game
from gamelib.limits import MOST_LISTED, listed
from gamelib.positions import brief, plain
from gamelib.solver import Position

SECONDS = 3.0
MOST_PRINTED = 2000
_CHANGES = ("item assignment", "item deletion", "'tuple' object has no attribute")
_ADVICE = {
    RecursionError: (
        "Your function called itself too many times over. Either it never reaches an end of the "
        "game, or the game is too long for recursion, and needs a loop or a pattern."
    ),
    MemoryError: "A table of that size does not fit. Look for a pattern in a small one.",
}


class Slip(Exception):
    """A sentence for the learner. `kind` is waiting, wrong, too slow or crashed."""

    def __init__(self, sentence: str, kind: str = "wrong") -> None:
        super().__init__(sentence)
        self.kind = kind


class _OutOfTime(BaseException):
    """Not an Exception, so that the learner's own `except Exception` lets it through."""


class Guard:
    """Use `guarded` to make one."""

    def __init__(self, function: Callable[..., Any], seconds: float) -> None:
        self.function, self.seconds = function, seconds
        self.deadline: float | None = None
        self.arguments: tuple[Any, ...] = ()

    @property
    def call_text(self) -> str:
        """The latest call, as the learner would type it."""
        name = getattr(self.function, "__name__", "").replace("<lambda>", "") or "your_function"
        return f"{name}({', '.join(map(brief, self.arguments))})"

    def __call__(self, *arguments: Any) -> Any:
        # One hash each: from Python 3.14 on, a tuple remembers its own.
        self.arguments, before = arguments, [*map(hash, arguments)]
        self.deadline = time.monotonic() + self.seconds
        try:
            answer = self.function(*arguments)
            if isinstance(answer, Iterator):  # A generator's code runs only as it is read.
                answer = list(islice(answer, MOST_LISTED))
        except (Exception, SystemExit) as error:
            raise Slip(self._explain(error), "crashed") from None
        finally:
            self.deadline = None
        if [*map(hash, arguments)] != before:
            raise Slip(f"{self.call_text} changed its argument. Work on a copy instead.")
        if answer is ...:
            raise Slip("This is waiting for your function. Replace the ... and run it.", "waiting")
        if answer is None:
            raise Slip(
                f"{self.call_text} gave nothing back. "
                "Is a return missing, or did a loop end without finding what it looked for?"
            )
        return answer

    def truth(self, *arguments: Any) -> bool:
        answer = self(*arguments)
        if isinstance(answer, int | np.integer | np.bool_) and answer in (0, 1):
            return bool(answer)
        raise Slip(
            f"{self.call_text} gave {brief(answer)}, but the answer must be True or False. "
            "A comparison, with == or != or <, gives one."
        )

    def move(self, game: Game[Position], position: Position) -> Position:
        answer, moves = plain(self(position)), listed(game.moves(position))
        if isinstance(answer, bool) == isinstance(moves[0], bool) and answer in moves:
            return moves[moves.index(answer)]
        raise Slip(
            f"{self.call_text} gave {brief(answer)}, which is not a legal move. Give the position "
            f"that your move leaves, such as {brief(moves[0])}, and not the size of the move."
        )

    def _explain(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)[1:]
        library = Path(__file__).parent.parent
        own = [frame for frame in frames if library not in Path(frame.filename).parents]
        own = [frame for frame in own if frame.filename == own[0].filename]
        sentences = [f"{self.call_text} stopped with {type(error).__name__}: {error}"]
        if own:
            sentences.append(f"It happened on line {own[-1].lineno}: {own[-1].line}".rstrip(": "))
        elif not frames and isinstance(error, TypeError):
            sentences.append("Check the names in the brackets of your def line against this call.")
        if isinstance(error, TypeError | AttributeError) and any(c in str(error) for c in _CHANGES):
            sentences.append("A function must not change its argument. Copy it first, with list().")
        sentences += [advice for kind, advice in _ADVICE.items() if isinstance(error, kind)]
        return "\n".join(sentences)


@contextmanager
def guarded(function: Any, seconds: float = SECONDS) -> Iterator[Guard]:
    """Within this block, each call of the guard has `seconds` to answer, and raises only Slip."""
    if function is ...:
        raise Slip("This is waiting for your function.", "waiting")
    if not callable(function) or inspect.isclass(function):
        raise Slip(f"Give the function's name, with no brackets after it, not {brief(function)}.")
    guard, done, thread = Guard(function, seconds), threading.Event(), threading.get_ident()

    def watch() -> None:
        # Signals cannot do this on Windows, and tracing would slow the function down.
        while not done.wait(0.05):
            deadline = guard.deadline
            if deadline is not None and time.monotonic() > deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread), ctypes.py_object(_OutOfTime)
                )

    threading.Thread(target=watch, daemon=True).start()
    try:
        with redirect_stdout(_Capped(sys.stdout)):
            yield guard
    except _OutOfTime:
        raise Slip(
            f"{guard.call_text} was stopped after {seconds:g} seconds. "
            "It has an endless loop, or needs a faster idea.",
            "too slow",
        ) from None
    finally:
        done.set()


def guarded_move(function: Any, game: Game[Position], position: Position) -> Position:
    """The legal move that a learner's strategy makes, or a Slip."""
    with guarded(function) as guard:
        return guard.move(game, position)


class _Capped(io.StringIO):
    """Lets the first prints through: an endless loop that prints would freeze the page."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream, self._room = stream, MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room > 0:
            self._stream.write(text[: self._room])
            self._room -= len(text)
            if self._room <= 0:
                self._stream.write("\n(The rest of what your function prints is left out.)\n")
        return len(text)
