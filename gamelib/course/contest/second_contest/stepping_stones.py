from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import any_size, few_sizes
from gamelib.course.contest.problem import Problem
from gamelib.course.puzzles import outcomes
from gamelib.positions import Heaps

MOST = 100_000


@dataclass(frozen=True)
class Hopping(Game[int]):
    jumps: Heaps
    loops = True

    def moves(self, position: int) -> list[int]:
        ends = position - self.jumps[position], position + self.jumps[position]
        return [end for end in ends if 0 <= end < len(self.jumps)]


def search(jumps: Heaps) -> Heaps:
    found = list(map(Hopping(jumps).outcome, range(len(jumps))))
    return found.count(1), found.count(-1), found.count(0)


def formula(jumps: Heaps) -> Heaps:
    found = outcomes(list(map(Hopping(jumps).moves, range(len(jumps)))))
    return found.count(1), found.count(-1), found.count(0)


def zigzag(n: int) -> Heaps:
    """One forced game, from bank to bank over two thirds of the stones. A sweep labels only two."""
    third = n // 3 - 1
    jumps = [n] * n
    for stone in range(third):
        jumps[stone], jumps[n - 1 - stone] = n - 1 - 2 * stone, n - 2 - 2 * stone
    return tuple(jumps)


def scattered(random: Random, n: int) -> Heaps:
    """Mostly short jumps, which make loops, and a few that lead nowhere."""
    return tuple(random.choices([1, 2, 3, 4, 5, 7, n], k=n))


def large(random: Random) -> Iterator[Case]:
    yield (zigzag(MOST),)
    yield (scattered(random, MOST),)
    for n in few_sizes(random, 10, MOST // 5):
        reach = any_size(random, 1, n)
        jumps = tuple(random.choice([n, random.randint(1, reach)]) for _ in range(n))
        yield from singles(zigzag(n), scattered(random, n), jumps)


PROBLEM = Problem(
    search,
    formula,
    singles(
        *(jumps for n in (1, 2, 3, 4) for jumps in product(range(1, min(n, 3) + 1), repeat=n)),
        *(scattered(Random(seed), n) for n in (7, 8, 9) for seed in range(20)),
    ),
    singles((1,) * 100, (100,) * 100, (1,) * 99 + (100,), zigzag(60), scattered(Random(0), 200)),
    large,
)
