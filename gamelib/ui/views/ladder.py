"""A run of ever larger games, with no hints, in which the learner chooses who starts."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.engine import is_win_or_lose, read_positions
from gamelib.game import Game
from gamelib.match import Player
from gamelib.text.language import say
from gamelib.ui import palette
from gamelib.ui.boards.board import Scene
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import join, tag
from gamelib.ui.view import Controls, row, status, still
from gamelib.ui.views.playing import Play
from gamelib.ui.views.review import Review
from gamelib.ui.views.seating import Seating


def ladder(game: Game[Any], starts: Iterable[Any]) -> Panel:
    """Beat the perfect computer from each of `starts` in turn."""
    return panel(Ladder(game, read_positions(game, starts)))


class Ladder(Play):
    def __init__(self, game: Game[Any], positions: list[Any]) -> None:
        self.positions, self.rung, self.choosing = positions, 0, True
        self.climbed = 0  # How many rungs have been won.
        self.keep: Callable[[Any], object] = lambda value: None
        self.report: Callable[[bool, Any], object] = lambda passed, answer: None
        super().__init__(game, positions[0], ["person", "person"])

    def attach(
        self, saved: Any, keep: Callable[[Any], object], report: Callable[[bool, Any], object]
    ) -> None:
        """Go on from what was last given to `keep`, and `report` each loss, and the top."""
        self.keep, self.report = keep, report
        if type(saved) is int and 0 < saved <= len(self.positions):
            self.climbed = saved
            self.stand_on(min(saved, len(self.positions) - 1))

    def stand_on(self, rung: int) -> None:
        self.rung, self.choosing = rung, True

    def start(self, *players: Player) -> None:
        self.begin(self.positions[self.rung], Seating(players))
        self.choosing = False
        self.settle()

    def move(self, position: Any) -> None:
        super().move(position)
        self.settle()

    def settle(self) -> None:
        if not self.match.over:
            return
        if self.won() and self.climbed == self.rung:
            self.climbed += 1
            self.keep(self.climbed)
        is_top = self.climbed == len(self.positions)
        if is_top or not self.won():  # A rung on the way is neither the answer nor a mistake.
            self.report(is_top, self.climbed)

    def won(self) -> bool:
        """A draw will do where neither player can force more."""
        match = self.match
        if match.loser is None:
            return match.over and self.game.outcome(match.line[0]) == 0
        return match.players[match.loser] != "person"

    def headline(self) -> str:
        if self.won() and self.rung + 1 == len(self.positions):
            return say("You have climbed the whole ladder!")
        return super().headline()

    def progress(self) -> Markup:
        def step(rung: int) -> Markup:
            done = rung < self.climbed
            fill, ink = (palette.GOOD, palette.WHITE) if done else ("#8883", "inherit")
            edge = palette.MARK if rung == self.rung else "transparent"
            style = f"background:{fill};color:{ink};border:3px solid {edge};border-radius:6px"
            return tag(
                "b", "✓" if done else rung + 1, style=f"{style};width:26px;text-align:center"
            )

        if (count := len(self.positions)) == 1:
            return Markup()
        title = tag("b", say("Rung {rung} of {count}.", rung=self.rung + 1, count=count))
        near = range(max(0, self.rung - 9), min(count, self.rung + 10))
        style = "display:flex;flex-wrap:wrap;gap:3px"
        return row(title, tag("span", *map(step, near), style=style, aria_hidden="true"))

    def draw(self, controls: Controls) -> Markup:
        if not self.choosing:
            return join([self.progress(), super().draw(controls)])
        news = [self.board.rules()]
        if not is_win_or_lose(self.game):
            news.append(say("Where nobody can force a win, a draw is enough."))
        done = self.climbed == self.rung + 1 == len(self.positions)
        headline = say("You have climbed the whole ladder!") if done else say("Who should start?")
        you = partial(self.start, "person", "perfect")
        computer = partial(self.start, "perfect", "person")
        return join(
            [
                self.progress(),
                status(tag("b", headline), " ", " ".join(news)),
                self.picture(Scene([self.positions[self.rung]], width=controls.width)).svg(),
                row(
                    controls.button("you", say("I start"), you),
                    controls.button("computer", say("The computer starts"), computer),
                    self.from_the_bottom(controls) if done else None,
                ),
            ]
        )

    def below(self, controls: Controls) -> list[Markup]:
        if not self.won():
            again = partial(self.stand_on, self.rung)
            button = controls.button("again", say("Try this rung again"), again)
        elif self.rung + 1 < len(self.positions):
            onward = partial(self.stand_on, self.rung + 1)
            button = controls.button("next", say("Next rung"), onward, class_="main")
        else:
            button = self.from_the_bottom(controls)
        return [row(button), Review(self.match, self.seating, self.board).draw(controls)]

    def from_the_bottom(self, controls: Controls) -> Markup:
        return controls.button("bottom", say("Climb it again"), partial(self.stand_on, 0))

    def still(self) -> dict[str, Any]:
        scene = Scene(self.positions[:1])
        return still(self.picture(scene), self.board.rules())
