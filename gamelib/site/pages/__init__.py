"""The site's pages: the lessons, to be read, played and answered in place."""

from pathlib import Path

from gamelib.course.map import PRACTICE
from gamelib.notebook.editions import KITS, NO_LESSONS, START_PAGE
from gamelib.site.pages.frame import Frame
from gamelib.site.pages.front import ABOUT_THE_KITS, challenge, front_page
from gamelib.site.pages.lesson import Chapter, lesson_page
from gamelib.site.pages.programs import draw_ahead
from gamelib.site.pages.prose import for_readers, kit, page_name, text_cell, title_of
from gamelib.text.language import say
from gamelib.ui.svg import tag


def write(folder: Path, frame: Frame) -> None:
    """The pages of one language, which `say` must be speaking."""
    edition = frame.edition
    lessons = (path for path in edition.lessons if path.name not in (START_PAGE, *NO_LESSONS))
    chapters = [Chapter(path, edition.solutions) for path in lessons]
    game = challenge(chapters[0])
    desks = [Chapter(path, edition.solutions) for path in edition.lessons if path.name == PRACTICE]
    programs = (program for each in [*chapters, *desks] for program in each.programs.values())
    draw_ahead([game, *programs], edition.solutions)
    pages = {page_name(START_PAGE): front_page(frame, game, chapters)}
    pages |= {chapter.page: lesson_page(frame, chapter, chapters) for chapter in chapters}
    pages |= {page_name(p.name): _kit_page(frame, p) for p in edition.lessons if p.name in KITS}
    pages |= {desk.page: _practice_page(frame, desk) for desk in desks}
    (folder / edition.folder).mkdir(exist_ok=True)
    for name, page in pages.items():
        (folder / edition.folder / name).write_text(page, encoding="utf-8")


def _practice_page(frame: Frame, desk: Chapter) -> str:
    """Its text and its boards, with no code."""
    parts = (
        desk.programs[cell.id].html() if cell.id in desk.programs else text_cell(cell.source)
        for cell in desk.notebook.cells
    )
    _, about = ABOUT_THE_KITS[PRACTICE]
    return frame.page(desk.page, desk.title, say(about), tag("main", *parts, class_="practice"))


def _kit_page(frame: Frame, path: Path) -> str:
    notebook = for_readers(path, frame.edition.solutions)
    to_print = tag("button", say("Print"), class_="button main", onclick="print()")
    _, about = ABOUT_THE_KITS[path.name]
    return frame.page(page_name(path.name), title_of(notebook), say(about), kit(notebook, to_print))
