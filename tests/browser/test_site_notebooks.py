"""The site's notebooks, served under a sub-path by a plain file server."""

import json
import re
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from gamelib.notebook.editions import START_PAGE
from gamelib.site.notebooks import link
from tests.browser.lab import (
    LAPTOP,
    PHONE,
    answered,
    bring_to_life,
    settle,
    with_a_profile,
)
from tests.browser.pages import OUR_SCRIPTS, as_text, marks_of
from tests.browser.site import ready, run_in, says, wait_until_saved
from tests.lessons import BY_NAME, EXERCISES, cells
from tests.serving import Handler, serving

FIRST = EXERCISES[0]
STORED = """async path => {
    const contents = jupyterapp.serviceManager.contents;
    const isStored = (await contents.getDownloadUrl(path)).startsWith("blob:");
    return isStored && (await contents.get(path, {content: true})).content;
}"""
DEEP = """from functools import cache
from gamelib import Subtraction, check_rule
@cache
def wins(n): return any(not wins(n - take) for take in (1, 2) if take <= n)
check_rule(Subtraction([1, 2]), wins, [90_000])"""


@pytest.fixture
def machine(browser, site_url, tmp_path):
    """Starts a browser whose profile outlasts it. Other hosts are blocked, and asking one fails."""

    @contextmanager
    def start(name, screen=LAPTOP):
        asked, errors = [], []
        context = with_a_profile(browser, tmp_path / name, base_url=site_url, **screen)
        context.set_default_timeout(180_000)
        context.on("request", lambda request: asked.append(urlsplit(request.url)))
        context.on("weberror", lambda error: errors.append(error.error.stack or ""))
        try:
            yield context.pages[0]
        finally:
            context.close()
        assert {url.netloc for url in asked if url.netloc} == {urlsplit(site_url).netloc}
        assert [*filter(OUR_SCRIPTS.search, errors)] == []

    return start


def visit(page, lesson=START_PAGE, cell=""):
    page.goto(link(lesson, cell))
    return ready(page)


def solve_first(page):
    says(run_in(page, FIRST.index, FIRST.code.replace("...", "3")), "Right")
    wait_until_saved(page)


def is_done(page):
    """The answer is there, and the record says so before any check has run again."""
    expect(page.locator(".jp-Cell").nth(FIRST.index)).to_contain_text("largest = 3")
    asking = f"from gamelib.course import record\nrecord.current().passed({FIRST.name!r})"
    says(run_in(page, len(cells(START_PAGE)) - 1, asking), "True")


def test_work_outlasts_the_browser_gets_corrections_and_travels_as_a_zip(machine, tmp_path):
    with machine("home") as page:
        visit(page)
        as_text(page)  # Which first saves whatever is to be saved.
        page.keyboard.press("Escape")
        assert page.evaluate(STORED, START_PAGE) is False  # Opening it has not frozen it.
        bring_to_life(page)
        solve_first(page)
        page.reload()
        page.locator(".last-coin-wake").first.wait_for()
        expect(page.locator(".jp-Notebook")).not_to_contain_text("Error displaying")
        copy = page.evaluate(STORED, START_PAGE)  # Make it a copy of an earlier edition.
        copy["metadata"]["gamelib_edition"] = "earlier"
        for cell in (copy["cells"][0], copy["metadata"]["gamelib_base"]["cells"][0]):
            cell["source"] = "# The Lsat Coin"
        file = {"type": "notebook", "format": "json", "content": copy}
        page.evaluate("a => jupyterapp.serviceManager.contents.save(...a)", [START_PAGE, file])

    (handed_in := tmp_path / "class").mkdir()
    with machine("home") as page:
        visit(page)
        says(page.get_by_role("dialog"), "has been corrected")
        page.get_by_role("button", name="Close", exact=True).click()
        says(page.locator(".jp-Cell").first, "The Last Coin")
        is_done(page)
        page.get_by_role("button", name="My work").click()
        page.get_by_label("Your name").fill("민준")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download my work").click()
        download.value.save_as(archive := handed_in / download.value.suggested_filename)
    with ZipFile(archive) as zipped:
        assert json.loads(zipped.read(START_PAGE))["metadata"]["kernelspec"]["name"] == "python3"
    row = marks_of(handed_in)
    assert next(iter(row.values())) == "민준" and row[FIRST.name] == "1", row

    with machine("phone", PHONE) as page:
        visit(page)
        says(run_in(page, 1, cells(START_PAGE)[1].source + "  # On the phone."), "Your turn")
        settle(page)
        board = page.locator(".last-coin").first
        answered(board, board.locator("svg [role=button]").first.tap)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.get_by_role("button", name="My work").tap()
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Bring back a zip").tap()
        chooser.value.set_files(archive)
        says(page.get_by_role("dialog"), "Your work is back")
        with page.expect_navigation():
            page.get_by_role("button", name="Close", exact=True).tap()
        is_done(ready(page))
        expect(page.locator(".jp-Cell").nth(1)).to_contain_text("On the phone.")


