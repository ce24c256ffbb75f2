from collections.abc import Iterable
from functools import partial
from typing import Any

from gamelib.engine import require_grundy_values, settable
from gamelib.game import Game
from gamelib.limits import listed
from gamelib.moves import Moves
from gamelib.positions import Heaps, flag, heaps, replaced


@settable  # This lets you write Nim(misere=True), and stops a game being changed later.
class Nim(Game[Heaps]):
    """Several plates. Take any number of coins from one."""

    misere: bool = False

    def moves(self, position: Heaps) -> Moves[Heaps]:
        plates = heaps(position)  # The same, as a tuple, or an error if it is no position.
        # Choose a plate i, and how many coins to keep on it: that leaves replaced(plates, i, keep).
        # `Moves` works like a list of all those, but makes each one only when it is read.
        runs = [(partial(replaced, plates, i), range(heap)) for i, heap in enumerate(plates)]
        return Moves(lambda: runs)

    # The formulas, from lesson 6.

    def mover_wins(self, position: Heaps) -> bool:
        plates = heaps(position)
        if self.misere and all(heap <= 1 for heap in plates):
            return nim_sum(plates) == 0  # An even number of ones: the last is the other player's.
        return nim_sum(plates) != 0

    def winning_moves(self, position: Heaps) -> list[Heaps]:
        plates = heaps(position)
        total, big_plates = nim_sum(plates), sum(heap > 1 for heap in plates)
        found = {}  # For each plate with a winning move, how many coins to keep.
        for i, heap in enumerate(plates):
            # XOR undoes itself, so this is the nim-sum of the other plates. Keep just as many
            # coins on this one, and the whole nim-sum is 0.
            keep = total ^ heap
            big_plates_elsewhere = big_plates - 1 if heap > 1 else big_plates
            if self.misere and big_plates_elsewhere == 0:
                keep = 1 - keep  # Only ones will remain. Swap 0 and 1, to leave an odd number.
            if keep < heap:  # A move can only take coins away.
                found[i] = keep
        return listed(replaced(plates, i, keep) for i, keep in found.items())

    def grundy(self, position: Heaps) -> int:
        require_grundy_values(self)  # Misère play has none.
        return nim_sum(heaps(position))

    def _moves_to_value(self, position: Heaps, value: int) -> list[Heaps]:
        change = nim_sum(position) ^ value  # The binary digits that the move must flip.
        keeps = [heap ^ change for heap in position]
        return listed(replaced(position, i, k) for i, k in enumerate(keeps) if k < position[i])

    # The rest only checks what it is given.

    def as_position(self, value: Any) -> Heaps:
        return heaps(value)

    def __post_init__(self) -> None:
        vars(self).update(misere=flag(self.misere, "misere"))  # Only True or False will do.


def nim_sum(values: Iterable[int]) -> int:
    total = 0
    for value in values:
        total ^= value
    return total
