"""Lesson 1: the counting game."""

from gamelib import Counting
from gamelib.positions import whole
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.key import with_key
from gamelib.ui.layouts import chart, labelled
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, text
from gamelib.ui.views.adjustable import Slider, adjustable


def stops(least: int = 1, *, most: int = 3, last: int = 31) -> Panel:
    """The numbers to stop on, in any counting game. The sliders start at the values given."""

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
        last=Slider(later("Last"), whole(last, "last", 1), 11, 59),
        least=Slider(later("Least"), whole(least, "least", 1), 1, 5),
        most=Slider(later("Most"), whole(most, "most", 1), lambda values: values["least"], 9),
    )


def laps() -> Panel:
    """The positions of a counting game, one lap to a row, so that the stops fall into columns."""

    def paint(room: int, first: int, last: int, least: int, most: int) -> tuple[Picture, str]:
        game, lap = Counting(last, first, least, most), least + most
        r = (last - least - (first - 1)) % lap
        places = {said: divmod(said - (first - 1) - r, lap) for said in range(first - 1, last + 1)}
        rows = range(places[first - 1][0], places[last][0] + 1)
        left, top = 64, 28
        wide, high = min(52, (room - left - 8) / lap), min(44, 340 / len(rows))

        def x(offset: int) -> float:
            return left + (offset + 0.5) * wide

        def y(n: int) -> float:
            return top + (n - rows[0] + 0.5) * high

        # These are the names in the lesson's formula, which stay the same in every language.
        names = [(left / 2, top / 2, "offset"), *((left / 2, y(n), f"n = {n}") for n in rows)]
        names += [(x(offset), top / 2, str(offset)) for offset in range(lap)]
        parts = [text(*name, 14, palette.MUTED) for name in names]
        side = min(wide, high) - 4
        for said, (n, offset) in places.items():
            parts.append(badge(x(offset), y(n), side, side, game.outcome(said), said))
        label = say("The positions, in rows of {lap}.", lap=lap)
        picture = Picture(left + lap * wide + 8, top + len(rows) * high + 4, parts, label)
        return with_key(picture, room), say("The lap is {lap}, and r is {r}.", lap=lap, r=r)

    return adjustable(
        paint,
        first=Slider(later("First"), 1, 1, 5),
        last=Slider(later("Last"), 22, 15, 31),
        least=Slider(later("Least"), 2, 1, 3),
        most=Slider(later("Most"), 4, lambda values: max(2, values["least"]), 5),
    )
