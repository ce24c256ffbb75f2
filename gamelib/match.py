"""A game in progress: its history, the computer's moves, and a review. Nothing is drawn here."""

from collections.abc import Callable, Sequence
from itertools import accumulate, islice, pairwise
from random import Random
from typing import Any, Generic, cast

from gamelib import host
from gamelib.engine import (
    LoopError,
    Position,
    ending_at,
    is_over,
    is_scored,
    is_win_or_lose,
    keeps_moves,
    moves_from,
    points_for,
    require_game,
)
from gamelib.game import Game
from gamelib.games.nim import Nim
from gamelib.limits import TooLargeError
from gamelib.multiplayer import Seats
from gamelib.positions import Heaps, brief, is_sequence, replaced
from gamelib.solver import OwnSolver, Solver
from gamelib.text.language import later, say

Player = str | Callable[[Any], Any]
Call = Callable[[Callable[[Any], Any], Game[Any], Any], Any]

PLAYERS = ("person", "perfect", "fallible")
MOST_SEATS = 6
CARELESS = 0.35  # How often the fallible computer moves without thinking.
LENGTHS_LIMIT = 500_000  # About a sixth of a second: a click must not wait longer.
MOST_UNWATCHED = 2000  # Moves in a row with no person among the players.
REPETITIONS = 3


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
            sentence = later(
                "players must list 2 to {most} seats, each a function or one of {kinds}, "
                "not {value}."
            )
            raise ValueError(say(sentence, most=MOST_SEATS, kinds=PLAYERS, value=brief(players)))
        self.game, self.players = game, list(players)
        self.line = [game.as_position(start)]
        self._random = random or host.current.chance()
        self._seats = Seats(game, len(players)) if len(players) > 2 else None
        self._solver: Solver[Position] = Solver(game, LENGTHS_LIMIT)

    @property
    def position(self) -> Position:
        return self.line[-1]

    def seat_at(self, turn: int) -> int:
        """Whose turn it is at this place in `line`."""
        return turn % len(self.players)

    @property
    def seat(self) -> int:
        return self.seat_at(len(self.line) - 1)

    @property
    def movers(self) -> list[int]:
        """Who made each move."""
        return [self.seat_at(turn) for turn in range(len(self.line) - 1)]

    @property
    def repeated(self) -> bool:
        """Whether it is drawn: the same player has come to the same position a third time."""
        faced = self.line[self.seat :: len(self.players)]
        return self.game.loops and faced.count(self.position) >= REPETITIONS

    @property
    def over(self) -> bool:
        return self.repeated or is_over(self.game, self.position)

    @property
    def scores(self) -> list[int]:
        """Each seat's points. What a game for points gives at its end goes to the mover there."""
        scores = [0] * len(self.players)
        for seat, (before, after) in zip(self.movers, pairwise(self.line), strict=True):
            scores[seat] += points_for(self.game, before, after)
        if is_scored(self.game) and self.over:
            scores[self.seat] += ending_at(self.game, self.position)
        return scores

    @property
    def loser(self) -> int | None:
        """None while the game goes on, and in a draw."""
        if not is_over(self.game, self.position):
            return None
        if self._seats:
            return self.seat_at(self.seat + self._seats.loser_at(self.position))
        lead = result(self.game, self.line)
        return None if lead == 0 else int(lead > 0)

    @property
    def waits_for_person(self) -> bool:
        return self.players[self.seat] == "person" and not self.over

    def move(self, position: Position) -> None:
        if position not in moves_from(self.game, self.position):
            sentence = later("No move leads from {before} to {after}.")
            raise ValueError(say(sentence, before=brief(self.position), after=brief(position)))
        self.line.append(position)

    def reply(self, call: Call = lambda player, game, position: player(position)) -> None:
        """Let the computers move, until it is a person's turn or the game is over.

        `call` asks a player that is a function for its move.
        """
        turns, faced = len(self.line), set()
        while not self.over and not self.waits_for_person:
            if (self.seat, self.position) in faced and not self.game.loops:
                raise LoopError(self.line)
            if len(self.line) - turns >= MOST_UNWATCHED:
                sentence = later("The game has not ended after {count:,} moves, and may never end.")
                raise TooLargeError(say(sentence, count=MOST_UNWATCHED))
            faced.add((self.seat, self.position))
            if callable(player := self.players[self.seat]):
                self.move(call(player, self.game, self.position))
            else:
                self.line.append(self._random.choice(self._choices(player)))

    def last_own_turn(self) -> int | None:
        """Where in `line` a person last moved from."""
        turns = reversed(range(len(self.line) - 1))
        return next((t for t in turns if self.players[self.seat_at(t)] == "person"), None)

    def rewind(self, turn: int) -> None:
        del self.line[turn + 1 :]

    def best_moves(self) -> list[Position]:
        """The moves worth a hint: none if all of them lose, and with loops the quickest wins."""
        if self._seats:
            return self._seats.best_moves(self.position)
        outcome = self.game.outcome(self.position)
        if outcome < 0 and not is_scored(self.game):
            return []
        moves = self.game.best_moves(self.position)
        return self._by_length(moves, min) if self.game.loops and outcome > 0 else moves

    def _choices(self, player: str) -> list[Position]:
        """What the computer picks among, at random: the quickest wins, or the slowest losses."""
        game, position = self.game, self.position
        if player == "fallible" and self._random.random() < CARELESS:
            return moves_from(game, position)
        if self._seats or is_scored(game) or (outcome := game.outcome(position)) == 0:
            return self.best_moves()
        if outcome < 0 and keeps_moves(game, Nim) and is_win_or_lose(game):
            return cast(list[Position], _slowest_in_nim(cast(Heaps, position)))
        return self._by_length(game.best_moves(position), min if outcome > 0 else max)

    def _by_length(self, moves: list[Position], pick: Callable[[list[int]], int]) -> list[Position]:
        if len(moves) == 1:
            return moves

        # With loops the lengths are known already, and only they make a win come nearer.
        solver = OwnSolver(self.game) if self.game.loops else self._solver
        try:
            solver.remoteness(self.position)  # One question, so one limit, for all the moves.
            lengths = [solver.remoteness(move) for move in moves]
        except (TooLargeError, LoopError):  # More choice is likely to mean a longer game.
            lengths = [sum(1 for _ in islice(self.game.moves(move), 1000)) for move in moves]
        best = pick(lengths)
        return [move for move, length in zip(moves, lengths, strict=True) if length == best]


