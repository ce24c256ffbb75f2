"""The site, on loopback with a cold cache: what it takes to reach the first answered click."""

import gzip
import tempfile
import time
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import median

from benchmarks.browser import ROUNDS, timed
from gamelib.cli import main
from gamelib.teaching.book import page_name
from gamelib.teaching.editions import START_PAGE, lessons
from gamelib.teaching.site.notebooks import link
from tests.browser.lab import IMPORTS, LAPTOP, answered, chromium, jupyter_lab, settle
from tests.serving import Handler, serving

SLOW = 300_000


def gzipped(paths):
    """As a host that compresses would send them."""
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


def first_move(page):
    board = page.locator(".last-coin").first
    board.get_by_role("button", name="Say 1, 2, 3").click()
    # Not `expect`, which comes to look only once a second.
    has_reply = "document.querySelector('.last-coin').textContent.includes('Computer:')"
    page.wait_for_function(has_reply, polling=50)


def notebook_move(page):
    page.locator(".last-coin-wake").first.click()
    first_move(page)


def text_only(page):
    page.get_by_role("heading", level=1).wait_for()


def cold(browser, folder, address, reach, **options):
    """Bytes and seconds, from asking for the address to the end of `reach`."""
    served = set()

    class Counting(Handler):
        def send_head(self):
            served.add(Path(self.translate_path(self.path)))
            return super().send_head()

    with serving(folder, Counting) as url, browser.new_context(**LAPTOP, **options) as context:
        page = context.new_page()
        page.set_default_timeout(SLOW)
        start = time.perf_counter()
        page.goto(url + address, wait_until="domcontentloaded")
        reach(page)
        seconds, files = time.perf_counter() - start, set(served)
    return gzipped(files), seconds


def clicks(pages):
    """The median click on each page's first board. They take turns, so as to share any noise."""
    boards, times = [page.locator(".last-coin").first for page in pages], [[] for _ in pages]
    for _ in range(ROUNDS):
        for board, taken in zip(boards, times, strict=True):
            board.page.bring_to_front()
            answered(board, board.get_by_role("button", name="Restart", exact=True).click)
            taken.append(timed(board.locator("svg [role=button]").last))
    return [*map(median, times)]


def report_starts(browser, folder):
    def line(work, size, seconds):
        print(f"{work:44}{size / 1e6:9.2f} MB{seconds:10.1f} s", flush=True)

    print(f"{'The site, cold':44}{'gzipped':>12}{'time':>12}")
    largest = max(folder.glob("*.html"), key=lambda page: gzipped([page])).name
    line(
        f"text of {largest}", *cold(browser, folder, largest, text_only, java_script_enabled=False)
    )
    front = cold(browser, folder, "index.html", first_move)
    line("front page, to the first answered click", *front)
    notebook = cold(browser, folder, link(START_PAGE), notebook_move)
    line("notebook, to the first answered click", *notebook)
    print(f"The front page takes {front[1] / notebook[1]:.2f} of the notebook's time.", flush=True)


def report_clicks(browser, folder, home):
    with (
        serving(folder) as url,
        browser.new_context(**LAPTOP) as context,
        jupyter_lab(browser, home) as lab,
        lab.run(f"{IMPORTS}\nplay(Counting(), 0)") as local,
    ):
        context.set_default_timeout(SLOW)
        book, notebook = context.new_page(), context.new_page()
        book.goto(url + page_name(lessons()[1].name))
        first_move(book)
        notebook.goto(url + link(START_PAGE))
        notebook_move(notebook)
        settle(notebook)
        *ours, beside = clicks([book, notebook, local])
    for door, seconds in zip(("book", "notebook"), ours, strict=True):
        work, ratio = f"click in the site's {door} / JupyterLab", seconds / beside
        print(f"{work:44}{seconds * 1000:9.1f} ms{beside * 1000:9.1f} ms   {ratio:.2f} of its time")


def report():
    with tempfile.TemporaryDirectory() as home:
        folder = Path(home, "site")
        with redirect_stdout(StringIO()):
            main(["site", "--out", str(folder), "--matplotlib-from", "none"])
        with chromium() as browser:
            report_starts(browser, folder)
            report_clicks(browser, folder, Path(home))
