"""Finding English that has reached a reader of another language."""

import re
from html import unescape

from tools.translate.messages import sentences

NOT_PROSE = re.compile(r"<(style|script|code|pre|math)\b.*?</\1>", re.DOTALL)


def english_in(html):
    """The library's own sentences and labels that this shows, or that a screen reader speaks."""
    html = NOT_PROSE.sub("<>", html)
    named = re.findall(r' (?:alt|title|aria-label|data-words)="([^"]*)"', html)
    shown = [unescape(piece).strip() for piece in named + re.split(r"<[^<>]*>", html)]
    ours = {form for forms in sentences() for form in forms if re.search("[a-z]{3}", form)}
    runs = (re.search(r"\b[A-Z][a-z]*,?( [a-z]+,?){3,}", piece) for piece in shown)
    return sorted(ours.intersection(shown) | {run[0] for run in runs if run})
