"""Makes JupyterLite's kernel ready for a lesson, so that no lesson needs a cell to install."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from gamelib import host
from gamelib.course.record import FOLDER
from gamelib.text.language import ENGLISH, say, set_language
from gamelib.ui import explore
from gamelib.ui.explore import plot

PLOTTERS = [name for name in explore.__all__ if "plotted" in vars(explore)[name].__code__.co_names]
MAY_PLOT = re.compile(rf"\bexplore\b.*\b({'|'.join(PLOTTERS)})\b|matplotlib")
PYPLOT = re.compile(r"(?:import matplotlib\.|from matplotlib import )pyplot\b")


class Kernel(host.Host):
    deepest = 1000  # Past the browser's stack the kernel dies, and every board with it.
    has_solutions = "GAMELIB_NO_SOLUTIONS" not in os.environ


def start() -> None:
    host.use(Kernel())
    shell: Any = get_ipython()
    set_language(os.environ.get("GAMELIB_LANGUAGE", ENGLISH))
    Path(FOLDER).mkdir(exist_ok=True)
    shell.Completer.use_jedi = False  # It is left out, since it would double the time to start.
    before_cell = shell.kernel.lite_transform_manager.cleanup_transforms
    if os.environ.get("GAMELIB_MATPLOTLIB"):
        before_cell.append(_load_matplotlib)
    else:
        stills = _Stills(shell)
        before_cell.append(stills.before_cell)
        shell.events.register("post_run_cell", stills.after_cell)


async def _load_matplotlib(lines: list[str]) -> list[str]:
    """The kernel loads only what a cell imports, and an explorer imports matplotlib later."""
    if MAY_PLOT.search("".join(lines)):
        for package in os.environ["GAMELIB_MATPLOTLIB"].split():
            await import_module("pyodide_js").loadPackage(package)
    return lines


class _NoPyplot:
    """Stands in for pyplot. It takes any call and draws nothing, so the rest of a cell runs."""

    used = False

    def __getattr__(self, name: str) -> "_NoPyplot":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> "_NoPyplot":
        self.used = True
        return self

    def __iter__(self) -> Iterator["_NoPyplot"]:  # For: figure, axes = plt.subplots()
        return iter([self, self])

    def _ipython_display_(self) -> None:
        pass


pyplot = _NoPyplot()


class _Stills:
    """With no matplotlib, a cell that is still as its lesson has it shows the lesson's picture."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._stored = shell, dict[str, str]()

    async def before_cell(self, lines: list[str]) -> list[str]:
        source, pyplot.used = "".join(lines).strip(), False
        if MAY_PLOT.search(source):
            self._stored = self._stored or await _stored_plots()
            host.current.saved_plot = self._stored.get(source, "")
        return [PYPLOT.sub(f"from {__name__} import pyplot", line) for line in lines]

    def after_cell(self, _: object) -> None:
        if pyplot.used:
            self._shell.display_pub.publish(plot.NoPlot(say("A plot.")).still(), {})
        host.current.saved_plot = ""


async def _stored_plots() -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):  # With no still, the lesson goes on.
        # The kernel's script is one of the extensions of the site's notebooks.
        home = import_module("js").location.href.rpartition("/extensions/")[0]
        return dict(
            await (await import_module("pyodide.http").pyfetch(f"{home}/plots.json")).json()
        )
    return {}
