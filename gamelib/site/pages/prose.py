"""A lesson's text and saved outputs as HTML, which needs no network and no script."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat
from latex2mathml.converter import convert
from markupsafe import Markup, escape
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from gamelib.course.headings import anchor
from gamelib.notebook.editions import GIVES_AWAY, START_PAGE, given_out, has_solution
from gamelib.notebook.reading import notebook_bytes
from gamelib.text.language import later, say
from gamelib.ui.svg import ON_ONE_LINE, tag, unbroken

ONE_PAGE = "one-page"  # The tag of a kit's cells that are printed together, on one page.
SHORT_CODE = 28  # Letters that fit one line of a box on a phone.
SECTION = re.compile(r"<h2[^>]*>(.*?)</h2>")
TRY_FIRST = later("Have a real try before you read on. What comes next gives the answer away.")


class _Renderer(IPythonRenderer):
    """Mathematics as MathML, which browsers typeset by themselves, and no awkward breaks."""

    def text(self, text: str) -> str:
        return unbroken(super().text(text))

    def codespan(self, text: str) -> str:
        code: str = super().codespan(text)
        return ON_ONE_LINE.format(code) if len(text) <= SHORT_CODE else code

    def inline_math(self, body: str) -> str:
        return convert(body)

    def block_math(self, body: str) -> str:
        return convert(body, display="block")


def kit(notebook: Any, *tools: Markup) -> Markup:
    """Its text alone, with `tools` under the title."""
    cells = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    title, *first = (prose(c.source) for c in cells if ONE_PAGE in c.metadata.get("tags", []))
    rest = (prose(cell.source) for cell in cells[len(first) + 1 :])
    sheet = tag("div", *first, class_=ONE_PAGE)
    if any(map(has_solution, cells)):  # The style sheet obeys the box, since a book has no script.
        box = Markup('<input type="checkbox">')
        tools += (tag("label", box, say("Print the hints and solutions too"), class_="notice"),)
    return tag("main", tag("div", title, *tools, sheet, *rest, class_="text_cell_render kit"))


def text_cell(markdown: str) -> Markup:
    return tag("div", prose(markdown), class_="text_cell_render")


def prose(markdown: str) -> Markup:
    """Less what speaks only to someone in a notebook."""
    for_a_page = re.sub(r'<span class="in-notebook">.*?</span>', "", markdown)
    return tidied(_markdown().render(for_a_page))


def tidied(body: str) -> Markup:
    """With no note on running the cells, and with links to the pages."""
    body = re.sub(r'<em class="still-note"[^>]*>.*?</em>', "", body)
    body = body.replace(
        "<details><summary>Solution<", '<details class="solution"><summary>Solution<'
    )
    body = SECTION.sub(_with_its_id, body)
    return Markup(re.sub(r'(?<=href=")\w+\.ipynb(?=["#])', lambda link: page_name(link[0]), body))


def _with_its_id(section: re.Match[str]) -> str:
    words = Markup(section[1])
    return tag("h2", words, id=anchor(words.striptags()))


@cache
def _markdown() -> Any:
    return MarkdownWithMath(renderer=_Renderer(escape=False, exclude_anchor_links=True))


def title_of(notebook: Any) -> str:
    return str(notebook.cells[0].source.split("\n")[0].lstrip("# "))


def page_name(notebook: str) -> str:
    return "index.html" if notebook == START_PAGE else notebook.replace(".ipynb", ".html")


def for_readers(path: Path, solutions: bool) -> Any:
    """The notebook, less what means nothing without a kernel."""
    notebook = nbformat.reads(notebook_bytes(given_out(path, solutions)).decode(), as_version=4)
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        outputs[:] = [o for o in outputs if not _is_only_waiting(o)]
        for data in (output.get("data", {}) for output in outputs):
            if "image/png" in data:
                source, words = f"data:image/png;base64,{data.pop('image/png')}", data["text/plain"]
                if words.startswith("<Figure"):  # All that matplotlib has to say of a plot.
                    words = say("The plot that this cell draws.")
                data["text/html"] = str(tag("img", src=source, alt=words) + tag("p", escape(words)))
    return notebook


def first_giveaways(cells: Sequence[Any]) -> set[str]:
    """The id of the first in each run of cells that give an exercise away."""
    runs = groupby(cells, lambda cell: GIVES_AWAY in cell.metadata.get("tags", []))
    return {next(run).id for is_tagged, run in runs if is_tagged}


def shows_progress(cell: Any) -> bool:
    shown = (output.get("data", {}).get("text/html", "") for output in cell.get("outputs", []))
    return any("lc-progress" in html for html in shown)


def _is_only_waiting(output: Any) -> bool:
    """A verdict on an exercise that is not filled in, with no picture to look at."""
    status = output.get("metadata", {}).get("gamelib", {}).get("status")
    return status == "waiting" and "<img" not in output["data"].get("text/html", "")
