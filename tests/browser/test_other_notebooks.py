"""The course's extension leaves a notebook alone unless it uses gamelib."""

from playwright.sync_api import expect

from tests.browser.lab import IMPORTS, NOTEBOOK, wait_for_kernel
from tests.browser.slides import end_show, start_show

THEIRS = "from ipywidgets import Button\ndisplay(Button(description='Theirs'))"


def test_a_dead_widget_is_replaced_only_in_a_notebook_of_ours(lab):
    for first, left_alone in ("import math", 1), (IMPORTS, 0):
        with lab.run(first, THEIRS) as page:
            expect(page.get_by_role("button", name="Theirs")).to_be_visible()
            page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
            wait_for_kernel(page)
            expect(page.get_by_role("button", name="Theirs")).to_have_count(left_alone)


def test_another_notebooks_slides_step_as_the_deck_does(lab):
    with lab.run("print(1)", "print(2)") as page:
        start_show(page)
        notebook = page.locator(".jp-Notebook:visible")
        expect(notebook).not_to_have_css("--jp-content-font-size1", "19px")
        page.locator(".jp-deck-mod-direction-forward").click()
        page.wait_for_function(f"{NOTEBOOK}.content.activeCellIndex === 1")
        end_show(page)
