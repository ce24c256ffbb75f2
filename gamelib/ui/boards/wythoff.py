from collections.abc import Iterator
from math import cos, sin, sqrt

from markupsafe import Markup

from gamelib.games.wythoff import Wythoff
from gamelib.positions import Pair
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, coin, gone, require_room
from gamelib.ui.svg import Picture, box, disc, line, tag, text

CROWN = "M-9 8L-11-6L-5 0L0-10L5 0L11-6L9 8Z"
GOLDEN_ANGLE = 2.39996


class WythoffBoard(Board[Wythoff]):
    def rules(self) -> str:
        return f"Take any number from one plate, or the same number from both. {self.last_coin()}"

    def describe(self, before: Pair, after: Pair) -> str:
        first, second = before[0] - after[0], before[1] - after[1]
        if first and second:
            return f"Take {first} from both, leaving {after}"
        return f"Take {first or second} from plate {1 if first else 2}, leaving {after}"

    def draw(self, scene: Scene) -> Picture:
        columns, rows = (max(n, 3) + 1 for n in scene.line[0])
        require_room(max(columns, rows) - 1, 40, "A plate holds {} coins.", scene.line[0])
        size = max(12, min(40, 300 // rows, 560 // columns))
        right, bottom = 54 + columns * size, 12 + rows * size

        def centre(square: Pair) -> tuple[float, float]:
            return 54 + (square[0] + 0.5) * size, bottom - (square[1] + 0.5) * size

        parts = [box(54, 12, columns * size, rows * size, palette.PLATE)]
        parts += [line(x, 12, x, bottom, palette.RULE) for x in range(54, right + 1, size)]
        parts += [line(54, y, right, y, palette.RULE) for y in range(12, bottom + 1, size)]
        every = 1 if size >= 19 else 2
        parts += [text(centre((a, 0))[0], bottom + 12, a, 13) for a in range(0, columns, every)]
        parts += [text(42, centre((0, b))[1], b, 13) for b in range(0, rows, every)]
        parts.append(text((54 + right) / 2, bottom + 32, "plate 1", 14, palette.MUTED))
        turned = f"rotate(-90 16 {bottom // 2})"
        parts.append(text(16, bottom // 2, "plate 2", 14, palette.MUTED, transform=turned))
        trail, targets = [], []  # Groups, so that a move leaves the rest of the page as it is.
        for before, after, seat in scene.steps():
            trail.append(line(*centre(before), *centre(after), palette.MUTED, stroke_width=2))
            trail.append(gone(*centre(before), size / 2, scene, seat))
        for move in self.game.moves(scene.position):
            x, y = centre(move)
            face = box(x - size / 2 + 2, y - size / 2 + 2, size - 4, size - 4, palette.WHITE, rx=3)
            targets.append(self.target(scene, move, face))
        parts += [tag("g", *trail), tag("g", *targets)]
        x, y = centre(scene.position)
        place = f"translate({x:g} {y:g}) scale({size / 22:.2f})"
        parts.append(tag("path", d=CROWN, fill=palette.INK, transform=place))
        for index, coins in enumerate(scene.position):
            plate = _plate(right + 85, 70 + index * 142, coins, f"plate {index + 1}: {coins}")
            parts.append(tag("g", *plate))
        label = f"A queen on square {scene.position}, beside two plates of coins."
        return Picture(right + 165, max(bottom + 46, 300), parts, label)


def _plate(x: float, y: float, coins: int, words: str) -> Iterator[Markup]:
    yield disc(x, y, 56, palette.PLATE, stroke=palette.MUTED)
    for n in range(coins):  # Laid like a sunflower's seeds, which fills a circle evenly.
        reach, angle = 7.6 * sqrt(n + 0.5), n * GOLDEN_ANGLE
        yield coin(x + reach * cos(angle), y + reach * sin(angle), 5.7)
    yield text(x, y + 70, words, font_weight="bold")
