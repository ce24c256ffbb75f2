"""Run a learner's function in this kernel, and keep it from harming the kernel or the page."""

import builtins
import inspect
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any

from gamelib import host
from gamelib.running.deadline import deadline
from gamelib.running.streams import Capped, NoInput
from gamelib.running.ticks import set_recursion_limit
from gamelib.text.language import say

MOST_DISPLAYED = 10
_exit = os._exit


class Fenced:
    """Calls `function` until `stack` is closed, which undoes every change."""

    def __init__(self, function: Callable[..., Any], seconds: float, stack: ExitStack) -> None:
        self._function, self._stack = function, stack
        self._deadline = deadline(seconds)
        self.seconds = self._deadline.seconds
        self.depth = sys.getrecursionlimit()  # What the learner has asked for.
        self._displayed = 0
        stack.enter_context(redirect_stdout(Capped(sys.stdout.write, applies=self._is_running)))
        stack.enter_context(redirect_stderr(Capped(sys.stderr.write, applies=self._is_running)))
        self._swap(vars(sys), "stdin", NoInput())
        self._swap(vars(builtins), "input", NoInput().read)
        self._cap_displays()
        own = getattr(inspect.unwrap(function), "__globals__", {})
        for names in (own, *map(vars, (sys.modules["__main__"], builtins, sys, os))):
            if names.get("setrecursionlimit") is set_recursion_limit:
                self._swap(names, "setrecursionlimit", self._ask_for_depth)
            for name in ("exit", "quit", "_exit"):
                if ends_the_process(names.get(name)):
                    self._swap(names, name, sys.exit)
        stack.enter_context(self._deadline)

    def call(self, arguments: tuple[Any, ...]) -> Any:
        limit = sys.getrecursionlimit()
        set_recursion_limit(min(self.depth, host.current.deepest))
        try:
            return self._deadline.call(self._function, arguments)
        finally:
            set_recursion_limit(limit)

    def _is_running(self) -> bool:
        return self._deadline.running  # If not, what is printed is the check's own progress.

    def _ask_for_depth(self, limit: int) -> None:
        self.depth = max(self.depth, limit)
        set_recursion_limit(min(self.depth, host.current.deepest))

    def _swap(self, names: dict[str, Any], name: str, value: Any) -> None:
        if name in names:
            self._stack.callback(names.__setitem__, name, names[name])
        else:
            self._stack.callback(names.pop, name)
        names[name] = value

    def _cap_displays(self) -> None:
        def capped(show: Callable[..., None]) -> Callable[..., None]:
            def show_the_first(*arguments: Any, **options: Any) -> None:
                self._displayed += 1
                if self._displayed <= MOST_DISPLAYED:
                    show(*arguments, **options)
                elif self._displayed == MOST_DISPLAYED + 1:
                    print(say("(The rest of what your function displays is left out.)"))

            return show_the_first

        if shell := host.notebook_shell():
            for name in ("publish", "clear_output"):
                self._swap(vars(shell.display_pub), name, capped(getattr(shell.display_pub, name)))


def ends_the_process(value: object) -> bool:
    """In a notebook, `exit()` raises nothing: it shuts the kernel down."""
    return value is _exit or type(value).__name__ in ("Quitter", "ExitAutocall", "ZMQExitAutocall")
