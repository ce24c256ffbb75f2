"""Giving a show as a teacher does."""

from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOK
from tests.lessons import cells

MEASURE = f"""async (unshrunk) => {{
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    const notebook = {NOTEBOOK}.content;
    const shown = notebook.widgets.filter(cell => cell.hasClass('jp-deck-mod-visible'));
    const [view, first, last] = [notebook, shown[0], shown.at(-1)].map(
        widget => widget.node.getBoundingClientRect());
    const above = Math.max(view.top, 0) - first.top;
    const below = last.bottom - Math.min(view.bottom, innerHeight);
    const isMap = shown.at(-1).model.sharedModel.source.endsWith('course_map()');  // It may scroll.
    const fit = unshrunk && notebook.viewportNode.style.getPropertyValue('--fit') || 1;
    const excess = Math.max(above, below, (last.bottom - first.top) / fit - innerHeight);
    return [notebook.widgets.indexOf(shown[0]), isMap ? 0 : Math.floor(excess)];
}}"""


def slide_starts(lesson):
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells(lesson)]
    return [index for index, kind in enumerate(kinds) if kind == "slide"]


def start_show(page):
    page.evaluate(f"({NOTEBOOK}).content.activeCellIndex = 0")
    page.locator('.jp-NotebookPanel-toolbar:visible [data-command^="deck:"]').click()
    expect(page.locator(".jp-Deck .jp-deck-mod-visible").first).to_be_visible()


def end_show(page):
    page.get_by_title("Exit Deck").click()
    expect(page.locator(".jp-Deck")).to_have_count(0)


def overflowing_slides(page, lesson):
    """Steps through the show. Gives the pixels that do not fit at full size, by first cell."""
    start_show(page)
    arrow = page.locator(".jp-deck-mod-direction-forward").bounding_box()
    overflowing = {}
    for start in slide_starts(lesson):
        if start:
            page.mouse.click(arrow["x"] + arrow["width"] / 2, arrow["y"] + arrow["height"] / 2)
        first, excess = page.evaluate(MEASURE, True)
        assert first == start, "One step should show the next slide."
        if excess > 0:
            overflowing[start] = excess
    end_show(page)
    return overflowing
