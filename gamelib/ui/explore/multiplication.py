"""Lesson 4: the multiplication game."""

from itertools import cycle

from gamelib import Multiplication
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.explore.plot import Plot, plotted
from gamelib.ui.panel import Panel
from gamelib.ui.views.adjustable import Slider, Switch

LAST_TARGET = 100_000


def target_ranges(low: int, high: int) -> list[tuple[int, int, bool]]:
    """Runs of targets with the same winner: (from, to, the first player wins)."""
    runs, end, factors = [], 1, cycle([high, low])
    while end < LAST_TARGET:
        start, end = end + 1, end * next(factors)
        runs.append((start, end, Multiplication(end, low, high).mover_wins(1)))
    return runs


def ranges() -> Panel:
    """Which targets the first player of the multiplication game wins."""
    plot = Plot(say("The targets that each player wins."), say("target"), "", (740, 160))
    plot.left = 24

    def paint(room: int, low: int, high: int, logarithmic: bool) -> tuple[Plot, str]:
        axes, runs = plot.wipe(room), target_ranges(low, high)
        for start, end, wins in runs:
            fill, edge = (palette.WIN, palette.WIN_EDGE) if wins else (palette.LOSE, palette.LOSE)
            bar = [(start - 1, end - start + 1)], (wins, 0.55)
            axes.broken_barh(*bar, facecolor=fill, edgecolor=edge)
        for up, words in (
            (0.3, say("the first player loses")),
            (0.78, say("the first player wins")),
        ):
            axes.text(0.02, up + 0.08, words, fontsize=11, transform=axes.transAxes)
        if axes.get_xscale() != (scale := "log" if logarithmic else "linear"):
            axes.set_xscale(scale)
        if logarithmic:
            ticks = [10**power for power in ((1, 3, 5) if plot.narrow else range(6))]
        else:
            ticks = list(range(0, LAST_TARGET + 1, 50_000 if plot.narrow else 25_000))
        axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
        axes.minorticks_off()
        axes.set(xlim=(1, LAST_TARGET * 1.05), ylim=(-0.1, 2), yticks=[])
        ends = ", ".join(str(end) for _, end, _ in runs[:7])
        return plot, say("The ranges end at {ends}, ...", ends=ends)

    return plotted(
        plot,
        paint,
        low=Slider(later("Least factor"), 2, 2, 6),
        high=Slider(later("Greatest factor"), 9, lambda values: values["low"], 12),
        logarithmic=Switch(later("Log axis"), True),
    )
