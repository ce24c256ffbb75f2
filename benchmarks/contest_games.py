"""Draws, splitting and loops, beside the plain way to do the same work."""

from easyAI import Negamax, TranspositionTable, TwoPlayerGame

from benchmarks.library import race, same_values
from gamelib import Game, GrundysGame, HeapGame
from gamelib.games.tic_tac_toe import LINES
from gamelib.solver import mex

HEAPS = 5001


def has_line(board):
    return any(board[a] == board[b] == board[c] != "." for a, b, c in LINES)


class UsersTicTacToe(Game):
    def moves(self, board):
        if not has_line(board):
            mark = "X" if board.count(".") % 2 else "O"
            yield from (board[:i] + mark + board[i + 1 :] for i in range(9) if board[i] == ".")

    def ending(self, board):
        return -1 if has_line(board) else 0


class EasyTicTacToe(TwoPlayerGame):
    """In the same move order as ours, and with `unmake_move`."""

    def __init__(self):
        self.board, self.players, self.current_player = ["."] * 9, [None, None], 1

    def possible_moves(self):
        return [i for i in range(9) if self.board[i] == "."]

    def make_move(self, move):
        self.board[move] = "XO"[self.current_player - 1]

    def unmake_move(self, move):
        self.board[move] = "."

    def is_over(self):
        return "." not in self.board or has_line(self.board)

    def scoring(self):
        return -100 if has_line(self.board) else 0

    def ttentry(self):
        return "".join(self.board)


def negamax():
    player = Negamax(9, tt=TranspositionTable())
    player(EasyTicTacToe())
    return player.alpha


class UsersSplitting(HeapGame):
    def leaves(self, heap):
        for cut in range(1, (heap + 1) // 2):
            yield cut, heap - cut


def plain_splitting():
    values = []
    for heap in range(HEAPS):
        values.append(mex({values[cut] ^ values[heap - cut] for cut in range(1, (heap + 1) // 2)}))
    return values


def rows():
    times = race(lambda: UsersTicTacToe().outcome("." * 9), negamax)
    yield "Tic-tac-toe / easyAI's Negamax", *times
    for name, kind in (("Grundy's game", GrundysGame), ("The same, a user's", UsersSplitting)):
        times = race(lambda kind=kind: kind().grundy_values(HEAPS), plain_splitting, same_values)
        yield f"{name} / loop", *times
