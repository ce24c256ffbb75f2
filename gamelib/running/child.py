"""The process in which a learner's function runs apart. apart.py starts it, and ends it."""

import builtins
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from functools import lru_cache, partial
from queue import SimpleQueue
from typing import IO, Any

import cloudpickle  # type: ignore[import-untyped]

from gamelib.running.calls import Failure, attempt, is_unaided
from gamelib.running.streams import Capped, NoInput
from gamelib.text.language import set_language

# Room for deep recursion, used only as needed. Windows allows a thread less than 256 MB.
STACK_MEGABYTES = 255 if sys.platform == "win32" else 1024


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The kernel hears it too, and ends this process.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):  # The learner's code must not read or write the messages.
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdin = NoInput()
    sys.stdout = sys.stderr = Capped(partial(_reply, replies, "printed"))
    vars(builtins).update(input=sys.stdin.read, display=lambda *values, **how: print(*values))
    parcels: SimpleQueue[bytes] = SimpleQueue()
    threading.stack_size(STACK_MEGABYTES * 2**20)
    threading.Thread(target=_work, args=[parcels, replies], daemon=True).start()
    threading.stack_size(0)
    try:
        while True:
            parcels.put(pickle.load(requests))
    finally:  # The kernel is gone.
        os._exit(0)


def _work(parcels: SimpleQueue[bytes], replies: IO[bytes]) -> None:
    try:
        function, depth, language, unaided = pickle.loads(parcels.get())
        set_language(language)
        is_unaided.set(unaided)
        _reply(replies, "answer", "ready")
        while True:
            arguments = pickle.loads(parcels.get())
            sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
            _reply(replies, "answer", attempt(function, arguments))
    except Exception:  # Something cannot be carried, one way or the other.
        _reply(replies, "answer", Failure("stranded"))
    finally:
        os._exit(1)


def cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    """A function that had @cache in the notebook has it here, with nothing remembered yet."""
    return lru_cache(**parameters)(function)


def _reply(replies: IO[bytes], kind: str, value: object) -> None:
    replies.write(pickle.dumps(cloudpickle.dumps((kind, value))))
    replies.flush()
