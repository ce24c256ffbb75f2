from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from gamelib import ScoringGame
from gamelib.checking.asking import Case
from gamelib.course.cases import any_size, few_sizes
from gamelib.course.contest.problem import Problem

Roads = tuple[tuple[int, int, int], ...]
Towns = tuple[frozenset[int], frozenset[int]]
MOST, DEAREST = 100_000, 10**9


@dataclass(frozen=True)
class Claiming(ScoringGame[Towns]):
    """A position is (my towns, yours)."""

    n: int
    roads: Roads

    def moves(self, position: Towns) -> Iterator[Towns]:
        mine, yours = position
        return ((yours, mine | {town}) for town in range(self.n) if town not in mine | yours)

    def points(self, position: Towns, move: Towns) -> int:
        return self.income(move[1]) - self.income(position[0])

    def income(self, towns: frozenset[int]) -> int:
        return sum(toll for a, b, toll in self.roads if {a, b} <= towns)


def formula(n: int, roads: Roads) -> int:
    totals = [0] * n
    for a, b, toll in roads:
        totals[a] += toll
        totals[b] += toll
    totals.sort(reverse=True)
    return sum(totals[::2]) - sum(totals) // 2


def country(random: Random, n: int, count: int, dearest: int) -> Case:
    """No road leads back to its own town, and no two join the same towns."""
    ends = random.choices(range(n), k=2 * count)
    pairs = sorted({(a, b) for a, b in zip(ends[::2], ends[1::2], strict=True) if a < b})
    tolls = random.choices(range(1, dearest + 1), k=len(pairs))
    return n, tuple(
        (b, a, t) if t % 2 else (a, b, t) for (a, b), t in zip(pairs, tolls, strict=True)
    )


def star(n: int) -> Case:
    return n, tuple((town, n - 1, DEAREST) for town in range(n - 1))


def large(random: Random) -> Iterator[Case]:
    n, roads = star(MOST - 1)
    yield n, roads + roads[:2]
    yield country(random, MOST, MOST, DEAREST)
    for n in few_sizes(random, 9, MOST // 10):
        yield from (country(random, n, count, any_size(random, 1, DEAREST)) for count in (n, 5 * n))


PROBLEM = Problem(
    lambda n, roads: Claiming(n, roads).outcome((frozenset(), frozenset())),
    formula,
    [
        *[(1, ()), (2, ((0, 1, 5),)), (3, ((0, 1, 5),)), (3, ((0, 1, 4), (1, 2, 7)))],
        (3, ((0, 1, 5), (0, 1, 5), (1, 2, 7), (2, 1, 9))),  # Two roads may join the same towns.
        *(country(Random(seed), n, 3 * n, 9) for n in (3, 4, 5, 6) for seed in range(15)),
    ],
    [(8, ()), star(8), *(country(Random(seed), 8, 60, DEAREST) for seed in range(4))],
    large,
)
