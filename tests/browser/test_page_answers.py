"""Fields and the editor on the site's pages, at a phone's width."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.lab import LAPTOP, answered
from tests.browser.pages import (
    RULE,
    SLOW,
    button,
    linked,
    opened,
    read_on_to,
    tap,
    type_values,
    verdict,
    write,
)


def test_a_wrong_move_is_played_on_and_an_empty_field_is_no_try(visit):
    with visit() as (page, _):
        cell = linked(page, "count-to-100")
        tap(button(cell, "Check"))
        expect(cell.get_by_role("textbox")).to_be_focused()
        result = type_values(cell, "38")
        answered(result, lambda: tap(button(result, "Play on from your move")))
        expect(result).to_contain_text("Say 39 to 44")
        assert serious_faults(page) == {}


def test_a_field_says_how_it_read_a_value_and_what_it_could_not(visit):
    with visit() as (page, _):
        cell = linked(page, "count-the-work")
        expect(type_values(cell, "10 or 9")).to_have_text(re.compile("^“or” cannot be read"))
        expect(cell).not_to_contain_class("begun")
        expect(type_values(cell, "10^9")).to_contain_text(re.compile("as a power.*Right"))
        cell.get_by_role("textbox").fill("10^8")
        expect(cell.get_by_text("about your earlier answer")).to_be_visible()
        assert serious_faults(page) == {}
        tap(button(cell, "Work it out in Python"))
        expect(cell.locator("textarea")).to_have_value("steps = 100000000")


def test_a_proof_is_put_in_order_by_keys(visit):
    with visit(LAPTOP) as (page, _):
        cell = linked(page, "no-golden-sheet")
        cell.locator(".choices button").first.focus()
        for key in ("Enter", "Enter"):  # A, and then B, which takes its place.
            page.keyboard.press(key)
        expect(cell.locator(".proof li")).to_have_text([re.compile("^A"), re.compile("^B")])
        cell.locator(".proof button").first.press("Enter")
        expect(cell.get_by_role("textbox")).to_have_value("B")
        expect(type_values(cell, "b e a f d")).to_contain_text("Right")


def test_the_editor_indents_undoes_and_starts_again_and_is_fetched_late(visit):
    with visit() as (page, asked):
        opened(page, "01_counting.html")
        expect(page.locator("html")).to_have_attribute("data-python", "ready", timeout=SLOW)
        assert not [url for url in asked if "editor" in url]
        cell = read_on_to(page.locator("#rule-for-31"))
        code = write(cell, "def my_rule").locator("textarea")
        expect(code).to_have_attribute("autocorrect", "off")
        assert cell.locator(".pce-line").first.evaluate("line => line.translate") is False
        for key, typed in (("(", "said"), (")", ""), (":", "\nprint(“it”)\nreturn said ")):
            tap(button(cell, key))
            page.keyboard.type(typed)
        for key, typed in (
            ("%", " 4 "),
            ("!", ""),
            ("=", " 2\n"),
            ("Indent less", ""),
            ("Indent", "#"),
        ):
            tap(button(cell, key))
            page.keyboard.type(typed)
        written = RULE.format('print("it")\n    return said % 4 != 2\n    #')
        expect(code).to_have_value(written)
        tap(button(cell, "Start again"))
        expect(code).to_have_value(RULE.format("return ..."))
        tap(button(cell, "↶ Undo"))
        expect(code).to_have_value(written)
        expect(verdict(cell)).to_contain_text(re.compile(r"it\s+it.*Right", re.DOTALL))
        tap(button(cell, "Start again"))
        page.reload()
        cell.scroll_into_view_if_needed()
        tap(cell.get_by_text("Your other versions"))
        tap(button(cell, "Use this one"))
        expect(code).to_have_value(written)


def test_a_tap_takes_the_dots_and_the_keys_leave_their_line_in_sight(visit):
    with visit() as (page, _):
        page.set_viewport_size({"width": 390, "height": 420})  # The keyboard has the rest.
        line = linked(page, "rule-for-31").locator(".pce-line").last
        expect(page.locator("html")).to_have_attribute("data-python", "ready", timeout=SLOW)
        line.evaluate("line => scrollBy(0, line.getBoundingClientRect().bottom - innerHeight + 9)")
        box = line.bounding_box()
        page.touchscreen.tap(300, box["y"] + box["height"] / 2)
        page.wait_for_function(
            """line => line.getBoundingClientRect().bottom
                <= document.querySelector('.used .keys')?.getBoundingClientRect().top""",
            arg=line.element_handle(),
        )
        page.keyboard.type("True")
        expect(page.locator("#rule-for-31 textarea")).to_have_value(RULE.format("return True"))
