"""What every board is given, and what it must do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from inspect import signature
from typing import Any, Generic, Self, TypeVar

from markupsafe import Markup

from gamelib.game import Game
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import say
from gamelib.ui import palette
from gamelib.ui.svg import Picture, disc, tag, text

G = TypeVar("G", bound=Game[Any])


class Way(tuple[Any, ...]):
    """A move that more than one target makes, such as either end of (5, 5). `how` says which.

    It is equal to the plain move, and comes back in the scene's line if a person chose it.
    """

    how: Any

    def __new__(cls, move: tuple[Any, ...], how: Any) -> Self:
        way = super().__new__(cls, move)
        way.how = how
        return way


@dataclass
class Scene:
    """A game so far. `seats` says who made each move, and `offer` makes a move clickable."""

    line: Sequence[Any]
    seats: Sequence[int] = ()
    names: Sequence[str] = ()
    offer: Callable[[Any, str], dict[str, Any]] = field(default=lambda move, label: {})
    marked: Sequence[Any] = ()
    extra: bool = False
    width: int = 900  # The room there is, in pixels.
    mover: int | None = None  # Given where the players do not take turns here, as in a Sum.
    beats: Sequence[int] = ()  # Of the last moves, which are new. See motion.py.

    @property
    def seat(self) -> int:
        """Who is to move."""
        if self.mover is not None:
            return self.mover
        return (self.seats[-1] + 1) % max(len(self.names), 2) if self.seats else 0

    @property
    def position(self) -> Any:
        return self.line[-1]

    def steps(self) -> Iterator[tuple[Any, Any, int, int | None]]:
        """Each move as (before, after, seat, beat)."""
        beats = [*[None] * (len(self.seats) - len(self.beats)), *self.beats]
        return zip(self.line, self.line[1:], self.seats, beats, strict=False)


class Board(ABC, Generic[G]):
    """Lays itself out from the start and the room, so that nothing shifts after a move."""

    # Given to `say` before the first move in place of the rules, which the lesson has just given.
    opening: str | None = None
    extra: str | None = None  # The name of a switch that shows more, to be given to `say`.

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

    def name(self, before: Any, after: Any) -> str:
        """What a move is called: the game's own words for it, if it has them."""
        own = self.own_names
        return str(own(before, after)) if own else self.describe(before, after)

    @cached_property
    def own_names(self) -> Callable[[Any, Any], object] | None:
        own = getattr(self.game, "move_name", None)
        return own if callable(own) and len(signature(own).parameters) == 2 else None

    def target(self, scene: Scene, move: Any, shape: Markup, *labels: Markup) -> Markup:
        """A shape that makes the move when pressed. It takes its outline from here."""
        marked = move in scene.marked
        offer = scene.offer(move, self.name(scene.position, move))
        # What cannot be pressed, as in a still picture, must not look like a button.
        ink, thick = (palette.INK, 2) if offer else (palette.MUTED, 0.6)
        return tag(
            "g",
            shape,
            tag("g", *labels, stroke="none") if labels else None,
            stroke=palette.MARK if marked else ink,
            stroke_width=5 if marked else thick,
            stroke_dasharray=marked and "7 3",
            **offer,
        )

    def by_ending(self, end: Any, last_move_wins: str, last_move_loses: str) -> str:
        """Whichever sentence is true of a game that stops at `end`."""
        return last_move_wins if self.game.ending(end) < 0 else last_move_loses

    def last_coin(self, end: Any) -> str:
        return self.by_ending(end, say("The last coin wins."), say("The last coin loses."))

    def last_move(self, end: Any) -> str:
        return self.by_ending(end, say("Whoever cannot move loses."), say("The last move loses."))


def require_room(size: int, most: int, limit: str, position: object) -> None:
    if size > most:
        raise too_big(position, limit, most)


def too_big(position: object, limit: str, most: int) -> TooLargeError:
    """`limit` is a sentence for `say`, which tells what `{most}` counts."""
    refusal, why = (
        say("{position} is too big to draw.", position=brief(position)),
        say(limit, most=f"{most:,}"),
    )
    return TooLargeError(f"{refusal} {why}")


def _coins(amount: int) -> str:
    return say("{coins}", coins=amount)


def either(amounts: Sequence[int], counted: Callable[[int], str] = _coins) -> str:
    """Such as "1, 3 or 4". Korean says of each number what it counts."""
    *others, last = map(counted, [*amounts[:-1][:19], amounts[-1]])
    if len(amounts) > 2 and amounts[-1] - amounts[0] == len(amounts) - 1:
        return say("{least} to {most}", least=others[0], most=last)
    listed = ", ".join(others) + ", ..." * (len(amounts) > 20)
    return say("{others} or {last}", others=listed, last=last) if others else last


def clamp(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


def rows_for(count: int, columns: int) -> int:
    return -(-count // columns)


def coin(x: float, y: float, radius: float) -> Markup:
    return disc(x, y, radius, palette.COIN, stroke=palette.COIN_EDGE)


def gone(x: float, y: float, radius: float, scene: Scene, seat: int) -> Markup:
    """Where a piece was: dotted, with the colour and the initial of whoever moved it."""
    spot = disc(x, y, radius * 0.75, palette.SEATS[seat], stroke=palette.MUTED, stroke_dasharray=2)
    return spot + text(x, y, scene.names[seat][0], radius * 0.8)
