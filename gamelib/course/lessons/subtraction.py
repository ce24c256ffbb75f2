from functools import cache
from random import Random
from typing import Any

from gamelib import Subtraction
from gamelib.checking.asking import singles
from gamelib.course.cases import sizes
from gamelib.course.exercises import Clicked, Example, Function, Lesson, Move, Player, Proof, Rule
from gamelib.course.proofs import Steps
from gamelib.text.language import later, say

UP_TO_FIVE = Subtraction([1, 2, 3, 4, 5])
# The large ones are too deep for recursion. At 0 the loop never runs, so its names are not set.
HALVED = [*range(1, 100), *range(20_000, 20_004), *sizes(Random(0), 100, 20_000)]
NEVER_WINS = later(
    "Your function never finds a win. A move wins when the opponent does not win "
    "from the heap that is left."
)


@cache
def halving_table() -> list[bool]:
    table = [False]
    for heap in range(1, max(HALVED) + 1):
        takes = [2, 5] if heap % 2 else [2, 5, heap // 2]
        table.append(any(take <= heap and not table[heap - take] for take in takes))
    return table


def repeats_as_claimed(answer: Any) -> str | None:
    game = Subtraction(answer)
    takes = list(game.takes)
    if takes[-1] > 20:
        return say("Keep every take at 20 or less. Yours go up to {take}.", take=takes[-1])
    if takes == [1, 3, 4]:
        return say("That is the lesson's example. Find one of your own.")
    shift, period = takes[0] + takes[-1], game.period()
    heaps = range(period.start + period.length)
    ragged = [n for n in heaps if game.mover_wins(n) != game.mover_wins(n + shift)]
    if not ragged:
        return say(
            "With the takes {takes}, the pattern does repeat every {shift} heaps.",
            takes=takes,
            shift=shift,
        )
    if ragged[-1] >= period.start:  # Then it comes back in every period.
        return None
    return say(
        "With the takes {takes}, the start is ragged, but from heap {heap} on the pattern does "
        "repeat every {shift} heaps. Find takes for which it never does.",
        takes=takes,
        heap=ragged[-1] + 1,
        shift=shift,
    )


LESSON = Lesson(
    "02_subtraction.ipynb",
    later("Taking coins"),
    later("Can one small table solve a whole family of games?"),
    "core",
    main=[
        Clicked("mark-up-to-five", "mark", UP_TO_FIVE, range(20)),
        Rule(
            "rule-up-to-five",
            UP_TO_FIVE,
            range(60),
            replies={
                lambda coins: coins % 5 != 0: later(
                    "A heap of 5 can be taken all at once. The clock needs another hour."
                ),
            },
        ),
        Move(
            "hundred-coins",
            Subtraction(range(1, 8)),
            100,
            replies={
                98: later("That is a multiple of 7. But a heap of 7 can be taken all at once."),
                97: later("That would be the move if the last coin lost. Here it wins."),
            },
        ),
        Function(
            "first-table",
            lambda coins: halving_table()[coins],
            lambda: singles(*HALVED),
            replies={
                lambda coins: False: NEVER_WINS,
                Subtraction([2, 5]).mover_wins: later(
                    "That is the table for the takes 2 and 5 alone. An even heap has a third move."
                ),
            },
            otherwise=later(
                "Check your three gaps. The extra take is half of the heap. A move wins if the "
                "heap that it leaves does not. And the answer is just one place of the table."
            ),
            unaided=True,
        ),
    ],
    extras=[
        Clicked("no-single-coins", "mark", Subtraction([2, 3]), range(14)),
        Player("poisoned-coin", Subtraction([1, 2, 3, 4, 5], misere=True), 40, falls_back=True),
        Example("least-plus-greatest", repeats_as_claimed, shape=[int]),
        Rule("powers-of-two", Subtraction([2**k for k in range(10)]), range(200)),
        Steps(
            "must-repeat",
            {
                "A": {
                    "D": later("It speaks of two equal windows, which you have not found yet."),
                    "E": later("Why should equal windows be followed by equal labels?"),
                },
                "B": {},
                "D": {"B": later("Why are 17 windows enough?")},
                "E": {},
                "F": {"A": later("First show that the labels go on matching.")},
            },
            {"C": later("The takes 1, 3 and 4 have the period 7, and 16 is no multiple of 7.")},
        ),
        Rule(
            "first-solver",
            Subtraction([1, 3, 4]),
            range(20),
            replies={
                lambda coins: coins in (1, 3, 4): later(
                    "That finds only the wins in one move. Ask your own function about the heap "
                    "that is left."
                ),
                lambda coins: False: NEVER_WINS,
                lambda coins: True: later(
                    "Your function always says True. What should it say when the loop finds no "
                    "winning move?"
                ),
            },
            unaided=True,
        ),
    ],
    unstarred=[
        Clicked("ladder-up-to-five", "ladder", UP_TO_FIVE, [40, 24, 29]),
        Proof("proof-three-to-five", Subtraction([3, 4, 5]), 100),
        Clicked("ladder-holey", "ladder", Subtraction([1, 3, 4]), [20, 16, 25]),
    ],
)