def _slowest_in_nim(plates: Heaps) -> list[Heaps]:
    """One coin from a plate with the lowest last binary 1: the reply can then take only one."""
    lowest = min(heap & -heap for heap in plates if heap)
    return [
        replaced(plates, i, heap - 1) for i, heap in enumerate(plates) if heap & -heap == lowest
    ]


def _for_first_seat(turn: int, value: int) -> int:
    return -value if turn % 2 else value


def _leads(game: Game[Position], line: Sequence[Position]) -> list[int]:
    """The first seat's lead in points, at each position of a game of two."""
    steps = enumerate(pairwise(line))
    return [*accumulate((_for_first_seat(t, points_for(game, *s)) for t, s in steps), initial=0)]


def result(game: Game[Position], line: Sequence[Position]) -> int:
    """What the first of two seats has got, in a game that has reached an end."""
    return _leads(game, line)[-1] + _for_first_seat(len(line) - 1, ending_at(game, line[-1]))


def standings(game: Game[Position], line: Sequence[Position]) -> list[int]:
    """What the first of two seats gets with best play, from each position of a game."""
    places = enumerate(zip(line, _leads(game, line), strict=True))
    return [lead + _for_first_seat(t, game.outcome(position)) for t, (position, lead) in places]


def first_mistake(game: Game[Position], line: Sequence[Position], seat: int) -> int | None:
    """Where in `line` this seat first moved to a worse outcome than it could have had."""
    held = [_for_first_seat(seat, standing) for standing in standings(game, line)]
    return next((t for t in range(seat, len(line) - 1, 2) if held[t + 1] < held[t]), None)
