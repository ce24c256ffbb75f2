"""Lesson 11's worked example, so that its whole programs can be judged and spoil no problem."""

from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.contest.problem import Problem, numbers


class Halving(Game[int]):
    def moves(self, position: int) -> list[int]:
        return [position - 1, position // 2] if position > 0 else []


def large(random: Random) -> list[Case]:
    return [*numbers(10**18)(random), *singles(*(2**k for k in range(30, 60)))]


PROBLEM = Problem(
    Halving().mover_wins,
    lambda n: (n & -n).bit_length() % 2 == 1,
    singles(*range(1, 100)),
    singles(*(odd * 2**k for k in range(7, 12) for odd in (1, 3))),
    large,
)
