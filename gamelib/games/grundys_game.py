from collections.abc import Iterator
from dataclasses import dataclass

from gamelib.games.heap_game import HeapGame
from gamelib.moves import Moves
from gamelib.positions import Pair, heaps


@dataclass(frozen=True)
class GrundysGame(HeapGame):
    """Split one heap into two of different sizes."""

    _row = staticmethod(heaps)

    def leaves(self, heap: int) -> Moves[Pair]:
        return _Splits(heap)


class _Splits(Moves[Pair]):
    def __init__(self, heap: int) -> None:
        self._heap, self._cuts = heap, range(1, (heap + 1) // 2)
        super().__init__(lambda: [(lambda cut: (cut, heap - cut), self._cuts)])

    def __iter__(self) -> Iterator[Pair]:
        """The same, twice as fast: a search reads millions of these."""
        return zip(self._cuts, range(self._heap - 1, 0, -1), strict=False)
