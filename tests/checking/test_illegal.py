import pytest

from gamelib import (
    Counting,
    Euclid,
    Multiplication,
    Nim,
    Octal,
    Subtraction,
    Sum,
    TicTacToe,
    Wythoff,
    check_strategy,
)
from gamelib.checking.illegal import why_illegal

SEVENS = Subtraction(range(1, 8))


@pytest.mark.parametrize(
    ("game", "position", "answer", "words"),
    [
        (SEVENS, 100, 4, "takes 96, but you can take at most 7. If 4 is the size of your move"),
        (SEVENS, 100, 100, "Nothing has changed"),
        (SEVENS, 100, 101, "goes up"),
        (SEVENS, 2, -1, "more than there is"),
        (SEVENS, 2, "1", "One whole number"),
        (Subtraction([1, 3, 4]), 9, 7, "The takes allowed are [1, 3, 4]"),
        (Counting(), 2, 6, "adds 4, but you can add at most 3"),
        (Multiplication(1000), 20, 3, "If 3 is the size"),
        (Wythoff(), (7, 12), (8, 7), "another order"),
        (Wythoff(), (7, 12), (5, 3), "same number from each"),
        (Euclid(), (11, 2), (4, 2), "takes 7"),
        (Nim(), (3, 4, 5), (3, 4), "write 0 for an empty one"),
        (Nim(), (3, 4, 5), (1, 1), "length 3"),
        (Nim(), (3, 4, 5), (2, 2, 5), "changes 2 places"),
        (Nim(), (3, 4, 5), (0, 0, 2), "is the size of your move"),
        (Nim(), (3, 4, 5), 2, "whole position"),
        (Octal(".77"), (13,), (5, 5), "takes 3, but you can take at most 2"),
        (Octal(".77"), (13,), (0, 12), "Drop the zeros"),
        (Sum(SEVENS, Nim()), (9, (3,)), (9, (4,)), "From 3 to 4 goes up"),
        (TicTacToe(), "X........", "O........", "just the 'X' in place 1"),
    ],
)
def test_the_real_fault_is_named(game, position, answer, words):
    assert words in why_illegal(game, position, answer)


def test_a_player_that_says_too_many_is_told_only_that():
    assert check_strategy(Counting(), lambda said: said + 4, 0).message.endswith(
        "not a legal move. From 0 to 4 adds 4, but you can add at most 3."
    )
