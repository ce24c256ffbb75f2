"""Time and peak memory at each lesson's largest size, and at ten times that."""

import time
import timeit
import tracemalloc
from contextlib import redirect_stderr
from io import StringIO
from math import isqrt

from gamelib import (
    CoinRow,
    Counting,
    Euclid,
    Multiplication,
    Nim,
    Octal,
    Ring,
    Solver,
    Subtraction,
    Sum,
    Wythoff,
    check_rule,
    check_strategy,
    simulate,
)
from gamelib.games.table import has_room


def euclid_rule(n):
    side = range(1, isqrt(n) + 1)
    return check_rule(Euclid(), Euclid().mover_wins, [(a, b) for a in side for b in side])


def race_to(n):
    game = Multiplication(n)
    return check_strategy(game, lambda p: (game.winning_moves(p) or [2 * p])[0], 1)


# The lesson, the work, its size there, and how much more ten times the size must cost.
WORK = [
    ("1 Counting, formula", lambda n: Counting(n).winning_moves(0), 10**18, "1"),
    ("1 Counting, search", lambda n: Solver(Counting(n)).mover_wins(0), 100, "10"),
    ("2 Subtraction, search", lambda n: Solver(Subtraction([1, 3, 4])).grundy(n), 1000, "10"),
    ("3 check_rule, positions", euclid_rule, 80_000, "10"),
    ("4 check_strategy, target", race_to, 10**6, "under 10"),
    ("5 Wythoff, formula", lambda n: Wythoff().winning_moves((n, n + 9)), 10**18, "1"),
    ("6 Nim, search, one plate", lambda n: Solver(Nim()).grundy((7, 7, n)), 7, "10 to 100"),
    (
        "7 room left, coins",
        lambda n: has_room("round", [(i % 5 * 64 - 128, i // 5 * 64 - 128) for i in range(n)]),
        16,
        "100",
    ),
    ("8 simulate, games", lambda n: simulate(Counting(), 0, 3, n, 1), 10**6, "10"),
    (
        "9 Sum, heap",
        lambda n: Sum(Subtraction([1, 3, 4]), Nim()).winning_moves((n, (n,))),
        10**18,
        "1",
    ),
    ("9 Wythoff table, side", lambda n: Wythoff().grundy_values(n), 200, "100"),
    ("10 Officers, heaps", lambda n: Octal(".6").grundy_values(n), 5000, "100"),
    ("11 Nim, heaps", lambda n: Nim().mover_wins(range(n)), 10**5, "10"),
    ("13 row of coins", lambda n: CoinRow().outcome(range(n)), 200, "100"),
    ("14 ring with loops, squares", lambda n: Ring(n).outcome(1), 10**5, "10"),
]


def measure(work, size):
    start = time.perf_counter()
    work(size)
    repeats = max(1, int(0.05 / (time.perf_counter() - start)))
    seconds = min(timeit.repeat(lambda: work(size), number=repeats, repeat=3)) / repeats
    tracemalloc.start()  # Apart from the timing, because tracing is slow.
    work(size)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def report():
    print(f"\n{'At ten times the size':32}size          time    grew         peak    grew  needs")
    for name, work, size, needs in WORK:
        with redirect_stderr(StringIO()):
            (time_1, peak_1), (time_10, peak_10) = measure(work, size), measure(work, 10 * size)
        print(
            f"{name:28}{10 * size:8.1e}{time_10 * 1000:11.2f} ms{time_10 / time_1:7.1f}x"
            f"{peak_10 / 1e6:10.3f} MB{peak_10 / peak_1:7.1f}x  {needs}",
            flush=True,
        )
