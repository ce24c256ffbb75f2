"""Guess by clicking: the learner marks the positions that they think are losing."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.checking.reasons import reason
from gamelib.game import Game, read_positions
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.ui import palette
from gamelib.ui.layouts import MOST_DRAWN, chart, cross
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, disc, join, tag, text
from gamelib.ui.view import Controls, View, row, status, still

ASK = "Click every position that is losing for the player about to move."
MOST_REASONS = 3


def mark(game: Game[Any], positions: Iterable[Any]) -> Panel:
    """Ask for the losing positions among `positions`, and explain each wrong click."""
    return Panel(Marking(game, read_positions(game, positions)))


class Marking(View):
    def __init__(self, game: Game[Any], positions: list[Any]) -> None:
        if len(positions) > MOST_DRAWN:
            raise TooLargeError(f"At most {MOST_DRAWN:,} positions fit, not {len(positions):,}.")
        self.game, self.positions = game, positions
        self.losing = {position for position in positions if not game.mover_wins(position)}
        self.marked: set[Any] = set()
        self.judged: set[Any] = set()
        self.message = ASK

    def toggle(self, position: Any) -> None:
        self.marked ^= {position}
        self.judged.discard(position)
        self.message = ASK

    def check(self) -> None:
        self.judged = set(self.marked)
        wrong = [p for p in self.positions if p in self.marked and p not in self.losing]
        missing = len(self.losing - self.marked)
        if not wrong and not missing:
            self.message = "Right. You have found every losing position here, and no others."
            return
        sentences = [
            f"Right marks: {len(self.marked) - len(wrong)}. Wrong marks: {len(wrong)}. "
            f"Losing positions still to find: {missing}."
        ]
        sentences += [f"✗ {reason(self.game, position)}" for position in wrong[:MOST_REASONS]]
        if len(wrong) > MOST_REASONS:
            sentences.append("Clear these and check again, for the reasons behind the others.")
        self.message = "\n".join(sentences)

    def reveal(self) -> None:
        self.marked, self.judged = set(self.losing), set()
        self.message = "These are the losing positions. From each, can any move reach another?"

    def clear(self) -> None:
        self.marked, self.judged, self.message = set(), set(), ASK

    def picture(self, controls: Controls | None) -> Picture:
        number = {position: index for index, position in enumerate(self.positions)}

        def cell(position: Any, x: float, y: float, w: float, h: float, words: str) -> Markup:
            marked = position in self.marked
            parts = [badge(x, y, w, h, False if marked else None, words)]
            if position in self.judged:
                x, y = x + w / 2 - 5, y - h / 2 + 5
                tick = disc(x, y, 8, palette.GOOD) + text(x, y, "✓", 12, palette.WHITE)
                parts.append(tick if position in self.losing else cross(x, y, 11))
            if controls is None:
                return join(parts)
            toggle = partial(self.toggle, position)
            target = controls.target(f"mark {number[position]}", brief(position), toggle)
            return tag("g", *parts, aria_pressed=str(marked).lower(), **target)

        return chart(self.positions, cell)

    def draw(self, controls: Controls) -> Markup:
        buttons = row(
            controls.button("Check", "Check", self.check, class_="main"),
            controls.button("Clear", "Clear", self.clear),
            controls.button("Show the answer", "Show the answer", self.reveal),
        )
        return join([self.picture(controls).svg(), buttons, status(self.message)])

    def still(self) -> dict[str, Any]:
        return still(self.picture(None), ASK)
