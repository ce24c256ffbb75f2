"""Real JupyterLab in Chromium, for the browser tests and the benchmark."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

from gamelib.notebook.editions import START_PAGE

BROWSERS = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
QUIET += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
QUIET += ["--disable-gpu"]  # With none at hand, Chromium would imitate one, which is slow.
NOTEBOOKS_A_PAGE = 6  # A page grows with each notebook that it has shown, and slows down.
IMPORTS = "from gamelib import *\nfrom gamelib.ui import *"
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
WIDGET = "application/vnd.jupyter.widget-view+json"
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{NOTEBOOK}?.sessionContext?.session?.kernel"
IDLE = f"{KERNEL}?.status === 'idle' && !document.querySelector('#jupyterlab-splash')"
# The cells that are running, or whose widgets are not yet drawn for the room that they have.
UNFINISHED = f"""{NOTEBOOK}.content.widgets.filter(({{model, node}}) => {{
    const widgets = model.outputs?.toJSON().filter(output => output.data?.['{WIDGET}']) ?? [];
    const views = [...node.querySelectorAll(
        '.last-coin > .view, .jupyter-button, .widget-interact')];
    const misfits = view => view.dataset.width
        && view.checkVisibility({{contentVisibilityAuto: true}})
        && Math.abs(view.parentNode.clientWidth - view.dataset.width - 20) > 11;
    return model.executionState === 'running' || views.length < widgets.length
        || views.some(misfits);
}}).map(cell => cell.node.textContent.slice(0, 300))"""
SETTLE = f"""async () => {{
    const pane = {NOTEBOOK}.content.outerNode;
    for (let last, calm = 0; calm < 4; ) {{
        await new Promise(done => setTimeout(() => requestAnimationFrame(done), 80));
        const now = `${{pane.scrollTop}} ${{pane.scrollHeight}}`;
        [last, calm] = [now, now === last ? calm + 1 : 0];
    }}
}}"""
CLOSE_ALL = """async () => {
    await jupyterapp.serviceManager.sessions.shutdownAll();
    for (const widget of [...jupyterapp.shell.widgets('main')]) widget.context && widget.dispose();
}"""

expect.set_options(timeout=30_000)


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


def with_a_profile(browser, folder, **options):
    """A browser that keeps its storage and its cache in `folder`, as a learner's does."""
    launch = browser.browser_type.launch_persistent_context
    return launch(folder, executable_path=find_chromium(), args=QUIET, **options)


