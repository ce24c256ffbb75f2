"""The checks behind the lessons' exercises. The questions and solutions are in the notebooks.

Learners' own copies call these by name, so a name keeps its question for good.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from fractions import Fraction
from itertools import product
from typing import Any, TypeVar

from gamelib import (
    Counting,
    Euclid,
    Game,
    Multiplication,
    Nim,
    Octal,
    Subtraction,
    Sum,
    Wythoff,
    loss_chances,
)
from gamelib.checking.asking import Check, ask_example, ask_function, ask_move, ask_value
from gamelib.checking.verdict import Verdict
from gamelib.course.puzzles import FibonacciNim, GrundysGame, Heaped
from gamelib.games.nim import nim_sum
from gamelib.games.table import refusal
from gamelib.positions import brief, is_sequence, pair, whole

T = TypeVar("T")

HUGE = 10**18
COINS = Subtraction([1, 3, 4])
wythoff_partner = Wythoff()._partner
BUG_HUNT = [
    *[(3, 5), (4, 7), (6, 10), (7, 12), (9, 15), (11, 18), (12, 20), (14, 23)],
    *[(15, 25), (17, 26), (18, 29), (19, 31), (21, 34), (22, 36), (24, 41)],
]


def check(name: str, answer: Any) -> Verdict:
    """Check the answer to one of the lessons' exercises."""
    return look_up(EXERCISES, name)(answer)


def look_up(table: Mapping[str, T], name: str) -> T:
    if not isinstance(name, str) or name not in table:
        [nearest] = get_close_matches(str(name), table, n=1, cutoff=0)
        raise ValueError(f"Nothing here is named {brief(name)}. The nearest name is {nearest!r}.")
    return table[name]


def refute(game: Game[Any], claim: Callable[[Any], bool]) -> Check:
    """Asks for any position at which `claim`, meaning "the mover wins", is wrong."""

    def objection(answer: Any) -> str | None:
        position = game.as_position(answer)
        if claim(position) != game.mover_wins(position):
            return None
        if claim(position):
            return f"The claim calls {brief(position)} winning, and so it is. Try another."
        return f"The claim calls {brief(position)} losing, and so it is. Try another."

    return ask_example(objection)


def singles(*numbers: int) -> list[tuple[int]]:
    return [(n,) for n in numbers]


def second_players_games() -> int:
    lost = [not Counting(last, least=2, most=5).mover_wins(0) for last in range(1, 8)]
    return HUGE // 7 * sum(lost) + sum(lost[: HUGE % 7])


def repeats_as_claimed(takes: Any) -> str | None:
    game = Subtraction(takes)
    if game.takes[-1] > 20:
        return f"Keep every take at 20 or less. Yours go up to {game.takes[-1]}."
    if game.takes in ((1, 3, 4), (2, 5, 7), (2, 4, 7)):
        return "That is one of the lesson's examples. Find one of your own."
    shift, (start, length) = game.takes[0] + game.takes[-1], game.period()
    if any(game.mover_wins(n) != game.mover_wins(n + shift) for n in range(start + length)):
        return None
    return f"With the takes {list(game.takes)}, the pattern does repeat every {shift} heaps."


def float_euclid(position: tuple[int, int]) -> bool:
    small, large = sorted(position)
    if large >= 10**12:
        raise ValueError(f"Keep both numbers below 10**12, not {brief(position)}.")
    return small > 0 and (small == large or large / small > (1 + 5**0.5) / 2)


def euclid_losses(b: int) -> int:
    return bisect_left(range(b + 1, 2 * b), True, key=lambda a: Euclid().mover_wins((a, b)))


def first_to_need_a_middle_factor(target: Any) -> str | None:
    def objection(target: int) -> str | None:
        openings = Multiplication(target).winning_moves(1)
        if not openings:
            return f"The first player cannot win the race to {target} at all."
        if ends := {2, 9} & set(openings):
            return f"Opening with {min(ends)} wins the race to {target}."
        return None

    if sentence := objection(whole(target, "The target", 2)):
        return sentence
    return (
        None if all(map(objection, range(2, target))) else "That works, but so does a smaller one."
    )


def keeps_the_symmetry(answer: Any) -> str | None:
    coins, spot = [(0, 0), (70, -40)], _spot(answer)
    if why := refusal("round", coins, spot):
        return why
    if {(-x, -y) for x, y in [*coins, spot]} != {*coins, spot}:
        return f"A coin fits at {spot}, but that is not the computer's answer. Watch it again."
    return None


def spoils(coins: list[Any], image: Callable[[int, int], tuple[int, int]]) -> Check:
    """Asks for a legal coin whose image is not free."""

    def objection(answer: Any) -> str | None:
        spot = _spot(answer)
        if why := refusal("round", coins, spot):
            return f"Your own coin must be legal. {why}"
        if refusal("round", [*coins, spot], image(*spot)) is None:
            return f"Your opponent answers {spot} with {image(*spot)}, and there is room for it."
        return None

    return ask_example(objection)


def _spot(answer: Any) -> tuple[int, int]:
    if not is_sequence(answer) or len(answer) != 2:
        raise TypeError(f"A spot is two whole numbers, such as (10, -20), not {brief(answer)}.")
    return whole(answer[0], "x", None), whole(answer[1], "y", None)


def risk(said: int, players: int = 3) -> Fraction:
    return loss_chances(Counting(), said, players)[-1]


