"""What both a lesson's exercises and the contest problems use. The games have no formula."""

from collections.abc import Callable, Iterator

from gamelib.game import Game
from gamelib.games.wythoff import Wythoff
from gamelib.positions import Heaps, Pair, heaps, replaced

Graph = list[list[int]]
Pick = Callable[[list[int]], int]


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


def reverse(moves: Graph) -> Graph:
    comes_from: Graph = [[] for _ in moves]
    for node, options in enumerate(moves):
        for move in options:
            comes_from[move].append(node)
    return comes_from


def lengths(moves: Graph, counts_hopes: bool = True) -> list[int]:
    """Odd where the mover wins, even where they lose, and -1 for a draw."""
    comes_from = reverse(moves)
    hopes = [len(options) if counts_hopes else 1 for options in moves]
    length = [-1 if options else 0 for options in moves]
    queue = [node for node, options in enumerate(moves) if not options]
    for node in queue:
        for before in comes_from[node]:
            hopes[before] -= 1
            if length[before] < 0 and (length[node] % 2 == 0 or not hopes[before]):
                length[before] = length[node] + 1
                queue.append(before)
    return length


def outcomes(moves: Graph, counts_hopes: bool = True) -> list[int]:
    return [0 if n < 0 else 1 if n % 2 else -1 for n in lengths(moves, counts_hopes)]


def race_lengths(n: int, takes: Heaps, winner: Pick = min, loser: Pick = max) -> list[int]:
    """How long each heap up to `n` lasts. Unless told otherwise, only its winner hurries."""
    found: list[int] = []
    for heap in range(n + 1):
        after = [found[heap - take] for take in takes if take <= heap]
        wins = [length for length in after if length % 2 == 0]
        found.append(1 + (winner(wins) if wins else loser(after or [-1])))
    return found
