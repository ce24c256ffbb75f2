"""A game is its moves. Who wins, and by which move, follows from them.

You can skip the types after `:` and `->`, `Generic`, `cast`, and the lines that begin with `@`.
"""

from collections.abc import Iterable
from typing import Any, Generic, cast

from gamelib import engine, periods
from gamelib.engine import Position, is_win_or_lose, moves_from, points_for
from gamelib.positions import hashable
from gamelib.solver import OwnSolver, Solver


class Game(engine.Base, Generic[Position]):
    """Write `moves` in a subclass, and the rest is found by search.

    Whoever cannot move loses. With `misere = True`, whoever makes the last move loses. For any
    other way to end, write `ending`. With `loops = True`, endless play is a draw.
    """

    misere: bool = False
    loops: bool = False
    search_limit: int = engine.DEFAULT_LIMIT

    def moves(self, position: Position) -> Iterable[Position]:
        """The positions one move away."""
        raise engine.unwritten(self, "moves")

    @engine.usual_ending
    def ending(self, position: Any) -> int:
        """What the mover gets where there is no move: 1 for a win, 0 for a draw, -1 for a loss."""
        return 1 if self.misere else -1

    def as_position(self, value: Any) -> Position:
        """The position that `value` stands for, or an error that says what a position is."""
        return cast(Position, hashable(value))

    # The questions. A game with a formula for one of them writes that method itself, as Nim does.

    def outcome(self, position: Position) -> int:
        """What the player about to move gets, with best play on both sides."""
        return self._solver_for("outcome").outcome(position)

    def mover_wins(self, position: Position) -> bool:
        """Whether the player about to move can force a win."""
        return self._solver_for("mover_wins").mover_wins(position)

    def winning_moves(self, position: Position) -> list[Position]:
        """Every position that a winning move leaves, each once."""
        return self._solver_for("winning_moves").winning_moves(position)

    def best_moves(self, position: Position) -> list[Position]:
        """The moves that keep the outcome. The computer plays one of these: see match.py."""
        return self._solver_for("best_moves").best_moves(position)

    def _solver_for(self, question: str) -> "FromFormula[Position] | Solver[Position]":
        """Formula or search? Nim writes `winning_moves` itself, so its `best_moves` can use that.

        A game that writes only `moves` has no formula to use, and is searched.
        """
        return FromFormula(self) if engine.formula_settles(self, question) else OwnSolver(self)

    def grundy(self, position: Position) -> int:
        """The size of the Nim heap that this position behaves like. Normal play only."""
        return OwnSolver(self).grundy(position)

    def remoteness(self, position: Position) -> int:
        """How many moves the game lasts, if the winner hurries and the loser delays."""
        return OwnSolver(self).remoteness(position)

    def grundy_values(self, n: int) -> periods.Array:
        """The Grundy values of the heaps 0 to n - 1."""
        return periods.heap_values(self, n)

    def period(self, limit: int | None = None, *, outcomes: bool = False) -> periods.Period:
        """The least period in the first `limit` heaps: of Grundy values, or of outcomes."""
        return periods.seen_period(self, limit, outcomes)

    def _moves_to_value(self, position: Position, value: int) -> list[Position]:
        """The moves to a given Grundy value: what a `Sum` needs from each of its parts."""
        if value == 0:
            return self.winning_moves(position)
        with engine.one_question(self):
            return [move for move in moves_from(self, position) if self.grundy(move) == value]


class ScoringGame(Game[Position]):
    """A game for points. Write `moves` and `points`. The outcome is the mover's lead from here."""

    _scored = True

    def points(self, position: Position, move: Position) -> int:
        """What the move from `position` to `move` scores."""
        raise engine.unwritten(self, "points")

    def ending(self, position: Any) -> int:
        return 0


class FromFormula(Generic[Position]):
    """A formula answers one question, and this works out the others. `moves_from` lists `moves`."""

    def __init__(self, game: Game[Position]) -> None:
        self.game = game

    # Each of these two is used only if the game has written the other, so they never go round.

    def outcome(self, position: Position) -> int:
        return 1 if self.game.mover_wins(position) else -1

    def mover_wins(self, position: Position) -> bool:
        return self.game.outcome(position) > 0

    def winning_moves(self, position: Position) -> list[Position]:
        game, position = self.game, self.game.as_position(position)
        return [move for move in moves_from(game, position) if worth(game, position, move) > 0]

    def best_moves(self, position: Position) -> list[Position]:
        game, position = self.game, self.game.as_position(position)
        if is_win_or_lose(game):  # There are no draws or points.
            winning = game.winning_moves(position)
            return winning if winning else moves_from(game, position)  # Or all lose equally.
        best = game.outcome(position)
        return [move for move in moves_from(game, position) if worth(game, position, move) == best]


def worth(game: Game[Position], position: Position, move: Position) -> int:
    """What the mover gets by a move: any points for it, less what the other player then gets."""
    return points_for(game, position, move) - game.outcome(move)
