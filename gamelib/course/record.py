"""The learner's record, in their lessons folder. Anywhere else, nothing is written.

No file is ever changed. A writer merges the files that it finds into one with a new name, and
only then deletes them. So a second kernel, or a kill, can leave an extra file but loses nothing.
"""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from gamelib import host
from gamelib.course.record_answers import as_recorded
from gamelib.course.record_format import (
    PASSES,
    REPLIES,
    SOLUTION,
    Kept,
    Record,
    Result,
    Try,
    from_bytes,
    to_bytes,
)
from gamelib.files.whole import write_whole
from gamelib.text.language import say
from gamelib.text.system import reason_for

FOLDER = "last-coin-record"
DAMAGED = ".damaged"
MOST_COUNTERS, LONGEST_REPLY = 20, 500
_KERNEL = secrets.token_hex(4)
_said: set[str] = set()


def _working_folder() -> list[Path]:
    try:
        return [Path.cwd()]
    except OSError:  # It has been deleted.
        return []


_FIRST_FOLDER = _working_folder()  # Where the notebook is, whatever os.chdir does later.


def start(folder: Path) -> None:
    """Make `folder` a lessons folder. If that cannot be done, say so and go on."""
    home = Path(folder, FOLDER)
    try:
        home.mkdir(parents=True, exist_ok=True)
        if not any(home.iterdir()):  # Zips and git drop an empty folder.
            _write(home, Record())
    except OSError as error:
        _say_unusable(home, error)


def note(name: str, status: str, answer: Any, reply: str = "") -> None:
    """Note the verdict on an answer. Tries, and their replies, are kept up to the first pass."""

    def change(record: Record) -> bool:
        old = record.results.get(name)
        new = Try(_after(old.last.at if old else None), status, as_recorded(answer))
        if old and _same(new, old.last):
            return False
        if old and (old.passed or any(_same(new, earlier) for earlier in old.wrong)):
            record.add_result(name, Result(new))
            return True
        tries = old.tries if old else {}
        key = _KERNEL if _KERNEL in tries or len(tries) < MOST_COUNTERS else min(tries)
        passed, wrong = (new, ()) if status in PASSES else (None, (new,))
        record.add_result(name, Result(new, passed, wrong, {key: tries.get(key, 0) + 1}))
        if wrong and reply:
            replies = record.replies(name) | {new: reply[:LONGEST_REPLY]}
            text = json.dumps({one.at.isoformat(): words for one, words in replies.items()})
            record.add_kept(REPLIES + name, Kept(new.at, text))
        return True

    if status != "waiting":
        _update(change)


def note_solution(name: str) -> None:
    """The solution has been opened. That matters only the first time, and before a pass."""

    def change(record: Record) -> bool:
        if record.passed(name) or record.openings(name):
            return False
        old = record.results.get(name)
        opening = Kept(_after(old.last.at if old else None), "true")
        record.add_kept(f"{SOLUTION}{name} {_KERNEL}", opening)
        return True

    _update(change)


def keep(name: str, value: Any) -> None:
    """Keep a widget's state, which must be JSON, for the next visit."""
    text = json.dumps(value)

    def change(record: Record) -> bool:
        old = record.kept.get(name)
        record.add_kept(name, Kept(_after(old.at if old else None), text))
        return not old or old.text != text

    _update(change)


def kept(name: str) -> Any:
    return (current() or Record()).value(name)


def current() -> Record | None:
    """The record of the lessons folder that we are in, or None outside one."""
    if home := _home():
        try:
            return _merged(_read(home))
        except OSError as error:
            _say_unusable(home, error)
    return None


def lessons_folder() -> Path:
    """The one that we are in, or else the working folder."""
    return home.parent if (home := _home()) else Path()


def is_part(name: str) -> bool:
    """Whether a file of this name, in the record's folder, belongs to the record."""
    return name.startswith("record") and name.endswith(".txt")


def _home() -> Path | None:
    for working in _working_folder() + _FIRST_FOLDER if host.current.has_record else []:
        with suppress(OSError):
            for folder in (working, *working.parents):
                if (folder / FOLDER).is_dir():
                    return folder / FOLDER
                if (folder / "00_start_here.ipynb").exists():
                    break  # These lessons have no record, and one further up is not theirs.
    return None


def _update(change: Callable[[Record], bool]) -> None:
    if not (home := _home()):
        return
    try:
        parts = _read(home)
        record = _merged(parts)
        if change(record):
            _write(home, record)
            _tidy(home, parts)
    except OSError as error:
        _say_unusable(home, error)


def _read(home: Path) -> dict[Path, Record]:
    parts: dict[Path, Record] = {}
    for _ in range(20):
        # A file that cannot be opened is usually one that another kernel has just merged away.
        contents, missed = {}, False
        for path in home.iterdir():
            if is_part(path.name) and path not in parts:
                try:
                    contents[path] = path.read_bytes()
                except OSError:
                    missed = True
        parts |= {path: from_bytes(content) for path, content in contents.items()}
        if not missed:
            return parts
    _say_once("unread", say("A file of your record, in {folder}, cannot be opened.", folder=home))
    return parts


def _merged(parts: dict[Path, Record]) -> Record:
    record = Record()
    for part in parts.values():
        record.absorb(part)
    if record.damaged:
        _say_once("damaged", say("Part of your record is damaged. The rest of it is kept."))
    if record.newer:
        _say_once("newer", say("Part of your record needs a newer gamelib, and is left as it is."))
    return record


def _write(home: Path, record: Record) -> None:
    write_whole({home / f"record-{secrets.token_hex(6)}.txt": to_bytes(record)})


def _tidy(home: Path, merged: dict[Path, Record]) -> None:
    """What cannot go now, as when Windows has it open, goes at the next write."""
    for path, part in merged.items():
        with suppress(OSError):
            if part.damaged:
                path.rename(path.with_name(path.name + DAMAGED))
            elif not part.newer:
                path.unlink()


def _same(one: Try, other: Try) -> bool:
    return (one.status, one.answer) == (other.status, other.answer)


def _after(earlier: datetime | None) -> datetime:
    """Now, but later than `earlier` even if the clock is coarse or has been set back."""
    now = datetime.now(UTC).astimezone()
    return max(now, earlier + timedelta(microseconds=1)) if earlier else now


def _say_unusable(home: Path, error: OSError) -> None:
    sentence = say(
        "Your record cannot be kept in {folder} ({reason}). Checks still work.",
        folder=home,
        reason=reason_for(error),
    )
    _say_once("unusable", sentence)


def _say_once(key: str, sentence: str) -> None:
    if key not in _said:
        _said.add(key)
        with suppress(UnicodeError):  # A console that cannot spell the folder's name.
            print(sentence)
