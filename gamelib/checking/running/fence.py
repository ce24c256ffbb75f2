"""Run a learner's function in this kernel, and keep it from harming the kernel or the page."""

import builtins
import inspect
import io
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any, NoReturn, TextIO

from gamelib.checking.running.browser import IN_BROWSER
from gamelib.checking.running.deadline import deadline, set_recursion_limit
from gamelib.engine import notebook_shell
from gamelib.text.language import say

MOST_PRINTED = 2000
MOST_DISPLAYED = 10
DEEPEST = 1000 if IN_BROWSER else 3000  # More can overflow the stack, and end the process.
_exit = os._exit


class Fenced:
    """Calls `function` until `stack` is closed, which undoes every change."""

    def __init__(self, function: Callable[..., Any], seconds: float, stack: ExitStack) -> None:
        self._function, self._stack = function, stack
        self._deadline = deadline(seconds)
        self.seconds = self._deadline.seconds
        self.depth = sys.getrecursionlimit()  # What the learner has asked for.
        self._displayed = 0
        stack.enter_context(redirect_stdout(Capped(sys.stdout, self._is_running)))
        stack.enter_context(redirect_stderr(Capped(sys.stderr, self._is_running)))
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
        set_recursion_limit(self.depth if self.depth < DEEPEST else DEEPEST)
        try:
            return self._deadline.call(self._function, arguments)
        finally:
            set_recursion_limit(limit)

    def _is_running(self) -> bool:
        return self._deadline.running

    def _ask_for_depth(self, limit: int) -> None:
        self.depth = max(self.depth, limit)
        set_recursion_limit(min(self.depth, DEEPEST))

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

        if shell := notebook_shell():
            for name in ("publish", "clear_output"):
                self._swap(vars(shell.display_pub), name, capped(getattr(shell.display_pub, name)))


def ends_the_process(value: object) -> bool:
    """In a notebook, `exit()` raises nothing: it shuts the kernel down."""
    return value is _exit or type(value).__name__ in ("Quitter", "ExitAutocall", "ZMQExitAutocall")


class NoInput(io.TextIOBase):
    """Nobody is there to type, so waiting for a line would never end."""

    def read(self, *prompt: Any) -> NoReturn:
        raise EOFError

    readline = read

    @property
    def buffer(self) -> "NoInput":
        return self


class Capped(io.TextIOBase):
    """Lets the first prints through: an endless loop that prints would freeze the page."""

    def __init__(self, stream: TextIO, applies: Callable[[], bool] = lambda: True) -> None:
        self._stream, self._applies, self._room = stream, applies, MOST_PRINTED

    def write(self, text: str) -> int:
        if not self._applies():  # The check's own line of progress.
            self._stream.write(text)
            self._stream.flush()
        elif self._room >= 0:
            self._stream.write(text[: self._room])
            self._room -= len(text)
            if self._room < 0:
                note = say("(The rest of what your function prints is left out.)")
                self._stream.write(f"\n{note}\n")
        return len(text)
