"""Runs a learner's cells on a page, whole, in one namespace. runs.js says which, and when.

A job gives a list of outputs. Each is {"text": ...}, {"note": ...}, or {"html": ...}, which has a
"board" too if it can be played.
"""

import io
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from gamelib import host
from gamelib.browser import screens
from gamelib.browser.page import page
from gamelib.checking.failures import described
from gamelib.checking.verdict import Verdict
from gamelib.course import record
from gamelib.course.shapes import UnreadableError
from gamelib.notebook.forms import form_of
from gamelib.running.calls import failure_of
from gamelib.running.cells import file_of, value_of
from gamelib.running.deadline import patient
from gamelib.running.fence import MOST_DISPLAYED
from gamelib.running.streams import Capped, NoInput, cut
from gamelib.running.ticks import IN_BROWSER, ticking
from gamelib.text.language import current_language, later, say, speaking
from gamelib.ui.explore.plot import NoPlot
from gamelib.ui.svg import tag
from gamelib.ui.views.verdict import card

MOST_LETTERS = 6000
MISSING = later("The check looks for {name}, and your code has none. Keep that name as it was.")
Done = dict[str, Any]  # What is "shown", and the verdict's "status", if there is one.
Output = dict[str, str]
_displayed: list[Any] = []
_dice: dict[str, Random] = {}


def _new_names() -> dict[str, Any]:
    own = {
        "input": NoInput().read,
        "exit": sys.exit,
        "display": lambda *values: _displayed.extend(values),
    }
    return {"__name__": "__main__", **own}


@dataclass
class _Namespace:
    names: dict[str, Any] = field(default_factory=_new_names)
    cell: str = ""  # The one that ran last,
    before: frozenset[str] = frozenset()  # and the names that there were before it first did.


_now = _Namespace()


def restart() -> None:
    """A board that is still on the page keeps the names that it was made with."""
    global _now
    _now = _Namespace()
    sys.setrecursionlimit(host.Host.deepest)  # As in a notebook's kernel.


def run(cell: str, code: str, **how: Any) -> Done:
    """What an earlier run of the same cell defined is forgotten: its code is no longer shown."""
    if _now.cell != cell:
        _now.cell, _now.before = cell, frozenset(_now.names)
    for name in _now.names.keys() - _now.before:
        del _now.names[name]
    return _done(cell, partial(value_of, code, _now.names), file_of(code), **how)


def hand_in(cell: str, question: str, asks: list[str], **how: Any) -> Done:
    """The `question` is the lesson's own, whatever the learner has tried in the cells above."""

    def verdict() -> Any:
        for name in sorted({*asks} - _now.names.keys()):
            return Verdict("wrong", say(MISSING, name=name))
        return value_of(question, _new_names() | {name: _now.names[name] for name in asks})

    return _done(f"{cell} verdict", verdict, "", **how)


def answer(cell: str, source: str, question: str, fields: list[str], **how: Any) -> Done:
    """Values that were typed in fields. They need nothing of the learner's code."""
    form = form_of(source)
    try:
        notes = [{"note": note} for note in form.readings(fields)]
    except UnreadableError as error:
        return {"shown": [{"note": str(error)}], "status": "unread"}
    code = f"{form.filled({'fields': fields})}\n{question}"
    done = _done(cell, partial(value_of, code, _new_names() | {"Fraction": Fraction}), "", **how)
    return done | {"shown": notes + done["shown"]}


def ready() -> None:
    """Asking for it imports all this, while the learner is still typing."""


def as_python(source: str, fields: list[str]) -> str:
    return form_of(source).filled({"fields": fields})


def press(name: str, messages: list[dict[str, Any]]) -> dict[str, Any]:
    """On a board that a run has made, whose game or player may be the learner's own."""
    with _fenced(name.rpartition("/")[0]):
        return screens.press(name, messages)


def note_stopped(exercise: str, code: str) -> None:
    """The worker that was checking this answer had to be ended."""

    class Written:
        def __repr__(self) -> str:
            return code

    record.note(exercise, "too slow", Written())


def note_solution(exercise: str) -> None:
    record.note_solution(exercise)


def _done(
    cell: str, work: Callable[[], Any], file: str, width: int, seed: int, longer: bool = False
) -> Done:
    """With no `width`, only an error is shown. The same `seed` makes the computer play alike."""
    _dice[cell] = Random(seed)
    _displayed.clear()
    with _fenced(cell), patient() if longer else nullcontext():
        try:
            value, failed = work(), False
        except BaseException as error:
            value, failed = _explained(error, file), True
        values = [*_displayed[:MOST_DISPLAYED], value] if width or failed else []
        shown = [_shown(f"{cell}/{i}", each, width) for i, each in enumerate(values)]
    status = value.status if isinstance(value, Verdict) else None
    done = {"shown": [*_plots(), *filter(None, shown)], "status": status, "failed": failed}
    # A clock stops one call. With none to name, steps were counted, and more time cannot help.
    return (
        done | {"counted": True} if status == "too slow" and value.counterexample is None else done
    )


def _explained(error: BaseException, file: str) -> Verdict:
    if isinstance(error, ModuleNotFoundError) and error.name == "matplotlib":
        return Verdict("waiting", NoPlot("").sentence())
    return Verdict("crashed", described(failure_of(error), file))


def _shown(name: str, value: Any, width: int) -> Output | None:
    try:
        if view := screens.view_in(value):
            return {"board": name, "html": screens.show(name, view, width)}
        if isinstance(value, Verdict):
            return {"html": card(value)}
        return None if value is None else {"text": cut(repr(value), MOST_LETTERS)}
    except Exception as error:  # From the learner's own `draw`, or a number too long to write.
        return {"html": card(_explained(error, ""))}


def _plots() -> Iterator[Output]:
    """Takes all that pyplot has drawn."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        for number in pyplot.get_fignums():
            pyplot.figure(number).savefig(png := io.BytesIO(), bbox_inches="tight")
            source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
            yield {"html": tag("img", src=source, alt=say("A plot."))}
        pyplot.close("all")


@contextmanager
def _fenced(cell: str) -> Iterator[None]:
    page().dice = _dice[cell]
    # Sent at once, so that it is seen even if the run never ends.
    printed = Capped(partial(page().tell, "printed"), MOST_LETTERS)
    # WebKit can end a worker only while it is in JavaScript, as at each tick.
    ticks = ticking(lambda: None) if IN_BROWSER else nullcontext()
    with speaking(current_language()), redirect_stdout(printed), redirect_stderr(printed), ticks:
        yield
