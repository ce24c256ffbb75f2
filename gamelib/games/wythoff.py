from functools import cache
from itertools import product
from math import isqrt
from typing import Any

from gamelib.engine import require_grundy_values, settable, wythoff_table
from gamelib.game import Game
from gamelib.limits import TooLargeError
from gamelib.moves import Moves
from gamelib.periods import Array
from gamelib.positions import Pair, brief, flag, pair, whole
from gamelib.solver import mex
from gamelib.text.language import later, say

SMALL_TABLE = 64
LARGEST_TABLE = 10_240
LARGEST_LOOKUP = 4096


@settable
class Wythoff(Game[Pair]):
    """Two plates. Take any number of coins from one, or the same number from both."""

    misere: bool = False

    def __post_init__(self) -> None:
        vars(self).update(misere=flag(self.misere, "misere"))

    def as_position(self, value: Any) -> Pair:
        return pair(value)

    def moves(self, position: Pair) -> Moves[Pair]:
        a, b = pair(position)
        return Moves(
            lambda: [
                (lambda left: (left, b), range(a)),
                (lambda left: (a, left), range(b)),
                (lambda take: (a - take, b - take), range(min(a, b), 0, -1)),
            ]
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
        require_grundy_values(self)
        a, b = pair(position)
        if a == 0 or b == 0:
            return a + b
        if not self.mover_wins((a, b)):
            return 0
        if max(a, b) >= LARGEST_LOOKUP:
            sentence = later(
                "Wythoff's Grundy values come from a table of plates below {most:,}, "
                "and {position} is outside it. mover_wins works at any size."
            )
            raise TooLargeError(say(sentence, most=LARGEST_LOOKUP, position=brief((a, b))))
        return int(_table(1 << max(a, b).bit_length())[a, b])

    def grundy_values(self, n: int) -> Array:
        """The n by n table of Grundy values."""
        require_grundy_values(self)
        n = whole(n, later("The size of the table"))
        if n > LARGEST_TABLE:
            sentence = later("The size of the table is at most {most:,}, not {size:,}.")
            raise TooLargeError(say(sentence, most=LARGEST_TABLE, size=n))
        return wythoff_table(n)

    def _smaller(self, difference: int) -> int:
        """The smaller plate of the losing pair with this difference."""
        if self.misere and difference < 2:
            return (2, 0)[difference]
        return times_phi(difference)

    def _partner(self, plate: int) -> int:
        """The other plate of the losing pair that holds this one."""
        if self.misere and plate < 3:
            return (1, 0, 2)[plate]
        k = times_phi(plate + 1) - (plate + 1)  # (plate + 1) / φ, rounded down
        return plate + k if times_phi(k) == plate else k


def times_phi(k: int) -> int:
    """k times φ, rounded down, exactly."""
    return (k + isqrt(5 * k * k)) // 2


@cache
def _table(n: int) -> Any:
    """Each cell is the least value that its row, its column and its diagonal do not yet hold."""
    if n > SMALL_TABLE:
        return wythoff_table(n)
    table: dict[Pair, int] = {}
    for a, b in product(range(n), repeat=2):
        table[a, b] = mex(table[move] for move in Wythoff().moves((a, b)))
    return table
