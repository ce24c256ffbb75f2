"""A game is its moves."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from gamelib.budget import DEFAULT_LIMIT, RAISE_IN_GAME
from gamelib.language import later, say
from gamelib.limits import MOST_LISTED, TooLargeError, listed
from gamelib.periods import Period, as_array, seen_period
from gamelib.positions import brief, hashable
from gamelib.rules import (
    Rules,
    is_scored,
    require_grundy_values,
    require_rules,
    usual_ending,
    why_no_grundy_values,
)
from gamelib.rules import is_win_or_lose as is_win_or_lose
from gamelib.search import Position
from gamelib.solver import Solver
from gamelib.subclasses import formula, prepare, recall, rule_of, rules_of

if TYPE_CHECKING:
    from gamelib.periods import Array

T = TypeVar("T")

MOST_POSITIONS = 1_000_000


class Game(Generic[Position]):
    """Write `moves` in a subclass, and the rest is found by search.

    Whoever cannot move loses. With `misere = True`, whoever makes the last move loses. For any
    other way to end, write `ending`. With `loops = True`, endless play is a draw.
    """

    misere: bool = False
    loops: bool = False
    search_limit: int = DEFAULT_LIMIT

    def moves(self, position: Position) -> Iterable[Position]:
        """The positions one move away."""
        sentence = later(
            "{name} needs a method moves(self, position) that gives the positions one move away."
        )
        raise NotImplementedError(say(sentence, name=type(self).__name__))

    # What the mover gets where there is no move: 1 for a win, 0 for a draw, -1 for a loss.
    ending = usual_ending

    def as_position(self, value: Any) -> Position:
        """The position that `value` stands for, or an error that says what a position is."""
        return cast(Position, hashable(value))

    def outcome(self, position: Position) -> int:
        """What the player about to move gets, with best play on both sides."""
        if _answered_by(self, "mover_wins") and not formula(self, "outcome"):
            return 1 if self.mover_wins(position) else -1
        return searched(self, lambda solver: solver.outcome(position))

    def mover_wins(self, position: Position) -> bool:
        """Whether the player about to move can force a win."""
        if formula(self, "outcome") and not formula(self, "mover_wins"):
            return self.outcome(position) > 0
        return searched(self, lambda solver: solver.mover_wins(position))

    def best_moves(self, position: Position) -> list[Position]:
        """Every position left by a move that keeps the outcome, each once."""
        if _answered_by(self, "winning_moves"):
            return self.winning_moves(position) or moves_from(self, self.as_position(position))
        if not (formula(self, "outcome") or _answered_by(self, "mover_wins")):
            return searched(self, lambda solver: solver.best_moves(position))
        position, best = self.as_position(position), self.outcome(position)
        return [move for move in moves_from(self, position) if worth(self, position, move) == best]

    def winning_moves(self, position: Position) -> list[Position]:
        """Every position that a winning move leaves, each once."""
        if not (formula(self, "outcome") or _answered_by(self, "mover_wins")):
            return searched(self, lambda solver: solver.winning_moves(position))
        position = self.as_position(position)
        return [move for move in moves_from(self, position) if worth(self, position, move) > 0]

    def grundy(self, position: Position) -> int:
        """The size of the Nim heap that this position behaves like. Normal play only."""
        return searched(self, lambda solver: solver.grundy(position))

    def grundy_values(self, n: int) -> "Array":
        """The Grundy values of the heaps 0 to n - 1."""
        require_grundy_values(self)
        return as_array(lambda heap: self.grundy(heap_position(self, heap)), n)

    def period(self, limit: int | None = None, *, outcomes: bool = False) -> Period:
        """The least period in the first `limit` heaps: of Grundy values, or of outcomes."""
        if not outcomes and (why := why_no_grundy_values(self)):
            advice = say("For the period of who wins, write period(outcomes=True).")
            raise ValueError(f"{why} {advice}")
        ask = self.outcome if outcomes else self.grundy
        return seen_period(lambda heap: ask(heap_position(self, heap)), limit)

    def _moves_to_value(self, position: Position, value: int) -> list[Position]:
        """The moves to a given Grundy value: what a `Sum` needs from each of its parts."""
        if value == 0:
            return self.winning_moves(position)
        return [move for move in moves_from(self, position) if self.grundy(move) == value]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        prepare(cls, Game)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class ScoringGame(Game[Position]):
    """A game for points. Write `moves` and `points`. The outcome is the mover's lead from here."""

    _scored = True

    def points(self, position: Position, move: Position) -> int:
        """What the move from `position` to `move` scores."""
        sentence = later(
            "{name} needs a method points(self, position, move) that gives what a move scores."
        )
        raise NotImplementedError(say(sentence, name=type(self).__name__))

    def ending(self, position: Any) -> int:
        return 0


