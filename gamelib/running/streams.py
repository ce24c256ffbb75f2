"""What a learner's code reads from, and prints to."""

import io
from collections.abc import Callable
from typing import Any, NoReturn

from gamelib.text.language import say

MOST_PRINTED = 2000


class NoInput(io.TextIOBase):
    """Nobody is there to type, so waiting for a line would never end."""

    def read(self, *prompt: Any) -> NoReturn:
        raise EOFError

    readline = read

    @property
    def buffer(self) -> "NoInput":
        return self


class Capped(io.TextIOBase):
    """Sends on only the first prints: an endless loop that prints would freeze the page."""

    def __init__(
        self,
        send: Callable[[str], object],
        room: int = MOST_PRINTED,
        applies: Callable[[], bool] = lambda: True,
    ) -> None:
        self._send, self._room, self._applies = send, room, applies

    def write(self, text: str) -> int:
        if not self._applies():
            self._send(text)
        elif text and self._room >= 0:
            self._send(cut(text, self._room))
            self._room -= len(text)
        return len(text)


def cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[:room]}\n{say('(The rest is left out.)')}\n"
