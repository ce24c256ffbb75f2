"""The host on a page, and the door between worker.js and Python.

A request is a job's name, and JSON to give it. A job's module is imported when it is first asked
for, so that a board waits for no other.
"""

import json
import os
import sys
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from random import Random
from typing import Any

from gamelib import host
from gamelib.running.streams import NoInput
from gamelib.text.language import set_language

GRACE = 1  # Seconds in which a deadline may stop a call by itself, which gives a better verdict.


@dataclass
class Page(host.Host):
    tell: Callable[[str, Any], None]  # By which the page hears news before a job is over.
    download: Callable[[str], str]  # A file of the site, by its full address.
    has_solutions: bool = True
    dice: Random = field(default_factory=Random)  # Seeded, so that a game can be played again.
    has_widgets = False
    deepest = 10**6  # If that ends the worker, the page starts another.

    def chance(self) -> Random:
        return Random(self.dice.random())

    def expect(self, seconds: float | None) -> None:
        self.tell("expect", None if seconds is None else seconds + GRACE)

    def progress(self, line: str) -> None:
        self.tell("progress", line.strip())


def page() -> Page:
    assert isinstance(host.current, Page)
    return host.current


def start(
    language: str, tell: Any, download: Any, fetch: Callable[[str], None], solutions: bool = True
) -> None:
    """Few jobs need a large package, and no other should wait for one. `fetch` hears of each."""

    class Finder:
        def find_spec(self, name: str, *where: object) -> Any:
            if name not in ("numpy", "matplotlib"):
                return None
            fetch(name)
            invalidate_caches()
            return PathFinder.find_spec(name)

    host.use(Page(tell, download, solutions))
    set_language(language)
    sys.meta_path.append(Finder())
    sys.stdin = NoInput()
    os.environ["MPLBACKEND"] = "agg"  # A run shows its plots when it ends.
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
    import_module("gamelib.ui")  # Now, so that the first click on a board does not wait for it.


def answer(job: str, given: str) -> str:
    """`job` is a function in this folder, as in "screens.press"."""
    module, function = job.split(".")
    work = getattr(import_module(f"{__package__}.{module}"), function)
    return json.dumps(work(**json.loads(given)))
