"""A process that runs a learner's code: its time, its memory, and its end."""

import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from subprocess import Popen
from typing import Any

import psutil

from gamelib.running.deadline import overdue

MOST_GIGABYTES = 2
GLANCE = 0.02  # Seconds between two looks at a process.


class Supervised:
    """Starts `command`, and counts whatever that starts as part of it."""

    def __init__(self, command: Sequence[str], **options: Any) -> None:
        self.process = Popen(command, **options)
        self._leads_group = options.get("start_new_session", False)
        self._family: dict[psutil.Process, float] = {}  # Each one's processor time so far.
        with suppress(psutil.Error):
            self._family[psutil.Process(self.process.pid)] = 0
        self.start_clock()

    def start_clock(self) -> None:
        self._began = time.monotonic()
        self._worked_before: float | None = None

    def excess(self, seconds: float) -> str | None:
        """The limit that it has passed, if any: "time" or "memory"."""
        self._find_children()
        memory = 0
        for member in self._family:
            with suppress(psutil.Error):
                self._family[member] = sum(member.cpu_times()[:2])
                memory += member.memory_info().rss
        if memory > MOST_GIGABYTES * 2**30:
            return "memory"
        worked = sum(self._family.values())
        if self._worked_before is None:  # Read here, so that a quick call pays for no reading.
            self._worked_before = worked
        waited = time.monotonic() - self._began
        return "time" if overdue(seconds, waited, worked - self._worked_before) else None

    def end(self) -> None:
        self._find_children()
        if sys.platform != "win32" and self._leads_group:  # This reaches its orphans too.
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for member in self._family:
            with suppress(psutil.Error):
                member.kill()
        self.process.kill()
        self.process.wait()

    def _find_children(self) -> None:
        for first in list(self._family)[:1]:
            with suppress(psutil.Error):
                for child in first.children(recursive=True):
                    self._family.setdefault(child, 0)
