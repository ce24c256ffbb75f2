"""What a tree and a merged graph have in common."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any

from gamelib.game import ScoringGame
from gamelib.ui.key import Sign, signs
from gamelib.ui.svg import Picture
from gamelib.ui.tokens import signed, token_size
from gamelib.ui.views.graph.steps import Step, Survey

MOST_NODES = 160


class Drawing(ABC):
    survey: Survey
    steps: list[Step]

    @abstractmethod
    def picture(self, room: int, done: list[Step]) -> Picture: ...

    @abstractmethod
    def size(self) -> str:
        """A sentence on how many nodes there are."""

    def key(self) -> list[Sign]:
        return signs(self.survey.game)

    def note(self, outcome: int | None) -> str:
        scored = isinstance(self.survey.game, ScoringGame)
        return signed(outcome) if scored and outcome is not None else ""

    def node_size(self, positions: Collection[Any]) -> tuple[float, float]:
        return token_size(positions, (self.note(self.survey.game.outcome(p)) for p in positions))


def found(done: list[Step]) -> tuple[dict[Any, int], list[Any]]:
    """The labels so far, and the position whose moves to point out, if the last step had one."""
    labels = {position: label for step in done for position, label in step.labels.items()}
    return labels, list(done[-1].labels) if done and len(done[-1].labels) == 1 else []
