"""What a game's own `draw(self, position, canvas)` draws on."""

from numbers import Real
from typing import Any, NamedTuple

from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import say
from gamelib.ui.palette import COLORS, SEAT_COLORS

MOST_SHAPES = 2000
FARTHEST = 100


class Shape(NamedTuple):
    """It reaches from (x1, y1) to (x2, y2): corner to corner, or a line's two ends."""

    kind: str
    x1: float
    y1: float
    x2: float
    y2: float
    color: str
    text: str
    move: Any


class Canvas:
    """Squared paper. (x, y) is the middle of a square: x counts across, and y counts down.

    Give a shape a `move`, the position that the move leaves, and pressing it makes that move.
    `seat` is who is to move, 0 for whoever started, and `mine` and `yours` are the colours of that
    player and the next. `columns` is how many squares fit across the screen.
    """

    def __init__(self, seat: int, seats: int, columns: int) -> None:
        self.seat, self.columns = seat, columns
        self._seats, self._sided = seats, False
        self._shapes: list[Shape] = []

    @property
    def mine(self) -> str:
        return self._color_of(self.seat)

    @property
    def yours(self) -> str:
        return self._color_of(self.seat + 1)

    def square(
        self,
        x: float,
        y: float,
        color: str = "white",
        text: object = "",
        *,
        move: Any = None,
        width: float = 1,
        height: float = 1,
    ) -> None:
        """A greater `width` or `height` stretches it to the right or down."""
        left, top = _number(x, "x") - 0.5, _number(y, "y") - 0.5
        right, bottom = left + _size(width, "width"), top + _size(height, "height")
        self._add(Shape("square", left, top, right, bottom, color, str(text), move))

    def circle(
        self,
        x: float,
        y: float,
        color: str = "yellow",
        text: object = "",
        *,
        move: Any = None,
        size: float = 1,
    ) -> None:
        x, y, half = _number(x, "x"), _number(y, "y"), _size(size, "size") / 2
        self._add(Shape("circle", x - half, y - half, x + half, y + half, color, str(text), move))

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: str = "black", *, move: Any = None
    ) -> None:
        ends = _number(x1, "x1"), _number(y1, "y1"), _number(x2, "x2"), _number(y2, "y2")
        self._add(Shape("line", *ends, color, "", move))

    def text(self, x: float, y: float, text: object, *, move: Any = None) -> None:
        x, y = _number(x, "x"), _number(y, "y")
        self._add(Shape("text", x, y, x, y, "white", str(text), move))

    def _color_of(self, seat: int) -> str:
        self._sided = True  # So the board says which player has which colour.
        return SEAT_COLORS[seat % self._seats]

    def _add(self, shape: Shape) -> None:
        if not isinstance(shape.color, str) or shape.color not in COLORS:
            raise ValueError(
                say(
                    "{color} is not a colour here. Choose one of: {colors}.",
                    color=brief(shape.color),
                    colors=", ".join(map(repr, COLORS)),
                )
            )
        if len(self._shapes) == MOST_SHAPES:
            raise TooLargeError(say("A canvas holds {most} shapes.", most=MOST_SHAPES))
        self._shapes.append(shape)


def _number(value: Any, name: str) -> float:
    if not isinstance(value, Real):
        raise TypeError(say("{name} must be a number, not {value}.", name=name, value=brief(value)))
    if not abs(float(value)) <= FARTHEST:  # Written so that NaN fails too.
        raise TooLargeError(
            say(
                "{name} counts squares, not pixels. It can be from -{most} to {most}, not {value}.",
                name=name,
                most=FARTHEST,
                value=brief(value),
            )
        )
    return float(value)


def _size(value: Any, name: str) -> float:
    if _number(value, name) < 0.2:
        raise ValueError(
            say("{name} must be 0.2 or more, not {value}.", name=name, value=brief(value))
        )
    return float(value)
