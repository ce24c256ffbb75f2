"""A learner's folder of lessons: filling it and updating it, with no harm to their work."""

import os
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from json import JSONDecodeError
from pathlib import Path

from gamelib.course import record
from gamelib.course.settings import read_settings, write_settings
from gamelib.files.whole import clear_partials, write_whole
from gamelib.notebook.editions import (
    base_of,
    first_edition,
    given_out,
    holds_solutions,
    is_cut_short,
    language_of,
    lessons,
    offered,
    originals,
    without_solutions,
)
from gamelib.notebook.merging.cells import Update, merge
from gamelib.notebook.reading import Notebook, notebook_bytes, read_notebook
from gamelib.teaching.handouts import make_handout, restore_settings
from gamelib.text.language import ENGLISH, current_language, later, say, say_counted
from gamelib.text.system import reason_for

__all__ = ["copy_lessons", "is_source", "lessons", "update_lessons"]

BACKUPS = "backups"
UNCORRECTED = later("Cell {number} ({words}) is kept, and lacks a correction that did not fit.")
DROPPED = later("Cell {number} ({words}) is kept, though the lesson no longer has it.")
Tell = Callable[[str], None]


class _LeftAloneError(Exception):
    """One file cannot be dealt with. The others still can."""


def is_source(folder: Path) -> bool:
    """The course's own notebooks, in this clone or another, which a maintainer edits."""
    folder = Path(os.path.realpath(folder))
    if folder.name in offered()[1:]:
        folder = folder.parent
    in_a_clone = folder.name == "notebooks" and (folder.parent / "gamelib" / "cli.py").exists()
    return in_a_clone or folder == originals()


def copy_lessons(folder: Path, tell: Tell, no_solutions: bool = False) -> None:
    """Adds the lessons that are missing, and says if an update is waiting for the others."""
    _refuse_source(folder)
    folder.mkdir(parents=True, exist_ok=True)
    if no_solutions:
        make_handout(folder)
    restore_settings(folder, tell)
    if current_language() != ENGLISH and not read_settings(folder).language:
        write_settings(folder, replace(read_settings(folder), language=current_language()))
    given, copied, waiting = _given(folder), 0, 0
    for path, lesson in given.items():
        try:
            if _supply(path, lesson, tell):
                copied += 1
            else:
                waiting += _merged(path, _read(path), lesson).changed
        except _LeftAloneError as error:
            tell(str(error))
    _finish(folder)
    tell(
        say(
            "Lessons copied to {folder}: {copied}. Already there, and left alone: {kept}.",
            folder=folder,
            copied=copied,
            kept=len(given) - copied,
        )
    )
    if waiting:
        tell(
            say_counted(
                "An update is waiting for {count} lesson. It keeps your work. Run: {command}",
                "An update is waiting for {count} lessons. It keeps your work. Run: {command}",
                waiting,
                command=f'{os.environ.get("GAMELIB_COMMAND", "gamelib")} update "{folder}"',
            )
        )


def update_lessons(folder: Path, tell: Tell) -> bool:
    """Whether every lesson could be dealt with."""
    _refuse_source(folder)
    restore_settings(folder, tell)
    given = _given(folder)
    if not any(map(os.path.lexists, given)):
        raise ValueError(
            say("{folder} holds no lessons. Name the folder that lab or copy made.", folder=folder)
        )
    added = updated = left = 0
    for path, lesson in given.items():
        try:
            if _supply(path, lesson, tell):
                added += 1
                tell(say("{name}: added.", name=path.name))
            else:
                updated += _update(path, lesson, tell)
        except _LeftAloneError as error:
            left += 1
            tell(str(error))
    _finish(folder)
    tell(say("Lessons updated: {updated}. Added: {added}.", updated=updated, added=added))
    if updated:
        tell(
            say(
                "If a lesson is open in JupyterLab, close it and open it again. If you are asked, "
                "choose Overwrite to keep unsaved work, and then update once more."
            )
        )
    return not left


