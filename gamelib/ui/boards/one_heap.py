"""Games of one heap. Pressing a coin takes it and all those after it."""

from typing import Any

from gamelib.game import moves_from
from gamelib.games.coin_points import CoinPoints
from gamelib.games.unequal_takes import Turn, UnequalTakes
from gamelib.language import later, say
from gamelib.ui.boards.board import Scene, either, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas
from gamelib.ui.palette import SEAT_COLORS


class OneHeapBoard(DrawnBoard):
    sided = True

    def coins(self, position: Any) -> int:
        return int(position)

    def describe(self, before: Any, after: Any) -> str:
        left = self.coins(after)
        return say(
            "Take {count}, leaving {position}", count=self.coins(before) - left, position=left
        )

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        start = self.coins(scene.line[0])
        require_room(start, 200, later("The board holds {most} coins."), scene.line[0])
        moves = {self.coins(move): move for move in moves_from(self.game, scene.position)}
        steps = ((self.coins(a), self.coins(b), seat) for a, b, seat in scene.steps())
        taker = {n: seat for before, after, seat in steps for n in range(after, before)}
        for n in range(start):
            y, x = divmod(n, min(canvas.columns, 15))
            if n not in taker:
                canvas.circle(x, y, "yellow", n + 1, move=moves.get(n))
            else:
                canvas.circle(x, y, SEAT_COLORS[taker[n]], size=0.6)


class HalfHeapBoard(OneHeapBoard):
    def rules(self) -> str:
        return f"{say('Take at least one coin, and at most half of them.')} {self.last_move(1)}"


class CoinPointsBoard(OneHeapBoard):
    game: CoinPoints

    def rules(self) -> str:
        return say(
            "Take {amounts} at a time. Each coin is a point, and whoever has more wins.",
            amounts=either(self.game.takes),
        )


class UnequalTakesBoard(OneHeapBoard):
    game: UnequalTakes

    def coins(self, position: Turn) -> int:
        return position[0]

    def rules(self) -> str:
        a, b = either(self.game.a), either(self.game.b)
        turn = say("Side A takes {a}, and side B takes {b}.", a=a, b=b)
        return f"{turn} {self.last_move((0, 'A'))}"

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        super().paint(scene, canvas)
        side = scene.position[1]
        amounts = either(self.game.a if side == "A" else self.game.b)
        words = say("Side {side} takes {amounts}", side=side, amounts=amounts)
        canvas.square(0, -1.1, canvas.mine, words, width=5, height=0.8)
