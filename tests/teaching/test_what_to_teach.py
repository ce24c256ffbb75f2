"""The marks of work that was really done: its questions, its replies, and how it is narrowed."""

import csv
from contextlib import chdir, contextmanager
from datetime import datetime, timedelta
from html import unescape
from pathlib import Path

import pytest

from gamelib import Counting, Nim
from gamelib.cli import main
from gamelib.course import ask_example, ask_function, ask_move, ask_value, check, record
from gamelib.course.lessons import LESSONS
from gamelib.course.record_format import from_bytes
from gamelib.ui import mark
from tests.ui.driving import click

RACE, COINS = "count-to-100", "hundred-coins"


@pytest.fixture(autouse=True)
def room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def pupil(name):
    record.start(folder := Path("class", name))
    with chdir(folder):
        yield


def marked(*options):
    main(["marks", "class", "--out", "out", *options])
    rows = csv.DictReader(Path("out/marks.csv").read_text("utf-8-sig").splitlines())
    return {row[rows.fieldnames[0]]: row for row in rows}, Path("out/marks.html").read_text("utf-8")


def test_a_hard_exercise_has_its_title_its_question_and_the_reply_that_was_given():
    def rule(said):
        runs.append(said)
        return True

    runs = []
    for name in "Ann", "Bo":
        with pupil(name):
            replies = [check(RACE, 40).message, check("rule-for-31", rule).message]
    runs.clear()
    page = unescape(marked()[1])
    assert "<h3>1. A longer race <small>count-to-100" in page and runs == []
    assert "Your opponent has just stopped on 37." in page and "Solution" not in page
    assert all(f"</pre><p>The reply: {reply}</p>" in page for reply in replies)
    assert '<td class="names"> 1. Guess · 1. A longer race</td>' in page
    assert "1. Counting to 31</th><td>2</td><td>0</td><td>2</td>" in page


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_exercise_has_a_title_and_a_question_and_no_fold(language):
    with pupil("Ann"):
        for exercise in (each for lesson in LESSONS for each in lesson.exercises):
            record.note(exercise.name, "wrong", 1)
    cards = marked("--lang", language)[1].split("<section><h3>")[1:]
    assert len(cards) == sum(len(lesson.exercises) for lesson in LESSONS)
    for card in cards:
        asked = card.partition('<ul class="answers">')[0]
        assert '<div class="asked"><' in asked and "<summary" not in asked, card[:80]
        assert "href" not in asked.replace('href="https', ""), card[:80]


def test_the_replies_that_are_kept_do_not_grow():
    with pupil("Ann"):
        for answer in range(50, 70):
            check(RACE, answer)
        mine = record.current()
    assert [one.answer for one in mine.replies(RACE)] == ["65", "66", "67", "68", "69"]
    assert len(mine.value(f"replies {RACE}")) == 5


def test_only_a_pass_after_the_solution_is_pointed_out():
    with pupil("before"):
        record.note_solution(RACE)
        check(RACE, 44)
    with pupil("after"):
        check(RACE, 44)
        record.note_solution(RACE)
    with pupil("only looked"):
        record.note_solution(RACE)
    with pupil("shown"):
        grid = check("mark-31", mark(Counting(), range(17, 31)))
        for name in "Show the answer", "Clear", "18", "22", "26", "30", "Check":
            click(grid, name)
    rows, page = marked()
    helped = {name: row["Passed after the solution"] for name, row in rows.items()}
    assert helped == {"after": "", "before": RACE, "only looked": "", "shown": "mark-31"}
    assert "Passed after opening the solution: before<" in page


@pytest.mark.parametrize("looks_first", [True, False])
def test_a_later_look_on_another_device_changes_nothing(looks_first, monkeypatch):
    with pupil("phone"):
        if looks_first:
            record.note_solution(RACE)
        check(RACE, 44)
        both = record.current()
    monkeypatch.setattr(record, "_KERNEL", "another")
    monkeypatch.setattr(record, "_after", lambda _: both.results[RACE].last.at + timedelta(1))
    with pupil("laptop"):
        record.note_solution(RACE)
        [part] = Path(record.FOLDER).iterdir()
        both.absorb(from_bytes(part.read_bytes()))
    assert both.passed_after_solution(RACE) == looks_first


def test_the_columns_are_those_of_the_lessons_begun_or_chosen():
    with pupil("Ann"):
        check(RACE, 44)
        check(COINS, 96)
    row = marked()[0]["Ann"]
    assert len(row) < 60 and [*row][2].startswith("Passed, of") and row[[*row][2]] == "2"
    row = marked("--lessons", "2, 9b")[0]["Ann"]
    assert RACE not in row and (row[COINS], row["change-a-plate"], row[[*row][2]]) == ("1", "", "1")
    row = marked("--lessons", "all")[0]["Ann"]
    assert all(each.name in row for lesson in LESSONS for each in lesson.exercises)


def test_work_is_counted_up_to_the_end_of_a_day(monkeypatch):
    with pupil("Ann"):
        for time, answer in ("01T10:00", 40), ("02T23:59", 41), ("03T00:01", 44):
            at = datetime.fromisoformat(f"2027-03-{time}+09:00")
            monkeypatch.setattr(record, "_after", lambda _, at=at: at)
            check(RACE, answer)
    found = {}
    for day in "02-28", "03-01", "03-02", "03-03":
        row = marked("--lessons", "1", "--by", f"2027-{day}")[0]["Ann"]
        found[day] = row[RACE], row[f"{RACE} tries"], row["Last worked"][5:]
    assert found == {
        "02-28": ("", "", ""),
        "03-01": ("0", "1", "03-01"),
        "03-02": ("0", "2", "03-02"),
        "03-03": ("1", "3", "03-03"),
    }


@pytest.mark.parametrize("option", [["--by", "3/4/27"], ["--lessons", "1,77"], ["--lessons", ""]])
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        marked(*option)
    assert repr(option[1].split(",")[-1]) in capsys.readouterr().err


def test_a_teachers_exercise_with_a_name_reaches_the_marks_as_text():
    with pupil("Ann"):
        ask_move(Nim(), (1, 2), name=RACE)((1, 1))
        ask_value(lambda: 4, name="=1+1")(4)
        ask_function(abs, [(-1,)], name="size")(abs)
        ask_example(lambda n: "<i>No.</i>", name="<b>")(1)
        ask_value(lambda: 4, name="waiting")(...)
        ask_value(lambda: 4)(4)
        assert not record.current().passed(RACE)
    rows, page = marked()
    own = {head: mark for head, mark in rows["Ann"].items() if head.endswith(("1+1", "b>", "100"))}
    assert own == {"own/=1+1": "1", "own/<b>": "0", f"own/{RACE}": "1"}
    assert rows["Ann"]["Your own, of 4"] == "3"
    assert "<h3>&lt;b&gt; " in page and "The reply: &lt;i&gt;No." in page
    with pytest.raises(ValueError, match=r"name= .* not 3"):
        ask_move(Nim(), (1, 2), name=3)
