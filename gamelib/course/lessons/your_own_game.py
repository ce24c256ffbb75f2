from collections.abc import Iterator
from itertools import product
from math import isqrt
from typing import Any

from gamelib import Game, Octal, Subtraction
from gamelib.course.exercises import Clicked, Example, Function, Lesson, Player, Rule, singles
from gamelib.course.puzzles import FibonacciNim
from gamelib.language import later, say
from gamelib.positions import Heaps, brief, whole

TWO_ROWS = [(top, bottom) for top in range(1, 13) for bottom in range(top + 1)]


class Squares(Game[int]):
    def moves(self, position: int) -> list[int]:
        return [position - k * k for k in range(1, isqrt(position) + 1)]


class Chomp(Game[Heaps]):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, length in enumerate(position):
            for keep in range(1 if i == 0 else 0, length):
                yield position[:i] + tuple(min(row, keep) for row in position[i:])


class Divisors(Game[int]):
    def moves(self, position: int) -> list[int]:
        return [position - d for d in range(1, position) if position % d == 0]


def is_the_least_period(answer: Any) -> str | None:
    game = Subtraction([2, 5, 7])
    least = game.period().length
    if answer == least:
        return None
    shift = whole(answer, later("A period"), 1)
    for heap in range(least):
        if game.grundy(heap) != game.grundy(heap + shift):
            return say(
                "The values do not repeat every {shift} heaps: heap {heap} has the value {value}, "
                "but heap {other} has {other_value}.",
                shift=brief(shift),
                heap=heap,
                value=game.grundy(heap),
                other=brief(heap + shift),
                other_value=game.grundy(heap + shift),
            )
    return say("The values do repeat every {shift} heaps, but also sooner.", shift=brief(shift))


def is_the_code(code: Any) -> str | None:
    """Take one from the end of a row, or three from anywhere in it."""
    game = Octal(code)
    digits = len(game.code.partition(".")[2])
    # A digit shows all that it allows on rows up to two longer than its take.
    for heap in (*range(1, 6), *range(digits, digits + 3)):
        rows = [(0, heap - 1), *((left, heap - 3 - left) for left in range(heap - 2))]
        wanted = {tuple(sorted(filter(None, pieces))) for pieces in rows}
        if (allowed := set(game.moves((heap,)))) != wanted:
            return say(
                "From a row of {row}, your code can leave {yours}. The game can leave {wanted}.",
                row=heap,
                yours=brief(sorted(allowed)),
                wanted=brief(sorted(wanted)),
            )
    return None


def splits(heaps: Heaps, *, evenly: bool = False) -> set[Heaps]:
    return {
        tuple(sorted((*heaps[:i], *heaps[i + 1 :], cut, heap - cut)))
        for i, heap in enumerate(heaps)
        for cut in range(1, (heap + 1 + evenly) // 2)
    }


LESSON = Lesson(
    "10_your_own_game.ipynb",
    later("Your own game"),
    later("What can you find out about a game that you made up?"),
    "contest",
    [
        Clicked("mark-squares", "mark", Squares(), range(13)),
        Rule("rule-for-squares", Squares(), range(25)),
        Example(
            "least-period",
            is_the_least_period,
            replies={9: later("The least take plus the greatest is not always the period.")},
        ),
        Example(
            "octal-code",
            is_the_code,
            replies={
                ".707": later("Taking a pin from an end never leaves two rows."),
                ".37": later("The second digit is for taking two pins. Three pins need the third."),
                ".207": later(
                    "A pin that stands alone is at an end too, and taking it leaves nothing."
                ),
            },
        ),
        Rule("chomp-two-rows", Chomp(), TWO_ROWS),
        Function(
            "fibonacci-moves",
            lambda position: set(FibonacciNim().moves(position)),
            lambda: singles(*product(range(12), range(1, 12)), (1, 0), (30, 29)),
            replies={
                lambda p: {(p[0] - take, 2 * take) for take in range(1, p[1] + 1)}: later(
                    "Nobody can take more coins than are left."
                ),
                lambda p: {(p[0] - take, 2 * take) for take in range(1, min(p))}: later(
                    "The largest take is missing. A range stops before its second number."
                ),
                lambda p: {(p[0] - take, 2 * p[1]) for take in range(1, min(p) + 1)}: later(
                    "The next limit is twice what was taken, and not twice the old limit."
                ),
            },
        ),
        Function(
            "grundys-moves",
            splits,
            lambda: singles(*singles(*range(1, 12)), (1, 5), (3, 4), (2, 6, 6), (3, 4, 5, 9)),
            replies={
                lambda heaps: splits(heaps, evenly=True): later(
                    "The two pieces must be of different sizes."
                ),
            },
        ),
        Player("square-chomp", Chomp(), (6,) * 6),
        Rule("divisor-rule", Divisors(), range(1, 200)),
    ],
)
