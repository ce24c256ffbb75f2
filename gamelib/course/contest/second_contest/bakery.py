from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from gamelib import ScoringGame
from gamelib.checking.asking import Case
from gamelib.course.cases import any_size, few_sizes, sizes
from gamelib.course.contest.problem import Problem
from gamelib.positions import Pair

Cakes = tuple[Pair, ...]
MOST = 50_000


@dataclass(frozen=True)
class Baking(ScoringGame[int]):
    cakes: Cakes

    def moves(self, position: int) -> list[int]:
        return [position - need for need, _ in self.cakes if need <= position]

    def points(self, position: int, move: int) -> int:
        return dict(self.cakes)[position - move]

    def ending(self, position: int) -> int:
        return position


def formula(eggs: int, cakes: Cakes) -> int:
    leads: list[int] = []
    for left in range(eggs + 1):
        options = [price - leads[left - need] for need, price in cakes if need <= left]
        leads.append(max(options, default=left))
    return leads[eggs]


def menu(random: Random, count: int) -> Cakes:
    """Larger cakes tend to cost more, so that no one cake is always the best."""
    return tuple(
        (n, min(100, n + random.randint(0, 9))) for n in random.sample(range(1, 100), count)
    )


def large(random: Random) -> Iterator[Case]:
    yield MOST, ((1, 1), (4, 5), (3, 4))
    yield MOST - 1, ((100, 98), (99, 100))
    yield MOST, ((21, 98), (85, 99), (30, 97), (36, 98))  # The dearest cake sets no period.
    for eggs in (MOST, MOST - 7):
        yield eggs, menu(random, 10)
    for eggs in sizes(random, 20, 2000):
        needs = random.sample(range(1, 101), random.randint(1, 10))
        yield eggs, tuple((need, any_size(random, 1, 100)) for need in needs)
    yield from ((eggs, menu(random, 3)) for eggs in few_sizes(random, 2000, MOST // 3))


MENUS = [((2, 3),), ((1, 1), (2, 3)), ((3, 4), (2, 3)), ((4, 1), (3, 2)), ((4, 6), (1, 2), (3, 5))]
PROBLEM = Problem(
    lambda eggs, cakes: Baking(cakes).outcome(eggs),
    formula,
    [(eggs, cakes) for eggs in range(1, 21) for cakes in MENUS],
    [
        *[(99, ((100, 100),)), (100, ((100, 100),)), (199, ((100, 1),)), (300, ((1, 100),))],
        *((200 + 11 * seed, menu(Random(seed), 10)) for seed in range(8)),
    ],
    large,
)
