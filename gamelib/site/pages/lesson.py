"""A lesson's page: its text in steps, with live boards, and exercises to answer in place."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from gamelib.browser.answers import WRITE_HERE
from gamelib.course.exercises import Lesson
from gamelib.course.headings import anchor, headings
from gamelib.course.lessons import LESSONS
from gamelib.course.map import BEGIN, exercise_labels, onward_from, road_from
from gamelib.notebook.editions import read_lesson
from gamelib.notebook.forms import form_of
from gamelib.site.pages import progress
from gamelib.site.pages.cells import code_cell
from gamelib.site.pages.frame import Frame
from gamelib.site.pages.programs import LiveCell, with_its_needs
from gamelib.site.pages.prose import (
    SECTION,
    TRY_FIRST,
    first_giveaways,
    for_readers,
    page_name,
    shows_progress,
    text_cell,
    title_of,
)
from gamelib.site.pages.steps import Step, halves, sections
from gamelib.text.language import say
from gamelib.ui.svg import join, tag


class Chapter:
    """`programs` has one for each cell that shows a widget, by the cell's id."""

    def __init__(self, path: Path, solutions: bool) -> None:
        self.path, self.page = path, page_name(path.name)
        self.notebook = for_readers(path, solutions)
        self.title = title_of(self.notebook)
        self.programs: dict[str, LiveCell] = {}
        cells = [c for c in read_lesson(path)["cells"] if c["cell_type"] == "code"]
        for index, cell in enumerate(cells):
            last, form = cell["outputs"][-1] if cell["outputs"] else {}, form_of(cell["source"])
            is_plot = "image/png" in last.get("data", {})
            is_widget = last.get("output_type") == "execute_result" and (
                is_plot or re.search("<img|still-note", _html(last))
            )
            if is_widget and not (form.exercise and form.own):
                source = with_its_needs(cell["source"], [c["source"] for c in cells[:index]])
                exercise = form.exercise.name if form.exercise else None
                self.programs[cell["id"]] = LiveCell(
                    f"{path.stem}/{cell['id']}", source, is_plot, exercise
                )

    @cached_property
    def lesson(self) -> Lesson:
        return next(lesson for lesson in LESSONS if lesson.file == self.path.name)


def lesson_page(frame: Frame, chapter: Chapter, chapters: Sequence[Chapter]) -> str:
    steps = _steps(frame, chapter, _onward(chapter))
    steps[-1].parts.append(_neighbours(chapter, chapters))
    body = join(sections(steps))
    title, end, rest = map(Markup, str(body).partition("</h1>"))
    main = tag("main", title, end, _contents(frame, chapter, body), rest)
    name = say("{lesson} · The Last Coin", lesson=chapter.title)
    return frame.page(chapter.page, name, say(chapter.lesson.question), main, chapter.path.stem)


def _steps(frame: Frame, chapter: Chapter, onward: Markup) -> list[Step]:
    """A new one starts at each heading, and after each exercise with its hints."""
    steps, exercise, warned = [Step("start")], "", first_giveaways(chapter.notebook.cells)
    above: list[Any] = []
    for cell in chapter.notebook.cells:
        tags, is_text = cell.metadata.get("tags", []), cell.cell_type == "markdown"
        before, after = halves(cell.source) if is_text else (cell.source, "")
        if steps[-1].exercise and before and not before.startswith("<details"):
            steps.append(Step(cell.id))
        warning = tag("div", say(TRY_FIRST), class_="try-first", data_needs=exercise)
        parts = [warning] if cell.id in warned else []
        if shows_progress(cell):
            steps[-1].ends_main_path = not any(step.ends_main_path for step in steps)
            parts.append(_ending(chapter, onward, with_extras=not steps[-1].ends_main_path))
        elif WRITE_HERE in tags:
            label = say("Your write-up")
            parts.append(tag("textarea", before, data_cell=cell.id, rows=10, aria_label=label))
        elif not is_text:
            address = frame.notebook(chapter.path.name, cell.id)
            program = chapter.programs.get(cell.id)
            parts.append(code_cell(cell, above, program, bool(frame.plots), address))
            above.append(cell)
            if asked := form_of(cell.source).exercise:
                exercise = steps[-1].exercise = asked.name
        elif before:
            parts.append(text_cell(before))
        if before:
            steps[-1].parts += parts
        if after:
            steps.append(Step(f"{cell.id}#", [*([] if before else parts), text_cell(after)]))
    return steps


def _ending(chapter: Chapter, onward: Markup, with_extras: bool) -> Markup:
    named = exercise_labels(chapter.lesson, headings(chapter.path))
    return progress.ending(chapter.lesson, named, onward, with_extras)


def _onward(chapter: Chapter) -> Markup:
    """Of these links, the style shows the first whose lesson is not finished."""

    def link(other: Lesson, unless: str | None = None) -> Markup:
        words, done = (
            say(BEGIN, number=other.number, title=say(other.title)),
            progress.needs(other.main),
        )
        page = page_name(other.file)
        return tag("a", words, href=page, class_="button main", data_needs=done, data_or=unless)

    road = road_from(chapter.lesson)[1:]
    links = [link(other, progress.needs(road[-1].main)) for other in road]
    links += [link(other) for other in onward_from(chapter.lesson)[1:]]
    last = tag("a", say("All the lessons"), href="index.html#all", class_="button main")
    return tag("div", *links, last, class_="way-on")


def _contents(frame: Frame, chapter: Chapter, body: Markup) -> Markup:
    titles = dict.fromkeys(Markup(words).striptags() for words in SECTION.findall(body))
    items = (tag("li", tag("a", words, href=f"#{anchor(words)}")) for words in titles)
    tools = tag(
        "div",
        tag("button", say("Show every step at once"), id="show-all", aria_pressed="false"),
        tag("a", say("Open the notebook"), href=frame.notebook(chapter.path.name)),
        tag("a", say("All the lessons"), href="index.html#all"),
        class_="tools",
    )
    fold = tag("details", tag("summary", say("Contents")), tag("ul", *items), tools)
    return tag(
        "nav", progress.tally(chapter.lesson), fold, class_="contents", aria_label=say("Contents")
    )


def _neighbours(chapter: Chapter, chapters: Sequence[Chapter]) -> Markup:
    at = chapters.index(chapter)

    def link(index: int, words: str, rel: str) -> Markup:
        page, title = "index.html#all", say("All the lessons")
        if 0 <= index < len(chapters):
            page, title = chapters[index].page, chapters[index].title
        return tag("a", join([tag("small", words), title]), href=page, rel=rel)

    links = link(at - 1, say("Previous"), "prev"), link(at + 1, say("Next"), "next")
    return tag("nav", *links, class_="neighbours", aria_label=say("All the lessons"))


def _html(output: Any) -> str:
    return "".join(output.get("data", {}).get("text/html", ""))
