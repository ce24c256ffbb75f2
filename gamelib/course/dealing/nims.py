"""Games that are Nim, once you see the heaps: in disguise, or as a sum of other games."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from markupsafe import Markup

from gamelib import Game, Subtraction, Sum
from gamelib.course.dealing.dealt import LARGE, Dealt, Dice, all_of, cells, in_a_row
from gamelib.games.nim import nim_sum
from gamelib.positions import Heaps, replaced
from gamelib.text.language import say
from gamelib.ui.boards.board import either
from gamelib.ui.canvas import Canvas
from gamelib.ui.svg import join, tag

WIDE = 9  # Squares that fit across a phone.


@dataclass(frozen=True)
class Disguise(Game[Heaps]):
    cap: int  # The largest move, or 0 if there is none.

    def sizes(self, room: int) -> range:
        return range(1, min(room, self.cap or room) + 1)

    @abstractmethod
    def heaps(self, position: Heaps) -> list[int]: ...

    @abstractmethod
    def sample(self, dice: Dice, count: int, is_large: bool) -> Heaps: ...

    @abstractmethod
    def small(self, count: int) -> list[Heaps]: ...


class Rows(Disguise):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, place in enumerate(position):
            yield from (replaced(position, i, place - size) for size in self.sizes(place - 1))

    def heaps(self, position: Heaps) -> list[int]:
        return [place - 1 for place in position]

    def sample(self, dice: Dice, count: int, is_large: bool) -> Heaps:
        return tuple(dice.between(*((9, 40) if is_large else (4, WIDE))) for _ in range(count))

    def small(self, count: int) -> list[Heaps]:
        return [(2, a, b, *[1] * (count - 3)) for a, b in product(range(1, 6), repeat=2) if a <= b]

    def draw(self, position: Heaps, canvas: Canvas) -> None:
        for (row, place), square in product(enumerate(position), range(1, WIDE + 1)):
            move = replaced(position, row, square) if place - square in self.sizes(place) else None
            _square(canvas, square - 1, 1.2 * row, square, square == place, move)


class Strip(Disguise):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, (wall, place) in enumerate(zip((0, *position), position, strict=False)):
            yield from (replaced(position, i, place - n) for n in self.sizes(place - wall - 1))

    def heaps(self, position: Heaps) -> list[int]:
        gaps = [place - wall - 1 for wall, place in zip((0, *position), position, strict=False)]
        return gaps[(len(gaps) - 1) % 2 :: 2]

    def sample(self, dice: Dice, count: int, is_large: bool) -> Heaps:
        places = set[int]()
        while len(places) < count:
            places.add(dice.between(*((5, 60) if is_large else (5, 3 * WIDE))))
        return tuple(sorted(places))

    def small(self, count: int) -> list[Heaps]:
        left = (1, 3) if count == 4 else (2,)
        return [(*left, a, b) for a in range(4, 7) for b in range(a + 1, a + 6)]

    def draw(self, position: Heaps, canvas: Canvas) -> None:
        moves = {min({*move} - {*position}): move for move in self.moves(position)}
        for square in range(1, 3 * WIDE + 1):
            row, column = divmod(square - 1, WIDE)
            _square(canvas, column, 1.2 * row, square, square in position, moves.get(square))


class Stairs(Disguise):
    def moves(self, position: Heaps) -> Iterator[Heaps]:
        for i, parcels in enumerate(position):
            for size in self.sizes(parcels):
                left = replaced(position, i, parcels - size)
                yield replaced(left, i - 1, left[i - 1] + size) if i else left

    def move_name(self, position: Heaps, move: Heaps) -> str:
        i = next(i for i, parcels in enumerate(position) if move[i] < parcels)
        return say("{count} from depot {step}", count=position[i] - move[i], step=i + 1)

    def heaps(self, position: Heaps) -> list[int]:
        return [*position[::2]]

    def sample(self, dice: Dice, count: int, is_large: bool) -> Heaps:
        return tuple(dice.between(*((5, 30) if is_large else (1, 4))) for _ in range(count))

    def small(self, count: int) -> list[Heaps]:
        return [(*low, *[0] * (count - 3)) for low in product(range(3), range(2), range(3))]


DISGUISES: dict[str, Callable[[int], Disguise]] = {"rows": Rows, "strip": Strip, "stairs": Stairs}


def _square(canvas: Canvas, x: float, y: float, number: int, is_taken: bool, move: Any) -> None:
    shape = canvas.circle if is_taken else canvas.square
    shape(x, y, "yellow" if is_taken else "white" if move else "grey", number, move=move)


class Balanced(Dealt):
    @abstractmethod
    def values(self, position: Any) -> list[int]: ...

    def wins(self, position: Any) -> bool:
        return nim_sum(self.values(position)) != 0

    @abstractmethod
    def heaps(self, position: Any) -> list[int]: ...

    def facts_at(self, position: Any) -> dict[str, object]:
        values = self.values(position)
        binary = (f"{value:0{max(values).bit_length()}b}" for value in values)
        lists = {
            "position": position,
            "heaps": self.heaps(position),
            "values": values,
            "binary": binary,
        }
        return {"total": nim_sum(values), **{key: all_of(each) for key, each in lists.items()}}


class Disguised(Balanced):
    game: Disguise

    def __init__(self, dice: Dice, kind: str, count: int, cap: int) -> None:
        super().__init__(dice, kind, "disguise")
        self.words |= {
            key: self.words[f"capped_{key}"] for key in ("rule", "why", "working") if cap
        }
        self.game, self.count, self.cap = DISGUISES[kind](cap), count, cap
        self.small, self.effort = self.game.small(count), count + bool(cap)

    def heaps(self, position: Any) -> list[int]:
        return self.game.heaps(position)

    def values(self, position: Any) -> list[int]:
        return [heap % (self.cap + 1) if self.cap else heap for heap in self.heaps(position)]

    def sample(self, dice: Dice, level: int) -> Any:
        return self.game.sample(dice, self.count, level == LARGE)

    def facts(self) -> dict[str, object]:
        cap, parts = self.cap, ("heaps_are", "changes", "lowers", "ends")
        size = (
            self.phrase("capped", sizes=either(range(1, cap + 1), str))
            if cap
            else self.phrase("free")
        )
        said = {key: self.phrase(key) for key in parts}
        return {"count": self.count, "cap": cap, "lap": cap + 1, "size": size, **said}


class Piles(Balanced):
    def __init__(self, dice: Dice, *piles: list[int]) -> None:
        super().__init__(dice, "sum")
        self.piles = [Subtraction(takes) for takes in piles]
        self.periods = [pile.period().length for pile in self.piles]
        self.game, self.effort = Sum(*self.piles), sum(self.periods)
        pairs = product(range(6 if len(piles) == 2 else 4), repeat=2)
        self.small = [(*pair, *[0] * (len(piles) - 2)) for pair in pairs]

    def heaps(self, position: Any) -> list[int]:
        return [heap % period for heap, period in zip(position, self.periods, strict=True)]

    def values(self, position: Any) -> list[int]:
        return [pile.grundy(heap) for pile, heap in zip(self.piles, position, strict=True)]

    def sample(self, dice: Dice, level: int) -> Any:
        low = 4 + (12 + 7 * level) // len(self.piles)
        sizes = (100, 2100) if level == LARGE else (low, low + 7)
        return tuple(dice.between(*sizes) for _ in self.piles)

    def facts(self) -> dict[str, object]:
        parts = (
            self.phrase("part", takes=either(pile.takes), number=n)
            for n, pile in enumerate(self.piles, 1)
        )
        return {
            "count": len(self.piles),
            "piles": in_a_row(parts),
            "periods": all_of(self.periods),
        }

    def table(self) -> Markup:
        return join(
            tag("p", self.phrase("values", number=n))
            + cells((heap, pile.grundy(heap)) for heap in range(period + pile.takes[-1]))
            for n, (pile, period) in enumerate(zip(self.piles, self.periods, strict=True), 1)
        )
