from fractions import Fraction as F

import pytest

from gamelib import Counting, Nim, Subtraction, loss_chances, simulate
from tests.helpers import game_of


def test_from_the_start():
    assert loss_chances(Counting(), 0, 3) == [F(171, 512), F(341, 1024), F(341, 1024)]
    assert loss_chances(Counting(), 0, 4) == [F(1, 12), 0, F(5, 12), F(1, 2)]


def test_after_stopping_on_a_number():
    known = {30: 0, 29: 0, 28: F(1, 2), 26: 1, 24: F(1, 4), 20: F(1, 2), 17: F(5, 16), 14: F(3, 8)}
    assert {said: loss_chances(Counting(), said, 3)[-1] for said in known} == known


@pytest.mark.parametrize("game", [Nim(), Nim(misere=True)])
def test_two_players_is_the_usual_game(game):
    for position in [(0, 0), (1, 1), (2, 2), (1, 2, 3), (3, 4)]:
        assert loss_chances(game, position, 2)[1] == game.mover_wins(position)


def test_in_normal_play_whoever_has_no_move_loses():
    assert loss_chances(Subtraction([1]), 4, 3) == [0, 1, 0]
    assert simulate(Subtraction([1]), 4, 3, 10, seed=0) == [0, 10, 0]
    assert simulate(Subtraction([1]), 0, 3, 10, seed=0) == [10, 0, 0]


def test_a_move_given_twice_is_not_twice_as_likely():
    game = game_of({2: [1, 0, 0], 1: [0], 0: []}.get)
    assert loss_chances(game, 2, 3) == [0, F(1, 2), F(1, 2)]


@pytest.mark.parametrize(
    ("game", "start", "seats"), [(Counting(), 0, 3), (Counting(), 0, 4), (Nim(), (2, 3, 4), 5)]
)
def test_simulation_agrees_and_is_seeded(game, start, seats):
    losses = simulate(game, start, seats, 100_000, seed=1)
    assert sum(losses) == 100_000
    for lost, chance in zip(losses, loss_chances(game, start, seats), strict=True):
        assert abs(F(lost, 100_000) - chance) < F(1, 150)
    assert losses == simulate(game, start, seats, 100_000, seed=1)
    assert losses != simulate(game, start, seats, 100_000, seed=2)


def test_one_player_is_refused():
    with pytest.raises(ValueError, match="2 or more, not 1"):
        loss_chances(Counting(), 0, 1)
