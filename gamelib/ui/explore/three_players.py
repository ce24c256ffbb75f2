"""Lesson 8: three players."""

from functools import cache

from gamelib import Counting, loss_chances, simulate
from gamelib.positions import whole
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.explore.plot import Plot, plotted
from gamelib.ui.panel import Panel
from gamelib.ui.views.adjustable import Slider


def chances(games: int = 0) -> Panel:
    """The chance of losing 31 after stopping on each number, and the share lost in `games`."""
    games, game, numbers = whole(games, "games"), Counting(), range(1, 31)
    plot = Plot(
        say("The chance of losing after stopping on each number."),
        say("the number that you stop on"),
        say("your chance of losing"),
        (570, 250),
        key=3 if games else 2,
    )

    @cache
    def shares(players: int) -> list[float]:
        return [simulate(game, n, players, games, seed=n)[-1] / games for n in numbers]

    def paint(room: int, players: int) -> tuple[Plot, str]:
        axes, size = plot.wipe(room), 5 if plot.narrow else 8
        exact = [float(loss_chances(game, n, players)[-1]) for n in numbers]
        axes.axhline(1 / players, color=palette.MUTED, linestyle="--", label=f"1/{players}")
        axes.plot(
            numbers, exact, "D-", color=palette.GOOD, mfc=palette.PAPER, ms=size, label=say("exact")
        )
        if games:
            label = say("played out")
            axes.plot(numbers, shares(players), "+", color=palette.INK, ms=1.6 * size, label=label)
        ticks = range(2, 31, 6 if plot.narrow else 3)
        axes.set(xlim=(0, 31), ylim=(-0.06, 1.06), xticks=ticks, yticks=[0, 0.5, 1])
        plot.key()
        return plot, ""

    return plotted(plot, paint, players=Slider(later("Players"), 3, 2, 6))
