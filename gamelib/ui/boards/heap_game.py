"""Any game of heaps: coins on trays. Pressing a coin splits its heap there, or takes from there."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from gamelib.engine import moves_from
from gamelib.positions import Heaps, replaced
from gamelib.text.language import later, say
from gamelib.ui.boards.board import Scene, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas

ROW = 1.2
TRAYS = "blue", "pink"


class HeapBoard(DrawnBoard):
    def rules(self) -> str:
        how = say("A white coin splits its heap there, or else takes from there on.")
        return f"{super().rules()} {how}"

    def describe(self, before: Heaps, after: Heaps) -> str:
        i, left = self._change(before, after)
        taken = before[i] - sum(left)
        if len(left) == 2 and not taken:
            return say("Split a heap of {heap}, leaving {position}", heap=before[i], position=after)
        if sum(map(bool, left)) < 2:
            return say("Take {count}, leaving {position}", count=taken, position=after)
        return super().describe(before, after)

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        heaps, columns = scene.position, min(canvas.columns, 16)
        require_room(sum(heaps), 200, later("The board holds {most} coins."), heaps)
        for i, (heap, first) in enumerate(zip(heaps, self._places(scene.line), strict=True)):
            for row, run in groupby(range(first, first + heap), lambda place: place // columns):
                places = list(run)
                canvas.square(places[0] % columns, row * ROW, TRAYS[i % 2], width=len(places))
            choices = self._on_coins(heap)
            for n in range(1, heap + 1):
                row, column = divmod(first + n - 1, columns)
                move = (
                    self.if_legal(heaps, replaced(heaps, i, *choices[n])) if n in choices else None
                )
                color = "yellow" if move is None else "white"
                canvas.circle(column, row * ROW, color, n, move=move, size=0.85)

    def _on_coins(self, heap: int) -> dict[int, Heaps]:
        """What each coin leaves. A coin means one thing, so takes give way to splits."""
        lefts = moves_from(self.game, (heap,))
        splits = {left[0]: left for left in lefts if len(left) == 2 and sum(left) == heap}
        return splits or {sum(left) + 1: left for left in lefts if sum(map(bool, left)) < 2}

    def _change(self, before: Heaps, after: Heaps) -> tuple[int, Heaps]:
        """Which heap a move changed, and what it left of it."""
        lefts = (after[i : i + 1 + len(after) - len(before)] for i in range(len(before)))
        return next(
            (i, left)
            for i, left in enumerate(lefts)
            if replaced(before, i, *left) == after and max(left, default=0) < before[i]
        )

    def _places(self, line: Sequence[Heaps]) -> list[int]:
        """Where each heap's first coin lies: coins stay where they were at the start."""
        places = list(accumulate(line[0], initial=0))[:-1]
        for before, after in pairwise(line):
            i, left = self._change(before, after)
            places[i : i + 1] = list(accumulate(left, initial=places[i]))[:-1]
            for n in range(1, len(places)):  # The pieces may add up to more than their heap.
                places[n] = max(places[n], places[n - 1] + after[n - 1])
        return places


class GrundysGameBoard(HeapBoard):
    def rules(self) -> str:
        turn = say("Split one heap into two of different sizes: press the smaller one's last coin.")
        return f"{turn} {self.last_move((1,))}"
