"""Whose work is whose. Each pupil gets one row. Where that would be a guess, the reading stops."""

import re
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from gamelib.course.record import FOLDER
from gamelib.course.record_format import Record
from gamelib.notebook.editions import LESSON
from gamelib.teaching.handed_in import Find, Place, finds_in, is_below, zips_in
from gamelib.text.language import later, say

HANDOUT = "handout"  # What the teachers' guide calls the folder that is given out.
AGAIN = re.compile(r"( ?\(\d+\)| - (Copy|복사본)| copy)+$")  # What a second download or copy gets.
TROUBLES = {
    "unreadable": later("damaged or locked: cannot be opened"),
    "huge": later("damaged record: far too large"),
    "names": later("a zip whose names are in another encoding: unpack it, and run this again"),
}
STATES = {
    "read": later("read"),
    "damaged": later("damaged record: some work may be missing"),
    "newer": later("record needs a newer gamelib"),
    "missing": later("no record found"),
    "other": later("no record: ask for the lessons folder, or a zip of it"),
    **TROUBLES,
}


@dataclass(frozen=True)
class Pupil:
    name: str
    record: Record
    state: str  # A key of STATES.


@dataclass
class HandIn:
    """One folder, zip or file, with all that is in it."""

    place: Place
    finds: list[Find] = field(default_factory=list)

    @property
    def name(self) -> str:
        is_folder = Find(self.place, "folder") in self.finds
        return self.place[-1] if is_folder else PurePosixPath(self.place[-1]).stem

    @cached_property
    def records(self) -> dict[Place, Record]:
        """By the folder that each belongs to."""
        found: dict[Place, Record] = defaultdict(Record)
        for find in self.finds:
            if find.record:
                found[max(find.home, self.place, key=len)].absorb(find.record)
        return found

    @property
    def is_work(self) -> bool:
        """Not a stray file, and not the teacher's own handout."""
        if self.name == HANDOUT and self.records and all(map(_is_blank, self.records.values())):
            return False
        return any(find.kind != "stray" for find in self.finds)


def read_class(folder: Path, skip: set[Path]) -> tuple[list[Pupil], list[str]]:
    """The pupils in order of name, and the names of the files that are nobody's work."""
    if (folder / FOLDER).is_dir():
        sentence = say(
            "{folder} is one learner's folder. Give the folder that holds one for each pupil.",
            folder=folder,
        )
        raise OSError(sentence)
    top = _within([HandIn((), finds_in(folder, skip))])
    level = _one_class(top) or top
    pupils = [pupil for name, same in _by_name(level).items() for pupil in _rows(name, same)]
    strays = {one.place[-1] for one in top + level if not one.is_work}
    return sorted(pupils, key=lambda pupil: _in_order(pupil.name)), sorted(strays)


def _within(holders: list[HandIn]) -> list[HandIn]:
    found: dict[Place, HandIn] = {}
    for holder in holders:
        for find in holder.finds:
            if is_below(find.place, holder.place):
                place = find.place[: len(holder.place) + 1]
                found.setdefault(place, HandIn(place)).finds.append(find)
    return list(found.values())


def _by_name(level: list[HandIn]) -> dict[str, list[HandIn]]:
    found = defaultdict(list)
    for one in level:
        if one.is_work:
            found[AGAIN.sub("", one.name) or one.name].append(one)
    return found


def _one_class(level: list[HandIn]) -> list[HandIn] | None:
    """Where several hand-ins lie side by side. Unpacking often leaves them a folder or two down."""
    names = _by_name([one for one in level if not PurePosixPath(one.place[-1]).match(LESSON)])
    if len(names) != 1:
        return level if names else None
    [holders] = names.values()
    if any(holder.place in holder.records for holder in holders):
        return None  # One learner's own folder.
    return _one_class(_within(holders))


def _rows(name: str, same: list[HandIn]) -> list[Pupil]:
    """Records that differ may be two pupils' of one name, so those stay apart."""
    rows = sorted(map(_row, same), key=lambda row: list(STATES).index(row.state))
    kept: list[Pupil] = []
    for row in rows:
        if not (kept and row.state in ("missing", "other")) and not any(
            row.state == other.state and _holds(other.record, row.record) for other in kept
        ):
            kept = [k for k in kept if k.state != row.state or not _holds(row.record, k.record)]
            kept.append(row)
    return kept if len(kept) > 1 else [replace(kept[0], name=name if same[1:] else same[0].name)]


def _row(one: HandIn) -> Pupil:
    pieces = _pieces(one)
    if len(pieces) > 1:
        raise OSError(
            say(
                "{name} may hold several pupils' work: {places}. If so, move each of them up, "
                "beside {name}. If it is all one pupil's, keep only the latest.",
                name="/".join(one.place),
                places=", ".join("/".join(place) for place in pieces[:4]),
            )
        )
    record, kinds = Record(), {find.kind for find in one.finds}
    for part in one.records.values():
        record.absorb(part)
    if one.records:
        state = "newer" if record.newer else "damaged" if record.damaged else "read"
    else:
        state = "missing" if kinds & {"folder", "zip"} else "other"
    return Pupil(one.place[-1], record, min(kinds & TROUBLES.keys(), default=state))


def _pieces(one: HandIn) -> list[Place]:
    """The folders of work in it that could each be another pupil's."""
    records = one.records
    pieces = list(records)
    for place in sorted(records, key=lambda place: -zips_in(place)):
        if any(_is_copy(place, other, records) for other in pieces if other != place):
            pieces.remove(place)
    bare = {find.place[:-1] for find in one.finds if find.kind == "other"}
    every = bare | records.keys()
    return sorted(pieces) + [
        place
        for place in sorted(bare - records.keys())
        if not any(is_below(place, home) for home in records)
        and not any(is_below(other, place) for other in every)
    ]


def _is_copy(place: Place, other: Place, records: dict[Place, Record]) -> bool:
    """Two pupils may have equal records, so being equal is not enough."""
    if not _holds(records[other], records[place]):
        return False
    is_earlier = not _is_blank(records[place]) and records[place] != records[other]
    is_zipped = zips_in(place) > zips_in(other) or HANDOUT in _stems(place) - _stems(other)
    return is_earlier or is_zipped or is_below(place, other) or _stems(place) == _stems(other)


def _stems(place: Place) -> set[str]:
    return {AGAIN.sub("", re.sub(r"(?i)\.zip$", "", name)) for name in place}


def _holds(whole: Record, part: Record) -> bool:
    both = deepcopy(whole)
    both.absorb(part)
    return (both.results, both.kept) == (whole.results, whole.kept)


def _is_blank(record: Record) -> bool:
    return record == Record()


def _in_order(name: str) -> list[str]:
    """So that pupil 2 comes before pupil 10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name]
