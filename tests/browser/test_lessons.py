"""The course in real JupyterLab."""

import re
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.browser.lab import answered, press, run_all
from tests.lessons import NAMES, cells

IMPORTS = "from gamelib import *\nfrom gamelib.ui import *"
ERRORS = '[data-mime-type="application/vnd.jupyter.stderr"], .problem:not(:empty)'


def play_to_the_end(board):
    while (moves := board.locator("svg [role=button]:not(.surface)")).count():
        answered(board, moves.last.click)
    expect(board.get_by_role("status")).to_contain_text(
        re.compile(r"^(You (win|lose)|Player . loses)")
    )


def fill_the_table(table):
    surface = table.locator(".surface")
    for x, y in [(220, 165), (220, 265), (320, 165), (150, 95)]:
        answered(table, lambda x=x, y=y: surface.click(position={"x": x, "y": y}))
        if (x, y) == (220, 165):
            expect(table.get_by_role("alert")).to_have_text(
                "A coin there would overlap another coin."
            )


def test_the_course_opens_on_the_start_page_behind_a_token(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{lab.url}/api/contents")
    with lab.open(None) as page:
        expect(page.get_by_role("heading", name="The Last Coin")).to_be_visible()


@pytest.mark.parametrize("lesson", NAMES)
def test_a_lesson_reads_runs_and_plays(lab, lesson):
    outputs = [
        str(output.get("data")) for cell in cells(lesson) for output in cell.get("outputs", [])
    ]
    widgets = sum("<img" in output or "image/png" in output for output in outputs)
    with lab.open(lesson) as page:
        still = page.locator(".jp-OutputArea img").first
        expect(still).to_be_visible()
        assert still.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100

        run_all(page)
        panels = page.locator(".last-coin")
        expect(panels).to_have_count(widgets)
        if lesson.startswith("07"):
            fill_the_table(panels.first)
        play_to_the_end(panels.first)
        if lesson.startswith("05"):
            play_to_the_end(panels.nth(1))

        for panel in panels.filter(has=page.locator("input[type=range]")).all():
            picture, slider = panel.locator("svg, img").first, panel.get_by_role("slider").last
            before = picture.evaluate("e => e.outerHTML")
            answered(panel, lambda slider=slider: slider.press("ArrowRight"))
            assert picture.evaluate("e => e.outerHTML") != before
        expect(page.locator(ERRORS)).to_have_count(0)


def test_by_keyboard_alone(lab):
    with lab.run(IMPORTS, "play(Counting(), 20)", "play_table()") as page:
        board, table = page.locator(".last-coin").first, page.locator(".last-coin").nth(1)
        board.get_by_role("button", name="Undo").focus()
        page.keyboard.press("Shift+Tab")
        for keys in (["ArrowLeft", "Enter"], ["Space"], ["Enter"]):
            answered(board, lambda keys=keys: [page.keyboard.press(key) for key in keys])
        expect(board).to_contain_text("Say 31")

        answered(board, lambda: board.get_by_role("button", name="Restart").press("Enter"))
        answered(board, lambda: board.get_by_label("Second").press("ArrowDown"))
        expect(board.get_by_label("Second").locator("option:checked")).to_contain_text("fallible")
        board.get_by_role("button", name="Hint").press("b")

        board.get_by_label("Start from").fill("thirty")
        answered(board, lambda: page.keyboard.press("Enter"))
        expect(board.get_by_role("alert")).to_contain_text("not a position")

        table.locator(".surface").focus()
        answered(table, lambda: [page.keyboard.press(key) for key in ["ArrowUp"] * 8 + ["Enter"]])
        expect(table.get_by_role("group")).to_have_accessible_name("A table. Coins on it: 3.")
        expect(page.locator(".jp-CodeCell")).to_have_count(3)  # No key reached JupyterLab.


def test_the_course_answers_back(lab):
    wrong = "check_rule(Subtraction(range(1, 6)), lambda n: n % 7 != 0, range(30))"
    endless = "def spin(n):\n    while True: pass\ncheck_rule(Nim(), spin, [(1,)])"
    with lab.run(
        IMPORTS, endless, wrong, "play(Counting(), 23)", "mark(Nim(), [(1, 1), (1, 2)])"
    ) as page:
        expect(page.get_by_text("was stopped after 3 seconds")).to_be_visible()
        verdict, board, marks = (page.locator(".last-coin").nth(i) for i in range(3))

        expect(verdict).to_contain_text("You say that the mover wins at 6.")
        press(verdict, "Play this position")
        press(verdict, "Take 2, leaving 4")
        expect(verdict).to_contain_text("You lose.")

        for name in ("Say 24", "Say 27", "Say 31", "Retry from the mistake", "Say 24, 25, 26"):
            press(board, name)
        answered(board, board.get_by_role("button", name=re.compile("30$")).click)
        expect(board).to_contain_text("You win!")

        press(marks, "(1, 2)")
        press(marks, "Check")
        expect(marks).to_contain_text("From (1, 2) the move to (1, 1) wins")
