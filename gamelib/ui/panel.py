"""What a cell gets from `play`, `mark` and the rest. In a notebook it is a widget."""

from gamelib import host
from gamelib.ui.view import View


class Panel:
    def __init__(self, view: View) -> None:
        self.view = view

    def __str__(self) -> str:
        return str(self.view)

    def redraw(self) -> None:
        """Show a change that was made to the view from outside."""


def panel(view: View) -> Panel:
    if not host.current.has_widgets:
        return Panel(view)
    from gamelib.ui.widget import Widget  # Late, since a page has no widget library.

    return Widget(view)
