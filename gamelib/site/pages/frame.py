"""What every page has: its head, its top bar, and the line that says how Python is doing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from gamelib.site import notebooks, words
from gamelib.site.assets import ASSETS
from gamelib.site.edition import Edition
from gamelib.text.language import say
from gamelib.ui.svg import join, tag
from gamelib.ui.view import OLD_BROWSER

IS_NEW = "window.AbortSignal && AbortSignal.any && Promise.withResolvers"  # As anywidget needs.
ROOM = "width=device-width, initial-scale=1, interactive-widget=resizes-content"


@dataclass(frozen=True)
class Frame:
    edition: Edition
    editions: Sequence[Edition]
    address: str
    plots: Sequence[str]  # The packages that a plot needs, if the site has them.
    build: str  # Ends the address of each asset, so that none comes from an earlier build's cache.

    @property
    def root(self) -> str:
        return self.edition.root

    def notebook(self, name: str, cell: str = "") -> str:
        return notebooks.link(name, cell)

    def page(self, name: str, title: str, summary: str, main: Markup, lesson: str = "") -> str:
        """`lesson` is the name of its notebook, with no ending."""
        icon = tag("img", src=f"{self.root}{ASSETS}/icon.png", alt="", width=28, height=28)
        switch = [
            tag("a", other.name, href=f"{self.root}{other.folder}{name}", lang=other.language)
            for other in self.editions
            if other != self.edition
        ]
        home = tag("a", icon, say("The Last Coin"), href="index.html", class_="home")
        # Set by a style, in place of a board's own words, which speak of cells and kernels.
        thinking = json.dumps(say("The computer is still thinking."), ensure_ascii=False)
        body = tag(
            "body",
            tag("header", home, tag("button", say("My work"), id="my-work"), *switch),
            tag("p", say(OLD_BROWSER), id="old-browser", role="alert"),
            main,
            _python_line(),
            self._settings(lesson),
            style=f"--thinking:{thinking}",
        )
        html = tag("html", self._head(title, summary), body, lang=self.edition.language)
        return f"<!doctype html>\n{html}"

    def _settings(self, lesson: str) -> Markup:
        """For settings.js."""
        settings = notebooks.for_work(self.edition, self.editions) | {
            "plots": self.plots,
            "solutions": self.edition.solutions,
            "lesson": lesson,
            "words": words.for_work() | words.for_cells(),
            "cards": words.cards(),
            "seconds": words.SECONDS,
            "longer": words.LONGER,
        }
        text = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
        return tag("script", Markup(text), type="application/json", id="settings")

    def _head(self, title: str, summary: str) -> Markup:
        assets = self.root + ASSETS
        picture = f"{self.address.rstrip('/')}/{ASSETS}" if self.address else assets
        preview = {
            "type": "website",
            "site_name": say("The Last Coin"),
            "title": title,
            "description": summary,
            "image": f"{picture}/preview.png",
        }
        named = {"viewport": ROOM, "description": summary, "twitter:card": "summary_large_image"}
        links = [
            ("stylesheet", "page.css"),
            ("icon", "icon.png"),
            ("apple-touch-icon", "icon.png"),
        ]
        # Before the page is first drawn, and undone if the script that unfolds it cannot be had.
        root = "document.documentElement"
        failed = f"{root}.dataset.python = 'failed'; {root}.classList.remove('unfolding')"
        folding = Markup(
            f"if (location.protocol === 'file:') {root}.classList.add('unserved');"
            f"{root}.classList.add('unfolding'); if (!({IS_NEW})) {{"
            f"{root}.classList.add('old'); onerror = function () {{ {failed} }} }}"
        )
        link = Markup('<link rel="{}" href="{}/{}{}">')
        return tag(
            "head",
            Markup('<meta charset="utf-8">'),
            tag("title", title),
            *(Markup('<meta name="{}" content="{}">').format(*each) for each in named.items()),
            *(Markup('<meta property="og:{}" content="{}">').format(*e) for e in preview.items()),
            *(link.format(rel, assets, name, self.build) for rel, name in links),
            tag("script", folding),
            tag("script", type="module", src=f"{assets}/page.js{self.build}", onerror=failed),
        )


def _python_line() -> Markup:
    failed = say("Python could not load, so the boards cannot move. You can still read on.")
    states = {
        "loading": say("Waking the computer. Go ahead."),
        "kept": say("Got it. The computer will answer as soon as it is awake."),
        "unkept": say("This browser will not keep your work, so it lasts only until you leave."),
        "unserved": say(
            "The boards cannot move, since this page was opened as a file. A browser runs Python "
            "only for pages from a web server. Put the whole folder on one. Or, to try it on this "
            "computer, run {command} in the folder, and open {address}",
            command="python -m http.server --bind 127.0.0.1",
            address="http://127.0.0.1:8000",
        ),
        "failed": join([failed, " ", tag("a", say("Try again"), href="")]),
    }
    lines = (tag("p", line, class_=state) for state, line in states.items())
    no_script = tag(
        "noscript",
        tag("p", say("The boards and the exercises need JavaScript, which is turned off.")),
    )
    return tag("div", *lines, no_script, id="python", role="status")
