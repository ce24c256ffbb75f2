"""Every sentence that a learner reads passes through here, whole, as it is shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from gamelib.text.fonts import add_font
from gamelib.text.particles import fill

ENGLISH = "en"
LOCALE = Path(__file__).with_name("locale")

_language = ENGLISH


def languages() -> list[str]:
    """English, and each language that has a catalogue."""
    return [ENGLISH, *sorted({path.stem for path in LOCALE.glob("*.[pm]o")})]


def set_language(language: str) -> None:
    """From now on, boards, verdicts and errors are in this language: "en" or "ko"."""
    global _language
    if not isinstance(language, str) or language not in languages():
        raise ValueError(
            say(
                "There is no language {language}. Choose one of: {choices}.",
                language=repr(language),
                choices=", ".join(map(repr, languages())),
            )
        )
    _language = language
    if language != ENGLISH:
        add_font()


def current_language() -> str:
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language for a while. Whatever happens inside, the earlier one comes back."""
    global _language
    before = _language
    set_language(language)
    try:
        yield
    finally:
        _language = before


def say(sentence: str, /, **values: object) -> str:
    """The sentence in the learner's language, with its named placeholders filled in."""
    return fill(_catalogue(_language).gettext(sentence) if sentence else "", values)


def say_counted(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `say`, for a sentence whose form depends on `{count}`."""
    return fill(_catalogue(_language).ngettext(one, many, count), {"count": count, **values})


def later(sentence: str) -> str:
    """Marks a sentence that is kept in a table or a constant, and given to `say` when shown."""
    return sentence


def compiled(language: str) -> bytes:
    """The language's .po as a .mo. It is made when needed, so it is never stale."""
    if (ready := LOCALE / f"{language}.mo").exists():  # Only in a browser, which has no Babel.
        return ready.read_bytes()
    from babel.messages import mofile, pofile

    file, text = BytesIO(), (LOCALE / f"{language}.po").read_bytes()
    # A fuzzy translation is one whose English has been reworded since. It is still shown.
    mofile.write_mo(file, pofile.read_po(BytesIO(text)), use_fuzzy=True)
    return file.getvalue()


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    return GNUTranslations(BytesIO(compiled(language)))
