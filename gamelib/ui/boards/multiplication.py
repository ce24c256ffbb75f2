from math import log

from gamelib.games.multiplication import Multiplication
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene, require_room
from gamelib.ui.svg import Picture, box, disc, fitting, line, text


class MultiplicationBoard(Board[Multiplication]):
    def rules(self) -> str:
        game = self.game
        return f"Multiply by any of {game.low} to {game.high}. Reaching {game.target} or more wins."

    def describe(self, before: int, after: int) -> str:
        return f"Multiply by {after // before}, making {after}"

    def draw(self, scene: Scene) -> Picture:
        game, product = self.game, scene.position
        require_room(game.high - game.low + 1, 24, "The board holds {} factors.", game)
        require_room(game.target, 10**12, "The target can be at most {:,}.", game)
        span = log(max(game.target * game.high, product))

        def place(number: int) -> float:
            return 40 + 660 * log(number) / span

        goal = place(game.target)
        parts = [
            text(370, 24, f"The product is {product}", 22, font_weight="bold"),
            line(40, 105, 710, 105, palette.RULE, stroke_width=8),
            line(goal, 105, 710, 105, palette.INK, stroke_width=8),
            line(goal, 88, goal, 145, palette.INK, stroke_width=2),
            text(goal, 156, f"target {game.target}", font_weight="bold"),
        ]
        for power in range(0, len(str(game.target)), 1 + len(str(game.target)) // 6):
            x, tick = place(10**power), 10**power if power < 5 else f"10^{power}"
            parts.append(line(x, 105, x, 118, palette.MUTED))
            if abs(x - goal) > 24:
                parts.append(text(x, 130, tick, 14, palette.MUTED))
        for turn, (_, after, seat) in enumerate(scene.steps()):
            parts.append(disc(place(after), 105, 9, palette.SEATS[seat], stroke=palette.INK))
            if turn >= len(scene.seats) - 2:
                words = f"{scene.names[seat]}: {after}"
                parts.append(text(place(after), 58 + 20 * (turn % 2), words, 15))
        parts.append(disc(place(product), 105, 5, palette.INK))
        for index, move in enumerate(game.moves(product)):
            x, y = 62 + index % 8 * 88, 208 + index // 8 * 68
            words = text(x, y - 11, f"× {move // product}", 21, font_weight="bold")
            words += text(x, y + 15, move, fitting(move, 78, 15), palette.MUTED)
            face = box(x - 40, y - 30, 80, 60, palette.WHITE, rx=8)
            parts.append(self.target(scene, move, face, words))
        height = 250 + (game.high - game.low) // 8 * 68
        return Picture(740, height, parts, f"A track to {game.target}. The product is {product}.")
