"""Guess by clicking: the learner marks the positions that they think are losing, or drawn."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import Any

from markupsafe import Markup

from gamelib.checking.reasons import reason
from gamelib.engine import is_win_or_lose, one_question, read_positions
from gamelib.game import Game, ScoringGame
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.key import meanings, signs, with_key
from gamelib.ui.layouts import MOST_DRAWN, chart, cross, labelled
from gamelib.ui.panel import Panel, panel
from gamelib.ui.svg import LEAST_TARGET, Picture, disc, join, tag, text
from gamelib.ui.view import PASSED, Controls, View, row, status, still

FAR = 500  # Positions with more than this many still ahead are all equally far from the end.
LOSE, DRAW = -1, 0
KEPT_AS = {"lose": LOSE, "draw": DRAW}

ASK = later("Mark every position that is losing for the player about to move.")
ASK_DRAWS = later(
    "Press a position once if it is losing for the player about to move, and twice if it is a "
    "draw. Leave the winning ones blank."
)
ASK_POINTS = later(
    "Press a position once if the player about to move ends behind, and twice if they end level. "
    "Leave the others blank."
)


def mark(game: Game[Any], positions: Iterable[Any]) -> Panel:
    """Ask which of `positions` are losing, and which are draws. Explain one mistake at a time."""
    positions = read_positions(game, positions)
    with one_question(game):
        return panel(Marking(game, positions))


class Marking(View):
    def __init__(self, game: Game[Any], positions: list[Any]) -> None:
        if len(positions) > MOST_DRAWN:
            raise TooLargeError(
                say(
                    "At most {most:,} positions fit, not {count:,}.",
                    most=MOST_DRAWN,
                    count=len(positions),
                )
            )
        self.game, self.positions, self.draws = game, positions, not is_win_or_lose(game)
        self.truth = {p: max(LOSE, outcome) for p in positions if (outcome := game.outcome(p)) <= 0}
        self.marks: dict[Any, int] = {}
        self.judged: set[Any] = set()
        self.shown = False  # The marks began as the answer, so they are not the learner's own.
        self.message = ""
        self.passed, self.may_reveal = False, True  # As the learner's record and folder say.
        self.keep: Callable[[Any], object] = lambda value: None
        self.report: Callable[[bool, Any], object] = lambda passed, answer: None
        self.revealed: Callable[[], object] = lambda: None

    def attach(
        self, saved: Any, keep: Callable[[Any], object], report: Callable[[bool, Any], object]
    ) -> None:
        """Bring back the marks that were last given to `keep`, and `report` each check.

        Positions are kept by name. What `saved` holds that makes no sense here is passed over.
        """
        self.keep, self.report = keep, report
        if not isinstance(saved, dict):
            return
        self.shown = saved.get("shown") is True
        for key, label in KEPT_AS.items():
            names = saved.get(key)
            if isinstance(names, list) and (self.draws or label == LOSE):
                self.marks |= {p: label for p in self.positions if brief(p) in names}
        if self.passed and self.marks == self.truth and not self.shown:
            self.judge()

    def marked(self, label: int) -> list[Any]:
        return [position for position in self.positions if self.marks.get(position) == label]

    def save(self) -> None:
        names = {key: [*map(brief, self.marked(label))] for key, label in KEPT_AS.items()}
        self.keep({**names, "shown": self.shown})

    def press(self, position: Any) -> None:
        before = self.marks.pop(position, None)
        if before is None:
            self.marks[position] = LOSE
        elif before == LOSE and self.draws:
            self.marks[position] = DRAW
        self.judged.discard(position)
        self.message = ""
        self.save()

    def judge(self) -> None:
        self.judged, right = set(self.marks), self.marks == self.truth
        if not right:
            self.message = self.mistakes()
        elif self.shown:
            self.message = say(
                "That is the answer that you were shown. Clear it, and mark your own."
            )
        elif self.draws:
            self.message = say("Right. Every position here has the right label.")
        else:
            self.message = say("Right. You have found every losing position here, and no others.")

    def check(self) -> None:
        self.judge()
        if self.shown:  # These marks are not the learner's answer, right or wrong.
            return
        right = self.marks == self.truth
        self.passed |= right
        answer = (
            {key: self.marked(n) for key, n in KEPT_AS.items()} if self.draws else self.marked(LOSE)
        )
        self.report(right, answer)

    def mistakes(self) -> str:
        wrong = [
            p for p in self.positions if p in self.marks and self.marks[p] != self.truth.get(p)
        ]
        tally = say(
            "Right marks: {right}. Wrong marks: {wrong}. Positions still to find: {missing}.",
            right=len(self.marks) - len(wrong),
            wrong=len(wrong),
            missing=len(self.truth.keys() - self.marks),
        )
        # Its reason leans only on positions that are nearer still, and so are marked rightly.
        mistaken = [p for p in self.positions if self.marks.get(p) != self.truth.get(p)]
        nearest = _nearest_the_end(self.game, mistaken)
        lead = "✗" if nearest in wrong else say("Look at {position}.", position=brief(nearest))
        return f"{tally}\n{lead} {reason(self.game, nearest)}"

    def reveal(self) -> None:
        self.revealed()
        # Not saved: a reload brings back the learner's own marks.
        self.marks, self.judged, self.shown = dict(self.truth), set(), True
        if self.draws:
            self.message = say("These are the right labels. For each, which is the best move?")
        else:
            self.message = say(
                "These are the losing positions. From each, can any move reach another?"
            )

    def clear(self) -> None:
        self.marks, self.judged, self.shown, self.message = {}, set(), False, ""
        self.save()

    def question(self) -> str:
        if isinstance(self.game, ScoringGame):
            return say(ASK_POINTS)
        return say(ASK_DRAWS if self.draws else ASK)

    def standing(self) -> str:
        done = f"✓ {say('You have passed this exercise.')} " if self.passed else ""
        return done + self.question()

    def picture(self, controls: Controls) -> Picture:
        number = {position: index for index, position in enumerate(self.positions)}
        shape, words, sides = labelled(self.marks.get), meanings(self.game), []

        def cell(position: Any, x: float, y: float, w: float, h: float, named: bool) -> Markup:
            parts, label = [shape(position, x, y, w, h, named)], self.marks.get(position)
            sides.append(min(w, h))
            if position in self.judged:
                x, y = x + w / 2 - 5, y - h / 2 + 5
                tick = disc(x, y, 8, palette.GOOD) + text(x, y, "✓", 12, palette.WHITE)
                parts.append(tick if label == self.truth.get(position) else cross(x, y, 11))
            name = brief(position)
            if self.draws and label is not None:
                name = say("{position}: {label}", position=name, label=words[label])
            target = controls.target(
                f"mark {number[position]}", name, partial(self.press, position)
            )
            return tag("g", *parts, aria_pressed=str(label is not None).lower(), **target)

        drawn = chart(self.positions, cell, controls.width, least=LEAST_TARGET)
        drawn.target = min(sides)
        return with_key(drawn, controls.width, signs(self.game)[:2]) if self.draws else drawn

    def draw(self, controls: Controls) -> Markup:
        buttons = row(
            controls.button("check", say("Check"), self.check, class_="main"),
            controls.button("clear", say("Clear"), self.clear),
            controls.button("reveal", say("Show the answer"), self.reveal)
            if self.may_reveal
            else None,
        )
        said = tag("span", self.message or self.standing(), class_=PASSED if self.passed else None)
        return join([self.picture(controls).svg(), buttons, status(said)])

    def still(self) -> dict[str, Any]:
        return still(self.picture(Controls()), self.standing())


def _nearest_the_end(game: Game[Any], positions: list[Any]) -> Any:
    """The one from which the fewest positions can still be reached."""
    nearest, fewest = positions[0], FAR
    for position in positions:
        seen, waiting = {position}, [position]
        while waiting and len(seen) < fewest:
            waiting += (new := {*islice(game.moves(waiting.pop()), fewest)} - seen)
            seen |= new
        if len(seen) < fewest:
            nearest, fewest = position, len(seen)
    return nearest
