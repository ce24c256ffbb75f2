"""One record and one set of answers, for the pages and the notebooks in both languages."""

import gzip
import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from gamelib.site.notebooks import link
from tests.browser.lab import LAPTOP, PHONE
from tests.browser.pages import (
    HEARTBEAT,
    SLOW,
    as_text,
    bring_back,
    button,
    download,
    linked,
    marks_of,
    opened,
    solve,
    tap,
    type_values,
    write,
)
from tests.browser.site import ready, run_in, says
from tests.lessons import BY_NAME
from tests.serving import UNDER
from tests.test_released import RELEASED

MOVE, RULE = BY_NAME["count-to-100"], BY_NAME["rule-for-31"]
WORDS = "- **The game:** </textarea> 동전"
KEPT = ("files", "checkpoints")
HALF = "def my_rule(said):\n    return sai"


def count(page):
    return page.locator(".cards a, .contents").first


def notebook(page, exercise, edition=""):
    page.goto(edition + link(exercise.lesson, exercise.cell))
    return ready(page)


def test_work_is_shared_by_the_languages_and_is_shown_without_python(visit):
    with visit() as (page, _):
        other = opened(page.context.new_page(), "./")
        page.bring_to_front()
        solve(linked(page, "mark-31"), BY_NAME["mark-31"])
        write(page.locator("#rule-for-31"), HALF)
        expect(count(other)).to_contain_text("1 of 3 done")  # With no reload.
        expect(count(other).get_by_text("Finished")).to_be_hidden()
        expect(type_values(linked(page, MOVE.name, "ko/"), "44")).to_contain_text("✓")
        page.context.route("**/pyodide.mjs", lambda route: route.abort())
        expect(count(opened(page, "./"))).to_contain_text("2 of 3 done")
        expect(linked(page, MOVE.name).get_by_role("textbox")).to_have_value("44")
        cell = linked(page, RULE.name, "ko/")
        cell.scroll_into_view_if_needed()
        expect(cell.locator("textarea")).to_have_value(HALF)


def others(cell):
    return cell.locator(".others pre")


def stored(page):
    """The names of all that the browser keeps for the site."""
    state = page.context.storage_state(indexed_db=True)["origins"][0]
    stores = (store for base in state["indexedDB"] for store in base["stores"])
    files = [it["key"] for store in stores if store["name"] in KEPT for it in store["records"]]
    return [*files, *(item["name"] for item in state["localStorage"] if UNDER in item["name"])]


def test_the_page_and_the_notebook_show_the_newer_answer_and_keep_the_other(visit):
    with visit(LAPTOP) as (page, _):
        type_values(linked(page, MOVE.name), "38 coins")
        lite = notebook(page.context.new_page(), MOVE)
        expect(lite.locator(".jp-Cell").nth(MOVE.index)).to_contain_text("= 38")
        says(run_in(lite, MOVE.index, MOVE.code.replace("...", "11 * 4")), "Right")

        page.bring_to_front()
        cell = page.locator(f"#{MOVE.name}")  # With no reload.
        expect(cell).to_contain_class("done")
        expect(cell.locator("textarea")).to_have_value("stop_on = 11 * 4")
        cell.get_by_text("Your other versions").click()
        button(cell, "Use this one").click()
        expect(cell.get_by_role("textbox")).to_have_value("38 coins")
        type_values(cell, "44")
        lite.close()
        page.goto(link(MOVE.lesson, MOVE.cell))
        cells = page.locator(".jp-Cell")
        for index, answer in enumerate(("= 44", "= 11 * 4"), MOVE.index):
            expect(cells.nth(index)).to_contain_text(answer, timeout=SLOW)


def test_work_goes_to_another_device_and_language_and_comes_back_finished(visit, tmp_path):
    with visit() as (home, _), visit(PHONE) as (school, _):
        type_values(linked(home, MOVE.name, "ko/"), "44")
        write(home.locator("#rule-for-31"), HALF)
        opened(home, "ko/10_your_own_game.html#least-period").locator("textarea[data-cell]").fill(
            WORDS
        )
        bring_back(opened(school, "./"), download(home, tmp_path))
        expect(count(school)).to_contain_text("1 of 3 done")
        expect(school.get_by_role("dialog")).to_contain_text("seven days")
        with school.expect_navigation():
            tap(button(school, "Close"))
        write_up = opened(school, "10_your_own_game.html").locator("textarea[data-cell]")
        expect(write_up).to_have_value(WORDS)
        expect(linked(school, MOVE.name).get_by_role("textbox")).to_have_value("44")
        (cell := school.locator("#rule-for-31")).scroll_into_view_if_needed()
        expect(cell.locator("textarea")).to_have_value(HALF)
        solve(cell, RULE)

        text = as_text(school)  # As from an app's browser, which ignores downloads.
        tap(button(opened(home, "01_counting.html#rule-for-31"), "My work"))
        tap(button(home, "Bring back from text"))
        home.keyboard.insert_text(text[:-9])
        expect(home.get_by_role("dialog")).to_contain_text("not the whole text")
        home.get_by_label("Your work as text").fill(text)
        expect(home.get_by_role("dialog")).to_contain_text("Your work is back", timeout=SLOW)
        with home.expect_navigation():
            tap(button(home, "Close"))
        (cell := home.locator("#rule-for-31")).scroll_into_view_if_needed()
        expect(cell.locator("textarea")).to_have_value(RULE.solution.strip())
        expect(others(cell)).to_have_text([HALF])


def profile_of(release, site_url):
    saved = gzip.decompress((RELEASED / release / "browser.json.gz").read_bytes()).decode()
    return json.loads(saved.replace("http://origin", re.match("http://[^/]+", site_url)[0]))


