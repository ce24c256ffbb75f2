"""Stop a call that takes too long, within this process, whatever exceptions it catches.

`deadline(seconds)` gives the way that this Python allows. Neither way can stop one long call of a
built-in, such as `sum(range(10**12))`. Only a separate process can: see apart.py.
"""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from math import inf
from types import CodeType, FrameType
from typing import Any, Self

from gamelib import host
from gamelib.running.calls import Failure, Stopped, attempt, is_learners
from gamelib.running.ticks import IN_BROWSER, set_recursion_limit, ticking

BUSY = 3  # How many times longer a call may last by the clock, on a machine that is busy.
LAPTOP_SECONDS = 0.006  # What `_sample` takes on an ordinary laptop.
LEAST_SLOWDOWN, MOST_SLOWDOWN = 3, 10  # Most code loses more in a browser than `_sample` does.
MOST_SECONDS = 7.0  # For one call in a browser. However slow it is, a learner will not wait longer.
_most_seconds = ContextVar("most_seconds", default=MOST_SECONDS)


def deadline(seconds: float) -> "Deadline":
    if not IN_BROWSER:
        return Watched(seconds)
    return Signalled(min(round(seconds * slowdown(), 1), _most_seconds.get()))


@contextmanager
def patient() -> Iterator[None]:
    """Within the block, a slow device gets all the time that its slowness earns."""
    usual = _most_seconds.set(inf)
    try:
        yield
    finally:
        _most_seconds.reset(usual)


def overdue(seconds: float, waited: float, worked: float) -> bool:
    """Processor time decides, so that other programs cannot make a right answer too slow."""
    return min(waited, worked) > seconds or waited > BUSY * seconds


