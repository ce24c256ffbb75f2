from gamelib.engine import moves_from
from gamelib.games.umul_gonu import NEIGHBOURS, Stones
from gamelib.text.language import say
from gamelib.ui.boards.board import Scene
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.boards.plain import repetition
from gamelib.ui.canvas import Canvas

POINTS = ((0, 3.4), (0, 0), (3.4, 0), (3.4, 3.4), (1.7, 1.7))


class UmulGonuBoard(DrawnBoard):
    def rules(self) -> str:
        turn = say("Slide one of your stones along a line to the empty point.")
        return f"{turn} {self.last_move(((2, 3), (1, 4)))} {repetition()}"

    def describe(self, before: Stones, after: Stones) -> str:
        [origin], [goal] = {*before[0]} - {*after[1]}, {*after[1]} - {*before[0]}
        return say("Slide from {origin} to {goal}", origin=origin, goal=goal)

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        mine, yours = scene.position
        for point, others in NEIGHBOURS.items():
            for other in others:
                if point < other:
                    canvas.line(*POINTS[point], *POINTS[other])
        canvas.circle(1.7, 3.4, "blue", say("well"), size=0.9)
        moves = moves_from(self.game, scene.position)
        for point, (x, y) in enumerate(POINTS):
            if point in mine:
                move = next((move for move in moves if point not in move[1]), None)
                canvas.circle(x, y, canvas.mine, point, move=move)
            elif point in yours:
                canvas.circle(x, y, canvas.yours, point)
            else:
                canvas.circle(x, y, "white", point, size=0.6)
