"""Who sits at a board, and the sentences that speak of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from gamelib.match import Player
from gamelib.text.language import say

LETTERS = "ABCDEF"


@dataclass(frozen=True)
class Seating:
    """The players in the order that they move. Each keeps their letter wherever they sit."""

    players: tuple[Player, ...]
    letters: str = LETTERS

    def swapped(self) -> Self:
        players, letters, count = self.players, self.letters, len(self.players)
        return type(self)(
            (*players[1:], players[0]), letters[1:count] + letters[0] + letters[count:]
        )

    def seated(self, players: Sequence[Player]) -> Self:
        return type(self)(tuple(players), self.letters)

    def is_you(self, seat: int) -> bool:
        return self.players[seat] == "person" and self.players.count("person") == 1

    def is_computer(self, seat: int) -> bool:
        """Whether this is the only opponent of the only person."""
        return len(self.players) == 2 and self.is_you(1 - seat)

    def name(self, seat: int) -> str:
        """Short, to fit on a tile."""
        if self.is_you(seat):
            return say("You")
        return say("CPU") if self.is_computer(seat) else self.letters[seat]

    def names(self) -> list[str]:
        return [self.name(seat) for seat in range(len(self.players))]

    def moved(self, seat: int, move: str) -> str:
        if self.is_you(seat):
            return say("You played “{move}”.", move=move)
        if self.is_computer(seat):
            return say("The computer played “{move}”.", move=move)
        return say("{player} played “{move}”.", player=self.name(seat), move=move)

    def to_move(self, seat: int) -> str:
        if self.is_you(seat):
            return say("Your turn.")
        return say("It is player {player}'s turn.", player=self.name(seat))

    def lost(self, seat: int) -> str:
        if self.is_you(seat):
            return say("You lose.")
        if self.is_computer(seat):
            return say("You win!")
        return say("Player {player} loses.", player=self.name(seat))
