"""All that can follow a position, and the order in which it is labelled."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import Any

from gamelib.checking.reasons import reason
from gamelib.engine import moves_from
from gamelib.game import Game
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.solver import Solver
from gamelib.text.language import later, say

MOST_POSITIONS, MOST_MOVES = 80_000, 400_000

WON = later(
    "{known} comes off the queue, and is losing. "
    "{position} has a move to it, so it is winning, and joins the queue."
)
LOST = later(
    "{known} comes off the queue, and is winning. Now every move from {position} is known to fail, "
    "so it is losing, and joins the queue."
)
DRAWN = later(
    "The queue is empty, so all that is left is drawn. From there no move reaches a losing "
    "position, and some move reaches another draw."
)


@dataclass
class Step:
    """The outcomes that one step finds, and its sentence."""

    labels: dict[Any, int]
    why: Callable[[], str]


class Survey:
    """Raises TooLargeError for a game far too big, and the solver's error for a loop by mistake."""

    def __init__(self, game: Game[Any], start: Any, *also: Any) -> None:
        self.game, self.start = game, start
        self.moves: dict[Any, list[Any]] = {}
        waiting, count = deque([start, *also]), 0
        while waiting:
            if (position := waiting.popleft()) not in self.moves:
                self.moves[position] = moves = moves_from(game, position, MOST_MOVES)
                waiting += moves
                count += len(moves)
                if count > MOST_MOVES or len(self.moves) > MOST_POSITIONS:
                    raise TooLargeError

    def ends_first(self) -> list[Any]:
        """Each position after all those that it leads to."""
        try:
            return list(TopologicalSorter(self.moves).static_order())
        except CycleError as loop:
            Solver(self.game).remoteness(loop.args[1][0])  # Its error explains the loop.
            raise

    def step(self, position: Any) -> Step:
        return Step({position: self.game.outcome(position)}, partial(reason, self.game, position))

    def queue(self) -> list[Step]:
        """Backwards from the ends, counting each position's moves that are not known to fail."""
        steps = [self.step(position) for position, moves in self.moves.items() if not moves]
        labels = {position: label for step in steps for position, label in step.labels.items()}
        hopes = {position: len(moves) for position, moves in self.moves.items()}
        waiting = deque(position for position, label in labels.items() if label)
        while waiting:
            known = waiting.popleft()
            for position in (p for p in self.moves if known in self.moves[p] and p not in labels):
                hopes[position] -= 1
                if labels[known] < 0 or not hopes[position]:
                    labels[position] = -labels[known]
                    waiting.append(position)
                    names = {"known": brief(known), "position": brief(position)}
                    why = partial(say, WON if labels[known] < 0 else LOST, **names)
                    steps.append(Step({position: labels[position]}, why))
        if left := [position for position in self.moves if position not in labels]:
            steps.append(Step(dict.fromkeys(left, 0), partial(say, DRAWN)))
        return steps
