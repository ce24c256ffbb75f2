import pytest

from tests.browser.lab import command, run_all
from tests.lessons import NAMES, cells

SHOW = """async index => {
    jupyterapp.shell.currentWidget.content.activeCellIndex = index;
    await new Promise(done => setTimeout(done, 150));
    const shown = [...document.querySelectorAll('.jp-Cell.jp-deck-mod-visible')];
    const view = document.querySelector('.jp-Notebook').getBoundingClientRect();
    return {
        first: Number(shown[0].dataset.windowedListIndex),
        above: Math.max(view.top, 0) - shown[0].getBoundingClientRect().top,
        below: shown.at(-1).getBoundingClientRect().bottom - Math.min(view.bottom, innerHeight),
    };
}"""


def slide_starts(lesson):
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells(lesson)]
    return [index for index, kind in enumerate(kinds) if kind == "slide"]


@pytest.mark.parametrize("lesson", NAMES)
def test_every_slide_fits_1280_by_720(lab, lesson):
    pytest.importorskip("jupyterlab_deck", reason="The slides extra is not installed.")
    with lab.open(lesson, height=720) as page:
        run_all(page)
        page.locator(".last-coin").first.wait_for(state="attached")
        command(page, "deck:start")
        for index in slide_starts(lesson):
            slide = page.evaluate(SHOW, index)
            assert slide["first"] == index
            assert max(slide["above"], slide["below"]) <= 0, (index, slide)
