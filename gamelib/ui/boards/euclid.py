from collections.abc import Iterator

from markupsafe import Markup

from gamelib.games.euclid import Euclid
from gamelib.positions import Pair
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, require_room
from gamelib.ui.svg import Picture, box, fitting, tag, text


class EuclidBoard(Board[Euclid]):
    def rules(self) -> str:
        return "Take a multiple of the smaller number from the larger. Making a zero wins."

    def describe(self, before: Pair, after: Pair) -> str:
        return f"Cut {(sum(before) - sum(after)) // min(before)} × {min(before)}, leaving {after}"

    def draw(self, scene: Scene) -> Picture:
        small, large = sorted(scene.line[0])
        require_room(large, 10**12, "The longer side can be at most {:,}.", scene.line[0])
        while small:
            require_room(large // small, 40, "At most {} squares fit in a row.", scene.line[0])
            small, large = large % small, small
        parts = [*self._whole(scene), text(120, 20, "The whole sheet", 14, palette.MUTED)]
        if min(scene.position):
            parts += self._what_is_left(scene)
        else:
            parts.append(text(540, 140, f"{scene.position}: nothing is left to cut.", 20))
        return Picture(840, 270, parts, f"A rectangle with sides {scene.position}.")

    def _whole(self, scene: Scene) -> Iterator[Markup]:
        width, height = scene.line[0]
        unit = 210 / max(width, height, 1)
        left, top = 120 - width * unit / 2, 145 - height * unit / 2
        yield box(left, top, width * unit, height * unit, palette.WHITE, stroke=palette.INK)
        for (a, b), after, seat in scene.steps():
            side = min(a, b)
            for edge in range(max(a, b) - side, max(a, b) - (a + b - sum(after)) - 1, -side):
                x, y = (edge, 0) if a >= b else (0, edge)
                x, y, size = left + x * unit, top + y * unit, side * unit
                yield box(x, y, size, size, palette.SEATS[seat], stroke=palette.INK)
                if size > 30:
                    yield text(x + size / 2, y + size / 2, scene.names[seat], 13)

    def _what_is_left(self, scene: Scene) -> Iterator[Markup]:
        """Enlarged and with its long side across, so that the last squares are easy to press."""
        small, large = sorted(scene.position)
        unit = min(500 / large, 180 / small)
        left, top, side = 560 - large * unit / 2, 155 - small * unit / 2, small * unit
        yield text(540, 20, f"What is left: {scene.position}", 18, font_weight="bold")
        yield box(left, top, large * unit, side, palette.PLATE, stroke=palette.INK)
        yield text(560, top - 12, large)
        yield text(left - 8, 155, small, fitting(small, 70, 16), text_anchor="end")
        squares = []
        for count, move in enumerate(self.game.moves(scene.position), 1):
            x, words = left + (large - count * small) * unit, f"cut {count}" if side > 44 else count
            label = text(x + side / 2, 155, words, fitting(words, side, 18))
            squares.append(self.target(scene, move, box(x, top, side, side, palette.WHITE), label))
        yield tag("g", *reversed(squares), class_="run")
