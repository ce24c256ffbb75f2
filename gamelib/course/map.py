"""The map of the course, and a lesson's progress, drawn from the learner's record.

Jupyter strips a stylesheet from a notebook that it does not trust, so styles are inline. Text
keeps the page's colour and backgrounds are see-through, so that one drawing suits both themes.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from markupsafe import Markup

from gamelib.course import record
from gamelib.course.exercises import Exercise, Lesson
from gamelib.course.headings import anchor, headings
from gamelib.course.lessons import LESSONS
from gamelib.course.record_format import Record
from gamelib.positions import whole
from gamelib.text.language import later, say, say_counted, speaking

TRACKS = {
    "core": later("The six games: take these in order"),
    "side": later("Side trips: whenever you like"),
    "contest": later("The road to contests"),
}
PRACTICE = "97_practice.ipynb"
TRY_ONE = later("Try a game that you have never seen")
SHORT_ROAD = [1, 2, 7, 19, 6]
ABOUT_THE_ROAD = later("Short of time, or working on paper? The short road is these five lessons.")
SQUARE = later("For the ∎, your own proof and the ladder: {done} of {total}")
PROVED = later("Proved, and won")
MAIN_PATH = later("Main path: {done} of {total} done")
EXTRAS = later("Extras, if you want more: {done} of {total}")
FINISHED = later("You have finished {lesson}!")
ALL_FINISHED = later("You have finished the whole course. Now go and beat somebody.")
BEGIN = later("Begin lesson {number}: {title}")
GO_ON = later("Go on with lesson {number}: {title}")
GREY, BLUE, GREEN = "128,128,128", "45,135,210", "40,160,90"


@dataclass(frozen=True, repr=False)
class Shown:
    html: Markup
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return str(self.html)


def course_map() -> Shown:
    """Every lesson, how much of it is done, and where to go on."""
    mine = record.current() or Record()
    lessons = [lesson for lesson in LESSONS if lesson.track in TRACKS]
    counted = [lesson for lesson in lessons if not lesson.is_optional]
    finished = sum(not _left(mine, lesson) for lesson in counted)
    onward = _onward(mine)
    lead, link = _way_on(mine, onward)
    tally = say("Lessons finished: {done} of {total}.", done=finished, total=len(counted))
    top = [
        _div("font-size:1.2em;font-weight:bold", link),
        *([_div("", tally), _link(PRACTICE, say(TRY_ONE))] if finished else []),
    ]
    parts = [_box(BLUE if onward else GREEN, "margin-bottom:4px", _as_of(), *top)]
    stops = [
        _div("", _link(one.file, _name(one) if _left(mine, one) else f"★ {_name(one)}"))
        for one in short_road()
    ]
    road = _div("display:flex;flex-wrap:wrap;gap:0 18px", *stops)
    parts.append(_box(GREY, "margin-top:8px", _div("", say(ABOUT_THE_ROAD)), road))
    for track, heading in TRACKS.items():
        cards = [_card(mine, one, one is onward) for one in lessons if one.track == track]
        parts += [
            _div("font-weight:bold;margin:14px 0 6px", say(heading)),
            _div("display:flex;flex-wrap:wrap;gap:8px", *cards),
        ]
    lines = [
        f"{_name(lesson)}: {_count(mine, lesson)}" if _is_begun(mine, lesson) else _name(lesson)
        for lesson in lessons
    ]
    return Shown(_frame("lc-map", *parts), "\n".join([lead, *lines]))


def progress(lesson_number: int | str) -> Shown:
    """Which of a lesson's exercises are done, and which are left. The main path finishes it."""
    lesson = _numbered(lesson_number)
    mine = record.current() or Record()
    named = exercise_labels(lesson, above := headings(record.lessons_folder() / lesson.file))

    def chips(exercises: Sequence[Exercise]) -> Markup:
        return _div("", *(_chip(mine, each.name, named[each.name], above) for each in exercises))

    if _left(mine, lesson):
        title, colour, size = _count(mine, lesson), GREY, "1.1em"
        rest = [chips(lesson.main)]
    else:
        title = "★ " + say(FINISHED, lesson=say(lesson.title))
        colour, size = GREEN, "1.5em"
        rest = [
            _div("margin-bottom:8px", _feats(mine, lesson)),
            _div("font-size:1.1em;font-weight:bold", _way_on(mine, _onward(mine, lesson))[1]),
            _link(PRACTICE, say(TRY_ONE)),
        ]
    if square := lesson.for_the_square:
        rest += [_div("margin-top:8px", _square(mine, lesson)), chips(square)]
    if lesson.extras:
        rest += [_div("margin-top:8px", _extras(mine, lesson)), chips(lesson.extras)]
    if not all(map(mine.passed, named)):
        rest.append(_as_of())
    heading = _div(f"font-size:{size};font-weight:bold", title)
    box = _box(colour, "", heading, _bar(mine, lesson), *rest)
    return Shown(_frame("lc-progress", box), title)


