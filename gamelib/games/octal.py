import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.game import Game
from gamelib.games.nim import nim_sum, replaced
from gamelib.games.periods import HeapValues, Period
from gamelib.limits import listed
from gamelib.positions import Heaps, brief, heaps

MOST_HEAPS = 100_000
LEAVE_NONE, LEAVE_ONE, LEAVE_TWO = 1, 2, 4


@dataclass(frozen=True)
class Octal(Game[Heaps]):
    """Heaps that may split. Digit k of the code says what taking k from a heap may leave.

    A digit is a sum of 1 (nothing), 2 (one heap) and 4 (two heaps). A 4 before the point allows
    a split with nothing taken. What is left stands in the old heap's place, the smaller first.
    """

    code: str

    def __post_init__(self) -> None:
        if not isinstance(self.code, str):
            raise TypeError(f'A code must be text, such as ".77", not {brief(self.code)}.')
        if not re.fullmatch(r"[04]?\.[0-7]+|4\.", self.code):
            raise ValueError(
                'A code must be a point and digits 0 to 7, perhaps after a 0 or a 4, such as ".77" '
                f'or "4.3", not {brief(self.code)}.'
            )
        before, after = self.code.split(".")
        vars(self).update(code=f"{before.strip('0')}.{after.rstrip('0') or '0'}")

    def as_position(self, value: Any) -> Heaps:
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        row = heaps(position)
        return (
            replaced(row, i, *left)
            for i, heap in enumerate(row)
            for left in self._leftovers(heap, lambda rest: range(1, rest // 2 + 1))
        )

    def mover_wins(self, position: Heaps) -> bool:
        return self.grundy(position) != 0

    def winning_moves(self, position: Heaps) -> list[Heaps]:
        return self._moves_to_value(heaps(position), 0)

    def grundy(self, position: Heaps) -> int:
        return nim_sum(map(self._values.at, heaps(position)))

    def grundy_values(self, n: int) -> NDArray[np.int32]:
        """The Grundy values of the heaps 0 to n - 1."""
        return self._values.array(n)

    def period(self, limit: int | None = None) -> Period:
        """The least period of the Grundy values, if the first `limit` heaps prove one."""
        return self._values.period(limit)

    def _moves_to_value(self, position: Heaps, value: int) -> list[Heaps]:
        change, at = self.grundy(position) ^ value, self._values.at
        return listed(
            replaced(position, i, *left)
            for i, heap in enumerate(position)
            for left in self._leftovers(heap, partial(self._cuts_to, at(heap) ^ change))
            if nim_sum(map(at, left)) == at(heap) ^ change
        )

    def _leftovers(self, heap: int, cuts: Callable[[int], Iterable[int]]) -> Iterator[Heaps]:
        for take, digit in enumerate(self._digits[: heap + 1]):
            rest = heap - take
            if digit & LEAVE_NONE and rest == 0:
                yield ()
            if digit & LEAVE_ONE and rest > 0:
                yield (rest,)
            if digit & LEAVE_TWO:
                yield from ((cut, rest - cut) for cut in cuts(rest))

    def _cuts_to(self, value: int, rest: int) -> Iterator[int]:
        """The cuts worth `value`. Past the start of a period, one lap speaks for all."""
        at, half = self._values.at, rest // 2
        start, length = self._values.proved or (half + 1, 1)
        for cut in range(1, min(half, start + length) + 1):
            if at(cut) ^ at(rest - cut) == value:
                yield from range(cut, half + 1, length) if cut > start else [cut]

    @cached_property
    def _digits(self) -> list[int]:
        before, after = self.code.split(".")
        return [int(digit) for digit in (before or "0") + after]

    @cached_property
    def _values(self) -> HeapValues:
        return _Values(self._digits)


class _Values(HeapValues):
    def __init__(self, digits: list[int]) -> None:
        super().__init__(MOST_HEAPS)
        self.digits = digits
        self.emptying, self.shrinking, self.splitting = (
            [take for take, digit in enumerate(digits) if digit & leave]
            for leave in (LEAVE_NONE, LEAVE_ONE, LEAVE_TWO)
        )
        self.splits: dict[int, int] = {}
        # The values again, as arrays in both directions, so that a split is one XOR of slices.
        self.forward = self.backward = np.zeros(0, np.intp)
        self.bound = 1

    def next_value(self) -> int:
        heap = len(self.values)
        if heap >= len(self.forward):
            grown = np.array(self.values + [0] * (heap + 64), np.intp)
            self.backward, self.forward = grown[::-1].copy(), grown
        # A set of values is an integer with one byte a value: NumPy's flags, read as they are.
        reached = int(heap in self.emptying)
        for take in self.shrinking:
            if take < heap:
                reached |= 1 << 8 * self.values[heap - take]
        for take in self.splitting:
            if take < heap - 1:
                reached |= self.splits.get(heap - take) or self._split(heap - take)
        value = reached.to_bytes(self.bound + 1, "little").index(0)
        self.forward[heap] = self.backward[-1 - heap] = value
        if value >= self.bound:
            self.bound = 1 << value.bit_length()
        return value

    def _split(self, rest: int) -> int:
        """The values of every way to cut `rest` in two."""
        half, seen = rest // 2, np.zeros(self.bound, np.bool_)
        end = len(self.backward) - rest
        seen[self.forward[1 : half + 1] ^ self.backward[end : end + half]] = True
        self.splits.pop(rest - len(self.digits), None)
        self.splits[rest] = int.from_bytes(seen.tobytes(), "little")
        return self.splits[rest]

    def window(self) -> int:
        return len(self.values) // 2

    def proves(self, period: Period) -> bool:
        # The Guy-Smith test. An empty heap is no heap, so the pattern must be seen from 1 on.
        return len(self.values) >= 2 * (max(period.start, 1) + period.length) + len(self.digits)
