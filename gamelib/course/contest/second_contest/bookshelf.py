from collections.abc import Iterator
from itertools import permutations
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import few_sizes, sizes
from gamelib.course.contest.problem import Problem
from gamelib.positions import Heaps

MOST = 100_000


class Tidying(Game[Heaps]):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i in range(len(position) - 1):
            if position[i] > position[i + 1]:
                yield (*position[:i], position[i + 1], position[i], *position[i + 2 :])


TIDYING = Tidying()


def formula(books: Heaps) -> bool:
    """Each cycle of k books takes k - 1 swaps to undo."""
    seen, cycles = bytearray(len(books) + 1), 0
    for book in books:
        cycles += not seen[book]
        while not seen[book]:
            seen[book], book = True, books[book - 1]
    return (len(books) - cycles) % 2 == 1


def mixed(random: Random, n: int) -> Heaps:
    return tuple(random.sample(range(1, n + 1), n))


def large(random: Random) -> Iterator[Case]:
    books = mixed(random, MOST)
    yield (books,)
    yield ((books[-1], *books[1:-1], books[0]),)  # One swap more, so the other player wins.
    yield (tuple(range(MOST - 1, 0, -1)),)
    yield ((*range(2, MOST + 1), 1),)
    for n in [*sizes(random, 6, 300), *few_sizes(random, 300, MOST // 3)]:
        books = mixed(random, n)
        yield from singles(books, (*books[:-2], books[-1], books[-2]))


PROBLEM = Problem(
    TIDYING.mover_wins,
    formula,
    singles(*(books for n in range(1, 6) for books in permutations(range(1, n + 1)))),
    singles(
        tuple(range(1, 101)),
        *(tuple(range(n, 0, -1)) for n in range(20, 24)),
        *(mixed(Random(n), n) for n in range(10, 30)),
    ),
    large,
)
