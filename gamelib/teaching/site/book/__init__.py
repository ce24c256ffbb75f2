"""The book's pages on the site."""

from pathlib import Path

from gamelib.teaching.book import book
from gamelib.teaching.site.runtime import Runtime


def write(folder: Path, runtime: Runtime) -> None:
    for name, page in book().items():
        (folder / name).write_text(page, encoding="utf-8")
