"""The values of heaps 0, 1, 2, ...: worked out as far as asked, or until a period is proved."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamelib.limits import Progress, TooLargeError
from gamelib.positions import whole

LONGEST_ARRAY = 200_000_000


class Period(NamedTuple):
    """From heap `start` on, the values repeat every `length` heaps."""

    start: int
    length: int


class HeapValues(ABC):
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.values: list[int] = []
        self.proved: Period | None = None
        self._tried = 0

    @abstractmethod
    def next_value(self) -> int:
        """The value of heap `len(self.values)`. Safe to call again after an interrupt."""

    @abstractmethod
    def window(self) -> int:
        """How many of the latest values must be seen earlier too, for a period to be proved."""

    def proves(self, period: Period) -> bool:
        return True

    def at(self, heap: int) -> int:
        if heap >= len(self.values):
            self._reach(heap + 1, self.limit)
        if self.proved and heap >= len(self.values):
            heap = self.proved.start + (heap - self.proved.start) % self.proved.length
        return self.values[heap]

    def array(self, n: int) -> NDArray[np.int32]:
        n = whole(n, "The number of heaps")
        if n > LONGEST_ARRAY:
            raise TooLargeError(
                f"An array holds at most {LONGEST_ARRAY:,} heaps, not {n:,}. "
                "Ask grundy for the heaps that you need."
            )
        self._reach(n, self.limit)
        known = min(n, len(self.values))
        result = np.empty(n, np.int32)
        result[:known] = self.values[:known]
        while known < n and self.proved:
            start, length = self.proved
            repeats = (known - start) // length * length
            more = min(repeats, n - known)
            result[known : known + more] = result[known - repeats :][:more]
            known += more
        return result

    def period(self, limit: int | None) -> Period:
        limit = self.limit if limit is None else whole(limit, "limit", 1)
        self._reach(max(limit, len(self.values)) + 1, limit)
        assert self.proved
        return self.proved

    def _reach(self, count: int, limit: int) -> None:
        """Know `count` values or a period, looking at no more than `limit` heaps."""
        values, goal = self.values, min(count, limit)
        with Progress("Working out values: heap {done} of at most {total}.") as progress:
            while len(values) < goal and not self.proved:
                values.append(self.next_value())
                if len(values) % 64 == 0:
                    progress.show(len(values), goal)
                    if len(values) >= 2 * self._tried:
                        self._look_for_period()
        if len(values) < count and not self.proved and self._tried < len(values):
            self._look_for_period()
        if len(values) < count and not self.proved:
            raise TooLargeError(
                f"No period is proved by the first {len(values):,} heaps. "
                f"To look further, call period(limit={2 * len(values):_})."
            )

    def _look_for_period(self) -> None:
        # As text, newest first: str.find is a linear-time search for the nearest repeat.
        text = "".join(map(chr, reversed(self.values)))
        length = text.find(text[: self.window()], 1)
        if length > 0:
            values = np.array(self.values)
            breaks = np.flatnonzero(values[length:] != values[:-length])
            period = Period(int(breaks[-1]) + 1 if breaks.size else 0, length)
            if self.proves(period):
                self.proved = period
        self._tried = len(self.values)
