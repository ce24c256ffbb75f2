"""What every board is given, and what it must do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from gamelib.game import Game
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.ui import palette
from gamelib.ui.svg import Picture, disc, tag, text

G = TypeVar("G", bound=Game[Any])


@dataclass
class Scene:
    """A game so far. `seats` says who made each move, and `offer` makes a move clickable."""

    line: Sequence[Any]
    seats: Sequence[int] = ()
    names: Sequence[str] = ()
    offer: Callable[[Any, str], dict[str, Any]] = field(default=lambda move, label: {})
    marked: Sequence[Any] = ()
    extra: bool = False

    @property
    def position(self) -> Any:
        return self.line[-1]

    def steps(self) -> Iterator[tuple[Any, Any, int]]:
        return zip(self.line, self.line[1:], self.seats, strict=False)


class Board(ABC, Generic[G]):
    extra: str | None = None  # The name of a switch that shows more.

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def rules(self) -> str: ...

    @abstractmethod
    def describe(self, before: Any, after: Any) -> str:
        """A move, as the words on a button."""

    @abstractmethod
    def draw(self, scene: Scene) -> Picture:
        """Raises TooLargeError if the position does not fit."""

    def target(self, scene: Scene, move: Any, shape: Markup, *labels: Markup) -> Markup:
        """A shape that makes the move when pressed. It takes its outline from here."""
        marked = move in scene.marked
        return tag(
            "g",
            shape,
            tag("g", *labels, stroke="none") if labels else None,
            stroke=palette.MARK if marked else palette.INK,
            stroke_width=5 if marked else 2,
            stroke_dasharray=marked and "7 3",
            **scene.offer(move, self.describe(scene.position, move)),
        )

    def last_coin(self) -> str:
        return "The last coin loses." if self.game.misere else "The last coin wins."


def require_room(size: int, most: int, sentence: str, position: object) -> None:
    if size > most:
        raise TooLargeError(f"{brief(position)} is too big to draw. {sentence.format(most)}")


def coin(x: float, y: float, radius: float) -> Markup:
    return disc(x, y, radius, palette.COIN, stroke=palette.COIN_EDGE)


def gone(x: float, y: float, radius: float, scene: Scene, seat: int) -> Markup:
    """Where a piece was: dotted, with the colour and the initial of whoever moved it."""
    spot = disc(x, y, radius * 0.7, palette.SEATS[seat], stroke=palette.MUTED, stroke_dasharray=2)
    return spot + text(x, y, scene.names[seat][0], radius * 0.8)
