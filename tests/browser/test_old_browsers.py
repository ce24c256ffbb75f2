"""A browser that lacks what the boards need is told so, wherever it arrives."""

import pytest
from playwright.sync_api import expect

from gamelib.site import notebooks
from tests.browser.lab import LAPTOP
from tests.lessons import NAMES

WORDS = "too old for the notebooks"


@pytest.fixture
def old(browser):
    page = browser.new_page(**LAPTOP)
    page.add_init_script("delete AbortSignal.any")
    yield page
    page.close()


def test_in_jupyterlab(old, lab):
    old.goto(f"{lab.url}/lab/workspaces/old/tree/{NAMES[1]}?token={lab.token}")
    expect(old.get_by_text(WORDS)).to_be_visible()
    expect(lab.page().get_by_text(WORDS)).to_have_count(0)


@pytest.mark.parametrize("path", ["01_counting.html", notebooks.link(NAMES[1])])
def test_on_the_site(old, site_url, path):
    old.goto(site_url + path)
    expect(old.get_by_text(WORDS)).to_be_visible()


def test_a_page_can_be_read_whole_where_its_script_cannot(old, site_url):
    old.route("**/page.js*", lambda route: route.fulfill(body="?!", content_type="text/javascript"))
    old.goto(f"{site_url}01_counting.html")
    expect(old.get_by_role("heading", name="Going further")).to_be_visible()


def test_a_new_one_is_not(visit):
    with visit() as (page, _):
        page.goto("01_counting.html")
        expect(page.get_by_text(WORDS)).to_be_hidden()
