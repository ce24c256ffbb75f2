import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from gamelib.game import Game
from gamelib.positions import brief
from gamelib.text.language import later, say

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@dataclass(frozen=True)
class TicTacToe(Game[str]):
    """Three in a line wins. A position is nine characters, row by row: "X...O....". X starts."""

    def as_position(self, value: Any) -> str:
        if not isinstance(value, str) or not re.fullmatch(r"[XO.]{9}", value):
            sentence = later(
                'A position must be nine of X, O and ., such as "X...O....", not {value}.'
            )
            error = ValueError if isinstance(value, str) else TypeError
            raise error(say(sentence, value=brief(value)))
        if value.count("X") - value.count("O") not in (0, 1) or mover(value) in winners(value):
            sentence = later(
                "No game reaches {value}. X starts, the players take turns, and a line ends it."
            )
            raise ValueError(say(sentence, value=brief(value)))
        return str(value)

    def moves(self, position: str) -> list[str]:
        return list(after(self.as_position(position)))

    def ending(self, position: Any) -> int:
        # A line can only be the work of whoever has just moved.
        if not winners(self.as_position(position)):
            return 0
        return 1 if self.misere else -1


def mover(board: str) -> str:
    return "X" if board.count(".") % 2 else "O"


@cache  # A search asks about each board many times.
def after(board: str) -> tuple[str, ...]:
    empty = [] if winners(board) else [i for i, cell in enumerate(board) if cell == "."]
    return tuple(board[:i] + mover(board) + board[i + 1 :] for i in empty)


@cache
def winners(board: str) -> set[str]:
    return {board[a] for a, b, c in LINES if board[a] == board[b] == board[c] != "."}
