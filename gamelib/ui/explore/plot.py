"""What the explorers that use matplotlib share. Their floats place ink, and never decide who wins.

Each keeps one figure, drawn on again at each step, of which pyplot never hears.
"""

from base64 import b64encode
from collections.abc import Sequence
from importlib.util import find_spec
from io import BytesIO
from typing import Any

from markupsafe import Markup

from gamelib import host
from gamelib.text.language import say
from gamelib.ui import palette
from gamelib.ui.key import meanings
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import join, tag
from gamelib.ui.view import Controls, View, status
from gamelib.ui.views.adjustable import Control, Paint, adjustable

DPI = 100
NARROW = 520  # With less room than this, a key goes under its plot.
LEFT, TOP, UNDER = 62, 14, 56  # Margins round the axes, in pixels.
LOOKS: dict[int, dict[str, Any]] = {
    1: {"marker": "o", "color": palette.WIN, "mec": palette.WIN_EDGE, "mew": 0.6},
    0: {"marker": "H", "color": palette.DRAW, "mec": palette.DRAW_EDGE, "mew": 0.6},
    -1: {"marker": "s", "color": palette.LOSE},
}


class Plot:
    """`size` is that of the axes, given room enough. `key` is how many entries a key may have."""

    def __init__(
        self,
        label: str,
        x: str,
        y: str,
        size: tuple[int, int] = (308, 308),
        key: int = 0,
    ) -> None:
        self.label, self.titles, self.size, self.entries = label, (x, y), size, key
        self.left, self.room, self.png = LEFT, 0, ""
        self.axes: Any = None
        self.bar: Any = None

    def wipe(self, room: int) -> Any:
        """The axes, emptied. Far quicker than `clear`, which builds every tick anew."""
        if room != self.room:
            self._build(room)
        axes = self.axes
        for artist in (*axes.lines, *axes.images, *axes.texts, *axes.collections):
            artist.remove()
        return axes

    def _build(self, room: int) -> None:
        # Imported here, so that all else works without matplotlib.
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        self.room, self.narrow, self.bar, self._keyed = room, room < NARROW, None, list[str]()
        right = 200 if self.entries and not self.narrow else 34
        wide = max(120, min(self.size[0], room - self.left - right))
        high = wide if self.size[0] == self.size[1] else self.size[1]
        below = UNDER + 24 * self.entries * self.narrow
        self.width, self.height = self.left + wide + right, TOP + high + below
        self.figure = Figure((self.width / DPI, self.height / DPI), DPI, facecolor=palette.PAPER)
        self.canvas = FigureCanvasAgg(self.figure)
        self.axes = axes = self._add_axes(self.left, below, wide, high)
        self.box = self.left, below, wide, high
        axes.set_facecolor(palette.PAPER)
        axes.set_xlabel(self.titles[0], fontsize=11 if self.narrow else 12)
        axes.set_ylabel(self.titles[1], fontsize=11 if self.narrow else 12)
        # Fixed places, or matplotlib measures every tick label again for each of these.
        axes.xaxis.set_label_coords(0.5, -30 / high)
        axes.yaxis.set_label_coords(-40 / wide, 0.5)
        axes.locator_params(nbins=4 if self.narrow else 5, integer=True)
        axes.tick_params(labelsize=10 if self.narrow else 11)
        axes.spines[["top", "right"]].set_visible(False)

    def _add_axes(self, x: int, y: int, wide: int, high: int) -> Any:
        across, up = self.width, self.height
        axes = self.figure.add_axes((x / across, y / up, wide / across, high / up))
        axes.set_title("", y=1)
        return axes

    def points(
        self, pairs: Sequence[tuple[int, int]], outcome: int, size: float, label: str = ""
    ) -> None:
        """Positions in the shape and colour of their outcome."""
        across, up = [a for a, _ in pairs], [b for _, b in pairs]
        label = label or meanings()[outcome]
        self.axes.plot(across, up, linestyle="", markersize=size, label=label, **LOOKS[outcome])

    def key(self) -> None:
        """Built again only when its entries change."""
        labels, (_, _, wide, high) = self.axes.get_legend_handles_labels()[1], self.box
        if labels != self._keyed:
            corner = (-30 / wide, -46 / high) if self.narrow else (1.02, 1)
            key = self.axes.legend(
                loc="upper left", bbox_to_anchor=corner, fontsize=11, frameon=False
            )
            for sign in key.legend_handles:
                sign.set_markersize(8)
            self._keyed = labels

    def shades(self, table: Any, meaning: str, origin: str) -> None:
        """A table of numbers as shades, with a bar to read them by in the place of a key."""
        image = self.axes.imshow(
            table, "cividis", origin=origin, interpolation="nearest", interpolation_stage="data"
        )
        self.axes.set(xlim=image.get_extent()[:2], ylim=image.get_extent()[2:])
        if self.bar is None:
            from matplotlib.cm import ScalarMappable

            x, y, wide, high = self.box
            place = (x, 34, wide, 14) if self.narrow else (x + wide + 24, y, 18, high)
            way = "horizontal" if self.narrow else "vertical"
            shades = ScalarMappable(cmap="cividis")
            self.bar = self.figure.colorbar(shades, self._add_axes(*place), orientation=way)
            self.bar.set_label(meaning, fontsize=11)
            axis = self.bar.ax.xaxis if self.narrow else self.bar.ax.yaxis
            axis.set_label_coords(*((0.5, -0.6) if self.narrow else (1.6, 0.5)))
        # The shades always span the whole bar, so only its labels change.
        self.bar.set_ticks([0, 1], labels=[str(table.min()), str(table.max())])

    def image(self) -> Markup:
        buffer = BytesIO()
        self.canvas.print_png(buffer, metadata={"Software": None}, pil_kwargs={"compress_level": 1})  # type: ignore[no-untyped-call]
        self.png = b64encode(buffer.getvalue()).decode()
        source = f"data:image/png;base64,{self.png}"
        return tag("img", src=source, alt=self.label, width=self.width, height=self.height)

    def still(self, caption: str) -> dict[str, Any]:
        # A PNG and not HTML: nbval ignores it, and its pixels differ between machines.
        return {"image/png": self.png, "text/plain": f"{self.label} {caption}".strip()}


def plotted(plot: Plot, paint: Paint, **controls: Control) -> Panel:
    """Like `adjustable`. Where matplotlib is missing, `paint` is never called."""
    return adjustable(paint, **controls) if find_spec("matplotlib") else panel(NoPlot(plot.label))


class NoPlot(View):
    def __init__(self, label: str) -> None:
        self.label, self.source = label, host.current.saved_plot

    def sentence(self) -> str:
        if self.source:
            return say("This plot is a still picture here, because matplotlib is not installed.")
        return say("This plot cannot be drawn here, because matplotlib is not installed.")

    def draw(self, controls: Controls) -> Markup:
        image = tag("img", src=self.source, alt=self.label) if self.source else None
        return join([image, status(self.sentence())])

    def still(self) -> dict[str, Any]:
        return {"text/html": str(self.draw(Controls())), "text/plain": self.sentence()}
