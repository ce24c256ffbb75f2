"""Running a cell again, or deleting it, frees the widgets that it made."""

import gc
from collections.abc import Callable
from typing import Any

from IPython.core.getipython import get_ipython

_shell: Any = get_ipython()
# By the cell's id: how to close each of its widgets.
_closers: dict[str, list[Callable[[], None]]] = {}
# By the cell's id: the number under which IPython keeps its result.
_counts: dict[str, int] = {}


def close_on_rerun(close: Callable[[], None]) -> None:
    if cell := _request().get("cellId"):
        _closers.setdefault(cell, []).append(close)


def _request() -> dict[str, Any]:
    """What the notebook says of the cell that is running. Elsewhere, nothing."""
    kernel = getattr(_shell, "kernel", None)
    return dict(kernel.get_parent().get("metadata") or {}) if kernel else {}


def _before_cell(_: object) -> None:
    request = _request()
    cells = _closers.keys() & {request.get("cellId"), *request.get("deletedCells", [])}
    for cell in cells:
        for close in _closers.pop(cell):
            close()
        _forget_result(_counts.pop(cell, 0))
    if cells:
        gc.collect()  # Now, so that the new run can use the same memory.


def _after_cell(result: Any) -> None:
    if result and (cell := _request().get("cellId")) in _closers:
        _counts[cell] = result.execution_count


def _forget_result(count: int) -> None:
    """IPython keeps every result, as Out[n], _n and _, and a verdict holds on to its game."""
    names = _shell.user_ns
    result = names["_oh"].pop(count, None)
    names.pop(f"_{count}", None)
    _shell.user_ns_hidden.pop(f"_{count}", None)
    getattr(_shell.history_manager, "outputs", {}).pop(count, None)
    if getattr(_shell.last_execution_result, "result", None) is result:
        _shell.last_execution_result = None
    for name in ("_", "__", "___"):
        if getattr(_shell.displayhook, name) is result:
            setattr(_shell.displayhook, name, None)
            if names.get(name) is result:
                _shell.push({name: None}, interactive=False)


if _shell:
    _shell.events.register("pre_run_cell", _before_cell)
    _shell.events.register("post_run_cell", _after_cell)
