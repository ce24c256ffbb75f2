"""Three players and more.

One player loses: the one left with no move, or in misère play the one who made the last move.
It is assumed that each player makes their own chance of losing as small as possible, and picks
evenly among equally good moves.
"""

from fractions import Fraction
from typing import Generic

import numpy as np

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
    choices, first, following = map(np.array, _numbered(seats, game.as_position(position)))
    losses = [0] * seats.players
    with Progress("Playing: game {done} of {total}.") as progress:
        for played in range(0, games, BATCH):
            progress.show(played, games)
            places, turn = np.zeros(min(BATCH, games - played), np.intp), 0
            while places.size:
                picks = choices.take(places)
                if over := places.size - int(np.count_nonzero(picks)):
                    losses[(turn + seats.loser_at_end) % seats.players] += over
                    going = np.flatnonzero(picks > 0)
                    places, picks = places.take(going), picks.take(going)
                # 32 random bits, scaled to the number of choices.
                bits = random.bit_generator.random_raw(places.size // 2 + 1)
                picks *= np.asarray(bits).view(np.uint32)[: places.size]
                picks >>= 32
                picks += first.take(places)
                places, turn = following.take(picks) if picks.size else picks, turn + 1
    return losses


def _numbered(seats: Seats[Position], start: Position) -> tuple[list[int], list[int], list[int]]:
    """Number the positions: each one's count of best moves, where they begin, where they lead."""
    seats.chances(start)
    number, queue = {start: 0}, [start]
    choices: list[int] = []
    first: list[int] = []
    following: list[int] = []
    for position in queue:
        best = seats.best_moves(position)
        choices.append(len(best))
        first.append(len(following))
        for move in best:
            if move not in number:
                number[move] = len(queue)
                queue.append(move)
            following.append(number[move])
    return choices, first, following
