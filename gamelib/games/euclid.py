from dataclasses import dataclass
from typing import Any

from gamelib.game import Game
from gamelib.moves import Moves
from gamelib.positions import Pair, pair


@dataclass(frozen=True)
class Euclid(Game[Pair]):
    """Take a multiple of the smaller number from the larger. Making a zero wins."""

    def as_position(self, value: Any) -> Pair:
        return pair(value)

    def moves(self, position: Pair) -> Moves[Pair]:
        a, b = pair(position)
        if a == 0 or b == 0:
            return Moves(lambda: [])
        if a >= b:
            return Moves(lambda: [(lambda left: (left, b), range(a - b, -1, -b))])
        return Moves(lambda: [(lambda left: (a, left), range(b - a, -1, -a))])

    def mover_wins(self, position: Pair) -> bool:
        small, large = sorted(pair(position))
        # large / small > φ, in integers: a float is wrong from about 10^8 on.
        return small > 0 and (large == small or large * large > small * (large + small))

    def winning_moves(self, position: Pair) -> list[Pair]:
        return self._moves_to_value(position, 0)

    def grundy(self, position: Pair) -> int:
        small, large = sorted(pair(position))
        quotients = []
        while small:
            quotients.append(large // small)
            small, large = large % small, small
        # With 1, 2, 3, ... squares to cut, the values count up from 0, skipping the remainder's.
        value = 0
        for squares in reversed(quotients):
            value = squares - 1 if squares <= value else squares
        return value

    def _moves_to_value(self, position: Pair, value: int) -> list[Pair]:
        a, b = pair(position)
        small, large = sorted((a, b))
        if small == 0:
            return []
        lefts = [large % small + squares * small for squares in sorted({0, value, value + 1})]
        moves = [(left, b) if a >= b else (a, left) for left in lefts if left < large]
        return [move for move in moves if self.grundy(move) == value]
