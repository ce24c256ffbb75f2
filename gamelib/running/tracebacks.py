"""In a notebook, an error shows the learner's own lines and its sentence, and none of our code.

A fault of our own keeps its whole traceback, and so does any error after `%xmode Verbose`.
"""

import dis
from types import TracebackType
from typing import Any

from gamelib.host import notebook_shell
from gamelib.running.calls import is_learners


def shorten_tracebacks() -> None:
    shell = notebook_shell()
    if shell and not shell.custom_exceptions:  # There is room for only one such handler.
        shell.set_custom_exc((Exception,), _show)


def _show(
    shell: Any, kind: type, error: Exception, trace: TracebackType | None, **options: Any
) -> None:
    if shell.InteractiveTB.mode != "Verbose":
        trace = _shortened(error, trace)
    shell.showtraceback((kind, error, trace), **options)


def _shortened(error: Exception, whole: TracebackType | None) -> TracebackType | None:
    steps, trace = [], whole
    while trace:
        steps.append(trace)
        trace = trace.tb_next
    if not any(map(_is_ours, steps)):
        return whole
    if _is_ours(steps[-1]) and _was_meant(steps[-1]):
        error.__cause__ = None  # This hides the context too.
    elif not _is_theirs(steps[-1]):
        return whole
    # The first step is IPython's own, which it expects, and leaves out.
    for step in reversed([steps[0], *filter(_is_theirs, steps[1:])]):
        trace = TracebackType(trace, step.tb_frame, step.tb_lasti, step.tb_lineno)
    return trace


def _is_ours(step: TracebackType) -> bool:
    return str(step.tb_frame.f_globals.get("__name__")).startswith("gamelib.")


def _is_theirs(step: TracebackType) -> bool:
    return is_learners(step.tb_frame.f_code.co_filename) and not _is_ours(step)


def _was_meant(step: TracebackType) -> bool:
    return dis.opname[step.tb_frame.f_code.co_code[step.tb_lasti]] == "RAISE_VARARGS"
