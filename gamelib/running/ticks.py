"""What is different in a browser's Python, which has no threads or processes, and little stack."""

import functools
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from typing import Any

IN_BROWSER = sys.platform == "emscripten"
# Pyodide often reads item 0 of its "interrupt buffer", and raises the signal that it finds there.
# A real buffer needs a second thread to write it. This one looks at the clock when it is read.
TICKER = """(signal) => {
  let last = Date.now();
  return {
    get 0() { return Math.abs(Date.now() - last) > 50 ? ((last = Date.now()), signal) : 0; },
    set 0(_) {},
  };
}"""
set_recursion_limit = sys.setrecursionlimit  # The real one: fence.py gives the learner another.


@contextmanager
def ticking(tick: Callable[[], None]) -> Iterator[None]:
    """Within the block, `tick` is called twenty times a second. It costs the code little speed."""
    alarm, pyodide = vars(signal)["SIGALRM"], import_module("pyodide_js")
    usual = 0

    def handle(number: int, frame: object) -> None:
        # Runaway recursion stays at the limit, where `tick` would have no room to run.
        nonlocal usual
        usual = usual or sys.getrecursionlimit()
        set_recursion_limit(usual + 30)
        tick()  # If it raises, the caller puts the limit back, as fence.py does after each call.
        try:
            set_recursion_limit(usual)
            usual = 0
        except RecursionError:  # Too deep just now. The next tick tries again.
            pass

    outer = signal.signal(alarm, handle)
    if not callable(outer):
        pyodide.setInterruptBuffer(_ticker()(int(alarm)))
    try:
        yield
    finally:
        if not callable(outer):
            pyodide.setInterruptBuffer(None)
        signal.signal(alarm, outer if callable(outer) else signal.SIG_IGN)


@functools.cache
def _ticker() -> Any:
    return import_module("pyodide.code").run_js(TICKER)


def use_plain_cache() -> None:
    """From now on, `functools.cache` is the one written in Python.

    Recursion through the compiled one overflows a browser's stack, which kills the kernel.
    Through this one it ends in a RecursionError.
    """
    spec: Any = find_spec("functools")
    plain, modules = module_from_spec(spec), vars(sys)["modules"]
    compiled, modules["_functools"] = modules["_functools"], None
    try:
        spec.loader.exec_module(plain)
    finally:
        modules["_functools"] = compiled
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper


if IN_BROWSER:  # On import, since it must come before the learner's first @cache.
    use_plain_cache()
