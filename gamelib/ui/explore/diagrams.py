"""The lessons' explorers that are drawn as boards are: cell by cell, in SVG."""

from functools import cache
from itertools import product
from math import cos, pi, sin
from typing import Any

from markupsafe import Markup

from gamelib import Counting, Euclid, Nim, Subtraction, Wythoff
from gamelib.positions import Pair
from gamelib.solver import mex
from gamelib.ui import palette
from gamelib.ui.layouts import chart, grid, labelled, with_key
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, box, disc, fitting, line, side_by_side, tag, text
from gamelib.ui.views.adjustable import Choice, Slider, Switch, explorer
from gamelib.ui.views.graph import SHAPES, paint_graph, steps

SIEVE_SIZE = 21


def stops() -> Panel:
    """The numbers to stop on, in any counting game."""

    def paint(first: int, last: int, least: int, most: int) -> tuple[Picture, str]:
        game, numbers = Counting(last, first, least, most), range(first - 1, last + 1)
        good = ", ".join(str(n) for n in numbers[1:] if not game.mover_wins(n)) or "none"
        winner = (
            "The first player wins." if game.mover_wins(first - 1) else "The second player wins."
        )
        drawn = with_key(chart(numbers, labelled(game.mover_wins)))
        return drawn, f"Numbers to stop on: {good}. {winner}"

    return explorer(
        paint,
        first=Slider("First", 1, 1, 10),
        last=Slider("Last", 31, 11, 59),
        least=Slider("Least", 1, 1, 5),
        most=Slider("Most", 3, lambda values: values["least"], 9),
    )


def fold() -> Panel:
    """A subtraction game's strip, folded to a chosen width."""

    def paint(width: int, **takes: int) -> tuple[Picture, str]:
        game, heaps = Subtraction([take for take in takes.values() if take]), range(width * 6)
        lined_up = all(game.mover_wins(n) == game.mover_wins(n + width) for n in heaps)
        verdict = "The columns line up." if lined_up else "The columns do not line up."
        drawn = with_key(chart(heaps, labelled(game.mover_wins), width))
        return drawn, f"A move takes one of {list(game.takes)}. {verdict}"

    return explorer(
        paint,
        width=Slider("Width", 10, 2, 22),
        a=Slider("Take", 1, 1, 9),
        b=Slider("or take", 3, 1, 9),
        c=Slider("or else take", 4, 1, 9),
    )


