"""The values of heaps 0, 1, 2, ...: worked out as far as asked, or until a period is proved."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from gamelib.engine import (
    Unread,
    heap_position,
    one_question,
    require_grundy_values,
    why_no_grundy_values,
)
from gamelib.limits import Progress, TooLargeError
from gamelib.positions import whole
from gamelib.text.language import later, say

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[np.int32]"

LONGEST_ARRAY = 200_000_000
HEAPS_TO_SEE = 1000
WORKING = later("Working out values: heap {done} of at most {total}.")


class Period(NamedTuple):
    """From heap `start` on, the values repeat every `length` heaps."""

    start: int
    length: int

    @property
    def proved(self) -> bool:
        return True


class SeenPeriod(Period):
    """It holds as far as anyone looked, which is evidence and no proof."""

    @property
    def proved(self) -> bool:
        return False

    def __repr__(self) -> str:
        return say("{period}, seen but not proved", period=repr(Period(*self)))


def repeat_of(values: list[int], window: int) -> Period | None:
    """The least period at which the last `window` values were seen before."""
    # As text, newest first: str.find is a linear-time search for the nearest repeat.
    letters = {value: chr(code) for code, value in enumerate(set(values))}
    text = "".join(map(letters.__getitem__, reversed(values)))
    length = text.find(text[:window], 1)
    if length < 0:
        return None
    start = len(values) - window - length
    while start > 0 and values[start - 1] == values[start - 1 + length]:
        start -= 1
    return Period(start, length)


def heap_values(game: Any, n: int) -> Array:
    require_grundy_values(game)
    with one_question(game):
        return as_array(lambda heap: game.grundy(heap_position(game, heap)), n)


def seen_period(game: Any, limit: int | None, outcomes: bool) -> Period:
    """A period that the later half of the first `limit` heaps keeps to."""
    if not outcomes and (why := why_no_grundy_values(game)):
        advice = say("For the period of who wins, write period(outcomes=True).")
        raise ValueError(f"{why} {advice}")
    ask = game.outcome if outcomes else game.grundy
    limit = HEAPS_TO_SEE if limit is None else whole(limit, "limit", 2)
    with one_question(game):
        values = _first(lambda heap: ask(heap_position(game, heap)), limit)
    if period := repeat_of(values, limit // 2):
        return SeenPeriod(*period)
    sentence = later(
        "No period is seen in the first {count:,} heaps. "
        "To look further, call period(limit={more:_})."
    )
    raise TooLargeError(say(sentence, count=limit, more=2 * limit))


def as_array(value: Callable[[int], int], n: int) -> Array:
    import numpy as np

    return np.array(_first(value, _array_length(n)), np.int32)


def _first(value: Callable[[int], int], count: int) -> list[int]:
    values = []
    with Progress(WORKING) as progress:
        for heap in range(count):
            progress.show(heap, count)
            values.append(value(heap))
    return values


def _array_length(n: int) -> int:
    if (n := whole(n, later("The number of heaps"))) > LONGEST_ARRAY:
        sentence = later(
            "An array holds at most {most:,} heaps, not {count:,}. "
            "Ask grundy for the heaps that you need."
        )
        raise TooLargeError(say(sentence, most=LONGEST_ARRAY, count=n))
    return n


class HeapValues(ABC, Unread):
    """For a game with a theorem that says when a period has been proved."""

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

    def array(self, n: int) -> Array:
        import numpy as np

        self._reach(n := _array_length(n), self.limit)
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
        with Progress(WORKING) as progress:
            while len(values) < goal and not self.proved:
                values.append(self.next_value())
                if len(values) % 64 == 0:
                    progress.show(len(values), goal)
                    if len(values) >= 2 * self._tried:
                        self._look_for_period()
        if len(values) < count and not self.proved and self._tried < len(values):
            self._look_for_period()
        if len(values) < count and not self.proved:
            sentence = later(
                "No period is proved by the first {count:,} heaps. "
                "To look further, call period(limit={more:_})."
            )
            raise TooLargeError(say(sentence, count=len(values), more=2 * len(values)))

    def _look_for_period(self) -> None:
        period = repeat_of(self.values, self.window())
        if period and self.proves(period):
            self.proved = period
        self._tried = len(self.values)
