"""A slip in the Python gets its own sentence, wherever a function is asked for."""

import pytest

from gamelib import Subtraction, check_rule, check_strategy
from gamelib.course import ask_function, ask_move, check, judge
from gamelib.ui.views.verdict import Refutation
from gamelib.ui.widget import Widget
from tests.lessons import run
from tests.ui.driving import click, text

GAME = Subtraction([1, 3, 4])
ASKERS = {
    "rule": lambda f: check_rule(GAME, f, range(30)),
    "function": ask_function(GAME.mover_wins, [(n,) for n in range(30)]),
    "judge": lambda f: judge("one-three-four", f),
}


def written(body):
    run(f"def f(n):\n    {body}", names := {})
    return names["f"]


@pytest.mark.parametrize("asker", ASKERS)
@pytest.mark.parametrize(
    "body, words",
    [
        ("return not f(n - 1)", "needs a base case"),
        ("return n % 7 != 0 or n % 7 != 2", "is always true"),
        ("return not (n % 7 == 0 and n % 7 == 2)", "is never true"),
        ("return n % 7 == 1 or 3", "does not compare with 3"),
        ("return [0, 1][n + 2] > 0", "a place that the list does not have"),
        ("return n % 2 != 0 or not f(n / 2)", "use //"),
        ("table = [True]\n    return table(0)", "square brackets"),
        ("return [n > 0, False]", "just one"),
        ("return (1, 2) + (n)", "needs a comma"),
        ("return [[0] * 3] * 3 == n", "the same list"),
        ("return n^2 > 5", "^ is not a power"),
        ("return n / 7 % 2 == 1", "use //"),
        ("if n > 99:\n        heap = n\n    return heap > 0", "has no value yet"),
    ],
)
def test_a_slip_is_named(asker, body, words):
    verdict = ASKERS[asker](written(body))
    assert not verdict and words in verdict.message


@pytest.mark.parametrize(
    "body", ["return n / 3 > 1.5", "return n ^ n // 2 > 0", "return n % 7 != 0 and n % 7 != 3"]
)
def test_sound_python_is_not_blamed(body):
    message = ASKERS["rule"](written(body)).message
    assert not any(words in message for words in ("//", "power", "always", "never"))


def test_a_right_answer_is_left_alone():
    assert ASKERS["rule"](
        written("return n % 7 not in (0, 2) or n == 1 and n == 2\n    return ...")
    )


@pytest.mark.parametrize("asker", ASKERS)
def test_a_skeleton_with_a_gap_left_is_waiting(asker):
    verdict = ASKERS[asker](written("n += 0\n    if ...:\n        return True\n    return False"))
    assert verdict.status == "waiting" and "line 3" in verdict.message


def test_recursion_where_a_table_is_needed():
    moves = "[n - 2, n - 5] + [n // 2] * (n % 2 == 0 < n)"
    code = f"@cache\ndef f(n):\n    return any(not f(m) for m in {moves} if m >= 0)"
    run(f"from functools import cache\n{code}", names := {})
    assert "Fill a table" in check("first-table", names["f"]).message


@pytest.mark.parametrize(
    "player, words",
    [
        (lambda n: [n - 1, n - 3], "a list of moves"),
        ([16, 9], "A player is a function"),
        (16, "A player is a function"),
        (lambda n: 16, "same answer on an earlier turn"),
        (lambda n: 4, "size"),
    ],
)
def test_what_is_not_a_player(player, words):
    assert words in check_strategy(GAME, player, 20).message


def test_sizes_in_place_of_positions():
    verdict = check("fibonacci-moves", lambda position: range(1, min(position) + 1))
    assert "not just one number" in verdict.message


def test_a_losing_move_is_played_on_with_no_hint():
    panel = Widget(Refutation(verdict := ask_move(GAME, 20)(19), GAME))
    assert "16" not in verdict.message
    click(panel, "play")
    playing = panel.view.playing
    assert playing.match.line[0] == 19 and not GAME.mover_wins(playing.match.position)
    assert "Hint" not in text(panel)
    while not playing.match.over:
        playing.move(next(iter(GAME.moves(playing.match.position))))
    assert playing.match.players[playing.match.loser] == "person"
