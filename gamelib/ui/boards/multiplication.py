from collections.abc import Iterator
from math import ceil, log

from markupsafe import Markup

from gamelib.engine import moves_from
from gamelib.games.multiplication import Multiplication
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, clamp, require_room, rows_for
from gamelib.ui.motion import arrives, slides
from gamelib.ui.svg import LEAST_TEXT, Picture, box, disc, fitting, line, tag, text, text_width


class MultiplicationBoard(Board[Multiplication]):
    opening = later("Pick a factor.")

    def rules(self) -> str:
        game = self.game
        turn = say("Multiply by any of {low} to {high}.", low=game.low, high=game.high)
        wins = say("Reaching {target} or more wins.", target=game.target)
        loses = say("Reaching {target} or more loses.", target=game.target)
        return f"{turn} {self.by_ending(game.target, wins, loses)}"

    def describe(self, before: int, after: int) -> str:
        return say("Multiply by {factor}, making {product}", factor=after // before, product=after)

    def draw(self, scene: Scene) -> Picture:
        game, product, width = self.game, scene.position, min(740, scene.width)
        factors = game.high - game.low + 1
        require_room(factors, 24, later("The board holds {most} factors."), game)
        require_room(game.target, 10**12, later("The target can be at most {most}."), game)
        least = max(64, ceil(text_width(game.target * game.high, LEAST_TEXT)) + 16)
        columns = clamp((width - 20) // least, 1, 8)
        size, title = (width - 20) / columns, say("The product is {product}", product=product)
        parts = [
            text(width / 2, 24, title, fitting(title, width - 10, 22), font_weight="bold"),
            tag("g", *self._track(scene, width)),
        ]
        for move in moves_from(game, product):
            row, column = divmod(move // product - game.low, columns)
            x, y = 10 + (column + 0.5) * size, 208 + row * 68
            words = text(x, y - 11, f"× {move // product}", 21, font_weight="bold")
            words += text(x, y + 15, move, fitting(move, size - 10, 15), palette.MUTED)
            face = box(x - size / 2 + 4, y - 30, size - 8, 60, palette.WHITE, rx=8)
            parts.append(self.target(scene, move, face, words))
        label = say(
            "A track to {target}. The product is {product}.", target=game.target, product=product
        )
        return Picture(width, 182 + rows_for(factors, columns) * 68, parts, label, 56)

    def _track(self, scene: Scene, width: int) -> Iterator[Markup]:
        target, span = self.game.target, log(max(self.game.target * self.game.high, scene.position))

        def place(number: int) -> float:
            return 24 + (width - 54) * log(number) / span

        def note(x: float, y: float, words: str, **more: str) -> Markup:
            half = text_width(words, 15) / 2 + 4
            return text(max(half, min(x, width - half)), y, words, 15, palette.INK, **more)

        goal, labelled = place(target), -50.0
        yield line(24, 105, width - 24, 105, palette.RULE, stroke_width=8)
        yield line(goal, 105, width - 24, 105, palette.INK, stroke_width=8)
        yield line(goal, 88, goal, 145, palette.INK, stroke_width=2)
        yield note(goal, 156, say("target {target}", target=target), font_weight="bold")
        for power in range(len(str(target))):
            x, tick = place(10**power), 10**power if power < 5 else f"10^{power}"
            yield line(x, 105, x, 118, palette.MUTED)
            if abs(x - goal) > 24 and x - labelled > 46:
                labelled = x
                yield text(x, 130, tick, 14, palette.MUTED)
        marker = disc(place(scene.position), 105, 5, palette.INK)
        for turn, (before, after, seat, beat) in enumerate(scene.steps()):
            x, words = place(after), f"{scene.names[seat]}: {after}"
            yield arrives(beat, disc(x, 105, 9, palette.SEATS[seat], stroke=palette.INK))
            if turn >= len(scene.seats) - 2:
                yield arrives(beat, note(x, 58 + 20 * (turn % 2), words))
            marker = slides(beat, marker, (place(before), 0), (x, 0))
        yield marker
