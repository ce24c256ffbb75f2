"""A run of ever larger games, with no hints, in which the learner chooses who starts."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.game import Game, read_positions
from gamelib.ui.boards.board import Scene
from gamelib.ui.panel import Panel
from gamelib.ui.svg import join, tag
from gamelib.ui.view import Controls, row, status
from gamelib.ui.views.playing import Play


def ladder(game: Game[Any], starts: Iterable[Any]) -> Panel:
    """Beat the perfect computer from each of `starts` in turn."""
    return Panel(Ladder(game, read_positions(game, starts)))


class Ladder(Play):
    def __init__(self, game: Game[Any], starts: list[Any]) -> None:
        super().__init__(game, starts[0], ["person", "person"])
        self.starts, self.rung = starts, 0

    def stand_on(self, rung: int) -> None:
        self.begin(self.starts[rung], ["person", "person"])
        self.rung = rung

    def draw(self, controls: Controls) -> Markup:
        if "perfect" in self.match.players:
            return super().draw(controls)
        start = self.starts[self.rung]
        title = tag("b", f"Rung {self.rung + 1} of {len(self.starts)}.")
        return join(
            [
                status(title, f" {self.board.rules()} Who should start?"),
                self.picture(Scene([start])).svg(),
                row(
                    controls.button(
                        "I start", "I start", partial(self.begin, start, ["person", "perfect"])
                    ),
                    controls.button(
                        "The computer starts",
                        "The computer starts",
                        partial(self.begin, start, ["perfect", "person"]),
                    ),
                ),
            ]
        )

    def buttons(self, controls: Controls) -> list[Markup]:
        loser = self.match.loser
        if loser is None or self.match.players[loser] == "person":
            return [
                controls.button(
                    "Try this rung again", "Try this rung again", partial(self.stand_on, self.rung)
                )
            ]
        if self.rung + 1 < len(self.starts):
            return [
                controls.button(
                    "Next rung", "Next rung", partial(self.stand_on, self.rung + 1), class_="main"
                )
            ]
        return [tag("b", "You have climbed the whole ladder.")]

    def settings(self, controls: Controls) -> list[Markup]:
        return []
