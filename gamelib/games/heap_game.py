from collections.abc import Iterable
from functools import partial
from typing import Any

from gamelib.engine import heap_position, leaves_of, one_question, unwritten, value_each
from gamelib.game import Game
from gamelib.games.nim import nim_sum
from gamelib.limits import listed
from gamelib.moves import Moves
from gamelib.periods import Array, as_array
from gamelib.positions import Parts, parts, replaced


class HeapGame(Game[Parts]):
    """Heaps side by side, and a move changes one. Write `leaves`: each heap is solved alone.

    A heap is a number, or any other hashable thing, such as a string.
    """

    _row = staticmethod(parts)  # Reads a position. The built-in games allow only numbers.

    def leaves(self, heap: Any) -> Iterable[Parts]:
        """The tuples of smaller heaps that one move can leave in place of this one."""
        raise unwritten(self, "leaves")

    def as_position(self, value: Any) -> Parts:
        return self._row(value)

    def moves(self, position: Parts) -> Moves[Parts]:
        row = self._row(position)
        return Moves(
            lambda: ((partial(_left, row, i), leaves_of(self, heap)) for i, heap in enumerate(row))
        )

    def grundy(self, position: Parts) -> int:
        """Heaps add up by XOR, and one heap is worth the mex of what its moves leave."""
        return nim_sum(value_each(self, self._row(position)))

    def grundy_values(self, n: int) -> Array:
        heap_position(self, 0)  # Says why, if the heaps are not numbers.
        with one_question(self):
            return as_array(lambda heap: self.grundy((heap,)), n)

    def mover_wins(self, position: Parts) -> bool:
        return self.grundy(position) != 0

    def winning_moves(self, position: Parts) -> list[Parts]:
        return self._moves_to_value(self._row(position), 0)

    def _moves_to_value(self, position: Parts, value: int) -> list[Parts]:
        with one_question(self):
            change = self.grundy(position) ^ value  # The binary digits that the move must flip.
            return listed(
                _left(position, i, left)
                for i, heap in enumerate(position if change else ())  # No move keeps a value.
                for left in self._leaves_worth(heap, self.grundy((heap,)) ^ change)
            )

    def _leaves_worth(self, heap: Any, value: int) -> Iterable[Parts]:
        return (left for left in listed(leaves_of(self, heap)) if self.grundy(left) == value)


def _left(row: Parts, i: int, left: Parts) -> Parts:
    return replaced(row, i, *left)
