"""The cases of lesson 11's problems. The statements and solutions are in the lesson."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from random import Random

from gamelib import Counting, Euclid, Multiplication, Nim, Solver, Subtraction, Wythoff
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import (
    FIBONACCI,
    HUGE,
    any_size,
    both_ways,
    few_sizes,
    golden_sizes,
    sizes,
    varied,
)
from gamelib.course.contest.heaps import EDGE_HEAPS, SMALL_HEAPS, large_heaps, large_stairs
from gamelib.course.contest.problem import Problem, numbers
from gamelib.course.puzzles import FibonacciNim, Heaped, Staircase, wythoff_partner
from gamelib.games.wythoff import times_phi
from gamelib.positions import Heaps

solver = cache(Solver)
subtraction = cache(Subtraction)
UP_TO_THREE = Subtraction([1, 2, 3])
MANY_HEAPS, STAIRCASE, FIBONACCI_NIM = Heaped(UP_TO_THREE), Staircase(), FibonacciNim()

# Their periods are the primes 101, 97, 163 and 151, so no one remainder serves them all.
ODD_PERIODS = [(1, 100), (96, 1), (63, 100), (100, 51)]


def large_count(random: Random) -> Iterator[Case]:
    at_the_limit = product([HUGE], sizes(random, 1, HUGE))
    for n, m in [*at_the_limit, *varied(random, (1, HUGE), (1, HUGE))]:
        lost = n - (n - 1) % (m + 1)
        yield from ((near, m) for near in {n, lost - 1, lost, lost + 1} if 1 <= near <= HUGE)


def given_set(n: int, takes: Heaps) -> bool:
    return subtraction(takes).mover_wins(n)


def large_given_set(random: Random) -> Iterator[Case]:
    yield 10**6, (1, 3, 8, 13, 21, 40, 55, 72, 89, 100)
    for n, takes in [(10**6, (1, 3, 4)), (10**6, (2, 5, 7)), *product([10**6], ODD_PERIODS)]:
        yield from both_ways(given_set, ((n - less, takes) for less in range(200)))
    for n in [*few_sizes(random, 5000, 200_000), *sizes(random, 200, 5000) * 4]:
        top = any_size(random, 4, 100)
        takes = tuple(random.sample(range(1, top + 1), random.randint(1, min(top - 1, 10))))
        yield from both_ways(given_set, ((n - less, takes) for less in range(200)))


def large_euclid(random: Random) -> Iterator[Case]:
    top = 2**31 - 1
    yield from [(top, 1), (2, top), *varied(random, (1, top), (1, top))]
    for b in golden_sizes(random, top):
        for a in (b, b + 1, times_phi(b), times_phi(b) + 1):
            yield from [(a, b), (b, a)] if a <= top else []


def large_wythoff(random: Random) -> Iterator[Case]:
    yield from [(HUGE, HUGE), *varied(random, (0, HUGE), (0, HUGE))]
    for k in golden_sizes(random, HUGE * 38 // 100):
        for a in range(times_phi(k) - 1, times_phi(k) + 2):
            yield from [(a, a + k), (a + k, a)]


def large_sweets(random: Random) -> Iterator[Case]:
    """Each Fibonacci number on its own, and as the least part of a sum."""
    yield from numbers(10**15)(random)
    parts = [part for part in FIBONACCI if part < 10**15]
    for i, part in enumerate(parts):
        sums = [part + other for other in parts[i + 2 :] if part + other < 10**15]
        yield from singles(part + 1, *sums[:1], *sums[-1:], *[part] * (part > 1))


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
        large_count,
    ),
    "given-set": Problem(
        lambda n, takes: solver(Subtraction(takes)).mover_wins(n),
        given_set,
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
        large_given_set,
    ),
    "one-three-four": Problem(
        solver(Subtraction([1, 3, 4])).mover_wins,
        Subtraction([1, 3, 4]).mover_wins,
        singles(*range(1, 30)),
        singles(*range(700, 707)),
        numbers(10**12, 7),
    ),
    "powers-of-four": Problem(
        solver(Subtraction([1, 4, 16, 64])).mover_wins,
        Subtraction([1, 4]).mover_wins,  # Every power of 4 acts as 1 or 4 does, modulo 5.
        singles(*range(1, 100)),
        singles(255, 256, 257, 258, 1023, 1024, 1025),
        numbers(10**12, 5),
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
        large_stairs,
    ),
    "greedy-guests": Problem(
        least_opening,
        least_fibonacci_part,
        singles(*range(2, 45)),
        singles(*(n + d for n in FIBONACCI[9:14] for d in (-1, 0, 1))),
        large_sweets,
    ),
}
