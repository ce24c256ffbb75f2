from itertools import pairwise

from gamelib.games.coin_row import Row
from gamelib.language import later, say
from gamelib.ui.boards.board import require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas


class CoinRowBoard(DrawnBoard):
    def rules(self) -> str:
        return say("Take the coin at either end, and score its value. Whoever has more wins.")

    def describe(self, before: Row, after: Row) -> str:
        if after == before[1:]:
            return say("Take the {value} on the left", value=before[0])
        return say("Take the {value} on the right", value=before[-1])

    def paint(self, line: list[Row], canvas: Canvas) -> None:
        start, row = line[0], line[-1]
        require_room(len(start), 100, later("The board holds {most} coins."), start)
        left, right, taker = 0, len(start) - 1, {}
        colors = canvas.mine, canvas.yours
        for turn, (before, after) in enumerate(pairwise(line)):
            from_left = after == before[1:]
            taker[left if from_left else right] = colors[(len(line) - 1 - turn) % 2]
            left, right = left + from_left, right - (not from_left)
        ends = {left: row[1:], right: row[:-1]}
        for i, value in enumerate(start):
            y, x = divmod(i, canvas.columns)
            if i in taker:
                canvas.square(x, y, taker[i], value)
            else:
                canvas.circle(x, y, "yellow", value, move=self.if_legal(row, ends.get(i)))
