"""Any game, seen one heap at a time: what the tools that look for a pattern need of it."""

from functools import cache, cached_property
from typing import Any

from gamelib import HeapGame
from gamelib.engine import has_grundy_values, heap_position, require_game
from gamelib.game import Game, ScoringGame
from gamelib.limits import TooLargeError
from gamelib.periods import Period
from gamelib.text.language import later, say
from gamelib.ui.tokens import signed
from gamelib.ui.views.adjustable import Control, Switch

FARTHEST = 2000
SEARCHED = 30  # As far as a search through every set of smaller heaps gets in a moment.


class SingleHeaps:
    def __init__(self, game: Game[Any]) -> None:
        require_game(game)
        self.game, self.has_values = game, has_grundy_values(game)
        self.first = 0 if self._has(0) else 1
        heap_position(game, self.first)  # Says why, if this is no game of heaps.
        self.value, self.period = cache(self._value), cache(self._period)

    def _has(self, heap: int) -> bool:
        try:
            heap_position(self.game, heap)
        except (ValueError, TypeError):
            return False
        return True

    @cached_property
    def last(self) -> int:
        """Some games have a last number: the squares of a ring, or the count to 31."""
        one_at_a_time = isinstance(self.game, HeapGame) and self.has_values
        quick = one_at_a_time or isinstance(heap_position(self.game, self.first), int)
        if self._has(farthest := FARTHEST if quick else SEARCHED):
            return farthest
        return next(n for n in range(self.first, farthest) if not self._has(n + 1))

    def among(self, heaps: range) -> range:
        return range(max(self.first, heaps.start), min(self.last + 1, heaps.stop))

    def outcome(self, heap: int) -> int:
        return self.value(heap, False)

    def _value(self, heap: int, grundy: bool) -> int:
        position = heap_position(self.game, heap)
        return self.game.grundy(position) if grundy else self.game.outcome(position)

    def note(self, heap: int, grundy: bool) -> object:
        """The number to write on the heap, if its shape does not say it all."""
        if isinstance(self.game, ScoringGame):
            return signed(self.outcome(heap))
        return self.value(heap, grundy) if grundy else ""

    def switches(self) -> dict[str, Control]:
        # Where heaps split, who wins one heap says little: in Kayles, every heap but 0 is winning.
        values = Switch(later("Grundy values"), isinstance(self.game, HeapGame))
        period = Switch(later("Look for a period"))
        return {"grundy": values, "period": period} if self.has_values else {"period": period}

    def _period(self, grundy: bool) -> str:
        """A sentence on the period of the values or the outcomes, and on how sure it is."""
        limit = min(self.last + 1, FARTHEST)
        try:
            found = self.game.period(limit, outcomes=not grundy)
        except TooLargeError:
            return say("No period was found in the first {count:,} heaps.", count=limit)
        if found.proved or self._follows(found, limit):
            sentence = later("From heap {start} on, the period is {length}. That is proved.")
        else:
            sentence = later(
                "From heap {start} on, the period seems to be {length}. "
                "That is only seen, in the first {count:,} heaps, and not proved."
            )
        return say(sentence, start=found.start, length=found.length, count=limit)

    def _follows(self, seen: Period, limit: int) -> bool:
        """What is seen to hold for a whole lap of a proved period of the values holds for ever."""
        try:
            lap = self.game.period(limit) if self.has_values else seen
        except TooLargeError:
            return False
        return lap.proved and max(lap.start, seen.start) + lap.length + seen.length <= limit
