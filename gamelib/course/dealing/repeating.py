"""Games whose labels repeat from the very start, so that a few remainders settle them."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from markupsafe import Markup

from gamelib import Game, Subtraction, UnequalTakes
from gamelib.course.dealing.dealt import LARGE, Dealt, Dice, any_of, cells, in_a_row, numbers
from gamelib.positions import Pair
from gamelib.text.language import say
from gamelib.ui.boards.board import either
from gamelib.ui.canvas import Canvas


class Repeating(Dealt):
    block: list[Any]  # One position for each remainder.

    @abstractmethod
    def cell(self, position: Any) -> Any:
        """The one in `block` that it behaves like."""

    @abstractmethod
    def further(self, cell: Any) -> Any:
        """One like it, from which every move is legal."""

    def name(self, cell: Any) -> str:
        return str(cell)

    def step(self, before: Any, after: Any) -> str:
        return f"−{numbers(before) - numbers(after)}"

    @cached_property
    def losing(self) -> list[Any]:
        return [cell for cell in self.block if not self.game.mover_wins(cell)]

    def wins(self, position: Any) -> bool:
        return self.cell(position) not in self.losing

    def reply(self, cell: Any) -> str:
        """From the least such position that has a move, so that it is legal from them all."""
        start = cell if self.moves(cell) else self.further(cell)
        return "■" if cell in self.losing else self.step(start, self.winning_moves(start)[0])

    def ways(self) -> str:
        """Where the moves from each losing remainder lead."""

        def line(cell: Any) -> str:
            reached = {self.name(self.cell(move)): None for move in self.moves(self.further(cell))}
            return say(
                "From {cell}, a move leads to {reached}.",
                cell=self.name(cell),
                reached=any_of(reached),
            )

        return " ".join(map(line, self.losing))

    def facts_at(self, position: Any) -> dict[str, object]:
        return {"n": numbers(position), "cell": self.name(self.cell(position))}

    def table(self) -> Markup:
        return cells((self.name(cell), self.reply(cell)) for cell in self.block)


class Takes(Repeating):
    def __init__(self, dice: Dice, period: int, takes: list[int], misere: bool) -> None:
        super().__init__(dice, "heap")
        self.game, self.takes = Subtraction(takes, misere), takes
        self.period = self.effort = period
        self.block, self.small = [*range(period)], range(max(20, 2 * period + 2))

    def cell(self, position: Any) -> Any:
        return position % self.period

    def further(self, cell: Any) -> Any:
        return cell + 3 * self.period

    def sample(self, dice: Dice, level: int) -> Any:
        return _heap(dice, level, self.takes[0] + self.takes[-1])

    def facts(self) -> dict[str, object]:
        least, most, misere = self.takes[0], self.takes[-1], self.game.misere
        shape = "wraps" if most - least >= len(self.takes) else "run" if least > 1 else "single"
        return {
            "takes": either(self.takes),
            "period": self.period,
            "losing": any_of(self.losing),
            "ending": self.phrase("misere" if misere else "stuck"),
            "no_way": self.phrase(
                shape, period=self.period, least=least, most=most, ways=self.ways()
            ),
            "so": self.phrase("so_misere" if misere else "so"),
        }


class Unequal(Repeating):
    def __init__(self, dice: Dice, period: int, a: list[int], b: list[int]) -> None:
        super().__init__(dice, "unequal")
        self.game, self.takes = UnequalTakes(a, b), (a, b)
        self.period = self.effort = period
        self.block = [(heap, side) for side in "AB" for heap in range(period)]
        self.small = [(heap, side) for side in "AB" for heap in range(max(12, 2 * period))]

    def cell(self, position: Any) -> Any:
        return position[0] % self.period, position[1]

    def further(self, cell: Any) -> Any:
        return cell[0] + 3 * self.period, cell[1]

    def name(self, cell: Any) -> str:
        return f"{cell[0]}{cell[1]}"

    def sample(self, dice: Dice, level: int) -> Any:
        return _heap(dice, level, sum(takes[-1] for takes in self.takes)), dice.pick("AB")

    def facts(self) -> dict[str, object]:
        a, b = map(either, self.takes)
        lost = {
            f"{side.lower()}_loses": any_of(n for n, mover in self.losing if mover == side)
            for side in "AB"
        }
        return {"a": a, "b": b, "period": self.period, "ways": self.ways(), **lost}

    def facts_at(self, position: Any) -> dict[str, object]:
        return super().facts_at(position) | {"side": position[1]}


@dataclass(frozen=True)
class Hopper(Game[Pair]):
    steps: tuple[Pair, ...]  # How far left, and how far down.

    def moves(self, position: Pair) -> list[Pair]:
        x, y = position
        return [(x - left, y - down) for left, down in self.steps if left <= x and down <= y]

    def draw(self, position: Pair, canvas: Canvas) -> None:
        """Only the squares round the piece, so that a board of any size fits a phone."""
        left, bottom = (max(0, place - 4) for place in position)
        for n in range(6):
            canvas.text(n + 1, 6, left + n)
            canvas.text(0, 5 - n, bottom + n)
        for x, y in product(range(6), repeat=2):
            square = left + x, bottom + y
            move = square if square in self.moves(position) else None
            canvas.square(x + 1, 5 - y, "white" if move else "grey", move=move)
            if square == position:
                canvas.circle(x + 1, 5 - y, "black", size=0.7)


class Piece(Repeating):
    def __init__(self, dice: Dice, across: int, up: int, steps: list[list[int]]) -> None:
        super().__init__(dice, "piece")
        self.steps = tuple((left, down) for left, down in steps)
        self.game, self.sides, self.effort = Hopper(self.steps), (across, up), across * up
        self.block = [*product(range(across), range(up))]
        self.small = [*product(range(8), repeat=2)]

    def cell(self, position: Any) -> Any:
        return position[0] % self.sides[0], position[1] % self.sides[1]

    def further(self, cell: Any) -> Any:
        return cell[0] + 2 * self.sides[0], cell[1] + 2 * self.sides[1]

    def step(self, before: Any, after: Any) -> str:
        ways = zip(("←→", "↓↑"), before, after, strict=True)
        return " ".join(
            f"{arrows[new > old]}{abs(new - old)}" for arrows, old, new in ways if new != old
        )

    def sample(self, dice: Dice, level: int) -> Any:
        low = 30 if level == LARGE else 6 + 4 * level
        return tuple(dice.between(low, low + (40 if level == LARGE else 4)) for _ in range(2))

    def facts(self) -> dict[str, object]:
        def words(left: int, down: int) -> str:
            kinds = {(1, 0): "straight", (0, 1): "down", (1, 1): "both", (1, -1): "left_up"}
            kind = kinds.get((max(-1, min(left, 1)), max(-1, min(down, 1))), "right_down")
            return self.phrase(kind, left=left, down=down, right=-left, up=-down)

        (across, up), steps = self.sides, in_a_row(words(*step) for step in self.steps)
        said = {"steps": steps, "losing": any_of(self.losing), "ways": self.ways()}
        return {"across": across, "up": up, "last": across - 1, **said}

    def facts_at(self, position: Any) -> dict[str, object]:
        return super().facts_at(position) | dict(zip("xy", position, strict=True))


def _heap(dice: Dice, level: int, lap: int) -> int:
    """Each level is some rounds higher, so that remembering the last game is not enough."""
    if level == LARGE:
        return dice.between(1900, 2200)
    low = 12 + lap + level * min(5 * lap // 2, 24)
    return dice.between(low, low + 13)
