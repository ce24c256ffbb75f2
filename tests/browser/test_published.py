"""The short test of a site before it is published: in any languages, with solutions or without."""

import re

from playwright.sync_api import expect

from gamelib.notebook.editions import START_PAGE
from gamelib.site.notebooks import link
from tests.browser.lab import LAPTOP, answered
from tests.browser.pages import MOVES, SLOW, linked, opened, show_all, type_values, wait_for


def test_each_edition_plays_checks_and_plots(visit, site, site_has_matplotlib):
    folders = ["", *(f"{path.parent.name}/" for path in site.glob("*/01_counting.html"))]
    with visit(LAPTOP) as (page, _):
        for folder in folders:
            board = opened(page, f"./{folder}").locator(".live").first
            wait_for(board, "board => board.matches('.awake')")
            answered(board, board.locator(MOVES).first.click)
            type_values(cell := linked(page, "count-to-100", folder), "44")
            expect(cell).to_have_attribute("data-status", "right")
            assert page.request.get(folder + link(START_PAGE)).ok

            show_all(opened(page, f"{folder}03_euclid.html"))
            plot = page.locator(".cell[data-form*='.cone(']").first
            plot.scroll_into_view_if_needed()
            picture = plot.locator("img")
            if site_has_matplotlib:
                slider = plot.get_by_role("slider").first
                slider.wait_for(timeout=SLOW)
                before = picture.get_attribute("src")
                answered(plot, lambda slider=slider: slider.press("ArrowRight"))
                assert picture.get_attribute("src") != before
            else:
                expect(plot).to_contain_text(re.compile("is a still picture here|정지 그림"))
            assert picture.evaluate("image => image.naturalWidth") > 300
            page.locator("#show-all").click()  # Off again, since the editions share it.
