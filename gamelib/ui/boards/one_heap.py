"""Games of one heap. Pressing a coin takes it and all those after it."""

from typing import Any

from gamelib.game import moves_from
from gamelib.games.coin_points import CoinPoints
from gamelib.games.unequal_takes import Turn, UnequalTakes
from gamelib.language import later, say
from gamelib.ui.boards.board import either, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas


class OneHeapBoard(DrawnBoard):
    def coins(self, position: Any) -> int:
        return int(position)

    def describe(self, before: Any, after: Any) -> str:
        left = self.coins(after)
        return say(
            "Take {count}, leaving {position}", count=self.coins(before) - left, position=left
        )

    def paint(self, line: list[Any], canvas: Canvas) -> None:
        heaps = [self.coins(position) for position in line]
        require_room(heaps[0], 200, later("The board holds {most} coins."), line[0])
        moves = {self.coins(move): move for move in moves_from(self.game, line[-1])}
        colors = canvas.mine, canvas.yours
        for n in range(heaps[0]):
            y, x = divmod(n, min(canvas.columns, 15))
            if n < heaps[-1]:
                canvas.circle(x, y, "yellow", n + 1, move=moves.get(n))
            else:
                turns_ago = sum(heap <= n for heap in heaps)
                canvas.circle(x, y, colors[turns_ago % 2], size=0.6)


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

    def paint(self, line: list[Turn], canvas: Canvas) -> None:
        super().paint(line, canvas)
        side = line[-1][1]
        amounts = either(self.game.a if side == "A" else self.game.b)
        words = say("Side {side} takes {amounts}", side=side, amounts=amounts)
        canvas.square(0, -1.1, canvas.mine, words, width=5, height=0.8)