class _OwnSolver(Solver[Position]):
    _refusal = RAISE_IN_GAME

    def __init__(self, game: Game[Position]) -> None:
        super().__init__(game, game.search_limit)


def searched(game: Game[Position], ask: Callable[[Solver[Position]], T]) -> T:
    """Ask the solver that the game keeps."""
    return recall(game, _OwnSolver, ask)


def _answered_by(game: Game[Any], name: str) -> bool:
    """Where there are only wins and losses, a formula for the wins settles everything."""
    return bool(formula(game, name)) and is_win_or_lose(game)


def require_game(game: object) -> None:
    require_rules(game, needed="outcome")


def has_grundy_values(game: Game[Any]) -> bool:
    return why_no_grundy_values(game) is None


def keeps_moves(game: Game[Any], kind: type[Game[Any]]) -> bool:
    """Whether this is a `kind` whose moves have not been rewritten."""
    rules = rules_of(kind.__mro__)
    return isinstance(game, kind) and all(
        rule_of(game, name) is rules[name] for name in ("moves", "leaves") if name in rules
    )


def moves_from(game: Game[Position], position: Position, most: int = MOST_LISTED) -> list[Position]:
    """The moves, each once, or an error that says what is wrong with them."""
    return recall(game, Rules, lambda rules: listed(rules.moves(position), most))


def is_over(game: Game[Position], position: Position) -> bool:
    return recall(game, Rules, lambda rules: not any(True for _ in rules.moves(position)))


def ending_at(game: Game[Position], position: Position) -> int:
    """`game.ending(position)`, or an error that says what it should give."""
    return recall(game, Rules, lambda rules: int(rules.ending(position)))


def points_for(game: Game[Position], position: Position, move: Position) -> int:
    if not is_scored(game):
        return 0
    return recall(game, Rules, lambda rules: int(rules.points(position, move)))


def worth(game: Game[Position], position: Position, move: Position) -> int:
    """What the mover gets by this move, with best play after it."""
    return points_for(game, position, move) - game.outcome(move)


def heap_position(game: Game[Position], heap: int) -> Position:
    """One heap, as this game writes it: a number, or a tuple of one."""
    for written in (heap, (heap,)):
        try:
            position = game.as_position(written)
            is_over(game, position)
        except (TypeError, AttributeError, IndexError) as error:
            cause: Exception = error
        except ValueError as error:
            if written == heap:
                raise
            cause = error
        else:
            return position
    sentence = later(
        "A pattern of heaps needs a game whose position is one number, or a tuple of heaps, "
        "and {game} takes neither {heap} nor ({heap},). Use picture(game, positions)."
    )
    raise TypeError(say(sentence, game=brief(game), heap=heap)) from cause


def read_positions(game: Game[Position], positions: Iterable[Position]) -> list[Position]:
    require_game(game)
    if not isinstance(positions, Iterable):
        sentence = later("positions must be a list or a range of them, not {value}.")
        raise TypeError(say(sentence, value=brief(positions)))
    given = list(islice(positions, MOST_POSITIONS + 1))
    if not given:
        raise ValueError(say("There are no positions here. Give at least one, such as range(20)."))
    if len(given) > MOST_POSITIONS:
        sentence = later("There are more than {most:,} positions here. Give fewer.")
        raise TooLargeError(say(sentence, most=MOST_POSITIONS))
    return list(dict.fromkeys(map(game.as_position, given)))
