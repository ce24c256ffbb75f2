"""All that a folder holds, at any depth of folders and zips. Nothing of it is run."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZipFile

from gamelib.course.record import DAMAGED, FOLDER, is_part
from gamelib.course.record_format import FORMAT, Record, from_bytes
from gamelib.files.zips import MOST_DEEP, composed, path_of
from gamelib.teaching.copies import BACKUPS

MOST_BYTES = 16_000_000  # Of one record. A real one is a hundredth of this.
MOST_ZIPPED, MOST_ZIPS = 500_000_000, 4  # For a zip within a zip: its bytes, and its depth.
LOOSE_PART = re.compile(r"record-[0-9a-f]{12}.*\.txt$")
# Surely a pupil's work, though no record can be had from it.
OTHER_WORK = {".ipynb", ".7z", ".rar", ".alz", ".egg", ".tar", ".gz", ".tgz"}
CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", BACKUPS}

Place = tuple[str, ...]
Opener = Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Find:
    """`kind` is record, folder, zip, other (a pupil's file), stray, or why it cannot be read."""

    place: Place
    kind: str
    record: Record | None = None

    @property
    def home(self) -> Place:
        """The folder that a record belongs to. One that was renamed, and moved, stands alone."""
        if self.place[-2:-1] and FOLDER in self.place[-2]:
            return self.place[:-2]
        return self.place[:-1] if LOOSE_PART.search(self.place[-1]) else self.place


def finds_in(folder: Path, skip: set[Path]) -> list[Find]:
    """Less what comes with a clone of the course, if a pupil hands in all of that."""
    finds = [*_in_folder(folder, (), skip)]
    clones = {find.place[:-2] for find in finds if find.place[-2:] == ("gamelib", "cli.py")}
    return [
        find
        for find in finds
        if find.kind == "record" or not any(is_below(find.place, clone) for clone in clones - {()})
    ]


def is_below(place: Place, folder: Place) -> bool:
    return len(place) > len(folder) and place[: len(folder)] == folder


def zips_in(place: Place) -> int:
    return sum(name.lower().endswith(".zip") for name in place)


def _in_folder(folder: Path, place: Place, skip: set[Path]) -> Iterator[Find]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield Find(place, "unreadable")
        return
    for entry in entries:
        path, inner = Path(entry), (*place, composed(entry.name))
        if _is_clutter([entry.name]) or (not place and path.resolve() in skip):
            continue
        if len(inner) > MOST_DEEP:
            yield Find(place, "deep")
        elif entry.is_dir(follow_symlinks=not place):  # Deeper links could lead round in a circle.
            yield Find(inner, "folder")
            yield from _in_folder(path, inner, skip)
        elif entry.is_file():
            yield from _in_file(inner, partial(_open, path))
        else:
            yield Find(inner, "stray")


def _in_file(place: Place, open_it: Opener, zipped_size: int = 0) -> Iterator[Find]:
    name = place[-1].removesuffix(DAMAGED)
    suffix = PurePosixPath(name).suffix.lower()
    try:
        if suffix == ".zip":
            yield from _in_zip(place, open_it, zipped_size)
        elif suffix in OTHER_WORK:
            yield Find(place, "other")
        elif suffix in (".txt", ".json", ""):
            named = LOOSE_PART.search(name) or (place[-2:-1] == (FOLDER,) and is_part(name))
            yield _in_text(place, open_it, bool(named))
        else:
            yield Find(place, "stray")
    except Exception:  # A broken zip can raise almost anything, from three decompressors.
        yield Find(place, "unreadable")


def _in_text(place: Place, open_it: Opener, named: bool) -> Find:
    with open_it() as file:
        first = file.readline(200)
        if not named and f'"format": "{FORMAT}"'.encode() not in first:
            return Find(place, "stray")
        content = first + file.read(MOST_BYTES)
    if len(content) > MOST_BYTES:
        return Find(place, "huge")
    return Find(place, "record", from_bytes(content))


def _in_zip(place: Place, open_it: Opener, zipped_size: int) -> Iterator[Find]:
    if zipped_size > MOST_ZIPPED or zips_in(place) > MOST_ZIPS:
        yield Find(place, "big" if zipped_size > MOST_ZIPPED else "deep")
        return
    with open_it() as file, TemporaryFile() as spare:
        if zipped_size:  # Seeking within another zip is slow.
            shutil.copyfileobj(file, spare)
        with ZipFile(spare if zipped_size else file) as archive:
            yield Find(place, "zip")
            yield from _in_archive(place, archive)


def _in_archive(place: Place, archive: ZipFile) -> Iterator[Find]:
    folders: set[Place] = set()
    for member in archive.infolist():
        path = path_of(member)
        inner = (*place, *(name for name in path.split("/") if name not in ("", ".")))
        if inner == place or _is_clutter(inner[len(place) :]):
            continue
        ends = range(len(place) + 1, min(len(inner) + path.endswith("/"), MOST_DEEP + 1))
        folders.update(inner[:end] for end in ends)
        if len(inner) > MOST_DEEP:
            yield Find(inner[:MOST_DEEP], "deep")
        elif not path.endswith("/"):
            yield from _in_file(inner, partial(archive.open, member), member.file_size)
    yield from (Find(folder, "folder") for folder in sorted(folders))


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_clutter(names: Iterable[str]) -> bool:
    return any(name.startswith((".", "~$")) or name.lower() in CLUTTER for name in names)