def as_it_is_now(language: str, lesson_number: int | str | None = None) -> Shown:
    """For our JupyterLab extension, which shows this in place of a saved map or progress box."""
    with speaking(language):
        shown = course_map() if lesson_number is None else progress(lesson_number)
        return Shown(Markup(str(shown.html).replace(_as_of(), "")), shown.text)


def passed_so_far() -> Shown:
    """For the extension too, which does not blur what these exercises' answers have earned."""
    mine = record.current() or Record()
    return Shown(Markup(), " ".join(filter(mine.passed, mine.results)))


def exercise_labels(lesson: Lesson, above: dict[str, str]) -> dict[str, str]:
    """For all that a box of progress lists, the heading `above` it, numbered if it is a repeat."""
    found, used = {}, Counter[str]()
    for each in [*lesson.exercises, *lesson.for_the_square]:
        heading = above.get(each.name, each.name)
        used[heading] += 1
        found[each.name] = heading if used[heading] == 1 else f"{heading} ({used[heading]})"
    return found


def is_proved(mine: Record, lesson: Lesson) -> bool:
    return {mine.passed(each.name) for each in lesson.for_the_square} == {True}


def short_road() -> list[Lesson]:
    return [lesson for number in SHORT_ROAD for lesson in LESSONS if lesson.number == number]


def road_from(here: Lesson) -> list[Lesson]:
    """The rest of the short road, if `here` is past the place where it leaves the long one.

    Whoever is there, and has not finished its last lesson, is taken to be on it.
    """
    road = short_road()
    return road[road.index(here) :] if here in road[2:-1] else []


def _numbered(number: int | str) -> Lesson:
    if number not in [lesson.number for lesson in LESSONS if lesson.is_optional]:
        number = whole(number, later("A lesson's number"), None)
    for lesson in LESSONS:
        if lesson.number == number:
            return lesson
    sentence = say(
        "There is no lesson {number}. Give a number from {first} to {last}.",
        number=number,
        first=LESSONS[0].number,
        last=LESSONS[-1].number,
    )
    raise ValueError(sentence)


def _left(mine: Record, lesson: Lesson) -> int:
    return sum(not mine.passed(exercise.name) for exercise in lesson.main)


def _is_begun(mine: Record, lesson: Lesson) -> bool:
    return any(exercise.name in mine.results for exercise in lesson.recorded)


def onward_from(here: Lesson) -> list[Lesson]:
    """Next, for someone who is `here`, is the first of these that they have not finished.

    Side trips wait. An optional notebook is offered on the way past it, and never gone back for.
    """
    offered = [
        lesson
        for lesson in LESSONS
        if lesson.track in TRACKS and not (lesson.is_optional and lesson.file < here.file)
    ]
    return sorted(
        offered, key=lambda one: (one is not here, one.track == "side", one.file < here.file)
    )


def _onward(mine: Record, here: Lesson | None = None) -> Lesson | None:
    """From `here`, or else from the lesson that was last worked on."""
    worked = {
        (result.passed or result.last).at: lesson
        for lesson in LESSONS
        for exercise in lesson.recorded
        if lesson.track in TRACKS and (result := mine.results.get(exercise.name))
    }
    here = here or (worked[max(worked)] if worked else LESSONS[0])
    road = road_from(here)
    offered = road if road and _left(mine, road[-1]) else onward_from(here)
    return next((lesson for lesson in offered if _left(mine, lesson)), None)


def _way_on(mine: Record, lesson: Lesson | None) -> tuple[str, Markup]:
    """As words, and as a link."""
    if lesson is None:
        words = "★ " + say(ALL_FINISHED)
        return words, Markup.escape(words)
    sentence = GO_ON if _is_begun(mine, lesson) else BEGIN
    words = say(sentence, number=lesson.number, title=say(lesson.title))
    return words, _link(lesson.file, f"{words} →")