@contextmanager
def jupyter_lab(browser, home: Path, *options):
    """Started as a learner starts it, but with its settings and lessons under `home`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    names = ("CONFIG", "DATA", "RUNTIME")
    environment = {f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in names}
    command = [sys.executable, "-c", "from gamelib.cli import main; main()", "lab"]
    command += [str(home / "lessons"), "--no-browser", "--allow-root", "--ip", "127.0.0.1"]
    command += ["--port", str(port), "--LabApp.expose_app_in_browser=True", *options]
    with (home / "log.txt").open("wb") as log:
        server = subprocess.Popen(
            command, env=os.environ | environment | {"JUPYTER_TOKEN": token}, stdout=log, stderr=log
        )
    lab = Lab(browser, f"http://127.0.0.1:{port}", token, home / "lessons")
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert server.poll() is None, (home / "log.txt").read_text("utf-8")
            time.sleep(0.1)
        yield lab
    finally:
        for page in lab.pages.values():
            page.close()
        server.terminate()
        server.wait(30)


class Lab:
    """Loading JupyterLab is slow, so one page serves many notebooks, each with a new kernel."""

    def __init__(self, browser, url, token, folder):
        self.browser, self.url, self.token, self.folder = browser, url, token, folder
        self.pages, self.opened = {}, Counter()

    def page(self, phone=False):
        """At first, what a learner gets from the address that the command prints."""
        if phone not in self.pages:
            page = self.pages[phone] = self.browser.new_page(**PHONE if phone else LAPTOP)
            page.set_default_timeout(60_000)
            # Two pages may not share a workspace.
            path = f"/lab/workspaces/phone/tree/{START_PAGE}" if phone else "/"
            page.goto(f"{self.url}{path}?token={self.token}")
            # The tabs of an earlier visit come back first, and then this one takes their place.
            page.wait_for_function(f"{NOTEBOOK}?.context?.path === {START_PAGE!r}")
            wait_for_kernel(page)
        return self.pages[phone]

    def visit_again(self):
        """Close the laptop's tab, and come back."""
        if page := self.pages.pop(False, None):
            page.close()
        return self.page()

    @contextmanager
    def open(self, name, phone=False):
        self.opened[phone] += 1
        if self.opened[phone] % NOTEBOOKS_A_PAGE == 0 and phone in self.pages:
            self.pages[phone].evaluate(CLOSE_ALL)
            self.pages.pop(phone).close()
        page = self.page(phone)
        try:
            page.evaluate(CLOSE_ALL)
            command(page, "docmanager:open", path=name)
            page.wait_for_function(f"{NOTEBOOK}?.context?.path === {name!r}")
            wait_for_kernel(page)
            yield page
        except BaseException:
            self.pages.pop(phone).close()  # So that the next test does not fail with this one.
            raise

    @contextmanager
    def run(self, *sources, phone=False):
        """A new notebook of these cells, already run."""
        name = f"{secrets.token_hex(4)}.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), self.folder / name)
        with self.open(name, phone) as page:
            run_all(page)
            yield page


def command(page, name, **arguments):
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def wait_for_kernel(page):
    """JupyterLab ignores the status that comes with a kernel's greeting, so a ready kernel stays
    "unknown" unless some extension's first request happens to be heard. An empty cell tells it."""
    ask = f"""{KERNEL}?.connectionStatus === 'connected' && {KERNEL}.status === 'unknown'
        && !{KERNEL}.requestExecute({{code: '', silent: true}})"""
    page.wait_for_function(f"({ask}) || ({IDLE})", polling=250, timeout=120_000)


def settle(page):
    try:
        page.wait_for_function(f"{IDLE} && !{UNFINISHED}.length", polling=100, timeout=120_000)
    except PlaywrightTimeout:
        raise AssertionError(f"Still waiting for {page.evaluate(UNFINISHED)}") from None
    page.evaluate(SETTLE)  # JupyterLab scrolls as outputs arrive, which would make a click miss.


def run_all(page):
    command(page, "notebook:run-all-cells")
    settle(page)


def bring_to_life(page):
    page.locator(".last-coin-wake").first.click()
    expect(page.locator(".last-coin-wake")).to_have_count(0)
    settle(page)


def answered(panel, action):
    """Do something to a widget, and wait until Python has drawn its answer."""
    count = panel.locator("[data-presses]").element_handle()
    before = count.get_attribute("data-presses")
    action()
    panel.page.wait_for_function(
        "([count, before]) => count.dataset.presses !== before", arg=[count, before], timeout=30_000
    )


def press(panel, name):
    named = re.compile(rf"^{re.escape(name)}( \[.*\])?$")  # Then what is written on it.
    answered(panel, panel.get_by_role("button", name=named).first.click)


def lay_coins(table):
    """Until room is so short that the gaps are marked, and can be played as moves."""
    surface = table.locator(".surface")
    box = surface.bounding_box()
    for x, y in [(0.5, 0.82), (0.82, 0.5), (0.28, 0.28)]:
        spot = {"x": x * box["width"], "y": y * box["height"]}
        answered(table, lambda spot=spot: surface.click(position=spot))


def play_to_the_end(board):
    moves = board.locator("svg [role=button]:not(.surface)")
    assert moves.count()
    while moves.count():
        answered(board, moves.last.click)
    expect(board.get_by_role("status").first).to_contain_text(
        re.compile(r"\b(win|wins|lose|loses|drawn?)\b", re.IGNORECASE)
    )