def test_no_code_costs_the_learner_their_page(machine, site_has_matplotlib):
    with machine("school") as page:
        visit(page, cell=cells(START_PAGE)[FIRST.index].id)
        expect(page.locator(".jp-Cell").nth(FIRST.index)).to_be_in_viewport()
        says(run_in(page, FIRST.index, DEEP), "too many times for a notebook in a browser")
        endless = DEEP.replace("return any", "\n while True: any").replace("not wins", "not abs")
        says(run_in(page, FIRST.index, endless), "Too slow")

        says(run_in(page, FIRST.index, "print('Off we go')\nwhile True: pass"), "Off we go")
        page.get_by_role("button", name=re.compile("Interrupt")).click()
        page.get_by_role("button", name="Restart Python").click()
        last = len(cells(START_PAGE)) - 1  # It does not run the endless cell above it again.
        says(run_in(page, last, f"print(6 * 7)\n{cells(START_PAGE)[last].source}"), "42")
        run_in(page, last, cells(START_PAGE)[last].source)
        says(run_in(page, FIRST.index, "1 / 0"), "ZeroDivisionError")
        wait_until_saved(page)
        visit(page)
        bring_to_life(page)  # It goes on past that error, as far as the map.
        expect(page.locator(".jp-CodeCell").last).to_contain_text(re.compile(r"\[[3-9]\]"))

        page.get_by_role("link", name="The map").first.click()
        expect(page.locator(".lc-map")).not_to_contain_text("Run it again")  # It is drawn afresh.
        page.locator(".lc-map a[href*='03_euclid']").click()
        page.wait_for_url(re.compile("03_euclid"))
        plot = next(i for i, cell in enumerate(cells("03_euclid.ipynb")) if ".cone(" in cell.source)
        bring_to_life(ready(page))
        still = page.locator(".jp-Cell").nth(plot)
        assert still.locator(".last-coin img").evaluate("image => image.naturalWidth") > 300
        assert ("This plot is a still picture here" in still.text_content()) != site_has_matplotlib
        expect(page.locator("[data-mime-type$='stderr']")).to_have_count(0)


def test_a_cell_that_is_reached_by_a_link_runs_after_those_above_it(machine):
    move = BY_NAME["count-to-100"]
    with machine("phone", PHONE) as page:
        visit(page, move.lesson, move.cell)
        says(run_in(page, move.index, move.code.replace("...", "44")), "Right")
        says(output := run_in(page, move.index, "misspelt"), "NameError")
        expect(output.locator(".last-coin-wake")).to_be_visible()


def test_one_languages_notebook_leaves_the_others_record_working(machine):
    with machine("home") as page:
        visit(page)
        korean = page.context.new_page()
        for _ in range(2):  # It is the second load that unregisters.
            korean.goto(f"ko/{link(START_PAGE)}")
            ready(korean)
        scopes = "ServiceWorkerContainer.prototype.getRegistrations.call(navigator.serviceWorker)"
        assert len(page.evaluate(f"{scopes}.then(all => all.map(one => one.scope))")) == 2
        page.bring_to_front()
        solve_first(page)
        asking = f"from gamelib.course import record\nrecord.current().passed({FIRST.name!r})"
        korean.bring_to_front()
        says(run_in(korean, FIRST.index, asking), "True")


def test_a_notebook_starts_just_after_a_new_build_is_published(browser, site, tmp_path):
    class Cached(Handler):
        def end_headers(self):
            if self.path.endswith("pyodide-lock.json"):
                self.send_header("Cache-Control", "max-age=600")
            elif "/last_coin-" in self.path:  # As if it had left the cache first.
                self.send_header("Cache-Control", "no-store")
            super().end_headers()

    published = shutil.copytree(site, tmp_path / "site")
    with serving(published, Cached) as url, browser.new_context(base_url=url) as context:
        page = visit(context.new_page())
        [wheel], lock = published.glob("python/last_coin-*"), published / "python/pyodide-lock.json"
        newer = wheel.rename(wheel.with_name("last_coin-1-py3-none-any.whl"))
        lock.write_text(lock.read_text("utf-8").replace(wheel.name, newer.name), "utf-8")
        solve_first(visit(page))
