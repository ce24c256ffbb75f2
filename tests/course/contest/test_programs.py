import shutil
import subprocess
import sys
import time

import psutil
import pytest

from gamelib.course.contest.programs import judge_program

LOOP = "for _ in range(int(input())):\n n = int(input())\n "
ANSWER = "print('Second' if n % 7 in (0, 2) else 'First')"


def judged(source, seconds=10):
    return judge_program("one-three-four", [sys.executable, "-S", "-c", source], seconds)


def test_trailing_spaces_and_windows_line_ends():
    assert judged(LOOP + ANSWER[:-1] + ", end='  \\r\\n')\nprint()").status == "accepted"


@pytest.mark.parametrize(
    ("source", "status", "smallest", "words"),
    [
        (LOOP + ANSWER.replace("(0, 2)", "(2,)"), "wrong", "1\n7\n", "output:\n    Second"),
        (LOOP + "n %= 2**32; " + ANSWER, "wrong", None, "on a larger one"),
        (LOOP + "1 / (n - 9); " + ANSWER, "crashed", "1\n9\n", "ZeroDivisionError"),
        ("input(); n = int(input()); " + ANSWER, "wrong", "2\n1\n2\n", "when it is alone"),
        ("pass", "wrong", "1\n1\n", "printed nothing"),
        ("while True: print('x' * 10**6)", "wrong", "1\n1\n", "far too much"),
    ],
)
def test_the_smallest_failing_input(source, status, smallest, words):
    verdict = judged(source)
    assert verdict.status == status
    assert verdict.counterexample == smallest or (not smallest and verdict.counterexample[0] == "1")
    assert words in verdict.message
    assert len(verdict.message) < 6000


def test_too_slow():
    verdict = judged(LOOP + "while n == 3: pass\n " + ANSWER, seconds=0.5)
    assert (verdict.status, verdict.counterexample) == ("too slow", "1\n3\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no group that holds an orphan")
def test_no_child_is_left_behind(tmp_path):
    note = tmp_path / "children"
    start = "import subprocess, sys\nchild = subprocess.Popen(['sleep', '60'])\n"
    judged(f"{start}print(child.pid, file=open({str(note)!r}, 'a'), flush=True)")
    children = note.read_text("utf-8").split()
    assert children
    due = time.monotonic() + 20  # A killed process takes a moment to go.
    while any(map(is_alive, children)):
        assert time.monotonic() < due
        time.sleep(0.05)


def is_alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("command", "seconds", "words"),
    [(["./no-such"], 3, "cannot be started"), ([], 3, "words of a command"), (["x"], 0, "above 0")],
)
def test_bad_requests(command, seconds, words):
    with pytest.raises(ValueError, match=words):
        judge_program("nim", command, seconds)


DEEP = r"""#include <cstdio>
#include <cstring>
int k, takes[10];
signed char known[1000001];
bool wins(int n) {
    if (!known[n]) {
        known[n] = -1;
        for (int i = 0; i < k; i++) if (takes[i] <= n && !wins(n - takes[i])) known[n] = 1;
    }
    return known[n] > 0;
}
int main() {
    int cases, n;
    for (scanf("%d", &cases); cases--;) {
        scanf("%d %d", &n, &k);
        for (int i = 0; i < k; i++) scanf("%d", takes + i);
        memset(known, 0, n + 1);
        puts(wins(n) ? "First" : "Second");
    }
}"""


@pytest.mark.skipif(not shutil.which("g++") or sys.platform != "linux", reason="No Linux g++")
def test_a_recursion_a_million_deep_has_the_stack_that_online_judges_give(tmp_path):
    subprocess.run(["g++", "-x", "c++", "-o", tmp_path / "a", "-"], input=DEEP.encode(), check=True)
    assert judge_program("given-set", [str(tmp_path / "a")])


@pytest.mark.skipif(sys.platform == "win32", reason="There, only the linker sets the stack")
def test_under_a_lower_limit_a_program_gets_all_the_stack_that_there_is():
    """As on macOS."""
    asks = "from gamelib.running.programs import run; print(run(['sh', '-c', 'ulimit -s'], '', 9))"
    limited = 'ulimit -S -s 8192; ulimit -H -s 65520; exec "$@"'
    said = subprocess.check_output(["sh", "-c", limited, "sh", sys.executable, "-c", asks])
    assert b"printed='65520" in said and b"errors=''" in said
