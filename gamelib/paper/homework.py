"""The teacher's corner of the practice page: a homework's link, and tests to print."""

import secrets
from base64 import b64encode
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib import host
from gamelib.course.dealing.families import FAMILIES, MOST_GAMES, Homework
from gamelib.paper.mixed import SHORT_ROAD, mixed
from gamelib.text.language import say
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import tag
from gamelib.ui.view import Controls, View, row, status, still_note

MOST_COPIES = 60


def set_homework() -> Panel:
    """Pick families, and get a homework's code, or a test for each pupil."""
    return panel(Setter())


class Setter(View):
    def __init__(self) -> None:
        self.families, self.count, self.copies, self.seed = {*SHORT_ROAD}, 5, 24, "1"
        self.made = Markup()

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.made = Markup()

    def chosen(self) -> tuple[str, ...]:
        if not self.families:
            raise ValueError(say("Pick at least one idea."))
        return tuple(key for key in FAMILIES if key in self.families)

    def make_homework(self) -> None:
        code = Homework(self.chosen(), self.count, str(1000 + secrets.randbelow(9000)))
        line = tag("code", f'practice("{code}")')
        self.made = tag("p", say("The line for a notebook:"), " ", line)
        if not host.current.has_widgets:  # So this is the site.
            link = partial(tag, "a", href=f"?homework={code}")
            sharing = {"data_share": say("Your homework:"), "data_copied": say("Link copied")}
            share = link(say("Share the link"), **sharing)
            self.made = tag("p", share, " · ", link(say("Open it"))) + self.made

    def make_tests(self) -> None:
        if not self.seed.strip().isdecimal():
            raise ValueError(
                say("A set's number is a whole number, not {typed}.", typed=repr(self.seed))
            )
        files = mixed(self.chosen(), self.copies, int(self.seed))
        tests, key = map(_download, (say("The tests"), say("The key")), files, files.values())
        self.made = tag("p", tests, " · ", key)

    def draw(self, controls: Controls) -> Markup:
        def switch(key: str) -> Markup:
            family = FAMILIES[key]
            words = say("{idea} (lesson {number})", idea=say(family.title), number=family.lesson)
            return controls.switch(
                key,
                words,
                key in self.families,
                lambda _: self.change("families", self.families ^ {key}),
            )

        homework = row(
            controls.slider(
                "games", say("Games"), 1, MOST_GAMES, self.count, partial(self.change, "count")
            ),
            controls.button("homework", say("Make a homework"), self.make_homework, class_="main"),
        )
        tests = row(
            controls.slider(
                "copies", say("Copies"), 1, MOST_COPIES, self.copies, partial(self.change, "copies")
            ),
            controls.field("seed", say("Set"), self.seed, partial(self.change, "seed")),
            controls.button("tests", say("Make tests to print"), self.make_tests, class_="main"),
        )
        return tag(
            "div",
            row(*map(switch, FAMILIES)),
            homework,
            tests,
            status(self.made),
            class_="view desk",
        )

    def still(self) -> dict[str, Any]:
        words = say("Pick the ideas, and make a homework or a test.")
        return {"text/html": str(tag("p", words, " ", still_note())), "text/plain": words}


def _download(words: str, name: str, page: str) -> Markup:
    address = f"data:text/html;base64,{b64encode(page.encode()).decode()}"
    return tag("a", words, href=address, download=name)
