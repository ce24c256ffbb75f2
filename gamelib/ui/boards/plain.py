"""The board for a game that has none of its own: the position, and a button for each move."""

from inspect import cleandoc
from typing import Any

from markupsafe import Markup

from gamelib.game import Game
from gamelib.limits import TooLargeError, listed
from gamelib.positions import brief
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene
from gamelib.ui.svg import Picture, box, fitting, join, name, text

MOST_MOVES = 120


class PlainBoard(Board[Game[Any]]):
    least_button = 64

    def rules(self) -> str:
        own = cleandoc(type(self.game).__doc__ or "").split("\n")[0]
        ending = "The last move loses." if self.game.misere else "Whoever cannot move loses."
        return f"{own} {ending}".strip()

    def describe(self, before: Any, after: Any) -> str:
        return f"Move to {brief(after)}"

    def draw(self, scene: Scene) -> Picture:
        position = scene.position
        try:
            moves = listed(self.game.moves(position), MOST_MOVES)
        except TooLargeError:
            raise TooLargeError(
                f"{brief(position)} is too big to draw. The board holds {MOST_MOVES} moves."
            ) from None
        width = min(240, max([self.least_button, *(20 + 9 * len(name(move)) for move in moves)]))
        sketched = any(isinstance(m, tuple) and self.sketch(m, 0, 0, 1, 1) for m in moves)
        height = 76 if sketched else 44
        columns = max(1, min(len(moves), 720 // width))
        total = max(320, 20 + columns * width)
        sketch = self.sketch(position, total / 2, 80, total - 40, 64)
        top = 140 if sketch else 74
        parts = [
            text(total / 2, 26, brief(position), fitting(brief(position), total, 24)),
            sketch,
            text(
                total / 2, top - 14, "Move to:" if moves else "No move is left.", 15, palette.MUTED
            ),
        ]
        for index, move in enumerate(moves):
            x = (total - columns * width) / 2 + (index % columns + 0.5) * width
            y = top + index // columns * height
            face = box(x - width / 2 + 3, y + 3, width - 6, height - 6, palette.WHITE, rx=8)
            words = text(x, y + 22, name(move), fitting(name(move), width - 6, 17))
            if sketched:
                words += self.sketch(move, x, y + 51, width - 16, 32)
            parts.append(self.target(scene, move, face, words))
        rows = -(-len(moves) // columns)
        return Picture(total, top + 10 + rows * height, parts, f"The position {brief(position)}.")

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
