"""The cases of the problems that are about many heaps."""

from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib.checking.asking import Case, singles
from gamelib.course.cases import few_sizes
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps

MOST_HEAPS = 100_000

SMALL_HEAPS = [(heaps,) for n in (1, 2, 3, 4) for heaps in product(range(1, 8 - n), repeat=n)]
EDGE_HEAPS = [
    *[((1,) * 50,), ((1,) * 51,), ((1,) * 50 + (2,),), ((999, 999),), ((64, 63, 127),)],
    *[((8,),), ((8, 16),), ((2**29, 2**28),)],
]


def large_heaps(random: Random) -> Iterator[Case]:
    heaps = tuple(random.randrange(1, 2**29) for _ in range(MOST_HEAPS - 1))
    yield ((10**9, 10**9),)
    yield ((*heaps, 10**9),)
    yield ((*heaps, nim_sum(heaps)),)
    yield (heaps[: MOST_HEAPS // 2] * 2,)  # Mirrored, so the first player loses.
    yield (tuple(2**29 + heap // 2 for heap in heaps),)  # Every heap has a winning move.
    yield ((*heaps[: MOST_HEAPS // 2 - 1] * 2, 2**29 + 1, 1),)  # Only the top column is odd.
    yield ((1,) * MOST_HEAPS,)
    yield ((1,) * (MOST_HEAPS - 1),)
    yield ((4, 10**9 - 1, 10**9, 3),)
    yield ((1, 10**9, 2, 10**9),)
    yield from sized_heaps(random, MOST_HEAPS // 10)


def sized_heaps(random: Random, most: int) -> Iterator[Case]:
    """Lost positions, each followed by one that a single coin or column turns into a win."""
    for column in range(29):
        for count in (2, 5):
            heaps = lost(random, count, 2 ** (column + 1) - 1)
            yield from singles(heaps, (*heaps, 2**column), (2**column, *heaps))
    for count in few_sizes(random, 3, most):
        ones, place = (1,) * count, random.randrange(count)
        for heaps in (lost(random, count, 2**29 - 1), lost(random, count, 7), ones, ones[1:]):
            yield from singles(heaps, (*heaps, 2), (*heaps[:place], 2**29, *heaps[place:]))


def lost(random: Random, count: int, top: int) -> Heaps:
    heaps = [random.randint(1, top) for _ in range(count)]
    return tuple(filter(None, [*heaps, nim_sum(heaps)]))


def large_stairs(random: Random) -> Iterator[Case]:
    """Only every other stair counts, so the heaps are also laid out on those."""
    yield from large_heaps(random)
    for (heaps,) in [*sized_heaps(random, 1000), (lost(random, MOST_HEAPS // 2 - 1, 2**29 - 1),)]:
        pairs = ((random.choice([0, heap, 10**9 - heap]), heap) for heap in heaps)
        stairs = tuple(crates for pair in pairs for crates in pair)
        yield from singles(stairs, (*stairs[:-1], 0, 7)[:MOST_HEAPS])
