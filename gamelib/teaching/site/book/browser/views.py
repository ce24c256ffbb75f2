"""Runs a page's boards with no notebook and no widget library.

worker.js calls these functions. Run as a program, it makes the boards' first drawings.
"""

import ast
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from io import StringIO
from types import ModuleType
from typing import Any

screens: dict[str, Any] = {}
kept: dict[str, Any] = {}


class Panel:
    """Takes the place of gamelib.ui.panel's. The page does the rest of its work."""

    def __init__(self, view: Any) -> None:
        self.view = view

    def redraw(self) -> None:
        """Nothing is drawn until the whole program has run."""


def start(prelude: str) -> None:
    module = sys.modules["gamelib.ui.panel"] = ModuleType("gamelib.ui.panel")
    vars(module)["Panel"] = Panel
    invalidate_caches()
    exec(f"{prelude}\nimport gamelib.ui", {})


def fetch_numpy_when_wanted(fetch: Callable[[], None]) -> None:
    """Few presses need it, and no other should wait for it. `fetch` returns once it is there."""

    class Finder:
        def find_spec(self, name: str, *where: object) -> Any:
            if name != "numpy":
                return None
            fetch()
            invalidate_caches()
            return PathFinder.find_spec(name)

    sys.meta_path.append(Finder())


def view_of(source: str) -> Any:
    from gamelib.checking.verdict import Verdict
    from gamelib.ui.views.verdict import Refutation

    *body, last = ast.parse(source).body
    assert isinstance(last, ast.Expr)
    names: dict[str, Any] = {"__name__": "__main__"}
    with redirect_stdout(StringIO()):  # The page shows what was printed.
        exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
        shown = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    if isinstance(shown, Verdict) and shown._game:
        return Refutation(shown, shown._game)
    return shown.view


def answer(request: str) -> str:
    """A request names a board. The first has its `source`, and later ones panel.js's `messages`."""
    from gamelib.ui.view import Screen

    asked = json.loads(request)
    name = asked["name"]
    if "source" in asked:
        view = view_of(asked["source"])
        if hasattr(view, "attach"):
            view.attach(asked["saved"], lambda value: kept.update({name: value}), lambda *_: None)
        screens[name] = Screen(view)
    for message in asked["messages"]:
        screens[name].receive(message)
    return json.dumps({"html": screens[name].html, "keep": kept.pop(name, None)})


def drawings(name: str, source: str, widths: list[int]) -> list[str]:
    first: dict[str, Any] = {"name": name, "source": source, "saved": None, "messages": []}
    later = [{"name": name, "messages": [{"width": width}]} for width in widths]
    try:
        return [json.loads(answer(json.dumps(asked)))["html"] for asked in (first, *later)][1:]
    except Exception as error:
        error.add_note(name)
        raise


if __name__ == "__main__":
    job = json.load(sys.stdin)
    start(job["prelude"])
    json.dump([drawings(name, code, job["widths"]) for name, code in job["programs"]], sys.stdout)
