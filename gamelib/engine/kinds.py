"""What kind of game this is: won by the last move, or with draws, loops or points."""

from typing import Any, TypeVar

from gamelib.text.language import say

T = TypeVar("T")

_usual: set[object] = set()


def usual_ending(method: T) -> T:
    """Marks `Game.ending`, so that a game which has written its own can be told by it."""
    _usual.add(method)
    return method


def decides_its_ending(game: Any) -> bool:
    ending = getattr(game, "ending", None)
    return ending is not None and getattr(ending, "__func__", ending) not in _usual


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


def has_grundy_values(game: Any) -> bool:
    return why_no_grundy_values(game) is None


def require_grundy_values(game: Any) -> None:
    if why := why_no_grundy_values(game):
        raise ValueError(why)
