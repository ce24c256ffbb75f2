from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import any_size, few_sizes
from gamelib.course.contest.problem import Problem
from gamelib.course.puzzles import Heaped
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps

MOST, MOST_SQUADS = 10**18, 10_000


class Dismissing(Game[int]):
    def moves(self, position: int) -> list[int]:
        return [position - row for row in range(1, position + 1) if position % row == 0]


def total(squads: Heaps) -> int:
    return nim_sum((squad & -squad).bit_length() for squad in squads)


def worth(random: Random, value: int) -> int:
    """A large squad of that Grundy value."""
    return (random.randrange(MOST >> (value - 1)) | 1) << (value - 1)


def large(random: Random) -> Iterator[Case]:
    yield from singles((MOST,), (MOST, 2**18), (MOST - 1, 1), (2**59, 2**58), (2**59, 2**27))
    yield ((MOST,) * MOST_SQUADS,)
    for count in (*range(1, 20), MOST_SQUADS - 7):
        squads = tuple(worth(random, random.randint(1, 59)) for _ in range(count))
        squads += tuple(worth(random, 2**k) for k in range(6) if total(squads) >> k & 1)
        yield (squads,)  # It is lost, though no squad mirrors another.
        yield ((*squads, worth(random, random.randint(1, 59))),)
    for value in range(1, 60):  # Each value against itself, and against the next.
        squad = worth(random, value)
        yield from singles((squad, 2 ** (value - 1)), (squad, 2**value))
    for count in few_sizes(random, 10, MOST_SQUADS // 4):
        squads = tuple(any_size(random, 1, MOST) for _ in range(count))
        yield from singles(squads * 2, (*squads * 2, 1))


PROBLEM = Problem(
    Heaped(Dismissing()).mover_wins,
    lambda squads: total(squads) != 0,
    singles(
        *(
            squads
            for count, most in ((1, 4), (2, 12), (3, 8))
            for squads in combinations_with_replacement(range(1, most + 1), count)
        )
    ),
    singles((1,) * 50, (1,) * 51, (997, 1), (96, 160), (1, 8, 16), (64, 8, 4), (512, 256, 4)),
    large,
)
