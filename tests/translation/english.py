"""Finding English that has reached a reader of another language."""

import re
from functools import cache
from html import unescape

from gamelib.notebook.editions import originals, read_lesson
from gamelib.notebook.following import TRANSLATES
from tools.translate import code, lessons
from tools.translate.messages import sentences, translations

NOT_PROSE = re.compile(r"<(style|script|code|pre|math)\b.*?</\1>", re.DOTALL)


@cache
def untranslated(language):
    """The words of what is behind and so is rightly in English. While all is level, none."""
    texts = [form for forms in sentences().keys() - translations(language) for form in forms]
    for name in lessons.names():
        for cell in read_lesson(originals(language) / name)["cells"]:
            is_english = cell["cell_type"] == "code" and not cell["metadata"][TRANSLATES]
            if is_english and code.has_words(cell["source"]):
                texts.append(cell["source"])
    return {*re.findall(r"\w+", " ".join(texts))}


def english_in(html, language="ko"):
    """The library's own sentences and labels that this shows, or that a screen reader speaks."""
    html = NOT_PROSE.sub("<>", html)
    named = re.findall(r' (?:alt|title|aria-label|data-words)="([^"]*)"', html)
    shown = [unescape(piece).strip() for piece in named + re.split(r"<[^<>]*>", html)]
    ours = {form for forms in sentences() for form in forms if re.search("[a-z]{3}", form)}
    runs = (re.search(r"\b[A-Z][a-z]*,?( [a-z]+,?){3,}", piece) for piece in shown)
    found = ours.intersection(shown) | {run[0] for run in runs if run}
    return sorted(x for x in found if not {*re.findall(r"\w+", x)[:3]} <= untranslated(language))
