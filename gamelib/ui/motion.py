"""Parts of a picture that panel.js moves, so that a move and its reply are seen in turn.

A move's `beat` is its place among those that are new in this drawing, or None if it is old.
The picture is complete without any of this, and can be pressed while it moves.
"""

import json

from markupsafe import Markup

from gamelib.ui.svg import join, tag

Spot = tuple[float, float]


def arrives(beat: int | None, *parts: Markup) -> Markup:
    return _moving(beat, parts, {"opacity": [0, 1]})


def leaves(beat: int, *parts: Markup, lift: int = 0) -> Markup:
    """What the move took away, which lies over the picture until then."""
    frames = {"opacity": [1, 0], "translate": ["0 0", f"0 {-lift}px"]}
    return _moving(beat, parts, frames, opacity=0, pointer_events="none", aria_hidden="true")


def slides(beat: int | None, piece: Markup, start: Spot, end: Spot) -> Markup:
    """Given its own result and the next move, it makes the piece go on from there."""
    back = f"{start[0] - end[0]:.0f}px {start[1] - end[1]:.0f}px"
    return _moving(beat, (piece,), {"translate": [back, "0 0"]}, pointer_events="none")


def _moving(beat: int | None, parts: tuple[Markup, ...], frames: object, **more: object) -> Markup:
    if beat is None:
        return join(parts)
    return tag("g", *parts, data_beat=beat, data_frames=json.dumps(frames), **more)
