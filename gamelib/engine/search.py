"""A `Solver`'s questions. Each gets a budget of its own, and the answers found so far."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from gamelib.engine.ban import solving
from gamelib.engine.budget import RAISE_IN_GAME, RAISE_IN_SOLVER, Budget
from gamelib.engine.kinds import require_grundy_values
from gamelib.engine.loops import ENDLESS
from gamelib.engine.memory import Memory, memory_of
from gamelib.engine.slips import HasMoves, Rules
from gamelib.engine.stack import Position
from gamelib.engine.twins import Twins
from gamelib.positions import brief, whole
from gamelib.text.language import later, say

T = TypeVar("T")


def new_search(game: HasMoves[Position], limit: int) -> "Search[Position]":
    Rules(game)  # So that what is no game is refused now, and not at the first question.
    return Search(Memory(game, trusting=True), limit, RAISE_IN_SOLVER)


def own_search(game: Any) -> "Search[Any]":
    return Search(memory_of(game), game.search_limit, RAISE_IN_GAME)


class Search(Generic[Position]):
    def __init__(self, memory: Memory, limit: int, refusal: str) -> None:
        self._memory, self._limit, self._refusal = memory, whole(limit, "limit", 1), refusal
        self._game = memory.game  # Where a snapshot finds it, if another game's rules use this.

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

    @solving
    def _ask(self, question: Callable[[Twins, Any, Budget], T], position: Position) -> T:
        def ask(twins: Twins) -> T:
            start = twins.rules.as_position(position)
            return question(twins, start, Budget(self._limit, self._refusal, start))

        return self._memory.recall(Twins, ask)
