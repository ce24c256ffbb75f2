"""Search from the rules alone.

Read each `(yield move)` below as "this same function's answer for `move`".
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Generic

from gamelib.budget import DEFAULT_LIMIT, POSITION_STEPS, RAISE_IN_SOLVER, Budget
from gamelib.language import later, say
from gamelib.positions import brief, hashable, whole
from gamelib.rules import HasMoves, Rules, require_grundy_values
from gamelib.search import ENDLESS, Fate, LoopError, Position, Recursion, backwards, depth_first

Aim = tuple[Any, int]  # A position, and the outcome that its mover asks for.


def mex(values: Iterable[int]) -> int:
    """The least of 0, 1, 2, ... that is missing."""
    present, least = set(values), 0
    while least in present:
        least += 1
    return least


def wins(rules: Rules[Position], budget: Budget, position: Position) -> Recursion[Position, bool]:
    """A position wins when some move leads to one that does not."""
    is_end = True
    for move in budget.counted(rules.moves(position)):
        if not (yield move):
            return True
        is_end = False
    return is_end and rules.ending(position) > 0


def gets(rules: Rules[Any], budget: Budget, aim: Aim) -> Recursion[Aim, bool]:
    """The same where there are draws. I win if you cannot draw, and draw if you cannot win."""
    (position, wanted), is_end = aim, True
    for move in budget.counted(rules.moves(position)):
        if not (yield move, 1 - wanted):
            return True
        is_end = False
    return is_end and rules.ending(position) >= wanted


def grundy(rules: Rules[Position], budget: Budget, position: Position) -> Recursion[Position, int]:
    values = set()
    for move in budget.counted(rules.moves(position)):
        values.add((yield move))
    return mex(values)


def fate(rules: Rules[Position], budget: Budget, position: Position) -> Recursion[Position, Fate]:
    """The outcome, points included, and the game's length. A winner hurries; the others delay."""
    options = []
    for move in budget.counted(rules.moves(position)):
        yours, length = yield move
        options.append((rules.points(position, move) - yours, length + 1))
    if not options:
        return rules.ending(position), 0
    best = max(mine for mine, _ in options)
    return best, (min if best > 0 else max)(length for mine, length in options if mine == best)


class Solver(Generic[Position]):
    """Answers about any game, with no formula. It remembers what it has solved.

    `limit` is the most steps that one question may take.
    """

    _refusal = RAISE_IN_SOLVER

    def __init__(self, game: HasMoves[Position], limit: int = DEFAULT_LIMIT) -> None:
        self._game, self._rules = game, Rules[Position](game)
        self._limit = whole(limit, "limit", 1)
        self._wins: dict[Position, bool] = {}
        self._gets: dict[Aim, bool] = {}
        self._values: dict[Position, int] = {}
        self._fates: dict[Position, Fate] = {}

    def outcome(self, position: Position) -> int:
        return self._outcome(self._rules.as_position(position), self._budget())

    def mover_wins(self, position: Position) -> bool:
        return self.outcome(position) > 0

    def best_moves(self, position: Position) -> list[Position]:
        worths = self._worths(position)
        best = max(worths.values(), default=None)
        return [move for move, worth in worths.items() if worth == best]

    def winning_moves(self, position: Position) -> list[Position]:
        return [move for move, worth in self._worths(position).items() if worth > 0]

    def grundy(self, position: Position) -> int:
        require_grundy_values(self._game)
        rules, budget = self._rules, self._budget()
        label = partial(grundy, rules, budget)
        return depth_first(label, rules.as_position(position), self._values, budget)

    def remoteness(self, position: Position) -> int:
        """How many moves the game lasts, if the winner hurries and the loser delays."""
        _, length = self._fate(self._rules.as_position(position), self._budget())
        if length == ENDLESS:
            sentence = later("{position} is a draw in a game with loops, so it has no length.")
            raise ValueError(say(sentence, position=brief(position)))
        return length

    def _budget(self) -> Budget:
        return Budget(self._limit, self._refusal)

    def _outcome(self, position: Position, budget: Budget) -> int:
        rules = self._rules
        if not (rules.loops or rules.has_own_ending):
            return (
                1 if depth_first(partial(wins, rules, budget), position, self._wins, budget) else -1
            )
        if not (rules.loops or rules.scored):
            # Two questions of yes or no skip far more moves than `fate` can. It explains a slip.
            with suppress(LoopError, TypeError):
                ask = partial(depth_first, partial(gets, rules, budget), known=self._gets)
                return next((n for n in (1, 0) if ask((position, n), budget=budget)), -1)
        return self._fate(position, budget)[0]

    def _fate(self, position: Position, budget: Budget) -> Fate:
        rules = self._rules
        if rules.loops:
            return backwards(rules.moves, rules.ending, position, self._fates, budget)
        return depth_first(partial(fate, rules, budget), position, self._fates, budget)

    def _worths(self, position: Position) -> dict[Position, int]:
        """What the mover gets by each move."""
        rules, budget, worths = self._rules, self._budget(), {}
        position = rules.as_position(position)
        with budget.progress:
            for move in budget.counted(rules.moves(position)):
                budget.spend(POSITION_STEPS)
                yours = self._outcome(hashable(move), budget)
                worths[move] = rules.points(position, move) - yours
        return worths
