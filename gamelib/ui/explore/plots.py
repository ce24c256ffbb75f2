"""The lessons' explorers that are plots. Floats here place ink; they never decide who wins."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle, product

import numpy as np

from gamelib import (
    Counting,
    Euclid,
    Multiplication,
    Octal,
    Subtraction,
    Wythoff,
    loss_chances,
    simulate,
)
from gamelib.positions import Pair, whole
from gamelib.ui import palette
from gamelib.ui.explore.figure import LOSES, WINS, Plot
from gamelib.ui.panel import Panel
from gamelib.ui.views.adjustable import Slider, Switch, explorer

PHI = (1 + 5**0.5) / 2
LAST_TARGET = 100_000
SQUARE = (590, 380), 210  # A size and a margin that leave square axes.


def cone() -> Panel:
    """Who wins Euclid's game, under two lines whose slope can be moved."""
    plot = Plot(
        "Who wins at each pair (a, b), with two lines through the corner.", "a", "b", *SQUARE
    )

    mover_wins = cache(Euclid().mover_wins)

    def paint(size: int, hundredths: int) -> tuple[Plot, str]:
        axes, slope = plot.wipe(), hundredths / 100
        wins = {(a, b): mover_wins((a, b)) for a, b in product(range(1, size + 1), repeat=2)}
        for style, wanted in ((WINS, True), (LOSES, False)):
            axes.plot(
                *_columns([p for p in wins if wins[p] == wanted]), markersize=165 / size, **style
            )
        axes.plot(
            [size, 0, size / slope], [size / slope, 0, size], color=palette.INK, label="your lines"
        )
        axes.set(xlim=(0, size + 1), ylim=(0, size + 1))
        plot.key()
        wrong = [(a, b) for a, b in wins if a > b and wins[a, b] != (100 * a > hundredths * b)]
        if not wrong:
            return plot, f"The ratio {slope:.2f} fits every pair of this size."
        return plot, f"The ratio {slope:.2f} is wrong at {wrong[0]}. Misses in all: {len(wrong)}."

    return explorer(
        paint, size=Slider("Size", 30, 10, 60), hundredths=Slider("Ratio × 100", 200, 110, 220)
    )


def target_ranges(low: int, high: int) -> list[tuple[int, int, bool]]:
    """Runs of targets with the same winner: (from, to, the first player wins)."""
    runs, end, factors = [], 1, cycle([high, low])
    while end < LAST_TARGET:
        start, end = end + 1, end * next(factors)
        runs.append((start, end, Multiplication(end, low, high).mover_wins(1)))
    return runs


def ranges() -> Panel:
    """Which targets the first player of the multiplication game wins."""
    plot = Plot("The targets that each player wins.", "target", "", (800, 230))
    plot.axes.set_position((0.17, 0.25, 0.78, 0.7))
    plot.axes.set_yticks([0, 1], ["first player\nloses", "first player\nwins"])

    def paint(low: int, high: int, logarithmic: bool) -> tuple[Plot, str]:
        axes, runs = plot.wipe(), target_ranges(low, high)
        for start, end, wins in runs:
            fill, edge = (palette.WIN, palette.WIN_EDGE) if wins else (palette.LOSE, palette.LOSE)
            bar = [(start - 1, end - start + 1)], (wins - 0.25, 0.5)
            axes.broken_barh(*bar, facecolor=fill, edgecolor=edge)
        if axes.get_xscale() != (scale := "log" if logarithmic else "linear"):
            axes.set_xscale(scale)
        ticks = (
            [10**power for power in range(6)] if logarithmic else range(0, LAST_TARGET + 1, 25_000)
        )
        axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
        axes.minorticks_off()
        axes.set(xlim=(1, LAST_TARGET), ylim=(-0.5, 1.5))
        return plot, f"The ranges end at {', '.join(str(end) for _, end, _ in runs[:7])}, ..."

    return explorer(
        paint,
        low=Slider("Least factor", 2, 2, 6),
        high=Slider("Greatest factor", 9, lambda values: values["low"], 12),
        logarithmic=Switch("Log axis", True),
    )


def lines() -> Panel:
    """Wythoff's losing pairs, from further and further away."""
    plot = Plot("Wythoff's losing pairs lie along two lines.", "plate 1", "plate 2", *SQUARE)

    def paint(size: int, golden: bool) -> tuple[Plot, str]:
        axes, partners = plot.wipe(), map(Wythoff()._partner, range(size + 1))
        pairs = [(a, b) for a, b in enumerate(partners) if b <= size]
        axes.plot(*_columns(pairs), markersize=max(2.5, 200 / size), **LOSES)
        if golden:
            ends = [size, 0, size / PHI], [size / PHI, 0, size]
            axes.plot(*ends, color=palette.INK, linewidth=1, label="slopes φ and 1/φ")
        axes.set(xlim=(-1, size + 1), ylim=(-1, size + 1))
        plot.key()
        a, b = max(pair for pair in pairs if pair[0] < pair[1])
        return plot, f"The furthest pair is ({a}, {b}), and {b} / {a} is about {b / a:.3f}."

    return explorer(paint, size=Slider("Size", 30, 15, 300), golden=Switch("Show the lines"))


