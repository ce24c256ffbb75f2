"""The records in a folder of pupils' work. Only record files are read, and nothing is unpacked."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZipFile

from gamelib.course.record import DAMAGED, FOLDER, is_part
from gamelib.course.record_format import Record, from_bytes
from gamelib.text.language import later, say

MOST_BYTES = 16_000_000  # Of records, in one hand-in. A real one is a hundredth of this.
LOOSE_PART = re.compile(r"record-[0-9a-f]{12}.*\.txt$")
# Surely a pupil's work, though no record can be had from it.
OTHER_WORK = {".ipynb", ".7z", ".rar", ".alz", ".egg", ".tar", ".gz", ".tgz"}
CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
STATES = {
    "read": later("read"),
    "damaged": later("damaged record: some work may be missing"),
    "newer": later("record needs a newer gamelib"),
    "missing": later("no record found"),
    "unreadable": later("damaged or locked: cannot be opened"),
    "huge": later("damaged record: far too large"),
    "other": later("no record: ask for the lessons folder, or a zip of it"),
}


@dataclass(frozen=True)
class Pupil:
    name: str
    record: Record
    state: str  # A key of STATES.


class _TooLargeError(Exception):
    pass


def read_class(folder: Path, skip: set[Path]) -> tuple[list[Pupil], list[str]]:
    """The pupils in order of name, and the names of the files that are nobody's work."""
    if (folder / FOLDER).is_dir():
        sentence = say(
            "{folder} is one learner's folder. Give the folder that holds one for each pupil.",
            folder=folder,
        )
        raise OSError(sentence)
    by_name: dict[str, list[Pupil]] = {}
    strays = []
    for path in sorted(folder.iterdir()):
        if _is_clutter(path.name) or path.resolve() in skip:
            continue
        name = _text(path.name if path.is_dir() else path.stem)
        if rows := _hand_in(path):
            by_name.setdefault(name, []).extend(rows)
        else:
            strays.append(_text(path.name))
    pupils = [pupil for name, rows in by_name.items() for pupil in _told_apart(name, rows)]
    return sorted(pupils, key=lambda pupil: _in_order(pupil.name)), strays


def _hand_in(path: Path) -> list[Pupil]:
    """A row for each record in it, named by where that is. A stray file gives none."""
    name, suffix = _text(path.name), path.suffix.lower()
    records: dict[str, Record] = {}
    room, trouble = MOST_BYTES, None
    try:
        for place, open_it in _parts(path):
            with open_it() as file:
                content = file.read(room + 1)
            if (room := room - len(content)) < 0:
                raise _TooLargeError
            home = place.parent.parent if place.parent.name == FOLDER else place.parent
            records.setdefault(_text(str(name / home)), Record()).absorb(from_bytes(content))
    except _TooLargeError:
        trouble = "huge"
    except Exception:  # A broken zip can raise almost anything, from three decompressors.
        trouble = "unreadable"
    if records:
        return [Pupil(at, record, trouble or _state(record)) for at, record in records.items()]
    if trouble or path.is_dir() or suffix == ".zip":
        return [Pupil(name, Record(), trouble or "missing")]
    return [Pupil(name, Record(), "other")] if suffix in OTHER_WORK else []


def _parts(path: Path) -> Iterator[tuple[PurePosixPath, Callable[[], IO[bytes]]]]:
    """Each record file in a folder, a zip or a file: its place there, and a way to open it."""
    if path.is_dir():
        errors: list[OSError] = []
        for root, folders, names in os.walk(path, onerror=errors.append):
            folders[:] = sorted(name for name in folders if not _is_clutter(name))
            inside = PurePosixPath(Path(root).relative_to(path).as_posix())
            for name in sorted(names):
                if _is_record(inside / name) and Path(root, name).is_file():
                    yield inside / name, partial(_open, Path(root, name))
                elif name.lower().endswith(".zip") and not _is_clutter(name):
                    try:
                        yield from ((inside / name / p, way) for p, way in _parts(Path(root, name)))
                    except Exception as error:  # The rest of the folder may still be good.
                        errors.append(OSError(error))
        if errors:
            raise errors[0]
    elif path.is_file() and path.suffix.lower() == ".zip":
        with ZipFile(path) as archive:
            for member in archive.infolist():
                place = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
                if _is_record(place):
                    yield place, partial(archive.open, member)
    elif path.is_file() and path.suffix.lower() == ".txt":
        with _open(path) as file:
            if FOLDER.encode() in file.readline(200):
                yield PurePosixPath(path.name), partial(_open, path)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_record(place: PurePosixPath) -> bool:
    name = place.name.removesuffix(DAMAGED)
    named = is_part(name) if place.parent.name == FOLDER else LOOSE_PART.search(name)
    return bool(named) and not any(map(_is_clutter, place.parts))


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def _state(record: Record) -> str:
    return "newer" if record.newer else "damaged" if record.damaged else "read"


def _told_apart(name: str, rows: list[Pupil]) -> list[Pupil]:
    """Copies of one record make one row. Records that differ may be two pupils', so stay apart."""
    distinct: list[Pupil] = []
    for row in rows:
        if not any((row.record, row.state) == (one.record, one.state) for one in distinct):
            distinct.append(row)
    return [replace(distinct[0], name=name)] if len(distinct) == 1 else distinct


def _text(name: str) -> str:
    """macOS spells a Hangul syllable as separate letters, which Excel would show apart."""
    return unicodedata.normalize("NFC", name)


def _in_order(name: str) -> list[str]:
    """So that pupil 2 comes before pupil 10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name]
