"""The play widget, for every game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from gamelib.checking.guard import Slip, guarded_move
from gamelib.game import Game, ScoringGame
from gamelib.limits import TooLargeError
from gamelib.match import MOST_SEATS, PLAYERS, Match, Player
from gamelib.positions import brief
from gamelib.text.language import later, say
from gamelib.ui.boards import board_for
from gamelib.ui.boards.board import Scene, Way
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import Picture, join, notice, tag
from gamelib.ui.view import Controls, View, fold, row, status, still
from gamelib.ui.views.review import Review
from gamelib.ui.views.seating import Seating
from gamelib.ui.views.typed import read

PLAYER_NAMES = {
    "person": later("a person"),
    "perfect": later("perfect computer"),
    "fallible": later("fallible computer"),
}
SEAT_NAMES = (
    later("First"),
    later("Second"),
    later("Third"),
    later("Fourth"),
    later("Fifth"),
    later("Sixth"),
)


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
    return panel(view)


class Play(View):
    def __init__(self, game: Game[Any], start: Any, players: Sequence[Player]) -> None:
        self.match = Match(game, start, players)
        self.game, self.board, self.extra = game, board_for(game, self.match.position), False
        self.seating, self.party = Seating(tuple(players)), len(players) > 2
        self.kinds: list[Player] = [*PLAYERS, *dict.fromkeys(filter(callable, players))]
        self.note, self.too_big = "", ""
        self.hinted: list[Any] = []
        self.ways: dict[int, Way] = {}  # By their place in the line.
        self.seen = 1  # How much of the line has been drawn. The moves after that are new.
        try:
            with self.at_once():
                self.begin(self.match.line[0], self.seating)
        except TooLargeError as error:
            self.too_big = str(error)

    def begin(self, start: Any, seating: Seating) -> None:
        match = Match(self.game, start, seating.players)
        self.board.draw(Scene(match.line))  # If it does not fit, the game in progress is kept.
        self.match, self.seating, self.too_big = match, seating, ""
        self.ways, self.seen = {}, 1
        self.go_on()

    def go_on(self) -> None:
        self.hinted, self.note = [], ""
        try:
            self.match.reply(guarded_move)
        except (Slip, TooLargeError) as error:
            self.note = str(error)

    def move(self, position: Any) -> None:
        self.match.move(tuple(position) if isinstance(position, Way) else position)
        if isinstance(position, Way):
            self.ways[len(self.match.line) - 1] = position
        self.go_on()

    def rewind(self, turn: int) -> None:
        self.match.rewind(turn)
        self.seen = len(self.match.line)
        self.ways = {place: way for place, way in self.ways.items() if place <= turn}
        self.go_on()

    def hint(self) -> None:
        game, position = self.game, self.match.position
        self.hinted = self.match.best_moves()
        if not self.hinted:
            self.note = say("Hint: no move wins against perfect play. Undo, or hope for a slip.")
            return
        move = self.board.name(position, self.hinted[0])
        pair = len(self.match.players) == 2
        if pair and not isinstance(game, ScoringGame) and game.outcome(position) == 0:
            advice = say("Hint: no move forces a win, but “{move}” holds the draw.", move=move)
        else:
            advice = say("Hint: try “{move}”.", move=move)
        self.note = f"{advice} {say('The best moves have a dashed outline.')}"

    def headline(self) -> str:
        match = self.match
        if not match.over:
            if match.waits_for_person:
                return self.seating.to_move(match.seat)
            return say("The game is paused.")
        if len(match.line) == 1:
            return say("No move can be made from this start, so there is no game to play.")
        if match.loser is not None:
            return self.seating.lost(match.loser)
        if match.repeated:
            return say("It is a draw: this position has come up three times.")
        return say("It is a draw.")

    def news(self, scene: Scene) -> str:
        latest = [
            self.seating.moved(seat, self.board.name(before, after))
            for before, after, seat, _ in list(scene.steps())[-len(scene.names) :]
        ]
        if self.note or latest:
            return self.note or " ".join(latest)
        return say(self.board.opening) if self.board.opening else self.board.rules()

    def scores(self) -> Markup | None:
        if not isinstance(self.game, ScoringGame):
            return None
        (one, other), (first, second) = self.seating.names(), self.match.scores
        words = say(
            "Points: {one} {first}, {other} {second}",
            one=one,
            first=first,
            other=other,
            second=second,
        )
        return status(tag("b", words))

    def draw(self, controls: Controls) -> Markup:
        if self.too_big:
            return join([status(self.too_big), row(self.start_field(controls))])
        match, names = self.match, self.seating.names()
        is_open = match.waits_for_person

        def offer(move: Any, label: str) -> dict[str, Any]:
            if not is_open:
                return {}
            key = f"move {len(match.line)}.{len(controls.actions)}"
            return controls.target(key, label, partial(self.move, move))

        line = [self.ways.get(place, position) for place, position in enumerate(match.line)]
        scene = Scene(line, match.movers, names, offer, self.hinted, self.extra, controls.width)
        scene.beats, self.seen = range(min(len(line) - self.seen, len(names))), len(line)
        won = match.loser is not None and match.players[match.loser] != "person"
        won = won and "person" in match.players
        return join(
            [
                status(tag("b", self.headline()), " ", self.news(scene), won=won),
                self.picture(scene).svg(),
                self.scores(),
                *self.below(controls),
            ]
        )

    def picture(self, scene: Scene) -> Picture:
        try:
            return self.board.draw(scene)
        except TooLargeError as error:  # A user's game may grow as it is played.
            return notice(str(error), min(scene.width, 760))

    def below(self, controls: Controls) -> list[Markup]:
        review = Review(self.match, self.seating, self.board).draw(controls, self.rewind)
        more = fold(
            say("Rules and set-up"), tag("p", self.board.rules()), row(*self.settings(controls))
        )
        return [review, row(*self.buttons(controls)), more]

    def buttons(self, controls: Controls) -> list[Markup]:
        """Those that come and go are last, so that none moves from under a finger."""
        match, turn, seating = self.match, self.match.last_own_turn(), self.seating
        again = partial(self.begin, match.line[0])
        swap = controls.button("swap", say("Swap who starts"), lambda: again(seating.swapped()))
        buttons = [swap, *self.aids(controls)]
        if turn is not None or not match.waits_for_person:
            buttons.append(controls.button("restart", say("Restart"), lambda: again(seating)))
        if turn is not None:
            buttons.append(controls.button("undo", say("Undo"), lambda: self.rewind(turn)))
        return buttons

    def aids(self, controls: Controls) -> list[Markup]:
        hint = controls.button("hint", say("Hint"), self.hint, self.match.waits_for_person)
        if not self.board.extra:
            return [hint]
        show = partial(setattr, self, "extra")
        return [hint, controls.switch("extra", say(self.board.extra), self.extra, show)]

    def settings(self, controls: Controls) -> list[Markup]:
        start, players = self.match.line[0], self.match.players
        kinds = [
            say(PLAYER_NAMES[k]) if isinstance(k, str) else getattr(k, "__name__", say("function"))
            for k in self.kinds
        ]

        def seat(index: int, kind: int) -> None:
            changed = [*players[:index], self.kinds[kind], *players[index + 1 :]]
            self.begin(start, self.seating.seated(changed))

        def resize(extra_seats: int) -> None:
            changed = [*players, *["perfect"] * MOST_SEATS][: 2 + extra_seats]
            self.begin(start, self.seating.seated(changed))

        settings = [
            controls.choice(
                f"seat {i}", say(SEAT_NAMES[i]), kinds, self.kinds.index(player), partial(seat, i)
            )
            for i, player in enumerate(players)
        ]
        if self.party:
            counts = [str(count) for count in range(2, MOST_SEATS + 1)]
            size = controls.choice("seats", say("Seats"), counts, len(players) - 2, resize)
            settings.insert(0, size)
        return [*settings, self.start_field(controls)]

    def start_field(self, controls: Controls) -> Markup:
        start = self.match.line[0]

        def begin(typed: str) -> None:
            self.begin(read(typed, start), self.seating)

        return controls.field("start", say("Start from"), brief(start), begin)

    def still(self) -> dict[str, Any]:
        scene = Scene(self.match.line[:1], extra=self.extra)
        return still(self.picture(scene), self.board.rules())