def _name(lesson: Lesson) -> str:
    return f"{lesson.number}. {say(lesson.title)}"


def _count(mine: Record, lesson: Lesson) -> str:
    total = len(lesson.main)
    return say(MAIN_PATH, done=total - _left(mine, lesson), total=total)


def _extras(mine: Record, lesson: Lesson) -> str:
    done = sum(mine.passed(exercise.name) for exercise in lesson.extras)
    return say(EXTRAS, done=done, total=len(lesson.extras))


def _square(mine: Record, lesson: Lesson) -> Markup:
    if is_proved(mine, lesson):
        return Markup("<strong>∎ {}</strong>").format(say(PROVED))
    done = [mine.passed(each.name) for each in lesson.for_the_square]
    return Markup.escape(say(SQUARE, done=sum(done), total=len(done)))


def _feats(mine: Record, lesson: Lesson) -> str:
    tries = [mine.results[exercise.name].count for exercise in lesson.main]
    if (most := max(tries, default=1)) == 1:
        return say("The main path is done, and each exercise at the first try.")
    return say_counted(
        "The main path is done. Its hardest exercise took {count} try, and you kept going.",
        "The main path is done. Its hardest exercise took {count} tries, and you kept going.",
        most,
    )


def _card(mine: Record, lesson: Lesson, onward: bool) -> Markup:
    left = _left(mine, lesson)
    count = _count(mine, lesson) if left else "★ " + say("Finished")
    lines = [count, *([_square(mine, lesson)] if is_proved(mine, lesson) else [])]
    lines += [_extras(mine, lesson)] if lesson.extras else []
    done = [_bar(mine, lesson), *(_div("font-size:0.9em", line) for line in lines)]
    return _box(
        BLUE if onward else GREY if left else GREEN,
        "flex:1 1 230px",
        _div("font-weight:bold", _link(lesson.file, _name(lesson))),
        _div("", say(lesson.question)),
        *(done if _is_begun(mine, lesson) else []),
    )


def _bar(mine: Record, lesson: Lesson) -> Markup:
    done, empty = f"rgb({GREEN})", f"rgba({GREY},0.3)"
    colours = (done if mine.passed(exercise.name) else empty for exercise in lesson.main)
    steps = (_div(f"flex:1 1 0;height:7px;background-color:{colour}") for colour in colours)
    return _div("display:flex;gap:2px;margin:6px 0", *steps)


def _chip(mine: Record, name: str, words: str, above: dict[str, str]) -> Markup:
    """An exercise under the lesson's own heading for it, as a link to that."""
    if mine.passed(name):
        colour, words = GREEN, f"✓ {words}"
    elif name in mine.results:
        colour, words = BLUE, say("{exercise} (not yet)", exercise=words)
    else:
        colour, words = GREY, f"○ {words}"
    if name in above:
        place = quote(anchor(above[name]), safe=":,?'")  # Or Jupyter takes Hangul for a path.
        words = Markup('<a href="#{}">{}</a>').format(place, words)
    style = "display:inline-block;margin:3px 5px 3px 0;padding:4px 8px;border-radius:10px"
    return _div(f"{style};background-color:rgba({colour},0.18)", words)


def _as_of() -> Markup:
    words = say("This does not show what you have done since its cell last ran. Run it again.")
    return Markup('<div class="lc-live" style="margin:4px 0"><em>{}</em></div>').format(words)


def _link(file: str, words: str) -> Markup:
    style = "display:block;padding:3px 0"  # Large enough for a finger.
    return Markup('<a href="{}" style="{}">{}</a>').format(file, style, words)


def _box(colour: str, style: str, *children: str) -> Markup:
    look = f"background-color:rgba({colour},0.1);border:1px solid rgba({colour},0.6)"
    return _div(f"{look};border-radius:8px;padding:8px 12px;{style}", *children)


def _frame(name: str, *children: str) -> Markup:
    style = "max-width:860px;line-height:1.4"
    return Markup('<div class="{}" style="{}">{}</div>').format(name, style, _join(children))


def _div(style: str, *children: str) -> Markup:
    # Not ui.svg.tag, since importing gamelib.ui would load every board.
    return Markup('<div style="{}">{}</div>').format(style, _join(children))


def _join(children: Iterable[str]) -> Markup:
    return Markup("").join(children)
