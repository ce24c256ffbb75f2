"""From an input to the frame that shows its answer, timed inside the page."""

import tempfile
from pathlib import Path
from statistics import median

from tests.browser.lab import chromium, jupyter_lab

ROUNDS = 31
BUTTON = """from ipywidgets import Button
from gamelib import *
from gamelib.ui import *
button = Button(description="0")
button.on_click(lambda b: setattr(b, "description", str(int(b.description) + 1)))
button"""
BOARDS = {
    "Counting": "play(Counting(), 0)",
    "Wythoff (14, 9)": "play(Wythoff(), (14, 9))",
    "Nim (8, 13, 20)": "play(Nim(), (8, 13, 20))",
    "TicTacToe": "play(TicTacToe(), '.........')",
    "CoinRow": "play(CoinRow(), (3, 2, 12, 3, 1, 2, 8, 15, 3, 7))",
    "CoinPoints": "play(CoinPoints([1, 3, 4]), 20)",
    "UnequalTakes": "play(UnequalTakes(), (12, 'A'))",
    "UmulGonu": "play(UmulGonu(), ((0, 3), (1, 2)))",
    "Ring": "play(Ring(), 1)",
    "Chopsticks": "play(Chopsticks(), ((1, 1), (1, 1)))",
    "HalfHeap": "play(HalfHeap(), 22)",
    "TurningCoins": "play(TurningCoins('two'), 'THHTHTH')",
    "Hackenbush": "play(Hackenbush(), ((0, 1), (0, 5), (1, 2), (1, 3), (3, 4), (5, 6)))",
    "GrundysGame": "play(GrundysGame(), (13, 6))",
}
PLOTS = {name: f"explore.{name}()" for name in ("cone", "ranges", "lines", "fractal", "heat_map")}

TIME = """async (control, step) => {
    const root = control.closest('.jp-OutputArea, .live');
    const changed = new Promise(done => {
        const watcher = new MutationObserver(() => { watcher.disconnect(); done(); });
        watcher.observe(root, {subtree: true, childList: true, characterData: true,
                               attributeFilter: ['data-presses']});
    });
    const start = performance.now();
    if (step) {
        control.value = Number(control.value) + step;
        control.dispatchEvent(new Event('input', {bubbles: true}));
    } else control.dispatchEvent(new MouseEvent('click', {bubbles: true}));
    await changed;
    await root.querySelector('img')?.decode();
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return (performance.now() - start) / 1000;
}"""


def timed(control, step=0):
    control.page.wait_for_timeout(120)
    return control.evaluate(TIME, step)


def compare(page, is_board):
    panel, ours, bare = page.locator(".last-coin"), [], []
    for turn in range(ROUNDS):
        bare.append(timed(page.locator("button.widget-button")))
        if is_board:  # The click includes the computer's reply.
            ours.append(timed(panel.locator("svg [role=button]").last))
            timed(panel.get_by_role("button", name="Undo", exact=True))
        else:
            ours.append(timed(panel.get_by_role("slider").first, (-1) ** turn))
    return median(ours), median(bare)


def rows():
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        jupyter_lab(browser, Path(home)) as lab,
    ):
        for name, source in (BOARDS | PLOTS).items():
            work = "click" if name in BOARDS else "slider"
            with lab.run(BUTTON, source) as page:  # A notebook each, so that nothing has to scroll.
                yield f"{work}, {name} / bare Button", *compare(page, name in BOARDS)
