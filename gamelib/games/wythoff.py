from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.game import Game
from gamelib.limits import Progress, TooLargeError
from gamelib.positions import Pair, brief, flag, pair, whole
from gamelib.solver import require_normal_play

LARGEST_TABLE = 10_240
LARGEST_LOOKUP = 4096


@dataclass(frozen=True)
class Wythoff(Game[Pair]):
    """Two plates. Take any number of coins from one, or the same number from both."""

    misere: bool = False

    def __post_init__(self) -> None:
        vars(self).update(misere=flag(self.misere, "misere"))

    def as_position(self, value: Any) -> Pair:
        return pair(value)

    def moves(self, position: Pair) -> Iterator[Pair]:
        a, b = pair(position)
        return chain(
            ((left, b) for left in range(a)),
            ((a, left) for left in range(b)),
            ((a - take, b - take) for take in range(min(a, b), 0, -1)),
        )

    def mover_wins(self, position: Pair) -> bool:
        a, b = pair(position)
        return min(a, b) != self._smaller(abs(a - b))

    def winning_moves(self, position: Pair) -> list[Pair]:
        a, b = pair(position)
        # Each row, column and diagonal holds exactly one losing position.
        take = min(a, b) - self._smaller(abs(a - b))
        losing = [(self._partner(b), b), (a, self._partner(a)), (a - take, b - take)]
        return [move for move in losing if sum(move) < a + b]

    def grundy(self, position: Pair) -> int:
        """Nobody knows a formula for the values above 0, so they come from a table."""
        require_normal_play(self)
        a, b = pair(position)
        if a == 0 or b == 0:
            return a + b
        if not self.mover_wins((a, b)):
            return 0
        if max(a, b) >= LARGEST_LOOKUP:
            raise TooLargeError(
                f"Wythoff's Grundy values come from a table of plates below {LARGEST_LOOKUP:,}, "
                f"and {brief((a, b))} is outside it. mover_wins works at any size."
            )
        return int(_kept_table(1 << max(a, b).bit_length())[a, b])

    def grundy_values(self, n: int) -> NDArray[np.int32]:
        """The n by n table of Grundy values."""
        require_normal_play(self)
        n = whole(n, "The size of the table")
        if n > LARGEST_TABLE:
            raise TooLargeError(f"The size of the table is at most {LARGEST_TABLE:,}, not {n:,}.")
        return _table(n)

    def _smaller(self, difference: int) -> int:
        """The smaller plate of the losing pair with this difference."""
        if self.misere and difference < 2:
            return (2, 0)[difference]
        return _times_phi(difference)

    def _partner(self, plate: int) -> int:
        """The other plate of the losing pair that holds this one."""
        if self.misere and plate < 3:
            return (1, 0, 2)[plate]
        k = _times_phi(plate + 1) - (plate + 1)  # (plate + 1) / φ, rounded down
        return plate + k if _times_phi(k) == plate else k


def _times_phi(k: int) -> int:
    """k times φ, rounded down, exactly."""
    return (k + isqrt(5 * k * k)) // 2


def _table(n: int) -> NDArray[np.int32]:
    """Each line keeps a bit set of the values that it still lacks.

    Cells with the same a + b share no line, so they are filled together. Only a <= b is worked
    out: by symmetry, row i and column i hold the same values.
    """
    table = np.zeros((n, n), np.int32)
    words, one = 2 * n // 64 + 1, np.uint64(1)
    lines = np.full((n, words), ~np.uint64(0))
    diagonals = lines.copy()
    with Progress("Filling the table: diagonal {done} of {total}.") as progress:
        for total in range(2 * n - 1):
            low, high = max(0, total - n + 1), total // 2
            a = np.arange(low, high + 1)
            b, used = total - a, total // 64 + 1  # A value is at most a + b.
            free = lines[low : high + 1, :used] & lines[total - high : total - low + 1, :used][::-1]
            free &= diagonals[total - 2 * high : total - 2 * low + 1 : 2, :used][::-1]
            word = (free != 0).argmax(axis=1)
            bits = free[a - low, word]
            lowest = bits & (~bits + one)
            table[a, b] = table[b, a] = 64 * word + np.bitwise_count(lowest - one)
            lines[a, word] &= ~lowest
            lines[b, word] &= ~lowest
            diagonals[b - a, word] &= ~lowest
            progress.show(total, 2 * n - 1)
    return table


_kept_table = cache(_table)
