from itertools import product

import pytest

from gamelib import (
    Counting,
    Euclid,
    GrundysGame,
    Nim,
    Ring,
    Subtraction,
    Wythoff,
    check_rule,
    check_strategy,
)
from gamelib.course.puzzles import FibonacciNim
from gamelib.ui import graph, picture, play
from gamelib.ui.views.verdict import Refutation
from gamelib.ui.widget import Widget
from tests.helpers import game_of
from tests.ui.driving import click, problem, targets, text
from tests.ui.measuring import PHONE, labels, on_a_phone, pictures, size


def shown(verdict):
    return Widget(Refutation(verdict, verdict._game))


@pytest.mark.parametrize(
    ("rule", "players"),
    [(lambda n: n % 7 != 0, ["person", "perfect"]), (lambda n: n % 5 != 0, ["perfect", "person"])],
)
def test_the_learner_defends_the_seat_that_their_rule_says_wins(rule, players):
    panel = shown(check_rule(Subtraction(range(1, 6)), rule, range(30)))
    click(panel, "play")
    assert panel.view.playing.match.players == players


def test_a_tile_of_the_counterexample_starts_the_game():
    panel = shown(check_rule(Counting(), lambda said: False, [1, 2]))
    click(panel, *[label for label in targets(panel) if label.endswith("3")])
    assert panel.view.playing.match.line[:3] == [1, 3, 6]
    click(panel, "verdict")
    assert "What your rule says" in text(panel)


def test_every_wrong_position_is_crossed():
    squares = list(product(range(8), repeat=2))
    panel = shown(check_rule(Wythoff(), lambda pair: True, squares))
    strokes_of_a_cross, in_the_key = 4, 1
    assert panel.view.errors(860).svg().count("<line") == strokes_of_a_cross * (7 + in_the_key)


def test_a_ratio_rule_need_not_label_the_zeros():
    verdict = check_rule(Euclid(), lambda pair: max(pair) / min(pair) > 1.618, [(1, 1), (2, 1)])
    assert "Fact 2 breaks at (1, 1)" in verdict.message


def test_a_counterexample_too_big_to_draw_is_still_told():
    panel = shown(check_rule(Nim(), lambda plates: False, [(10**18, 5), (1, 1)]))
    assert "the move to (5, 5) wins" in text(panel)
    assert "Play this position" not in text(panel)


def test_a_lost_game_can_be_stepped_through():
    panel = shown(check_strategy(Counting(), lambda said: said + 1, 23))
    panel._press("step", "2")
    assert f"The count stands at {panel.view.line[2]}" in panel._html


def test_a_rule_about_draws_is_drawn_with_three_labels():
    claimed = [-1, 0, 1, 1, 1, -1, 0, 1, 1, 0]  # Wrong at 4.
    panel = shown(check_rule(Ring(), claimed.__getitem__, range(10)))
    assert list(labels(panel).values()) == claimed
    assert pictures(panel)[-1].count("<line") == 4 * 2
    click(panel, "play")
    assert panel.view.playing.match.players == ["person", "perfect"]


def test_a_verdict_fits_a_phone():
    panel = on_a_phone(shown(check_rule(Counting(), lambda said: said % 4 != 1, range(31))))
    assert [size(drawn)[0] <= PHONE for drawn in pictures(panel)] == [True, True]


@pytest.mark.parametrize(("answer", "status"), [(..., "waiting"), (True, "wrong")])
def test_the_output_carries_the_status_as_data(answer, status):
    _, metadata = check_rule(Counting(), lambda said: answer, range(31))._repr_mimebundle_()
    assert metadata["gamelib"] == {"status": status}


def chomp(rows):
    for i, length in enumerate(rows):
        for keep in range(i == 0, length):
            yield rows[:i] + tuple(min(row, keep) for row in rows[i:])


@pytest.mark.parametrize(
    ("game", "start", "positions"),
    [
        (game_of(chomp), (3, 3), [(a, b) for a in range(1, 6) for b in range(a + 1)]),
        (FibonacciNim(), (7, 6), list(product(range(8), range(1, 8)))),
        (game_of(GrundysGame().moves), (8,), [(n,) for n in range(12)]),
    ],
)
def test_a_game_with_only_moves_gets_everything(game, start, positions):
    board = play(game, start)
    while targets(board):
        click(board, f"Move to {game.winning_moves(board.view.match.position)[0]}")
    assert "You win!" in text(board)
    tree = graph(game, start)
    tree._press("step", "999")
    assert f"From {start} the move to" in text(tree)
    values = picture(game, positions)
    click(values, "grundy")
    assert (problem(values), "its Grundy value." in text(values)) == ("", True)
    assert check_strategy(game, lambda position: game.winning_moves(position)[0], start)
    assert "What your rule says" in text(shown(check_rule(game, lambda p: True, positions)))
