"""What differs between the places where gamelib runs. Those in `browser` supply their own."""

import sys
from random import Random
from typing import Any


class Host:
    """A notebook's kernel, or a script."""

    has_widgets = True  # Without them, the host takes a panel's view and shows that itself.
    has_record = True
    has_solutions = True  # A lessons folder may still say that it has none.
    deepest = 3000  # The recursion limit past which a learner's function might end the process.
    saved_plot = ""  # With no matplotlib, the address of the running cell's saved picture.

    def chance(self) -> Random:
        """For the computer's choices in one game."""
        return Random()

    def expect(self, seconds: float | None) -> None:
        """Hears how long a call of the learner's has left, and None when a check is over."""

    def progress(self, line: str) -> None:
        """Shows how far long work has got, in place of the last such line."""
        # A pipe or a file would keep every line.
        if notebook_shell() or (sys.stderr and sys.stderr.isatty()):
            print(f"\r{line}", end="", file=sys.stderr, flush=True)


def notebook_shell() -> Any:
    """Or None outside a notebook. IPython is slow to import, and a notebook has it already."""
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    return get_shell and get_shell()


current = Host()


def use(host: Host) -> None:
    global current
    current = host
