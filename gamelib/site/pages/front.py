"""The front page: a game, two sentences, and the map of the course."""

from collections.abc import Sequence

from markupsafe import Markup

from gamelib.course.map import (
    ABOUT_THE_ROAD,
    ALL_FINISHED,
    BEGIN,
    GO_ON,
    PRACTICE,
    SHORT_ROAD,
    TRACKS,
    onward_from,
    road_from,
)
from gamelib.notebook.editions import CONTEST_KIT, PAPER_KIT, START_PAGE
from gamelib.site.edition import Edition
from gamelib.site.pages import progress
from gamelib.site.pages.emblems import emblem
from gamelib.site.pages.frame import Frame
from gamelib.site.pages.lesson import Chapter
from gamelib.site.pages.programs import LiveCell
from gamelib.site.pages.prose import page_name
from gamelib.text.language import later, say, speaking
from gamelib.ui.svg import tag

ABOUT_THE_KITS = {
    PRACTICE: (
        later("Practice"),
        later("Games that you have never seen, and homework and tests for teachers."),
    ),
    PAPER_KIT: (
        later("The paper kit"),
        later("How to solve a game by hand and write it up, and twenty problems to try."),
    ),
    CONTEST_KIT: (
        later("The contest kit"),
        later("One page of reminders to print, and fifty real problems to try."),
    ),
}


def challenge(first: Chapter) -> LiveCell:
    imports = "from gamelib.browser.challenge import Challenge\nfrom gamelib.ui.panel import Panel"
    return LiveCell("challenge", f"{imports}\nPanel(Challenge({first.page!r}))")


def front_page(frame: Frame, game: LiveCell, chapters: Sequence[Chapter]) -> str:
    dare = say("Whoever says 31 loses.")
    rules = say(
        "You and the computer count up from 1, saying one, two or three numbers a turn. "
        "You may even go first."
    )
    finished = f"★ {say(ALL_FINISHED)}"
    go_on = tag("a", id="go-on", class_="button main", hidden="", data_finished=finished)
    english, *translations = frame.editions
    parts = [
        *map(_offer, translations if frame.edition == english else ()),
        go_on,
        progress.to_practice(),
        tag("h1", dare),
        tag("p", rules, class_="rules"),
        game.html(),
    ]
    parts.append(tag("h2", say("Every game here has a secret. Find it."), id="map"))
    shown = [chapter for chapter in chapters if chapter.lesson.track in TRACKS]
    parts += [_roads(shown), tag("div", *map(_card, shown), class_="cards", id="all")]
    for file, (name, about) in ABOUT_THE_KITS.items():
        kit = tag("a", say(name), href=page_name(file), class_="button")
        parts.append(tag("p", kit, say(about), class_="to-the-kit"))
    notebooks = tag("a", say("Open the notebooks"), href=frame.notebook(START_PAGE))
    same = say("Every lesson is a Jupyter notebook too, with room for work of your own.")
    parts.append(tag("p", same, " ", notebooks, class_="notice notebooks"))
    title = say("Whoever says 31 loses. Can you win? · The Last Coin")
    return frame.page("index.html", title, rules, tag("main", *parts, class_="front"))


def _offer(other: Edition) -> Markup:
    """For a browser that knows the language. Its script runs at once, so that nothing shifts."""
    with speaking(other.language):
        words = say("Read this course in {language}", language=other.name)
    link = tag("a", words, href=f"{other.folder}index.html", class_="button main")
    show = (
        "{ const offer = document.currentScript.previousElementSibling;"
        "offer.hidden = !navigator.languages.some((one) => one.split('-')[0] === offer.lang) }"
    )
    return tag("p", link, lang=other.language, class_="offer", hidden="") + tag(
        "script", Markup(show)
    )


def _roads(chapters: Sequence[Chapter]) -> Markup:
    """roads.js shows the cards of the one that is pressed, in its order."""
    contest = [each.lesson.number for each in chapters if each.lesson.track == "contest"]
    core = [each.lesson.number for each in chapters if each.lesson.track == "core"]
    roads: dict[str, tuple[str, str, Sequence[object]]] = {
        "core": (say("Core"), say("Six games, each with a secret. Take them in order."), core),
        "short": (say("Short"), say(ABOUT_THE_ROAD), SHORT_ROAD),
        "paper": (
            say("Paper"),
            say("For a maths olympiad. It ends in the paper kit, below."),
            [1, 2, 7, 19, 4, 5, 6, 3, 9],
        ),
        "contest": (
            say("Contest"),
            say("For an informatics olympiad, with Python. It ends in the contest kit, below."),
            [*core, *contest],
        ),
        "all": (
            say("All"),
            say("Every lesson, side trips too."),
            [c.lesson.number for c in chapters],
        ),
    }
    buttons = (
        tag("button", name, data_road=key, data_about=about, data_stops=" ".join(map(str, stops)))
        for key, (name, about, stops) in roads.items()
    )
    choice = tag("div", *buttons, role="group", aria_label=say("Roads through the course"))
    return tag("div", choice, tag("p", role="status"), id="roads")


def _card(chapter: Chapter) -> Markup:
    lesson = chapter.lesson
    star = tag("span", f"★ {say('Finished')}", class_="star")
    done = progress.tally(lesson, star, progress.proved(lesson), progress.extras(lesson))
    named = {"number": lesson.number, "title": say(lesson.title)}
    return tag(
        "a",
        emblem(lesson.number),
        tag(
            "div",
            tag("b", chapter.title),
            say(lesson.question),
            done,
            tag("span", say("Your next step"), class_="button main"),
        ),
        href=chapter.page,
        data_needs=progress.needs(lesson.main),
        # What progress.js needs, to offer the way on.
        data_exercises=progress.needs(lesson.recorded),
        data_lesson=chapter.path.stem,
        data_number=lesson.number,
        data_onward=" ".join(str(each.number) for each in onward_from(lesson)),
        data_road=" ".join(str(each.number) for each in road_from(lesson)),
        data_begin=f"{say(BEGIN, **named)} →",
        data_go_on=f"{say(GO_ON, **named)} →",
    )
