from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from math import gcd
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.contest.problem import Problem
from gamelib.positions import Heaps, replaced

MOST = 16


class Meshing(Game[Heaps]):
    """A position is the teeth of the gears that are left."""

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, j in combinations(range(len(position)), 2):
            if gcd(position[i], position[j]) > 1:
                yield replaced(replaced(position, j), i)


def search(teeth: Heaps) -> int:
    game = Meshing()
    return sum(not game.mover_wins(move) for move in game.moves(teeth))


def formula(teeth: Heaps) -> int:
    pairs = [2**i + 2**j for (i, a), (j, b) in combinations(enumerate(teeth), 2) if gcd(a, b) > 1]
    known: dict[int, bool] = {}

    def wins(gone: int) -> bool:
        if gone not in known:
            known[gone] = False in (wins(gone + pair) for pair in pairs if not gone & pair)
        return known[gone]

    return sum(not wins(pair) for pair in pairs)


def box(random: Random, count: int) -> Heaps:
    """Each gear fits a few of the others."""
    return tuple(random.choice(PRIMES) * random.choice([1, *PRIMES]) for _ in range(count))


def large(random: Random) -> Iterator[Case]:
    yield ((6, 30, 6, 6, 5, 3, 6, 6, 30, 6, 6, 6, 6, 30, 15, 6),)  # Very slow with no cache.
    yield (tuple(range(2, 2 * MOST + 1, 2)),)
    for count in (MOST, MOST, MOST - 1, MOST - 1, *range(9, MOST - 1), *range(9, MOST - 2)):
        yield (box(random, count),)
    yield ((*range(981, 994), 998, 999, 1000),)


PRIMES = [2, 3, 5, 7, 11, 13, 17, 31]
PROBLEM = Problem(
    search,
    formula,
    singles(
        *(c for n in (1, 2, 3, 4) for c in combinations_with_replacement((2, 3, 6, 15), n)),
        *(box(Random(seed), count) for count in (5, 6, 7, 8) for seed in range(15)),
    ),
    singles((74, 111), (662, 993), (499, 998))  # Each pair shares only a large prime.
    + singles((1000, 1000), (997, 997, 991), (2, 3, 5, 7, 11, 13, 17, 19), (6,) * 9, (6,) * 10),
    large,
)
