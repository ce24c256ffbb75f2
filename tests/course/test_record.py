import errno
import os
import shutil
import subprocess
import sys
from datetime import datetime
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from gamelib import Game
from gamelib.course import record
from gamelib.course.record import current, keep, kept, note, start
from gamelib.course.record_answers import MOST_LETTERS, as_recorded
from gamelib.course.record_format import MOST_WRONG, from_bytes, to_bytes

# Learners have files like this one, so it must always be read.
VERSION_1 = """\
{"format": "last-coin-record", "version": 1, "entries": 2}
{"exercise": "a", "last": {"at": "2026-03-02T10:05:00+09:00", "status": "right", "answer": "3"}, \
"passed": {"at": "2026-03-02T10:05:00+09:00", "status": "right", "answer": "3"}, \
"wrong": [{"at": "2026-03-02T10:04:00+09:00", "status": "wrong", "answer": "'셋'"}], \
"tries": {"5f0c11aa": 1, "9b7e2d40": 1}}
{"kept": "grid", "at": "2026-03-02T10:06:00+09:00", "value": [2, 6]}
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    start(tmp_path / "내 수업")
    monkeypatch.chdir(tmp_path / "내 수업")
    monkeypatch.setattr(record, "_said", set())
    return tmp_path / "내 수업" / record.FOLDER


def files(home):
    return {path.name: path.read_bytes() for path in home.iterdir()}


def test_tries_are_counted_up_to_a_pass_that_stays(home):
    for status, answer in [("waiting", ...), ("wrong", 1), ("crashed", 2), ("accepted", 3)]:
        note("a", status, answer)
    note("a", "wrong", 4)
    result = current().results["a"]
    assert (result.count, result.passed.answer, result.last.answer) == (3, "3", "4")
    assert [wrong.answer for wrong in result.wrong] == ["1", "2"]


def test_running_it_all_again_is_no_new_try(home):
    for _ in range(3):
        note("a", "wrong", 1)
        note("a", "wrong", 2)
    before = files(home)
    note("a", "wrong", 2)
    start(home.parent)
    assert current().results["a"].count == 2
    assert files(home) == before


def test_state_is_kept(home):
    assert kept("grid") is None
    keep("grid", [(9, 9)])
    keep("grid", [(1, 2), "한\u2028\ud800"])
    assert kept("grid") == [[1, 2], "한\u2028\ud800"]


def test_a_clock_that_is_set_back_does_not_hide_new_work(home):
    (home / "record-1.txt").write_text(VERSION_1.replace("2026", "2999"), "utf-8")
    keep("grid", [10])
    note("a", "wrong", 7)
    assert (kept("grid"), current().results["a"].last.answer) == ([10], "7")


def test_nothing_is_written_outside_a_lessons_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    note("a", "right", 1)
    keep("a", 1)
    assert (current(), kept("a"), list(tmp_path.iterdir())) == (None, None, [])
    assert capsys.readouterr().out == ""


def test_a_subfolder_shares_the_record_unless_it_has_lessons_of_its_own(home):
    Path("sub").mkdir()
    os.chdir("sub")
    note("a", "right", 1)
    Path("00_start_here.ipynb").touch()
    note("b", "right", 1)
    os.chdir("..")
    assert list(current().results) == ["a"]


def test_it_does_not_grow_for_ever(home, monkeypatch):
    partial = home / ".0123456789ab.partial"
    partial.touch()
    os.utime(partial, (0, 0))
    for n in range(60):
        monkeypatch.setattr(record, "_KERNEL", f"kernel {n}")
        note("a", "wrong", [n, "x" * 10**5])
    result, [content] = current().results["a"], files(home).values()
    assert (result.count, len(result.tries)) == (60, record.MOST_COUNTERS)
    assert len(content) < (MOST_WRONG + 2) * MOST_LETTERS


WRITER = """
import os, sys
from gamelib.course.record import note
os.chdir(os.sep)
print(flush=True)
sys.stdin.readline()
for n in range(int(sys.argv[2])):
    note("shared", "wrong", (sys.argv[1], n))
    note(f"{sys.argv[1]} {n}", "right", n)
    print(n, flush=True)
