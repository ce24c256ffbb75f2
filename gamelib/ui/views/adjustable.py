"""A picture with controls: move one, and it is drawn again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup

from gamelib.text.language import say
from gamelib.ui.layouts import WIDTH
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import Picture, join
from gamelib.ui.view import Controls, View, row, status, still

Values = dict[str, Any]


class Plot(Protocol):
    def image(self) -> Markup: ...

    def still(self, caption: str) -> dict[str, Any]: ...


@dataclass
class Slider:
    """Either end may be a function of the other controls' values, and of `room`.

    A reader of the still picture cannot slide, so it may show the slider at `still` instead.
    """

    label: str
    value: int
    low: int | Callable[[Values], int]
    high: int | Callable[[Values], int]
    still: int | None = None


@dataclass
class Switch:
    label: str
    value: bool = False


@dataclass
class Choice:
    """`options` gives the words for each key. The value is a key."""

    label: str
    options: dict[str, str]
    value: str


Control = Slider | Switch | Choice
Paint = Callable[..., tuple[Picture | Plot, str]]


def adjustable(paint: Paint, **controls: Control) -> Panel:
    """`paint` takes the room, then each control's value by name, and gives a picture and a caption.

    The controls' words are marked with `later`, and said here.
    """
    return panel(Adjustable(paint, controls))


class Adjustable(View):
    def __init__(self, paint: Paint, controls: dict[str, Control]) -> None:
        self.paint, self.controls = paint, controls
        self.values: Values = {key: control.value for key, control in controls.items()}
        self.ends: dict[str, int] = {}

    def draw(self, controls: Controls) -> Markup:
        drawn = [self.control(controls, key, control) for key, control in self.controls.items()]
        picture, caption = self.painted = self.paint(min(controls.width, WIDTH), **self.values)
        shown = picture.svg() if isinstance(picture, Picture) else picture.image()
        return join([row(*drawn), shown, status(caption)])

    def control(self, controls: Controls, key: str, control: Control) -> Markup:
        values, change, label = (
            self.values,
            partial(self.values.__setitem__, key),
            say(control.label),
        )
        if isinstance(control, Switch):
            return controls.switch(key, label, values[key], change)
        if isinstance(control, Choice):
            keys, words = list(control.options), [say(o) for o in control.options.values()]
            return controls.choice(
                key, label, words, keys.index(values[key]), lambda i: change(keys[i])
            )
        known = values | {"room": min(controls.width, WIDTH)}
        low, high = (end(known) if callable(end) else end for end in (control.low, control.high))
        # A slider that was taken to its end stays there when another control moves that end.
        at_end = low < values[key] == self.ends.get(key)
        values[key], self.ends[key] = high if at_end else min(high, max(low, values[key])), high
        return controls.slider(key, label, low, high, values[key], change)

    def still(self) -> dict[str, Any]:
        moved = {
            key: control.still
            for key, control in self.controls.items()
            if isinstance(control, Slider) and control.still is not None
        }
        values = {key: control.value for key, control in self.controls.items()} | moved
        picture, caption = self.paint(WIDTH, **values) if moved else self.painted
        return still(picture, caption) if isinstance(picture, Picture) else picture.still(caption)
