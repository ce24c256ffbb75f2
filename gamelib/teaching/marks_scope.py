"""What the marks are about: which lessons, and the work that was done by which day."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from gamelib.course.exercises import Exercise, Lesson
from gamelib.course.lessons import EXERCISES, LESSONS
from gamelib.course.record_format import OWN, Record, Result
from gamelib.teaching.marks_reading import Pupil
from gamelib.text.language import later, say

NUMBERED = {str(lesson.number): lesson for lesson in LESSONS if lesson.exercises}
HOMEWORK_GAME = re.compile(r"homework \S+ \d+")


def lessons_in(typed: str) -> list[Lesson]:
    """As in 1,2,7, or the word all."""
    numbers = [*NUMBERED] if typed == "all" else typed.replace(",", " ").split() or [typed]
    if strays := [number for number in numbers if number not in NUMBERED]:
        sentence = later("There is no lesson {number}. Write all, or some of {numbers}.")
        raise ValueError(say(sentence, number=repr(strays[0]), numbers=",".join(NUMBERED)))
    return [lesson for number, lesson in NUMBERED.items() if number in numbers]


def lessons_of(pupils: list[Pupil], chosen: Sequence[Lesson]) -> list[Lesson]:
    """Those `chosen`, or else those begun. Last come the teacher's exercises, with no file."""
    tried = {name for pupil in pupils for name in [*pupil.record.results, *pupil.record.kept]}
    begun = [each for each in NUMBERED.values() if any(e.name in tried for e in each.recorded)]
    own = [Exercise(name) for name in sorted(tried) if name.startswith(OWN)]
    theirs = [Lesson("", later("Your own exercises"), "", "side", own)] if own else []
    return [*(chosen or begun), *theirs]


def until(pupil: Pupil, day: date) -> Pupil:
    """As things stood at the end of that day, by the pupil's own clock."""
    whole = pupil.record
    results = {name: then for name, now in whole.results.items() if (then := _until(now, day))}
    record = Record(results)
    for key, kept in whole.kept.items():
        is_work = key in EXERCISES or HOMEWORK_GAME.fullmatch(key)
        # Only the latest state is kept, so that of a proof that was in on time stands for it.
        if not is_work or kept.at.date() <= day or record.passed(key):
            record.kept[key] = kept
    return replace(pupil, record=record)


def _until(result: Result, day: date) -> Result | None:
    counted = [*result.wrong, *filter(None, [result.passed])]
    earlier = [one for one in counted if one.at.date() <= day]
    if not earlier:
        return None
    return Result(
        result.last if result.last.at.date() <= day else max(earlier),
        result.passed if result.passed in earlier else None,
        tuple(one for one in result.wrong if one in earlier),
        {"": result.count - (len(counted) - len(earlier))},
    )
