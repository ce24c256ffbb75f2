"""A page's boards, with no notebook and no widget library."""

from contextlib import redirect_stdout
from io import StringIO
from typing import Any

from gamelib.checking.verdict import Verdict
from gamelib.running.cells import value_of
from gamelib.ui.panel import Panel
from gamelib.ui.view import Screen, View
from gamelib.ui.views.verdict import Refutation

screens: dict[str, Screen] = {}
_kept: dict[str, Any] = {}


def view_in(value: Any) -> View | None:
    """What is to be played, if the value of a cell has such a thing."""
    if isinstance(value, Verdict) and value._game:
        return Refutation(value, value._game)
    return value.view if isinstance(value, Panel) else None


def view_of(source: str) -> Any:
    with redirect_stdout(StringIO()):  # The page shows what was printed.
        view = view_in(value_of(source, {"__name__": "__main__"}))
    assert view is not None
    return view


def show(name: str, view: View, width: int) -> str:
    screens[name] = Screen(view)
    screens[name].receive({"width": width})
    return screens[name].html


def wake(name: str, source: str, width: int, saved: Any = None, exercise: str = "") -> str:
    """An exercise's marks are in the record. For any other board the page has `saved` them."""
    if exercise:
        return show(name, _recorded(source, saved, exercise), width)
    view = view_of(source)
    if hasattr(view, "attach"):
        view.attach(saved, lambda value: _kept.update({name: value}), lambda *_: None)
    return show(name, view, width)


def _recorded(source: str, saved: Any, exercise: str) -> Any:
    """Version 1.1 saved an exercise's marks on the page too, and never counted them."""
    from gamelib.course import record

    if saved is None or record.kept(exercise) is not None:
        return view_of(source)
    record.keep(exercise, saved)
    view = view_of(source)
    if hasattr(view, "marks") and view.marks == view.truth:
        view.check()
    elif saved == len(view.positions):  # The top of a ladder.
        view.report(True, saved)
    return view


def press(name: str, messages: list[dict[str, Any]]) -> dict[str, Any]:
    """The messages are panel.js's."""
    for message in messages:
        screens[name].receive(message)
    return {"html": screens[name].html, "keep": _kept.pop(name, None)}
