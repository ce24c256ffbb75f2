"""Games that only exercises and contest problems use. They have rules, and no formula."""

from collections.abc import Iterator

from gamelib.game import Game
from gamelib.games.nim import replaced
from gamelib.positions import Heaps, Pair, heaps


class Heaped(Game[Heaps]):
    """Several heaps, each with the same moves, searched as a whole."""

    def __init__(self, part: Game[int], misere: bool = False) -> None:
        self.part, self.misere = part, misere

    def as_position(self, value: object) -> Heaps:
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, heap in enumerate(position):
            yield from (replaced(position, i, left) for left in self.part.moves(heap))


class Staircase(Game[Heaps]):
    """Move any number of coins down one stair. Stair 0 is the floor."""

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i in range(1, len(position)):
            for count in range(1, position[i] + 1):
                pair = position[i - 1] + count, position[i] - count
                yield position[: i - 1] + pair + position[i + 1 :]


class FibonacciNim(Game[Pair]):
    """A position is (coins, the most that may be taken)."""

    def moves(self, position: Pair) -> Iterator[Pair]:
        coins, most = position
        return ((coins - take, 2 * take) for take in range(1, min(coins, most) + 1))


class GrundysGame(Game[Heaps]):
    """Split one heap into two of different sizes. The heaps are kept sorted."""

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, heap in enumerate(position):
            for cut in range(1, (heap + 1) // 2):
                yield tuple(sorted(replaced(position, i, cut, heap - cut)))
