from collections.abc import Sequence
from typing import Any

from gamelib.engine import settable
from gamelib.game import Game
from gamelib.positions import amounts, whole
from gamelib.text.language import later, say


@settable
class Ring(Game[int]):
    """Move one counter round `size` squares, by one of `steps`. Landing on 0 wins."""

    size: int = 10
    steps: Sequence[int] = (2, 3)

    loops = True

    def __post_init__(self) -> None:
        vars(self).update(size=whole(self.size, "size", 2), steps=amounts(self.steps, "steps"))

    def as_position(self, value: Any) -> int:
        if (square := whole(value, later("The square"))) >= self.size:
            sentence = later("The square must be {last} or less, not {square}.")
            raise ValueError(say(sentence, last=self.size - 1, square=square))
        return square

    def moves(self, position: int) -> list[int]:
        if (square := self.as_position(position)) == 0:
            return []
        return list(dict.fromkeys((square + step) % self.size for step in self.steps))
