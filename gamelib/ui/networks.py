"""Where to put positions that are each drawn once, and how the arrows run between them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, product
from math import ceil, cos, dist, hypot, pi, sin, sqrt
from random import Random
from typing import Any

from markupsafe import Markup

from gamelib.ui.layouts import HEIGHT
from gamelib.ui.svg import tag

Point = tuple[float, float]
Moves = dict[Any, list[Any]]
Arrow = tuple[str, str]  # The paths of its shaft and its head.
FEW = 14  # On a ring of more than this, arrows cannot be followed across.
BOWS = [way * bow for bow in (30, 55, 80, 110, 140, 170, 200, 240, 280) for way in (1, -1)]


@dataclass
class Network:
    width: float
    height: float
    size: Point  # Of one node.
    places: dict[Any, Point]
    middle: Point | None = None  # Of a ring. If it is crowded, its arrows all keep to the inside.
    gap: float = 0  # From one layer to the next, if there are layers.

    def arrow(self, position: Any, move: Any, both_ways: bool) -> Arrow:
        """As straight as it can be, without running under another node or its own way back."""
        a, b = self.places[position], self.places[move]
        if a == b:
            x, y = a[0], a[1] - self.size[1] / 2
            return f"M{x - 6:.0f} {y:.0f}c-14 -22 26 -22 12 0", _head((x + 9, y - 9), (x + 6, y))
        if self.gap and b[1] - a[1] < 1.5 * self.gap:
            a, b = (a[0], a[1] + self.size[1] / 2), (b[0], b[1] - self.size[1] / 2)
            return "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*a, *b), _head(a, b)
        bend = self._bend(a, b, both_ways)
        steps = [n / 200 for n in range(100, 201)]
        first_in = bisect_left(steps, True, key=lambda t: self._over(b, _along(a, bend, b, t), 1))
        t = steps[first_in]
        shaft = "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*a, *bend, *b)
        return shaft, _head(_along(a, bend, b, t - 0.05), _along(a, bend, b, t))

    def _bend(self, a: Point, b: Point, both_ways: bool) -> Point:
        x, y, length = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, dist(a, b)
        if self.middle and len(self.places) > FEW:
            pull = min(0.5, (20 + 0.3 * length) / max(1, dist((x, y), self.middle)))
            return x + pull * (self.middle[0] - x), y + pull * (self.middle[1] - y)
        bows = [16 if both_ways else 0, *BOWS]
        if self.gap:  # The further down it goes, the wider it swings, to each side in turn.
            drop = round((b[1] - a[1]) / self.gap)
            bows.insert(1, (30 + 28 * min(drop, 8)) * (-1) ** drop)
        bends = [
            (x + bow * (a[1] - b[1]) / length, y + bow * (b[0] - a[0]) / length) for bow in bows
        ]
        return next((bend for bend in bends if self._clear(a, bend, b)), bends[0])

    def _over(self, centre: Point, point: Point, margin: float) -> bool:
        across, down = abs(point[0] - centre[0]), abs(point[1] - centre[1])
        return across < self.size[0] / 2 + margin and down < self.size[1] / 2 + margin

    def _clear(self, a: Point, bend: Point, b: Point) -> bool:
        count = ceil(dist(a, b) / 12)
        others = [place for place in self.places.values() if place not in (a, b)]
        return all(
            0 < x < self.width
            and 0 < y < self.height
            and not any(self._over(other, (x, y), 4) for other in others)
            for x, y in (_along(a, bend, b, n / count) for n in range(1, count))
        )


def drawn(arrows: Iterable[Arrow], colour: str, **more: Any) -> Markup:
    """Many arrows as two shapes, which a browser redraws far more quickly than hundreds."""
    shafts, heads = ("".join(paths) for paths in zip(("", ""), *arrows, strict=True))
    lines = tag("path", d=shafts, fill="none", stroke=colour, **more)
    return lines + tag("path", d=heads, fill=colour) if shafts else Markup()


def layers(moves: Moves, depths: dict[Any, int], size: Point, room: float) -> Network:
    """Every move runs down the page. Each position stands near those that lead to it."""
    rows: list[list[Any]] = [[] for _ in range(max(depths.values()) + 1)]
    for position in moves:
        rows[depths[position]].append(position)
    most = max(map(len, rows))
    pitch = max(size[0] + 6, min(size[0] + 60, (room - 20) / most))
    gap = max(size[1] + 12, min(size[1] + 40, HEIGHT // len(rows)))
    width, places = max(min(room, 600), 20 + pitch * most), dict[Any, Point]()
    for depth, row in enumerate(rows):
        above = {p: [places[q][0] for q in places if p in moves[q]] or [0] for p in row}
        for i, position in enumerate(sorted(row, key=lambda p: sum(above[p]) / len(above[p]))):
            across = width / 2 + pitch * (i - (len(row) - 1) / 2)
            places[position] = across, 12 + size[1] / 2 + depth * gap
    return Network(width, 24 + size[1] + gap * (len(rows) - 1), size, places, gap=gap)


def ring(order: Sequence[Any], size: Point, room: float) -> Network:
    """Clockwise from the top, on an oval that is as wide, and then as tall, as it needs to be."""
    wide, high = size[0] + 6, size[1] + 8
    a = b = (HEIGHT - size[1]) / 2
    widest = max(wide, (room - wide - 14) / 2)
    a = min(a, widest)
    measure, apart = (max, 1.08) if len(order) > FEW else (hypot, 1.5)
    while True:
        rim = [(a * sin(n * pi / 360), -b * cos(n * pi / 360)) for n in range(721)]
        # Measured in nodes, so that equal steps keep wide nodes apart at the top as at the sides.
        steps = (
            measure(abs(p[0] - q[0]) / wide, abs(p[1] - q[1]) / high) for p, q in pairwise(rim)
        )
        lengths = [0, *accumulate(steps)]
        if lengths[-1] >= apart * len(order):
            break
        a, b = (min(a + 20, widest), b) if a < widest else (a, b + 20)
    x, y = a + size[0] / 2 + 10, b + size[1] / 2 + 20
    spots = (rim[bisect_left(lengths, lengths[-1] * n / len(order))] for n in range(len(order)))
    places = {position: (x + p, y + q) for position, (p, q) in zip(order, spots, strict=True)}
    return Network(2 * x, 2 * y - 8, size, places, (x, y))


def lattice(moves: Moves, size: Point, room: float) -> Network:
    """On a grid with gaps, shuffled until the arrows are short: simulated annealing, seeded."""
    across, down = ceil(size[0]) + (46 if room > 600 else 30), ceil(size[1]) + 30
    columns = max(3, min(int(room + 10) // across, ceil(sqrt(3 * len(moves)))))
    rows = ceil(1.6 * len(moves) / columns)
    spots = [(across * c, down * r) for r, c in product(range(rows), range(columns))]
    number = {position: n for n, position in enumerate(moves)}
    linked: list[list[int]] = [[] for _ in spots]  # Those past the last position are the gaps.
    for a, b in ((number[p], number[move]) for p in moves for move in moves[p]):
        linked[a].append(b)
        linked[b].append(a)

    def strain(n: int) -> int:
        x, y = spots[n]
        return sum((x - spots[m][0]) ** 2 + (y - spots[m][1]) ** 2 for m in linked[n])

    random, tries = Random(0), min(60_000, 1000 * len(moves))
    for left in range(tries, 0, -1):
        a, b = random.randrange(len(moves)), random.randrange(len(spots))
        allowed = strain(a) + strain(b) + 8 * across * down * left * left // tries**2
        spots[a], spots[b] = spots[b], spots[a]
        if strain(a) + strain(b) > allowed:
            spots[a], spots[b] = spots[b], spots[a]
    xs, ys = zip(*spots[: len(moves)], strict=True)
    x, y = size[0] / 2 + 10 - min(xs), size[1] / 2 + 20 - min(ys)
    places = {position: (x + spots[n][0], y + spots[n][1]) for position, n in number.items()}
    return Network(x + max(xs) + size[0] / 2 + 10, y + max(ys) + size[1] / 2 + 14, size, places)


def _along(a: Point, bend: Point, b: Point, t: float) -> Point:
    p, q, r = (1 - t) ** 2, 2 * t * (1 - t), t * t
    return p * a[0] + q * bend[0] + r * b[0], p * a[1] + q * bend[1] + r * b[1]


def _head(behind: Point, tip: Point) -> str:
    length = dist(behind, tip) or 1
    x, y = 9 * (behind[0] - tip[0]) / length, 9 * (behind[1] - tip[1]) / length
    corners = (*tip, x - 0.4 * y, y + 0.4 * x, 0.8 * y, -0.8 * x)
    return "M{:.1f} {:.1f}l{:.1f} {:.1f}l{:.1f} {:.1f}Z".format(*corners)
