"""What to teach next: the hardest exercises, their commonest wrong answers, and the replies."""

import re
from collections import Counter
from dataclasses import dataclass, field

from markupsafe import Markup

from gamelib.course.exercises import Lesson
from gamelib.course.headings import exercise_in, headings
from gamelib.course.map import exercise_labels
from gamelib.course.record_format import OWN, Try
from gamelib.notebook.editions import originals, read_lesson
from gamelib.site.pages.prose import text_cell
from gamelib.teaching.marks_reading import Pupil
from gamelib.text.language import current_language, later, say, say_counted
from gamelib.ui.svg import join, tag

MOST_OPEN, MOST_ANSWERS = 8, 3
FAULTS = {"too slow": later("too slow"), "crashed": later("crashed")}
BRACKETS = str.maketrans("[]", "()")


@dataclass
class Trouble:
    """An exercise as its lesson has it, and how the class has fared at it."""

    title: str
    question: str = ""  # In Markdown.
    passed: int = 0
    helped: list[str] = field(default_factory=list)  # They passed after opening the solution.
    stuck: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # How many pupils gave each answer.
    samples: dict[str, tuple[Try, str]] = field(default_factory=dict)  # Each with its reply.

    def add(self, pupil: Pupil, name: str) -> None:
        result, replies = pupil.record.results[name], pupil.record.replies(name)
        self.passed += bool(result.passed)
        self.stuck += [] if result.passed else [pupil.name]
        self.helped += [pupil.name] if pupil.record.passed_after_solution(name) else []
        # Neither spacing nor the kind of bracket makes another answer.
        own = {"".join(t.answer.split()).translate(BRACKETS): t for t in result.wrong}
        self.counts.update(own.keys())
        for key, sample in own.items():
            _, known = self.samples.get(key, (None, ""))  # An older record has no replies.
            self.samples[key] = sample, replies.get(sample, known)


def troubles_of(pupils: list[Pupil], lessons: list[Lesson]) -> dict[str, Trouble]:
    """By each exercise's name."""
    found = {name: trouble for lesson in lessons for name, trouble in _asked_in(lesson).items()}
    for pupil in pupils:
        for name in found.keys() & pupil.record.results:
            found[name].add(pupil, name)
    return found


def _asked_in(lesson: Lesson) -> dict[str, Trouble]:
    """A question is the text above its cell, from the last heading or fold."""
    names = [exercise.name for exercise in lesson.exercises]
    if not lesson.file:
        return {name: Trouble(name.removeprefix(OWN)) for name in names}
    path, questions, text = originals(current_language()) / lesson.file, {}, ""
    for cell in read_lesson(path)["cells"]:
        if cell["cell_type"] == "markdown":
            text = re.split(r"(?m)^#+ .*|</details>", f"{text}\n\n{cell['source']}")[-1]
        elif name := exercise_in(cell["source"]):
            questions[name], text = re.sub(r"\[([^][]+)\]\(\w+\.ipynb.*?\)", r"\1", text), ""
    titles = exercise_labels(lesson, headings(path))
    return {name: Trouble(f"{lesson.number}. {titles[name]}", questions[name]) for name in names}


def hardest(troubles: dict[str, Trouble]) -> Markup:
    hard = sorted(
        (name for name, trouble in troubles.items() if trouble.counts or trouble.helped),
        key=lambda name: (-len(troubles[name].stuck), -troubles[name].counts.total()),
    )
    cards = [_card(name, troubles[name]) for name in hard]
    parts = [
        tag("h2", say("The hardest exercises, and their commonest wrong answers")),
        tag("div", *cards[:MOST_OPEN], class_="cards") if cards else tag("p", say("None yet.")),
    ]
    if rest := cards[MOST_OPEN:]:
        more = say_counted("{count} more exercise", "{count} more exercises", len(rest))
        parts.append(tag("details", tag("summary", more), tag("div", *rest, class_="cards")))
    return join(parts)


def _card(name: str, trouble: Trouble) -> Markup:
    answers = []
    for key, count in trouble.counts.most_common(MOST_ANSWERS):
        sample, reply = trouble.samples[key]
        fault = tag("div", say(FAULTS[sample.status])) if sample.status in FAULTS else None
        who = say_counted("{count} pupil", "{count} pupils", count)
        told = tag("p", say("The reply: {reply}", reply=reply)) if reply else None
        answers.append(tag("li", tag("span", who, fault), tag("pre", sample.answer), told))
    tally = say(
        "Passed: {passed}. Stuck: {stuck}.", stuck=len(trouble.stuck), passed=trouble.passed
    )
    helped = say("Passed after opening the solution: {names}", names=", ".join(trouble.helped))
    return tag(
        "section",
        tag("h3", trouble.title, " ", tag("small", name)),
        tag("div", text_cell(trouble.question), class_="asked") if trouble.question else None,
        tag("p", tag("b", tally), " ", ", ".join(trouble.stuck)),
        tag("p", helped) if trouble.helped else None,
        tag("ul", *answers, class_="answers"),
    )
