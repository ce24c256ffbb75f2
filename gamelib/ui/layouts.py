"""Many positions in one picture: a strip for numbers, a grid for pairs, grids for triples."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from gamelib.ui import palette
from gamelib.ui.svg import Picture, badge, join, line, name, side_by_side, text

MOST_DRAWN = 2500
WIDTH = 840

# Draws one position: (position, x, y, width, height, the words that name it, if any).
Cell = Callable[[Any, float, float, float, float, str], Markup]


def chart(positions: Sequence[Any], cell: Cell, columns: int | None = None) -> Picture:
    shown = positions[:MOST_DRAWN]
    if _fills_a_box(shown, 2):
        picture = grid(shown, cell)
    elif _fills_a_box(shown, 3):
        firsts = sorted({p[0] for p in shown})
        layers = [[p for p in shown if p[0] == first] for first in firsts]
        grids = [grid(layer, cell, max(200, WIDTH // len(layers))) for layer in layers]
        picture = _in_fours(grids, [f"first number {first}" for first in firsts])
    else:
        picture = strip(
            sorted(shown) if all(type(p) is int for p in shown) else shown, cell, columns
        )
    if len(shown) < len(positions):
        note = f"The first {MOST_DRAWN:,} of {len(positions):,} positions are drawn."
        picture.parts.append(text(picture.width / 2, picture.height + 6, note, 14, palette.MUTED))
        picture.height += 24
    return picture


def labelled(wins: Callable[[Any], bool | None]) -> Cell:
    return lambda position, x, y, w, h, words: badge(x, y, w, h, wins(position), words)


def strip(positions: Sequence[Any], cell: Cell, columns: int | None = None) -> Picture:
    longest = max(len(name(position)) for position in positions)
    width = min(200, 42 if longest <= 3 else 18 + 10 * longest)
    columns = columns or min(len(positions), WIDTH // width)
    rows = -(-len(positions) // columns)
    height = max(26, min(42, 340 // rows))
    parts = [
        cell(
            p,
            10 + (i % columns + 0.5) * width,
            10 + (i // columns + 0.5) * height,
            width - 5,
            height - 5,
            name(p),
        )
        for i, p in enumerate(positions)
    ]
    return Picture(20 + columns * width, 20 + rows * height, parts, "A strip of positions.")


def grid(positions: Sequence[Any], cell: Cell, width: int = WIDTH) -> Picture:
    """The last two numbers of each position run across and up."""
    across, up = (_span(positions, axis) for axis in (-2, -1))
    size = max(12, min(40, 340 // len(up), (width - 44) // len(across)))
    bottom, every = 10 + size * len(up), 1 if size >= 19 else 2

    def x(a: int) -> float:
        return 34 + (a - across.start + 0.5) * size

    def y(b: int) -> float:
        return bottom - (b - up.start + 0.5) * size

    parts = [text(x(a), bottom + 12, a, 13) for a in across[::every]]
    parts += [text(20, y(b), b, 13) for b in up[::every]]
    side = size - 1 - size // 10
    parts += [cell(p, x(p[-2]), y(p[-1]), side, side, "") for p in positions]
    label = "A grid of positions: the first number runs across, and the second up."
    return Picture(44 + size * len(across), bottom + 28, parts, label)


def with_key(picture: Picture, *more: tuple[Markup, str]) -> Picture:
    """The picture, over a key to its shapes. Each extra sign is drawn around (0, 0)."""
    signs = [
        (badge(0, 0, 18, 18, False), "the mover loses"),
        (badge(0, 0, 18, 18, True), "the mover wins"),
        *more,
    ]
    key, x = [], 24.0
    for sign, words in signs:
        entry = Picture(0, 0, [sign, text(16, 0, words, 15, text_anchor="start")], "")
        key.append(entry.at(x, picture.height + 10))
        x += 44 + 7.5 * len(words)
    width = max(picture.width, x - 16)
    parts = [picture.at((width - picture.width) / 2, 0), *key]
    return Picture(width, picture.height + 30, parts, picture.label)


def cross(x: float, y: float, size: float) -> Markup:
    """Marks a wrong label. The pale stroke beneath keeps it visible on any fill."""
    reach = size / 2
    return join(
        line(x - reach, y - reach * way, x + reach, y + reach * way, colour, stroke_width=width)
        for colour, width in ((palette.WHITE, 5), (palette.INK, 2.5))
        for way in (1, -1)
    )


def _span(positions: Sequence[Any], axis: int) -> range:
    numbers = [position[axis] for position in positions]
    return range(min(numbers), max(numbers) + 1)


def _fills_a_box(positions: Sequence[Any], sides: int) -> bool:
    if not all(type(p) is tuple and [*map(type, p)] == [int] * sides for p in positions):
        return False
    across, up = (span.stop - span.start for span in (_span(positions, -2), _span(positions, -1)))
    layers = len({position[:-2] for position in positions})
    return max(across, up) <= 64 and layers <= 8 and across * up * layers <= 2 * len(positions)


def _in_fours(grids: list[Picture], titles: list[str]) -> Picture:
    label = "Grids of triples: the second number runs across, and the third up."
    parts, width, height = [], 0.0, 0.0
    for i in range(0, len(grids), 4):
        shelf = side_by_side(grids[i : i + 4], titles[i : i + 4], label)
        parts.append(shelf.at(0, height))
        width, height = max(width, shelf.width), height + shelf.height
    return Picture(width, height, parts, label)
