"""Run a learner's function in a new Python, where anything can be stopped and nothing is harmed.

This is the kernel's side, and child.py is the other. Each message is a pickle of bytes.
"""

import functools
import io
import marshal
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE
from types import CodeType
from typing import IO, Any, cast

import cloudpickle  # type: ignore[import-untyped]

from gamelib.running.calls import Failure, is_unaided
from gamelib.running.child import cached
from gamelib.running.fence import ends_the_process
from gamelib.running.processes import GLANCE, Supervised
from gamelib.text.language import current_language

SECONDS_TO_START = 20
_START = "import sys; sys.path[:] = sys.argv[1:]; import gamelib.running.child as c; c.serve()"


class Apart:
    """Calls a copy of `function`, with `depth` as its recursion limit, until `stack` is closed.

    What exists only in this process, such as a widget, cannot be carried over. Then `call` gives
    Failure("stranded"), as it does if no Python can be started.
    """

    def __init__(
        self, function: Callable[..., Any], seconds: float, depth: int, stack: ExitStack
    ) -> None:
        self.seconds = seconds
        self._ready = False
        parcel = _pack((function, depth, current_language(), is_unaided.get()))
        if parcel is None:
            return
        try:
            command = [sys.executable, "-c", _START, *map(str, sys.path)]
            self._child = Supervised(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        except OSError:
            return
        self._requests = cast(IO[bytes], self._child.process.stdin)
        self._replies: SimpleQueue[bytes | None] = SimpleQueue()
        stack.callback(self._end)
        threading.Thread(target=self._listen, daemon=True).start()
        self._ready = self._ask(parcel, SECONDS_TO_START) == "ready"

    def call(self, arguments: tuple[Any, ...]) -> Any:
        parcel = _pack(arguments) if self._ready else None
        return self._ask(parcel, self.seconds) if parcel else Failure("stranded")

    def _ask(self, parcel: bytes, seconds: float) -> Any:
        self._send(parcel)
        self._child.start_clock()
        while True:
            try:
                reply = self._replies.get(timeout=GLANCE)
            except Empty:
                if excess := self._child.excess(seconds):
                    return Failure(excess)
                continue
            if reply is None:
                return Failure("died")
            kind, value = pickle.loads(reply)
            if kind == "answer":
                return value
            sys.stdout.write(value)

    def _send(self, message: object) -> None:
        with suppress(OSError):  # If the child has died, `_listen` says so.
            pickle.dump(message, self._requests)
            self._requests.flush()

    def _listen(self) -> None:
        with suppress(Exception), cast(IO[bytes], self._child.process.stdout) as replies:
            while True:
                self._replies.put(pickle.load(replies))
        self._replies.put(None)

    def _end(self) -> None:
        self._child.end()
        with suppress(OSError):
            self._requests.close()


def _pack(value: object) -> bytes | None:
    parcel = io.BytesIO()
    try:
        _Packer(parcel).dump(value)
    except Exception:
        return None
    return parcel.getvalue()


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, functools._lru_cache_wrapper) and not _can_be_imported(value):
            return cached, (value.__wrapped__, value.cache_parameters())
        if isinstance(value, CodeType):  # With its file's name, by which a crash's line is found.
            return marshal.loads, (marshal.dumps(value),)
        if ends_the_process(value):
            return functools.partial, (sys.exit,)
        return super().reducer_override(value)


def _can_be_imported(function: Any) -> bool:
    module = function.__module__
    found = getattr(sys.modules.get(module), getattr(function, "__qualname__", ""), None)
    return module != "__main__" and found is function
