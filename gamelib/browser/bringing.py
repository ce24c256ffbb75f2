"""A zip of work, brought back. Nothing that is in the browser already is lost."""

import json
import time
from base64 import b64decode
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

from gamelib.browser.answers import is_answer, is_versions
from gamelib.browser.work import ANSWERS, KERNEL, RECORD, Work, corrected, names, portable
from gamelib.course.record import FOLDER, is_part
from gamelib.files.zips import MOST_DEEP, is_legible, path_of
from gamelib.notebook.editions import BASE, base_of, language_of
from gamelib.notebook.merging.copies import joined
from gamelib.notebook.merging.ids import identify
from gamelib.notebook.reading import Notebook, notebook_bytes, read_notebook
from gamelib.text.language import ENGLISH, current_language, languages, later, say, say_counted

MOST_BYTES = 100_000_000


def bring_back(archive: str, **given: Any) -> dict[str, Any]:
    """With the zip's answers, and its notebooks, which may hold more. answers.js takes both."""
    work, notebooks = Work.of(**given), []
    try:
        found = _unzipped(b64decode(archive), {path.partition("/")[2] for path in work.lessons})
        typed = _typed(found.pop(ANSWERS)[0]) if ANSWERS in found else {"answers": {}}
    except ValueError as error:
        return {"said": [str(error)]}
    offered = {path.partition("/")[0] for path in work.lessons}
    top = typed["language"] if typed.get("language") in offered else current_language()
    work.said.append(say("Your work is back. All that was here is kept."))
    for name, (content, changed) in found.items():
        folder, _, file = name.rpartition("/")
        if folder == FOLDER and is_part(file):  # A record is the union of its files.
            work.files[f"{RECORD}record-{sha256(content).hexdigest()[:12]}.txt"] = content
            continue
        content = portable(name, content, KERNEL)
        if f"{ENGLISH}/{file}" in work.lessons and folder in ("", *languages()):
            with suppress(ValueError):
                copy = read_notebook(content)
                path = f"{language_of(copy)}/{file}"
                known = copy | {"cells": [*identify(copy["cells"], base_of(copy, file)).values()]}
                if path in work.lessons:
                    theirs = _bring_lesson(work, path, copy)
                    known = known if BASE in copy["metadata"] else theirs
                notebooks.append([file.removesuffix(".ipynb"), known, changed])
                if path in work.lessons:
                    continue
        is_placed = name.partition("/")[0] in offered - {top}
        _bring_file(work, name if is_placed else f"{top}/{name}", content)
    return typed | work.done() | {"notebooks": notebooks}


def _bring_lesson(work: Work, path: str, copy: Notebook) -> Notebook:
    """Joins all of it but its answers to the copy that is here. Gives it, corrected."""
    lesson, name = work.lesson(path), path.partition("/")[2]
    mine, both, twice = lesson, corrected(path, copy, lesson)[0], 0
    theirs, given = both, {cell["id"]: cell for cell in lesson["cells"]}
    if path in work.kept:
        mine = corrected(path, read_notebook(work.kept[path]), lesson)[0]
        rest = [given.get(c["id"]) if is_answer(c, given) else c for c in theirs["cells"]]
        both, twice = joined(lesson, mine, [*filter(None, rest)])
    if both != mine:
        work.files[path] = notebook_bytes(both)
    if twice:
        sentence = say_counted(
            "{name}: {count} cell differs, so you have it twice. The zip's is the second.",
            "{name}: {count} cells differ, so you have each twice. The zip's is the second.",
            twice,
            name=name,
        )
        work.said.append(sentence)
    return theirs


def _bring_file(work: Work, path: str, content: bytes) -> None:
    if path.endswith(".ipynb"):
        try:
            read_notebook(content)
        except ValueError:
            path += ".txt"  # The browser can keep a damaged notebook only as text.
    for place in names(path):
        if place in work.kept and portable(place, work.kept[place], KERNEL) == content:
            return
        if not any(place in taken for taken in (work.kept, work.files, work.lessons)):
            work.files[place] = content
            if place != path:
                name, new = (each.partition("/")[2] for each in (path, place))
                work.said.append(say("The zip's {name} is now {new}.", name=name, new=new))
            return


def _typed(content: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        match found := json.loads(content):
            case {"format": 1, "language": str(), "answers": dict(answers), "remembered": dict()}:
                if all(map(is_versions, answers.values())):
                    return dict(found)
    sentence = later("{name}, in that zip, is damaged or from a newer course. Nothing was changed.")
    raise ValueError(say(sentence, name=ANSWERS))


def _unzipped(archive: bytes, lessons: set[str]) -> dict[str, tuple[bytes, int]]:
    """The one lessons folder in it, however deep that is, and when each file was last changed."""
    try:
        with ZipFile(BytesIO(archive)) as opened:
            size = sum(member.file_size for member in opened.infolist())
            files = {
                place: (opened.read(member), _time_of(member.date_time))
                for member in opened.infolist()
                for place in [PurePosixPath(path_of(member).lstrip("/"))]
                if size <= MOST_BYTES and not path_of(member).endswith("/")
                if not any(part.startswith((".", "__")) for part in place.parts)
            }
    except Exception:  # A broken zip can raise almost anything, from three decompressors.
        raise ValueError(say("That file is not a zip, or it is damaged or locked.")) from None
    if size > MOST_BYTES:
        raise ValueError(say("That zip holds more than {size} MB.", size=MOST_BYTES // 10**6))
    if any(len(place.parts) > MOST_DEEP for place in files):
        raise ValueError(say("That zip has folders more than {most} deep.", most=MOST_DEEP))
    homes = {place.parent.parent for place in files if place.parent.name == FOLDER}
    homes |= {place.parent for place in files if place.name == ANSWERS}
    homes = homes or {place.parent for place in files if place.name in lessons}
    if len(homes) != 1:
        raise ValueError(say("That zip should hold one learner's lessons, and it does not."))
    [home] = homes
    # JupyterLite reads a % in a name as the start of an escape.
    inside = (place for place in files if place.is_relative_to(home))
    found = {str(place.relative_to(home)).replace("%", "_"): files[place] for place in inside}
    if not all(map(is_legible, found)):
        sentence = later(
            "The names in that zip are in another encoding. Use one that this site made."
        )
        raise ValueError(say(sentence))
    return found


def _time_of(local: tuple[int, int, int, int, int, int]) -> int:
    """In milliseconds. A zip names no time zone, so it may seem to be from the future."""
    return int(1000 * min(time.mktime((*local, 0, 0, -1)), time.time()))
