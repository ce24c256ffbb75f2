"""The front page's game. It keeps the score, and leaves the trick for lesson 1 to give away."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from gamelib import Counting
from gamelib.text.language import say
from gamelib.ui.boards.board import Scene
from gamelib.ui.svg import tag
from gamelib.ui.view import Controls, row
from gamelib.ui.views.playing import Play


class Challenge(Play):
    def __init__(self, lesson: str) -> None:
        super().__init__(Counting(), 0, ["person", "perfect"])
        self.lesson, self.losses, self.wins = lesson, 0, 0
        self.keep: Callable[[Any], object] = lambda value: None

    def attach(self, saved: Any, keep: Callable[[Any], object], report: object) -> None:
        self.keep = keep
        match saved:
            case [int(wins), int(losses)]:
                self.wins, self.losses = wins, losses

    def move(self, position: Any) -> None:
        super().move(position)
        if self.match.over:
            self.losses += self.match.loser == 0
            self.wins += self.match.loser == 1
            self.keep([self.wins, self.losses])

    def news(self, scene: Scene) -> str:
        line = self.match.line
        if len(line) == 1:
            return say("Pick the number that you stop on: 1, 2 or 3.")
        if not self.match.over:
            return self.seating.moved(1, self.board.name(*line[-2:]))
        if self.match.loser == 1:
            return say("Luck, or have you found the trick?")
        if self.losses == 1:
            return say("That was not luck. The computer knows a trick.")
        if self.losses == 2:
            return say("Again! Yet whoever goes first can win every time.")
        return say("Look at where the computer stopped. What do you notice?")

    def below(self, controls: Controls) -> list[Markup]:
        score = say("You {wins}, computer {losses}", wins=self.wins, losses=self.losses)
        tally = tag("div", score if self.wins or self.losses else "", class_="score")
        if not self.match.over:
            return [tally]
        won = self.match.loser == 1
        words = say("Now prove that it always works") if won else say("Find the trick")
        share = tag(
            "a",
            say("Dare a friend"),
            href="./",
            class_="button",
            data_share=say("Whoever says 31 loses. I dare you to beat this computer."),
            data_copied=say("Link copied"),
        )
        again = controls.button("again", say("Play again"), lambda: self.rewind(0))
        return [row(again, tag("a", words, href=self.lesson, class_="button main"), share), tally]
