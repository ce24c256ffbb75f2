"""What `check` and `judge` note, and what they do not."""

import subprocess
import sys

import pytest

from gamelib import Counting, Game, Nim, Subtraction
from gamelib.course import check, judge, record
from gamelib.course.lessons import EXERCISES, LESSONS
from gamelib.course.lessons.nim import RUNGS
from gamelib.course.lessons.your_own_game import Chomp
from gamelib.ui import ladder, mark
from tests.lessons.shared import climb, press_marks
from tests.ui.driving import click, text


@pytest.fixture(autouse=True)
def results(tmp_path, monkeypatch):
    record.start(tmp_path)
    monkeypatch.chdir(tmp_path)
    return lambda: record.current().results


def rule(said):
    return said % 4 != 2


def player(said):
    return said + (2 - said) % 4


def test_no_two_exercises_share_a_name_and_no_two_lessons_a_number():
    assert len(EXERCISES) == sum(len([*lesson.exercises, *lesson.retired]) for lesson in LESSONS)
    assert len({lesson.number for lesson in LESSONS}) == len(LESSONS)


def test_tries_are_counted_but_not_waiting_nor_running_again(results):
    check("first-turn", ...)
    assert not results()
    for answer in (4, 4, 2, 3, 3):
        check("first-turn", answer)
    assert results()["first-turn"].count == 3 and results()["first-turn"].passed


@pytest.mark.parametrize("call", [check, judge])
def test_a_problem_is_noted_once(call, results):
    assert call("one-three-four", lambda n: n % 7 not in (0, 2)).status == "accepted"
    assert results()["one-three-four"].count == 1


def test_the_same_positions_count_in_any_order_and_from_an_iterator(results):
    assert check("rule-for-31", rule, game=Counting(), positions=iter(range(32)))
    assert check("player-for-31", player, game=Counting(), start=0)
    assert results()["rule-for-31"].passed and results()["player-for-31"].passed


@pytest.mark.parametrize(
    "name, answer, written, right",
    [
        ("rule-for-31", rule, {"positions": [30]}, True),
        ("rule-for-31", rule, {"game": Counting(35)}, True),
        ("rule-for-31", rule, {"game": Counting(misere=False)}, False),
        ("rule-for-31", lambda n: n % 4 != 3, {"game": Counting(misere=False)}, True),
        ("player-for-31", player, {"start": 29}, True),
        ("player-for-31", player, {"game": Counting(7)}, True),
        ("player-for-31", player, {"game": Counting(32)}, False),
        ("bowler", lambda rows: (0,), {"game": Nim()}, True),
    ],
)
def test_a_changed_question_gets_a_true_verdict_and_does_not_count(
    name, answer, written, right, results
):
    verdict = check(name, answer, **written)
    assert bool(verdict) is right and "does not count" in verdict.message
    assert not results()


def test_a_learners_own_class_is_judged_by_its_rules(results):
    class Mine(Game):
        moves = Chomp.moves

    class Hungry(Game):
        def moves(self, rows):
            return [] if rows == (2, 1, 0, 0, 0, 0) else Chomp().moves(rows)

    def chomper(rows):
        return Chomp().winning_moves(rows)[0]

    assert "does not count" in check("square-chomp", chomper, game=Hungry()).message
    assert not results()
    assert check("square-chomp", chomper, game=Mine()) and results()["square-chomp"].passed


def test_marks_are_noted_and_come_back(results):
    def board():
        return check("mark-31", mark(Counting(), range(17, 31)))

    first = board()
    press_marks(first, [30, 26])
    click(first, "check")
    assert not results()["mark-31"].passed
    again = board()
    assert again._html.count('aria-pressed="true"') == 2
    press_marks(again, [22, 18])
    click(again, "check")
    assert results()["mark-31"].passed and results()["mark-31"].last.answer == "[18, 22, 26, 30]"


def test_a_changed_board_works_and_does_not_count(results, capsys):
    panel = check("mark-31", mark(Counting(), [29, 30]))
    assert "does not count" in capsys.readouterr().out
    press_marks(panel, [30])
    click(panel, "check")
    assert "Right. " in text(panel) and not results() and record.kept("mark-31") is None


def test_only_the_whole_ladder_counts(results):
    climb(check("nim-ladder", ladder(Nim(misere=True), RUNGS[:2])))
    assert not results()


def test_a_slip_in_the_call_is_named():
    with pytest.raises(ValueError, match="nearest name is 'rule-for-31'"):
        check("rule-for-13", rule)
    with pytest.raises(TypeError, match="takes no game="):
        check("first-turn", 3, game=Subtraction([1]))
    with pytest.raises(TypeError, match="takes no start="):
        check("rule-for-31", rule, start=0)
    with pytest.raises(TypeError, match=r"Give it mark\(\.\.\.\), not \[18\]"):
        check("mark-31", [18])
    with pytest.raises(TypeError, match=r"Give it ladder"):
        check("nim-ladder", mark(Nim(misere=True), RUNGS))
    with pytest.raises(TypeError, match="Counting"):
        check("rule-for-31", rule, game=Counting)


def test_looking_for_a_likely_mistake_prints_nothing_more(capsys):
    check("rule-for-31", lambda said: print("asked") or said % 4 != 0)
    with_replies = capsys.readouterr().out
    EXERCISES["rule-for-31"].test(lambda said: print("asked") or said % 4 != 0)
    assert "asked" in with_replies and with_replies == capsys.readouterr().out


def test_the_course_loads_no_heavy_library():
    code = "import sys, gamelib.course; print({'numpy', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
