"""The site, on loopback: what it takes to reach a first answer, and each later one."""

import gzip
import tempfile
import time
from contextlib import redirect_stdout
from io import StringIO
from itertools import chain
from pathlib import Path
from statistics import median

from benchmarks.browser import ROUNDS, timed
from gamelib.cli import main
from gamelib.course.dealing.families import FAMILIES
from gamelib.course.map import PRACTICE
from gamelib.notebook.editions import START_PAGE, lessons
from gamelib.site.notebooks import link
from gamelib.site.pages.prose import page_name
from tests.browser.lab import IMPORTS, LAPTOP, answered, chromium, jupyter_lab, settle
from tests.browser.pages import RUNAWAYS, linked, solve, type_values, visitor, write
from tests.browser.site import ready, run_in
from tests.lessons import BY_NAME, solved
from tests.serving import Handler, serving

SLOW = 90_000
STARTS = 5
RULE, VALUE = BY_NAME["rule-for-31"], "second-player-games"
TIME_VERDICT = """place => {
    const card = () => place.querySelector("[style*='border-left'], .note");
    const old = card();
    window.verdictTime = new Promise(done => addEventListener("keydown", function start(event) {
        if (event.key !== "Enter") return;
        removeEventListener("keydown", start, true);
        const look = () => card() && card() !== old
            ? done(performance.now() - event.timeStamp) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, true));
}"""


def gzipped(paths):
    """As a host that compresses would send them."""
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


def first_move(page):
    board = page.locator(".last-coin").first
    board.get_by_role("button", name="Say 1, 2, 3").click()
    # Not `expect`, which comes to look only once a second.
    has_reply = "document.querySelector('.last-coin').textContent.includes('computer played')"
    page.wait_for_function(has_reply, polling=50)


def notebook_move(page):
    page.locator(".last-coin-wake").first.click()
    first_move(page)


def page_function(page):
    cell = page.locator(f"#{RULE.name}")
    cell.locator("textarea").fill(RULE.solution)
    cell.get_by_role("button", name="Check").click()
    page.wait_for_function(f"document.querySelector('#{RULE.name} .lc-passed')", polling=50)


def notebook_function(page):
    run_in(ready(page), RULE.index, solved(RULE.code, RULE.solution))
    page.wait_for_function("document.querySelector('.lc-passed')", polling=50)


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
            if (restart := board.get_by_role("button", name="Restart", exact=True)).count():
                answered(board, restart.click)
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
    pairs = {
        "the first answered click": (
            ("front page", "index.html", first_move),
            ("notebook", link(START_PAGE), notebook_move),
        ),
        "a checked function": (
            ("lesson's page", f"{page_name(RULE.lesson)}#{RULE.name}", page_function),
            ("notebook", link(RULE.lesson, RULE.cell), notebook_function),
        ),
    }
    for goal, doors in pairs.items():
        rounds = [[cold(browser, folder, *way) for _, *way in doors] for _ in range(STARTS)]
        times = []
        for (door, *_), taken in zip(doors, zip(*rounds, strict=True), strict=True):
            size, seconds = map(median, zip(*taken, strict=True))
            line(f"{door}, to {goal}", size, seconds)
            times.append(seconds)
        print(f"The page takes {times[0] / times[1]:.2f} of the notebook's time.", flush=True)


def compare(work, seconds, beside):
    ratio = seconds / beside
    print(f"{work:44}{seconds * 1000:9.1f} ms{beside * 1000:9.1f} ms   {ratio:.2f} of its time")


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
    for door, seconds in zip(("page", "notebook"), ours, strict=True):
        compare(f"click in the site's {door} / JupyterLab", seconds, beside)


def report_dealing(browser, folder):
    """Each family is dealt in turn, five times."""
    with serving(folder) as url, browser.new_context(**LAPTOP) as context:
        context.set_default_timeout(SLOW)
        lesson, desk = context.new_page(), context.new_page()
        lesson.goto(url + page_name(lessons()[1].name))
        first_move(lesson)
        desk.goto(url + page_name(PRACTICE))
        desk.locator(".live.awake").first.wait_for()
        [click], times = clicks([lesson]), {key: [] for key in FAMILIES}
        desk.bring_to_front()
        for key in [*FAMILIES] * STARTS:
            times[key].append(timed(desk.locator(f"[data-key='{key}']").first))
            timed(desk.get_by_role("button", name="Back to the list"))
    slowest = max(times, key=lambda key: median(times[key]))
    compare("dealing, all families / a click", median(chain(*times.values())), click)
    compare(f"dealing {slowest}, the slowest / a click", median(times[slowest]), click)
    compare("the slowest single deal / a click", max(map(max, times.values())), click)


def verdict_time(page, place, key):
    """By the page's own clock, from the key to the frame that shows a new verdict."""
    place.evaluate(TIME_VERDICT)
    page.keyboard.press(key)
    return page.evaluate("window.verdictTime") / 1000


def report_values(browser, folder, home):
    """Each value is new and wrong, so that both sides write it to their record."""
    code = f"from gamelib.course import check\nhow_many = {{}}\ncheck({VALUE!r}, how_many)"
    with (
        serving(folder) as url,
        visitor(browser, url, LAPTOP) as (page, _),
        jupyter_lab(browser, home) as lab,
        lab.run(code.format(0)) as local,
    ):
        ours, theirs = linked(page, VALUE), local.locator(".jp-Cell").first
        type_values(ours, "0")
        times = [], []
        for value in range(1, ROUNDS + 1):
            page.bring_to_front()
            ours.get_by_role("textbox").fill(str(value))
            times[0].append(verdict_time(page, ours, "Enter"))
            local.bring_to_front()
            theirs.locator(".cm-content").click()
            theirs.locator(".cm-content").fill(code.format(value))
            times[1].append(verdict_time(local, theirs, "Control+Enter"))
    compare("a typed value on the page / JupyterLab", *map(median, times))


def report_runaways(browser, folder):
    with serving(folder) as url, visitor(browser, url, LAPTOP) as (page, _):
        cell = linked(page, RULE.name)
        for name, (code, _) in RUNAWAYS.items():
            solve(cell, RULE)  # So that a Python is ready.
            write(cell, code).locator("textarea").focus()
            seconds = verdict_time(page, cell, "Shift+Enter")
            print(f"{'a runaway: ' + name:44}{seconds:9.1f} s", flush=True)


def report():
    with tempfile.TemporaryDirectory() as home:
        folder = Path(home, "site")
        with redirect_stdout(StringIO()):
            main(["site", "--out", str(folder), "--matplotlib-from", "none"])
        with chromium() as browser:
            report_starts(browser, folder)
            report_clicks(browser, folder, Path(home))
            report_dealing(browser, folder)
            report_values(browser, folder, Path(home))
            report_runaways(browser, folder)
