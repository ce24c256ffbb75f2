"""HTML and SVG from small functions. Anything that is not already Markup is escaped."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from gamelib.positions import brief
from gamelib.ui import palette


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


def join(parts: Iterable[object]) -> Markup:
    return Markup("".join(escape(part) for part in parts if part is not None))


def _short(value: object) -> object:
    return f"{round(value, 1):g}" if isinstance(value, float) else value


def text(
    x: float, y: float, words: object, size: float = 16, fill: str = palette.INK, **more: Any
) -> Markup:
    """Text centred on (x, y), unless `text_anchor` says otherwise."""
    return tag("text", words, x=x, y=y + size * 0.35, font_size=size, fill=fill, **more)


def box(x: float, y: float, width: float, height: float, fill: str, **more: Any) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: Any) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def line(x1: float, y1: float, x2: float, y2: float, stroke: str, **more: Any) -> Markup:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, **more)


def badge(
    x: float, y: float, width: float, height: float, wins: bool | None, words: object = ""
) -> Markup:
    """A position, centred on (x, y): round if winning, square if losing, plain if unlabelled."""
    fill, edge, ink, corner = {
        True: (palette.WIN, palette.WIN_EDGE, palette.INK, height / 2),
        False: (palette.LOSE, palette.LOSE, palette.WHITE, 0),
        None: (palette.WHITE, palette.RULE, palette.INK, height / 5),
    }[wins]
    shape = box(x - width / 2, y - height / 2, width, height, fill, stroke=edge, rx=corner)
    return (
        shape + text(x, y, words, fitting(words, width, height * 0.55), ink)
        if words != ""
        else shape
    )


def fitting(words: object, width: float, largest: float) -> float:
    """A font size at which the words fit the width."""
    return min(largest, 1.6 * width / (len(str(words)) + 0.4))


def name(position: object) -> str:
    """A position, as short as it can be written."""
    if isinstance(position, tuple) and position and all(type(n) is int for n in position):
        return brief(position).strip("(,)").replace(" ", "")
    return brief(position)


@dataclass
class Picture:
    width: float
    height: float
    parts: list[Markup]
    label: str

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
            font_family="Helvetica, Arial, sans-serif",
            text_anchor="middle",
            role="group",
            aria_label=self.label,
        )

    def still(self) -> Markup:
        """As an image: Jupyter strips inline SVG from a notebook that it does not yet trust."""
        source = f"data:image/svg+xml;base64,{b64encode(self.svg().encode()).decode()}"
        return tag("img", src=source, alt=self.label, style="max-width:100%")


def side_by_side(pictures: list[Picture], titles: list[str], label: str) -> Picture:
    parts, x = [], 0.0
    for picture, title in zip(pictures, titles, strict=True):
        parts += [text(x + picture.width / 2, 18, title, font_weight="bold"), picture.at(x, 28)]
        x += picture.width
    return Picture(x, 28 + max(picture.height for picture in pictures), parts, label)
