"""The play widget, for every game."""

import ast
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.checking.guard import Slip
from gamelib.game import Game
from gamelib.limits import TooLargeError
from gamelib.match import MOST_SEATS, PLAYERS, Match, Player
from gamelib.positions import brief, plain
from gamelib.ui.boards import board_for
from gamelib.ui.boards.board import Scene
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, join, tag, text
from gamelib.ui.view import Controls, View, row, status, still
from gamelib.ui.views.review import review

PLAYER_NAMES = {
    "person": "a person",
    "perfect": "perfect computer",
    "fallible": "fallible computer",
}
SEAT_NAMES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")


def play(
    game: Game[Any],
    start: Any,
    players: Sequence[Player] = ("person", "perfect"),
    *,
    spoilers: bool = True,
) -> Panel:
    """A board to play on. `players` lists the seats in the order that they move.

    A seat is "person", "perfect", "fallible", or a function from a position to the next one.
    `spoilers=False` hides the switch for binary columns or Grundy values.
    """
    view = Play(game, start, players)
    if not spoilers:
        view.board.extra = None
    return Panel(view)


class Play(View):
    def __init__(self, game: Game[Any], start: Any, players: Sequence[Player]) -> None:
        self.match = Match(game, start, players)
        self.game, self.board, self.extra = game, board_for(game), False
        self.kinds: list[Player] = [*PLAYERS, *dict.fromkeys(filter(callable, players))]
        self.party = len(players) > 2
        self.note, self.too_big = "", ""
        self.hinted: list[Any] = []
        try:
            self.begin(self.match.line[0], players)
        except TooLargeError as error:
            self.too_big = str(error)

    def begin(self, start: Any, players: Sequence[Player]) -> None:
        match = Match(self.game, start, players)
        self.board.draw(Scene(match.line))  # If it does not fit, the game in progress is kept.
        self.match, self.too_big = match, ""
        self.go_on()

    def restart(self) -> None:
        self.begin(self.match.line[0], self.match.players)

    def go_on(self) -> None:
        self.hinted, self.note = [], ""
        try:
            self.match.reply()
        except (Slip, TooLargeError) as error:
            self.note = str(error)

    def move(self, position: Any) -> None:
        self.match.move(position)
        self.go_on()

    def rewind(self, turn: int) -> None:
        self.match.rewind(turn)
        self.go_on()

    def hint(self) -> None:
        self.hinted = self.match.best_moves()
        if self.hinted:
            move = self.board.describe(self.match.position, self.hinted[0])
            self.note = f"Hint: try “{move}”. The best moves have a dashed outline."
        else:
            self.note = "Hint: no move wins against perfect play. Undo, or hope for a slip."

    def names(self) -> list[str]:
        """Short, to fit on a tile."""
        players = self.match.players
        alone, pair = players.count("person") == 1, len(players) == 2
        return [
            ("You" if player == "person" else "CPU")
            if alone and (pair or player == "person")
            else "ABCDEF"[seat]
            for seat, player in enumerate(players)
        ]

    def headline(self) -> str:
        match, names = self.match, self.names()
        if match.loser is None:
            mover = names[match.seat]
            if not match.waits_for_person:
                return "The game is paused."
            return "Your turn." if mover == "You" else f"It is player {mover}'s turn."
        return {"You": "You lose.", "CPU": "You win!"}.get(
            names[match.loser], f"Player {names[match.loser]} loses."
        )

    def draw(self, controls: Controls) -> Markup:
        if self.too_big:
            return join([status(self.too_big), row(self.start_field(controls))])
        match, names, seats = self.match, self.names(), len(self.match.players)

        def offer(move: Any, label: str) -> dict[str, Any]:
            if not match.waits_for_person:
                return {}
            key = f"move {len(match.line)}.{len(controls.actions)}"
            return controls.target(key, label, partial(self.move, move))

        movers = [turn % seats for turn in range(len(match.line) - 1)]
        scene = Scene(match.line, movers, names, offer, self.hinted, self.extra)
        latest = [
            f"{names[seat].replace('CPU', 'Computer')}: {self.board.describe(before, after)}."
            for before, after, seat in list(scene.steps())[-seats:]
        ]
        return join(
            [
                status(
                    tag("b", self.headline()),
                    " ",
                    self.note or " ".join(latest) or self.board.rules(),
                ),
                self.picture(scene).svg(),
                review(match, names, self.board, controls, self.rewind),
                row(*self.buttons(controls)),
                row(*self.settings(controls)),
            ]
        )

    def picture(self, scene: Scene) -> Picture:
        try:
            return self.board.draw(scene)
        except TooLargeError as error:  # A user's game may grow as it is played.
            return Picture(760, 60, [text(380, 30, error, 14)], str(error))

    def buttons(self, controls: Controls) -> list[Markup]:
        match, turn = self.match, self.match.last_own_turn()
        swapped = [*match.players[1:], match.players[0]]
        buttons = [
            controls.button("Undo", "Undo", lambda: self.rewind(turn or 0), turn is not None),
            controls.button("Restart", "Restart", self.restart),
            controls.button(
                "Swap who starts", "Swap who starts", lambda: self.begin(match.line[0], swapped)
            ),
            controls.button("Hint", "Hint", self.hint, match.waits_for_person),
        ]
        if self.board.extra:
            show = partial(setattr, self, "extra")
            buttons.append(controls.switch(self.board.extra, self.board.extra, self.extra, show))
        return buttons

    def settings(self, controls: Controls) -> list[Markup]:
        start, players = self.match.line[0], self.match.players
        kinds = [PLAYER_NAMES.get(str(k)) or getattr(k, "__name__", "function") for k in self.kinds]

        def seat(index: int, kind: int) -> None:
            self.begin(start, [*players[:index], self.kinds[kind], *players[index + 1 :]])

        def resize(extra_seats: int) -> None:
            self.begin(start, [*players, *["perfect"] * MOST_SEATS][: 2 + extra_seats])

        settings = [
            controls.choice(
                SEAT_NAMES[i], SEAT_NAMES[i], kinds, self.kinds.index(player), partial(seat, i)
            )
            for i, player in enumerate(players)
        ]
        if self.party:
            counts = [str(count) for count in range(2, MOST_SEATS + 1)]
            settings.insert(0, controls.choice("Seats", "Seats", counts, len(players) - 2, resize))
        return [*settings, self.start_field(controls)]

    def start_field(self, controls: Controls) -> Markup:
        start, players = self.match.line[0], self.match.players
        return controls.field(
            "Start from",
            "Start from",
            brief(start),
            lambda typed: self.begin(read(typed, start), players),
        )

    def still(self) -> dict[str, Any]:
        scene = Scene(self.match.line[:1], extra=self.extra)
        return still(self.picture(scene), self.board.rules())


def read(typed: str, like: Any) -> Any:
    """A typed position, of the same kind as `like`. Spaces, commas and brackets all work."""
    if isinstance(like, str):
        return typed.strip().strip("'\"")
    try:
        value = plain(ast.literal_eval(re.sub(r"(?<=[\d)\]])\s+(?=[-\d(\[])", ",", typed.strip())))
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        value = None
    if isinstance(like, tuple) and isinstance(value, int):
        value = (value,)
    if type(value) is not type(like):
        raise ValueError(f"{brief(typed)} is not a position. Type one such as {brief(like)}.")
    return value
