"""A picture with controls: move one, and it is drawn again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup

from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, join
from gamelib.ui.view import Controls, View, row, status, still


class Plot(Protocol):
    def image(self) -> Markup: ...

    def still(self, caption: str) -> dict[str, Any]: ...


@dataclass
class Slider:
    """Either end may be a function of the other controls' values."""

    label: str
    value: int
    low: int | Callable[[dict[str, Any]], int]
    high: int | Callable[[dict[str, Any]], int]


@dataclass
class Switch:
    label: str
    value: bool = False


@dataclass
class Choice:
    label: str
    options: list[str]
    value: int = 0


Control = Slider | Switch | Choice
Paint = Callable[..., tuple[Picture | Plot, str]]


def explorer(paint: Paint, **controls: Control) -> Panel:
    """`paint` takes each control's value by name, and gives a picture and its caption."""
    return Panel(Explorer(paint, controls))


class Explorer(View):
    def __init__(self, paint: Paint, controls: dict[str, Control]) -> None:
        self.paint, self.controls = paint, controls
        self.values: dict[str, Any] = {key: control.value for key, control in controls.items()}

    def draw(self, controls: Controls) -> Markup:
        drawn = [self.control(controls, key, control) for key, control in self.controls.items()]
        picture, caption = self.painted = self.paint(**self.values)
        shown = picture.svg() if isinstance(picture, Picture) else picture.image()
        return join([row(*drawn), shown, status(caption)])

    def control(self, controls: Controls, key: str, control: Control) -> Markup:
        values, change = self.values, partial(self.values.__setitem__, key)
        if isinstance(control, Switch):
            return controls.switch(control.label, control.label, values[key], change)
        if isinstance(control, Choice):
            return controls.choice(
                control.label, control.label, control.options, values[key], change
            )
        low, high = (end(values) if callable(end) else end for end in (control.low, control.high))
        values[key] = min(high, max(low, values[key]))
        return controls.slider(control.label, control.label, low, high, values[key], change)

    def still(self) -> dict[str, Any]:
        picture, caption = self.painted
        return still(picture, caption) if isinstance(picture, Picture) else picture.still(caption)
