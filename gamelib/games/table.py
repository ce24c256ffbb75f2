"""Coins laid anywhere on a table. There are endless moves, so this is geometry and not a Game.

A coin's centre must lie in a region bounded by circles and lines. If any of that region is left,
it has a corner, where two boundaries meet, so the corners are all that need testing. A corner's
coordinates are p + q√d, whose sign can be found exactly.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import isqrt
from typing import NamedTuple

from gamelib.text.language import later

Number = int | Fraction
Point = tuple[Number, Number]

SHAPES = ("round", "rectangle", "ring")
COIN, RADIUS, HOLE = 32, 150, 40
HALF_WIDTH, HALF_HEIGHT = 180, 110

OFF_EDGE = later("A coin there would hang over the edge.")
ON_HOLE = later("A coin there would cover part of the hole.")
ON_COIN = later("A coin there would overlap another coin.")


class Limit(NamedTuple):
    """A centre (x, y) must have a(x² + y²) + bx + cy + d >= 0."""

    a: Number
    b: Number
    c: Number
    d: Number
    reason: str


class Corner(NamedTuple):
    """The point (x + dx√root, y + dy√root)."""

    x: Fraction
    y: Fraction
    dx: Number
    dy: Number
    root: Fraction

    def obeys(self, limit: Limit) -> bool:
        (x, y, dx, dy, root), (a, b, c, d, _) = self, limit
        p = a * (x * x + y * y + (dx * dx + dy * dy) * root) + b * x + c * y + d
        q = 2 * a * (x * dx + y * dy) + b * dx + c * dy
        return p * abs(p) + q * abs(q) * root >= 0  # The same sign as p + q√root.

    def near(self, grain: int) -> Point:
        """The point itself if it is rational, or else a close one in steps of 1 / grain."""
        top, bottom = self.root.as_integer_ratio()
        if isqrt(top * bottom) ** 2 == top * bottom:
            root = Fraction(isqrt(top * bottom), bottom)
            return self.x + self.dx * root, self.y + self.dy * root
        fine = grain * (1 + abs(int(self.dx)) + abs(int(self.dy)) + 1)
        root = Fraction(isqrt(top * bottom * fine * fine), bottom * fine)
        x, y = self.x + self.dx * root, self.y + self.dy * root
        return Fraction(round(x * grain), grain), Fraction(round(y * grain), grain)


def refusal(shape: str, coins: Sequence[Point], spot: Point) -> str | None:
    """Why no coin may go here, or None if one may. Coins may touch."""
    x, y = spot
    for a, b, c, d, reason in _limits(shape, coins):
        if a * (x * x + y * y) + b * x + c * y + d < 0:
            return reason
    return None


def has_room(shape: str, coins: Sequence[Point]) -> bool:
    return not coins or next(_free_corners(_limits(shape, coins)), None) is not None


def free_spots(shape: str, coins: Sequence[Point]) -> list[Point]:
    """Legal spots in the corners of the room that is left. Empty only if there is none."""
    if not coins:
        return [(HALF_HEIGHT - COIN, 0)]
    corners, grain = list(_free_corners(_limits(shape, coins))), 1
    while corners:
        # A corner is seldom rational, so step inside by making every limit a little stricter.
        # Room that is a single point has no inside, but such a point is always rational.
        inner = _free_corners(_limits(shape, coins, Fraction(1, grain)))
        nearby = [corner.near(4 * grain) for corner in (*inner, *corners)]
        if spots := [spot for spot in nearby if refusal(shape, coins, spot) is None]:
            return spots
        grain *= 16
    return []


def _limits(shape: str, coins: Sequence[Point], margin: Number = 0) -> list[Limit]:
    def outside(centre: Point, radius: Number, reason: str) -> Limit:
        x, y = centre
        return Limit(1, -2 * x, -2 * y, x * x + y * y - radius * radius, reason)

    reach = COIN + margin
    if shape == "rectangle":
        sides = (1, 0, HALF_WIDTH), (-1, 0, HALF_WIDTH), (0, 1, HALF_HEIGHT), (0, -1, HALF_HEIGHT)
        limits = [Limit(0, b, c, half - reach, OFF_EDGE) for b, c, half in sides]
    else:
        limits = [Limit(-1, 0, 0, (RADIUS - reach) ** 2, OFF_EDGE)]
    if shape == "ring":
        limits.append(outside((0, 0), HOLE + reach, ON_HOLE))
    return limits + [outside(coin, COIN + reach, ON_COIN) for coin in coins]


def _free_corners(limits: list[Limit]) -> Iterator[Corner]:
    corners = [corner for pair in combinations(limits, 2) for corner in _meet(*pair)]
    # Room with no corner is bounded by a whole circle, and any point of that will do.
    corners += [c for limit in limits if limit.a for c in _meet(limit, _through_centre(limit))]
    return (corner for corner in corners if all(map(corner.obeys, limits)))


def _through_centre(circle: Limit) -> Limit:
    return Limit(0, 0, 2 * circle.a, circle.c, "")


def _meet(one: Limit, other: Limit) -> list[Corner]:
    if not one.a:
        one, other = other, one
    if not one.a:
        turn = one.b * other.c - one.c * other.b
        if not turn:
            return []
        x = Fraction(one.c * other.d - one.d * other.c, turn)
        return [Corner(x, Fraction(one.d * other.b - one.b * other.d, turn), 0, 0, Fraction())]
    # Subtracting one equation from the other leaves the line through both meeting points.
    b, c, d = (one.a * q - other.a * p for p, q in zip(one[1:4], other[1:4], strict=True))
    if not b and not c:
        return []
    cx, cy = Fraction(-one.b, 2 * one.a), Fraction(-one.c, 2 * one.a)
    along = (b * cx + c * cy + d) / (b * b + c * c)
    root = (cx * cx + cy * cy - Fraction(one.d, one.a)) / (b * b + c * c) - along * along
    if root < 0:
        return []
    return [Corner(cx - b * along, cy - c * along, way * c, -way * b, root) for way in (1, -1)]
