"""Any game of heaps: coins on trays. A coin splits its heap, takes from there on, or is taken."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from gamelib.engine import moves_from
from gamelib.positions import Heaps, Pair, replaced
from gamelib.text.language import later, say
from gamelib.ui.boards.board import Scene, Way, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas

ROW = 1.2
TRAYS = "blue", "pink"
SAMPLE, MOST_TAKEN = 9, 3


class Cut(NamedTuple):
    """Which heap a move changed, and whether what it left lies the other way round."""

    heap: int
    turned: bool = False


class HeapBoard(DrawnBoard):
    @cached_property
    def takes(self) -> list[int]:
        """If a few coins can go from the middle of a row, as in Kayles: how many. Else none."""
        lefts = [[*filter(None, left)] for left in moves_from(self.game, (SAMPLE,))]
        inner = {SAMPLE - sum(left) for left in lefts if len(left) == 2}
        if not inner or not 0 < min(inner) <= max(inner) <= MOST_TAKEN:
            return []
        return sorted({SAMPLE - sum(left) for left in lefts} & {*range(1, MOST_TAKEN + 1)})

    def rules(self) -> str:
        if not self.takes:
            how = say("A white coin splits its heap there, or else takes from there on.")
        elif self.takes == [1]:
            how = say("Press a white piece to take it.")
        elif 1 in self.takes:
            how = say("Press a piece to take it, or a square to take that many from above it.")
        else:
            how = say("Press a square to take that many pieces from above it.")
        return f"{super().rules()} {how}"

    def describe(self, before: Heaps, after: Heaps) -> str:
        (i, _), left = self._change(before, after)
        taken, after = before[i] - sum(left), tuple(after)
        if len(left) == 2 and not taken:
            return say("Split a heap of {heap}, leaving {position}", heap=before[i], position=after)
        if taken > 0:
            return say("Take {count}, leaving {position}", count=taken, position=after)
        return super().describe(before, after)

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        heaps, several = scene.position, [take for take in self.takes if take > 1]
        columns, pitch = min(canvas.columns - bool(several), 16), ROW + len(several)
        require_room(sum(heaps), 200, later("The board holds {most} coins."), heaps)
        for i, (heap, first) in enumerate(
            zip(heaps, self._places(scene.line, columns), strict=True)
        ):
            for row, run in groupby(range(first, first + heap), lambda place: place // columns):
                places = list(run)
                canvas.square(places[0] % columns, row * pitch, TRAYS[i % 2], width=len(places))
            moves = {
                spot: self.if_legal(heaps, Way(replaced(heaps, i, *left), Cut(i, turned)))
                for spot, (left, turned) in self._choices(heap).items()
            }
            for n in range(1, heap + 1):
                row, column = divmod(first + n - 1, columns)
                color = "white" if moves.get((n, 1)) is not None else "yellow"
                canvas.circle(column, row * pitch, color, n, move=moves.get((n, 1)), size=0.85)
                for below, take in enumerate(several, 1):
                    if (move := moves.get((n, take))) is not None:
                        x, y = column + min(take - 1, 1) / 2, row * pitch + below
                        canvas.square(x, y, "white", f"−{take}", move=move, height=0.85)

    def _choices(self, heap: int) -> dict[Pair, tuple[Heaps, bool]]:
        """What is left, and whether turned, by the first coin to go and the size of the target."""
        lefts = moves_from(self.game, (heap,))
        if self.takes:  # What a game lists once can be had from either end of the row.
            return {
                (1 + (*left, 0, 0)[turned], heap - sum(left)): (left, turned)
                for turned in (True, False)
                for left in lefts
                if len(left) <= 2 and heap - sum(left) in self.takes
            }
        # A coin means one thing, so takes give way to splits.
        splits = {left[0]: left for left in lefts if len(left) == 2 and sum(left) == heap}
        chosen = splits or {sum(left) + 1: left for left in lefts if sum(map(bool, left)) < 2}
        return {(n, 1): (left, False) for n, left in chosen.items()}

    def _change(self, before: Heaps, after: Heaps) -> tuple[Cut, Heaps]:
        """With what the move left of the heap."""
        lefts = [after[i : i + 1 + len(after) - len(before)] for i in range(len(before))]
        fitting = (
            Cut(i)
            for i, left in enumerate(lefts)
            if replaced(before, i, *left) == after and max(left, default=0) < before[i]
        )
        cut: Cut = after.how if isinstance(after, Way) else next(fitting)
        return cut, lefts[cut.heap]

    def _places(self, line: Sequence[Heaps], columns: int) -> list[int]:
        """Where each heap's first coin lies: coins stay where they were at the start."""
        places, free = [], 0
        for heap in line[0]:
            if self.takes and heap <= columns < free % columns + heap:  # A row stays in one piece.
                free += -free % columns
            places.append(free)
            free += heap + bool(self.takes)
        for before, after in pairwise(line):
            (i, turned), left = self._change(before, after)
            start, end = places[i], places[i] + before[i]
            if self.takes and len(left) <= 2 and sum(left) < before[i]:
                a, b, *_ = (*left, 0, 0)
                places[i : i + 1] = ([end - a, start] if turned else [start, end - b])[: len(left)]
                continue
            places[i : i + 1] = list(accumulate(left, initial=start))[:-1]
            for n in range(1, len(places)):  # The pieces may add up to more than their heap.
                places[n] = max(places[n], places[n - 1] + after[n - 1])
        return places


class GrundysGameBoard(HeapBoard):
    def rules(self) -> str:
        turn = say("Split one heap into two of different sizes: press the smaller one's last coin.")
        return f"{turn} {self.last_move((1,))}"
