"""The recursions of solver.py again, with a memory, a budget and a stack of their own.

Read each `(yield move)` as "this same function's answer for `move`".
"""

from functools import partial
from itertools import count, filterfalse
from operator import itemgetter
from typing import Any

from gamelib.engine.budget import POSITION_STEPS, Budget
from gamelib.engine.loops import Fate, backwards
from gamelib.engine.slips import Rules
from gamelib.engine.stack import Recursion, depth_first
from gamelib.positions import hashable

Aim = tuple[Any, int]  # A position, and the outcome that its mover asks for.


class Twins:
    """Picks the twin that does the least work for this kind of game, and keeps what it finds."""

    def __init__(self, game: Any) -> None:
        self.rules = Rules[Any](game)
        self._wins: dict[Any, bool] = {}
        self._gets: dict[Aim, bool] = {}
        self._fates: dict[Any, Fate] = {}
        self._values: dict[Any, int] = {}

    def outcome(self, position: Any, budget: Budget) -> int:
        rules = self.rules
        if rules.loops or rules.scored:
            return self.fate(position, budget)[0]
        if not rules.has_own_ending:
            won = depth_first(partial(_wins, rules, budget), position, self._wins, budget)
            return 1 if won else -1
        # Two questions of yes or no skip far more moves than `_fate` can.
        gets = partial(_gets, rules, budget)
        for wanted in (1, 0):
            if depth_first(gets, (position, wanted), self._gets, budget, itemgetter(0)):
                return wanted
        return -1

    def worths(self, position: Any, budget: Budget) -> dict[Any, int]:
        worths = {}
        with budget.progress:
            for move in budget.counted(self.rules.moves(position)):
                budget.spend(POSITION_STEPS)
                yours = self.outcome(hashable(move), budget)
                worths[move] = self.rules.points(position, move) - yours
        return worths

    def fate(self, position: Any, budget: Budget) -> Fate:
        rules = self.rules
        if rules.loops:
            return backwards(rules.moves, rules.ending, position, self._fates, budget)
        return depth_first(partial(_fate, rules, budget), position, self._fates, budget)

    def grundy(self, position: Any, budget: Budget) -> int:
        return depth_first(partial(_grundy, self.rules, budget), position, self._values, budget)


def _wins(rules: Rules[Any], budget: Budget, position: Any) -> Recursion[Any, bool]:
    """Minimax with only wins and losses, which can stop at the first winning move."""
    is_end = True
    for move in budget.counted(rules.moves(position)):
        if not (yield move):
            return True
        is_end = False
    return is_end and rules.ending(position) > 0


def _gets(rules: Rules[Any], budget: Budget, aim: Aim) -> Recursion[Aim, bool]:
    """The same where there are draws. I win if you cannot draw, and draw if you cannot win."""
    (position, wanted), is_end = aim, True
    for move in budget.counted(rules.moves(position)):
        if not (yield move, 1 - wanted):
            return True
        is_end = False
    return is_end and rules.ending(position) >= wanted


def _fate(rules: Rules[Any], budget: Budget, position: Any) -> Recursion[Any, Fate]:
    """Minimax in full, with the game's length. A winner hurries; the others delay."""
    options = []
    for move in budget.counted(rules.moves(position)):
        yours, length = yield move
        options.append((rules.points(position, move) - yours, length + 1))
    if not options:
        return rules.ending(position), 0
    best = max(mine for mine, _ in options)
    return best, (min if best > 0 else max)(length for mine, length in options if mine == best)


def _grundy(rules: Rules[Any], budget: Budget, position: Any) -> Recursion[Any, int]:
    values = set()
    for move in budget.counted(rules.moves(position)):
        values.add((yield move))
    return least_missing(values)


def least_missing(values: set[int]) -> int:
    return next(filterfalse(values.__contains__, count()))
