"""What a game says about itself, read with care: it may be a learner's first class."""

from collections.abc import Callable, Iterable
from itertools import islice
from types import GeneratorType
from typing import Any, Generic, Protocol
from weakref import WeakKeyDictionary

from gamelib.language import later, say
from gamelib.positions import brief, hashable, plain, whole
from gamelib.search import Position

SAMPLE = 200

# By class, where its moves ran dry and how many were left: asking again must not hide it.
_dried_up: WeakKeyDictionary[type, tuple[Any, int]] = WeakKeyDictionary()


class HasMoves(Protocol[Position]):
    def moves(self, position: Position, /) -> Iterable[Position]: ...


def usual_ending(game: Any, position: Any) -> int:
    """Whoever cannot move has lost, or in misère play has won."""
    return 1 if game.misere else -1


def decides_its_ending(game: Any) -> bool:
    ending = getattr(game, "ending", usual_ending)
    return getattr(ending, "__func__", ending) is not usual_ending


def is_scored(game: Any) -> bool:
    return getattr(game, "_scored", False)


def is_unequal(game: Any) -> bool:
    return getattr(game, "_unequal", False)


def is_win_or_lose(game: Any) -> bool:
    """Whether the last move decides the game: it has no draws, loops or points."""
    return not (getattr(game, "loops", False) or decides_its_ending(game))


def why_no_grundy_values(game: Any) -> str | None:
    if is_scored(game):
        return say("Grundy values say who makes the last move, and this game is played for points.")
    if getattr(game, "loops", False):
        return say("Grundy values need a game that must end, and this one has loops.")
    if decides_its_ending(game):
        return say(
            "Grundy values need a game that the last move wins. "
            "This one decides its own ending, and may have draws."
        )
    if is_unequal(game):
        return say("Grundy values need both players to have the same moves, and here they differ.")
    if game.misere:
        return say(
            "Grundy values exist only in normal play, and this game is misère. "
            "Use mover_wins, or a game with misere=False."
        )
    return None


def require_grundy_values(game: Any) -> None:
    if why := why_no_grundy_values(game):
        raise ValueError(why)


def require_rules(game: object, needed: str = "misere") -> None:
    name = game.__name__ if isinstance(game, type) else type(game).__name__
    if isinstance(game, type):
        sentence = later("{name} is a class. Make a game from it, with brackets: {name}(...).")
    elif hasattr(game, "remoteness") and not hasattr(game, "moves"):
        sentence = later(
            "Give the game itself, and not a Solver. To search further, write a line such as "
            "search_limit = 160_000_000 in the game's class."
        )
    elif not callable(getattr(game, "moves", None)):
        sentence = later("Give a game, which has a moves method as Nim() has. {value} has none.")
    elif not hasattr(game, needed):
        sentence = later("{name} is not a Game. Begin its class with: class {name}(Game):")
    else:
        return
    raise TypeError(say(sentence, name=name, value=brief(game)))


class Rules(Generic[Position]):
    def __init__(self, game: Any) -> None:
        require_rules(game)
        self._game, self._is_steady = game, False
        self.as_position: Callable[[Any], Position] = getattr(game, "as_position", hashable)
        self.loops: bool = getattr(game, "loops", False)
        self.scored, self.has_own_ending = is_scored(game), decides_its_ending(game)
        if self.scored and (self.loops or game.misere):
            sentence = later(
                "A game for points must end, and the higher score wins it. "
                "Leave loops and misere out of {name}."
            )
            raise ValueError(say(sentence, name=type(game).__name__))

    def moves(self, position: Position) -> Iterable[Position]:
        if not self._is_steady:
            self._is_steady = is_steady(self._game, "moves", self._read, position)
        moves: Iterable[Position] = self._game.moves(position)
        return moves if type(moves) is GeneratorType else _iterable(moves, position)

    def ending(self, position: Position) -> int:
        if not self.has_own_ending:
            return usual_ending(self._game, position)
        value = self._game.ending(position)
        if type(value) is not int:
            value = plain(value)
        if self.scored:
            return whole(value, later("What ending gives"), None)
        if type(value) is not int or abs(value) > 1:
            sentence = later(
                "ending({position}) gave {value}. It must give what the player about to move "
                "gets: 1 for a win, 0 for a draw or -1 for a loss."
            )
            raise ValueError(say(sentence, position=brief(position), value=brief(value)))
        return value

    def points(self, position: Position, move: Position) -> int:
        if not self.scored:
            return 0
        return whole(self._game.points(position, move), later("What points gives"), None)

    def _read(self, position: Position) -> Iterable[Position]:
        return _iterable(self._game.moves(position), position)


def _iterable(moves: Iterable[Position], position: Position) -> Iterable[Position]:
    try:
        iter(moves)
    except TypeError:
        sentence = later(
            "moves({position}) gave {value}. It must return or yield the positions one move "
            "away, and return [] when there are none."
        )
        raise TypeError(say(sentence, position=brief(position), value=brief(moves))) from None
    return moves


def is_steady(game: object, method: str, read: Callable[[Any], Iterable[Any]], at: object) -> bool:
    """A cached generator runs dry, and would pass for the end of the game. So ask twice.

    False if there are no moves here to tell by.
    """

    def count(position: object) -> int:
        return len(list(islice(read(position), SAMPLE)))

    dry = _dried_up.pop(type(game), None)
    if not dry or count(dry[0]) != dry[1]:
        first, again = count(at), count(at)
        if first == again:
            return first > 0
        dry = at, again
    _dried_up[type(game)] = dry
    sentence = later(
        "{method}({position}) gave other moves when it was asked again. If it uses a function "
        "that has both @cache and yield, take the @cache off, or return a list."
    )
    raise ValueError(say(sentence, method=method, position=brief(dry[0])))
