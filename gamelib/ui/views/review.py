"""After a game: who held the win after each move, and where it was thrown away."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from gamelib.match import Match, first_mistake, holders
from gamelib.positions import brief
from gamelib.ui import palette
from gamelib.ui.boards.board import Board
from gamelib.ui.svg import Picture, box, fitting, join, name, text
from gamelib.ui.view import Controls, row

WIDTH = 910


def review(
    match: Match[Any],
    names: list[str],
    board: Board[Any],
    controls: Controls,
    rewind: Callable[[int], None],
) -> Markup:
    """Empty until a game of two is over. With more players, nobody holds a win."""
    loser, game, line = match.loser, match.game, match.line
    if loser is None or len(match.players) > 2:
        return Markup()
    held = holders(game, line)
    seat = loser if match.players[loser] == "person" else 1 - loser
    if match.players[seat] != "person":
        return timeline(line, held, names, first_mistake(game, line, loser)).svg()
    mistake, sentences = first_mistake(game, line, seat), []
    if held[0] != seat:
        sentences.append(
            "Against perfect play, this game was lost for you from the start."
            if names[seat] == "You"
            else f"Against perfect play, this game was lost for {names[seat]} from the start."
        )
    retry = None
    if mistake is not None:
        before = line[mistake]
        sentences += [
            f"At {brief(before)}, “{board.describe(before, line[mistake + 1])}” gave the win away.",
            f"“{board.describe(before, game.winning_moves(before)[0])}” would have kept it.",
        ]
        retry = controls.button(
            "Retry from the mistake",
            "Retry from the mistake",
            lambda: rewind(mistake),
            class_="main",
        )
    elif seat == loser:
        sentences.append("No move would have saved it. Try the other seat.")
    else:
        sentences.append("Once the win was yours, you never let it go.")
    return join([row(" ".join(sentences), retry), timeline(line, held, names, mistake).svg()])


def timeline(line: list[Any], held: list[int], names: list[str], mistake: int | None) -> Picture:
    width = min(180, max(38, 14 + 8 * max(len(name(position)) for position in line)))
    columns = min(len(line), (WIDTH - 110) // width)
    parts = [
        text(50, 22, "position", 14, palette.MUTED),
        text(50, 44, "who can win", 14, palette.MUTED),
    ]
    for turn, (position, holder) in enumerate(zip(line, held, strict=True)):
        x, y = 100 + (turn % columns + 0.5) * width, 8 + turn // columns * 56
        blamed = mistake is not None and turn == mistake + 1
        outline = {"stroke": palette.MARK, "stroke_width": 3} if blamed else {}
        parts += [
            box(x - width / 2 + 2, y, width - 4, 50, palette.SEATS[holder], rx=6, **outline),
            text(x, y + 14, name(position), fitting(name(position), width - 4, 16)),
            text(x, y + 36, names[holder], 13, font_weight="bold"),
        ]
    story = ", ".join(f"{brief(p)}: {names[h]}" for p, h in zip(line, held, strict=True))
    height = 10 + 56 * -(-len(line) // columns)
    return Picture(110 + columns * width, height, parts, f"Who could force a win. {story}.")
