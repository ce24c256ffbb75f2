"""The library beside the plain way to do the same work. Both must give the same answer."""

import random
import time
from functools import cache

from easyAI import TranspositionTable, TwoPlayerGame, solve_with_depth_first_search

from gamelib import Counting, Game, Octal, Solver, Subtraction, Wythoff, simulate
from gamelib.multiplayer import Seats
from gamelib.solver import mex

PLATES = (3, 7, 8, 11, 12)
ROUNDS = 5


def nim_moves(plates):
    for i, heap in enumerate(plates):
        for left in range(heap):
            yield (*plates[:i], left, *plates[i + 1 :])


class UsersNim(Game):
    moves = staticmethod(nim_moves)


def wythoff_moves(pair):
    a, b = pair
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))
    yield from ((a - take, b - take) for take in range(1, min(a, b) + 1))


def cached_solver(moves):
    @cache
    def grundy(position):
        return mex({grundy(move) for move in moves(position)})

    return grundy


class EasyNim(TwoPlayerGame):
    """In the same move order as ours, and with `unmake_move`, which spares easyAI its copying."""

    def __init__(self):
        self.plates, self.players, self.current_player = list(PLATES), [None, None], 1

    def possible_moves(self):
        return [(i, take) for i, heap in enumerate(self.plates) for take in range(heap, 0, -1)]

    def make_move(self, move):
        self.plates[move[0]] -= move[1]

    def unmake_move(self, move):
        self.plates[move[0]] += move[1]

    def is_over(self):
        return not any(self.plates)

    def scoring(self):
        return -100 if self.is_over() else 0

    def ttentry(self):
        return tuple(self.plates)


def easy_ai():
    return solve_with_depth_first_search(EasyNim(), 100, maxdepth=50, tt=TranspositionTable()) == 1


def plain_subtraction(n):
    values = []
    for heap in range(n):
        values.append(mex({values[heap - take] for take in (1, 3, 4) if take <= heap}))
    return values


def plain_officers(n):
    values = [0, 0]
    for rest in range(1, n - 1):
        values.append(mex({values[cut] ^ values[rest - cut] for cut in range(rest // 2 + 1)}))
    return values


def plain_simulation(games):
    best = [Seats(Counting(), 3).best_moves(said) for said in range(31)]
    losses, choose = [0, 0, 0], random.Random(1).choice
    for _ in range(games):
        said = turns = 0
        while said < 31:
            said, turns = choose(best[said]), turns + 1
        losses[(turns - 1) % 3] += 1
    return losses


def race(ours, beside, agree=lambda a, b: a == b):
    """The best time of each, run in turn so that both meet the same noise."""
    times, answers = ([], []), [None, None]
    for _ in range(ROUNDS):
        for side, work in enumerate((ours, beside)):
            answers[side] = None
            start = time.perf_counter()
            answers[side] = work()
            times[side].append(time.perf_counter() - start)
    assert agree(*answers)
    return min(times[0]), min(times[1])


def same_values(array, values):
    return array.tolist() == values


def rows():
    """(work, our seconds, the other's seconds)"""
    times = race(
        lambda: Solver(UsersNim()).grundy(PLATES), lambda: cached_solver(nim_moves)(PLATES)
    )
    yield "Solver.grundy / functools.cache", *times
    times = race(lambda: Solver(UsersNim()).mover_wins(PLATES), easy_ai)
    yield "Solver.mover_wins / easyAI", *times
    times = race(
        lambda: Subtraction([1, 3, 4]).grundy_values(10**6),
        lambda: plain_subtraction(10**6),
        same_values,
    )
    yield "Subtraction, 10^6 values / loop", *times
    times = race(
        lambda: Octal(".6").grundy_values(10**4), lambda: plain_officers(10**4), same_values
    )
    yield "Octal .6, 10^4 values / loop", *times
    times = race(
        lambda: Wythoff().grundy_values(1000),
        lambda: cached_solver(wythoff_moves)((99, 99)),
        lambda table, corner: table[99, 99] == corner,
    )
    yield "Wythoff 1000 by 1000 / cached 100 by 100", *times
    times = race(
        lambda: simulate(Counting(), 0, 3, 10**6, seed=1),
        lambda: plain_simulation(10**6),
        lambda ours, plain: all(abs(a - b) < 5000 for a, b in zip(ours, plain, strict=True)),
    )
    yield "simulate, 10^6 games / loop", *times