class Deadline:
    """Within its `with` block, each `call` has `seconds`. One that is stopped is the last."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.running = self.stopping = self._interrupted = False
        self._calls = 0
        self._seen = (0, 0.0, 0.0)
        self._handler: Any = None

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        self._calls += 1
        try:
            try:
                self.running = True
                answer = attempt(function, arguments)
            finally:
                self.running = False
                if self.stopping:
                    self._settle()
        except Stopped:
            if not self.stopping:  # It belongs to a check around this one.
                raise
        if self._interrupted:
            raise KeyboardInterrupt
        return Failure("time") if self.stopping else answer

    def _is_due(self) -> bool:
        """Called often, from outside the call. So a quick call never has to read a clock."""
        call, clock, work = self._seen
        if call != self._calls or not self.running:
            self._seen = self._calls, time.monotonic(), time.process_time()
            return False
        waited, worked = time.monotonic() - clock, time.process_time() - work
        return self._interrupted or overdue(self.seconds, waited, worked)

    def _settle(self) -> None:
        """Wait until no more is raised."""

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        self._interrupted = True  # Noted, since a bare `except` would swallow it.
        self._handler(number, frame)

    def __enter__(self) -> Self:
        handler = signal.getsignal(signal.SIGINT)
        if callable(handler) and threading.current_thread() is threading.main_thread():
            self._handler = handler
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *error: object) -> None:
        if self._handler:
            signal.signal(signal.SIGINT, self._handler)


class Watched(Deadline):
    """A second thread watches the clock, so the function runs at full speed."""

    def __enter__(self) -> Self:
        self._done, self._raising = threading.Event(), threading.Lock()
        self._tracer, self._limit = sys.gettrace(), sys.getrecursionlimit()
        self._wired: list[FrameType] = []
        self._hook, sys.unraisablehook = sys.unraisablehook, self._report
        threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        return super().__enter__()

    def __exit__(self, *error: object) -> None:
        self._done.set()
        sys.unraisablehook = self._hook
        if self.stopping:
            sys.settrace(self._tracer)
            set_recursion_limit(self._limit)
            for frame in self._wired:  # Left to the collector, one could swallow a later stop.
                frame.f_trace = None
            self._wired.clear()
        super().__exit__()

    def _report(self, lost: "sys.UnraisableHookArgs") -> None:
        """A stop may land in a `__del__` or the collector, which can only print it."""
        if not self.stopping:
            self._hook(lost)

    def _watch(self, thread: int) -> None:
        import ctypes

        lay_tripwires = self._lay_tripwires

        class Stop(Stopped):
            def __init__(self) -> None:  # This runs in the thread that is being stopped.
                lay_tripwires(sys._getframe())

        # Once it has raised, it waits longer, so as not to upset the tripwires at their work.
        while not self._done.wait(1 if self.stopping else 0.05):
            if self._is_due():
                with self._raising:
                    self.stopping = True
                    if self.running:  # Signals could not do this on Windows, or in a thread.
                        # Room for the tripwires, in case the function is at its deepest.
                        set_recursion_limit(sys.getrecursionlimit() + 20)
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            ctypes.c_ulong(thread), ctypes.py_object(Stop)
                        )

    def _lay_tripwires(self, frame: FrameType | None) -> None:
        while self.running and frame and frame.f_code is not Deadline.call.__code__:
            if is_learners(frame.f_code.co_filename) and not isinstance(frame.f_trace, _Tripwire):
                _Tripwire(self, frame)
                self._wired.append(frame)
            frame = frame.f_back
        sys.settrace(_ignore)

    def _settle(self) -> None:
        with self._raising:
            pass


class _Tripwire:
    """Makes every further line of a frame raise, so that no `except` can carry on."""

    def __init__(self, deadline: Deadline, frame: FrameType) -> None:
        self._deadline, self._frame = deadline, frame
        frame.f_trace = self

    @staticmethod
    def __call__(frame: FrameType, event: str, argument: object) -> None:
        if event == "line":
            raise Stopped

    def __del__(self) -> None:
        # Python drops a tracer that has raised. An outer `except` may be waiting, so lay another.
        if self._deadline.running and self._frame.f_trace is None:
            _Tripwire(self._deadline, self._frame)
            sys.settrace(_ignore)


def _ignore(*event: object) -> None:
    """Unless the thread has a tracer, the tracers of its frames are not called."""


class Signalled(Deadline):
    """For a browser, which has no threads: a signal comes every few moments to read the clock."""

    def __enter__(self) -> Self:
        self._stack = ExitStack()
        self._stack.callback(host.current.expect, None)
        self._stack.enter_context(ticking(self._tick))
        host.current.expect(self.seconds)
        return super().__enter__()

    def __exit__(self, *error: object) -> None:
        self._stack.close()
        super().__exit__()

    def _tick(self) -> None:
        if self._is_due():
            if not self.stopping:
                self.stopping = True
                self._lay_tripwires()
            raise Stopped
        host.current.expect(self.seconds - (time.monotonic() - self._seen[1]))

    def _lay_tripwires(self) -> None:
        """Makes every further loop and call raise, so that no `except` can carry on."""

        def step(code: CodeType, *places: int) -> None:
            if self.running and is_learners(code.co_filename):
                raise Stopped

        monitoring = vars(sys)["monitoring"]
        tool = next(tool for tool in (4, 3, 5, 2) if monitoring.get_tool(tool) is None)
        monitoring.use_tool_id(tool, "gamelib")
        self._stack.callback(monitoring.free_tool_id, tool)
        for event in (monitoring.events.JUMP, monitoring.events.PY_START):
            monitoring.register_callback(tool, event, step)
        monitoring.set_events(tool, monitoring.events.JUMP | monitoring.events.PY_START)


@cache
def slowdown() -> float:
    """How many times slower than on a laptop a function runs here."""
    with Signalled(5) as signalled:
        seconds: float = min(signalled.call(_sample, ()) for _ in range(5))
    return min(max(seconds / LAPTOP_SECONDS, LEAST_SLOWDOWN), MOST_SLOWDOWN)


def _sample() -> float:
    start, leads = time.perf_counter(), [0, 1, 0]
    for heap in range(40_000):
        leads.append(max(1 - leads[heap + 2], 3 - leads[heap]))
    return time.perf_counter() - start
