"""A board on a page: its Python, and its first drawing, which is there before Python is."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from gamelib import host
from gamelib.browser import screens
from gamelib.notebook.names import needed, statements
from gamelib.ui.svg import tag

WIDTHS = {"narrow": 340, "wide": 740}  # For a phone, and for site.css's full column. See boards.js.


@dataclass
class LiveCell:
    """`source` ends in a widget. A plot has no `drawings`."""

    name: str
    source: str
    is_plot: bool = False
    exercise: str | None = None  # The one that is answered on it.
    drawings: list[str] = field(default_factory=list)

    def html(self, still: str = "") -> Markup:
        """A plot shows `still` until Python has drawn it."""
        drawn = [
            tag("div", Markup(drawing), class_=f"last-coin {size}")
            for size, drawing in zip(WIDTHS, self.drawings, strict=False)
        ]
        return tag(
            "div",
            *drawn or [tag("div", Markup(still))],
            class_="live",
            data_name=self.name,
            data_source=self.source,
            data_plot="" if self.is_plot else None,
            data_exercise=self.exercise,
        )


def with_its_needs(cell: str, earlier: Sequence[str]) -> str:
    """The cell's last line, after only what it depends on, so that no board waits for the rest."""
    *before, last = statements([*earlier, cell])
    return "\n".join(part.source for part in [*needed(last.reads, before), last])


@dataclass
class _Builder(host.Host):
    has_solutions: bool
    has_widgets = False
    has_record = False  # Or the builder's own marks would be drawn.


def draw_ahead(programs: Sequence[LiveCell], solutions: bool) -> None:
    usual = host.current
    host.use(_Builder(solutions))
    try:
        for program in (each for each in programs if not each.is_plot):
            name, (first, *rest) = program.name, WIDTHS.values()
            program.drawings = [screens.wake(name, program.source, first)]
            program.drawings += [screens.press(name, [{"width": width}])["html"] for width in rest]
    except Exception as error:
        error.add_note(name)
        raise
    finally:
        host.use(usual)
