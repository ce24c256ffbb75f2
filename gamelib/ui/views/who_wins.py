"""Who wins where, in any game."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from gamelib.game import Game, read_positions
from gamelib.ui import palette
from gamelib.ui.layouts import chart, labelled, with_key
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, fitting, text
from gamelib.ui.views.adjustable import Switch, explorer


def picture(game: Game[Any], positions: Iterable[Any]) -> Panel:
    """Who wins where: a strip for numbers, a grid for pairs. Grundy values are a switch away."""
    shown = read_positions(game, positions)

    def paint(grundy: bool = False) -> tuple[Picture, str]:
        drawn = values_chart(game, shown) if grundy else chart(shown, labelled(game.mover_wins))
        return with_key(drawn), "The large numbers are Grundy values." if grundy else ""

    return explorer(paint) if game.misere else explorer(paint, grundy=Switch("Grundy values"))


def values_chart(game: Game[Any], positions: list[Any]) -> Picture:
    def cell(position: Any, x: float, y: float, w: float, h: float, words: str) -> Markup:
        value = game.grundy(position)
        if not words:
            return badge(x, y, w, h, value > 0, value)
        above = text(x, y - h * 0.36, words, fitting(words, w, h * 0.33), palette.MUTED)
        return above + badge(x, y + h * 0.17, w * 0.8, h * 0.68, value > 0, value)

    return chart(positions, cell)
