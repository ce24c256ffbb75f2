"""Who wins, from the rules alone: minimax (lesson 12) and Grundy values (lesson 9).

The two recursions are the whole idea, and you can call them on any small game. But they solve the
same position again and again, and Python lets them go only a few hundred moves deep. So `Solver`
asks their quicker twins in engine/, which the tests hold to the very same answers.
"""

from collections.abc import Iterable
from typing import Any, Generic

from gamelib import engine
from gamelib.engine import HasMoves, Position, points_for


def minimax(game: Any, position: Any) -> int:
    """The mover's outcome. Whatever you get after my move, I get the opposite."""
    worths = []
    for move in game.moves(position):
        # A move scores 0, unless the game is played for points (lesson 13).
        worths.append(points_for(game, position, move) - minimax(game, move))
    if not worths:  # There is no move, so the game is over.
        return int(game.ending(position))
    return max(worths)


def grundy(game: Any, position: Any) -> int:
    """The least value that no move reaches. It is 0 exactly where the mover loses."""
    return mex([grundy(game, move) for move in game.moves(position)])


def mex(values: Iterable[int]) -> int:
    """The least of 0, 1, 2, ... that is missing."""
    present, least = set(values), 0
    while least in present:
        least += 1
    return least


class Solver(Generic[Position]):
    """Answers about any game, with no formula. `limit` is the most steps for one question.

    Like `@cache`, it keeps what it has found. After editing the game, make a new one.
    """

    def __init__(self, game: HasMoves[Position], limit: int = engine.DEFAULT_LIMIT) -> None:
        self._search = engine.new_search(game, limit)

    def outcome(self, position: Position) -> int:
        """The quick twin of `minimax`. A game with loops is worked backwards, as in lesson 14."""
        return self._search.minimax(position)

    def mover_wins(self, position: Position) -> bool:
        return self.outcome(position) > 0

    def winning_moves(self, position: Position) -> list[Position]:
        worths = self._search.worths(position)  # Those of `minimax`, as a dict: {move: worth}.
        return [move for move in worths if worths[move] > 0]

    def best_moves(self, position: Position) -> list[Position]:
        worths = self._search.worths(position)
        best = max(worths.values(), default=None)
        return [move for move in worths if worths[move] == best]

    def grundy(self, position: Position) -> int:
        """The quick twin of `grundy`."""
        return self._search.grundy(position)

    def remoteness(self, position: Position) -> int:
        """How many moves the game lasts, if the winner hurries and the loser delays."""
        return self._search.remoteness(position)


class OwnSolver(Solver[Position]):
    """The same, but the game keeps what is found, and only while it is sure to be true."""

    def __init__(self, game: HasMoves[Position]) -> None:
        self._search = engine.own_search(game)
