"""Who wins where, in any game."""

from collections.abc import Iterable, Sequence
from typing import Any

from gamelib.engine import has_grundy_values, read_positions
from gamelib.game import Game, ScoringGame
from gamelib.positions import flag
from gamelib.text.language import later, say
from gamelib.ui.key import signs, with_key
from gamelib.ui.layouts import MOST_DRAWN, chart, labelled
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture
from gamelib.ui.tokens import signed
from gamelib.ui.views.adjustable import Switch, adjustable


def picture(game: Game[Any], positions: Iterable[Any], *, grundy: bool = False) -> Panel:
    """Who wins where: a strip for numbers, a grid for pairs. `grundy` starts with the values on."""
    given = read_positions(game, positions)
    shown = given[:MOST_DRAWN]

    def paint(room: int, grundy: bool = False) -> tuple[Picture, str]:
        notes, meaning = numbers_on(game, shown, grundy)
        cell = labelled(game.outcome, lambda position: notes.get(position, ""))
        drawn = with_key(chart(shown, cell, room, [*{*notes.values()}]), room, signs(game))
        return drawn, f"{meaning} {left_out(len(given))}".strip()

    if flag(grundy, "grundy") or has_grundy_values(game):  # `game.grundy` says why, if it has none.
        return adjustable(paint, grundy=Switch(later("Grundy values"), grundy))
    return adjustable(paint)


def numbers_on(
    game: Game[Any], positions: Sequence[Any], grundy: bool
) -> tuple[dict[Any, object], str]:
    """The number to write on each position, if there is one, and a sentence on what it is."""
    if grundy:
        values: dict[Any, object] = {position: game.grundy(position) for position in positions}
        return values, say("The number on each position is its Grundy value.")
    if isinstance(game, ScoringGame):
        values = {position: signed(game.outcome(position)) for position in positions}
        return values, say("The number on each position is the mover's lead, with best play.")
    return {}, ""


def left_out(count: int) -> str:
    if count <= MOST_DRAWN:
        return ""
    return say(
        "The first {drawn:,} of {count:,} positions are drawn.", drawn=MOST_DRAWN, count=count
    )
