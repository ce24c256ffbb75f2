"""A lesson's page: the book's text, with live boards and links into the notebook."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from gamelib.course.headings import anchor
from gamelib.course.lessons import LESSONS
from gamelib.teaching.book import SECTION, for_readers, page_name, rendered, title_of
from gamelib.teaching.editions import read_lesson
from gamelib.teaching.site.book.frame import Frame
from gamelib.teaching.site.book.programs import LiveCell, with_its_needs
from gamelib.text.language import say
from gamelib.ui.svg import join, tag

WORTH_READING = re.compile(r"\b(def|class|lambda)\b")


class Chapter:
    """`programs` has one for each cell that shows a widget. It and `exercises` go by cell id."""

    def __init__(self, path: Path) -> None:
        self.path, self.page, self.notebook = path, page_name(path.name), for_readers(path)
        self.title = title_of(self.notebook)
        self.lesson = next(lesson for lesson in LESSONS if lesson.file == path.name)
        self.programs: dict[str, LiveCell] = {}
        self.exercises: set[str] = set()
        cells = [c for c in read_lesson(path)["cells"] if c["cell_type"] == "code"]
        for index, cell in enumerate(cells):
            last = cell["outputs"][-1] if cell["outputs"] else {}
            is_plot = "image/png" in last.get("data", {})
            if last.get("metadata", {}).get("gamelib", {}).get("status") == "waiting":
                self.exercises.add(cell["id"])
            elif last.get("output_type") == "execute_result" and (is_plot or "<img" in _html(last)):
                source = with_its_needs(cell["source"], [c["source"] for c in cells[:index]])
                self.programs[cell["id"]] = LiveCell(f"{path.stem}/{cell['id']}", source, is_plot)

    def thumbnail(self) -> str | None:
        """Its first board, as drawn for a phone, in an address."""
        drawn = "".join(p.drawings[0] for p in self.programs.values() if p.drawings)
        found = re.search(r"<svg.*?</svg>", drawn, re.DOTALL)
        return found and f"data:image/svg+xml,{quote(found[0], safe=' =/:,')}"


def lesson_page(frame: Frame, chapter: Chapter, chapters: Sequence[Chapter], plots: bool) -> str:
    body = _body(frame, chapter, plots)
    sections = dict.fromkeys(Markup(words).striptags() for words in SECTION.findall(body))
    items = (tag("li", tag("a", words, href=f"#{anchor(words)}")) for words in sections)
    every = tag("a", say("All the lessons"), href="index.html#map")
    contents = tag("details", tag("summary", say("Contents")), tag("ul", *items), every)
    notice = say(
        "On this page every cell of code has been run for you, so just play. "
        "To change a cell, or to write your own, open the notebook."
    )
    top = tag("nav", contents, tag("p", notice, class_="notice"), class_="contents")
    title, end, rest = map(Markup, str(body).partition("</h1>"))
    main = tag("main", title, end, top, rest, _neighbours(chapter, chapters))
    notebook = tag("a", say("Open the notebook"), href=frame.notebook(chapter.path.name))
    name = say("{lesson} · The Last Coin", lesson=chapter.title)
    return frame.page(chapter.page, name, say(chapter.lesson.question), notebook, main)


def _body(frame: Frame, chapter: Chapter, plots: bool) -> Markup:
    """Code cells are rendered as slots and filled in afterwards, since nbconvert rewrites SVG."""
    notebook, slots = nbformat.from_dict(chapter.notebook), []

    def slot(html: Markup) -> Any:
        slots.append(html)
        data = {"text/html": f"<slot>{len(slots) - 1}</slot>"}
        return nbformat.from_dict({"output_type": "display_data", "data": data, "metadata": {}})

    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        program, address = chapter.programs.get(cell.id), frame.notebook(chapter.path.name, cell.id)
        if program:
            still = _html(cell.outputs[-1])
            if program.is_plot and not plots:
                words = say("This plot is a still picture here, so it has no controls to move.")
                shown = Markup(still) + tag("p", words, class_="notice")
            else:
                shown = program.html(still)
            cell.outputs[-1] = slot(shown)
        code = Markup(highlight(cell.source, PythonLexer(), HtmlFormatter()))
        if cell.id in chapter.exercises:
            code += tag("a", say("Answer this in the notebook"), href=address, class_="button")
        elif "nbval-ignore-output" in cell.metadata.get("tags", []):  # It has nothing saved.
            code += tag("a", say("Run this in the notebook"), href=address, class_="button")
        else:
            code += tag("a", say("Change it in the notebook"), href=address, class_="change")
        if program and not WORTH_READING.search(cell.source):
            code = tag("details", tag("summary", say("This cell has been run for you")), code)
        cell.outputs.insert(0, slot(tag("div", code, class_="code")))
        cell.metadata["transient"] = {"remove_source": True}
    return Markup(re.sub(r"<slot>(\d+)</slot>", lambda n: slots[int(n[1])], rendered(notebook)))


def _neighbours(chapter: Chapter, chapters: Sequence[Chapter]) -> Markup:
    at = chapters.index(chapter)

    def link(index: int, words: str, rel: str) -> Markup:
        page, title = "index.html#map", say("All the lessons")
        if 0 <= index < len(chapters):
            page, title = chapters[index].page, chapters[index].title
        return tag("a", join([tag("small", words), title]), href=page, rel=rel)

    links = link(at - 1, say("Previous"), "prev"), link(at + 1, say("Next"), "next")
    return tag("nav", *links, class_="neighbours")


def _html(output: Any) -> str:
    return "".join(output.get("data", {}).get("text/html", ""))
