"""`gamelib book`: the site's pages, still. They need no network, no script and no Python."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pygments.formatters import HtmlFormatter

from gamelib.notebook.editions import KITS, lessons
from gamelib.site.pages import prose
from gamelib.site.pages.cells import coloured, saved_output
from gamelib.text.language import later, say
from gamelib.ui.standalone import page
from gamelib.ui.svg import tag

STYLE = Path(__file__).parent / "styles" / "reading.css"
NOTICE = later(
    "These pages show still pictures. To play, and to have answers checked, open the notebooks."
)


def book(solutions: bool) -> dict[str, str]:
    """Every page, by file name."""
    notebooks = {
        prose.page_name(path.name): prose.for_readers(path, solutions) for path in lessons()
    }
    titles = {name: prose.title_of(notebook) for name, notebook in notebooks.items()}
    colours = tag("style", Markup(HtmlFormatter().get_style_defs(".highlight")))
    names, pages = list(notebooks), {}
    for index, name in enumerate(names):
        near = dict.fromkeys([names[0], *names[max(index - 1, 0) : index + 2]])
        links = tag(
            "nav", *(tag("a", titles[other], href=other) for other in near if other != name)
        )
        if name in map(prose.page_name, KITS):
            main = prose.kit(notebooks[name])
        else:
            main = tag(
                "main", tag("p", say(NOTICE), class_="notice"), *_still(notebooks[name].cells)
            )
        pages[name] = page(titles[name], STYLE, colours, links, main, links)
    return pages


def _still(cells: list[Any]) -> Iterator[Markup]:
    warned = prose.first_giveaways(cells)
    for cell in cells:
        if cell.id in warned:
            yield tag("div", say(prose.TRY_FIRST), class_="try-first")
        if cell.cell_type == "markdown":
            yield prose.text_cell(cell.source)
        elif not prose.shows_progress(cell):
            yield from [coloured(cell.source), *map(saved_output, cell.outputs)]
