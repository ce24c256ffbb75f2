"""What both a lesson's exercises and the contest problems use. The games have no formula."""

from collections.abc import Iterator

from gamelib.game import Game
from gamelib.games.wythoff import Wythoff
from gamelib.positions import Heaps, Pair, heaps, replaced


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


def wythoff_partner(plate: int) -> int:
    """The other plate of the losing pair that holds `plate`."""
    return next(b for a, b in Wythoff().winning_moves((plate, 3 * plate + 3)) if a == plate)
