"""The cases of lesson 11's problems. The statements and solutions are in the lesson."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, product
from random import Random

from gamelib import Counting, Euclid, Multiplication, Nim, Solver, Subtraction, Wythoff
from gamelib.checking.asking import Case, singles
from gamelib.course.contest.problem import Problem, numbers
from gamelib.course.puzzles import FibonacciNim, Heaped, Staircase, wythoff_partner

MOST_HEAPS = 100_000

solver = cache(Solver)
subtraction = cache(Subtraction)
UP_TO_THREE = Subtraction([1, 2, 3])
MANY_HEAPS, STAIRCASE, FIBONACCI_NIM = Heaped(UP_TO_THREE), Staircase(), FibonacciNim()

FIBONACCI = [1, 2]
while FIBONACCI[-1] + FIBONACCI[-2] <= 10**18:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])

# Their periods are the primes 101, 97, 163 and 151, so no one remainder serves them all.
ODD_PERIODS = [(1, 100), (96, 1), (63, 100), (100, 51)]

SMALL_HEAPS = [(heaps,) for n in (1, 2, 3, 4) for heaps in product(range(1, 8 - n), repeat=n)]
EDGE_HEAPS = [
    *[((1,) * 50,), ((1,) * 51,), ((1,) * 50 + (2,),), ((999, 999),), ((64, 63, 127),)],
    *[((8,),), ((8, 16),), ((2**29, 2**28),)],
]


def large_heaps(random: Random) -> Iterable[Case]:
    heaps = tuple(random.randrange(1, 2**29) for _ in range(MOST_HEAPS - 1))
    yield ((10**9, 10**9),)
    yield ((*heaps, 10**9),)
    yield ((*heaps, Nim().grundy(heaps)),)
    yield (heaps[: MOST_HEAPS // 2] * 2,)  # Mirrored, so the first player loses.
    yield (tuple(2**29 + heap // 2 for heap in heaps),)  # Every heap has a winning move.
    yield ((*heaps[: MOST_HEAPS // 2 - 1] * 2, 2**29 + 1, 1),)  # Only the top column is odd.
    yield ((1,) * MOST_HEAPS,)
    yield ((1,) * (MOST_HEAPS - 1),)
    yield ((4, 10**9 - 1, 10**9, 3),)
    yield ((1, 10**9, 2, 10**9),)


def large_euclid(random: Random) -> Iterable[Case]:
    yield 2**31 - 1, 1
    yield 2, 2**31 - 1
    for _ in range(60):
        yield random.randrange(2**29, 2**31), random.randrange(2**29, 2**31)


def large_wythoff(random: Random) -> Iterable[Case]:
    yield 10**18, 10**18
    for plate in (random.randrange(10**17, 6 * 10**17) for _ in range(30)):
        yield plate, wythoff_partner(plate)
        yield plate + 1, wythoff_partner(plate)


def count_winning_moves(heaps: tuple[int, ...]) -> int:
    """Without listing them: each would be a tuple of every heap."""
    top_column = 1 << Nim().grundy(heaps).bit_length() >> 1
    return sum(heap & top_column > 0 for heap in heaps)


def least_opening(coins: int) -> int:
    moves = FIBONACCI_NIM.winning_moves((coins, coins - 1))
    return min((coins - left for left, _ in moves), default=0)


def least_fibonacci_part(coins: int) -> int:
    parts: list[int] = []
    for part in reversed(FIBONACCI):
        if sum(parts) + part <= coins:
            parts.append(part)
    return parts[-1] if len(parts) > 1 else 0


PROBLEMS = {
    "count": Problem(
        lambda n, m: solver(Counting(n, most=m)).mover_wins(0),
        lambda n, m: Counting(n, most=m).mover_wins(0),
        list(product(range(1, 25), range(1, 7))),
        [(31, 3), (1, 100), (100, 100), (101, 100), (102, 100), (1000, 1), (1001, 1)],
        lambda random: [
            *((10**18 - k, m) for m in (1, 2, 10**9, 10**18) for k in range(6)),
            *((10**18 // (m + 1) * (m + 1) - m + k, m) for m in (10**9, 10**17) for k in (0, 1)),
        ],
    ),
    "given-set": Problem(
        lambda n, takes: solver(Subtraction(takes)).mover_wins(n),
        lambda n, takes: subtraction(takes).mover_wins(n),
        [(n, t) for n in range(1, 20) for k in (1, 2, 3) for t in combinations(range(1, 6), k)],
        [
            (3, (5, 9)),
            (100, (100,)),
            (1, (4, 1)),
            (3, (9, 2, 5)),
            (99, (100,)),
            (10, (91, 92, 93, 94, 95, 96, 97, 98, 99, 10)),
            (300, (7, 2, 5)),
            (300, (4, 1, 3)),
            *((n, takes) for takes in ODD_PERIODS for n in (2_600, 5_555, 12_345, 30_001)),
        ],
        lambda random: [
            (10**6, (1, 3, 8, 13, 21, 40, 55, 72, 89, 100)),
            (10**6 - 1, (1, 3, 4)),
            (10**6, (2, 5, 7)),
            *((10**6 - k, takes) for k, takes in enumerate(ODD_PERIODS)),
        ],
    ),
    "one-three-four": Problem(
        solver(Subtraction([1, 3, 4])).mover_wins,
        Subtraction([1, 3, 4]).mover_wins,
        singles(*range(1, 30)),
        singles(*range(700, 707)),
        numbers(10**12),
    ),
    "powers-of-four": Problem(
        solver(Subtraction([1, 4, 16, 64])).mover_wins,
        Subtraction([1, 4]).mover_wins,  # Every power of 4 acts as 1 or 4 does, modulo 5.
        singles(*range(1, 100)),
        singles(255, 256, 257, 258, 1023, 1024, 1025),
        numbers(10**12),
    ),
    "euclid": Problem(
        lambda a, b: solver(Euclid()).mover_wins((a, b)),
        lambda a, b: Euclid().mover_wins((a, b)),
        sorted(product(range(1, 25), repeat=2), key=max),
        [(1000, 1000), *((FIBONACCI[k + 1], FIBONACCI[k]) for k in range(8, 44))],
        large_euclid,
    ),
    "multiplication": Problem(
        lambda n: solver(Multiplication(n)).mover_wins(1),
        lambda n: Multiplication(n).mover_wins(1),
        singles(*range(2, 60)),
        singles(*(k * 18**e + d for e in range(1, 7) for k in (9, 18) for d in (0, 1))),
        numbers(2**32 - 2),
    ),
    "wythoff": Problem(
        lambda a, b: solver(Wythoff()).mover_wins((a, b)),
        lambda a, b: Wythoff().mover_wins((a, b)),
        sorted(product(range(22), repeat=2), key=max),
        [
            (0, 100),
            (100, 100),
            *((n - d, wythoff_partner(n - d)) for n in FIBONACCI[9:60] for d in (0, 1)),
        ],
        large_wythoff,
    ),
    "nim": Problem(
        solver(Nim()).mover_wins, Nim().mover_wins, SMALL_HEAPS, EDGE_HEAPS, large_heaps
    ),
    "misere-nim": Problem(
        solver(Nim(True)).mover_wins, Nim(True).mover_wins, SMALL_HEAPS, EDGE_HEAPS, large_heaps
    ),
    "winning-moves": Problem(
        lambda heaps: len(solver(Nim()).winning_moves(heaps)),
        count_winning_moves,
        SMALL_HEAPS,
        EDGE_HEAPS,
        large_heaps,
    ),
    "matchboxes": Problem(
        MANY_HEAPS.mover_wins,
        lambda heaps: Nim().mover_wins(tuple(heap % 4 for heap in heaps)),
        SMALL_HEAPS,
        EDGE_HEAPS,
        large_heaps,
    ),
    "stairs": Problem(
        STAIRCASE.mover_wins,
        lambda stairs: Nim().mover_wins(stairs[1::2]),
        [(stairs,) for n in (1, 2, 3, 4, 5) for stairs in product(range(3), repeat=n)],
        [((0,) * 20,), ((9, 0, 9, 0, 9),), ((0, 5, 99, 5),), *EDGE_HEAPS],
        large_heaps,
    ),
    "greedy-guests": Problem(
        least_opening,
        least_fibonacci_part,
        singles(*range(2, 45)),
        singles(*(n + d for n in FIBONACCI[9:14] for d in (-1, 0, 1))),
        lambda random: [
            *numbers(10**15)(random),
            *singles(*FIBONACCI[68:72], FIBONACCI[70] + FIBONACCI[60]),
        ],
    ),
}
