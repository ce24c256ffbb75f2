from collections.abc import Iterator
from math import cos, sin, sqrt

from markupsafe import Markup

from gamelib.engine import moves_from
from gamelib.games.wythoff import Wythoff
from gamelib.positions import Pair
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, coin, gone, require_room
from gamelib.ui.motion import arrives, slides
from gamelib.ui.svg import Picture, box, disc, line, tag, text

CROWN = "M-9 8L-11-6L-5 0L0-10L5 0L11-6L9 8Z"
GOLDEN_ANGLE = 2.39996
LEAST_SQUARE = 24


class QueenBoard(Board[Wythoff]):
    """As a part of a sum, where a plate would be taken for one of Nim's."""

    def rules(self) -> str:
        return f"{say('Move the queen left, down, or both alike.')} {self.last_move((0, 0))}"

    def describe(self, before: Pair, after: Pair) -> str:
        return say("Move the queen to {position}", position=after)

    def draw(self, scene: Scene) -> Picture:
        return self.squares(scene, 18)

    def squares(self, scene: Scene, left: int) -> Picture:
        """The first number runs across, as in every grid. If that is too wide, it scrolls."""
        start = scene.line[0]
        require_room(max(start), 40, later("A plate holds {most} coins."), start)
        columns, rows = (max(side, 3) + 1 for side in start)
        fit = min(300 // rows, min(560, scene.width - left - 8) // columns)
        size = clamp(fit, LEAST_SQUARE, 40)
        right, bottom = left + columns * size, 12 + rows * size

        def centre(square: Pair) -> tuple[float, float]:
            return left + (square[0] + 0.5) * size, bottom - (square[1] + 0.5) * size

        parts = [box(left, 12, columns * size, rows * size, palette.PLATE)]
        parts += [line(x, 12, x, bottom, palette.RULE) for x in range(left, right + 1, size)]
        parts += [line(left, y, right, y, palette.RULE) for y in range(12, bottom + 1, size)]
        parts += [text(left + (a + 0.5) * size, bottom + 12, a, 13) for a in range(columns)]
        parts += [text(left - 9, bottom - (b + 0.5) * size, b, 13) for b in range(rows)]
        x, y = centre(scene.position)
        place = f"translate({x:g} {y:g}) scale({size / 26:.2f})"
        queen = tag("path", d=CROWN, fill=palette.INK, transform=place, class_="in-view")
        trail, targets = [], []  # Groups, so that a move leaves the rest of the page as it is.
        for before, after, seat, beat in scene.steps():
            way = line(*centre(before), *centre(after), palette.MUTED, stroke_width=2)
            trail.append(arrives(beat, way, gone(*centre(before), size / 2, scene, seat)))
            queen = slides(beat, queen, centre(before), centre(after))
        for move in moves_from(self.game, scene.position):
            x, y = centre(move)
            face = box(x - size / 2, y - size / 2, size, size, palette.WHITE, rx=5)
            targets.append(self.target(scene, move, face))
        parts += [tag("g", *trail), tag("g", *targets), queen]
        label = say("A queen on square {position}.", position=scene.position)
        return Picture(right + 2, bottom + 24, parts, label, size)


class WythoffBoard(QueenBoard):
    opening = later("Pick the square that the queen moves to.")

    def rules(self) -> str:
        turn = say("Take any number from one plate, or the same number from both.")
        return f"{turn} {self.last_coin((0, 0))}"

    def describe(self, before: Pair, after: Pair) -> str:
        first, second = before[0] - after[0], before[1] - after[1]
        if first and second:
            return say("Take {count} from both, leaving {position}", count=first, position=after)
        return say(
            "Take {count} from plate {plate}, leaving {position}",
            count=first or second,
            plate=1 if first else 2,
            position=after,
        )

    def draw(self, scene: Scene) -> Picture:
        narrow = 52 + (scene.line[0][0] + 1) * LEAST_SQUARE > scene.width
        board = self.squares(scene, left := 18 if narrow else 44)
        parts, right, bottom = board.parts, board.width, board.height
        wide, high = (say("plate {plate}", plate=plate) for plate in (1, 2))
        if narrow:
            words = f"→ {wide}, ↑ {high}"
            parts.append(text(right / 2, bottom + 8, words, 14, palette.MUTED))
        else:
            parts.append(text((left + right) / 2, bottom + 8, wide, 14, palette.MUTED))
            turned = f"rotate(-90 13 {bottom // 2})"
            parts.append(text(13, bottom // 2, high, 14, palette.MUTED, transform=turned))
        if right + 165 <= scene.width:
            spots: list[tuple[float, float]] = [(right + 85, 70), (right + 85, 212)]
            width, height = right + 165, max(bottom + 22, 300)
        else:
            width, height = max(right, 270), bottom + 170
            spots = [(width / 2 - 65, bottom + 82), (width / 2 + 65, bottom + 82)]
        for index, coins in enumerate(scene.position):
            words = say("plate {plate}: {count}", plate=index + 1, count=coins)
            parts.append(tag("g", *_plate(*spots[index], coins, words)))
        label = say(
            "A queen on square {position}, beside two plates of coins.", position=scene.position
        )
        return Picture(width, height, parts, label, board.target)


def _plate(x: float, y: float, coins: int, words: str) -> Iterator[Markup]:
    yield disc(x, y, 56, palette.PLATE, stroke=palette.MUTED)
    for n in range(coins):  # Laid like a sunflower's seeds, which fills a circle evenly.
        reach, angle = 7.6 * sqrt(n + 0.5), n * GOLDEN_ANGLE
        yield coin(x + reach * cos(angle), y + reach * sin(angle), 5.7)
    yield text(x, y + 70, words, font_weight="bold")
