"""The site's icon, and the picture in a link's preview. Wordless, to suit any language."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch

from gamelib.ui import palette

DPI = 72  # So that a font's size is in pixels.
SEAT_OF_NUMBER = (0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1)  # A game that gives nothing away.


def icon() -> Figure:
    figure, axes = _sheet(192, 192)
    _coin(axes, 96, 96, 90)
    return figure


def preview() -> Figure:
    figure, axes = _sheet(1200, 630)
    turns = [*(palette.SEATS[seat] for seat in SEAT_OF_NUMBER), *[palette.WHITE] * 3]
    for index in range(30):
        x, y = 110 + index % 6 * 104, 523 - index // 6 * 104
        fill = turns[index] if index < len(turns) else palette.MUTED
        tile = FancyBboxPatch((x - 33, y - 33), 66, 66, "round,pad=13", fc=fill, lw=0)
        axes.add_patch(tile)
        axes.text(x, y - 3, str(index + 1), size=40, color=palette.INK, ha="center", va="center")
    _coin(axes, 935, 315, 200)
    return figure


def _sheet(width: int, height: int) -> tuple[Figure, Axes]:
    figure = Figure((width / DPI, height / DPI), DPI, facecolor=palette.INK)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(0, height))
    axes.set_axis_off()
    return figure, axes


def _coin(axes: Axes, x: float, y: float, radius: float) -> None:
    axes.add_patch(Circle((x, y), radius, fc=palette.COIN, ec=palette.COIN_EDGE, lw=radius / 12))
    axes.text(
        x, y - radius / 3, "31", size=radius * 0.95, weight="bold", color=palette.INK, ha="center"
    )
