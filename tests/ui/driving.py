"""Press a widget's controls without a browser, through the HTML that it would show."""

import re
from html import unescape


def text(panel):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", panel._html)).split())


def problem(panel):
    return unescape(re.search(r'role="alert"[^>]*>([^<]*)', panel._html)[1])


def targets(panel):
    """The clickable parts of the picture: accessible name to key."""
    found = re.findall(r'data-key="([^"]*)" role="button" aria-label="([^"]*)"', panel._html)
    return {unescape(label): key for key, label in found}


def buttons(panel):
    found = re.findall(r'<button data-key="([^"]*)"[^>]*>([^<]*)', panel._html)
    return {unescape(label): unescape(key) for key, label in found}


def click(panel, *labels):
    """Each is the name of a target or of a button, or else a key."""
    for label in labels:
        key = (buttons(panel) | targets(panel)).get(label, label)
        assert key in panel.screen.controls.actions, (label, text(panel))
        panel._press(key)


def line(panel):
    return panel.view.match.line
