from itertools import product
from random import Random

import pytest

from gamelib import (
    CoinRow,
    Counting,
    Euclid,
    Nim,
    Ring,
    Solver,
    Subtraction,
    TicTacToe,
    TooLargeError,
    Wythoff,
)
from gamelib.match import Match, first_mistake, standings
from tests.helpers import game_of


def played(game, start, players, seed):
    match = Match(game, start, players, Random(seed))
    match.reply()
    return match


def test_the_perfect_computer_never_lets_go_and_the_fallible_one_does():
    assert {played(Counting(), 0, ["perfect", "fallible"], s).loser for s in range(20)} == {1}
    assert {played(Counting(), 0, ["fallible", "perfect"], s).loser for s in range(60)} == {0, 1}


@pytest.mark.parametrize(
    ("game", "positions"),
    [
        (Nim(), list(product(range(7), repeat=4))),
        (Nim(misere=True), list(product(range(7), repeat=4))),
        (Wythoff(), list(product(range(14), repeat=2))),
        (Subtraction([1, 3, 4]), range(30)),
    ],
)
def test_in_a_lost_position_it_resists_as_long_as_it_can(game, positions):
    search = Solver(game)
    for position in positions:
        if not game.mover_wins(position) and search.remoteness(position):
            for seed in range(3):
                move = played(game, position, ["perfect", "person"], seed).position
                assert search.remoteness(move) == search.remoteness(position) - 1


def test_it_varies_its_games():
    assert len({tuple(played(Counting(), 0, ["perfect"] * 2, s).line) for s in range(10)}) > 5


def test_an_illegal_move_changes_nothing():
    match = Match(Euclid(), (34, 12), ["person", "person"])
    with pytest.raises(ValueError, match=r"to \(33, 12\)"):
        match.move((33, 12))
    assert match.line == [(34, 12)]


def test_review():
    line = [0, 2, 3, 5, 6]
    assert standings(Counting(), line) == [1, 1, 1, -1, -1]
    assert first_mistake(Counting(), line, seat=0) == 2
    assert first_mistake(Counting(), line, seat=1) is None


@pytest.mark.parametrize("players", ["perfect", ["person"], ["person", "genius"], ["person"] * 7])
def test_bad_seats(players):
    with pytest.raises(ValueError, match="2 to 6 seats"):
        Match(Nim(), (1,), players)


@pytest.mark.parametrize(
    ("step", "error", "named"),
    [(lambda n: 1 - n, ValueError, "0 -> 1 -> 0"), (lambda n: n + 1, TooLargeError, "not ended")],
)
def test_two_functions_cannot_play_for_ever(step, error, named):
    with pytest.raises(error, match=named):
        played(game_of(lambda n: [step(n)]), 0, [step, step], 0)


def test_a_third_repetition_is_a_draw():
    match = Match(Ring(), 1, ["person", "person"])
    for square in [4, 6, 9, 1] * 2:
        assert not match.over
        match.move(square)
    assert (match.over, match.repeated, match.loser) == (True, True, None)


def test_a_mistake_is_any_drop_in_outcome():
    assert first_mistake(TicTacToe(), [".........", "X........", "XO......."], seat=1) == 1
    line = [(8, 15, 3, 7), (15, 3, 7), (3, 7), (3,), ()]
    assert standings(CoinRow(), line) == [11, -3, -3, -3, -3]
    assert first_mistake(CoinRow(), line, seat=0) == 0
