"""A `Solver`'s questions. Each gets a budget of its own, and the answers found so far."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from gamelib.engine.budget import RAISE_IN_GAME, RAISE_IN_SOLVER, Budget
from gamelib.engine.kinds import require_grundy_values
from gamelib.engine.loops import ENDLESS
from gamelib.engine.memory import recall
from gamelib.engine.slips import HasMoves, Rules
from gamelib.engine.stack import Position
from gamelib.engine.twins import Twins
from gamelib.positions import brief, whole
from gamelib.text.language import later, say

T = TypeVar("T")


def new_search(game: HasMoves[Position], limit: int) -> "Search[Position]":
    Rules(game)  # So that what is no game is refused now, and not at the first question.
    return Search(game, limit, is_own=False)


def own_search(game: Any) -> "Search[Any]":
    return Search(game, game.search_limit, is_own=True)


class Search(Generic[Position]):
    def __init__(self, game: HasMoves[Position], limit: int, is_own: bool) -> None:
        self._game, self._limit, self._is_own = game, whole(limit, "limit", 1), is_own

    def minimax(self, position: Position) -> int:
        return self._ask(Twins.outcome, position)

    def worths(self, position: Position) -> dict[Position, int]:
        return self._ask(Twins.worths, position)

    def grundy(self, position: Position) -> int:
        require_grundy_values(self._game)
        return self._ask(Twins.grundy, position)

    def remoteness(self, position: Position) -> int:
        _, length = self._ask(Twins.fate, position)
        if length == ENDLESS:
            sentence = later("{position} is a draw in a game with loops, so it has no length.")
            raise ValueError(say(sentence, position=brief(position)))
        return length

    def _ask(self, question: Callable[[Twins, Any, Budget], T], position: Position) -> T:
        budget = Budget(self._limit, RAISE_IN_GAME if self._is_own else RAISE_IN_SOLVER)

        def ask(twins: Twins) -> T:
            return question(twins, twins.rules.as_position(position), budget)

        return recall(self._game, Twins, ask, keeper=None if self._is_own else self)
