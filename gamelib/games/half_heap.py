from dataclasses import dataclass
from typing import Any

from gamelib.game import Game
from gamelib.positions import coins


@dataclass(frozen=True)
class HalfHeap(Game[int]):
    """One heap. Take at least one coin, and at most half of them."""

    def as_position(self, value: Any) -> int:
        return coins(value)

    def moves(self, position: int) -> range:
        heap = coins(position)
        return range(heap - 1, heap - heap // 2 - 1, -1)

    def grundy(self, position: int) -> int:
        heap = coins(position)
        while heap % 2:
            heap //= 2
        return heap // 2

    def mover_wins(self, position: int) -> bool:
        return self.grundy(position) != 0

    def winning_moves(self, position: int) -> list[int]:
        return self._moves_to_value(coins(position), 0)

    def _moves_to_value(self, position: int, value: int) -> list[int]:
        # The heaps of one value are 2 * value, and that with binary ones written after it.
        heaps = (((2 * value + 1) << ones) - 1 for ones in range(position.bit_length()))
        return [heap for heap in heaps if heap in self.moves(position)]
