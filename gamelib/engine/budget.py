"""The cost of a search, counted apart from the search itself.

Work is counted in steps. Looking at a move is one step. Keeping a position costs more, and so does
holding a list of moves, so that one limit bounds both time and memory.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, compress, repeat
from typing import TypeVar

from gamelib.limits import Progress, TooLargeError
from gamelib.positions import brief, largest
from gamelib.text.language import later, say

T = TypeVar("T")

DEFAULT_LIMIT = 40_000_000
POSITION_STEPS = 20
BYTES_PER_STEP = 24
LONG_LIST = 32
HELD_MOVE_STEPS = 4
BATCH = 2000
BEYOND_SEARCH = 10**8  # A position for each number up to this would fill any memory.
STORED = frozenset([list, tuple, set])

RAISE_IN_GAME = later(
    "The search passed its limit of {limit:,} steps: the game is huge or endless. "
    "If it does end, raise the limit: write search_limit = {more:_} in the game's class."
)
RAISE_IN_SOLVER = later(
    "The search passed its limit of {limit:,} steps: the game is huge or endless. "
    "If it does end, raise the limit with Solver(game, limit={more:_})."
)
LARGE_NUMBER = later(
    "The search cannot get from {number} to the end of the game. So large a number needs a "
    "formula. To find one, look for a pattern among small positions, with picture."
)
LARGE_POSITIONS = later(
    "The search passed its limit of {limit:,} steps, because its positions are large, or keep "
    "growing: one takes about {size:,} bytes. A higher limit would only fill the memory. "
    "Keep less in a position, such as a count in place of a list."
)


class Budget:
    """The steps that one question has used."""

    def __init__(self, limit: int, refusal: str = RAISE_IN_GAME, start: object = 0) -> None:
        self.progress = Progress(later("Searching: {done} of at most {total} steps."))
        self.limit, self._refusal, self._start = limit, refusal, start
        self.longest = limit  # In moves.
        self._used = self._held = self._deepest = self._price = self._size = 0
        self._next_check = min(limit, BATCH)
        self._ticks = chain.from_iterable(self._batches())

    def counted(self, moves: Iterable[T]) -> Iterator[T]:
        """The same moves. Counting them in batches spares a Python call for each."""
        if type(moves) in STORED:
            self._held = len(moves)  # type: ignore[arg-type]
            if self._held > LONG_LIST:
                self.spend(HELD_MOVE_STEPS * self._held)
        return compress(moves, self._ticks)

    def keep(self, position: object, depth: int) -> None:
        """Pay for a new position, found `depth` moves from the start."""
        if depth > self._deepest:  # Positions that grow for ever do so with depth.
            size = self._size = _bytes(position)
            self._deepest = depth
            self._used += self.limit if depth > self.longest else 0
            # The square stops a number that keeps doubling its length, before one move takes
            # minutes. The moves still waiting in a list stay in memory too.
            self._price = POSITION_STEPS + size // BYTES_PER_STEP + (size // 256) ** 2
            self._used += max(self._held - 1, 0) * (size // BYTES_PER_STEP)
            self._held = 0
        self._used += self._price
        if self._used > self._next_check:
            self.spend(0)

    def spend(self, steps: int) -> None:
        self._used += steps
        if self._used > self.limit:
            if self._price > 10 * POSITION_STEPS:
                raise TooLargeError(say(LARGE_POSITIONS, limit=self.limit, size=self._size))
            if self.limit >= DEFAULT_LIMIT and (number := largest(self._start)) >= BEYOND_SEARCH:
                raise TooLargeError(say(LARGE_NUMBER, number=brief(number)))
            raise TooLargeError(say(self._refusal, limit=self.limit, more=4 * self.limit))
        self._next_check = min(self.limit, self._used + BATCH)
        self.progress.show(self._used, self.limit)

    def _batches(self) -> Iterator[Iterator[bool]]:
        while True:
            yield repeat(True, BATCH)
            self.spend(BATCH)


def _bytes(position: object, depth: int = 3) -> int:
    size = sys.getsizeof(position)
    if depth and isinstance(position, tuple | frozenset):
        size += sum(_bytes(part, depth - 1) for part in position) // 2  # Parts are often shared.
    return size
