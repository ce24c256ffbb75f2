from gamelib.games.coin_row import Row
from gamelib.text.language import later, say
from gamelib.ui.boards.board import Scene, Way, require_room
from gamelib.ui.boards.drawn import LEAST_UNIT, MARGIN, DrawnBoard
from gamelib.ui.canvas import Canvas
from gamelib.ui.palette import SEAT_COLORS


class CoinRowBoard(DrawnBoard):
    sided = True

    def rules(self) -> str:
        return say("Take the coin at either end, and score its value. Whoever has more wins.")

    def describe(self, before: Row, after: Row) -> str:
        if _is_left(before, after):
            return say("Take the {value} on the left", value=before[0])
        return say("Take the {value} on the right", value=before[-1])

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        start, row = scene.line[0], scene.position
        require_room(len(start), 100, later("The board holds {most} coins."), start)
        left, right, taker = 0, len(start) - 1, {}
        for before, after, seat, _ in scene.steps():
            from_left = _is_left(before, after)
            taker[left if from_left else right] = SEAT_COLORS[seat]
            left, right = left + from_left, right - (not from_left)
        ends = {right: Way(row[:-1], "right"), left: Way(row[1:], "left")}
        columns = max(canvas.columns, min(20, (scene.width - 2 * MARGIN) // LEAST_UNIT))
        # If the row has to wrap, its right end is still at the right.
        indent = -len(start) % columns if len(start) > columns else 0
        for i, value in enumerate(start):
            y, x = divmod(i, columns)
            x += indent * (y == len(start) // columns)
            if i in taker:
                canvas.square(x, y, taker[i], value)
            else:
                canvas.circle(x, y, "yellow", value, move=self.if_legal(row, ends.get(i)))


def _is_left(before: Row, after: Row) -> bool:
    return after.how == "left" if isinstance(after, Way) else after == before[1:]
