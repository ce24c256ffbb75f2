from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case
from gamelib.course.cases import varied
from gamelib.course.contest.problem import Problem
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps, Pair
from gamelib.solver import mex

LONGEST, MOST_ROWS = 1000, 200


@dataclass(frozen=True)
class Seating(Game[frozenset[Pair]]):
    """A position is the seats that a guest may still take, each as (row, seat)."""

    gap: int

    def moves(self, position: frozenset[Pair]) -> Iterator[frozenset[Pair]]:
        return (self.after(position, *seat) for seat in position)

    def after(self, free: frozenset[Pair], row: int, seat: int) -> frozenset[Pair]:
        return frozenset((r, s) for r, s in free if r != row or abs(s - seat) > self.gap)


seating = cache(Seating)


def search(gap: int, rows: Heaps) -> int:
    game = seating(gap)
    free = frozenset((row, seat) for row, length in enumerate(rows) for seat in range(length))
    return sum(not game.mover_wins(game.after(free, *seat)) for seat in free)


def options(values: list[int], gap: int, row: int) -> list[int]:
    """The value that each seat of a row leaves."""
    sides = ([0] * gap + values)[:row]
    return [left ^ right for left, right in zip(sides, reversed(sides), strict=True)]


def formula(gap: int, rows: Heaps) -> int:
    values: list[int] = []
    for row in range(max(rows) + 1):
        values.append(mex(options(values, gap, row)))
    total = nim_sum(values[row] for row in rows)
    return sum(options(values, gap, row).count(values[row] ^ total) for row in rows)


def large(random: Random) -> Iterator[Case]:
    yield 2, (LONGEST,)
    for gap in (1, 3, 20):
        yield gap, tuple(random.randint(LONGEST // 2, LONGEST) for _ in range(MOST_ROWS))
    for gap, count, longest in varied(random, (1, 20), (1, MOST_ROWS), (1, LONGEST // 5)):
        yield gap, tuple(random.randint(1, longest) for _ in range(count))


PROBLEM = Problem(
    search,
    formula,
    [
        (gap, rows[::-1])
        for count, longest in ((1, 12), (2, 6), (3, 4))
        for rows in combinations_with_replacement(range(1, longest + 1), count)
        for gap in (1, 2, 3)
    ],
    [
        *[(20, (1,) * MOST_ROWS), (20, (1,) * (MOST_ROWS - 1)), (20, (21, 22, 41, 42))],
        *[(1, (34,)), (1, (51, 85, 17)), (2, (90, 90)), (4, (5, 120, 77)), (1, (3,) * 199)],
    ],
    large,
)
