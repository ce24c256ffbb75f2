from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import ScoringGame
from gamelib.checking.asking import Case
from gamelib.course.contest.problem import Problem, singles
from gamelib.positions import Pair

Things = tuple[Pair, ...]
MOST, DEAREST = 100_000, 10**9


class Choosing(ScoringGame[Things]):
    """A position is the things that are left, each as (its worth to me, its worth to you)."""

    def moves(self, position: Things) -> Iterator[Things]:
        swapped = tuple((yours, mine) for mine, yours in position)
        return (swapped[:i] + swapped[i + 1 :] for i in range(len(position)))

    def points(self, position: Things, move: Things) -> int:
        return sum(mine for mine, _ in position) - sum(mine for _, mine in move)


def formula(things: Things) -> int:
    sums = sorted(map(sum, things), reverse=True)
    return sum(sums[::2]) - sum(second for _, second in things)


def found(random: Random, n: int, dearest: int) -> Things:
    worths = random.choices(range(dearest + 1), k=2 * n)
    return tuple(zip(worths[:n], worths[n:], strict=True))


def large(random: Random) -> Iterator[Case]:
    yield from singles(found(random, MOST, DEAREST), ((0, DEAREST),) * (MOST - 1))


PROBLEM = Problem(
    lambda things: Choosing().outcome(things),
    formula,
    singles(
        *(things for n in (1, 2) for things in product([(1, 1), (3, 0), (2, 5), (0, 4)], repeat=n)),
        *(found(Random(seed), n, 9) for n in (3, 4, 5, 6) for seed in range(15)),
    ),
    singles(((0, 0),) * 9, ((DEAREST, 0),) * 9, ((DEAREST, DEAREST),) * 8, found(Random(0), 9, 99)),
    large,
)
