"""One position, drawn small: by its name, or as a little board if it is one of tic-tac-toe."""

from collections.abc import Iterable
from textwrap import wrap
from typing import Any

from markupsafe import Markup

from gamelib.positions import brief
from gamelib.ui import palette
from gamelib.ui.svg import LEAST_TEXT, badge, disc, fitting, join, name, tag, text, text_width

LONGEST_LINE = 26  # Letters. A longer name takes more lines.
LINE, NOTE = 14, 16  # The height of a line of a name, and of a note under it.


def token(
    position: Any, x: float, y: float, w: float, h: float, outcome: int | None, note: object = ""
) -> Markup:
    """The position in the badge of its outcome, over a note such as its value."""
    lines, board = _lines(position), is_board(position)
    if len(lines) == 1 and note == "" and not board:
        return badge(x, y, w, h, outcome, lines[0])
    ink = palette.WHITE if outcome is not None and outcome < 0 else palette.INK
    parts, room = [badge(x, y, w, h, outcome)], h
    if note != "":
        parts.append(text(x, y + h / 2 - NOTE * 0.7, note, 15, ink, font_weight="bold"))
        y, room = y - NOTE / 2 + 1, h - NOTE
    if board:
        return join(
            [
                *parts,
                _board(position, x, y, min(0.68 * w, 0.8 * room if note else 0.68 * room), ink),
            ]
        )
    size = LEAST_TEXT if note != "" else fitting(max(lines, key=text_width), w - 14, 13)
    top = y - LINE * (len(lines) - 1) / 2
    return join([*parts, *(text(x, top + i * LINE, s, size, ink) for i, s in enumerate(lines))])


def token_size(positions: Iterable[Any], notes: Iterable[object] = ()) -> tuple[float, float]:
    """The least width and height in which any of these, with any of the notes, can be read."""
    width, height = 22.0, 22.0
    for position in positions:
        if is_board(position):
            wide, high = 36.0, 36.0
        else:
            lines = _lines(position)
            wide = max(text_width(line, LEAST_TEXT) for line in lines) + 14 * len(lines) - 10
            high = 8.0 + LINE * len(lines)
        width, height = max(width, wide), max(height, high)
    noted = max((text_width(note, 15) + 10 for note in notes if note != ""), default=0)
    return (max(width + 2, noted), height + NOTE) if noted else (width, height)


def signed(lead: int) -> str:
    return f"{lead:+}".replace("-", "\N{MINUS SIGN}") if lead else "0"


def is_board(position: object) -> bool:
    return isinstance(position, str) and len(position) == 9 and set(position) <= set("XO.")


def _lines(position: Any) -> list[str]:
    words = name(position)
    if type(position) is tuple and any(type(part) is tuple for part in position):
        words = " | ".join(name(part) for part in position)
    elif isinstance(position, str) and position.strip():
        words = brief(position)[1:-1]
    if len(words) <= LONGEST_LINE:
        return [words]
    spaced = words if " " in words else words.replace(",", ", ")
    return wrap(spaced, LONGEST_LINE)


def _board(position: str, x: float, y: float, side: float, ink: str) -> Markup:
    step, left, top = side / 3, x - side / 2, y - side / 2
    arm, rules, crosses, rings = step * 0.28, "", "", []
    for n in (step, 2 * step):
        rules += f"M{left + n:.1f} {top:.1f}v{side:.1f}M{left:.1f} {top + n:.1f}h{side:.1f}"
    for cell, mark in enumerate(position):
        a, b = left + (cell % 3 + 0.5) * step, top + (cell // 3 + 0.5) * step
        if mark == "X":
            crosses += f"M{a - arm:.1f} {b - arm:.1f}l{2 * arm:.1f} {2 * arm:.1f}"
            crosses += f"m0 {-2 * arm:.1f}l{-2 * arm:.1f} {2 * arm:.1f}"
        elif mark == "O":
            rings.append(disc(a, b, arm * 1.1, "none", stroke=ink, stroke_width=1.3))
    return tag(
        "g",
        tag("title", position),
        tag("path", d=rules, stroke=ink, opacity=0.3),
        tag("path", d=crosses, stroke=ink, stroke_width=1.5),
        *rings,
    )
