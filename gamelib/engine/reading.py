"""A game's rules and positions, as the rest of gamelib reads them: a slip gets a sentence."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice, starmap, zip_longest
from operator import eq
from typing import Any

from gamelib.engine.kinds import is_scored
from gamelib.engine.memory import memory_of
from gamelib.engine.slips import HasMoves, Rules, require_game
from gamelib.engine.stack import Position
from gamelib.limits import MOST_LISTED, TooLargeError, listed
from gamelib.positions import brief
from gamelib.text.language import later, say

MOST_POSITIONS = 1_000_000
SAMPLE_HEAP = 9


def moves_from(
    game: HasMoves[Position], position: Position, most: int = MOST_LISTED
) -> list[Position]:
    """The moves, each once, or an error that says what is wrong with them."""
    return memory_of(game).recall(Rules, lambda rules: listed(rules.moves(position), most))


def is_over(game: HasMoves[Position], position: Position) -> bool:
    return memory_of(game).recall(Rules, lambda rules: not any(True for _ in rules.moves(position)))


def ending_at(game: HasMoves[Position], position: Position) -> int:
    """`game.ending(position)`, or an error that says what it should give."""
    return memory_of(game).recall(Rules, lambda rules: int(rules.ending(position)))


def points_for(game: HasMoves[Position], position: Position, move: Position) -> int:
    if not is_scored(game):
        return 0
    return memory_of(game).recall(Rules, lambda rules: int(rules.points(position, move)))


def heap_position(game: Any, heap: int) -> Any:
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
            if written != heap:
                _refuse_pairs(game)
            return position
    sentence = later(
        "A pattern of heaps needs a game whose position is one number, or a tuple of heaps, "
        "and {game} takes neither {heap} nor ({heap},). Use picture(game, positions)."
    )
    raise TypeError(say(sentence, game=brief(game), heap=heap)) from cause


def _refuse_pairs(game: Any) -> None:
    """A game of pairs that uses min and max, say, accepts (n,) and takes it for (n, n)."""
    heap, is_taken = (SAMPLE_HEAP,), False
    with suppress(Exception):  # The game may have no such heap, or no such pair.
        pair = heap * len(next(iter(game.moves(heap))))
        moves = zip_longest(game.moves(heap), game.moves(pair))
        is_taken = len(pair) > 1 and all(starmap(eq, moves))
    if is_taken:
        sentence = later(
            "A pattern of heaps needs a game that has positions of one heap. {game} has none: "
            "it takes {heap} to mean {pair}. Use picture(game, positions)."
        )
        raise TypeError(say(sentence, game=brief(game), heap=heap, pair=pair))


def read_positions(game: Any, positions: Iterable[Position]) -> list[Position]:
    given = read_all(game, positions)
    return list(dict.fromkeys(map(game.as_position, given)))


def read_all(game: Any, positions: Iterable[Any]) -> list[Any]:
    """What a new check, board or picture is about."""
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
    return given
