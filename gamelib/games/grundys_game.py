from collections.abc import Iterator
from dataclasses import dataclass

from gamelib.games.heap_game import HeapGame
from gamelib.positions import Pair


@dataclass(frozen=True)
class GrundysGame(HeapGame):
    """Split one heap into two of different sizes."""

    def leaves(self, heap: int) -> Iterator[Pair]:
        return zip(range(1, (heap + 1) // 2), range(heap - 1, 0, -1), strict=False)
