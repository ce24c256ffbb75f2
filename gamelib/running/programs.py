"""Run any program once, on one input, and leave nothing of it running."""

import os
import shlex
import shutil
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from subprocess import TimeoutExpired
from tempfile import TemporaryFile

from gamelib.running.processes import GLANCE, Supervised
from gamelib.text.language import later, say
from gamelib.text.system import reason_for

MOST_BYTES = 2**24
STACK_BYTES = 2**29


@dataclass(frozen=True)
class Run:
    excess: str | None  # The limit that stopped it: time, memory or output.
    code: int
    printed: str
    errors: str
    seconds: float


def _with_deep_stack(command: Sequence[str]) -> Sequence[str]:
    """Online judges give far more than the usual 8 MB. On Windows, only the linker can.

    A shell asks for it, since macOS may refuse a Python. It gives at most about 64 MB.
    """
    if sys.platform == "win32" or not shutil.which(command[0]):  # Then Popen says why.
        return command
    widen = f'ulimit -S -s {STACK_BYTES // 1024} || ulimit -S -s "$(ulimit -H -s)"'
    return ["/bin/sh", "-c", f'{{ {widen}; }} 2>/dev/null; exec "$@"', "sh", *command]


def run(command: Sequence[str], text: str, seconds: float) -> Run:
    # Files, and not pipes, which would block a program that reads little or prints much.
    with TemporaryFile() as given, TemporaryFile() as printed, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        began, excess = time.monotonic(), None
        try:
            program = Supervised(
                _with_deep_stack(command),
                stdin=given,
                stdout=printed,
                stderr=errors,
                start_new_session=True,
            )
        except OSError as error:
            sentence = later(
                "{command} cannot be started: {reason}. "
                "Give a command that runs your program, such as: python solve.py, or: ./solve"
            )
            reason = reason_for(error)
            raise ValueError(say(sentence, command=shlex.join(command), reason=reason)) from None
        try:
            while not excess and program.process.poll() is None:
                with suppress(TimeoutExpired):
                    program.process.wait(GLANCE)
                excess = program.excess(seconds)
                if max(os.fstat(file.fileno()).st_size for file in (printed, errors)) > MOST_BYTES:
                    excess = "output"
        finally:
            program.end()
        printed.seek(0)
        errors.seek(0)
        texts = [file.read(MOST_BYTES).decode("utf-8-sig", "replace") for file in (printed, errors)]
        return Run(excess, program.process.returncode, texts[0], texts[1], time.monotonic() - began)