def _finish(folder: Path) -> None:
    record.start(folder)
    clear_partials(folder)
    clear_partials(folder / BACKUPS)


def _refuse_source(folder: Path) -> None:
    if is_source(folder):
        raise ValueError(
            say("{folder} holds the course's originals. Name another folder.", folder=folder)
        )


def _given(folder: Path) -> dict[Path, Notebook]:
    solutions = read_settings(folder).solutions
    return {folder / lesson.name: given_out(lesson, solutions) for lesson in lessons()}


def _supply(path: Path, lesson: Notebook, tell: Tell) -> bool:
    """Writes the lesson if it is missing or was cut short, and says whether it did."""
    if not os.path.lexists(path):
        write_whole({path: notebook_bytes(lesson)})
        return True
    content = _read(path)
    if not is_cut_short(content, lesson["cells"] + first_edition().get(path.name, [])):
        return False
    backup = _replace(path, content, lesson, content)
    tell(say("{name} was cut short. What it held is in {backup}.", name=path.name, backup=backup))
    return True


def _update(path: Path, lesson: Notebook, tell: Tell) -> bool:
    content = _read(path)
    merged = _merged(path, content, lesson)
    if merged.changed:
        backup = _replace(path, content, merged.notebook, _to_keep(path, content))
        tell(say("{name}: updated. The old file is {backup}.", name=path.name, backup=backup))
    elif merged.uncorrected or merged.dropped:
        tell(say("{name}: nothing to change.", name=path.name))
    for number, cell in enumerate(merged.notebook["cells"], 1):
        if cell["id"] in merged.uncorrected | merged.dropped:
            sentence = DROPPED if cell["id"] in merged.dropped else UNCORRECTED
            words = cell["source"].strip().split("\n")[0][:40]
            tell("  " + say(sentence, number=number, words=repr(words)))
    return merged.changed


def _to_keep(path: Path, content: bytes) -> bytes:
    """Solutions that leave a lesson must not turn up in its backup."""
    copy = read_notebook(content)
    if read_settings(path.parent).solutions or not holds_solutions(copy):
        return content
    return notebook_bytes(without_solutions(copy))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        sentence = later("{name} is left alone: it cannot be read ({reason}).")
        raise _LeftAloneError(say(sentence, name=path.name, reason=reason_for(error))) from None


def _merged(path: Path, content: bytes, lesson: Notebook) -> Update:
    try:
        copy = read_notebook(content)
    except JSONDecodeError as error:
        sentence = later(
            "{name} is left alone: it is not a notebook, as its JSON breaks at line {line}. "
            "Fix it, or rename it to get the lesson."
        )
        raise _LeftAloneError(say(sentence, name=path.name, line=error.lineno)) from None
    except ValueError:
        sentence = later("{name} is left alone: it is not a notebook. Rename it to get the lesson.")
        raise _LeftAloneError(say(sentence, name=path.name)) from None
    if language_of(copy) != language_of(lesson):
        sentence = later("{name} is left alone: it is in another language than this folder.")
        raise _LeftAloneError(say(sentence, name=path.name))
    try:
        base = base_of(copy, path.name)
    except ValueError:
        sentence = later("{name} is left alone: it is damaged, or from a newer course.")
        raise _LeftAloneError(say(sentence, name=path.name)) from None
    if merged := merge(base, copy, lesson):
        return merged
    sentence = later("{name} is left alone: it is another notebook. Rename it to get the lesson.")
    raise _LeftAloneError(say(sentence, name=path.name))


def _replace(path: Path, old: bytes, notebook: Notebook, kept: bytes) -> Path:
    """Gives the backup, which is in place before the file is touched."""
    names = (path.parent / BACKUPS / f"{path.stem}-{number}.ipynb" for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    if _read(path) != old:
        sentence = later("{name} is left alone: it was saved just now. Try again.")
        raise _LeftAloneError(say(sentence, name=path.name))
    backup.parent.mkdir(exist_ok=True)
    write_whole({backup: kept, path: notebook_bytes(notebook)})
    return backup
