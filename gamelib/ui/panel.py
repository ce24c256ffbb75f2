"""The one widget. A view draws HTML in Python, and the browser sends back what was pressed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from gamelib.checking.guard import Slip
from gamelib.limits import TooLargeError
from gamelib.ui.svg import Picture, join, tag

RUN_ME = "A still picture. Run the cell to bring it to life."


class Controls:
    """Makes the controls of one drawing, and remembers what each of them does."""

    def __init__(self) -> None:
        self.actions: dict[str, Callable[[Any], object]] = {}

    def target(self, key: str, label: str, action: Callable[[], object]) -> dict[str, Any]:
        """Attributes that make a part of a picture into a button."""
        self.actions[key] = lambda _: action()
        return {"data_key": key, "role": "button", "aria_label": label, "tabindex": -1}

    def button(
        self, label: str, action: Callable[[], object], enabled: bool = True, **more: Any
    ) -> Markup:
        if enabled:
            self.actions[label] = lambda _: action()
        # Not `disabled`, which would throw the keyboard's focus out of the widget.
        return tag("button", label, data_key=label, aria_disabled=not enabled and "true", **more)

    def switch(self, label: str, on: bool, action: Callable[[bool], object]) -> Markup:
        return self.button(label, lambda: action(not on), aria_pressed=str(on).lower())

    def choice(
        self, label: str, options: list[str], chosen: int, action: Callable[[int], object]
    ) -> Markup:
        self.actions[label] = lambda value: action(int(value))
        items = (tag("option", o, value=i, selected=i == chosen) for i, o in enumerate(options))
        return tag("label", label, tag("select", *items, data_key=label, aria_label=label))

    def slider(
        self, label: str, low: int, high: int, value: int, action: Callable[[int], object]
    ) -> Markup:
        self.actions[label] = lambda value: action(min(high, max(low, int(value))))
        control = tag(
            "input", type="range", min=low, max=high, value=value, data_key=label, aria_label=label
        )
        return tag("label", label, control, tag("b", value), class_=high - low > 60 and "long")

    def field(self, label: str, value: str, action: Callable[[str], object]) -> Markup:
        self.actions[label] = action
        control = tag("input", type="text", value=value, size=max(8, len(value)), data_key=label)
        return tag("label", label, control)


def row(*controls: object) -> Markup:
    return tag("div", *controls, class_="row")


def status(*sentences: object) -> Markup:
    return tag("div", *sentences, class_="status", role="status")


def still(picture: Picture, caption: str) -> dict[str, Any]:
    html = tag("div", picture.still(), tag("p", caption, " ", tag("em", RUN_ME)))
    return {"text/html": str(html), "text/plain": f"{picture.label} {caption}"}


class View(ABC):
    @abstractmethod
    def draw(self, controls: Controls) -> Markup: ...

    @abstractmethod
    def still(self) -> dict[str, Any]:
        """What a saved notebook shows, by media type. The same on every run."""


class Panel(anywidget.AnyWidget):
    _esm = files("gamelib.ui").joinpath("panel.js").read_text(encoding="utf-8")
    _css = files("gamelib.ui").joinpath("panel.css").read_text(encoding="utf-8")
    _html = traitlets.Unicode().tag(sync=True)

    def __init__(self, view: View) -> None:
        self._view, self._controls, self._presses = view, Controls(), 0
        self._body = view.draw(self._controls)
        super().__init__(_html=self._page(""))
        self.on_msg(lambda _, message, __: self._press(message["key"], message.get("value")))

    def _press(self, key: str, value: Any = None) -> None:
        problem, controls = "", Controls()
        # Jupyter shows nothing of an exception in a handler, so it is shown in the widget.
        try:
            try:
                if action := self._controls.actions.get(key):  # A late click finds none.
                    action(value)
            finally:
                self._body, self._controls = self._view.draw(controls), controls
        except (ValueError, TypeError, TooLargeError, Slip) as error:
            problem = str(error)
        except (Exception, KeyboardInterrupt) as error:
            problem = f"That stopped with {error!r}."
        self._presses += 1
        self._html = self._page(problem)

    def _page(self, problem: str) -> str:
        # The count makes every answer a change, which the browser waits for while a slider moves.
        alert = tag("div", problem, class_="problem", role="alert", data_presses=self._presses)
        return str(join([tag("div", self._body, class_="view"), alert]))

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**live, **self._view.still()}, metadata
