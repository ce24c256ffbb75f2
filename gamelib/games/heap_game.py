from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from gamelib.budget import Budget
from gamelib.game import Game
from gamelib.games.nim import nim_sum
from gamelib.language import later, say
from gamelib.limits import listed
from gamelib.periods import as_array
from gamelib.positions import Heaps, brief, heaps, plain, replaced
from gamelib.rules import is_steady
from gamelib.search import Recursion, depth_first
from gamelib.solver import mex
from gamelib.subclasses import recall

if TYPE_CHECKING:
    from gamelib.periods import Array

FILLED_UPWARD = 10_000


class HeapGame(Game[Heaps]):
    """Heaps side by side, and a move changes one. Write `leaves`: each heap is solved alone."""

    def leaves(self, heap: int) -> Iterable[Heaps]:
        """The tuples of smaller heaps that one move can leave in place of this one."""
        sentence = later(
            "{name} needs a method leaves(self, heap) that gives the tuples of heaps "
            "that one move can leave."
        )
        raise NotImplementedError(say(sentence, name=type(self).__name__))

    def as_position(self, value: Any) -> Heaps:
        return heaps(value)

    def moves(self, position: Heaps) -> Iterator[Heaps]:
        row = heaps(position)
        return (
            replaced(row, i, *left) for i, heap in enumerate(row) for left in _leaves(self, heap)
        )

    def grundy(self, position: Heaps) -> int:
        row = heaps(position)
        return recall(self, _Values, lambda values: nim_sum(map(values.at, row)))

    def grundy_values(self, n: int) -> "Array":
        return as_array(lambda heap: self.grundy((heap,)), n)

    def mover_wins(self, position: Heaps) -> bool:
        return self.grundy(position) != 0

    def winning_moves(self, position: Heaps) -> list[Heaps]:
        return self._moves_to_value(heaps(position), 0)

    def _moves_to_value(self, position: Heaps, value: int) -> list[Heaps]:
        change = self.grundy(position) ^ value
        return listed(
            replaced(position, i, *left)
            for i, heap in enumerate(position if change else ())  # No move keeps a value.
            for left in self._leaves_worth(heap, self.grundy((heap,)) ^ change)
        )

    def _leaves_worth(self, heap: int, value: int) -> Iterable[Heaps]:
        return (left for left in listed(_leaves(self, heap)) if self.grundy(left) == value)


class _Values:
    def __init__(self, game: HeapGame) -> None:
        self.game, self.is_steady = game, False
        self.known: dict[int, int] = {}
        # The same for the heaps below `filled`. A heap below 0 finds None too, from the far end.
        self.table: list[Any] = [None] * 4 * FILLED_UPWARD
        self.filled = 0

    def label(self, budget: Budget, heap: int) -> Recursion[int, int]:
        """The mex of what each move leaves, where heaps side by side add up by XOR."""
        leaves, values = partial(_leaves, self.game), set()
        self.is_steady = self.is_steady or is_steady(self.game, "leaves", leaves, heap)
        for left in budget.counted(leaves(heap)):
            total = 0
            for piece in left:
                total ^= yield piece
            values.add(total)
        return mex(values)

    def by_look_up(self, budget: Budget, heap: int) -> None:
        """The same, many times as fast, if every move leaves two heaps that are in the table."""
        table = self.table
        with suppress(IndexError, TypeError, ValueError):
            pairs = budget.counted(self.game.leaves(heap))
            self.known[heap] = mex({table[a] ^ table[b] for a, b in pairs})

    def at(self, heap: int) -> int:
        if heap in self.known:
            return self.known[heap]
        budget = Budget(self.game.search_limit)
        label = partial(self.label, budget)
        with budget.progress:
            while self.filled <= heap < FILLED_UPWARD:  # From below, all that is needed is ready.
                if self.is_steady:
                    self.by_look_up(budget, self.filled)
                self.table[self.filled] = depth_first(label, self.filled, self.known, budget)
                self.filled += 1
            return depth_first(label, heap, self.known, budget)


def _leaves(game: HeapGame, heap: int) -> Iterator[Heaps]:
    """`game.leaves(heap)`, or an error that says what it should give."""
    given = game.leaves(heap)
    for left in given if isinstance(given, Iterable) else [given]:
        pieces = plain(left)
        if type(pieces) is not tuple or not all(type(n) is int and 0 <= n < heap for n in pieces):
            sentence = later(
                "leaves({heap}) gave {value}. Each move must leave a tuple of smaller heaps, "
                "none below 0, such as (3, 4), or (5,) for one heap, or () for none."
            )
            raise ValueError(say(sentence, heap=heap, value=brief(left)))
        yield pieces
