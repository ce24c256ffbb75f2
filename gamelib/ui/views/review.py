"""After a game: what best play would have given after each move, and where that first dropped."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Any

from markupsafe import Markup

from gamelib.game import ScoringGame
from gamelib.limits import TooLargeError
from gamelib.match import Match, first_mistake, standings
from gamelib.positions import brief
from gamelib.text.language import say, say_counted
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, clamp, rows_for
from gamelib.ui.svg import (
    Picture,
    box,
    fitting,
    join,
    name,
    notice,
    stacked,
    text,
    text_width,
)
from gamelib.ui.view import Controls, row
from gamelib.ui.views.seating import Seating

LONGEST_NAME = 28


@dataclass
class Review:
    match: Match[Any]
    seating: Seating
    board: Board[Any]

    def draw(self, controls: Controls, rewind: Callable[[int], None] | None = None) -> Markup:
        """Empty until a game of two is over. With no `rewind`, no better move is given away."""
        match, line = self.match, self.match.line
        if not match.over or len(line) == 1 or len(match.players) > 2:
            return Markup()
        try:
            values = standings(match.game, line)
        except TooLargeError:  # People can play a game that is too big to solve.
            return row(say("This game is too big to review."))
        mistakes = [first_mistake(match.game, line, seat) for seat in (0, 1)]
        # A person before a computer, then the loser, then whoever went wrong.
        seat = min(
            (0, 1),
            key=lambda s: (match.players[s] != "person", s != match.loser, mistakes[s] is None),
        )
        mistake = mistakes[seat]
        strip = self.timeline(values, mistake, controls.width).svg()
        if match.players[seat] != "person":
            return strip
        own = [-value if seat else value for value in values]
        sentences, retry = [self.opening(seat, own[0])], None
        if mistake is None:
            sentences.append(self.faultless(own[-2], own[-1]))
        else:
            sentences.append(self.blame(mistake, own[mistake], own[mistake + 1]))
            if rewind:
                sentences.append(self.better(mistake, own[mistake]))
                label = say("Retry from the mistake")
                retry = controls.button("retry", label, lambda: rewind(mistake), class_="main")
        return join([row(" ".join(filter(None, sentences)), retry), strip])

    @property
    def scoring(self) -> bool:
        return isinstance(self.match.game, ScoringGame)

    def opening(self, seat: int, value: int) -> str:
        if value > 0:
            return ""
        if value == 0:
            return say("With perfect play on both sides, this game is a draw.")
        if self.seating.is_you(seat):
            return say("Against perfect play, this game was lost for you from the start.")
        return say(
            "Against perfect play, this game was lost for {player} from the start.",
            player=self.seating.name(seat),
        )

    def faultless(self, before_last: int, last: int) -> str:
        if self.match.repeated and max(before_last, last) > 0:
            return say("The win was still there, but your moves never came nearer to it.")
        if self.scoring or self.match.loser is None:
            return say("None of your moves gave anything away.")
        if last < 0:
            return say("No move would have saved it. Try the other seat.")
        return say("Once the win was yours, you never let it go.")

    def blame(self, turn: int, had: int, kept: int) -> str:
        before, after = self.match.line[turn : turn + 2]
        facts = {"position": brief(before), "move": self.board.name(before, after)}
        if self.scoring:
            return say_counted(
                "At {position}, “{move}” cost you {count} point of lead.",
                "At {position}, “{move}” cost you {count} points of lead.",
                had - kept,
                **facts,
            )
        if had > 0:
            return say("At {position}, “{move}” gave the win away.", **facts)
        return say("At {position}, “{move}” gave the draw away.", **facts)

    def better(self, turn: int, had: int) -> str:
        game, before = self.match.game, self.match.line[turn]
        move = self.board.name(before, Match(game, before, ["person"] * 2).best_moves()[0])
        if self.scoring:
            return say("“{move}” was best.", move=move)
        if had > 0:
            return say("“{move}” would have kept it.", move=move)
        return say("“{move}” would have held it.", move=move)

    def holder(self, value: int) -> str:
        if value == 0:
            return say("draw")
        player = self.seating.name(value < 0)
        return f"{player} +{abs(value)}" if self.scoring else player

    def timeline(self, values: list[int], mistake: int | None, room: int) -> Picture:
        line, holders = self.match.line, [*map(self.holder, values)]
        names = [*map(name, line)]
        if max(map(len, names)) > LONGEST_NAME:
            names = [say("start"), *(say("move {count}", count=n) for n in range(1, len(line)))]
        widest = max(text_width(words, 1) for words in (*names, *holders))
        width = ceil(18 + 14 * widest)
        columns, parts = clamp((room - 16) // width, 1, len(line)), []
        for turn, value in enumerate(values):
            x, y = 8 + (turn % columns + 0.5) * width, turn // columns * 54
            blamed = mistake is not None and turn == mistake + 1
            outline = {"stroke": palette.MARK, "stroke_width": 3} if blamed else {}
            fill = palette.SEATS[value < 0] if value else palette.DRAW
            parts += [
                box(x - width / 2 + 2, y, width - 4, 48, fill, rx=6, **outline),
                text(x, y + 14, names[turn], fitting(names[turn], width - 4, 16)),
                text(x, y + 35, holders[turn], 13, font_weight="bold"),
            ]
        if self.scoring:
            title = say("Each position, and who ends ahead with best play from there:")
        else:
            title = say("Each position, and who could force a win from there:")
        story = ", ".join(f"{brief(p)}: {who}" for p, who in zip(line, holders, strict=True))
        strip = Picture(16 + columns * width, 2 + 54 * rows_for(len(line), columns), parts, story)
        return stacked(notice(title, min(room, max(strip.width, 520))), strip)
