"""Who wins where, in any game."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from gamelib.engine import has_grundy_values, heap_position, one_question, read_all, read_positions
from gamelib.game import Game, ScoringGame
from gamelib.positions import flag, plain
from gamelib.text.language import later, say
from gamelib.ui.key import meanings, signs, with_key
from gamelib.ui.layouts import MOST_DRAWN, chart, labelled
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import Picture
from gamelib.ui.text_chart import text_chart
from gamelib.ui.tokens import signed
from gamelib.ui.views.adjustable import Adjustable, Control, Paint, Switch

LETTERS = {-1: "L", 0: "D", 1: "."}  # A pattern of losing positions stands out among dots.


def picture(game: Game[Any], positions: Iterable[Any], *, grundy: bool = False) -> Panel:
    """Who wins where: a strip for numbers, a grid for pairs. `grundy` starts with the values on.

    Outside a notebook, `print` it.
    """
    given = _named(game, positions)
    shown = dict(islice(given.items(), MOST_DRAWN))

    def outcome(name: Any) -> int:
        return game.outcome(shown[name])

    def numbers(grundy: bool) -> tuple[dict[Any, object], str]:
        """The number to write on each position, if there is one, and a sentence on what it is."""
        if grundy:
            meaning = say("The number on each position is its Grundy value.")
            return {name: game.grundy(position) for name, position in shown.items()}, meaning
        if isinstance(game, ScoringGame):
            meaning = say("The number on each position is the mover's lead, with best play.")
            return {name: signed(outcome(name)) for name in shown}, meaning
        return {}, ""

    @one_question(game)
    def paint(room: int, grundy: bool = False) -> tuple[Picture, str]:
        notes, meaning = numbers(grundy)
        cell = labelled(outcome, lambda name: notes.get(name, ""))
        drawn = with_key(chart([*shown], cell, room, [*{*notes.values()}]), room, signs(game))
        return drawn, f"{meaning} {left_out(len(given))}".strip()

    @one_question(game)
    def as_text() -> str:
        notes, meaning = numbers(grundy)
        key = ", ".join(f"{LETTERS[sign]} = {words}" for sign, words in meanings(game).items())
        cells = notes or {name: LETTERS[outcome(name)] for name in shown}
        return f"{text_chart(cells)}\n{meaning or key}\n{left_out(len(given))}".rstrip()

    # `game.grundy` says why, if it has no values.
    has_switch = flag(grundy, "grundy") or has_grundy_values(game)
    switch = {"grundy": Switch(later("Grundy values"), grundy)} if has_switch else {}
    return panel(Printable(paint, switch, as_text))


class Printable(Adjustable):
    def __init__(self, paint: Paint, controls: Mapping[str, Control], text: Callable[[], str]):
        super().__init__(paint, dict(controls))
        self.text = text

    def __str__(self) -> str:
        return self.text()


def _named(game: Game[Any], positions: Iterable[Any]) -> dict[Any, Any]:
    """Each position, by what is written on it. In a game of heaps, n may stand for (n,)."""
    given = read_all(game, positions)
    if all(type(plain(size)) is int for size in given):
        with suppress(TypeError):  # It is no game of heaps, so it has a reply of its own.
            if heap_position(game, plain(given[0])) == (given[0],):
                return {plain(size): game.as_position((size,)) for size in given}
    return {position: position for position in read_positions(game, given)}


def left_out(count: int) -> str:
    if count <= MOST_DRAWN:
        return ""
    return say(
        "The first {drawn:,} of {count:,} positions are drawn.", drawn=MOST_DRAWN, count=count
    )
