from itertools import product

import numpy as np
import pytest

from gamelib import (
    Counting,
    Euclid,
    Multiplication,
    Nim,
    Octal,
    Subtraction,
    Sum,
    TooLargeError,
    Wythoff,
)

HUGE = 10**18


@pytest.mark.parametrize(
    ("game", "position", "moves"),
    [
        (Counting(), 0, [2]),
        (Counting(31, 2, 2, 3), 1, [4]),
        (Counting(HUGE, most=10**17), 0, [10**17 - 10]),
        (Subtraction(range(1, 6)), 40, [36]),
        (Subtraction([1, 3, 4]), HUGE, [HUGE - 1]),
        (Subtraction([1, 10**9]), 5, [4]),
        (Euclid(), (34, 12), [(10, 12)]),
        (Euclid(), (11, 2), [(3, 2)]),
        (Euclid(), (24, 15), []),
        (Euclid(), (HUGE + 1, 2), [(3, 2)]),
        (Euclid(), (165580141, 102334155), [(63245986, 102334155)]),
        (Multiplication(17), 1, []),
        (Multiplication(19), 1, [2]),
        (Multiplication(37), 1, [3, 4]),
        (Multiplication(162), 1, [9]),
        (Multiplication(163), 1, []),
        (Multiplication(9 * 18**20), 1, [9]),
        (Multiplication(9 * 18**20 + 1), 1, []),
        (Wythoff(), (22, 40), [(22, 36)]),
        (Wythoff(misere=True), (22, 40), [(22, 36)]),
        (Wythoff(), (HUGE, 0), [(0, 0)]),
        (Wythoff(), (1618033988749894848, 2618033988749894848), []),
        (Nim(), (8, 13, 20), [(8, 13, 5)]),
        (Nim(misere=True), (8, 13, 20), [(8, 13, 5)]),
        (Nim(), (3, 7, 8, 11, 12), [(3, 7, 3, 11, 12), (3, 7, 8, 0, 12), (3, 7, 8, 11, 7)]),
        (Nim(misere=True), (1, 1, 1), []),
        (Sum(Nim(), Euclid()), ((HUGE,), (5, 1)), [((5,), (5, 1))]),
    ],
)
def test_winning_moves(game, position, moves):
    assert game.winning_moves(position) == moves
    assert game.mover_wins(position) is bool(moves)


def test_losing_positions():
    stops = [s for s in range(1, 32) if not Counting(31, 2, 2, 3).mover_wins(s)]
    assert stops == [4, 5, 9, 10, 14, 15, 19, 20, 24, 25, 29, 30]
    lost = [n for n in range(2, 5834) if not Multiplication(n).mover_wins(1)]
    assert lost == [*range(10, 19), *range(163, 325), *range(2917, 5833)]
    pairs = [(a, b) for a, b in product(range(40), repeat=2) if not Wythoff().mover_wins((a, b))]
    smaller = [0, 1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24]
    assert [(a, b) for a, b in pairs if a <= b] == [(a, a + k) for k, a in enumerate(smaller)]


def test_grundy_values():
    assert Subtraction([1, 3, 4]).grundy_values(14).tolist() == [0, 1, 0, 1, 2, 3, 2] * 2
    assert Wythoff().grundy_values(11)[10, :8].tolist() == [10, 11, 9, 8, 13, 12, 0, 15]
    assert Octal(".77").grundy((5,)) == 4
    assert Octal(".77").grundy((HUGE,)) == Octal(".77").grundy((76,))
    assert Sum(Nim(), Wythoff()).grundy(((3,), (1, 1))) == 1
    differ = Octal(".161").grundy_values(600) != Octal(".36").grundy_values(600)
    assert np.flatnonzero(differ)[0] == 519


@pytest.mark.parametrize(
    ("game", "start", "length"),
    [
        (Subtraction([1, 2]), 0, 3),
        (Subtraction([1, 3]), 0, 2),
        (Subtraction([2, 5, 7]), 0, 22),
        (Subtraction([2, 4, 7]), 8, 3),
        (Subtraction(range(1, 100_000)), 0, 100_000),
        (Octal("0.77"), 71, 12),
        (Octal(".07"), 53, 34),
        (Octal(".45"), 498, 20),
        (Octal(".356"), 7315, 142),
        (Octal("4.3"), 2, 2),
        (Octal(".0"), 0, 1),
    ],
)
def test_periods(game, start, length):
    assert (game.period().start, game.period().length) == (start, length)


def test_a_period_is_given_only_when_proved():
    with pytest.raises(TooLargeError, match="first 3,000 heaps"):
        Octal(".6").period(limit=3000)
    kayles = Octal(".77")
    with pytest.raises(TooLargeError):
        kayles.period(limit=160)
    assert kayles.period(limit=170) == (71, 12)


def test_too_many_winning_moves_to_list():
    with pytest.raises(TooLargeError):
        Octal(".77").winning_moves((HUGE,))
    with pytest.raises(TooLargeError):
        Counting(HUGE + 1, least=10**9, most=10**10).winning_moves(HUGE - 10**10)


def test_numpy_numbers_and_lists_do_not_overflow():
    big = np.array([4_000_000_000, 2_000_000_001], np.int64)
    assert Euclid().winning_moves(big) == [(1_999_999_999, 2_000_000_001)]
    assert Multiplication(np.int8(100)).winning_moves(np.int8(20)) == [100, 120, 140, 160, 180]
    [move] = Nim().winning_moves([np.uint8(200), np.uint8(100)])
    assert move == (100, 100)
    assert {type(heap) for heap in move} == {int}
