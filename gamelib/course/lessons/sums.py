from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from gamelib import Nim, Subtraction, Sum, Wythoff
from gamelib.checking.asking import singles
from gamelib.checking.verdict import Verdict
from gamelib.course.cases import HUGE, both_ways, few_sizes, sizes
from gamelib.course.exercises import (
    Chain,
    Clicked,
    Example,
    Function,
    Lesson,
    Move,
    Proof,
    Rule,
    refutes,
)
from gamelib.course.proofs import Steps
from gamelib.course.puzzles import Heaped
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps, brief, pair
from gamelib.text.language import later, say

COINS = Subtraction([1, 3, 4])
TWO_HEAPS, HEAP_AND_PLATE = Sum(COINS, COINS), Sum(COINS, Nim())
THREE_GAMES = Sum(COINS, Nim(), Wythoff())
EQUAL_VALUES = later("Look up the value of the heap that you leave. Does it equal the plate?")


class BesideAPlate(Move):
    """A lone plate is (1,), but a plain 1 can mean nothing else."""

    def verdict(self, answer: Any) -> Verdict:
        match answer:
            case [heap, int(plate)]:
                answer = heap, (plate,)
        return super().verdict(answer)


class InTheHeap(BesideAPlate):
    def test(self, answer: Any) -> Verdict:
        verdict = super().test(answer)
        if verdict and self.game.as_position(answer)[1] != self.position[1]:
            return Verdict("wrong", say("That wins too. Now find one that leaves the plate alone."))
        return verdict


def loses_on_one(position: Any) -> bool:
    if max(pair(position)) > 100:
        raise ValueError(say("Keep both heaps at 100 or less, not {pair}.", pair=brief(position)))
    return TWO_HEAPS.grundy(position) != 1


def wins_many_heaps(heaps: Heaps) -> bool:
    return nim_sum(map(COINS.grundy, heaps)) != 0


def many_heaps() -> Iterator[Heaps]:
    yield from product(range(9), repeat=3)
    yield from [(5,), (1, 1, 2, 1), (1,) * 30 + (3,), (1,) * 31 + (3,)]
    # Each remainder against each value, where a float cannot tell one heap from the next.
    yield from product(range(HUGE - 6, HUGE + 1), (0, 1, 4, 5))
    yield from ((HUGE - 3,) * 30 + (last,) for last in (6, 7))
    random = Random(0)
    shapes = [(random.randint(1, 3), top) for top in sizes(random, 7, HUGE)]
    for count, top in [*shapes, *((count, HUGE) for count in few_sizes(random, 4, 1000) * 3)]:
        heaps = (*(random.randint(0, top) for _ in range(count - 1)), top)
        cases = singles(*((*heaps, last) for last in random.sample(range(7), 7)))
        yield from (case[0] for case in both_ways(wins_many_heaps, cases))


LESSON = Lesson(
    "09_sums.ipynb",
    later("Sums of games"),
    later("How do you play three games at once?"),
    "contest",
    main=[
        Clicked("mark-two-heaps", "mark", TWO_HEAPS, list(product(range(5), repeat=2))),
        Rule(
            "rule-for-two-heaps",
            TWO_HEAPS,
            list(product(range(12), repeat=2)),
            replies={
                lambda heaps: heaps[0] != heaps[1]: later(
                    "You compared the heaps themselves. Compare their values."
                ),
            },
        ),
        BesideAPlate(
            "right-value-wrong-heap",
            HEAP_AND_PLATE,
            (13, (1,)),
            replies={
                (1, (1,)): later("The value is right, but a move takes only 1, 3 or 4 coins."),
            },
            otherwise=EQUAL_VALUES,
        ),
        Function(
            "many-heaps",
            wins_many_heaps,
            lambda: singles(*many_heaps()),
            replies={
                lambda heaps: Nim().mover_wins(tuple(heap % 7 for heap in heaps)): later(
                    "You took the nim-sum of the remainders. Look up each remainder's value first."
                ),
                Nim().mover_wins: later(
                    "You took the nim-sum of the heaps. Take that of their values."
                ),
                lambda heaps: any(map(COINS.mover_wins, heaps)): later(
                    "Two winning heaps can make a losing sum. Combine the values with ^."
                ),
            },
            unaided=True,
        ),
        Move(
            "move-from-values",
            THREE_GAMES,
            (1000, (37, 50), (10, 4)),
            replies={
                (1000, (37, 37), (10, 4)): later(
                    "That wins the plates on their own. The other two games have values too."
                ),
                (1000, (37, 50), (7, 4)): later(
                    "That wins the queen's game on its own. The other two games have values too."
                ),
                (1000, (37, 15), (10, 4)): later(
                    "The two plates together need the value 15, and not one of them alone."
                ),
            },
            otherwise=later(
                "Write the three values in binary. Which has a 1 in the highest odd column?"
            ),
        ),
    ],
    extras=[
        InTheHeap("raise-a-value", HEAP_AND_PLATE, (9, (3,)), otherwise=EQUAL_VALUES),
        Steps(
            "winning-beside-losing",
            {
                "E": {},
                "C": {"E": later("That is sure only when both parts are losing.")},
                "A": {"C": later("First show that the part is winning.")},
                "D": {"A": later("First show what it is that you keep up.")},
            },
            {
                "B": later("That leaves two winning parts, and those may add up either way."),
                "F": later("That part is still losing, so any move there spoils it."),
            },
        ),
        Example(
            "misere-sum",
            refutes(Heaped(COINS, misere=True), loses_on_one),
            shape=(int, int),
            otherwise=later("Try two heaps whose values are both 2 or more."),
        ),
    ],
    unstarred=[
        Chain("a-better-label"),
        Chain("two-tools"),
        Chain("how-many-must-match"),
        Chain("value-of-a-sum"),
        Proof("proof-two-jars"),
        Clicked("ladder-sums", "ladder", Sum(COINS, Nim()), [(12, (1, 2)), (11, (3, 5))]),
    ],
)
