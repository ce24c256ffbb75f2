import gzip
import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from gamelib.browser.screens import view_of
from gamelib.notebook.editions import CONTEST_KIT, NO_LESSONS, lessons
from gamelib.site.edition import Edition
from gamelib.site.notebooks import link
from gamelib.site.pages import write
from gamelib.site.pages.frame import Frame
from gamelib.site.pages.lesson import Chapter
from gamelib.site.pages.programs import LiveCell, draw_ahead, with_its_needs
from gamelib.site.pages.prose import page_name
from tests.lessons import cells, recorded_in


def addresses(page):
    found = re.findall(r'(?:href|src)="(?!data:|https?:)([^"]+)"', page.read_text("utf-8"))
    return [*map(unescape, found)]


def test_a_board_gets_the_statements_that_it_needs_and_no_others():
    earlier = [
        "from a import play, slow\nimport b.c\nrows = []\nslow(rows)",
        "for n in range(3):\n    rows.append(n)\nfor k in range(9):\n    assert slow(k)",
        "def f(k):\n    return [late + j for j in k]\nj = slow()\nrows.count(1)",
        "late = 1\nrows[0] = b.c",
    ]
    assert with_its_needs("print(slow())\nplay(f, rows)", earlier).split("\n") == [
        *("from a import play, slow", "import b.c", "rows = []"),
        *("for n in range(3):", "    rows.append(n)"),
        *("def f(k):", "    return [late + j for j in k]"),
        *("late = 1", "rows[0] = b.c", "play(f, rows)"),
    ]


@pytest.mark.parametrize("path", lessons()[1 : -len(NO_LESSONS)], ids=lambda path: path.stem)
def test_each_board_is_the_one_that_the_whole_notebook_makes(path):
    chapter = Chapter(path, solutions=True)
    boards = {name: p.source for name, p in chapter.programs.items() if not p.is_plot}
    saved = {c.id: c.outputs[-1].data for c in chapter.notebook.cells if c.id in boards}
    assert saved
    for name, shown in saved.items():
        assert view_of(boards[name]).still() == shown, name


def test_a_board_that_cannot_be_drawn_is_named():
    with pytest.raises(NameError, match="01_a/cell"):
        draw_ahead([LiveCell("01_a/cell", "play(game)")], solutions=True)


def test_pages_are_light_and_their_links_lead_somewhere(site):
    def weight(paths):
        return sum(len(gzip.compress(path.read_bytes())) for path in paths)

    pages = [*site.glob("*.html")]
    assert len(pages) == len(lessons())
    for page in pages:
        assert (
            weight([page, *(p for p in (site / "assets").rglob("*.*") if p.suffix != ".bin")])
            < 500_000
        )
        for address in map(urlsplit, addresses(page)):
            if address.netloc and page.name == page_name(CONTEST_KIT):  # Links to judges.
                continue
            target = site / address.path if address.path else page
            assert target.exists(), (page.name, address)
            if address.fragment and not address.query:
                assert f'id="{address.fragment}"' in unescape(target.read_text("utf-8"))


def test_no_page_speaks_of_running_a_cell_that_is_not_there(site):
    for page in site.glob("*.html"):
        text = re.sub(r"(?s)<script.*?</script>|<[^>]*>", "", page.read_text("utf-8"))
        assert not re.findall(r"(?i)shift \+ enter|double-click|run the cell\b", text), page.name


def test_a_second_edition_has_a_folder_of_its_own_and_a_switch(tmp_path, site):
    first = lessons()[1]
    english, other = Edition("en", "English", [first]), Edition("xx", "Xx", [first], "xx/")
    write(tmp_path, Frame(other, [english, other], "https://example.org/coin/", [], "?1"))
    page = tmp_path / "xx" / "01_counting.html"
    assert {"../01_counting.html", "../assets/page.js?1", link(first.name)} <= {*addresses(page)}
    assert 'content="https://example.org/coin/assets/preview.png"' in page.read_text("utf-8")
    asked = [*filter(None, map(recorded_in, cells(first.name)))]
    assert re.findall(r'class="cell exercise" id="([^"]+)"', page.read_text("utf-8")) == asked
