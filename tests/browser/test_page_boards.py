"""The boards on the site's pages, served under a sub-path by a plain file server."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from gamelib.notebook.editions import NO_LESSONS, lessons
from gamelib.site.pages.prose import page_name
from tests.browser.lab import LAPTOP, PHONE, answered
from tests.browser.pages import MOVES, SLOW, before_python, read_on_to

PAGES = [page_name(path.name) for path in lessons()[1 : -len(NO_LESSONS)]]  # A kit has no board.


def move(board, name):
    return board.get_by_role("button", name=name, exact=True)


def test_the_front_page_keeps_an_early_touch_and_is_lost_and_then_won(visit, site, site_url):
    with visit(PHONE) as (page, asked):
        board = page.locator(".live")
        with before_python(page, "./"):
            move(board, "Say 1, 2, 3").tap()
            move(board, "Say 1").tap()  # One move waits, and it is the one that is lit.
            expect(board.locator(".kept")).to_have_text("3")
            expect(page.locator("#python .kept")).to_be_visible()
        expect(board).to_contain_text("The computer played “Say 4, 5, 6”.")
        while board.locator(MOVES).count():
            answered(board, board.locator(MOVES).first.tap)
        expect(board.get_by_role("link", name="Find the trick")).to_have_attribute("href", PAGES[0])
        answered(board, move(board, "Play again").tap)
        for stop in range(2, 31, 4):
            answered(board, board.locator(MOVES).filter(has_text=re.compile(f"^{stop}$")).tap)
        expect(board).to_contain_text(re.compile("You win!.*You 1, computer 1"))
    fetched = [url for url in asked if url.startswith(site_url)]
    files = {
        site / (url.removeprefix(site_url).partition("?")[0] or "index.html") for url in fetched
    }
    assert 5e6 < sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 9e6


def test_marks_made_early_and_late_survive_a_reload(visit):
    with visit(LAPTOP) as (page, _):
        grid = page.locator(".live", has=page.locator("[data-key=reveal]")).first
        marks, marked = grid.locator(MOVES), grid.locator("[aria-pressed=true]")
        with before_python(page, PAGES[0]):
            read_on_to(grid)
            marks.nth(1).click()
            marks.nth(3).click()
        answered(grid, marks.nth(6).click)
        names = marks.all_text_contents()
        page.reload()
        grid.scroll_into_view_if_needed()
        expect(marked).to_have_text([names[1], names[3], names[6]], timeout=SLOW)


def test_numpy_is_fetched_when_a_board_wants_it(visit, site):
    needy = "Counting(last=len(__import__('gamelib').Wythoff().grundy_values(9)))"
    front = (site / PAGES[0]).read_text("utf-8").replace("game = Counting()", f"game = {needy}")
    with visit() as (page, _):
        page.route(f"**/{PAGES[0]}", lambda route: route.fulfill(body=front))
        page.goto(PAGES[0])
        expect(page.get_by_role("group", name="Tiles from 1 to 9.")).to_be_visible(timeout=SLOW)


@pytest.mark.parametrize("lost", ["page.js", "worker.js", "*.wasm", "*.zip", "library.bin"])
def test_the_page_says_so_if_python_cannot_load(visit, lost):
    with visit(PHONE) as (page, _):
        page.context.route(f"**/{lost}*", lambda route: route.abort())
        page.goto("./")
        expect(page.get_by_text("Python could not load")).to_be_visible(timeout=SLOW)
        expect(page.locator("#python .loading")).to_be_hidden()


def test_text_and_pictures_need_no_script(visit):
    with visit(java_script_enabled=False) as (page, _):
        page.goto(PAGES[0])
        expect(page.get_by_role("heading", level=1)).to_contain_text("Counting to 31")
        expect(page.locator(".live").first.locator("svg:visible")).to_have_count(1)
        expect(page.locator("noscript p")).to_be_visible()
        expect(page.locator("#player-for-31")).to_contain_text("def my_player", use_inner_text=True)
