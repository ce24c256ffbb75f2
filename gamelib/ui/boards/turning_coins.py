from gamelib.games.turning_coins import TurningCoins
from gamelib.text.language import later, say
from gamelib.ui.boards.board import Scene, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import MOST_SHAPES, Canvas

TURNS = {
    "two": later("Turn over one coin or two."),
    "three": later("Turn over one, two or three coins."),
    "run": later("Turn over any unbroken run of coins."),
}


class TurningCoinsBoard(DrawnBoard):
    """Under each head hang the moves in which it is the rightmost coin turned."""

    game: TurningCoins

    def rules(self) -> str:
        rightmost = say("The rightmost must go from H to T.")
        return f"{say(TURNS[self.game.turn])} {rightmost} {self.last_move('T')}"

    def describe(self, before: str, after: str) -> str:
        return say("Turn over {places}", places=", ".join(map(str, _turned(before, after))))

    def caption(self, before: str, after: str) -> str:
        places = _turned(before, after)
        if self.game.turn == "run" and len(places) > 1:
            return f"{places[0]}–{places[-1]}"
        return ",".join(map(str, places))

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        row = scene.position
        require_room(len(row), 20, later("The board holds {most} coins."), row)
        for place, face in enumerate(row, 1):
            canvas.text(place, -0.8, place)
            canvas.circle(place, 0, "yellow" if face == "H" else "grey", face)
        for move in self.moves(row, MOST_SHAPES):
            first, *_, last = 2 * (places := _turned(row, move))
            if len(places) < 3 or self.game.turn == "run":
                y, words = 1.1 + 0.8 * (last - first), self.caption(row, move)
                canvas.square(last, y, "white", words, move=move, height=0.8)


def _turned(before: str, after: str) -> list[int]:
    return [place for place, (a, b) in enumerate(zip(before, after, strict=True), 1) if a != b]
