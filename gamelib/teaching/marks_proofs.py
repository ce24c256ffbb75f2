"""The pupils' own proofs, for their teacher to read. Any mark here is the pupil's own."""

from collections.abc import Iterator

from markupsafe import Markup

from gamelib.course.exercises import Lesson, Proof
from gamelib.course.map import is_proved
from gamelib.course.reasoning.questions import chains
from gamelib.course.reasoning.wording import own_marks, points, worded
from gamelib.course.reasoning.work import work_in
from gamelib.course.record_format import Record
from gamelib.teaching.marks_reading import Pupil
from gamelib.text.language import say
from gamelib.ui.svg import join, tag


def _proofs_in(lessons: list[Lesson]) -> list[tuple[Lesson, str]]:
    return [
        (one, each.name) for one in lessons for each in one.unstarred if isinstance(each, Proof)
    ]


def columns(record: Record, lessons: list[Lesson]) -> Iterator[tuple[str, object]]:
    """For the spreadsheet: each heading, and what this record puts under it."""
    for lesson in lessons:
        if lesson.for_the_square:
            yield say("Lesson {number} ∎", number=lesson.number), int(is_proved(record, lesson))
    for _, name in _proofs_in(lessons):
        last, work = chains()[name][-1], work_in(record, name)
        if total := len(last.marks):
            head = say("{exercise}, self-marked, of {total}", exercise=name, total=total)
            yield head, sum(work.marks.values()) if own_marks(last, work) else ""


def proofs(pupils: list[Pupil], lessons: list[Lesson]) -> Markup:
    folds = join(_proof(lesson, name, pupils) for lesson, name in _proofs_in(lessons))
    about = say("Each pupil marked their own, after seeing the model. Nothing else has read it.")
    heading = tag("h2", say("Their own proofs"))
    return heading + (tag("p", about) + folds if folds else tag("p", say("None yet.")))


def _proof(lesson: Lesson, name: str, pupils: list[Pupil]) -> Markup | None:
    begun = [p for p in pupils if name in p.record.results or name in p.record.kept]
    if not begun:
        return None
    questions = chains()[name]
    asked = [worded(each.given) + worded(each.ask) for each in questions]
    if (last := questions[-1]).model:
        listed = tag("ol", *(tag("li", point) for point in points(last)))
        asked.append(tag("details", tag("summary", say("A model")), worded(last.model), listed))
    title = say("Lesson {number}: {title}", number=lesson.number, title=say(lesson.title))
    cards = tag("div", *(_card(lesson, name, pupil) for pupil in begun), class_="cards")
    return tag("details", tag("summary", f"{title} ({len(begun)})"), *asked, cards, open="")


def _card(lesson: Lesson, name: str, pupil: Pupil) -> Markup:
    ladder, record = lesson.for_the_square[-1], pupil.record
    last, work = chains()[name][-1], work_in(record, name)
    if score := own_marks(last, work):
        signs = (f"{n + 1} {'✓' if work.marks[str(n)] else '✗'}" for n in range(len(last.marks)))
        state = f"{score} ({', '.join(signs)})"
    elif record.passed(name):
        state = say("Blanks filled: {answers}.", answers="; ".join(map(", ".join, work.answers)))
    else:
        state = say("Not finished, and not self-marked.")
    facts = [
        say("Hints: {count}.", count=work.hints) if work.hints else "",
        say("Ladder won.") if record.passed(ladder.name) else "",
    ]
    parts = [tag("h3", pupil.name), tag("p", tag("b", state), " ", " ".join(facts))]
    parts += [tag("blockquote", work.first)] if work.first else []
    if work.second:
        parts += [tag("p", say("Written after seeing the model:")), tag("blockquote", work.second)]
    return tag("section", *parts)
