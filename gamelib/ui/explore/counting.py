"""Lesson 1: the counting game."""

from gamelib import Counting
from gamelib.language import later, say
from gamelib.positions import whole
from gamelib.ui.key import with_key
from gamelib.ui.layouts import chart, labelled
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture
from gamelib.ui.views.adjustable import Slider, adjustable


def stops(least: int = 1) -> Panel:
    """The numbers to stop on, in any counting game. The slider Least starts at `least`."""

    def paint(room: int, first: int, last: int, least: int, most: int) -> tuple[Picture, str]:
        game, numbers = Counting(last, first, least, most), range(first - 1, last + 1)
        good = ", ".join(str(n) for n in numbers[1:] if not game.mover_wins(n))
        found = say("Numbers to stop on: {numbers}.", numbers=good)
        if game.mover_wins(first - 1):
            winner = say("The first player wins.")
        else:
            winner = say("The second player wins.")
        drawn = with_key(chart(numbers, labelled(game.outcome), room), room)
        return drawn, f"{found} {winner}" if good else winner

    return adjustable(
        paint,
        first=Slider(later("First"), 1, 1, 10),
        last=Slider(later("Last"), 31, 11, 59),
        least=Slider(later("Least"), whole(least, "least", 1), 1, 5),
        most=Slider(later("Most"), 3, lambda values: values["least"], 9),
    )
