"""Which language the command speaks. A folder of lessons has one, and keeps it."""

import sys
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from gamelib.course.settings import read_settings
from gamelib.notebook.editions import LESSON, language_of, offered
from gamelib.notebook.reading import read_notebook
from gamelib.text.language import ENGLISH, current_language, say, speaking


def folder_language(folder: Path) -> str | None:
    """What its settings say, or else its first lesson. None if it has neither."""
    if language := read_settings(folder).language:
        return language
    for path in sorted(folder.glob(LESSON)):
        with suppress(OSError, ValueError):
            return language_of(read_notebook(path.read_bytes()))
    return None


def language_for(folder: Path, asked: str | None) -> str:
    has = folder_language(folder)
    if has and has not in offered():
        raise ValueError(
            say(
                "{folder} is in the language {language}, which this version of the course lacks.",
                folder=folder,
                language=repr(has),
            )
        )
    if has and asked and has != asked:
        raise ValueError(
            say(
                "{folder} holds lessons in another language ({language}), and a folder keeps to "
                "one. Name a new folder, such as {other}.",
                folder=folder,
                language=own_name(has),
                other=f"{folder.resolve().name}-{asked}",
            )
        )
    return has or asked or ENGLISH


def own_name(language: str) -> str:
    """As its speakers write it."""
    from babel import Locale

    return str(Locale.parse(language).get_display_name())


def menu_language() -> dict[str, dict[str, str]]:
    """The setting that gives JupyterLab's menus our language, if its language pack is installed."""
    for pack in sorted(entry_points(group="jupyterlab.languagepack").names):
        if current_language() in (pack, pack.partition("_")[0]):
            return {"@jupyterlab/translation-extension:plugin": {"locale": pack}}
    return {}


def invitation() -> str | None:
    """If this computer is set to a language that the course has, a sentence in it that says so."""
    language = _system_locale().partition("_")[0]
    if language not in offered()[1:]:
        return None
    with speaking(language):
        return say(
            "For the course in your language, add --lang {language}, and name a new folder.",
            language=language,
        )


def _system_locale() -> str:
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    from babel import default_locale

    return default_locale() or ""
