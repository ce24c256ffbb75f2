"""Recursion on a stack of our own, which can be millions of moves deep."""

from collections.abc import Callable, Generator, Hashable
from typing import Any, TypeVar

from gamelib.engine.budget import Budget
from gamelib.positions import hashable, route
from gamelib.text.language import later, say

Position = TypeVar("Position", bound=Hashable)
Value = TypeVar("Value")

# A recursive function, written with `(yield move)` wherever it would call itself on a move.
Recursion = Generator[Position, Value, Value]


class LoopError(ValueError):
    def __init__(self, path: list[Any]) -> None:
        sentence = later(
            "This game can repeat a position, so it may never end: {loop}. "
            "If that is meant, write loops = True in its class, and endless play is a draw."
        )
        first: dict[Any, int] = {}
        end = next(i for i, position in enumerate(path) if first.setdefault(position, i) != i)
        super().__init__(say(sentence, loop=route(path[first[path[end]] : end + 1])))


def depth_first(
    label: Callable[[Position], Recursion[Position, Value]],
    start: Position,
    known: dict[Position, Value],
    budget: Budget,
    position_in: Callable[[Any], Any] = lambda position: position,
) -> Value:
    """Run the recursion with a cache. If it labels more than a position, errors use `position_in`.

    Only finished labels enter `known`, so an error or an interrupt leaves it true.
    """
    if start in known:
        return known[start]
    path: dict[Position, Any] = {start: None}  # Each position, and how to resume its caller.
    send, move, value, look_up = label(start).send, start, None, known.get
    try:
        while True:
            try:
                move = send(value)  # type: ignore[arg-type]
                while (value := look_up(move)) is not None:
                    move = send(value)
            except StopIteration as returned:
                move, send = path.popitem()
                known[move] = value = returned.value
                if path:
                    continue
                return known[start]
            if move in path:
                raise LoopError([*map(position_in, [*path, move])])
            budget.keep(move, len(path))
            path[move], send = send, label(move).send
    except TypeError:
        hashable(position_in(move))  # If that is the trouble, this says so in a sentence.
        raise
    finally:
        # A notebook keeps the last traceback, and with it everything that this frame holds.
        path.clear()
        budget.progress.clear()
