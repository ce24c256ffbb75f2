"""The quicker twin of `grundy` for a `HeapGame`: each heap is solved alone."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from gamelib.engine.budget import BEYOND_SEARCH, HELD_MOVE_STEPS, LONG_LIST, POSITION_STEPS, Budget
from gamelib.engine.memory import memory_of
from gamelib.engine.slips import is_steady
from gamelib.engine.stack import Recursion, depth_first
from gamelib.engine.twins import least_missing
from gamelib.moves import Moves
from gamelib.positions import Parts, brief, parts, plain
from gamelib.text.language import later, say

TABLED = 20_000


def value_each(game: Any, heaps: Parts) -> list[int]:
    return memory_of(game).recall(_Values, lambda values: [*map(values.at, heaps)])


class _Values:
    """It asks only about heaps that a move leaves, since `leaves` may know no others."""

    def __init__(self, game: Any) -> None:
        self.game, self.is_steady = game, False
        self.known: dict[Any, int] = {}
        # The same for small heaps, and quicker. A heap below 0 finds None too, from the far end.
        self.table: list[Any] = [None] * 3 * TABLED
        self.splits = True  # Whether moves seem to leave two heaps.

    def at(self, heap: Any) -> int:
        if heap in self.known:
            return self.known[heap]
        budget = Budget(self.game.search_limit, start=heap)
        if type(heap) is int and heap >= BEYOND_SEARCH:
            budget.longest = budget.limit // 200  # If it shrinks so slowly, say so in a moment.
        return depth_first(partial(self.label, budget), heap, self.known, budget)

    def label(self, budget: Budget, heap: Any) -> Recursion[Any, int]:
        """The mex of what each move leaves, where heaps side by side add up by XOR."""
        game, known, values, waiting = self.game, self.known, set(), []
        self.is_steady = self.is_steady or is_steady(game, "leaves", partial(leaves_of, game), heap)
        table, is_small = self.table, type(heap) is int and heap < TABLED
        if self.splits and is_small:
            with suppress(IndexError, TypeError, ValueError):  # The same, several times as fast.
                pairs = budget.counted(game.leaves(heap))
                value = table[heap] = least_missing({table[a] ^ table[b] for a, b in pairs})
                return value
        for left in budget.counted(_given(game, heap)):
            try:
                total = 0
                for piece in left if type(left) is tuple else _read(heap, left):
                    total ^= known[piece]
                values.add(total)
            except (KeyError, TypeError):  # Only a move with a new piece needs a careful reading.
                waiting.append(_read(heap, left))
                budget.spend(POSITION_STEPS if len(waiting) > LONG_LIST else HELD_MOVE_STEPS)
        if type(heap) is int:  # From the smallest up, each finds its own pieces ready.
            waiting.sort(key=lambda left: max(left) if left else 0)
        for left in waiting:
            total, self.splits = 0, len(left) == 2
            for piece in left:
                total ^= yield piece
            values.add(total)
        value = least_missing(values)
        if is_small:
            table[heap] = value
        return value


def leaves_of(game: Any, heap: Any) -> Iterable[Parts]:
    """`game.leaves(heap)`, or an error that says what it should give."""
    given = _given(game, heap)
    is_ours = isinstance(given, Moves) and game.leaves.__module__.startswith("gamelib.")
    return given if is_ours else map(partial(_read, heap), given)


def _given(game: Any, heap: Any) -> Iterable[Any]:
    given = game.leaves(heap)
    return given if hasattr(given, "__iter__") else [given]


def _read(heap: Any, left: Any) -> Parts:
    if type(left) is tuple and type(heap) is int and _are_smaller(left, heap):
        return left
    pieces = plain(left)
    if type(heap) is not int:
        if type(pieces) is not tuple:
            sentence = later(
                "leaves({heap}) gave {value}. Each move must leave a tuple of parts, "
                "such as (a, b), or (a,) for one part, or () for none."
            )
            raise ValueError(say(sentence, heap=brief(heap), value=brief(left)))
        return parts(pieces)
    if type(pieces) is not tuple or not _are_smaller(pieces, heap):
        sentence = later(
            "leaves({heap}) gave {value}. Each move must leave a tuple of smaller heaps, "
            "none below 0, such as (3, 4), or (5,) for one heap, or () for none."
        )
        raise ValueError(say(sentence, heap=heap, value=brief(left)))
    return pieces


def _are_smaller(pieces: Parts, heap: int) -> bool:
    return all(type(n) is int and 0 <= n < heap for n in pieces)
