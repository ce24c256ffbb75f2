"""HTML and SVG from small functions. Anything that is not already Markup is escaped."""

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, inf
from typing import Any
from unicodedata import east_asian_width

from markupsafe import Markup, escape

from gamelib.positions import brief
from gamelib.ui import palette

ON_ONE_LINE = '<span style="white-space:nowrap">{}</span>'
LEAST_TEXT, LEAST_TARGET = 11, 24  # In CSS pixels: what can be read, and hit with a finger.


# Most of a board is the same from click to click. `typed` keeps text apart from equal Markup.
@lru_cache(maxsize=4096, typed=True)
def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """`class_` becomes class, and `aria_label` aria-label. None and False are left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_short(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name in ("input", "img"):
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


def unbroken(html: str) -> str:
    """Escaped text, in which no line may end inside a position such as (1, 2, 3)."""
    return re.sub(r"\(\d{1,4}(, \d{1,4}){1,4}\)", ON_ONE_LINE.format(r"\g<0>"), html)


def join(parts: Iterable[object]) -> Markup:
    return Markup("".join(escape(part) for part in parts if part is not None))


def _short(value: object) -> object:
    return f"{round(value, 1):g}" if isinstance(value, float) else value


def text(
    x: float, y: float, words: object, size: float = 16, fill: str = palette.INK, **more: Any
) -> Markup:
    """Text centred on (x, y), unless `text_anchor` says otherwise."""
    size = max(size, LEAST_TEXT)
    return tag("text", words, x=x, y=y + size * 0.35, font_size=size, fill=fill, **more)


def box(x: float, y: float, width: float, height: float, fill: str, **more: Any) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: Any) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def line(x1: float, y1: float, x2: float, y2: float, stroke: str, **more: Any) -> Markup:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, **more)


def badge(
    x: float, y: float, width: float, height: float, outcome: int | None, words: object = ""
) -> Markup:
    """A position, centred on (x, y), in the colour and shape of its outcome. None has neither."""
    left, top, ink = x - width / 2, y - height / 2, palette.INK
    if outcome is None:
        shape = box(left, top, width, height, palette.WHITE, stroke=palette.RULE, rx=height / 5)
    elif outcome > 0:
        shape = box(left, top, width, height, palette.WIN, stroke=palette.WIN_EDGE, rx=height / 2)
    elif outcome < 0:
        shape, ink = box(left, top, width, height, palette.LOSE, stroke=palette.LOSE), palette.WHITE
    else:
        point, flat = min(width, height) * 0.27, width - min(width, height) * 0.54
        side = f"l{point:.1f} {height / 2:.1f}l{-point:.1f} {height / 2:.1f}"
        outline = f"M{left + point:.1f} {top:.1f}h{flat:.1f}{side}h{-flat:.1f}L{left:.1f} {y:.1f}Z"
        shape = tag("path", d=outline, fill=palette.DRAW, stroke=palette.DRAW_EDGE)
    if words == "":
        return shape
    return shape + text(x, y, words, fitting(words, width, height * 0.55), ink)


def text_width(words: object, size: float = 16) -> float:
    """About how wide the words are. A Hangul syllable takes the room of two letters."""
    return size * sum(1.0 if east_asian_width(letter) in "WF" else 0.58 for letter in str(words))


def fitting(words: object, width: float, largest: float) -> float:
    """A font size at which the words fit the width, unless that would be too small to read."""
    return max(LEAST_TEXT, min(largest, width / (text_width(words, 1) + 0.35)))


def wrapped(words: str, width: float, size: float) -> list[str]:
    """Lines that fit the width, broken between words."""
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def name(position: object) -> str:
    """A position, as short as it can be written."""
    match position:
        case tuple((int(heap), "A" | "B" as side)):
            return f"{brief(heap)},{side}"
        case tuple() if position and all(type(n) is int for n in position):
            return brief(position).strip("(,)").replace(" ", "")
    return brief(position)


@dataclass
class Picture:
    """Short of room it shrinks, but only as far as its text and `target` allow. Then it scrolls."""

    width: float
    height: float
    parts: list[Markup]
    label: str
    target: float = inf  # The shorter side of the smallest thing to press.

    def least_width(self) -> int:
        sizes = {*re.findall(r' font-size="([\d.]+)"', "".join(self.parts))}
        smallest = min(map(float, sizes), default=inf)
        return ceil(self.width * max(LEAST_TEXT / smallest, LEAST_TARGET / self.target))

    def at(self, x: float, y: float) -> Markup:
        return tag("g", *self.parts, transform=f"translate({x:g} {y:g})")

    def svg(self) -> Markup:
        return tag(
            "svg",
            box(0, 0, self.width, self.height, palette.PAPER, rx=10, class_="paper"),
            *self.parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            width=self.width,
            height=self.height,
            style=f"min-width:{self.least_width()}px",
            font_family="Helvetica, Arial, sans-serif",
            text_anchor="middle",
            role="group",
            aria_label=self.label,
        )

    def still(self) -> Markup:
        """As an image: Jupyter strips inline SVG from a notebook that it does not yet trust."""
        seen = replace(self, target=inf)  # Nothing in it is pressed, so it may shrink further.
        source = f"data:image/svg+xml;base64,{b64encode(seen.svg().encode()).decode()}"
        size = f"max-width:100%;min-width:{seen.least_width()}px"
        image = tag("img", src=source, alt=self.label, style=size)
        return tag("div", image, style="max-width:100%;overflow-x:auto")


def stacked(top: Picture, bottom: Picture) -> Picture:
    width, height = max(top.width, bottom.width), top.height + bottom.height
    parts, label = [*top.parts, bottom.at(0, top.height)], f"{top.label} {bottom.label}".strip()
    return Picture(width, height, parts, label, min(top.target, bottom.target))


def notice(words: str, width: float) -> Picture:
    """Sentences as a picture, for where a picture was expected."""
    lines = wrapped(words, width - 24, 14)
    parts = [text(12, 18 + 20 * i, row, 14, text_anchor="start") for i, row in enumerate(lines)]
    return Picture(width, 16 + 20 * len(lines), parts, words)
