from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations_with_replacement, product
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case
from gamelib.course.cases import any_size, sizes
from gamelib.course.contest.problem import Problem
from gamelib.course.puzzles import race_lengths
from gamelib.positions import Heaps

LONGEST, MOST = 20_000, 1000


@dataclass(frozen=True)
class Burning(Game[Heaps]):
    cuts: Heaps

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        each = ([n - cut for cut in self.cuts if cut <= n] or [n] for n in position)
        return (move for move in product(*each) if move != position)


burning = cache(Burning)
# How long each fuse lasts, if its winner delays and its loser hurries.
lengths = partial(race_lengths, winner=max, loser=min)


def formula(cuts: Heaps, fuses: Heaps) -> bool:
    return max(map(lengths(max(fuses), cuts).__getitem__, fuses)) % 2 == 1


def close(random: Random, longest: int, count: int) -> Iterator[Case]:
    """A loss and a win, with fuses so alike that each may be the one that lasts."""
    cuts = tuple(random.sample(range(1, any_size(random, 6, 50) + 1), random.randint(2, 5)))
    table, span = lengths(longest, cuts), range(max(1, longest - 60), longest + 1)
    deals = (tuple(random.choices(span, k=count)) for _ in range(30))
    by_winner = {max(table[fuse] for fuse in fuses) % 2: fuses for fuses in deals}
    return ((cuts, fuses) for fuses in by_winner.values())


def large(random: Random) -> Iterator[Case]:
    yield (1, 3, 4), tuple(range(LONGEST - MOST + 1, LONGEST + 1))
    yield from (((1,), (*[2] * (MOST - 1), n)) for n in (LONGEST - 1, LONGEST))
    yield (50, 1, 38), (*[2992] * (MOST - 1), 1445)  # The short fuse outlasts all the others.
    for longest in (LONGEST, LONGEST - 1, *sizes(random, 20, 3000), *range(60, 300, 8)):
        yield from close(random, longest, random.randint(2, 4))


PROBLEM = Problem(
    lambda cuts, fuses: burning(cuts).mover_wins(fuses),
    formula,
    [
        (cuts, fuses)
        for count, longest in ((1, 8), (2, 9), (3, 4))
        for fuses in combinations_with_replacement(range(1, longest + 1), count)
        for cuts in ((1, 2), (4, 1, 3), (2, 5))
    ],
    [((50,), (49,)), ((50,), (49, 50)), ((1, 50), (100, 101, 7)), ((7, 2, 9), tuple(range(1, 41)))],
    large,
)
