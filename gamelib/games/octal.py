import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any

from gamelib.engine import OctalValues, settable
from gamelib.games.heap_game import HeapGame
from gamelib.games.nim import nim_sum
from gamelib.moves import Moves
from gamelib.periods import Array, HeapValues, Period
from gamelib.positions import Heaps, brief, heaps
from gamelib.solver import mex
from gamelib.text.language import later, say

MOST_HEAPS = 100_000
PLAIN_HEAPS = 128  # As many as a board can show, so that a board needs no NumPy.
LEAVE_NONE, LEAVE_ONE, LEAVE_TWO = 1, 2, 4


@settable
class Octal(HeapGame):
    """Heaps that may split. Digit k of the code says what taking k from a heap may leave.

    A digit is a sum of 1 (nothing), 2 (one heap) and 4 (two heaps). A 4 before the point allows
    a split with nothing taken. What is left stands in the old heap's place, the smaller first.
    """

    code: str

    def __post_init__(self) -> None:
        if not isinstance(self.code, str):
            sentence = later('A code must be text, such as ".77", not {value}.')
            raise TypeError(say(sentence, value=brief(self.code)))
        if not re.fullmatch(r"[04]?\.[0-7]+|4\.", self.code):
            sentence = later(
                'A code must be a point and digits 0 to 7, perhaps after a 0 or a 4, such as ".77" '
                'or "4.3", not {value}.'
            )
            raise ValueError(say(sentence, value=brief(self.code)))
        before, after = self.code.split(".")
        vars(self).update(code=f"{before.strip('0')}.{after.rstrip('0') or '0'}")

    _row = staticmethod(heaps)

    def leaves(self, heap: int) -> Moves[Heaps]:
        return _leftovers(self._values.digits, heap)

    def grundy(self, position: Heaps) -> int:
        return nim_sum(map(self._values.at, heaps(position)))

    def grundy_values(self, n: int) -> Array:
        return self._values.array(n)

    def period(self, limit: int | None = None, *, outcomes: bool = False) -> Period:
        """The least period of the Grundy values, if the first `limit` heaps prove one."""
        return super().period(limit, outcomes=True) if outcomes else self._values.period(limit)

    def _leaves_worth(self, heap: int, value: int) -> Iterator[Heaps]:
        options = _leftovers(self._values.digits, heap, partial(self._cuts_to, value))
        return (left for left in options if nim_sum(map(self._values.at, left)) == value)

    def _cuts_to(self, value: int, rest: int) -> Iterator[int]:
        """The cuts worth `value`. Past the start of a period, one lap speaks for all."""
        at, half = self._values.at, rest // 2
        start, length = self._values.proved or (half + 1, 1)
        for cut in range(1, min(half, start + length) + 1):
            if at(cut) ^ at(rest - cut) == value:
                yield from range(cut, half + 1, length) if cut > start else [cut]

    @cached_property
    def _values(self) -> "_Values":
        before, after = self.code.split(".")
        return _Values([int(digit) for digit in (before or "0") + after])


def _every_cut(rest: int) -> range:
    return range(1, rest // 2 + 1)


def _leftovers(
    digits: list[int], heap: int, cuts: Callable[[int], Iterable[int]] = _every_cut
) -> Moves[Heaps]:
    def runs() -> Iterator[tuple[Callable[[Any], Heaps], Iterable[Any]]]:
        for take, digit in enumerate(digits[: heap + 1]):
            rest = heap - take
            if digit & (LEAVE_ONE if rest else LEAVE_NONE):
                yield tuple, [(rest,) if rest else ()]
            if digit & LEAVE_TWO:
                yield partial(_in_two, rest), cuts(rest)

    return Moves(runs)


def _in_two(rest: int, cut: int) -> Heaps:
    return cut, rest - cut


class _Values(HeapValues):
    def __init__(self, digits: list[int]) -> None:
        super().__init__(MOST_HEAPS)
        self.digits = digits

    def next_value(self) -> int:
        if (heap := len(self.values)) >= PLAIN_HEAPS:
            return self._tuned()
        options = _leftovers(self.digits, heap)
        return mex(nim_sum(map(self.values.__getitem__, left)) for left in options)

    def window(self) -> int:
        return len(self.values) // 2

    def proves(self, period: Period) -> bool:
        # The Guy-Smith test. An empty heap is no heap, so the pattern must be seen from 1 on.
        return len(self.values) >= 2 * (max(period.start, 1) + period.length) + len(self.digits)

    @cached_property
    def _tuned(self) -> Callable[[], int]:
        takes = [
            [take for take, digit in enumerate(self.digits) if digit & leave]
            for leave in (LEAVE_NONE, LEAVE_ONE, LEAVE_TWO)
        ]
        return OctalValues(self.values, takes).next_value
