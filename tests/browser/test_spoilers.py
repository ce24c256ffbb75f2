"""What gives an answer away stays blurred until its exercise is passed, or it is clicked."""

from playwright.sync_api import expect

from gamelib.course import record
from gamelib.teaching.copies import copy_lessons
from tests.browser.lab import answered, bring_to_life, settle
from tests.browser.slides import end_show, start_show

BLUR = "cell => getComputedStyle(cell.querySelector('.jp-Cell-inputWrapper')).filter"


def cell_with(page, words):
    return page.locator(".jp-Notebook:visible .jp-Cell").filter(has_text=words)


def answer(page, old, new):
    cell_with(page, old).locator(".cm-line").filter(has_text=old).first.click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.type(new)
    page.keyboard.press("Control+Enter")
    settle(page)


def test_a_giveaway_waits_for_a_pass_or_a_click(lab):
    with lab.open("01_counting.ipynb") as page:
        bring_to_life(page)
        proof, code = cell_with(page, "the computer's secret"), cell_with(page, "Call that length")
        assert all("blur" in cell.evaluate(BLUR) for cell in (proof, code))
        start_show(page)
        assert proof.evaluate(BLUR) == "none"
        end_show(page)

        answer(page, "stop_on = ...", "stop_on = 38")
        verdict = cell_with(page, "stop_on = 38").locator(".last-coin")
        answered(verdict, verdict.get_by_role("button", name="Play on from your move").click)
        expect(verdict).to_contain_text("Your turn")
        assert "blur" in code.evaluate(BLUR)

        answer(page, "stop_on = 38", "stop_on = 44")
        expect(code).not_to_contain_class("last-coin-veiled")
        assert code.evaluate(BLUR) == "none" and "blur" in proof.evaluate(BLUR)
        proof.click()
        expect(proof).not_to_contain_class("last-coin-veiled")


def test_a_pass_on_an_earlier_day_lifts_the_blur_with_nothing_run(lab, monkeypatch):
    copy_lessons(folder := lab.folder / "yesterday", print)
    monkeypatch.chdir(folder)
    record.note("count-to-100", "right", 1)
    record.note("rule-for-31", "wrong", 1)
    with lab.open("yesterday/01_counting.ipynb") as page:
        expect(cell_with(page, "Call that length")).not_to_contain_class("last-coin-veiled")
        expect(cell_with(page, "the computer's secret")).to_contain_class("last-coin-veiled")


def test_a_picture_under_the_blur_is_not_drawn(lab):
    with lab.open("05_wythoff.ipynb") as page:
        grids = cell_with(page, "explore.endings")
        expect(grids.locator("img").first).to_have_css("opacity", "0")
        bring_to_life(page)
        expect(live := grids.locator(".last-coin svg").first).to_have_css("opacity", "0")
        grids.click()
        expect(live).to_have_css("opacity", "1")
