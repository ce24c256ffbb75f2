"""Lessons 2, 10 and 15: looking for a pattern in the heaps 0, 1, 2, ... of any game."""

from functools import lru_cache
from math import cos, pi, sin
from typing import Any

from gamelib import Subtraction
from gamelib.engine import one_question
from gamelib.game import Game
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.explore.heaps import SingleHeaps
from gamelib.ui.explore.plot import Plot, plotted
from gamelib.ui.key import meanings, signs, with_key
from gamelib.ui.layouts import labelled, strip
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, disc, line, text_width
from gamelib.ui.views.adjustable import Paint, Slider, adjustable

ROWS, LAPS = 6, 5


@lru_cache(16)
def _taking(*takes: int) -> SingleHeaps:
    return SingleHeaps(Subtraction(takes))


def _with_switches(heaps: SingleHeaps, draw: Paint, **sliders: Slider) -> Panel:
    """`draw` takes the heaps, the room, each slider's value, and whether to show Grundy values."""

    @one_question(heaps.game)
    def paint(room: int, period: bool, grundy: bool = False, **values: int) -> tuple[Any, str]:
        picture, caption = draw(heaps, room, grundy=grundy, **values)
        return picture, f"{caption} {heaps.period(grundy)}" if period else caption

    return adjustable(paint, **sliders, **heaps.switches())


def fold(game: Game[Any] | None = None) -> Panel:
    """The heaps in rows of a chosen width. With no game, sliders choose a subtraction game."""
    if game is None:

        def paint_takes(room: int, width: int, **takes: int) -> tuple[Picture, str]:
            chosen = sorted({*takes.values()})
            picture, caption = _folded(_taking(*chosen), room, width, 0, False)
            return (
                picture,
                f"{say('A move takes one of {takes}.', takes=chosen)} {caption}",
            )

        return adjustable(
            paint_takes,
            width=Slider(later("Width"), 10, 2, 22),
            a=Slider(later("Take"), 1, 1, 9),
            b=Slider(later("or take"), 3, 1, 9),
            c=Slider(later("or else take"), 4, 1, 9),
        )
    heaps = SingleHeaps(game)
    first = Slider(later("From heap"), heaps.first, heaps.first, lambda _: min(100, heaps.last))
    return _with_switches(heaps, _folded, width=Slider(later("Width"), 10, 2, 36), first=first)


def _folded(
    heaps: SingleHeaps, room: int, width: int, first: int, grundy: bool
) -> tuple[Picture, str]:
    shown = heaps.among(range(first, first + width * ROWS))
    notes = {n: heaps.note(n, grundy) for n in shown}
    drawn = strip(shown, labelled(heaps.outcome, notes.get), width, room, [*{*notes.values()}])
    values = [heaps.value(n, grundy) for n in shown]
    if len(values) <= width:
        caption = ""
    elif values[width:] == values[:-width]:
        caption = say("The columns line up.")
    else:
        caption = say("The columns do not line up.")
    return with_key(drawn, room, signs(heaps.game)), caption


def clock(game: Game[Any] | None = None) -> Panel:
    """The heaps wound round a clock face. With no game, a slider chooses one of 1 to m coins."""
    if game is None:

        def paint_takes(room: int, most: int, hours: int, coins: int) -> tuple[Picture, str]:
            picture, caption = _wound(_taking(*range(1, most + 1)), room, hours, coins, False)
            if hours == most + 1:
                caption += " " + say("The squares line up, alone at the top.")
            return picture, caption

        return adjustable(
            paint_takes,
            most=Slider(later("Take up to"), 5, 2, 9),
            hours=Slider(later("Hours"), 8, 3, 10),
            coins=Slider(later("Coins"), 13, 0, lambda values: values["hours"] * LAPS - 1),
        )
    heaps = SingleHeaps(game)
    coins = Slider(later("Coins"), 0, heaps.first, lambda v: min(heaps.last, v["hours"] * LAPS - 1))
    return _with_switches(heaps, _wound, hours=Slider(later("Hours"), 8, 2, 16), coins=coins)


def _wound(
    heaps: SingleHeaps, room: int, hours: int, coins: int, grundy: bool
) -> tuple[Picture, str]:
    shown = heaps.among(range(hours * LAPS))
    words = {n: str(heaps.note(n, grundy)) or str(n) for n in shown}
    least = max(21, *(text_width(word, 11) + 4 for word in words.values()))
    hub = max(1.6, hours / (2 * pi) * 1.15)  # The first lap's distance from the centre, in laps.
    lap = max(least + 1, (min(room, 380) / 2 - 4) / (hub + LAPS - 0.2))
    middle = lap * (hub + LAPS - 0.2) + 4

    def place(hour: int, laps: float) -> tuple[float, float]:
        angle, reach = 2 * pi * hour / hours, lap * (hub + laps)
        return middle + reach * sin(angle), middle - reach * cos(angle)

    parts = [disc(middle, middle, lap * 0.7, palette.PLATE)]
    parts += [line(middle, middle, *place(hour, LAPS - 1), palette.RULE) for hour in range(hours)]
    parts.append(line(middle, middle, *place(coins, LAPS - 0.3), palette.MARK, stroke_width=4))
    side = max(least, lap * 0.82)
    parts += [badge(*place(n, n // hours), side, side, heaps.outcome(n), words[n]) for n in shown]
    parts.append(
        disc(
            *place(coins, coins // hours), side * 0.75, "none", stroke=palette.MARK, stroke_width=3
        )
    )
    label = say("The heaps, wound round a clock with {hours} hours.", hours=hours)
    drawn = with_key(Picture(2 * middle, 2 * middle, parts, label), room, signs(heaps.game))
    caption = say("A heap of {coins} points to hour {hour}.", coins=coins, hour=coins % hours)
    if heaps.note(coins, grundy) != "":
        caption += " " + say("Each heap shows its value, and not its size.")
    return drawn, caption


def values(game: Game[Any]) -> Panel:
    """The Grundy values of single heaps, or their outcomes in a game that has none."""
    found = SingleHeaps(game)
    grundy, most = found.has_values, min(2000, found.last + 1)
    if grundy:
        label, up = say("The Grundy value of each heap."), say("Grundy value")
    else:
        label, up = say("The outcome of each heap."), say("outcome")
    plot = Plot(label, say("heap"), up, (740, 230))

    @one_question(game)
    def paint(room: int, heaps: int, period: bool) -> tuple[Plot, str]:
        pairs = [(n, found.value(n, grundy)) for n in found.among(range(heaps))]
        axes, size = plot.wipe(room), max(2.5, (4.5 if plot.narrow else 7) - heaps / 150)
        signs = [
            (1 if value else -1) if grundy else (value > 0) - (value < 0) for _, value in pairs
        ]
        for sign, words in meanings(game).items():
            plot.points(
                [p for p, s in zip(pairs, signs, strict=True) if s == sign], sign, size, words
            )
        low, high = min(0, *(value for _, value in pairs)), max(value for _, value in pairs)
        axes.set(xlim=(-1, heaps), ylim=(low - 0.5, high + 0.5 + (high - low) / 20))
        return plot, found.period(grundy) if period else ""

    heaps = Slider(later("Heaps"), 180, min(10, most), most)
    return plotted(plot, paint, heaps=heaps, period=found.switches()["period"])
