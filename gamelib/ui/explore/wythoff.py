"""Lesson 5: Wythoff's game."""

from itertools import product

from gamelib import Wythoff
from gamelib.positions import Pair
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.explore.plot import Plot, plotted
from gamelib.ui.key import with_key
from gamelib.ui.layouts import grid, labelled, shelves
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture
from gamelib.ui.views.adjustable import Slider, Switch, adjustable

PHI = (1 + 5**0.5) / 2
SQUARES = list(product(range(21), repeat=2))


def sieved(rounds: int) -> dict[Pair, int]:
    """Mark the first free square and its mirror image as losing, and cross out their lines."""
    labels: dict[Pair, int] = {}
    for _ in range(rounds):
        a, b = next(square for square in SQUARES if square not in labels)
        for x, y in ((a, b), (b, a)):
            labels |= {(p, q): 1 for p, q in SQUARES if p == x or q == y or p - q == x - y}
        labels[a, b] = labels[b, a] = -1
    return labels


def sieve() -> Panel:
    """Wythoff's losing pairs, found by crossing out."""

    def paint(room: int, rounds: int) -> tuple[Picture, str]:
        labels = sieved(rounds)
        found = sorted(pair for pair, label in labels.items() if label < 0 and pair[0] <= pair[1])
        drawn = with_key(grid(SQUARES, labelled(labels.get), room), room)
        return drawn, say("Losing pairs so far: {pairs}.", pairs=", ".join(map(str, found)))

    return adjustable(paint, rounds=Slider(later("Step"), 1, 1, 9, still=6))


def lines() -> Panel:
    """Wythoff's losing pairs, from further and further away."""
    label = say("Wythoff's losing pairs lie along two lines.")
    plot = Plot(label, say("plate 1"), say("plate 2"), key=2)

    def paint(room: int, size: int, golden: bool) -> tuple[Plot, str]:
        axes, partners = plot.wipe(room), map(Wythoff()._partner, range(size + 1))
        pairs = [(a, b) for a, b in enumerate(partners) if b <= size]
        plot.points(pairs, -1, max(2.5, 0.65 * plot.box[2] / size))
        if golden:
            ends = [size, 0, size / PHI], [size / PHI, 0, size]
            axes.plot(*ends, color=palette.INK, linewidth=1, label=say("slopes φ and 1/φ"))
        axes.set(xlim=(-1, size + 1), ylim=(-1, size + 1))
        plot.key()
        a, b = max(pair for pair in pairs if pair[0] < pair[1])
        return plot, say(
            "The furthest pair is ({a}, {b}), and {b} / {a} is about {ratio:.3f}.",
            a=a,
            b=b,
            ratio=b / a,
        )

    return plotted(
        plot, paint, size=Slider(later("Size"), 30, 15, 300), golden=Switch(later("Show the lines"))
    )


def endings() -> Panel:
    """Wythoff's game under both rules for the last coin."""

    def paint(room: int, size: int) -> tuple[Picture, str]:
        squares, each = list(product(range(size + 1), repeat=2)), room / 2 if room > 600 else room
        grids = [grid(squares, labelled(Wythoff(misere).outcome), each) for misere in (False, True)]
        titles = [say("The last coin wins"), say("The last coin loses")]
        return with_key(
            shelves(grids, titles, say("Who wins where, under both rules."), room), room
        ), ""

    return adjustable(paint, size=Slider(later("Largest plate"), 10, 3, 24))
