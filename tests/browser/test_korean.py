"""The Korean edition in JupyterLab, on the site's pages, and in its notebooks."""

import re

import pytest
from playwright.sync_api import expect

from gamelib.notebook.editions import START_PAGE
from gamelib.site.notebooks import link
from gamelib.teaching.copies import copy_lessons
from gamelib.text.language import say, speaking
from tests.browser.lab import PHONE, answered, bring_to_life, jupyter_lab
from tests.browser.slides import overflowing_slides
from tests.lessons import NAMES
from tests.translation.english import english_in

HANGUL = re.compile("[가-힣]")
LINES = """node => {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getClientRects().length;
}"""


def play_a_move(board):
    move = board.locator("svg [role=button]").first
    answered(board, move.click)
    expect(board.locator(".status")).to_contain_text(HANGUL)
    assert english_in(board.inner_html()) == []


def test_jupyterlab_is_korean_and_the_users_settings_are_untouched(browser, tmp_path):
    with jupyter_lab(browser, tmp_path, "--lang", "ko") as lab:
        page = lab.page()
        expect(page.get_by_role("menuitem", name="실행", exact=True)).to_be_visible()
        expect(page.locator(".jp-RenderedMarkdown p").first).to_have_css("word-break", "keep-all")
        expect(page.locator(".last-coin-wake").first).to_have_text(HANGUL)
        page.get_by_role("link", name="강좌 지도").first.click()
        expect(page.locator(".lc-map")).to_be_in_viewport()
        expect(page.locator(".last-coin-old")).to_have_count(0)
        assert english_in(page.locator(".lc-map").inner_html()) == []
        bring_to_life(page)
        play_a_move(page.locator(".last-coin").first)
        start = page.locator('.jp-NotebookPanel-toolbar:visible [data-command^="deck:"]')
        start.hover()
        expect(start).to_have_attribute("title", HANGUL)
        start.click()
        for control in ("forward", "back", "up", "down"):
            (arrow := page.locator(f".jp-deck-mod-direction-{control}")).hover(force=True)
            expect(arrow).to_have_attribute("title", HANGUL)
    assert list((tmp_path / "config").rglob("translation-extension/*")) == []


@pytest.fixture(scope="module")
def korean_lessons(lab):
    with speaking("ko"):
        copy_lessons(lab.folder / "korean", print)
    return "korean"


@pytest.mark.parametrize("lesson", NAMES)
def test_each_korean_slide_fits(lab, korean_lessons, lesson):
    pytest.importorskip("jupyterlab_deck", reason="The slides extra is not installed.")
    with lab.open(f"{korean_lessons}/{lesson}") as page:
        bring_to_life(page)
        overflowing = overflowing_slides(page, f"ko/{lesson}")
    assert overflowing == {}


def test_a_page_of_the_site_switches_to_korean_and_plays(browser, site_url):
    with browser.new_page(**PHONE) as page:
        page.goto(f"{site_url}02_subtraction.html")
        page.get_by_role("link", name="한국어").click()
        expect(page).to_have_url(f"{site_url}ko/02_subtraction.html")
        expect(page.locator("html")).to_have_attribute("lang", "ko")
        expect(page.locator("main p").first).to_have_css("word-break", "keep-all")
        page.wait_for_function(
            "document.documentElement.dataset.python === 'ready'", timeout=180_000
        )
        play_a_move(page.locator(".last-coin").first)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_sites_notebooks_switch_to_korean_and_play(browser, site_url):
    with speaking("ko"):
        kept = say("Saved in this browser only")
    with browser.new_page(**PHONE) as page:
        page.set_default_timeout(180_000)
        page.goto(site_url + link(START_PAGE))
        page.get_by_role("link", name="한국어").click()
        page.wait_for_url(f"{site_url}ko/{link(START_PAGE)}")
        page.locator(".jp-Cell").first.wait_for()
        page.get_by_text(kept).wait_for()
        menu = page.get_by_role("menuitem", name="실행", exact=True).get_by_text("실행")
        assert menu.evaluate(LINES) == 1
        bring_to_life(page)
        play_a_move(page.locator(".last-coin").first)
