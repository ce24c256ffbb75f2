"""Lessons on a projector. That each slide fits, and is one step, is in test_lessons.py."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.lab import (
    answered,
    bring_to_life,
    command,
    play_to_the_end,
    press,
    settle,
    wait_for_kernel,
)
from tests.browser.slides import MEASURE, end_show, slide_starts, start_show
from tests.lessons import NAMES

pytest.importorskip("jupyterlab_deck", reason="The slides extra is not installed.")

HAS_ENDED = """async () => {
    const { settings } = jupyterapp.serviceManager;
    const deck = "@deathbeds/jupyterlab-deck:plugin";
    for (let tries = 0; tries < 300; tries++) {
        if (!(await settings.fetch(deck)).settings.active) return true;
        await new Promise(done => setTimeout(done, 100));
    }
}"""
SIDEWAYS = """Math.max(...[...document.querySelectorAll('html, body, .jp-Deck, .jp-Deck *')]
    .filter(node => !node.closest('.jp-Cell, .jp-Toolbar'))
    .map(node => (node.scrollBy(99, 0), node.scrollLeft)))"""


def expect_no_show(page):
    expect(page.locator("body")).not_to_have_attribute("data-jp-deck-mode", "presenting")
    expect(page.get_by_role("menuitem", name="Run")).to_be_visible()
    expect(page.locator(".jp-Deck")).to_have_count(0)


def test_a_game_is_played_as_a_slide_and_the_show_ends_with_its_lesson(lab):
    with lab.open(NAMES[1]) as page:
        start_show(page)
        page.keyboard.press("ArrowRight")
        bring_to_life(page)
        board = page.locator(".jp-deck-mod-visible .last-coin")
        press(board, "Say 1")  # This and Undo are at the left edge, where the prompts were.
        press(board, "Undo")
        top = board.locator(".frame").first.bounding_box()["y"]
        play_to_the_end(board)
        assert board.locator(".frame").first.bounding_box()["y"] == pytest.approx(top, abs=1)
        page.keyboard.press("ArrowRight")  # The board has no more use for it.
        expect(board).to_have_count(0)
        assert page.evaluate(SIDEWAYS) == 0

        command(page, "docmanager:open", path=NAMES[2])
        expect_no_show(page)
        wait_for_kernel(page)
        with page.expect_response(
            lambda reply: reply.request.method == "PUT" and "jupyterlab-deck" in reply.url
        ):
            start_show(page)

    page = lab.visit_again()
    # The deck starts by itself, and notes in its settings when that show has been ended.
    assert page.evaluate(HAS_ENDED)
    expect_no_show(page)


def tab_to(page, selector):
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_a_whole_show_by_keys_alone(lab):
    starts = slide_starts(NAMES[1])
    with lab.open(NAMES[1]) as page:
        start_show(page)
        page.keyboard.press("ArrowRight")
        assert page.evaluate(MEASURE)[0] == starts[1]
        tab_to(page, ".last-coin-wake")
        page.keyboard.press("Enter")
        expect(page.locator(".last-coin-wake")).to_have_count(0)
        settle(page)
        tab_to(page, ".last-coin svg [data-key]")
        board = page.locator(".jp-deck-mod-visible .last-coin")
        while board.locator("svg [role=button]").count():
            page.keyboard.press("ArrowRight")  # On a board, it picks a move.
            answered(board, lambda: page.keyboard.press("Enter"))
        assert page.evaluate(MEASURE)[0] == starts[1]

        for key, start in zip(cycle(["PageDown", "ArrowRight", "Space"]), starts[2:]):
            page.keyboard.press(key)
            assert page.evaluate(MEASURE)[0] == start, key
        for key in ("ArrowRight", "Space"):  # There is no slide after the last.
            page.keyboard.press(key)
        assert page.evaluate(SIDEWAYS) == 0
        page.locator(".jp-deck-mod-direction-back").click()
        for key, start in zip(["PageUp", "ArrowLeft", "Shift+Space"], starts[-3::-1], strict=False):
            page.keyboard.press(key)
            assert page.evaluate(MEASURE)[0] == start, key
        page.keyboard.press("Escape")
        expect_no_show(page)


def test_a_slide_makes_room_for_a_verdict(lab):
    with lab.open(NAMES[1]) as page:
        bring_to_life(page)
        start_show(page)
        guess = page.locator(".jp-deck-mod-visible.jp-CodeCell", has_text="def my_rule")
        for _ in slide_starts(NAMES[1]):
            if not guess.count():
                page.keyboard.press("PageDown")
                page.evaluate(MEASURE)
        guess.locator(".cm-line", has_text="return ...").click()
        page.keyboard.press("End")
        page.keyboard.press("Shift+Home")
        page.keyboard.type("return said % 5 != 4")
        page.keyboard.press("Control+Enter")
        expect(guess).to_contain_text("Wrong.")
        settle(page)
        assert page.evaluate(MEASURE)[1] <= 0 < page.evaluate(MEASURE, True)[1]
        press(guess.locator(".last-coin"), "Play this position")
        end_show(page)
