from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamelib.engine import require_game, why_no_grundy_values
from gamelib.game import Game
from gamelib.games.nim import nim_sum
from gamelib.limits import listed
from gamelib.moves import Moves
from gamelib.positions import Parts, brief, replaced, shaped
from gamelib.text.language import later, say


@dataclass(frozen=True, init=False)
class Sum(Game[Parts]):
    """Several games side by side. A move is a move in any one of them."""

    games: tuple[Game[Any], ...]

    def __init__(self, *games: Game[Any]) -> None:
        for game in games:
            require_game(game)
            if why := why_no_grundy_values(game):
                sentence = later("{game} cannot be part of a Sum, which adds Grundy values. {why}")
                raise ValueError(say(sentence, game=brief(game), why=why))
        vars(self).update(games=games)

    @property
    def _summands(self) -> tuple[Game[Any], ...]:
        """One question to a sum is one question to each of these."""
        return self.games

    def as_position(self, value: Any) -> Parts:
        sentence = later(
            "A position must hold one position for each of the {length} games, not {value}."
        )
        parts = shaped(value, len(self.games), sentence)
        return tuple(self._part(parts, i) for i in range(len(parts)))

    def _part(self, parts: Sequence[Any], i: int) -> Any:
        try:
            return self.games[i].as_position(parts[i])
        except (TypeError, ValueError) as error:
            sentence = later("Part {number} of {position} is for {game}. {error}")
            facts = {"position": brief(parts), "game": brief(self.games[i]), "error": error}
            raise type(error)(say(sentence, number=i + 1, **facts)) from None

    def moves(self, position: Parts) -> Moves[Parts]:
        parts = self.as_position(position)
        return Moves(
            lambda: (
                (partial(replaced, parts, i), game.moves(parts[i]))
                for i, game in enumerate(self.games)
            )
        )

    def mover_wins(self, position: Parts) -> bool:
        return self.grundy(position) != 0

    def winning_moves(self, position: Parts) -> list[Parts]:
        return self._moves_to_value(self.as_position(position), 0)

    def grundy(self, position: Parts) -> int:
        parts = self.as_position(position)
        return nim_sum(game.grundy(parts[i]) for i, game in enumerate(self.games))

    def _moves_to_value(self, position: Parts, value: int) -> list[Parts]:
        change = self.grundy(position) ^ value
        if change == 0:  # No move keeps a value as it is.
            return []
        # The value wanted from a part may be higher than its own: such moves count too.
        return listed(
            replaced(position, i, move)
            for i, game in enumerate(self.games)
            for move in game._moves_to_value(position[i], game.grundy(position[i]) ^ change)
        )
