"""What a game says about itself, read with care: it may be a learner's first class."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from inspect import ismethod, signature
from itertools import islice, takewhile
from types import GeneratorType
from typing import Any, Generic, Protocol
from weakref import WeakKeyDictionary

from gamelib.engine.kinds import decides_its_ending, is_scored
from gamelib.engine.stack import Position
from gamelib.positions import brief, hashable, plain, whole
from gamelib.text.language import later, say

SAMPLE = 200
UNWRITTEN = {
    "moves": later(
        "{name} needs a method moves(self, position) that gives the positions one move away."
    ),
    "points": later(
        "{name} needs a method points(self, position, move) that gives what a move scores."
    ),
    "leaves": later(
        "{name} needs a method leaves(self, heap) that gives the tuples of heaps "
        "that one move can leave."
    ),
}

# By class, where its moves ran dry and how many were left: asking again must not hide it.
_dried_up: WeakKeyDictionary[type, tuple[Any, int]] = WeakKeyDictionary()


class HasMoves(Protocol[Position]):
    def moves(self, position: Position, /) -> Iterable[Position]: ...


def unwritten(game: object, method: str) -> NotImplementedError:
    return NotImplementedError(say(UNWRITTEN[method], name=type(game).__name__))


def require_game(game: object, needed: str = "outcome") -> None:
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
        require_game(game, needed="misere")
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
        if unheard := _unheard(game):
            raise ValueError(say(unheard, name=type(game).__name__))

    def moves(self, position: Position) -> Iterable[Position]:
        if not self._is_steady:
            self._is_steady = is_steady(self._game, "moves", self._read, position)
        moves: Iterable[Position] = self._game.moves(position)
        return moves if type(moves) is GeneratorType else _iterable(moves, position)

    def ending(self, position: Position) -> int:
        if not self.has_own_ending:
            return 1 if self._game.misere else -1  # A Solver's game need have no `ending`.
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


def _unheard(game: Any) -> str | None:
    """A sentence on a rule that the game states, and that nothing would look at."""
    points = getattr(game, "points", None)
    if not is_scored(game) and ismethod(points) and len(signature(points).parameters) == 2:
        return later(
            "{name} has a method points, which only a game for points uses. "
            "Begin its class with: class {name}(ScoringGame):"
        )
    if game.misere and decides_its_ending(game):
        # Below the class that wrote `ending`, which was written without it.
        kinds = takewhile(lambda kind: "ending" not in vars(kind), type(game).__mro__)
        names = getattr(getattr(game.ending, "__code__", None), "co_names", ["misere"])
        if any(vars(kind).get("misere") for kind in kinds) and not {"misere", "super"} & {*names}:
            return later(
                "{name} says misere = True, but its method ending decides who wins. "
                "Write an ending of its own in {name}, which turns the result round."
            )
    return None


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


def never_dry(cached: Any) -> Any:
    """A cache hands the same generator back, used up. Lists it may keep."""
    function = getattr(cached, "__func__", cached)

    @wraps(function, updated=())
    def fresh(*arguments: Any) -> Any:
        given = function(*arguments)
        return function.__wrapped__(*arguments) if isinstance(given, Iterator) else given

    vars(fresh).update(cache_info=function.cache_info, cache_clear=function.cache_clear, fresh=True)
    return type(cached)(fresh) if isinstance(cached, staticmethod | classmethod) else fresh
