"""The board for a game that has none of its own: the position, and a button for each move."""

from collections.abc import Sequence
from inspect import cleandoc
from math import ceil
from typing import Any

from markupsafe import Markup

from gamelib.engine import decides_its_ending, moves_from
from gamelib.game import Game, ScoringGame
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, rows_for, too_big
from gamelib.ui.svg import LEAST_TEXT, Picture, box, fitting, join, name, stacked, text, text_width

MOST_MOVES = 120


class PlainBoard(Board[Game[Any]]):
    least_button = 64

    def rules(self) -> str:
        game, kind = self.game, type(self.game)
        own = cleandoc(kind.__doc__ or "").split("\n")[0]
        # A dataclass with no docstring is given its signature as one.
        sentences = [] if own.startswith(f"{kind.__name__}(") else [own]
        if isinstance(game, ScoringGame):
            sentences.append(say("Whoever has more points at the end wins."))
        elif not decides_its_ending(game):  # It is the same at every end, so any will do.
            sentences.append(self.last_move(None))
        if game.loops:
            sentences.append(repetition())
        return " ".join(sentences).strip()

    def describe(self, before: Any, after: Any) -> str:
        return say("Move to {position}", position=brief(after))

    def caption(self, before: Any, after: Any) -> str:
        """What is written on a move's button."""
        return self.name(before, after) if self.own_names else name(after)

    def moves(self, position: Any, most: int = MOST_MOVES) -> list[Any]:
        try:
            return moves_from(self.game, position, most)
        except TooLargeError:
            raise too_big(position, later("The board holds {most} moves."), most) from None

    def draw(self, scene: Scene) -> Picture:
        position, moves = scene.position, self.moves(scene.position)
        # The opening's buttons set the size, so that the board keeps it as the moves run out.
        opening = self.buttons(Scene(scene.line[:1], width=scene.width), self.moves(scene.line[0]))
        buttons, title = self.buttons(scene, moves), brief(position)
        needed = ceil(text_width(title, LEAST_TEXT)) + 8
        width = max(min(320, scene.width), needed, opening.width, buttons.width)
        top = 140 if self.sketch(scene.line[0], 0, 0, 1, 1) else 74
        prompt = say("Your moves:") if self.own_names else say("Move to:")
        prompt = prompt if moves else say("No move is left.")
        parts = [
            text(width / 2, 26, title, fitting(title, width, 24)),
            self.sketch(position, width / 2, 80, width - 40, 64) if top == 140 else Markup(),
            text(width / 2, top - 14, prompt, 15, palette.MUTED),
        ]
        centred = buttons.at((width - max(opening.width, buttons.width)) / 2, 0)
        below = Picture(width, max(opening.height, buttons.height), [centred], "", buttons.target)
        label = say("The position {position}.", position=title)
        return stacked(Picture(width, top, parts, label), below)

    def buttons(self, scene: Scene, moves: Sequence[Any]) -> Picture:
        captions, room = [self.caption(scene.position, move) for move in moves], scene.width - 20
        widest = max((text_width(words, 1) for words in captions), default=0)
        width = max(self.least_button, min(ceil(20 + 16 * widest), 240, room))
        width = max(width, ceil(12 + LEAST_TEXT * widest))
        sketched = any(isinstance(m, tuple) and self.sketch(m, 0, 0, 1, 1) for m in moves)
        height, columns = 76 if sketched else 44, clamp(min(720, room) // width, 1, len(moves))
        parts = []
        for index, (move, caption) in enumerate(zip(moves, captions, strict=True)):
            x, y = 10 + (index % columns + 0.5) * width, index // columns * height
            face = box(x - width / 2 + 3, y + 3, width - 6, height - 6, palette.WHITE, rx=8)
            words = text(x, y + 22, caption, fitting(caption, width - 6, 17))
            if sketched:
                words += self.sketch(move, x, y + 51, width - 16, 32)
            parts.append(self.target(scene, move, face, words))
        rows = rows_for(len(moves), columns)
        return Picture(20 + columns * width, 10 + rows * height, parts, "", 38)

    def sketch(self, position: Any, x: float, y: float, width: float, height: float) -> Markup:
        """Small numbers as rows of blocks, centred on (x, y). Nothing, for other positions."""
        rows = position if isinstance(position, tuple) else (position,)
        if len(rows) > 8 or not all(type(n) is int and 0 <= n <= 40 for n in rows) or not any(rows):
            return Markup()
        size = min(24, width / max(rows), height / len(rows))
        left, top = x - size * max(rows) / 2, y - size * len(rows) / 2
        style = {"stroke": palette.COIN_EDGE, "stroke_width": 1, "stroke_dasharray": "none"}
        return join(
            box(left + n * size, top + i * size, size * 0.9, size * 0.9, palette.COIN, **style)
            for i, count in enumerate(rows)
            for n in range(count)
        )


def repetition() -> str:
    return say("It is a draw when a position comes up for the third time.")