"""


def test_kernels_at_once_lose_nothing_though_they_change_folder_and_one_is_killed(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", WRITER, "one", "30"], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", WRITER, "two", "9999"], **pipes) as two,
    ):
        for kernel in (one, two):
            kernel.stdout.readline()
        for kernel in (one, two):
            kernel.stdin.close()
        two.stdout.readline()
        one.wait()
        two.kill()
        done = 1 + len(two.stdout.readlines())
    mine = current()
    assert not mine.damaged
    assert all(mine.passed(f"one {n}") for n in range(30))
    assert all(mine.passed(f"two {n}") for n in range(done))
    assert mine.results["shared"].count - 30 in (done, done + 1)


def test_a_write_in_the_middle_of_another_loses_neither(home, monkeypatch):
    write = record._write

    def interrupted(*arguments):
        monkeypatch.setattr(record, "_write", write)
        monkeypatch.setattr(record, "_KERNEL", "other")
        note("a", "right", 2)
        write(*arguments)

    monkeypatch.setattr(record, "_write", interrupted)
    note("a", "wrong", 1)
    assert (current().passed("a"), current().results["a"].count) == (True, 2)


def test_a_file_that_could_not_be_deleted_is_not_counted_twice(home, tmp_path):
    note("a", "wrong", 1)
    shutil.copytree(home, tmp_path / "old")
    note("a", "wrong", 2)
    shutil.copytree(tmp_path / "old", home, dirs_exist_ok=True)
    note("a", "wrong", 3)
    assert (current().results["a"].count, len(files(home))) == (3, 1)


@pytest.mark.parametrize("encoding, end", [("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n")])
def test_version_1_is_read_as_an_editor_may_save_it(encoding, end):
    mine = from_bytes(VERSION_1.replace("\n", end).encode(encoding))
    result = mine.results["a"]
    assert (mine.damaged, result.count, result.wrong[0].answer) == (False, 2, "'셋'")
    assert result.passed.at == datetime.fromisoformat("2026-03-02T01:05:00Z")
    assert mine.kept["grid"].text == "[2, 6]"


def test_version_1_is_what_is_written():
    assert to_bytes(from_bytes(VERSION_1.encode())).decode() == VERSION_1


def test_a_record_cut_anywhere_is_known_to_be_damaged():
    content = VERSION_1.encode().rstrip()
    assert all(from_bytes(content[:n]).damaged for n in range(len(content)))


@pytest.mark.parametrize(
    "line", [b"\xff\0", b"[]", b"[" * 10**5, b'{"exercise": 1}', b'{"kept": "k", "at": 5}'], ids=len
)
def test_damage_costs_one_line_and_is_told_once(home, capsys, line):
    content = line + b"\n" + VERSION_1.encode()
    (home / "record-1.txt").write_bytes(content)
    assert kept("grid") == [2, 6]
    note("b", "right", 1)
    assert current().passed("a") and current().passed("b") and not current().damaged
    assert files(home)["record-1.txt.damaged"] == content
    assert capsys.readouterr().out.count("damaged") == 1


def test_a_later_version_is_left_alone(home, capsys):
    content = VERSION_1.replace('"version": 1', '"version": 2').encode()
    (home / "record-1.txt").write_bytes(content)
    note("b", "right", 1)
    assert (list(current().results), files(home)["record-1.txt"]) == (["b"], content)
    assert capsys.readouterr().out.count("newer") == 1


def test_a_full_disk_is_told_once_and_spoils_nothing(home, monkeypatch, capsys):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    note("a", "right", 1)
    before = files(home)
    monkeypatch.setattr(os, "fsync", full)
    note("b", "right", 1)
    keep("b", 1)
    assert files(home) == before
    assert capsys.readouterr().out.count("No space left") == 1


def test_a_file_in_the_records_place_is_left(home, capsys):
    shutil.rmtree(home)
    home.write_text("mine")
    start(home.parent)
    note("a", "right", 1)
    assert home.read_text() == "mine"
    assert "cannot be kept" in capsys.readouterr().out


def test_answers_as_text():
    @cache
    def wins(n):
        return n % 4

    class Mine(Game):
        def moves(self, n):
            return range(n)

    class Rude:
        def __repr__(self):
            raise RuntimeError

    assert as_recorded(wins) == "@cache\ndef wins(n):\n    return n % 4"
    assert as_recorded(Mine()) == "class Mine:\n    def moves(self, n):\n        return range(n)"
    assert as_recorded(np.array([1, 2])) == "[1, 2]"
    assert as_recorded(set("cab")) == "{'a', 'b', 'c'}"
    assert as_recorded(object()) == as_recorded(object())
    assert as_recorded(Rude()) == "<Rude instance>"
    assert len(as_recorded(10**9999)) <= MOST_LETTERS
    assert as_recorded(eval("lambda: 1")) != as_recorded(eval("lambda: 2"))
