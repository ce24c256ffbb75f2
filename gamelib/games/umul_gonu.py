from dataclasses import dataclass
from typing import Any

from gamelib.game import Game
from gamelib.positions import Pair, brief, ordered, sides
from gamelib.text.language import later, say

Stones = tuple[Pair, Pair]

# The points 0 to 3 are a path round the well, and 4 is the centre.
NEIGHBOURS = {0: (1, 4), 1: (0, 2, 4), 2: (1, 3, 4), 3: (2, 4), 4: (0, 1, 2, 3)}


@dataclass(frozen=True)
class UmulGonu(Game[Stones]):
    """Slide a stone of yours to the empty point. A position is (my points, your points)."""

    loops = True

    def as_position(self, value: Any) -> Stones:
        mine, yours = sides(value)
        if len({*mine, *yours} & NEIGHBOURS.keys()) != 4:
            sentence = later("The stones must be on four different points of 0 to 4, not {value}.")
            raise ValueError(say(sentence, value=brief(value)))
        return mine, yours

    def moves(self, position: Stones) -> list[Stones]:
        mine, yours = self.as_position(position)
        [empty] = NEIGHBOURS.keys() - {*mine, *yours}
        return [
            (yours, ordered(stays, empty))
            for slides, stays in (mine, mine[::-1])
            if slides in NEIGHBOURS[empty]
        ]
