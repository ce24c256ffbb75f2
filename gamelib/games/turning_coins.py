import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations
from typing import Any

from gamelib.engine import settable
from gamelib.game import Game
from gamelib.games.nim import nim_sum
from gamelib.moves import Moves
from gamelib.positions import brief
from gamelib.text.language import later, say

MOST_TURNED = {"two": 2, "three": 3, "run": None}


@settable
class TurningCoins(Game[str]):
    """Turn coins over in a row such as "THHT". The rightmost one turned must go from H to T.

    `turn` is "two" for one or two coins, "three" for one to three, or "run" for any unbroken run.
    """

    turn: str = "two"

    def __post_init__(self) -> None:
        if self.turn not in tuple(MOST_TURNED):
            sentence = later('turn must be "two", "three" or "run", not {value}.')
            raise ValueError(say(sentence, value=brief(self.turn)))

    def as_position(self, value: Any) -> str:
        if not isinstance(value, str) or not re.fullmatch("[HT]*", value):
            sentence = later('A position must be heads and tails, such as "THHT", not {value}.')
            error = ValueError if isinstance(value, str) else TypeError
            raise error(say(sentence, value=brief(value)))
        return str(value)

    def moves(self, position: str) -> Moves[str]:
        row = self.as_position(position)
        heads = [i for i, coin in enumerate(row) if coin == "H"]
        return Moves(lambda: ((partial(_turned, row, i), self._along_with(i)) for i in heads))

    def grundy(self, position: str) -> int:
        row = self.as_position(position)
        return nim_sum(self._value(place) for place, coin in enumerate(row, 1) if coin == "H")

    def mover_wins(self, position: str) -> bool:
        return self.grundy(position) != 0

    def _along_with(self, head: int) -> Iterator[Iterable[int]]:
        if (most := MOST_TURNED[self.turn]) is None:
            return (range(start, head) for start in range(head, -1, -1))
        return (more for count in range(most) for more in combinations(range(head), count))

    def _value(self, place: int) -> int:
        """Of a lone head, counting places from 1."""
        if self.turn == "two":
            return place
        if self.turn == "run":
            return place & -place  # The largest power of two that divides it.
        even = 2 * (place - 1)
        return even if even.bit_count() % 2 else even + 1


def _turned(row: str, head: int, more: Iterable[int]) -> str:
    places = {head, *more}
    return "".join("HT"[coin == "H"] if i in places else coin for i, coin in enumerate(row))
