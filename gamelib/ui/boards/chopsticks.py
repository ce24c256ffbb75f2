from collections.abc import Iterator

from gamelib.games.chopsticks import Chopsticks, Hands
from gamelib.positions import ordered
from gamelib.text.language import say
from gamelib.ui.boards.board import Scene
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.boards.plain import repetition
from gamelib.ui.canvas import Canvas

ACROSS, UP = 1.3, 2.3  # From the middle of the table to each hand.


class ChopsticksBoard(DrawnBoard):
    game: Chopsticks

    def rules(self) -> str:
        game = self.game
        sentences = [
            say("Tap a hand of theirs, to add the fingers of one of yours."),
            say("Count round from five: exactly five kills a hand.")
            if game.modulo
            else say("Five or more kills a hand."),
            say("Or share out your own fingers anew.") if game.splits else "",
            self.by_ending(
                ((0, 0), (1, 1)), say("Two dead hands lose."), say("Two dead hands win.")
            ),
            repetition() if game.modulo or game.splits else "",
        ]
        return " ".join(filter(None, sentences))

    def describe(self, before: Hands, after: Hands) -> str:
        for mine, yours, move in self._taps(before):
            if move == after:
                hand, other = before[0][mine], before[1][yours]
                return say("Tap a hand of {other} with {hand}", hand=hand, other=other)
        return say("Share as {left} and {right}", left=after[1][0], right=after[1][1])

    def caption(self, before: Hands, after: Hands) -> str:
        return self.describe(before, after)

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        position, xs = scene.position, (-ACROSS, ACROSS)
        way = -1 if canvas.seat else 1  # Whoever started sits at the bottom.
        for mine, yours, move in self._taps(position):
            if self.if_legal(position, move):
                x = xs[yours] + (mine - 0.5) * 1.05
                canvas.line(xs[mine], way * (UP - 1.1), x, -way * 0.6, canvas.mine)
                canvas.circle(x, -way * 0.6, "white", f"+{position[0][mine]}", move=move, size=0.9)
        for hands, color, side in (
            (position[0], canvas.mine, way),
            (position[1], canvas.yours, -way),
        ):
            for x, count in zip(xs, hands, strict=True):
                for finger in range(4):
                    long = 0.7 if finger < count else 0.25
                    y = side * (UP - 0.4 - long / 2) + 0.5 - long / 2
                    shade = color if finger < count else "grey"
                    canvas.square(x - 0.5 + 0.5 * finger, y, shade, width=0.5, height=long)
                canvas.square(x - 0.5, side * UP, color if count else "grey", count, width=2)

    def _taps(self, position: Hands) -> Iterator[tuple[int, int, Hands]]:
        """Which hand of mine, which of yours, and the position that it leaves."""
        mine, yours = position
        for i, j in (0, 0), (0, 1), (1, 0), (1, 1):
            if mine[i] and yours[j]:
                yield i, j, (ordered(self.game._after(mine[i] + yours[j]), yours[1 - j]), mine)