def clock() -> Panel:
    """Taking 1 to m coins, wound round a clock face."""

    def paint(most: int, hours: int, coins: int) -> tuple[Picture, str]:
        game, parts = Subtraction(range(1, most + 1)), [disc(230, 200, 24, palette.PLATE)]

        def place(hour: int, reach: float) -> tuple[float, float]:
            angle = 2 * pi * hour / hours
            return 230 + reach * sin(angle), 200 - reach * cos(angle)

        parts += [line(230, 200, *place(hour, 180), palette.RULE) for hour in range(hours)]
        parts.append(line(230, 200, *place(coins, 196), palette.MARK, stroke_width=4))
        for n in range(hours * 5):
            x, y = place(n, 58 + 30 * (n // hours))
            parts.append(badge(x, y, 27, 27, game.mover_wins(n), n))
            if n == coins:
                parts.append(disc(x, y, 20, "none", stroke=palette.MARK, stroke_width=3))
        drawn = Picture(460, 396, parts, f"The heaps, wound round a clock with {hours} hours.")
        lined_up = "The squares line up, alone at the top." if hours == most + 1 else ""
        return with_key(drawn), f"A heap of {coins} points to hour {coins % hours}. {lined_up}"

    return explorer(
        paint,
        most=Slider("Take up to", 5, 2, 9),
        hours=Slider("Hours", 8, 3, 10),
        coins=Slider("Coins", 13, 0, lambda values: values["hours"] * 5 - 1),
    )


def tree() -> Panel:
    """The game tree of Euclid's game."""
    game = Euclid()
    return explorer(
        lambda a, b, shape, step: paint_graph(game, (a, b), shape, step),
        a=Slider("a", 34, 1, 40),
        b=Slider("b", 12, 1, 40),
        shape=Choice("Show", SHAPES),
        step=Slider(
            "Positions labelled", 0, 0, lambda v: steps(game, (v["a"], v["b"]), v["shape"])
        ),
    )


def sieved(rounds: int) -> dict[Pair, bool]:
    """Mark the first free square and its mirror image as losing, and cross out their lines."""
    squares = sorted(product(range(SIEVE_SIZE), repeat=2))
    labels: dict[Pair, bool] = {}
    for _ in range(rounds):
        a, b = next(square for square in squares if square not in labels)
        for x, y in ((a, b), (b, a)):
            labels |= {(p, q): True for p, q in squares if p == x or q == y or p - q == x - y}
        labels[a, b] = labels[b, a] = False
    return labels


def sieve() -> Panel:
    """Wythoff's losing pairs, found by crossing out."""

    def paint(rounds: int) -> tuple[Picture, str]:
        labels = sieved(rounds)
        found = sorted(pair for pair, wins in labels.items() if not wins and pair[0] <= pair[1])
        drawn = grid(list(product(range(SIEVE_SIZE), repeat=2)), labelled(labels.get))
        return with_key(drawn), f"Losing pairs so far: {', '.join(map(str, found))}."

    return explorer(paint, rounds=Slider("Step", 1, 1, 9))


def endings() -> Panel:
    """Wythoff's game under both rules for the last coin."""

    def paint(size: int) -> tuple[Picture, str]:
        squares = list(product(range(size + 1), repeat=2))
        grids = [grid(squares, labelled(Wythoff(misere).mover_wins)) for misere in (False, True)]
        titles = ["The last coin wins", "The last coin loses"]
        return with_key(side_by_side(grids, titles, "Who wins where, under both rules.")), ""

    return explorer(paint, size=Slider("Largest plate", 10, 3, 24))


@cache
def third_plate(a: int, b: int, misere: bool) -> int:
    """The one third plate that makes a losing position."""
    return next(c for c in range(2 * max(a, b) + 2) if not Nim(misere).mover_wins((a, b, c)))


def bouton() -> Panel:
    """Bouton's table, filled cell by cell."""

    def paint(size: int, filled: int, binary: bool, misere: bool) -> tuple[Picture, str]:
        side = size + 1
        width, height = min(64, 820 // (side + 1)), min(34, 380 // (side + 1))
        row, column = divmod(filled - 1, side)

        def cell(a: int, b: int, value: int | None, fill: str, **more: Any) -> Markup:
            x, y = 10 + (b + 1) * width, 10 + (a + 1) * height
            words = "" if value is None else f"{value:0{size.bit_length()}b}" if binary else value
            font = fitting(words, width, height * 0.62)
            shape = box(x, y, width, height, fill, stroke=palette.RULE)
            return shape + text(x + width / 2, y + height / 2, words, font, **more)

        parts = [cell(-1, n, n, palette.PLATE, font_weight="bold") for n in range(side)]
        parts += [cell(n, -1, n, palette.PLATE, font_weight="bold") for n in range(side)]
        used = set()
        for a, b in product(range(side), repeat=2):
            value = third_plate(a, b, misere) if (a, b) <= (row, column) else None
            blocks = (a == row and b < column) or (b == column and a < row)
            used |= {third_plate(a, b, misere)} if blocks else set()
            parts.append(cell(a, b, value, palette.COIN if blocks else palette.WHITE))
        corner = 10 + (column + 1) * width, 10 + (row + 1) * height
        parts.append(box(*corner, width, height, "none", stroke=palette.MARK, stroke_width=3))
        label = "For plates a (down) and b (across), the third plate that makes a losing position."
        drawn = Picture(20 + (side + 1) * width, 20 + (side + 1) * height, parts, label)
        losing = (row, column, third_plate(row, column, misere))
        return drawn, f"Used in this row and column: {sorted(used)}. {losing} is losing."

    return explorer(
        paint,
        size=Slider("Largest plate", 8, 3, 15),
        filled=Slider("Cells filled", 12, 1, lambda values: (values["size"] + 1) ** 2),
        binary=Switch("Binary"),
        misere=Switch("Last coin loses"),
    )


def mex_at_work() -> Panel:
    """The Grundy values of taking 1, 3 or 4, each made from those one move away."""
    game, heaps = Subtraction([1, 3, 4]), range(18)

    def paint(heap: int) -> tuple[Picture, str]:
        parts = [
            text(34, 110, "value", 15, palette.MUTED),
            text(34, 148, "heap", 15, palette.MUTED),
        ]
        for move in game.moves(heap):
            x1, x2, top = 86 + 44 * heap, 86 + 44 * move, 70 - 28 * (heap - move)
            path = f"M{x1} 90Q{(x1 + x2) // 2} {top} {x2} 88"
            parts.append(tag("path", d=path, fill="none", stroke=palette.MARK, stroke_width=2.5))
            parts.append(disc(x2, 88, 5, palette.MARK))
        for n in heaps:
            wins, value = (game.mover_wins(n), game.grundy(n)) if n <= heap else (None, "")
            parts += [badge(86 + 44 * n, 110, 38, 38, wins, value), text(86 + 44 * n, 148, n)]
        seen = sorted({game.grundy(move) for move in game.moves(heap)})
        caption = f"From heap {heap}, the moves reach the values {seen}. The mex is {mex(seen)}."
        return with_key(Picture(866, 166, parts, "Heaps, with arcs for the moves.")), caption

    return explorer(paint, heap=Slider("Heap", 4, 0, heaps[-1]))