def expect_the_work_of_version_1_2(page):
    """Its page had 38, then its English notebook 99 - 56, and then its page 44."""
    expect(linked(page, MOVE.name).get_by_role("textbox")).to_have_value("44")
    for name, code in {"#rule-for-31": HALF, ".own": "wins_from(0, 7, 3)"}.items():
        page.locator(name).scroll_into_view_if_needed()
        expect(page.locator(f"{name} textarea")).to_have_value(code)
    expect(page.locator(".own .result")).to_have_text("7", timeout=SLOW)
    cell = linked(page, "hundred-coins")  # From its Korean notebook.
    expect(cell.get_by_role("textbox")).to_have_value("96")
    expect(cell).to_contain_class("done")
    write_up = opened(page, "10_your_own_game.html").locator("textarea[data-cell]")
    expect(write_up).to_have_value("My game: 동전")


def test_all_that_version_1_2_stored_is_kept_until_the_next_pupil_starts_afresh(visit, site_url):
    with visit(storage_state=profile_of("1.2", site_url)) as (page, _):
        expect_the_work_of_version_1_2(page)
        expect(others(linked(page, MOVE.name))).to_contain_text(["99 - 56"])
        expect(others(page.locator("#saying-31-wins"))).to_contain_text(["cleared"])

        front = opened(page.context.new_page(), "./")
        tap(button(front, "My work"))
        tap(button(front, "Start afresh"))
        tap(button(front, "Keep it"))
        assert len(stored(page)) > 9
        tap(button(front, "Start afresh"))
        with page.expect_navigation(), front.expect_navigation():
            tap(button(front, "Erase all the work"))
        expect(page.locator(f"#{MOVE.name}").get_by_role("textbox")).to_have_value("")
        assert stored(page) == [f"{UNDER} answers are gathered"]


def test_a_korean_zip_of_version_1_2_is_opened_on_the_english_page(visit):
    with visit() as (page, _):
        bring_back(opened(page, "./"), RELEASED / "1.2" / "work-ko.zip")
        expect_the_work_of_version_1_2(page)


def test_jupyterlites_own_way_to_clear_leaves_the_next_pupil_nothing(visit, site_url):
    with visit(LAPTOP, storage_state=profile_of("1.2", site_url)) as (page, _):
        page.goto("work/tree/index.html")
        page.get_by_role("menuitem", name="Help").click()
        page.get_by_role("menuitem", name="Clear Browser Data").click()
        with page.expect_navigation():
            button(page, "Clear").click()
        expect(linked(page, MOVE.name).get_by_role("textbox")).to_have_value("")
        assert stored(page) == [f"{UNDER} answers are gathered"]


def test_a_notebook_that_is_left_open_asks_for_nothing_but_its_heartbeat(visit):
    with visit(LAPTOP) as (page, _), page.expect_request(f"**{HEARTBEAT}", timeout=SLOW):
        page.clock.install()
        notebook(page, MOVE).clock.fast_forward(20_000)


def test_all_that_version_1_1_stored_is_kept(visit, site_url, tmp_path):
    """That build made the profile: a lost game, two grids, and a pass in each language."""
    with visit(LAPTOP, storage_state=profile_of("1.1", site_url)) as (page, _):
        expect(count(opened(page, "./"))).to_contain_text("2 of 3 done")
        expect(page.locator(".score")).to_have_text("You 0, computer 1", timeout=SLOW)
        expect(linked(page, "mark-31")).to_contain_class("done", timeout=SLOW)
        expect(page.locator("#count-to-100").get_by_role("textbox")).to_have_value("44")
        marked = linked(page, "mark-up-to-five").locator("[aria-pressed=true]")
        expect(marked).to_have_text(["0", "6"], timeout=SLOW)
        with ZipFile(download(opened(page, "./"), tmp_path)) as archive:
            assert b"stop_on = 44" in archive.read(MOVE.lesson)
        notebook(page, RULE, "ko/").get_by_role("dialog").get_by_role("button").click()
        expect(page.locator(".jp-Cell").nth(RULE.index)).to_contain_text("said % 4 != 2")
        says(run_in(page, RULE.index, "from gamelib.course import *\nprogress(1)"), "★")
    row = marks_of(tmp_path)
    assert [row[name] for name in ("mark-31", RULE.name, MOVE.name)] == ["1", "1", "1"]


REFUSALS = {
    "blocked": """const refuse = () => { throw new DOMException("", "SecurityError") };
        for (const name of ["indexedDB", "localStorage"])
            Object.defineProperty(window, name, { get: refuse })""",
    "full": """const refuse = () => { throw new DOMException("", "QuotaExceededError") };
        Storage.prototype.setItem = refuse;
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            return this.name === "files" ? refuse() : put.apply(this, given);
        }""",
}


@pytest.mark.parametrize("storage", REFUSALS)
def test_a_browser_that_keeps_nothing_says_so_and_still_checks_and_zips(visit, storage, tmp_path):
    with visit() as (page, _):
        page.add_init_script(REFUSALS[storage])
        expect(type_values(cell := linked(page, MOVE.name), "44")).to_contain_text("Right")
        expect(cell).to_contain_class("done")
        expect(page.get_by_text("will not keep your work")).to_be_visible()
        with ZipFile(archive := download(page, tmp_path)) as opened_zip:
            assert b"stop_on = 44" in opened_zip.read(MOVE.lesson)
        bring_back(page, archive, "it could not all be brought back")
    assert marks_of(tmp_path)[MOVE.name] == "1"
