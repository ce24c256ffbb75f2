"""What a widget's pictures hold, read from the HTML that it would show."""

import re
from itertools import pairwise
from xml.etree import ElementTree

from gamelib.ui import palette
from tests.ui.driving import problem

PHONE = 300
OUTCOMES = {palette.WIN: 1, palette.DRAW: 0, palette.LOSE: -1}


def set_to(panel, **values):
    for key, value in values.items():
        assert key in panel.screen.controls.actions, key
        panel._press(key, str(value))
        assert problem(panel) == ""
    return panel


def on_a_phone(panel):
    panel.receive({"width": PHONE})
    assert problem(panel) == ""
    return panel


def pictures(panel):
    return re.findall(r"<svg.*?</svg>|<img[^>]*>", panel._html, re.S)


def size(picture):
    return tuple(
        float(re.search(rf' {side}="([\d.]+)"', picture)[1]) for side in ("width", "height")
    )


def labels(panel):
    """The words on each coloured badge of the last picture, with its outcome. Not the key's."""
    found = {}
    for group in ElementTree.fromstring(pictures(panel)[-1]).iter():
        for shape, words in pairwise(group):
            if shape.get("fill") in OUTCOMES and words.text and not words.get("text-anchor"):
                found[words.text] = OUTCOMES[shape.get("fill")]
    return found


def losing(panel):
    return [words for words, outcome in labels(panel).items() if outcome < 0]


def badges(picture):
    """(left, top, width, height, words, font size) for each blank badge that has words on it."""
    found = re.findall(
        r'<rect x="([\d.-]+)" y="([\d.-]+)" width="([\d.]+)" height="([\d.]+)" '
        f'fill="{palette.WHITE}"'
        r'[^>]*></rect><text[^>]* font-size="([\d.]+)"[^>]*>([^<]+)<',
        picture,
    )
    return [(*map(float, numbers), words, float(font)) for *numbers, font, words in found]
