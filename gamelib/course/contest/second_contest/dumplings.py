from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case
from gamelib.course.cases import varied
from gamelib.course.contest.problem import Problem

Plate = tuple[int, int, int]
MOST = 10**18


class Eating(Game[Plate]):
    """A position is (dumplings, the most that I can eat, the most that you can)."""

    misere = True

    def moves(self, position: Plate) -> Iterator[Plate]:
        left, mine, yours = position
        return ((left - eaten, yours, mine) for eaten in range(1, min(left, mine) + 1))


EATING = Eating()


def formula(n: int, a: int, b: int) -> bool:
    if a == b:
        return n % (a + 1) != 1
    return n > 1 and (a > b or n <= a + 1)


def large(random: Random) -> Iterator[Case]:
    yield MOST, MOST, MOST
    for a in (1, 2, 10**9, random.randrange(10**16, 10**17), MOST - 2):
        lap = (MOST - 2) // (a + 1) * (a + 1)
        for n in sorted({a + 1, a + 2, max(lap, 1), lap + 1, lap + 2}):
            yield from [(n, a, a), (n, a, a + 1), (n, a + 1, a)]
    for n, a, b in varied(random, (1, MOST), (1, MOST - 2), (1, MOST)):
        lost = n - (n - 1) % (a + 1)
        yield from [(n, a, b), (n, a, a), (lost, a, a), (a + 1, a, b), (a + 2, a, a + 1)]


PROBLEM = Problem(
    lambda n, a, b: EATING.mover_wins((n, a, b)),
    formula,
    list(product(range(1, 16), range(1, 5), range(1, 5))),
    list(product((1, 2, 100, 101, 102, 103, 1011), (1, 100, 101), (1, 100, 101))),
    large,
)
