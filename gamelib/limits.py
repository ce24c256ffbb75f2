"""What long work does: it shows progress, and it stops at a stated limit."""

import time
from collections.abc import Iterable
from itertools import islice
from typing import Self, TypeVar

from gamelib import host
from gamelib.positions import hashable
from gamelib.text.language import later, say

T = TypeVar("T")

MOST_LISTED = 1_000_000
MOST_PARTS = 50_000_000  # Of all the positions in one list: 400 MB.
QUIET_SECONDS = 2.0


class TooLargeError(RuntimeError):
    """The work passed a stated limit. Nothing is wrong with what was found before."""


def listed(moves: Iterable[T], most: int = MOST_LISTED) -> list[T]:
    """The moves, each once, unless there are too many to hold."""
    rest = iter(moves)
    found = list(islice(rest, 1))
    parts = len(found[0]) if found and isinstance(found[0], tuple | str | frozenset) else 0
    room = min(most, MOST_PARTS // (parts or 1))
    found += islice(rest, room)
    if room < len(found) <= most:
        sentence = later(
            "There are more than {most:,} moves to list, and each is a position of {parts:,} "
            "parts. Try a smaller position, or ask only who wins."
        )
        raise TooLargeError(say(sentence, most=room, parts=parts))
    if len(found) > most:
        sentence = later("There are more than {most:,} moves to list. Try a smaller position.")
        raise TooLargeError(say(sentence, most=most))
    try:
        return list(dict.fromkeys(found))
    except TypeError:
        return list(map(hashable, found))  # This raises again, and names the move.


class Progress:
    """One line, rewritten in place. Quick work prints nothing.

    The sentence is marked with `later`, and may use `{done}` and `{total}`.
    """

    def __init__(self, sentence: str) -> None:
        self._sentence = sentence
        self._due = time.monotonic() + QUIET_SECONDS
        self._shown = ""

    def show(self, done: int, total: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.25
            self._shown = say(self._sentence, done=f"{done:,}", total=f"{total:,}")
            host.current.progress(self._shown)

    def clear(self) -> None:
        if self._shown:
            host.current.progress(" " * len(self._shown) + "\r")
            self._shown = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.clear()
