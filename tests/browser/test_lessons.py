"""Each lesson, run once in real JupyterLab. A new lesson is checked with no change here."""

import urllib.request
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from tests.browser.lab import answered, bring_to_life, lay_coins, play_to_the_end
from tests.browser.slides import overflowing_slides
from tests.lessons import NAMES

EVERYDAY = ("01",)  # The others run with --all.
ERRORS = '[data-mime-type="application/vnd.jupyter.stderr"], .problem:not(:empty)'
PICTURES = "panel => [...panel.querySelectorAll('.frame')].map(frame => frame.innerHTML).join()"


def test_the_course_opens_on_the_start_page_behind_a_token_and_asks_nothing(lab):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{lab.url}/api/contents")
    page = lab.page()
    assert f"/lab/tree/{NAMES[0]}" in page.request.get(lab.url).url
    with lab.open(NAMES[0]):
        expect(page.get_by_role("heading", name="The Last Coin")).to_be_visible()
        assert page.get_by_text("Jupyter news").count() == 0


def slider_changes_the_picture(panel, slider):
    """A step or two may rightly draw the same picture, but not both ends as well."""
    before = panel.evaluate(PICTURES)
    for key, end in (("ArrowRight", "max"), ("Home", "min"), ("End", "max")):
        if slider.input_value() != slider.get_attribute(end):
            answered(panel, lambda key=key: slider.press(key))
            if panel.evaluate(PICTURES) != before:
                return True
    return False


@pytest.mark.parametrize(
    "lesson",
    [pytest.param(n, marks=[pytest.mark.everyday] if n[:2] in EVERYDAY else []) for n in NAMES],
)
def test_a_lesson_reads_runs_presents_and_plays(lab, lesson):
    with lab.open(lesson) as page:
        still = page.locator(".jp-OutputArea img").first
        expect(still).to_be_visible()
        assert still.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100

        bring_to_life(page)
        overflowing = overflowing_slides(page, lesson) if find_spec("jupyterlab_deck") else {}

        panels = page.locator(".last-coin")
        if panels.first.locator(".surface").count():
            lay_coins(panels.first)
        play_to_the_end(panels.first)
        for panel in panels.filter(has=page.locator("input[type=range]")).all():
            slider = panel.get_by_role("slider").last
            assert slider_changes_the_picture(panel, slider), slider.get_attribute("aria-label")
        assert page.locator(ERRORS).all_inner_texts() == []
    assert overflowing == {}
