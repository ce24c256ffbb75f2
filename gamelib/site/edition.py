"""The site's pages and notebooks in one language."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gamelib.notebook.editions import lessons
from gamelib.notebook.languages import own_name
from gamelib.text.language import ENGLISH, speaking


@dataclass(frozen=True)
class Edition:
    language: str
    name: str  # The language's own name for itself, on the switch.
    lessons: Sequence[Path]
    folder: str = ""  # Such as "ko/": of its pages, and of its JupyterLite.
    solutions: bool = True

    @property
    def root(self) -> str:
        """From its folder to the top of the site."""
        return "../" * self.folder.count("/")


def edition_in(language: str, solutions: bool) -> Edition:
    with speaking(language):
        folder = "" if language == ENGLISH else f"{language}/"
        return Edition(language, own_name(language), lessons(), folder, solutions)
