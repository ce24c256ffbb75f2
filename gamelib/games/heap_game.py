from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from gamelib.engine import leaves_of, unwritten, value_each
from gamelib.game import Game
from gamelib.games.nim import nim_sum
from gamelib.limits import listed
from gamelib.periods import as_array
from gamelib.positions import Heaps, heaps, replaced

if TYPE_CHECKING:
    from gamelib.periods import Array


class HeapGame(Game[Heaps]):
    """Heaps side by side, and a move changes one. Write `leaves`: each heap is solved alone."""

    def leaves(self, heap: int) -> Iterable[Heaps]:
        """The tuples of smaller heaps that one move can leave in place of this one."""
        raise unwritten(self, "leaves")

    def as_position(self, value: Any) -> Heaps:
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        row = heaps(position)
        return (
            replaced(row, i, *left) for i, heap in enumerate(row) for left in leaves_of(self, heap)
        )

    def grundy(self, position: Heaps) -> int:
        """Heaps add up by XOR, and one heap is worth the mex of what its moves leave."""
        return nim_sum(value_each(self, heaps(position)))

    def grundy_values(self, n: int) -> "Array":
        return as_array(lambda heap: self.grundy((heap,)), n)

    def mover_wins(self, position: Heaps) -> bool:
        return self.grundy(position) != 0

    def winning_moves(self, position: Heaps) -> list[Heaps]:
        return self._moves_to_value(heaps(position), 0)

    def _moves_to_value(self, position: Heaps, value: int) -> list[Heaps]:
        change = self.grundy(position) ^ value  # The binary digits that the move must flip.
        return listed(
            replaced(position, i, *left)
            for i, heap in enumerate(position if change else ())  # No move keeps a value.
            for left in self._leaves_worth(heap, self.grundy((heap,)) ^ change)
        )

    def _leaves_worth(self, heap: int, value: int) -> Iterable[Heaps]:
        return (left for left in listed(leaves_of(self, heap)) if self.grundy(left) == value)
