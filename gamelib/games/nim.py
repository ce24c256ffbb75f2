from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import xor
from typing import Any

from gamelib.game import Game
from gamelib.positions import Heaps, flag, heaps, replaced
from gamelib.rules import require_grundy_values
from gamelib.subclasses import settable


@settable
@dataclass(frozen=True)
class Nim(Game[Heaps]):
    """Several plates. Take any number of coins from one."""

    misere: bool = False

    def __post_init__(self) -> None:
        vars(self).update(misere=flag(self.misere, "misere"))

    def as_position(self, value: Any) -> Heaps:
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        plates = heaps(position)
        splits = ((plates[:i], heap, plates[i + 1 :]) for i, heap in enumerate(plates))
        return ((*before, left, *after) for before, heap, after in splits for left in range(heap))

    def mover_wins(self, position: Heaps) -> bool:
        plates = heaps(position)
        only_ones = self.misere and all(heap <= 1 for heap in plates)
        return nim_sum(plates) != int(only_ones)

    def winning_moves(self, position: Heaps) -> list[Heaps]:
        plates = heaps(position)
        total, large = nim_sum(plates), sum(heap > 1 for heap in plates)
        found = []
        for i, heap in enumerate(plates):
            others_are_ones = self.misere and large == (heap > 1)
            left = total ^ heap ^ others_are_ones
            if left < heap:
                found.append(replaced(plates, i, left))
        return found

    def grundy(self, position: Heaps) -> int:
        require_grundy_values(self)
        return nim_sum(heaps(position))

    def _moves_to_value(self, position: Heaps, value: int) -> list[Heaps]:
        change = nim_sum(position) ^ value
        return [replaced(position, i, h ^ change) for i, h in enumerate(position) if h ^ change < h]


def nim_sum(values: Iterable[int]) -> int:
    return reduce(xor, values, 0)
