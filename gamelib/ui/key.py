"""The key under a picture: what its shapes and colours mean."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from gamelib.engine import is_win_or_lose
from gamelib.game import Game, ScoringGame
from gamelib.text.language import say
from gamelib.ui.svg import Picture, badge, text, text_width

Sign = tuple[Markup, str]  # A shape drawn around (0, 0), and what it means.


def meanings(game: Game[Any] | None = None) -> dict[int, str]:
    """What an outcome below, at and above 0 means. Only those that the game can have."""
    if isinstance(game, ScoringGame):
        return {
            -1: say("the mover ends behind"),
            0: say("they end level"),
            1: say("the mover ends ahead"),
        }
    three = {-1: say("the mover loses"), 0: say("a draw"), 1: say("the mover wins")}
    if game is None or is_win_or_lose(game):
        del three[0]
    return three


def signs(game: Game[Any] | None = None) -> list[Sign]:
    return [(badge(0, 0, 18, 18, outcome), words) for outcome, words in meanings(game).items()]


def with_key(picture: Picture, room: float, entries: Sequence[Sign] = ()) -> Picture:
    """The picture, over a key that wraps to the room: by default, to losing and winning."""
    key, x, y, width = [], 0.0, picture.height + 10, picture.width
    for sign, words in entries or signs():
        wide = 34 + text_width(words, 14)
        if x and x + wide > room:
            x, y = 0, y + 24
        entry = Picture(0, 0, [sign, text(15, 0, words, 14, text_anchor="start")], "")
        key.append(entry.at(x + 20, y))
        x += wide
        width = max(width, x)
    parts = [picture.at((width - picture.width) / 2, 0), *key]
    return Picture(width, y + 20, parts, picture.label, picture.target)
