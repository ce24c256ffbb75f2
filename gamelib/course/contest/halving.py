"""Lesson 11's worked example, so that its whole programs can be judged and spoil no problem."""

from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import HUGE, any_size
from gamelib.course.contest.problem import Problem, numbers


class Halving(Game[int]):
    def moves(self, position: int) -> list[int]:
        return [position - 1, position // 2] if position > 0 else []


def large(random: Random) -> list[Case]:
    evens = (any_size(random, 0, HUGE >> k + 2) * 2 + 1 << k for k in range(58))
    return [*numbers(HUGE)(random), *singles(*evens)]


PROBLEM = Problem(
    Halving().mover_wins,
    lambda n: (n & -n).bit_length() % 2 == 1,
    singles(*range(1, 100)),
    singles(*(odd * 2**k for k in range(7, 12) for odd in (1, 3))),
    large,
)
