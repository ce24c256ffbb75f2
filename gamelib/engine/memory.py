"""What has been worked out about a game is kept only while it is sure to be true."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from gamelib.engine.snapshots import Snapshot, Unread, is_unchanged, snapshot

T = TypeVar("T")


class Memory(Unread):
    """Of an unsure game it keeps nothing between questions, unless it is `trusting`."""

    def __init__(self, game: object = None, trusting: bool = False) -> None:
        self.game, self.trusting, self.is_open = game, trusting, False
        self.kept: dict[object, Any] = {}
        self.taken: Snapshot | None = []

    def review(self) -> None:
        """Forgets what may no longer be true. A game that was once unsure stays so."""
        if self.taken is None:
            self.kept = self.kept if self.trusting else {}
        elif not (self.taken and is_unchanged(self.taken)):
            self.kept = {}  # First, in case the snapshot is interrupted.
            self.taken = snapshot(self.game)

    def recall(self, make: Callable[[Any], Any], ask: Callable[[Any], T]) -> T:
        """`ask(make(game))`, where what is made is kept."""
        if self.is_open:
            if make not in self.kept:
                self.kept[make] = make(self.game)
            return ask(self.kept[make])
        self.review()
        try:
            self.is_open = True
            return self.recall(make, ask)
        finally:
            self.is_open = False
            if self.taken and not is_unchanged(self.taken):  # `moves` may count its own calls.
                self.taken = snapshot(self.game)

    def __reduce__(self) -> tuple[type, tuple[object, bool]]:
        return Memory, (self.game if self.trusting else None, self.trusting)


def memory_of(game: object) -> Memory:
    held = vars(game)
    if "_memory" not in held or held["_memory"].game is not game:  # A copy gets its own.
        held["_memory"] = Memory(game)
    memory: Memory = held["_memory"]
    return memory


@contextmanager
def one_question(game: object) -> Iterator[None]:
    """For a check or a picture, which asks much of a game at once: it is looked over only once."""
    memory = memory_of(game)
    was_open = memory.is_open
    if not was_open:
        memory.review()
    try:
        memory.is_open = True
        with ExitStack() as parts:
            for part in getattr(game, "_summands", ()):
                parts.enter_context(one_question(part))
            yield
    finally:
        memory.is_open = was_open
