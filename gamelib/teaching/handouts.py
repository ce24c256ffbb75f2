"""A folder of lessons without solutions stays so, and no other is passed off as one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gamelib.course.settings import FILE, read_settings, write_settings
from gamelib.notebook.editions import LESSON, has_solution, holds_solutions, lessons, read_lesson
from gamelib.notebook.reading import Notebook, read_notebook
from gamelib.text.language import later, say


def make_handout(folder: Path) -> None:
    for path, _, is_solved in _copies(folder.rglob(LESSON)):
        if is_solved:
            sentence = later(
                "{path} already holds solutions, so nothing was changed. "
                "For --no-solutions, name a new folder."
            )
            raise ValueError(say(sentence, path=path))
    write_settings(folder, replace(read_settings(folder), solutions=False))


def restore_settings(folder: Path, tell: Callable[[str], None]) -> None:
    """If a handout's settings have gone missing, its lessons still show what it is."""
    if (folder / FILE).exists():
        return
    originals = {lesson.name: lesson for lesson in lessons()}
    for path, copy, is_solved in _copies(folder / name for name in originals):
        given = [] if is_solved else read_lesson(originals[path.name])["cells"]
        if {c["id"] for c in given if has_solution(c)} & {c.get("id") for c in copy["cells"]}:
            write_settings(folder, replace(read_settings(folder), solutions=False))
            sentence = later(
                "{file} was missing. These lessons have no solutions, so it now says to keep "
                "them out. To get them, write solutions = true there, and update."
            )
            tell(say(sentence, file=folder / FILE))
            return


def _copies(paths: Iterator[Path]) -> Iterator[tuple[Path, Notebook, bool]]:
    """Each, and whether it holds a solution."""
    for path in paths:
        with suppress(OSError, ValueError):  # Copying or updating names such a file.
            copy = read_notebook(path.read_bytes())
            yield path, copy, holds_solutions(copy)
