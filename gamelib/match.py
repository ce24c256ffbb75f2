"""A game in progress: its history, the computer's moves, and a review. Nothing is drawn here."""

from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import Any, Generic, cast

from gamelib.checking.guard import guarded
from gamelib.game import Game, is_over
from gamelib.games.nim import Nim, replaced
from gamelib.limits import TooLargeError, listed
from gamelib.multiplayer import Seats
from gamelib.positions import Heaps, brief, is_sequence
from gamelib.solver import Position, Solver, require_game

Player = str | Callable[[Any], Any]
PLAYERS = ("person", "perfect", "fallible")
MOST_SEATS = 6
CARELESS = 0.35  # How often the fallible computer moves without thinking.
RESISTANCE_LIMIT = 1_000_000  # About a third of a second: a click must not wait longer.


class Match(Generic[Position]):
    """The players move in turn, the first of them first. `line` holds every position so far."""

    def __init__(
        self,
        game: Game[Position],
        start: Position,
        players: Sequence[Player],
        random: Random | None = None,
    ) -> None:
        require_game(game)
        if (
            not is_sequence(players)
            or not 2 <= len(players) <= MOST_SEATS
            or not all(callable(player) or player in PLAYERS for player in players)
        ):
            raise ValueError(
                f"players must list 2 to {MOST_SEATS} seats, each a function or one of {PLAYERS}, "
                f"not {brief(players)}."
            )
        self.game, self.players = game, list(players)
        self.line = [game.as_position(start)]
        self._random = random or Random()
        self._seats = Seats(game, len(players))
        self._solver = Solver(game, RESISTANCE_LIMIT)

    @property
    def position(self) -> Position:
        return self.line[-1]

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (len(self.line) - 1) % len(self.players)

    @property
    def loser(self) -> int | None:
        if not is_over(self.game, self.position):
            return None
        return (self.seat + self._seats.loser_at_end) % len(self.players)

    @property
    def waits_for_person(self) -> bool:
        return self.loser is None and self.players[self.seat] == "person"

    def move(self, position: Position) -> None:
        if position not in listed(self.game.moves(self.position)):
            raise ValueError(f"No move leads from {brief(self.position)} to {brief(position)}.")
        self.line.append(position)

    def reply(self) -> None:
        """Let the computers move, until it is a person's turn or the game is over."""
        while self.loser is None and not self.waits_for_person:
            self.line.append(self._choose(self.players[self.seat]))

    def last_own_turn(self) -> int | None:
        """Where in `line` a person last moved from."""
        turns = reversed(range(len(self.line) - 1))
        return next((t for t in turns if self.players[t % len(self.players)] == "person"), None)

    def rewind(self, turn: int) -> None:
        del self.line[turn + 1 :]

    def best_moves(self) -> list[Position]:
        """With two players, the winning moves. With more, those least likely to lose."""
        if len(self.players) > 2:
            return self._seats.best_moves(self.position)
        return self.game.winning_moves(self.position)

    def _choose(self, player: Player) -> Position:
        if callable(player):
            with guarded(player) as guard:
                return guard.move(self.game, self.position)
        if player == "fallible" and self._random.random() < CARELESS:
            return self._random.choice(listed(self.game.moves(self.position)))
        return self._random.choice(self.best_moves() or self._slowest_losses())

    def _slowest_losses(self) -> list[Position]:
        if type(self.game) is Nim:
            return cast(list[Position], _slowest_in_nim(cast(Heaps, self.position)))
        moves = listed(self.game.moves(self.position))
        try:
            lengths = [self._solver.remoteness(move) for move in moves]
        except TooLargeError:  # Too big to know: leave as much choice as possible.
            lengths = [sum(1 for _ in islice(self.game.moves(move), 1000)) for move in moves]
        return [move for move, length in zip(moves, lengths, strict=True) if length == max(lengths)]


def _slowest_in_nim(plates: Heaps) -> list[Heaps]:
    """One coin from a plate with the lowest last binary 1: the reply can then take only one."""
    lowest = min(heap & -heap for heap in plates if heap)
    return [
        replaced(plates, i, heap - 1) for i, heap in enumerate(plates) if heap & -heap == lowest
    ]


def holders(game: Game[Position], line: Sequence[Position]) -> list[int]:
    """Which of two seats could force a win, at each position of a game."""
    return [(turn + (not game.mover_wins(position))) % 2 for turn, position in enumerate(line)]


def first_mistake(game: Game[Position], line: Sequence[Position], seat: int) -> int | None:
    """Where in `line` this seat first held the win and moved it away."""
    held = holders(game, line)
    return next((t for t in range(seat, len(line) - 1, 2) if held[t] == seat != held[t + 1]), None)