def fractal() -> Panel:
    """Bouton's table, as shades."""
    plot = Plot("Bouton's table, with larger numbers in lighter shades.", "b", "a", *SQUARE)
    shades = _Shades(plot, "third plate", "upper")

    def paint(doublings: int) -> tuple[Plot, str]:
        plates = np.arange(2**doublings)
        shades.show(plates[:, None] ^ plates)
        return plot, f"The plates run from 0 to {plates[-1]}."

    return explorer(paint, doublings=Slider("Doublings", 4, 1, 8))


def heat_map() -> Panel:
    """The Grundy values of Wythoff's game."""
    plot = Plot("Wythoff's Grundy values, larger in lighter shades.", "plate 1", "plate 2", *SQUARE)
    shades, whole_table = _Shades(plot, "Grundy value", "lower"), Wythoff().grundy_values(200)

    def paint(size: int, value: int) -> tuple[Plot, str]:
        table = whole_table[:size, :size]
        shades.show(table)
        style = WINS if value else LOSES
        plot.axes.plot(*np.nonzero(table == value), markersize=max(3, 190 / size), **style)
        return plot, f"The marked squares have the value {value}."

    return explorer(
        paint, size=Slider("Size", 40, 10, 200), value=Slider("Mark the value", 0, 0, 20)
    )


class _Shades:
    def __init__(self, plot: Plot, meaning: str, origin: str) -> None:
        self.plot, self.origin = plot, origin
        blank = plot.axes.imshow([[0, 1]], "cividis")
        self.bar = plot.figure.colorbar(blank, plot.figure.add_axes((0.69, 0.15, 0.03, 0.8)))
        self.bar.set_label(meaning, fontsize=12)
        self.bar.ax.yaxis.set_label_coords(3.6, 0.5)
        self.bar.ax.set_title("", y=1)

    def show(self, table: np.ndarray) -> None:
        image = self.plot.wipe().imshow(
            table,
            "cividis",
            origin=self.origin,
            interpolation="nearest",
            interpolation_stage="data",
        )
        self.plot.axes.set(xlim=image.get_extent()[:2], ylim=image.get_extent()[2:])
        # The shades always span the whole bar, so only its labels change.
        self.bar.set_ticks([0, 1], labels=[str(table.min()), str(table.max())])


def chances(games: int = 0) -> Panel:
    """The chance of losing 31 after stopping on each number, and the share lost in `games`."""
    games, game, numbers = whole(games, "games"), Counting(), range(1, 31)
    plot = Plot(
        "The chance of losing after stopping on each number.",
        "the number that you stop on",
        "your chance of losing",
        (800, 320),
        160,
    )

    @cache
    def shares(players: int) -> list[float]:
        return [simulate(game, n, players, games, seed=n)[-1] / games for n in numbers]

    def paint(players: int) -> tuple[Plot, str]:
        axes = plot.wipe()
        exact = [float(loss_chances(game, n, players)[-1]) for n in numbers]
        axes.axhline(1 / players, color=palette.MUTED, linestyle="--", label=f"1/{players}")
        axes.plot(
            numbers,
            exact,
            "D-",
            color=palette.GOOD,
            markerfacecolor=palette.PAPER,
            markersize=8,
            label="exact",
        )
        if games:
            axes.plot(
                numbers, shares(players), "+", color=palette.INK, markersize=13, label="played out"
            )
        axes.set(xlim=(0, 31), ylim=(-0.06, 1.06), xticks=range(2, 31, 3), yticks=[0, 0.5, 1])
        plot.key()
        return plot, ""

    return explorer(paint, players=Slider("Players", 3, 2, 6))


def values(game: Octal | Subtraction) -> Panel:
    """The Grundy values of single heaps."""
    if not isinstance(game, Octal | Subtraction):
        raise TypeError(f"The game must be an Octal or a Subtraction, not {game!r}.")
    plot = Plot("The Grundy value of each heap.", "heap", "Grundy value", (800, 300))

    def paint(heaps: int) -> tuple[Plot, str]:
        axes, found = plot.wipe(), game.grundy_values(heaps)
        for style, chosen in ((WINS, found > 0), (LOSES, found == 0)):
            axes.plot(
                np.flatnonzero(chosen), found[chosen], markersize=max(2.5, 7 - heaps / 150), **style
            )
        axes.set(xlim=(-1, heaps), ylim=(-0.5, found.max() * 1.05 + 0.5))
        return plot, ""

    return explorer(paint, heaps=Slider("Heaps", 180, 20, 2000))


def _columns(pairs: Sequence[Pair]) -> tuple[list[int], list[int]]:
    return [a for a, _ in pairs], [b for _, b in pairs]
