from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import few_sizes
from gamelib.course.contest.problem import Problem
from gamelib.positions import Pair

Panels = tuple[Pair, ...]
MOST = 100_000


@dataclass(frozen=True)
class Riding(Game[int]):
    panels: Panels

    def moves(self, position: int) -> range:
        low, high = self.panels[position - 1] if position else (0, -1)
        return range(low, high + 1)


def search(panels: Panels) -> int:
    return sum(map(Riding(panels).mover_wins, range(len(panels) + 1)))


def formula(panels: Panels) -> int:
    nearest, wins = [0], 0  # For each floor, the highest losing one that is not above it.
    for floor, (low, high) in enumerate(panels, 1):
        wins += nearest[high] >= low
        nearest.append(nearest[-1] if nearest[high] >= low else floor)
    return wins


def tower(random: Random, floors: int, span: int) -> Panels:
    lows = [random.randrange(floor) for floor in range(1, floors + 1)]
    return tuple((low, min(top, low + random.randrange(span))) for top, low in enumerate(lows))


def large(random: Random) -> Iterator[Case]:
    # The lower half all win, so a look along any range in it goes on to the end.
    half = MOST // 2
    lower = [(0, floor) for floor in range(half)]
    upper = [(random.randrange(999), half - random.randrange(999)) for _ in range(half)]
    yield ((*lower, *upper),)
    lower[half // 2] = (1, 1)  # Now one floor loses, far from both ends of those ranges.
    yield ((*lower, *upper[:99]),)
    yield (tower(random, MOST, 9),)
    for floors in few_sizes(random, 10, MOST // 5):
        yield from ((tower(random, floors, span),) for span in (1, 4, floors))


def every_tower(floors: int) -> Iterator[Panels]:
    ranges = (
        [(a, b) for b in range(floor) for a in range(b + 1)] for floor in range(1, floors + 1)
    )
    return product(*ranges)


PROBLEM = Problem(
    search,
    formula,
    singles(
        *(panels for floors in (1, 2, 3) for panels in every_tower(floors)),
        *(tower(Random(seed), floors, 3) for floors in (4, 6, 9) for seed in range(15)),
    ),
    singles(((0, 0),) * 200, tuple((n, n) for n in range(200)), tower(Random(0), 300, 300)),
    large,
)
