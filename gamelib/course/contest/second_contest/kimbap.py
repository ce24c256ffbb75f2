from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import ScoringGame
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import varied
from gamelib.course.contest.problem import Problem
from gamelib.positions import Heaps

MOST = 500


class Sharing(ScoringGame[Heaps]):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for count in (1, 2)[: len(position)]:
            yield from (position[count:], position[:-count])

    def points(self, position: Heaps, move: Heaps) -> int:
        return sum(position) - sum(move)


def search(slices: Heaps) -> int:
    return (sum(slices) + Sharing().outcome(slices)) // 2


def formula(slices: Heaps) -> int:
    """The mover gets all of a stretch but what the other gets from the rest."""
    sums = slices
    shorter, last = [0] * (len(slices) + 1), list(slices)
    for length in range(2, len(slices) + 1):
        sums = tuple(sums[i] + item for i, item in enumerate(slices[length - 1 :]))
        rests = zip(sums, last, last[1:], shorter, shorter[2:], strict=False)
        shorter, last = last, [whole - min(a, b, c, d) for whole, a, b, c, d in rests]
    return last[0]


def rolled(random: Random, n: int, least: int = -1000, most: int = 1000) -> Heaps:
    return tuple(random.choices(range(least, most + 1), k=n))


def large(random: Random) -> Iterator[Case]:
    yield from singles(
        rolled(random, MOST), rolled(random, MOST - 1, 0), rolled(random, MOST, most=0)
    )
    yield ((0, -1000, 0) * 33,)  # A stretch of it leaves the mover far behind.
    for n, top in varied(random, (1, MOST // 8), (1, 1000)):
        yield (rolled(random, n, -top, top),)


PROBLEM = Problem(
    search,
    formula,
    singles(
        *(slices for n in (1, 2, 3) for slices in product((1, 4, -2), repeat=n)),
        *(rolled(Random(seed), n, -5, 9) for n in (4, 5, 6, 7) for seed in range(15)),
    ),
    singles((0,) * 12, (1000,) * 13, (-1000,) * 13, *(rolled(Random(n), n) for n in (10, 11, 12))),
    large,
)
