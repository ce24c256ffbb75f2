from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

from gamelib import Counting, loss_chances
from gamelib.course.exercises import Example, Function, Lesson, Value
from gamelib.course.proofs import Flaw
from gamelib.positions import whole
from gamelib.text.language import later, say

GAME, HALF = Counting(), Fraction(1, 2)


@cache
def chances(said: int, players: int) -> list[Fraction]:
    return loss_chances(GAME, said, players)


def risk(said: int, players: int = 3) -> Fraction:
    return chances(said, players)[-1]


def is_the_worst_stop(answer: Any) -> str | None:
    stop, stops = whole(answer, later("The number to stop on")), range(26, 31)
    if stop not in stops:
        sentence = later("Choose a number to stop on from {first} to {last}, not {stop}.")
        return say(sentence, first=stops[0], last=stops[-1], stop=stop)
    if risk(stop) == max(map(risk, stops)):
        return None
    sentence = later("The risk on {stop} is {risk}. Compare it with the others.")
    return say(sentence, stop=stop, risk=risk(stop))


def gap(said: int) -> Fraction:
    return max(chances(said, 4)) - min(chances(said, 4))


def keeps_its_gap(answer: Any) -> str | None:
    """Objects to all but a tie, among four players, whose average is no narrower."""
    said = GAME.as_position(answer)
    risks = {stop: risk(stop, 4) for stop in GAME.moves(said)}
    tied = [stop for stop in risks if risks[stop] == min(risks.values())]
    if len(tied) < 2:
        return say("At {said}, the mover has no tie.", said=said)
    if gap(said) >= (widest := max(map(gap, tied))):
        return None
    return say(
        "At {said}, the gap does get smaller, from {widest} to {gap}.",
        said=said,
        widest=widest,
        gap=gap(said),
    )


LESSON = Lesson(
    "08_three_players.ipynb",
    later("Three players"),
    later("What goes wrong when a third player joins in?"),
    "side",
    main=[
        Example("worst-stop", is_the_worst_stop),
        Value(
            "stop-on-25",
            lambda: risk(25),
            replies={
                Fraction(1, 3): later("B does not pick among all three. One is worse for B."),
                Fraction(2, 3): later(
                    "That is the average of B's own risks. Follow the game to your turn."
                ),
                0: later("After B stops on 27 or 28, C may stop on 30. Who has to say 31?"),
                1: later("After B stops on 27 or 28, C may stop on 29. Who has to say 31?"),
            },
            otherwise=later(
                "Do as for 28. There B picks evenly between 29 and 30, and one of them makes you "
                "lose, so the risk is 1/2. Which stops does B pick between after 25?"
            ),
        ),
        Value(
            "label-of-25",
            lambda: tuple(chances(25, 3)),
            replies={
                (0, HALF, HALF): later("That is the average. Now rotate it."),
                (HALF, HALF, 0): later("Rotate the other way: the last chance comes to the front."),
                (Fraction(2, 3), 0, Fraction(1, 3)): later(
                    "You averaged all three. The mover does not choose a stop with a higher risk."
                ),
            },
            otherwise=later("Give three chances that add up to 1. The last is the risk on 25."),
        ),
    ],
    extras=[
        Value(
            "three-to-100",
            lambda: min((54, 55, 56), key=lambda stop: loss_chances(Counting(100), stop, 3)[-1]),
            replies={
                55: later("That is the stop for two players."),
                3: later("Give the number that you stop on, and not how many numbers you say."),
                57: later("That is a good stop, but it is four numbers away."),
            },
            otherwise=later(
                "In 31, the good stops are 30 and 29, then 24 and 23, then 18 and 17. "
                "What are they when the game ends at 100?"
            ),
        ),
        Value(
            "count-to-7",
            lambda: loss_chances(Counting(7), 0, 3)[0],
            replies={
                Fraction(1, 4): later(
                    "That is the chance of a player who waits. The first player is the mover."
                ),
                Fraction(1, 3): later("The seats are not equal in so short a game."),
                Fraction(171, 512): later("That is the chance in the whole game of 31."),
            },
            otherwise=later(
                "Try a shorter game first. Counting to 3 is like position 28 of 31, so the first "
                "player's chance is chances(28)[0], which is 0."
            ),
        ),
        Value(
            "safe-seat",
            lambda: 1 + chances(0, 4).index(Fraction(0)),
            replies={
                0: later("That is the chance. Give the seat that has it, from 1 to 4."),
                1: later("Seat 1 loses one game in 12. Mind that Python counts a list from 0."),
                3: later("Seat 3 loses five games in 12."),
                4: later("Seat 4 loses half of the games."),
            },
            otherwise=later("The seats are 1, 2, 3 and 4. Look at loss_chances(game, 0, 4)."),
        ),
        Flaw(
            "averaging-fades",
            {
                1: keeps_its_gap,
                2: later("Rotating moves the chances about, and changes none of them."),
                3: later("There are ties at 28, 27 and 26, and more in every eight numbers."),
            },
        ),
        Function(
            "any-table",
            risk,
            lambda: product(range(31, 0, -1), range(2, 7)),
            replies={
                lambda said, players: risk(said): later(
                    "That is the risk with three players. Use players."
                ),
                lambda said, players: chances(said, players)[0]: later(
                    "That is the mover's chance. A risk belongs to the player who has just spoken."
                ),
                lambda said, players: float(risk(said, players)): later(
                    "A float is rounded. Give a Fraction."
                ),
            },
            unaided=True,
        ),
    ],
)
