"""A game is its moves."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import Any, Generic, cast

from gamelib.limits import TooLargeError, listed
from gamelib.positions import brief, hashable
from gamelib.solver import Position, Solver, require_game

MOST_POSITIONS = 1_000_000
_FORMULAS = ("mover_wins", "winning_moves", "grundy", "_moves_to_value")


class Game(Generic[Position]):
    """Write `moves` in a subclass, and the rest is found by search.

    Whoever cannot move loses. With `misere = True`, whoever makes the last move loses.
    Answers are remembered, so make a new game rather than change the rules of one.
    """

    misere: bool = False

    def moves(self, position: Position) -> Iterable[Position]:
        """The positions one move away."""
        raise NotImplementedError(
            f"{type(self).__name__} needs a method moves(self, position) "
            "that gives the positions one move away."
        )

    def as_position(self, value: Any) -> Position:
        """The position that `value` stands for, or an error that says what a position is."""
        return cast(Position, hashable(value))

    def ending(self, position: Position) -> int:
        return 1 if self.misere else -1

    def outcome(self, position: Position) -> int:
        return 1 if self.mover_wins(position) else -1

    def best_moves(self, position: Position) -> list[Position]:
        return self.winning_moves(position) or listed(self.moves(position))

    def mover_wins(self, position: Position) -> bool:
        """Whether the player about to move can force a win."""
        return self._search.mover_wins(position)

    def winning_moves(self, position: Position) -> list[Position]:
        """Every position that a winning move leaves, each once."""
        return self._search.winning_moves(position)

    def grundy(self, position: Position) -> int:
        """The size of the Nim heap that this position behaves like. Normal play only."""
        return self._search.grundy(position)

    def _moves_to_value(self, position: Position, value: int) -> list[Position]:
        """The moves to a given Grundy value: what a `Sum` needs from each of its parts."""
        if value == 0:
            return self.winning_moves(position)
        return [move for move in listed(self.moves(position)) if self.grundy(move) == value]

    @cached_property
    def _search(self) -> Solver[Position]:
        return Solver(self)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A formula holds only for the moves that it was proved for.
        if "moves" in vars(cls):
            for name in _FORMULAS:
                if name not in vars(cls):
                    setattr(cls, name, vars(Game)[name])

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def is_over(game: Game[Position], position: Position) -> bool:
    return not any(True for _ in game.moves(position))


def read_positions(game: Game[Position], positions: Iterable[Position]) -> list[Position]:
    require_game(game)
    if not isinstance(positions, Iterable):
        raise TypeError(f"positions must be a list or a range of them, not {brief(positions)}.")
    given = list(islice(positions, MOST_POSITIONS + 1))
    if not given:
        raise ValueError("There are no positions here. Give at least one, such as range(20).")
    if len(given) > MOST_POSITIONS:
        raise TooLargeError(f"There are more than {MOST_POSITIONS:,} positions here. Give fewer.")
    return list(dict.fromkeys(map(game.as_position, given)))
