from collections.abc import Sequence
from typing import Any

from gamelib.engine import settable
from gamelib.game import Game
from gamelib.positions import amounts, brief, coins, shaped
from gamelib.text.language import later, say

Turn = tuple[int, str]


@settable
class UnequalTakes(Game[Turn]):
    """One heap. A takes one of the amounts `a`, and B one of `b`. A position is (coins, mover)."""

    a: Sequence[int] = (1, 4)
    b: Sequence[int] = (2, 3)

    _unequal = True

    def __post_init__(self) -> None:
        vars(self).update(a=amounts(self.a, "a"), b=amounts(self.b, "b"))

    def as_position(self, value: Any) -> Turn:
        sentence = later(
            'A position must be the coins and the mover, such as (9, "A") or (9, "B"), not {value}.'
        )
        heap, mover = shaped(value, 2, sentence)
        if mover not in ("A", "B"):
            raise ValueError(say(sentence, value=brief(value)))
        return coins(heap), str(mover)

    def moves(self, position: Turn) -> list[Turn]:
        heap, mover = self.as_position(position)
        takes, other = (self.a, "B") if mover == "A" else (self.b, "A")
        return [(heap - take, other) for take in takes if take <= heap]
