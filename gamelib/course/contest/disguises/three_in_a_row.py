from collections.abc import Iterator
from itertools import product
from random import Random

from gamelib import Game, Octal
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import both_ways, few_sizes
from gamelib.course.contest.problem import Problem

LONGEST = 400
ROOM = Octal(".007")  # With a cell more at each end, a stretch is used up three cells at a time.


class Crossing(Game[str]):
    def moves(self, position: str) -> Iterator[str]:
        for i, cell in enumerate("" if "XXX" in position else position):
            if cell == ".":
                yield f"{position[:i]}X{position[i + 1 :]}"


def formula(strip: str) -> bool:
    if "XX" in strip or "X.X" in strip:
        return True
    return ROOM.mover_wins(tuple(max(0, len(gap) - 2) for gap in f"..{strip}..".split("X")))


def scattered(random: Random, length: int, crosses: int) -> Case:
    places = random.sample(range(random.randrange(3), length, 3), crosses)
    return ("".join("X" if i in places else "." for i in range(length)),)


def large(random: Random) -> Iterator[Case]:
    yield ("." * LONGEST,)
    # A win at the far end, a run whose mex needs its middle cells, and the values 16 and 17.
    yield from singles("." * 358 + "X.X", "...X" + "." * 336, "." * 154 + "X" + "." * 177)
    yield from singles(*("." * n for n in range(LONGEST, 40, -1) if not formula("." * n)))
    # Two long stretches of different lengths, whose values cancel or very nearly.
    for left in (*few_sizes(random, 20, LONGEST // 2), 150, 199):
        rights = random.sample(range(LONGEST - left), LONGEST - left)
        yield from both_ways(formula, (("." * left + "X" + "." * n,) for n in rights if n != left))
    for length in (*few_sizes(random, 20, LONGEST), 30, 45, 60, LONGEST):
        for crosses in (1, 2, 3, length // 8):
            yield from both_ways(formula, (scattered(random, length, crosses) for _ in range(200)))


PROBLEM = Problem(
    Crossing().mover_wins,
    formula,
    [
        (strip,)
        for n in range(3, 13)
        for strip in map("".join, product(".X", repeat=n))
        if "XXX" not in strip and (n < 7 or strip.count("X") < 2 + (n < 10))
    ],
    singles("X.." * 30, "X...." * 9 + "X", "." * 22 + "XX", "X.X" + "." * 24, "." * 22, "." * 30),
    large,
)
