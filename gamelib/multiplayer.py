"""Three players and more.

One player loses: the one left with no move, or in misère play the one who made the last move.
It is assumed that each player makes their own chance of losing as small as possible, and picks
evenly among equally good moves.
"""

from fractions import Fraction
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from gamelib.game import Game
from gamelib.limits import Progress, TooLargeError, listed
from gamelib.positions import brief, whole
from gamelib.solver import Budget, Position, require_game, search

# Lower than the solver's limit, because the fractions get longer as the game does.
LIMIT = 4_000_000
BATCH = 1 << 14  # Games played together: few enough for the processor's cache.

Chances = tuple[Fraction, ...]


class Seats(Generic[Position]):
    """The chances and the best moves of one game, for one number of players."""

    def __init__(self, game: Game[Position], players: int) -> None:
        require_game(game)
        self.game, self.players = game, whole(players, "players", 2)
        self.loser_at_end = self.players - 1 if game.misere else 0
        self._known: dict[Position, Chances] = {}

    def chances(self, position: Position) -> Chances:
        position = self.game.as_position(position)
        try:
            return search(self._moves, position, self._known, self._label, Budget(LIMIT))
        except TooLargeError:
            raise TooLargeError(
                f"The chances from {brief(position)} take more than {LIMIT:,} steps of search. "
                "Try a position nearer to the end."
            ) from None

    def best_moves(self, position: Position) -> list[Position]:
        # After a move, the player who made it sits last.
        risks = {move: self.chances(move)[-1] for move in self._moves(position)}
        least = min(risks.values(), default=None)
        return [move for move, risk in risks.items() if risk == least]

    def _moves(self, position: Position) -> list[Position]:
        return listed(self.game.moves(position))

    def _label(self, options: list[Chances]) -> Chances:
        seats = range(self.players)
        if not options:
            return tuple(Fraction(seat == self.loser_at_end) for seat in seats)
        least = min(chances[-1] for chances in options)
        best = [chances for chances in options if chances[-1] == least]
        return tuple(sum((c[seat - 1] for c in best), Fraction()) / len(best) for seat in seats)


def loss_chances(game: Game[Position], position: Position, players: int) -> list[Fraction]:
    """Each seat's exact chance of losing, the mover first."""
    return list(Seats(game, players).chances(position))


def simulate(
    game: Game[Position], position: Position, players: int, games: int, seed: int
) -> list[int]:
    """Play `games` games move by move, and count each seat's losses, the mover first."""
    seats = Seats(game, players)
    games, random = whole(games, "games"), np.random.default_rng(whole(seed, "seed"))
    start, following = _packed(seats, game.as_position(position))
    losses = [0] * seats.players
    with Progress("Playing: game {done} of {total}.") as progress:
        for played in range(0, games, BATCH):
            progress.show(played, games)
            places, turn = np.full(min(BATCH, games - played), start, np.int64), 0
            while True:
                if over := places.size - int(np.count_nonzero(places)):
                    losses[(turn + seats.loser_at_end) % seats.players] += over
                    places = places.compress(places > 0)
                if not places.size:
                    break
                # 32 random bits times the number of choices: the top half picks one of them.
                bits = np.asarray(random.bit_generator.random_raw(places.size // 2 + 1))
                picks = places & 0xFFFFFFFF
                picks *= bits.view(np.uint32)[: places.size]
                picks >>= 32
                picks += places >> 32
                places, turn = following.take(picks), turn + 1
    return losses


def _packed(seats: Seats[Position], start: Position) -> tuple[int, NDArray[np.int64]]:
    """The start, and every position's best moves in one array, so that a move is one look-up.

    A position becomes one integer: where its moves begin in the top half, and how many there
    are in the bottom half. An end of the game is 0.
    """
    seats.chances(start)
    packed: dict[Position, int] = {}
    queue = [start]
    for position in queue:
        if position not in packed:
            best = seats.best_moves(position)
            packed[position] = (len(queue) - 1) << 32 | len(best) if best else 0
            queue += best
    return packed[start], np.array([packed[move] for move in queue[1:]], np.int64)