def best_stop(stops: range, best: Callable[[Iterable[Fraction]], Fraction]) -> Check:
    def objection(answer: Any) -> str | None:
        if whole(answer, "The number to stop on") not in stops:
            return f"Choose a number to stop on from {stops[0]} to {stops[-1]}, not {answer}."
        if risk(answer) == best(map(risk, stops)):
            return None
        return f"The risk on {answer} is {risk(answer)}. Compare it with the others."

    return ask_example(objection)


def raises_a_value(answer: Any) -> str | None:
    game = Sum(COINS, Nim())
    verdict = ask_move(game, (9, (3,)))(answer)
    if not verdict:
        return verdict.message
    return None if answer[1] == (3,) else "That wins too. Now find one that leaves the plate alone."


def is_the_code(code: Any) -> str | None:
    """Take one from the end of a row, or three from anywhere in it."""
    for heap in range(1, 8):
        rows = [(0, heap - 1), *((left, heap - 3 - left) for left in range(heap - 2))]
        wanted = {tuple(sorted(filter(None, pieces))) for pieces in rows}
        if (allowed := set(Octal(code).moves((heap,)))) != wanted:
            return (
                f"From a row of {heap}, your code can leave {sorted(allowed)}, "
                f"but the game can leave {sorted(wanted)}."
            )
    return None


def misere_sum_claim(position: Any) -> bool:
    if max(pair(position)) > 100:
        raise ValueError(f"Keep both heaps at 100 or less, not {brief(position)}.")
    return nim_sum(map(COINS.grundy, position)) != 1


EXERCISES: dict[str, Check] = {
    # Lesson 0
    "first-turn": ask_value(lambda: max(Counting().moves(0))),
    # Lesson 1
    "count-to-100": ask_move(Counting(100, most=10), 37),
    "minus-o": refute(Counting(31, 2, 2, 3), lambda said: said % 5 not in (3, 4)),
    "second-player-games": ask_value(second_players_games),
    # Lesson 2
    "hundred-coins": ask_move(Subtraction(range(1, 8)), 100),
    "least-plus-greatest": ask_example(repeats_as_claimed),
    # Lesson 3
    "eleven-two": ask_move(Euclid(), (11, 2)),
    "float-ratio": refute(Euclid(), float_euclid),
    "euclid-losses": ask_function(euclid_losses, singles(*range(1, 1000), 46368, 102334155, HUGE)),
    # Lesson 4
    "target-19": ask_move(Multiplication(19), 1),
    "only-2-and-9": ask_example(first_to_need_a_middle_factor),
    "any-factors": ask_function(
        lambda target, low, high: Multiplication(target, low, high).mover_wins(1),
        [
            (target, low, high)
            for low, high in ((2, 9), (3, 5), (4, 11), (2, 2))
            for target in (*range(2, 170), 9 * 18**13, 9 * 18**13 + 1, HUGE)
        ],
    ),
    # Lesson 5
    "twenty-two-forty": ask_move(Wythoff(), (22, 40)),
    "bug-hunt": ask_value(lambda: set(filter(Wythoff().mover_wins, BUG_HUNT))),
    "partner": ask_function(
        wythoff_partner, singles(4, 7, *range(200), 165580140, 267914295, HUGE)
    ),
    # Lesson 6
    "five-plates": ask_move(Nim(), (3, 7, 8, 11, 12)),
    "xor-to-the-end": refute(Nim(misere=True), Nim().mover_wins),
    "negated-xor": refute(Nim(misere=True), lambda plates: not Nim().mover_wins(plates)),
    # Lesson 7
    "answer-the-coin": ask_example(keeps_the_symmetry),
    "left-right-mirror": spoils([(0, 0)], lambda x, y: (-x, y)),
    "copy-as-second": spoils([], lambda x, y: (-x, -y)),
    "daisy": ask_function(
        lambda petals: any(not Octal(".77").mover_wins((petals - k,)) for k in (1, 2)[:petals]),
        singles(*range(1, 40), HUGE),
    ),
    # Lesson 8
    "worst-stop": best_stop(range(26, 31), max),
    "stop-on-25": ask_value(lambda: risk(25)),
    "best-from-20": best_stop(Counting().moves(20), min),
    "safe-seat": ask_value(lambda: 1 + loss_chances(Counting(), 0, 4).index(Fraction(0))),
    "count-to-7": ask_value(lambda: loss_chances(Counting(7), 0, 3)[0]),
    "any-table": ask_function(risk, product(range(31, 0, -1), range(2, 7))),
    # Lesson 9
    "right-value-wrong-heap": ask_move(Sum(COINS, Nim()), (13, (1,))),
    "raise-a-value": ask_example(raises_a_value),
    "misere-sum": refute(Heaped(COINS, misere=True), misere_sum_claim),
    "many-heaps": ask_function(
        lambda heaps: Sum(*[COINS] * len(heaps)).mover_wins(heaps),
        [
            (h,)
            for h in (
                *product(range(9), repeat=3),
                (5,),
                (1, 1, 2, 1),
                (HUGE, 3),
                (HUGE + 4,) * 30 + (6,),
            )
        ],
    ),
    # Lesson 10
    "least-period": ask_value(lambda: Subtraction([2, 5, 7]).period().length),
    "octal-code": ask_example(is_the_code),
    "fibonacci-moves": ask_function(
        lambda position: set(FibonacciNim().moves(position)),
        [((coins, most),) for coins in range(12) for most in range(1, 12)],
    ),
    "grundys-moves": ask_function(
        lambda heaps: set(GrundysGame().moves(heaps)),
        [*(((n,),) for n in range(1, 12)), ((1, 5),), ((3, 4),), ((2, 6, 6),)],
    ),
}
