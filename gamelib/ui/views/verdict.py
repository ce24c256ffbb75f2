"""How a verdict looks in a notebook."""

from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.checking.verdict import Verdict
from gamelib.game import Game, is_over
from gamelib.limits import TooLargeError
from gamelib.ui import palette
from gamelib.ui.boards import board_for
from gamelib.ui.boards.board import Scene
from gamelib.ui.layouts import chart, cross, with_key
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, join, side_by_side, tag
from gamelib.ui.view import Controls, View, row
from gamelib.ui.views.playing import Play

SIDE_BY_SIDE = 1400  # Wider than this, two pictures would have to shrink too far.
LOOKS = {
    "right": ("✓ Right.", palette.GOOD),
    "accepted": ("✓ Accepted.", palette.GOOD),
    "waiting": ("… Your turn.", palette.RULE),
    "wrong": ("✗ Wrong.", palette.MARK),
    "too slow": ("✗ Too slow.", palette.MARK),
    "crashed": ("✗ Crashed.", palette.MARK),
}


def bundle(verdict: Verdict) -> Any:
    if verdict._game is None:
        return {"text/html": str(card(verdict)), "text/plain": repr(verdict)}
    return Panel(Refutation(verdict, verdict._game))._repr_mimebundle_()


def card(verdict: Verdict) -> Markup:
    title, colour = LOOKS[verdict.status]
    style = f"border-left:5px solid {colour};padding:4px 10px;white-space:pre-line"
    return tag("div", tag("b", title), " ", verdict.message, style=style)


class Refutation(View):
    """A counterexample or a lost game, on the game's own board, ready to be played."""

    def __init__(self, verdict: Verdict, game: Game[Any]) -> None:
        self.verdict, self.game, self.position = verdict, game, verdict.counterexample
        self.line = verdict.line or [self.position]
        self.step = self.line.index(self.position)
        self.playing: Play | None = None

    def board(self) -> Picture | None:
        line = self.line[: self.step + 1]
        try:
            better = self.game.winning_moves(self.position) if line[-1] == self.position else []
            seats = [turn % 2 for turn in range(self.step)]
            return board_for(self.game).draw(Scene(line, seats, ["You", "CPU"], marked=better))
        except TooLargeError:
            return None

    def errors(self) -> Picture | None:
        claims = self.verdict._claims
        if len(claims) < 2:
            return None

        def cell(position: Any, x: float, y: float, w: float, h: float, words: str) -> Markup:
            shape = badge(x, y, w, h, claims[position], words)
            if claims[position] == self.game.mover_wins(position):
                return shape
            return shape + (
                cross(x + w / 2 - 4, y - h / 2 + 5, 10) if words else cross(x, y, h * 0.6)
            )

        picture = with_key(chart(list(claims), cell), (cross(0, 0, 12), "wrong label"))
        label = "Your rule's labels, with a cross on each wrong one."
        return side_by_side([picture], ["What your rule says"], label)

    def start_playing(self) -> None:
        # The learner gets the seat that they believe in: the one that their rule says wins.
        first = self.verdict.line is not None or not self.game.mover_wins(self.position)
        players = ["person", "perfect"] if first else ["perfect", "person"]
        self.playing = Play(self.game, self.position, players)

    def draw(self, controls: Controls) -> Markup:
        if self.playing:
            back = controls.button(
                "Back to the verdict",
                "Back to the verdict",
                partial(setattr, self, "playing", None),
            )
            return join([self.playing.draw(controls), row(back)])
        board, errors, buttons = self.board(), self.errors(), []
        if board and len(self.line) > 1:
            go_to = partial(setattr, self, "step")
            buttons.append(controls.slider("Move", "Move", 0, len(self.line) - 1, self.step, go_to))
        if board and not is_over(self.game, self.position):
            buttons.append(
                controls.button(
                    "Play this position", "Play this position", self.start_playing, class_="main"
                )
            )
        parts = [[board.svg(), row(*buttons)]] if board else []
        parts += [[errors.svg()]] if errors else []
        beside = board and errors and board.width + errors.width <= SIDE_BY_SIDE
        columns = (tag("div", *part, class_="view") for part in parts)
        return join([card(self.verdict), tag("div", *columns, class_="pair" if beside else "view")])

    def still(self) -> dict[str, Any]:
        pictures = [tag("div", p.still()) for p in (self.board(), self.errors()) if p]
        html = tag("div", card(self.verdict), *pictures)
        return {"text/html": str(html), "text/plain": repr(self.verdict)}
