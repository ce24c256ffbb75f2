"""Whatever a function does, it gets a true verdict, and this process is left as it was."""

import _thread
import gc
import linecache
import signal
import subprocess
import sys
import threading

import psutil
import pytest

from gamelib.checking.guard import Slip, guarded
from gamelib.running import deadline, processes

LOOPS = {
    "plain": "while True: pass",
    "swallowed": "try:\n  while True: pass\n except: pass\n return 1",
    "retried": "while True:\n  try:\n   while True: pass\n  except: continue",
    "nested": (
        "while True:\n  try:\n   while True:\n    try:\n     while True: pass\n"
        "    except: pass\n  except: pass"
    ),
    "recursive": "try: return f(n) + f(n)\n except: return f(n)",
    "finally": "while True:\n  try: n += 1\n  finally: continue",
}
DEEP = (
    "import sys\nfrom functools import cache\n@cache\ndef depth(n): return n and depth(n - 1) + 1"
)


def cell(body, before="", **names):
    """A function as a notebook has it: no other process can import it."""
    source = f"{before}\ndef f(n):\n {body}\n"
    linecache.cache["<cell>"] = len(source), None, source.splitlines(True), "<cell>"
    names["__name__"] = "__main__"
    exec(compile(source, "<cell>", "exec"), names)
    return names["f"]


def slip(function, argument=4, seconds=0.1, apart=False):
    with pytest.raises(Slip) as caught, guarded(function, seconds, apart=apart) as guard:
        guard(argument)
    return caught.value


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("loop", LOOPS)
def test_no_except_outlasts_the_deadline(loop):
    tracer = sys.gettrace()
    with deadline.Watched(0.05) as limit:
        assert limit.call(abs, (-2,)) == 2
        assert limit.call(cell(LOOPS[loop]), (4,)).cause == "time"
    assert sys.gettrace() is tracer
    assert not any(type(each) is deadline._Tripwire for each in gc.get_objects())


def test_a_stop_that_lands_in_a_finaliser_still_stops_and_prints_nothing(monkeypatch):
    printed = []
    monkeypatch.setattr(sys, "unraisablehook", printed.append)
    stuck = "class Stuck:\n def __del__(self):\n  while True: pass"
    with deadline.Watched(0.05) as limit:
        assert limit.call(cell("Stuck()\n while True: pass", stuck), (4,)).cause == "time"
    assert not printed
    assert sys.unraisablehook == printed.append


@pytest.mark.parametrize("body", ["return sum(range(n))", "return 4**n"])
def test_one_long_built_in_is_stopped_and_leaves_no_process(body):
    before = set(psutil.Process().children())
    assert slip(cell(body), 10**12, apart=True).kind == "too slow"
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize("apart", [False, True])
def test_a_flood_of_prints(apart, capsys):
    flood = cell("while True: print(n); print(n, file=sys.stderr)", "import sys")
    assert "f(4) was stopped after 0.2 seconds" in str(slip(flood, seconds=0.2, apart=apart))
    printed = capsys.readouterr()
    assert printed.out.startswith("4\n")
    assert "left out" in printed.out
    assert len(printed.out + printed.err) < 4200


@pytest.mark.parametrize("apart", [False, True])
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return int(input())", "no input to read"),
        ("exit()", "Use return"),
        ("import os; os._exit(0)", ""),
        ("return 1 // 0", "line 3: return 1 // 0"),
    ],
)
def test_crashes(body, words, apart):
    caught = slip(cell(body), seconds=5, apart=apart)
    assert caught.kind == "crashed"
    assert words in str(caught)


def test_too_much_memory(monkeypatch):
    monkeypatch.setattr(processes, "MOST_GIGABYTES", 0.2)
    hoard = cell("rows = []\n while True: rows.append([n] * 10**5)")
    assert "too much memory" in str(slip(hoard, seconds=10, apart=True))


@pytest.mark.skipif(
    (3, 12) <= sys.version_info < (3, 14), reason="These limit recursion through @cache themselves"
)
def test_deep_recursion_is_right_and_leaves_the_limit_alone():
    limit = sys.getrecursionlimit()
    with guarded(cell("sys.setrecursionlimit(10**7); return depth(n)", DEEP)) as guard:
        assert [guard(5), guard(100_000)] == [5, 100_000]
    assert sys.getrecursionlimit() == limit
    assert "called itself too many times" in str(slip(cell("return depth(n)", DEEP), 100_000, 5))


def test_what_cannot_be_carried_runs_here():
    function = cell("with lock: return n + 1", lock=threading.Lock())
    with guarded(function, apart=True) as guard:
        assert guard(1) == 2


def test_an_interrupt_gets_past_a_bare_except(request):
    # A shell starts a background job with Ctrl+C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    function = cell(
        "try:\n  stop()\n  while True: pass\n except: return 1", stop=_thread.interrupt_main
    )
    with pytest.raises(KeyboardInterrupt), guarded(function) as guard:
        guard(1)


def test_a_flood_of_displays(monkeypatch, capsys):
    import IPython

    class Publisher:
        def publish(self, data):
            shown.append(data)

        clear_output = publish

    shown, shell = [], type("Shell", (), {"display_pub": Publisher()})
    monkeypatch.setattr(IPython, "get_ipython", lambda: shell)
    slip(cell("while True: shell.display_pub.publish(n)", shell=shell))
    shell.display_pub.publish("after")
    assert shown == [4] * 10 + ["after"]
    assert "displays is left out" in capsys.readouterr().out


def test_the_browsers_cache_is_plain_python():
    code = (
        "import functools, gamelib.running.ticks as browser; browser.use_plain_cache(); "
        "f = functools.cache(abs); print(type(f).__name__, f(-1), f(-1), f.cache_info().hits)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code]).split() == b"function 1 1 1".split()
    )
