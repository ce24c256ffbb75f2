from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case
from gamelib.course.cases import few_sizes
from gamelib.course.contest.problem import Problem
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps, Pair, replaced
from gamelib.solver import mex

Slopes = tuple[Pair, ...]
MOST = 100_000


@dataclass(frozen=True)
class Sledging(Game[Heaps]):
    """A position is the hut of each sledge."""

    slopes: Slopes

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for (i, hut), (top, bottom) in product(enumerate(position), self.slopes):
            if hut == top:
                yield tuple(sorted(replaced(position, i, bottom)))


def search(n: int, slopes: Slopes, huts: Heaps) -> int:
    game = Sledging(slopes)
    return sum(not game.mover_wins((*huts, spare)) for spare in range(n))


def formula(n: int, slopes: Slopes, huts: Heaps) -> int:
    below: list[list[int]] = [[] for _ in range(n)]
    above = [0] * n
    for top, bottom in slopes:
        below[top].append(bottom)
        above[bottom] += 1
    downhill = [hut for hut in range(n) if not above[hut]]
    for hut in downhill:
        for bottom in below[hut]:
            above[bottom] -= 1
            if not above[bottom]:
                downhill.append(bottom)
    values = [0] * n
    for hut in reversed(downhill):
        values[hut] = mex([values[bottom] for bottom in below[hut]])
    return values.count(nim_sum(values[hut] for hut in huts))


def renamed(random: Random, n: int, slopes: Sequence[Pair], huts: Sequence[int]) -> Case:
    """So that a hut's number says nothing of its height."""
    names = random.sample(range(n), n)
    named = sorted(((names[a], names[b]) for a, b in slopes), key=lambda slope: slope[0])
    return n, tuple(named), tuple(names[hut] for hut in huts)


def mountain(random: Random, n: int, sledges: int) -> Case:
    """One long run, from hut 0 down to the last, with short cuts from half of the huts."""
    cuts = [(hut, hut + random.choice((2, 3))) for hut in random.sample(range(n - 3), n // 2 - 1)]
    slopes = [*((hut, hut + 1) for hut in range(n - 1)), *cuts]
    return renamed(random, n, slopes, random.choices(range(n), k=sledges))


def large(random: Random) -> Iterator[Case]:
    # Every slope that can be, for values up to 299. The other huts have none.
    yield renamed(random, 400, list(combinations(range(300), 2)), [0, 299 - 43, 0, 0])
    yield mountain(random, MOST // 10, MOST)
    n, run, huts = mountain(random, MOST, MOST // 10 - 1)
    yield n, run + run[:2], huts  # Two more make 150,000 slopes.
    for n in [548, *few_sizes(random, 4, 200)]:  # 548 huts have nearly 150,000 slopes.
        slopes = list(combinations(range(n), 2))[1:]
        # The top two huts have the highest value, so any cut in the values changes the count.
        yield renamed(random, n, slopes, [0])
    for n, count in zip(few_sizes(random, 8, 5000), few_sizes(random, 1, 5000)[::-1], strict=False):
        yield mountain(random, n, count)


PROBLEM = Problem(
    search,
    formula,
    [
        (1, (), (0,)),
        *(
            (3, slopes, huts)
            for count in range(4)
            for slopes in combinations([(0, 1), (1, 2), (0, 2)], count)
            for huts in [(0,), (1,), (0, 1), (0, 0), (1, 2)]
        ),
        *(mountain(Random(seed), n, 1 + seed % 3) for n in (5, 6, 7) for seed in range(12)),
    ],
    [
        (4, ((3, 0), (3, 0), (3, 1), (1, 0)), (3,)),  # Two slopes may join the same huts.
        (100, (), (7, 7, 7)),
        renamed(Random(0), 12, list(combinations(range(12), 2)), [3, 7]),
        *(mountain(Random(n), n, n) for n in range(40, 44)),
    ],
    large,
)
