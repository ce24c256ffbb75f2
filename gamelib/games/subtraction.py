from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from gamelib.engine import require_grundy_values, settable
from gamelib.game import Game
from gamelib.moves import Moves
from gamelib.periods import Array, HeapValues, Period
from gamelib.positions import amounts, coins, flag
from gamelib.solver import mex

MOST_HEAPS = 4_000_000
MOST_MOVES = 120_000_000


@settable
class Subtraction(Game[int]):
    """One heap of coins. A move takes any one of the amounts in `takes`."""

    takes: tuple[int, ...]
    misere: bool = False

    def __init__(self, takes: Iterable[int], misere: bool = False) -> None:
        vars(self).update(takes=amounts(takes, "takes"), misere=flag(misere, "misere"))

    def as_position(self, value: Any) -> int:
        return coins(value)

    def moves(self, position: int) -> Moves[int]:
        heap = self.as_position(position)
        return Moves(lambda: [(heap.__sub__, self.takes[: bisect_right(self.takes, heap)])])

    def mover_wins(self, position: int) -> bool:
        return self._values.at(self.as_position(position)) != 0

    def winning_moves(self, position: int) -> list[int]:
        return [left for left in self.moves(position) if self._values.at(left) == 0]

    def grundy(self, position: int) -> int:
        require_grundy_values(self)
        return self._values.at(self.as_position(position))

    def grundy_values(self, n: int) -> Array:
        """The Grundy values of the heaps 0 to n - 1."""
        require_grundy_values(self)
        return self._values.array(n)

    def period(self, limit: int | None = None, *, outcomes: bool = False) -> Period:
        """The least period of the Grundy values, if the first `limit` heaps prove one."""
        if outcomes or self.misere:
            return super().period(limit, outcomes=outcomes)
        return self._values.period(limit)

    @cached_property
    def _values(self) -> HeapValues:
        return _Values(self.takes, self.misere)


class _Values(HeapValues):
    """Grundy values; in misère play, 0 for losing and 1 for winning."""

    def __init__(self, takes: tuple[int, ...], misere: bool) -> None:
        self.takes, self.misere = takes, misere
        self.unbroken = takes[-1] - takes[0] + 1 == len(takes)
        super().__init__(MOST_HEAPS if self.unbroken else min(MOST_HEAPS, MOST_MOVES // len(takes)))

    def next_value(self) -> int:
        values, takes, heap = self.values, self.takes, len(self.values)
        if self.unbroken:  # The counting game's formula spares a look at every take.
            value = heap % (takes[0] + takes[-1]) // takes[0]
            return int(value != 1) if self.misere else value
        if heap < takes[-1]:
            takes = takes[: bisect_right(takes, heap)]
        reached = {values[heap - take] for take in takes}
        return int(0 in reached or not reached) if self.misere else mex(reached)

    def window(self) -> int:
        # A value depends only on this many before it, so once they recur, all the rest must.
        return self.takes[-1]
