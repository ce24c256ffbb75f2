from typing import Any

from gamelib.engine import settable
from gamelib.game import Game
from gamelib.positions import Pair, brief, flag, ordered, sides
from gamelib.text.language import later, say

Hands = tuple[Pair, Pair]

FULL = 5


@settable
class Chopsticks(Game[Hands]):
    """Tap a hand of theirs, adding your fingers to it. Whoever has no live hand loses.

    A position is (my hands, your hands), and a dead hand is 0. Five or more kills a hand, or with
    `modulo`, exactly five. With `splits`, a move may share your own fingers out anew.
    """

    splits: bool = False
    modulo: bool = False

    loops = True

    def __post_init__(self) -> None:
        vars(self).update(splits=flag(self.splits, "splits"), modulo=flag(self.modulo, "modulo"))

    def as_position(self, value: Any) -> Hands:
        mine, yours = sides(value)
        if max(*mine, *yours) >= FULL or not any(yours):
            sentence = later(
                "A hand shows 0 to 4 fingers, and whoever has just moved has a live one. "
                "That is not so in {value}."
            )
            raise ValueError(say(sentence, value=brief(value)))
        return mine, yours

    def moves(self, position: Hands) -> list[Hands]:
        mine, yours = self.as_position(position)
        found = [
            (ordered(self._after(tapped + hand), other), mine)
            for hand in mine
            for tapped, other in (yours, yours[::-1])
            if hand and tapped
        ]
        if self.splits:
            shares = ((left, sum(mine) - left) for left in range(sum(mine) // 2 + 1))
            found += [(yours, share) for share in shares if share != mine and share[1] < FULL]
        return list(dict.fromkeys(found))

    def _after(self, fingers: int) -> int:
        return fingers % FULL if self.modulo or fingers < FULL else 0
