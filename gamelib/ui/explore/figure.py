"""One matplotlib figure an explorer, drawn on again at each step. pyplot never hears of it."""

from base64 import b64encode
from io import BytesIO
from typing import Any

from markupsafe import Markup

from gamelib.ui import palette
from gamelib.ui.svg import tag

DPI = 100
WINS: dict[str, Any] = {
    "marker": "o",
    "linestyle": "",
    "color": palette.WIN,
    "markeredgecolor": palette.WIN_EDGE,
    "markeredgewidth": 0.6,
    "label": "the mover wins",
}
LOSES: dict[str, Any] = {
    "marker": "s",
    "linestyle": "",
    "color": palette.LOSE,
    "label": "the mover loses",
}


class Plot:
    def __init__(self, label: str, x: str, y: str, size: tuple[int, int], margin: int = 24) -> None:
        """`size` is in pixels, and so is the `margin` on the right, which may hold a key."""
        # Imported here, so that boards and diagrams work without matplotlib.
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        self.label, self.png = label, ""
        self._keyed: list[str] = []
        width, height = size
        self.figure = Figure((width / DPI, height / DPI), DPI, facecolor=palette.PAPER)
        self.canvas = FigureCanvasAgg(self.figure)
        self.axes = self.figure.add_axes(
            (72 / width, 58 / height, 1 - (72 + margin) / width, 1 - 72 / height)
        )
        self.axes.set_facecolor(palette.PAPER)
        self.axes.set_xlabel(x, fontsize=12)
        self.axes.set_ylabel(y, fontsize=12)
        # Fixed places, or matplotlib measures every tick label again for each of these.
        self.axes.xaxis.set_label_coords(0.5, -30 / (height - 72))
        self.axes.yaxis.set_label_coords(-44 / (width - 72 - margin), 0.5)
        self.axes.set_title("", y=1)
        self.axes.locator_params(nbins=5, integer=True)
        self.axes.tick_params(labelsize=11)
        self.axes.spines[["top", "right"]].set_visible(False)

    def wipe(self) -> Any:
        """The axes, emptied. Far quicker than `clear`, which builds every tick anew."""
        axes = self.axes
        for artist in (*axes.lines, *axes.images, *axes.texts, *axes.collections):
            artist.remove()
        return axes

    def key(self) -> None:
        """Built again only when its entries change."""
        labels = self.axes.get_legend_handles_labels()[1]
        if labels != self._keyed:
            self.axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), fontsize=11, frameon=False)
            self._keyed = labels

    def image(self) -> Markup:
        buffer = BytesIO()
        self.canvas.print_png(buffer, metadata={"Software": None}, pil_kwargs={"compress_level": 1})  # type: ignore[no-untyped-call]
        self.png = b64encode(buffer.getvalue()).decode()
        width, height = self.canvas.get_width_height()
        source = f"data:image/png;base64,{self.png}"
        return tag("img", src=source, alt=self.label, width=width, height=height)

    def still(self, caption: str) -> dict[str, Any]:
        # A PNG and not HTML: nbval ignores it, and its pixels differ between machines.
        return {"image/png": self.png, "text/plain": f"{self.label} {caption}".strip()}
