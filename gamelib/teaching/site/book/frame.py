"""What every page has: its head, its top bar, and the line that says how Python is doing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from gamelib.teaching.site import notebooks, runtime
from gamelib.teaching.site.edition import Edition
from gamelib.text.language import say
from gamelib.ui.svg import join, tag

ASSETS = "book"
ROOM = "width=device-width, initial-scale=1"


@dataclass(frozen=True)
class Frame:
    edition: Edition
    editions: Sequence[Edition]
    address: str

    @property
    def root(self) -> str:
        return self.edition.root

    def notebook(self, name: str, cell: str = "") -> str:
        return notebooks.link(name, cell)

    def page(self, name: str, title: str, summary: str, notebook: Markup, main: Markup) -> str:
        """`notebook` is the top bar's link to JupyterLite."""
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
            tag("header", home, notebook, *switch),
            main,
            _python_line(),
            style=f"--thinking:{thinking}",
            data_runtime=f"{self.root}{runtime.FOLDER}/",
            data_prelude=self.edition.prelude,
        )
        html = tag("html", self._head(title, summary), body, lang=self.edition.language)
        return f"<!doctype html>\n{html}"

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
        links = {
            "stylesheet": "style.css",
            "icon": "icon.png",
            "apple-touch-icon": "icon.png",
            "modulepreload": "panel.js",
        }
        failed = "document.documentElement.dataset.python = 'failed'"
        return tag(
            "head",
            Markup('<meta charset="utf-8">'),
            tag("title", title),
            *(Markup('<meta name="{}" content="{}">').format(*each) for each in named.items()),
            *(Markup('<meta property="og:{}" content="{}">').format(*e) for e in preview.items()),
            *(Markup('<link rel="{}" href="{}/{}">').format(r, assets, links[r]) for r in links),
            tag("script", type="module", src=f"{assets}/page.js", onerror=failed),
        )


def _python_line() -> Markup:
    failed = say("Python could not load, so the boards cannot move. You can still read on.")
    states = {
        "loading": say("Waking the computer. You can click already."),
        "kept": say("Got it. The computer will answer as soon as it is awake."),
        "failed": join([failed, " ", tag("a", say("Try again"), href="")]),
    }
    lines = (tag("p", words, class_=state) for state, words in states.items())
    no_script = tag("noscript", tag("p", say("The boards need JavaScript, which is turned off.")))
    return tag("div", *lines, no_script, id="python", role="status")
