from collections.abc import Sequence
from typing import Any

from gamelib.engine import settable
from gamelib.game import ScoringGame
from gamelib.positions import amounts, coins


@settable
class CoinPoints(ScoringGame[int]):
    """One heap. A move takes one of the amounts in `takes`, and each coin is a point."""

    takes: Sequence[int]

    def __post_init__(self) -> None:
        vars(self).update(takes=amounts(self.takes, "takes"))

    def as_position(self, value: Any) -> int:
        return coins(value)

    def moves(self, position: int) -> list[int]:
        heap = coins(position)
        return [heap - take for take in self.takes if take <= heap]

    def points(self, position: int, move: int) -> int:
        return position - move
