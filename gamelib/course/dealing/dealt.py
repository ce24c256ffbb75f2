"""A game that has been dealt: how it is told, who wins it, and why."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from markupsafe import Markup

from gamelib.game import Game
from gamelib.text.language import later, say
from gamelib.ui.svg import join, tag

T = TypeVar("T")
LARGE = -1  # The level of a position that is too large to play.


class Dice:
    """Links and printed tests outlive a version, and Python's `random` may change between two."""

    def __init__(self, *seed: object) -> None:
        self.seed, self.throws = "/".join(map(str, seed)), 0

    def between(self, low: int, high: int) -> int:
        self.throws += 1
        digest = sha256(f"{self.seed}/{self.throws}".encode(errors="replace")).digest()
        return low + int.from_bytes(digest[:8]) % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]


@cache
def data(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


class Dealt(ABC):
    """A subclass is made from dice and one of its settings. Its `game` needs only `moves`."""

    game: Game[Any]
    small: Sequence[Any] = ()  # For the scratch grid. With none, there is nothing to play either.
    effort = 0  # Roughly how much there is to work out, beside the rest of its family.

    def __init__(self, dice: Dice, kind: str, shared: str = "") -> None:
        self.story = dice.pick(data("stories")[kind])
        self.words: dict[str, str] = data("stories")["shared"].get(shared or kind, {}) | self.story

    @abstractmethod
    def wins(self, position: Any) -> bool:
        """For the mover, by the rule that the last hint states."""

    @abstractmethod
    def sample(self, dice: Dice, level: int) -> Any:
        """A position. Level 0 is for trying the game out, and each later game is a level up."""

    def facts(self) -> dict[str, object]:
        """What its words may speak of."""
        return {}

    def facts_at(self, position: Any) -> dict[str, object]:
        return {"n": numbers(position)}

    def table(self) -> Markup:
        return Markup()

    def phrase(self, key: str, **values: object) -> str:
        return say(self.words.get(key, ""), **values)

    def tell(self, key: str, position: Any = None) -> str:
        here = {} if position is None else self.facts_at(position)
        return self.phrase(key, **self.facts(), **here)

    def explain(self, key: str) -> Markup:
        lines = self.tell(key).splitlines()
        return join(self.table() if line == "[table]" else tag("p", line) for line in lines)

    def moves(self, position: Any) -> list[Any]:
        return [*self.game.moves(position)] if self.small else []

    def winning_moves(self, position: Any) -> list[Any]:
        return [move for move in self.moves(position) if not self.wins(move)]

    def position(self, dice: Dice, level: int) -> Any:
        """A coin is tossed for who wins it, so that neither answer is the likelier."""
        wanted = dice.between(0, 1)
        while self.wins(position := self.sample(dice, level)) != wanted:
            pass
        return position

    def answer(self, position: Any) -> str:
        """With the working that leads to it."""
        if not self.wins(position):
            verdict = say("The second player wins.")
        elif moves := self.winning_moves(position):
            verdict = say(
                "The first player wins, by leaving {moves}.", moves=any_of(map(numbers, moves))
            )
        else:
            verdict = say("The first player wins.")
        return f"{self.tell('working', position)} {verdict}".strip()


def numbers(position: Any) -> Any:
    """As it is typed: without the side whose turn it is."""
    return position[0] if isinstance(position, tuple) and isinstance(position[1], str) else position


def cells(pairs: Iterable[tuple[object, object]]) -> Markup:
    """A table of two rows, which wraps on a phone."""
    style = "border:1px solid #999;padding:1px 6px;text-align:center;min-width:1.2em"
    boxes = (tag("span", tag("b", top), Markup("<br>"), below, style=style) for top, below in pairs)
    return tag("div", *boxes, style="display:flex;flex-wrap:wrap;gap:2px;margin:4px 0")


def any_of(items: Iterable[object], sentence: str = later("{one} or {other}")) -> str:
    *others, last = map(str, items)
    return say(sentence, one=", ".join(others), other=last) if others else last


def all_of(items: Iterable[object]) -> str:
    return any_of(items, later("{one} and {other}"))


def in_a_row(phrases: Iterable[str]) -> str:
    """Korean has no semicolon."""
    return reduce(lambda one, other: say("{one}; {other}", one=one, other=other), phrases)
