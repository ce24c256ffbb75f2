"""Real JupyterLab in Chromium, for the browser tests and the benchmark."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlparse

import nbformat
from playwright.sync_api import expect, sync_playwright

BROWSERS = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
OVERRIDES = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False}
}
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
IDLE = f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'"
SETTLE = """async () => {
    const pane = document.querySelector('.jp-WindowedPanel-outer');
    for (let last, calm = 0; calm < 8; ) {
        await new Promise(done => setTimeout(() => requestAnimationFrame(done), 80));
        const now = `${pane.scrollTop} ${pane.scrollHeight}`;
        [last, calm] = [now, now === last ? calm + 1 : 0];
    }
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


@contextmanager
def jupyter_lab(browser, home: Path):
    """Started as a learner starts it, but with its settings and lessons under `home`."""
    settings = home / "config" / "labconfig"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "default_setting_overrides.json").write_text(json.dumps(OVERRIDES), "utf-8")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    names = ("CONFIG", "DATA", "RUNTIME")
    environment = {f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in names}
    command = [sys.executable, "-c", "from gamelib.cli import main; main()", "lab"]
    command += [str(home / "lessons"), "--no-browser", "--allow-root", "--ip", "127.0.0.1"]
    command += ["--port", str(port), "--LabApp.expose_app_in_browser=True"]
    with (home / "log.txt").open("wb") as log:
        server = subprocess.Popen(
            command, env=os.environ | environment | {"JUPYTER_TOKEN": token}, stdout=log, stderr=log
        )
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert server.poll() is None, (home / "log.txt").read_text("utf-8")
            time.sleep(0.1)
        yield Lab(browser, f"http://127.0.0.1:{port}", token, home / "lessons")
    finally:
        server.terminate()
        server.wait(30)


class Lab:
    def __init__(self, browser, url, token, folder):
        self.browser, self.url, self.token, self.folder = browser, url, token, folder

    @contextmanager
    def open(self, name, height=900):
        """A notebook by its file name, or with None, whatever the course opens on."""
        page = self.browser.new_page(viewport={"width": 1280, "height": height})
        page.set_default_timeout(90_000)
        page.route(lambda url: urlparse(url).hostname != "127.0.0.1", lambda route: route.abort())
        path = f"/lab/workspaces/{secrets.token_hex(4)}/tree/{name}" if name else "/"
        try:
            page.goto(f"{self.url}{path}?token={self.token}")
            page.wait_for_function(f"{IDLE} && !document.querySelector('#jupyterlab-splash')")
            yield page
            page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")
        finally:
            page.close()

    @contextmanager
    def run(self, *sources):
        """A new notebook of these cells, already run."""
        name = f"{secrets.token_hex(4)}.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), self.folder / name)
        with self.open(name) as page:
            run_all(page)
            yield page


def command(page, name, **arguments):
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
    )


def run_all(page):
    command(page, "notebook:run-all-cells")
    page.wait_for_function(IDLE)
    page.evaluate(SETTLE)  # JupyterLab scrolls as outputs arrive, which would make a click miss.


def answered(panel, action):
    """Do something to a widget, and wait until Python has drawn its answer."""
    count = panel.locator("[data-presses]")
    before = count.get_attribute("data-presses")
    action()
    expect(count).not_to_have_attribute("data-presses", before)


def press(panel, name):
    answered(panel, panel.get_by_role("button", name=name, exact=True).first.click)
