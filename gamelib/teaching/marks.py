"""`gamelib marks`: a class's records as a spreadsheet and a page."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from pathlib import Path

from gamelib.course.dealing.families import Homework
from gamelib.course.exercises import Lesson
from gamelib.course.record_format import Record
from gamelib.files.sealing import digest, require_ours, write_pages
from gamelib.files.whole import write_whole
from gamelib.teaching import marks_homework, marks_proofs
from gamelib.teaching.marks_page import marks_page, stuck_on
from gamelib.teaching.marks_reading import Pupil, read_class
from gamelib.teaching.marks_scope import lessons_of, until
from gamelib.text.language import later, say


def marks(
    folder: Path,
    out: Path,
    tell: Callable[[str], None] = print,
    chosen: Sequence[Lesson] = (),
    by: date | None = None,
) -> list[Path]:
    """Read one folder or zip a pupil from `folder`, and give the files written to `out`."""
    sheet, page = out / "marks.csv", out / "marks.html"
    if not folder.is_dir():
        raise FileNotFoundError(say("There is no folder {folder}.", folder=folder))
    pupils, notes = read_class(folder, {path.resolve() for path in (out, sheet, page)})
    if not pupils:
        for note in notes:
            tell(note)
        sentence = say(
            "{folder} holds no pupil's work. Put one folder or zip there for each pupil.",
            folder=folder,
        )
        raise FileNotFoundError(sentence)
    pupils = [until(pupil, by) for pupil in pupils] if by else pupils
    lessons = lessons_of(pupils, chosen)
    table = _spreadsheet(pupils, lessons)
    # A CSV has no room for a seal, so the page carries it. It vouches for the old CSV too,
    # which stays if Excel has it open.
    vouched = page.read_bytes() if page.is_file() else b""
    require_ours(sheet, lambda old: old == table or _seal(old).encode() in vouched)
    seals = [_seal(table), *([_seal(sheet.read_bytes())] if sheet.exists() else [])]
    html = marks_page(pupils, lessons, by, notes).encode(errors="replace").decode()
    write_pages(out, {page.name: "\n".join([html, *dict.fromkeys(seals)])})
    write_whole({sheet: table})
    odd = [pupil for pupil in pupils if pupil.warning]
    tell(say("Pupils read: {count}. To look into: {odd}.", count=len(pupils), odd=len(odd)))
    for line in [f"  {pupil.name}: {pupil.warning}" for pupil in odd] + notes:
        tell(line)
    return [sheet, page]


def _seal(table: bytes) -> str:
    return f"<!-- marks.csv {digest(table)} -->"


def _spreadsheet(pupils: list[Pupil], lessons: list[Lesson]) -> bytes:
    sets, text = marks_homework.homeworks(pupils), io.StringIO()
    heads = [head for head, _ in _columns(Pupil("", Record(), "read"), lessons, sets)]
    writer = csv.writer(text)
    writer.writerow([say("Pupil"), say("Record"), *heads])
    for pupil in pupils:
        # Not known is not the same as 0.
        is_known = pupil.state == "read" or pupil.record.results or pupil.record.kept
        figures = [figure if is_known else "" for _, figure in _columns(pupil, lessons, sets)]
        writer.writerow([_as_text(pupil.name), pupil.remark, *figures])
    # Without the byte-order mark, Excel takes the file to be in the system's own encoding.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _columns(
    pupil: Pupil, lessons: list[Lesson], sets: list[Homework]
) -> Iterator[tuple[str, object]]:
    """Each heading, with what this pupil has under it. The summary comes first."""
    record, names = pupil.record, [e.name for lesson in lessons for e in lesson.exercises]
    days = (result.last.at.date() for result in record.results.values())
    yield say("Passed, of {total}", total=len(names)), sum(map(record.passed, names))
    yield say("Passed after the solution"), ", ".join(filter(record.passed_after_solution, names))
    yield say("Stuck on"), ", ".join(stuck_on(record, names))
    yield say("Last worked"), max(days, default="")
    yield say("Same record as"), _as_text(pupil.twin)
    for lesson in lessons:
        main = (
            later("Lesson {number}, of {total}") if lesson.file else later("Your own, of {total}")
        )
        extras = later("Lesson {number} extras, of {total}")
        for head, exercises in (main, lesson.main), (extras, lesson.extras):
            if exercises:
                passed = sum(record.passed(exercise.name) for exercise in exercises)
                yield say(head, number=lesson.number, total=len(exercises)), passed
    yield from marks_homework.columns(sets, record)
    yield from marks_proofs.columns(record, lessons)
    for name in names:
        result = record.results.get(name)
        yield name, int(record.passed(name)) if result else ""
        yield say("{exercise} tries", exercise=name), result.count if result else ""


def _as_text(name: str) -> str:
    """With an apostrophe before what a spreadsheet would run, or turn into a date or a number."""
    formula = re.match(r"[-=+@\s]", unicodedata.normalize("NFKC", name))  # Full-width signs too.
    altered = re.fullmatch(r"[\d\s.,:/%eE-]+", name) and not re.fullmatch(r"[1-9]\d{0,10}", name)
    return f"'{name}" if formula or (altered and name[0].isdigit()) else name
