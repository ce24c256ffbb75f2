"""A player that moves second, and a rule about sizes."""

import pytest

from gamelib import CoinRow, Nim, Ring, Subtraction, TicTacToe, check_rule, check_strategy
from gamelib.ui.views.verdict import Refutation
from gamelib.ui.widget import Widget
from tests.ui.driving import click, text


def copy(plates):
    return min(plates), min(plates)


def shown(verdict):
    return Widget(Refutation(verdict, verdict._game))


def test_a_mirror_wins_only_as_the_second_player():
    assert (
        "moves first. Your player wins" in check_strategy(Nim(), copy, (4, 4), second=True).message
    )
    assert not check_strategy(Nim(), copy, (4, 4))


def test_the_second_players_own_move_is_blamed_and_played():
    verdict = check_strategy(Subtraction([1, 2]), lambda n: n - 1, 3, second=True)
    assert (verdict.line, verdict.counterexample) == ([3, 2, 1, 0], 2)
    assert "from 2 to 1 threw the win away" in verdict.message
    click(panel := shown(verdict), "play")
    assert panel.view.playing.match.waits_for_person and panel.view.playing.match.line == [2]


def test_no_second_player_passes_where_the_first_can_win():
    game = Subtraction([1, 2])
    verdict = check_strategy(game, lambda n: game.best_moves(n)[0], 4, second=True)
    assert "from 4, whoever moves first can win" in verdict.message
    assert verdict.counterexample == 3


@pytest.mark.parametrize("misere", [False, True])
def test_a_game_that_is_over_before_the_second_player_moves(misere):
    verdict = check_strategy(Subtraction([1], misere), lambda n: n - 1, 0, second=True)
    assert bool(verdict) is not misere


@pytest.mark.parametrize("game, start", [(TicTacToe(), "X...O...."), (CoinRow(), (3, 9, 1, 2, 8))])
def test_the_second_player_must_get_all_that_best_play_gets(game, start):
    def worst(position):
        best = game.best_moves(position)
        return min(game.moves(position), key=lambda move: move in best)

    assert check_strategy(game, lambda p: game.best_moves(p)[0], start, second=True)
    verdict = check_strategy(game, worst, start, second=True)
    assert not verdict and verdict.line.index(verdict.counterexample) % 2 == 1


def test_the_second_players_lead_is_stated_from_its_own_side():
    verdict = check_strategy(CoinRow(), lambda row: row[1:], (5, 1, 9, 1, 1), second=True)
    goal = -CoinRow().outcome((5, 1, 9, 1, 1))
    assert goal == 3 and "a lead of 3, but your player can be held to -13" in verdict.message


def test_a_second_player_with_loops():
    game = Ring()
    for start in (n for n in range(1, 10) if game.outcome(n) <= 0):

        def quickest(n):
            moves = game.best_moves(n)
            return min(moves, key=game.remoteness) if game.mover_wins(n) else moves[0]

        assert check_strategy(game, quickest, start, second=True)


def staircase(n):
    return tuple(range(1, n + 1))


def test_a_rule_is_given_the_size_and_refuted_by_one():
    assert check_rule(Nim(), lambda n: n % 4 != 3, range(1, 9), position_of=staircase)
    verdict = check_rule(Nim(), lambda n: n != 3, range(1, 9), position_of=staircase)
    assert verdict.counterexample == 7 and "wrong at 1 of the 8" in verdict.message
    assert "at 7. That stands for the position (1, 2, 3, 4, 5, 6, 7)." in verdict.message
    assert "Fact" not in verdict.message
    panel = shown(verdict)
    assert "What your rule says" in text(panel)
    click(panel, "play")
    assert panel.view.playing.match.line == [staircase(7)]


def test_sizes_that_are_positions_too_or_that_share_one():
    game = Subtraction([1, 2])
    assert check_rule(game, lambda n: n % 3 != 2, range(9), position_of=lambda n: n + 1)
    verdict = check_rule(game, lambda n: n % 3 != 0, range(9), position_of=lambda n: n // 2)
    assert verdict.counterexample == 1 and shown(verdict).view.position == 0
    backwards = check_rule(Nim(), lambda n: n % 4 == 3, range(1, 9), position_of=staircase)
    assert "exactly backwards" in backwards.message


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match=r"position_of must be a function.*\(1, 2\)"):
        check_rule(Nim(), bool, range(3), position_of=(1, 2))
    with pytest.raises(TypeError, match="second must be True or False, not 2"):
        check_strategy(Nim(), copy, (4, 4), second=2)
