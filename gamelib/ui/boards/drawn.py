"""Boards that are drawn on a canvas: it is measured, scaled to the room, and made clickable."""

from abc import abstractmethod
from dataclasses import replace
from math import atan2, degrees, hypot
from typing import Any, NamedTuple

from markupsafe import Markup

from gamelib.game import Game
from gamelib.positions import brief, plain
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Scene, Way, clamp, require_room
from gamelib.ui.boards.plain import MOST_MOVES, PlainBoard
from gamelib.ui.canvas import MOST_SHAPES, Canvas, Shape
from gamelib.ui.motion import leaves
from gamelib.ui.svg import (
    LEAST_TARGET,
    LEAST_TEXT,
    Picture,
    box,
    disc,
    fitting,
    stacked,
    tag,
    text,
    text_width,
)

LEAST_UNIT, MOST_UNIT, TALLEST = 30, 56, 420  # In pixels.
MARGIN, GAP = 10, 3
LETTER = 0.38  # The size of free text, in squares.


class Extent(NamedTuple):
    """The squares that a drawing covers, and the least size of a square that will do."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    unit: float = LEAST_UNIT


class DrawnBoard(PlainBoard):
    """Moves that the drawing leaves out are offered as buttons beneath it."""

    sided = False  # Whether it uses the players' colours, and so needs a key.

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(game)
        self._latest: tuple[Any, list[Any]] | None = None
        self._extents: dict[tuple[Any, ...], Extent] = {}

    @abstractmethod
    def paint(self, scene: Scene, canvas: Canvas) -> None:
        """Draws the scene's position."""

    def if_legal(self, position: Any, move: Any) -> Any:
        """The move, or None: a subclass of the game may not allow it."""
        if self._latest is None or self._latest[0] is not position:
            self._latest = position, self.moves(position, MOST_SHAPES)
        return move if move in self._latest[1] else None

    def sketch(self, position: Any, x: float, y: float, width: float, height: float) -> Markup:
        return Markup()

    def draw(self, scene: Scene) -> Picture:
        shapes = self._shapes(scene, len(scene.line) - 1)
        moves = self.moves(scene.position, MOST_SHAPES)
        drawn = {self._legal(s.move, scene.position, moves) for s in shapes if s.move is not None}
        others = [move for move in moves if move not in drawn]
        require_room(
            len(others), MOST_MOVES, later("The board holds {most} moves."), scene.position
        )
        left, top, right, bottom, unit = self._extent(scene)
        across, down = max(right - left, 1), max(bottom - top, 1)
        unit = int(max(unit, min(MOST_UNIT, (scene.width - 2 * MARGIN) / across, TALLEST / down)))

        def render(shape: Shape) -> tuple[Markup, Markup]:
            xs = [MARGIN + (x - left) * unit for x in (shape.x1, shape.x2)]
            ys = [MARGIN + (y - top) * unit for y in (shape.y1, shape.y2)]
            return _render(shape._replace(x1=xs[0], y1=ys[0], x2=xs[1], y2=ys[1]), unit)

        parts = []
        for shape in shapes:
            face, words = render(shape)
            if shape.move is None:  # It must not catch a click that is meant for what is under it.
                parts.append(tag("g", face, words, pointer_events="none"))
            else:
                move = self._legal(shape.move, scene.position, moves)
                parts.append(self.target(scene, move, face, words))
        width, height = 2 * MARGIN + across * unit, 2 * MARGIN + down * unit
        if scene.beats and (beat := scene.beats[-1]):  # What the reply was made to.
            earlier = (s._replace(move=None) for s in self._shapes(scene, len(scene.line) - 2))
            drawing = (part for shape in earlier for part in render(shape))
            parts.append(leaves(beat, box(0, 0, width, height, palette.PAPER), *drawing))
        label = say("The position {position}.", position=brief(scene.position))
        sides = [min(s.x2 - s.x1, s.y2 - s.y1) * unit - GAP for s in shapes if s.move is not None]
        picture = Picture(width, height, parts, label, max(LEAST_TARGET, min(sides, default=unit)))
        if self.sided and scene.names:
            picture = stacked(picture, _key(scene))
        return stacked(picture, self.buttons(scene, others)) if others else picture

    def _shapes(self, scene: Scene, turn: int) -> list[Shape]:
        if turn < len(scene.seats):
            line, seats = scene.line[: turn + 1], scene.seats[:turn]
            scene = replace(scene, line=line, seats=seats, mover=scene.seats[turn])
        columns = clamp((scene.width - 2 * MARGIN) // (LEAST_UNIT + 4), 1, 20)
        canvas = Canvas(scene.seat, max(len(scene.names), 2), columns)
        self.paint(scene, canvas)
        self.sided |= canvas._sided
        return canvas._shapes

    def _extent(self, scene: Scene) -> Extent:
        """Of the whole game so far, so that the picture stays put while pieces leave it."""
        keys = [(scene.line[0], turn, p, scene.width) for turn, p in enumerate(scene.line)]
        self._extents = {
            key: self._extents.get(key) or _cover([*map(_extent, self._shapes(scene, turn))])
            for turn, key in enumerate(keys)
        }
        return _cover([extent for extent in self._extents.values() if extent != Extent()])

    def _legal(self, move: Any, position: Any, moves: list[Any]) -> Any:
        if plain(move) not in moves:
            raise ValueError(
                say(
                    "A shape has move={move}, but no move leads there from {position}. Give the "
                    "position that the move leaves, or None for a shape that is not a move.",
                    move=brief(move),
                    position=brief(position),
                )
            )
        return move if isinstance(move, Way) else moves[moves.index(plain(move))]


def _cover(extents: list[Extent]) -> Extent:
    if not extents:
        return Extent()
    lefts, tops, rights, bottoms, units = zip(*extents, strict=True)
    return Extent(min(lefts), min(tops), max(rights), max(bottoms), max(LEAST_UNIT, *units))


def _extent(shape: Shape) -> Extent:
    kind, x1, y1, x2, y2, _, words, move = shape
    if kind == "line":
        (x1, x2), (y1, y2), rim = sorted((x1, x2)), sorted((y1, y2)), 0.2
        return Extent(x1 - rim, y1 - rim, x2 + rim, y2 + rim)
    if kind == "text":
        half = max(text_width(words, LETTER) / 2 + 0.1, 0.5)
        return Extent(x1 - half, y1 - 0.5, x1 + half, y1 + 0.5)
    to_read = (text_width(words, LEAST_TEXT) + 2 * GAP) / (x2 - x1)
    to_press = 0 if move is None else (LEAST_TARGET + GAP + 1) / min(x2 - x1, y2 - y1)
    return Extent(x1, y1, x2, y2, max(to_read, to_press))


def _render(shape: Shape, unit: int) -> tuple[Markup, Markup]:
    """A shape in pixels: its face, which a move outlines, and what lies over that."""
    kind, x1, y1, x2, y2, color, words, move = shape
    x, y, fill = (x1 + x2) / 2, (y1 + y2) / 2, palette.COLORS[color]
    edge = {} if move is not None else {"stroke": palette.MUTED, "stroke_opacity": 0.6}
    if kind == "line":
        fill = palette.INK if color == "black" else fill  # Or it would be lost on dark paper.
        length, thick = hypot(x2 - x1, y2 - y1), 3 if move is None else 9
        turned = f"rotate({degrees(atan2(y2 - y1, x2 - x1)):.1f} {x:.1f} {y:.1f})"

        def bar(length: float, thick: float, fill: str, **more: Any) -> Markup:
            return box(x - length / 2, y - thick / 2, length, thick, fill, transform=turned, **more)

        # What catches a finger stops short of the ends, where other lines meet this one.
        reach = bar(max(length - 24, LEAST_TARGET), LEAST_TARGET, "transparent")
        return bar(length, thick, fill, rx=thick / 2), Markup() if move is None else reach
    if kind == "text":
        if move is None:
            return Markup(), text(x, y, words, LETTER * unit)
        x1, y1, x2, y2 = (n * unit for n in _extent(shape._replace(x1=x / unit, y1=y / unit))[:4])
    width, height = x2 - x1 - GAP, y2 - y1 - GAP
    if kind == "circle":
        face = disc(x, y, width / 2, fill, **edge)
    else:
        fill = palette.WHITE if color == "white" else fill  # A ground, which dims in the dark.
        face = box(x - width / 2, y - height / 2, width, height, fill, rx=unit / 9, **edge)
    ink = palette.WHITE if color in palette.DARK_COLORS else palette.INK
    ink = palette.BLACK if fill == palette.SNOW else ink
    size = fitting(words, width, min(height * 0.55, unit * 0.8))
    return face, text(x, y, words, size, ink) if words else Markup()


def _key(scene: Scene) -> Picture:
    parts = []
    for seat, player in enumerate(scene.names):
        x = 22 + seat * 74
        parts.append(disc(x, 12, 8, palette.SEATS[seat], stroke=palette.MUTED))
        parts.append(text(x + 13, 12, player, 14, text_anchor="start"))
    return Picture(10 + 74 * len(scene.names), 30, parts, "")
