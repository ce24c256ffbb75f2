"""The book's pages on the site: the lessons' text, with their boards live in place."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from pygments.formatters import HtmlFormatter

from gamelib.teaching.book import page_name
from gamelib.teaching.editions import START_PAGE
from gamelib.teaching.pages import BETWEEN_WORDS
from gamelib.teaching.site.book import art, library
from gamelib.teaching.site.book.frame import ASSETS, Frame
from gamelib.teaching.site.book.front import challenge, front_page
from gamelib.teaching.site.book.lesson import Chapter, lesson_page
from gamelib.teaching.site.book.programs import BROWSER, draw_ahead
from gamelib.teaching.site.edition import Edition
from gamelib.teaching.site.runtime import Runtime
from gamelib.text.language import speaking


def write(folder: Path, runtime: Runtime, editions: Sequence[Edition], address: str) -> None:
    """`address` is where the site will be, if that is known. A link's preview needs it."""
    _write_assets(folder / ASSETS)
    (folder / ASSETS / "library.bin").write_bytes(library.packed(runtime))
    for edition in editions:
        with speaking(edition.language):
            write_edition(folder, runtime, edition, editions, address)


def write_edition(
    folder: Path, runtime: Runtime, edition: Edition, editions: Sequence[Edition], address: str
) -> None:
    """The pages of one language, which `say` must be speaking. They link to the other editions."""
    frame = Frame(edition, editions, address)
    chapters = [Chapter(path) for path in edition.lessons if path.name != START_PAGE]
    game = challenge(chapters[0])
    draw_ahead([game, *(p for c in chapters for p in c.programs.values())], edition.prelude)
    pages = {page_name(START_PAGE): front_page(frame, game, chapters)}
    for chapter in chapters:
        pages[chapter.page] = lesson_page(frame, chapter, chapters, runtime.has_matplotlib)
    (folder / edition.folder).mkdir(exist_ok=True)
    for name, page in pages.items():
        (folder / edition.folder / name).write_text(page, encoding="utf-8")


def _write_assets(folder: Path) -> None:
    folder.mkdir()
    ui = files("gamelib.ui")
    for source in (ui / "panel.js", *(BROWSER / n for n in ("page.js", "worker.js", "views.py"))):
        # Some servers would run a .py file, or refuse it.
        (folder / source.name.replace(".py", ".txt")).write_bytes(source.read_bytes())
    sheets = (files("gamelib.teaching") / "book.css", ui / "panel.css", BROWSER / "site.css")
    light, dark = (
        "\n".join(HtmlFormatter(style=style).get_token_style_defs(".highlight"))
        for style in ("default", "github-dark")
    )
    style = [
        BETWEEN_WORDS,
        *(sheet.read_text(encoding="utf-8") for sheet in sheets),
        f"@media print, (prefers-color-scheme: light) {{{light}}}",
        f"@media screen and (prefers-color-scheme: dark) {{{dark}}}",
    ]
    (folder / "style.css").write_text("\n".join(style), encoding="utf-8")
    art.icon().savefig(folder / "icon.png", transparent=True)
    art.preview().savefig(folder / "preview.png")
