from collections.abc import Iterator
from itertools import accumulate, combinations_with_replacement, pairwise
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import any_size, few_sizes
from gamelib.course.contest.problem import Problem
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps, replaced

MOST, TALLEST = 100_000, 10**9


class Stacking(Game[Heaps]):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, (left, stack) in enumerate(pairwise((0, *position))):
            yield from (replaced(position, i, lower) for lower in range(left, stack))


STACKING = Stacking()


def formula(stacks: Heaps) -> int:
    steps = [high - low for low, high in pairwise((0, *stacks))][::-1]
    total = nim_sum(steps[::2])
    pairs = zip(steps[::2], [*steps[1::2], 0], strict=False)
    return sum(gap ^ total <= gap + room for gap, room in pairs) if total else 0


def built(random: Random, count: int, step: int, lost: bool = False) -> Heaps:
    steps = [random.randint(0, step) for _ in range(count)]
    steps[-1] = steps[-1] or 1  # The first stack, which may not start empty.
    if lost:
        steps[0] = nim_sum(steps[2::2])
    return tuple(accumulate(reversed(steps)))


def large(random: Random) -> Iterator[Case]:
    yield (built(random, MOST, TALLEST // MOST),)
    yield (built(random, MOST - 1, TALLEST // MOST // 2, lost=True),)
    # Every pair can be made right, so the answer is as large as it can be.
    yield (tuple(accumulate([3, 2] * (MOST // 2 - 1))),)
    for count in (*few_sizes(random, 6, MOST // 5), *range(2, 9), *range(2, 9)):
        for step in (3, any_size(random, 4, TALLEST // count // 2), TALLEST // count // 2):
            yield from ((built(random, count, step, lost),) for lost in (False, True))


PROBLEM = Problem(
    lambda stacks: len(STACKING.winning_moves(stacks)),
    formula,
    singles(*(s for n in range(1, 6) for s in combinations_with_replacement(range(1, 9 - n), n))),
    singles((TALLEST,), (TALLEST, TALLEST), (1, TALLEST), (7,) * 99, (7,) * 100, (5, 2**29 + 5)),
    large,
)
