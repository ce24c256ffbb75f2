"""What a teacher needs of the site and of JupyterLab: a way in, and control of the solutions."""

from contextlib import chdir

import pytest
from playwright.sync_api import expect

from gamelib.cli import main
from gamelib.course import record
from gamelib.site.notebooks import link
from gamelib.teaching.copies import copy_lessons
from gamelib.text.language import speaking
from tests.browser.lab import LAPTOP, PHONE, bring_to_life, run_all
from tests.browser.pages import (
    button,
    download,
    linked,
    marks_of,
    tap,
    type_values,
    visitor,
    wait_for,
)
from tests.browser.site import ready
from tests.browser.test_spoilers import answer, cell_with
from tests.serving import serving


@pytest.mark.parametrize("locale", ["ko-KR", "en-GB"])
def test_a_korean_browser_is_offered_korean(browser, site_url, locale):
    with browser.new_page(**PHONE, locale=locale) as page:
        page.goto(site_url)
        offer = page.get_by_role("link", name="이 강좌를 한국어로 보기")
        expect(offer).to_have_count(int(locale == "ko-KR"))
        if offer.count():
            expect(offer).to_be_in_viewport(ratio=1)
            offer.tap()
            expect(page.locator("html")).to_have_attribute("lang", "ko")
            expect(offer).to_have_count(0)


def test_a_page_that_is_opened_as_a_file_says_why_it_is_still(browser, site):
    with browser.new_page(**LAPTOP) as page:
        page.goto((site / "01_counting.html").as_uri())
        expect(page.get_by_role("heading", name="Going further")).to_be_visible()
        [said] = page.locator("#python p:visible").all_inner_texts()
        assert "opened as a file" in said and "python -m http.server" in said


def test_a_solution_that_is_opened_on_a_page_reaches_the_marks(visit, tmp_path):
    with visit() as (page, _):
        for name, fold, value in ("count-to-100", "Solution", 44), ("hundred-coins", "Hint", 96):
            cell = linked(page, name)
            tap(cell.locator("xpath=following-sibling::*[1]").get_by_text(fold, exact=True))
            type_values(cell, str(value))
        download(page, tmp_path)
    row = marks_of(tmp_path)
    assert (row["Passed after the solution"], row["hundred-coins"]) == ("count-to-100", "1")


@pytest.mark.parametrize(
    "language, hint, solution", [("en", "Hint 1", "Solution"), ("ko", "힌트 1", "풀이")]
)
def test_a_solution_that_is_opened_in_jupyterlab_is_noted(lab, language, hint, solution):
    with speaking(language):
        copy_lessons(folder := lab.folder / f"looking-{language}", print)
    with lab.open(f"{folder.name}/01_counting.ipynb") as page:
        bring_to_life(page)
        for words, fold in ("def my_rule(said)", hint), ("stop_on = ...", solution):
            folds = cell_with(page, words).first.locator("xpath=following-sibling::*[1]")
            folds.get_by_text(fold, exact=True).click()
        answer(page, "stop_on = ...", "stop_on = 44")
    with chdir(folder):
        mine = record.current()
    assert mine.passed_after_solution("count-to-100") and not mine.openings("rule-for-31")


def test_a_site_with_no_solutions_has_none_and_its_grids_show_none(browser, site, tmp_path):
    main(
        [
            "site",
            "--no-solutions",
            "--out",
            str(bare := tmp_path / "bare"),
            "--matplotlib-from=none",
        ]
    )
    for folder in site, bare:
        files = [*folder.glob("*.html"), *folder.glob("work/files/*.ipynb")]
        assert any(b"<summary>Solution" in file.read_bytes() for file in files) == (folder == site)
    with serving(bare) as url, visitor(browser, url, LAPTOP) as (page, _):
        grid = linked(page, "mark-31")
        wait_for(grid.locator(".live"), "board => board.matches('.awake')")
        expect(grid.locator("button")).to_have_text(["Check", "Clear"])
        page.goto(link("01_counting.ipynb"))
        run_all(ready(page))
        expect(button(page, "Clear").first).to_be_attached()
        expect(button(page, "Show the answer")).to_have_count(0)
