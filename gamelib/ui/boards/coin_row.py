from gamelib.games.coin_row import Row
from gamelib.text.language import later, say
from gamelib.ui.boards.board import Scene, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas
from gamelib.ui.palette import SEAT_COLORS


class CoinRowBoard(DrawnBoard):
    sided = True

    def rules(self) -> str:
        return say("Take the coin at either end, and score its value. Whoever has more wins.")

    def describe(self, before: Row, after: Row) -> str:
        if after == before[1:]:
            return say("Take the {value} on the left", value=before[0])
        return say("Take the {value} on the right", value=before[-1])

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        start, row = scene.line[0], scene.position
        require_room(len(start), 100, later("The board holds {most} coins."), start)
        left, right, taker = 0, len(start) - 1, {}
        for before, after, seat in scene.steps():
            from_left = after == before[1:]
            taker[left if from_left else right] = SEAT_COLORS[seat]
            left, right = left + from_left, right - (not from_left)
        ends = {left: row[1:], right: row[:-1]}
        for i, value in enumerate(start):
            y, x = divmod(i, canvas.columns)
            if i in taker:
                canvas.square(x, y, taker[i], value)
            else:
                canvas.circle(x, y, "yellow", value, move=self.if_legal(row, ends.get(i)))
