from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from gamelib.engine import require_grundy_values, settable
from gamelib.game import Game
from gamelib.positions import Heaps, flag, heaps, replaced


@settable  # These two let you write Nim(misere=True), and stop a game being changed later.
@dataclass(frozen=True)
class Nim(Game[Heaps]):
    """Several plates. Take any number of coins from one."""

    misere: bool = False

    def __post_init__(self) -> None:
        vars(self).update(misere=flag(self.misere, "misere"))  # Only True or False will do.

    def as_position(self, value: Any) -> Heaps:
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        plates = heaps(position)
        splits = ((plates[:i], heap, plates[i + 1 :]) for i, heap in enumerate(plates))
        return ((*before, left, *after) for before, heap, after in splits for left in range(heap))

    # The formulas, from lesson 6.

    def mover_wins(self, position: Heaps) -> bool:
        plates = heaps(position)
        if self.misere and all(heap <= 1 for heap in plates):
            return nim_sum(plates) == 0  # An even number of ones: the last is the other player's.
        return nim_sum(plates) != 0

    def winning_moves(self, position: Heaps) -> list[Heaps]:
        plates = heaps(position)
        total, large = nim_sum(plates), sum(heap > 1 for heap in plates)
        found = []
        for i, heap in enumerate(plates):
            # XOR undoes itself, so this is the nim-sum of the other plates. Leave just as many
            # coins on this one, and the whole nim-sum is 0.
            left = total ^ heap
            other_large = large - 1 if heap > 1 else large
            if self.misere and other_large == 0:
                left = 1 - left  # Only ones will remain, so leave an odd number of them instead.
            if left < heap:  # A move can only take coins away.
                found.append(replaced(plates, i, left))
        return found

    def grundy(self, position: Heaps) -> int:
        require_grundy_values(self)
        return nim_sum(heaps(position))

    def _moves_to_value(self, position: Heaps, value: int) -> list[Heaps]:
        change = nim_sum(position) ^ value  # The binary digits that the move must flip.
        return [replaced(position, i, h ^ change) for i, h in enumerate(position) if h ^ change < h]


def nim_sum(values: Iterable[int]) -> int:
    total = 0
    for value in values:
        total ^= value
    return total
