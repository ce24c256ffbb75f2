from collections.abc import Iterator
from math import cos, sin, sqrt

from markupsafe import Markup

from gamelib.engine import moves_from
from gamelib.games.wythoff import Wythoff
from gamelib.positions import Pair
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, coin, gone, require_room
from gamelib.ui.svg import Picture, box, disc, line, tag, text

CROWN = "M-9 8L-11-6L-5 0L0-10L5 0L11-6L9 8Z"
GOLDEN_ANGLE = 2.39996
LEAST_SQUARE = 26


class WythoffBoard(Board[Wythoff]):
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
        start = scene.line[0]
        require_room(max(start), 40, later("A plate holds {most} coins."), start)
        # On a phone the longer side runs up the screen, and its title moves below the board.
        narrow = 52 + (start[0] + 1) * LEAST_SQUARE > scene.width
        across, up = (1, 0) if narrow and start[0] > start[1] else (0, 1)
        left, columns, rows = 18 if narrow else 44, max(start[across], 3) + 1, max(start[up], 3) + 1
        # A queen's moves are straight lines, so where the squares do not fit, the board scrolls.
        fit = min(300 // rows, min(560, scene.width - left - 8) // columns)
        size = clamp(fit, LEAST_SQUARE, 40)
        right, bottom = left + columns * size, 12 + rows * size

        def centre(square: Pair) -> tuple[float, float]:
            return left + (square[across] + 0.5) * size, bottom - (square[up] + 0.5) * size

        parts = [box(left, 12, columns * size, rows * size, palette.PLATE)]
        parts += [line(x, 12, x, bottom, palette.RULE) for x in range(left, right + 1, size)]
        parts += [line(left, y, right, y, palette.RULE) for y in range(12, bottom + 1, size)]
        parts += [text(left + (a + 0.5) * size, bottom + 12, a, 13) for a in range(columns)]
        parts += [text(left - 9, bottom - (b + 0.5) * size, b, 13) for b in range(rows)]
        wide, high = (say("plate {plate}", plate=side + 1) for side in (across, up))
        if narrow:
            words = f"↑ {high}, → {wide}"
            parts.append(text(left, bottom + 32, words, 14, palette.MUTED, text_anchor="start"))
        else:
            parts.append(text((left + right) / 2, bottom + 32, wide, 14, palette.MUTED))
            turned = f"rotate(-90 13 {bottom // 2})"
            parts.append(text(13, bottom // 2, high, 14, palette.MUTED, transform=turned))
        trail, targets = [], []  # Groups, so that a move leaves the rest of the page as it is.
        for before, after, seat in scene.steps():
            trail.append(line(*centre(before), *centre(after), palette.MUTED, stroke_width=2))
            trail.append(gone(*centre(before), size / 2, scene, seat))
        for move in moves_from(self.game, scene.position):
            x, y = centre(move)
            face = box(x - size / 2 + 1, y - size / 2 + 1, size - 2, size - 2, palette.WHITE, rx=5)
            targets.append(self.target(scene, move, face))
        parts += [tag("g", *trail), tag("g", *targets)]
        x, y = centre(scene.position)
        place = f"translate({x:g} {y:g}) scale({size / 24:.2f})"
        parts.append(tag("path", d=CROWN, fill=palette.INK, transform=place, class_="in-view"))
        if right + 165 <= scene.width:
            spots = [(right + 85, 70), (right + 85, 212)]
            width, height = right + 165, max(bottom + 46, 300)
        else:
            spots = [(70, bottom + 106), (200, bottom + 106)]
            width, height = max(right + 2, 270), bottom + 194
        for index, coins in enumerate(scene.position):
            words = say("plate {plate}: {count}", plate=index + 1, count=coins)
            parts.append(tag("g", *_plate(*spots[index], coins, words)))
        label = say(
            "A queen on square {position}, beside two plates of coins.", position=scene.position
        )
        return Picture(width, height, parts, label, size - 2)


def _plate(x: float, y: float, coins: int, words: str) -> Iterator[Markup]:
    yield disc(x, y, 56, palette.PLATE, stroke=palette.MUTED)
    for n in range(coins):  # Laid like a sunflower's seeds, which fills a circle evenly.
        reach, angle = 7.6 * sqrt(n + 0.5), n * GOLDEN_ANGLE
        yield coin(x + reach * cos(angle), y + reach * sin(angle), 5.7)
    yield text(x, y + 70, words, font_weight="bold")
