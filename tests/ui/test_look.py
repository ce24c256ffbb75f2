"""What a board keeps in view, and that its picture agrees with the lesson's words."""

import re
from itertools import product

import pytest

from gamelib import Counting, Nim, Sum, Wythoff, check_rule
from gamelib.course.reasoning.wording import phrase
from gamelib.site.pages.prose import prose
from gamelib.ui import explore, ladder, play
from gamelib.ui.boards import board_for
from gamelib.ui.boards.board import Scene
from gamelib.ui.views.verdict import Refutation
from tests.ui.driving import buttons, click, targets, text


def in_view(panel):
    return re.sub("<details>.*</details>", "", panel.screen.html)


def test_a_new_game_shows_two_buttons_and_folds_the_rules_and_the_settings():
    panel = play(Counting(), 0)
    assert [*buttons(panel)] == ["Swap who starts", "Hint"]
    assert not re.search("<select|<input|Whoever", in_view(panel))
    assert "Whoever says 31 loses." in text(panel)
    click(panel, "Say 1")
    assert [*buttons(panel)] == ["Swap who starts", "Hint", "Restart", "Undo"]


@pytest.mark.parametrize(("start", "won"), [(29, True), (30, False)])
def test_only_a_win_looks_like_one(start, won):
    free, rung = play(Counting(), start), ladder(Counting(), [start])
    click(rung, "I start")
    for panel in free, rung:
        click(panel, f"Say {start + 1}")
        assert ("status won" in panel.screen.html) == won


def test_a_wrong_rule_for_triples_shows_the_grid_of_its_counterexample():
    positions = product(range(8), repeat=3)
    verdict = check_rule(Nim(), lambda p: p[0] ^ p[1] ^ p[2] != 0 or p == (5, 3, 6), positions)
    drawn = Refutation(verdict, Nim()).errors(340).svg()
    assert re.findall(r"first number \d", drawn) == ["first number 5"]


@pytest.mark.parametrize("start", [(14, 9), (10, 17), (30, 2)])
def test_the_queens_first_number_runs_across_on_a_phone(start):
    def place(position):
        drawn = board_for(Wythoff()).draw(Scene([start, position], [0], "AB", width=340)).svg()
        return [*map(float, re.search(r"translate\((\S+) (\S+)\) scale", drawn).groups())]

    (x, y), (left, level) = place((2, 1)), place((1, 1))
    assert left < x and level == y


def test_a_queen_in_a_sum_has_no_plates():
    panel = play(Sum(Nim(), Wythoff()), ((2, 3), (4, 3)))
    assert "Game 2: Move the queen to (4, 1)" in targets(panel)
    assert "plate 1:" not in text(panel)


def test_no_line_of_a_question_ends_inside_a_position():
    whole = '<span style="white-space:nowrap">(3, 5, 6)</span>'
    assert phrase("**Is** (3, 5, 6) <b>?") == f"<b>Is</b> {whole} &lt;b&gt;?"
    assert whole in prose("Try (3, 5, 6).")
    assert prose('Go. <span class="in-notebook">Run `f()` on (1, 2).</span>') == "<p>Go.</p>\n"


def test_lesson_threes_tree_on_a_phone_is_as_its_text_says():
    (panel := explore.tree()).receive({"width": 340})
    assert "has 68 nodes, and only its top fits" in text(panel) and "more below" in text(panel)
    panel._press("a", "16")
    assert "Nodes: 9." in text(panel)
