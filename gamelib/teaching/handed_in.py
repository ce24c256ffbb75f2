"""All that a folder holds, at any depth of folders and zips. Nothing is unpacked or run."""

import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from gamelib.course.record import DAMAGED, FOLDER, is_part
from gamelib.course.record_format import FORMAT, Record, from_bytes
from gamelib.files.zips import open_zip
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
        path, inner = Path(entry), (*place, _text(entry.name))
        if _is_clutter([entry.name]) or (not place and path.resolve() in skip):
            continue
        if entry.is_dir(follow_symlinks=not place):  # Deeper links could lead round in a circle.
            yield Find(inner, "folder")
            yield from _in_folder(path, inner, skip)
        elif entry.is_file():
            yield from _in_file(inner, partial(_open, path))


def _in_file(place: Place, open_it: Opener) -> Iterator[Find]:
    name = place[-1].removesuffix(DAMAGED)
    suffix = PurePosixPath(name).suffix.lower()
    try:
        if suffix == ".zip":
            yield from _in_zip(place, open_it)
        elif suffix in OTHER_WORK:
            yield Find(place, "other")
        elif suffix in (".txt", ".json", ""):
            named = LOOSE_PART.search(name) or (place[-2:-1] == (FOLDER,) and is_part(name))
            yield _in_text(place, open_it, bool(named))
        else:
            yield Find(place, "stray")
    except UnicodeDecodeError:
        yield Find(place, "names")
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


def _in_zip(place: Place, open_it: Opener) -> Iterator[Find]:
    with open_it() as file:
        on_disk = isinstance(file, io.BufferedReader)  # Seeking within another zip is slow.
        if zips_in(place) > MOST_ZIPS:
            raise OverflowError(place)
        with open_zip(file if on_disk else io.BytesIO(file.read(MOST_ZIPPED))) as archive:
            yield Find(place, "zip")
            folders: set[Place] = set()
            for member in archive.infolist():
                path = _text(member.filename).replace("\\", "/")
                names = tuple(name for name in path.split("/") if name not in ("", "."))
                if names and not _is_clutter(names):
                    is_folder = path.endswith("/")
                    folders.update(names[:end] for end in range(1, len(names) + is_folder))
                    if not is_folder:
                        yield from _in_file((*place, *names), partial(archive.open, member))
            yield from (Find((*place, *names), "folder") for names in sorted(folders))


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_clutter(names: Iterable[str]) -> bool:
    return any(name.startswith((".", "~$")) or name.lower() in CLUTTER for name in names)


def _text(name: str) -> str:
    """macOS spells a Hangul syllable as separate letters, which Excel would show apart."""
    return unicodedata.normalize("NFC", name)
