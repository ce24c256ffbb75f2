"""The teacher's page: how each lesson has gone, and who is stuck where."""

from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from markupsafe import Markup

from gamelib.course.exercises import Exercise, Lesson
from gamelib.course.map import is_proved
from gamelib.course.record_format import Record
from gamelib.teaching.marks_homework import tables
from gamelib.teaching.marks_proofs import proofs
from gamelib.teaching.marks_reading import Pupil
from gamelib.teaching.marks_troubles import Trouble, hardest, troubles_of
from gamelib.text.language import say
from gamelib.ui.standalone import page
from gamelib.ui.svg import join, tag

MOST_NAMED = 3


def stuck_on(record: Record, names: Iterable[str]) -> list[str]:
    """Those that were tried and not passed, the most tried first."""
    stuck = [name for name in names if name in record.results and not record.passed(name)]
    return sorted(stuck, key=lambda name: -record.results[name].count)


def marks_page(
    pupils: list[Pupil], lessons: list[Lesson], by: date | None, notes: list[str]
) -> str:
    troubles, title = troubles_of(pupils, lessons), say("How the class is doing")
    summary = say(
        "Pupils: {pupils}. Stuck somewhere: {stuck}. Hand-ins to look into: {bad}.",
        pupils=len(pupils),
        stuck=sum(bool(stuck_on(pupil.record, troubles)) for pupil in pupils),
        bad=sum(bool(pupil.warning) for pupil in pupils),
    )
    heads = [say("Pupil"), say("Passed"), say("Stuck on"), *map(_title, lessons)]
    totals = [say("Lesson"), say("Pupils who began"), say("Finished"), say("Stuck")]
    body = [
        tag("h1", title),
        tag("p", say("Only work that was done by {date} is counted.", date=by)) if by else None,
        tag("p", summary, " ", say("This is each pupil's own report, and no exam.")),
        _table(totals, (_total(lesson, pupils) for lesson in lessons)) if lessons else None,
        tag("h2", say("Who is stuck where")),
        _key(),
        _table(heads, (_row(pupil, lessons, troubles) for pupil in pupils)),
        *(tag("p", note) for note in notes),
        hardest(troubles),
        tables(pupils),
        proofs(pupils, lessons),
    ]
    return page(title, Path(__file__).with_name("marks.css"), *body)


def _title(lesson: Lesson) -> str:
    return f"{lesson.number}. {say(lesson.title)}" if lesson.file else say(lesson.title)


def _table(heads: list[str], rows: Iterable[Markup]) -> Markup:
    head = tag("thead", tag("tr", *(tag("th", words, scope="col") for words in heads)))
    return tag("div", tag("table", head, tag("tbody", *rows)), class_="wide")


def _total(lesson: Lesson, pupils: list[Pupil]) -> Markup:
    records, names = [pupil.record for pupil in pupils], [e.name for e in lesson.exercises]
    counts = (
        sum(any(e.name in record.results for e in lesson.recorded) for record in records),
        sum(all(record.passed(e.name) for e in lesson.main) for record in records),
        sum(bool(stuck_on(record, names)) for record in records),
    )
    return tag("tr", tag("th", _title(lesson), scope="row"), *(tag("td", n) for n in counts))


def _key() -> Markup:
    signs = [
        (tag("i", class_="passed"), say("passed")),
        (tag("i", class_="helped"), say("passed after opening the solution")),
        (tag("i", 3, class_="stuck"), say("stuck: not passed, after this many tries")),
        (tag("i"), say("not tried")),
        (tag("u", tag("i"), tag("i")), say("the main path, which finishes a lesson")),
        ("∎", say("a proof, self-marked, and the ladder won")),
    ]
    return tag("p", *(tag("span", sign, " ", words) for sign, words in signs), class_="key")


def _row(pupil: Pupil, lessons: list[Lesson], troubles: dict[str, Trouble]) -> Markup:
    name, record = tag("th", pupil.name, scope="row"), pupil.record
    warning = tag("b", pupil.warning) if pupil.warning else None
    if warning and not record.results:
        return tag("tr", name, tag("td"), tag("td", warning, colspan=1 + len(lessons)))
    stuck = [troubles[name].title for name in stuck_on(record, troubles)]
    named = " · ".join(stuck[:MOST_NAMED]) + (" · …" if stuck[MOST_NAMED:] else "")

    def squares(exercises: Sequence[Exercise]) -> Markup:
        return join(_square(record, e.name, troubles[e.name].title) for e in exercises)

    def cell(lesson: Lesson) -> Markup:
        main, square = tag("u", squares(lesson.main)), " ∎" * is_proved(record, lesson)
        return tag("td", main, squares(lesson.extras), square, class_="run")

    passed = tag("td", sum(map(record.passed, troubles)))
    return tag(
        "tr", name, passed, tag("td", warning, " ", named, class_="names"), *map(cell, lessons)
    )


def _square(record: Record, name: str, title: str) -> Markup:
    if not (result := record.results.get(name)):
        return tag("i", title=title)
    if record.passed_after_solution(name):
        return tag(
            "i", class_="helped", title=f"{title}: {say('passed after opening the solution')}"
        )
    if result.passed:
        return tag("i", class_="passed", title=f"{title}: {say('passed')}")
    count = result.count if result.count < 10 else "9+"
    return tag("i", count, class_="stuck", title=f"{title}: {result.last.answer[:300]}")
