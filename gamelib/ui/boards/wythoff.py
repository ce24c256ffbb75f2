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
LEFT = 44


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
        columns, rows = (max(n, 3) + 1 for n in start)
        require_room(max(start), 40, later("A plate holds {most} coins."), start)
        # A queen's moves are straight lines, so where the squares do not fit, the board scrolls.
        size = clamp(min(300 // rows, min(560, scene.width - LEFT - 8) // columns), 26, 40)
        right, bottom = LEFT + columns * size, 12 + rows * size

        def centre(square: Pair) -> tuple[float, float]:
            return LEFT + (square[0] + 0.5) * size, bottom - (square[1] + 0.5) * size

        parts = [box(LEFT, 12, columns * size, rows * size, palette.PLATE)]
        parts += [line(x, 12, x, bottom, palette.RULE) for x in range(LEFT, right + 1, size)]
        parts += [line(LEFT, y, right, y, palette.RULE) for y in range(12, bottom + 1, size)]
        parts += [text(centre((a, 0))[0], bottom + 12, a, 13) for a in range(columns)]
        parts += [text(LEFT - 11, centre((0, b))[1], b, 13) for b in range(rows)]
        across, up = (say("plate {plate}", plate=plate) for plate in (1, 2))
        parts.append(text((LEFT + right) / 2, bottom + 32, across, 14, palette.MUTED))
        turned = f"rotate(-90 13 {bottom // 2})"
        parts.append(text(13, bottom // 2, up, 14, palette.MUTED, transform=turned))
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
        parts.append(tag("path", d=CROWN, fill=palette.INK, transform=place))
        if right + 165 <= scene.width:
            spots = [(right + 85, 70), (right + 85, 212)]
            width, height = right + 165, max(bottom + 46, 300)
        else:
            spots = [(70, bottom + 106), (200, bottom + 106)]
            width, height = max(right + 8, 270), bottom + 194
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
