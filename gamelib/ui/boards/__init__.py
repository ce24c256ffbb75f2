"""One board a game. Each draws a scene as SVG, and needs no widget to do it."""

from typing import Any

from gamelib import Counting, Euclid, Game, Multiplication, Nim, Octal, Subtraction, Sum, Wythoff
from gamelib.ui.boards.board import Board
from gamelib.ui.boards.counting import CountingBoard
from gamelib.ui.boards.euclid import EuclidBoard
from gamelib.ui.boards.multiplication import MultiplicationBoard
from gamelib.ui.boards.nim import NimBoard
from gamelib.ui.boards.octal import OctalBoard
from gamelib.ui.boards.plain import PlainBoard
from gamelib.ui.boards.subtraction import SubtractionBoard
from gamelib.ui.boards.sum import SumBoard
from gamelib.ui.boards.wythoff import WythoffBoard

# By exact type: a subclass may have other moves than the board would show.
BOARDS: dict[type, Any] = {
    Counting: CountingBoard,
    Subtraction: SubtractionBoard,
    Euclid: EuclidBoard,
    Multiplication: MultiplicationBoard,
    Wythoff: WythoffBoard,
    Nim: NimBoard,
    Octal: OctalBoard,
}


def board_for(game: Game[Any]) -> Board[Any]:
    if type(game) is Sum:
        return SumBoard(game, [board_for(part) for part in game.games])
    board: Board[Any] = BOARDS.get(type(game), PlainBoard)(game)
    return board
