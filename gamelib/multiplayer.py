"""Three players and more.

One player loses: the one left with no move, or in misère play the one who made the last move.
It is assumed that each player makes their own chance of losing as small as possible, and picks
evenly among equally good moves.
"""

from fractions import Fraction
from functools import partial
from typing import Generic

from gamelib.engine import (
    Budget,
    Position,
    Recursion,
    depth_first,
    ending_at,
    is_unequal,
    is_win_or_lose,
    moves_from,
    one_question,
    require_game,
    solving,
)
from gamelib.game import Game
from gamelib.limits import Progress, TooLargeError
from gamelib.positions import brief, whole
from gamelib.text.language import later, say

# Lower than the solver's limit, because the fractions get longer as the game does.
LIMIT = 4_000_000
BATCH = 1 << 14  # Games played together: few enough for the processor's cache.

Chances = tuple[Fraction, ...]


class Seats(Generic[Position]):
    """The chances and the best moves of one game, for one number of players."""

    def __init__(self, game: Game[Position], players: int) -> None:
        require_game(game)
        if not is_win_or_lose(game) or is_unequal(game):
            sentence = later(
                "{game} is for two players. More can play only where all have the same moves, "
                "and the last move decides who loses: no draws, loops or points."
            )
            raise ValueError(say(sentence, game=brief(game)))
        self.game, self.players = game, whole(players, "players", 2)
        self._known: dict[Position, Chances] = {}

    def loser_at(self, end: Position) -> int:
        """Counting seats from the mover. After a move, the player who made it sits last."""
        return 0 if ending_at(self.game, end) < 0 else self.players - 1

    @solving
    def chances(self, position: Position) -> Chances:
        position, budget = self.game.as_position(position), Budget(LIMIT)
        try:
            with one_question(self.game):
                return depth_first(partial(self._label, budget), position, self._known, budget)
        except TooLargeError:
            sentence = later(
                "The chances from {position} take more than {limit:,} steps of search. "
                "Try a position nearer to the end."
            )
            raise TooLargeError(say(sentence, position=brief(position), limit=LIMIT)) from None

    def best_moves(self, position: Position) -> list[Position]:
        risks = {move: self.chances(move)[-1] for move in moves_from(self.game, position)}
        least = min(risks.values(), default=None)
        return [move for move, risk in risks.items() if risk == least]

    def _label(self, budget: Budget, position: Position) -> Recursion[Position, Chances]:
        seats, options = range(self.players), []
        for move in budget.counted(moves_from(self.game, position)):
            options.append((yield move))
        if not options:
            return tuple(Fraction(seat == self.loser_at(position)) for seat in seats)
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
    import numpy as np

    seats = Seats(game, players)
    games, random = whole(games, "games"), np.random.default_rng(whole(seed, "seed"))
    position = game.as_position(position)
    start, packed = _packed(seats, position)
    following, loser = np.array(packed, np.int64), seats.loser_at(position)
    losses = [0] * seats.players
    with Progress(later("Playing: game {done} of {total}.")) as progress:
        for played in range(0, games, BATCH):
            progress.show(played, games)
            places, turn = np.full(min(BATCH, games - played), start, np.int64), 0
            while True:
                if over := places.size - int(np.count_nonzero(places)):
                    losses[(turn + loser) % seats.players] += over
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


def _packed(seats: Seats[Position], start: Position) -> tuple[int, list[int]]:
    """The start, and every position's best moves in one list, so that a move is one look-up.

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
    return packed[start], [packed[move] for move in queue[1:]]
