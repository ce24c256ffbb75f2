"""The front page: a game, two sentences, and the map of the course."""

from collections.abc import Sequence

from markupsafe import Markup

from gamelib.course.map import TRACKS
from gamelib.teaching.editions import START_PAGE
from gamelib.teaching.site.book.frame import Frame
from gamelib.teaching.site.book.lesson import Chapter
from gamelib.teaching.site.book.programs import BROWSER, LiveCell
from gamelib.text.language import say
from gamelib.ui.svg import tag


def challenge(first: Chapter) -> LiveCell:
    source = (BROWSER / "challenge.py").read_text(encoding="utf-8")
    return LiveCell("challenge", f"{source}\nPanel(Challenge({first.page!r}))")


def front_page(frame: Frame, game: LiveCell, chapters: Sequence[Chapter]) -> str:
    dare = say("Whoever says 31 loses.")
    rules = say(
        "You and the computer count up from 1, saying one, two or three numbers a turn. "
        "You may even go first."
    )
    parts = [tag("h1", dare), tag("p", rules, class_="rules"), game.html()]
    parts.append(tag("h2", say("Every game here has a secret. Find it."), id="map"))
    for track, heading in TRACKS.items():
        cards = [_card(chapter) for chapter in chapters if chapter.lesson.track == track]
        parts += [tag("h3", say(heading)), tag("div", *cards, class_="cards")]
    notebooks = tag("a", say("Open the notebooks"), href=frame.notebook(START_PAGE))
    title = say("Whoever says 31 loses. Can you win? · The Last Coin")
    return frame.page("index.html", title, rules, notebooks, tag("main", *parts, class_="front"))


def _card(chapter: Chapter) -> Markup:
    source = chapter.thumbnail()
    picture = tag("img", src=source, alt="") if source else None
    words = tag("span", tag("b", chapter.title), say(chapter.lesson.question))
    return tag("a", picture, words, href=chapter.page)
