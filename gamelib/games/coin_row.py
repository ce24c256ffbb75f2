from dataclasses import dataclass
from typing import Any

from gamelib.game import ScoringGame
from gamelib.limits import TooLargeError
from gamelib.positions import shaped, whole
from gamelib.text.language import later, say

Row = tuple[int, ...]

LONGEST = 4000


@dataclass(frozen=True)
class CoinRow(ScoringGame[Row]):
    """Take the coin at either end, and score its value. A position is the row of values."""

    def as_position(self, value: Any) -> Row:
        sentence = later("A position must be a row of coins, such as (8, 15, 3, 7), not {value}.")
        return tuple([whole(coin, later("A coin"), None) for coin in shaped(value, None, sentence)])

    def moves(self, position: Row) -> list[Row]:
        row = self.as_position(position)
        return list(dict.fromkeys([row[1:], row[:-1]])) if row else []

    def points(self, position: Row, move: Row) -> int:
        return sum(position) - sum(move)

    def outcome(self, position: Row) -> int:
        row = self.as_position(position)
        if len(row) > LONGEST:
            sentence = later("A row holds at most {most:,} coins, not {count:,}.")
            raise TooLargeError(say(sentence, most=LONGEST, count=len(row)))
        # Shortest stretches first: leads[i] is the lead on the stretch that starts at coin i.
        leads = [0] * (len(row) + 1)
        for last in range(len(row)):
            leads = [
                max(row[i] - leads[i + 1], row[i + last] - leads[i]) for i in range(len(row) - last)
            ]
        return leads[0]
