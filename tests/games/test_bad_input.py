from dataclasses import FrozenInstanceError

import pytest

from gamelib import Counting, Euclid, Multiplication, Nim, Octal, Solver, Subtraction, Sum, Wythoff


@pytest.mark.parametrize(
    ("game", "position", "error", "named"),
    [
        (Counting(), 32, ValueError, "31 or less, not 32"),
        (Counting(), -1, ValueError, "0 or more, not -1"),
        (Subtraction([1]), 2.5, TypeError, "2.5"),
        (Subtraction([1]), "7", TypeError, "'7'"),
        (Subtraction([1]), True, TypeError, "True"),
        (Euclid(), (1, 2, 3), ValueError, r"two numbers.*\(1, 2, 3\)"),
        (Euclid(), "12", TypeError, "'12'"),
        (Multiplication(9), 0, ValueError, "1 or more, not 0"),
        (Wythoff(), (3, -4), ValueError, "-4"),
        (Nim(), 5, TypeError, "tuple of heaps"),
        (Nim(), {1, 2}, TypeError, "tuple of heaps"),
        (Octal(".77"), (1.0,), TypeError, "1.0"),
        (Sum(Nim(), Nim()), ((1,),), ValueError, "each of the 2 games"),
    ],
)
def test_positions(game, position, error, named):
    for ask in (game.moves, game.mover_wins, game.winning_moves, Solver(game).mover_wins):
        with pytest.raises(error, match=named):
            ask(position)


@pytest.mark.parametrize(
    ("make", "error", "named"),
    [
        (lambda: Counting(least=4, most=3), ValueError, "least=4, most must be 4 or more, not 3"),
        (lambda: Counting(last=0), ValueError, "last must be 1 or more"),
        (lambda: Subtraction([1, 0]), ValueError, "1 or more, not 0"),
        (lambda: Subtraction([]), ValueError, r"not \[\]"),
        (lambda: Subtraction(3), TypeError, "such as"),
        (lambda: Multiplication(100, low=1), ValueError, "2 or more, not 1"),
        (lambda: Nim(misere="no"), TypeError, "True or False"),
        (lambda: Nim((3, 4)), TypeError, "True or False"),
        (lambda: Octal(0.77), TypeError, "text"),
        (lambda: Octal(".78"), ValueError, "'.78'"),
        (lambda: Octal("77"), ValueError, "'77'"),
        (lambda: Octal("2.7"), ValueError, "'2.7'"),
        (lambda: Sum(Nim(), Counting()), ValueError, "misère"),
        (lambda: Sum(Nim), TypeError, "brackets"),
        (lambda: Counting().grundy(0), ValueError, "normal play"),
        (lambda: Nim(True).grundy((1,)), ValueError, "normal play"),
        (lambda: Wythoff(True).grundy_values(3), ValueError, "normal play"),
        (lambda: Subtraction([1], True).period(), ValueError, "normal play"),
        (lambda: Solver(Nim(True)).grundy((1,)), ValueError, "normal play"),
    ],
)
def test_rules(make, error, named):
    with pytest.raises(error, match=named):
        make()


def test_games_are_immutable_values():
    assert Octal("0.770") == Octal(".77")
    assert len({Subtraction([3, 1, 1]), Subtraction((1, 3))}) == 1
    with pytest.raises(FrozenInstanceError):
        Euclid().misere = True
