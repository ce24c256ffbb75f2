"""Every formula, held against search from the rules alone."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import Counting, Euclid, Multiplication, Nim, Octal, Solver, Subtraction, Sum, Wythoff
from gamelib.solver import mex
from tests.helpers import assert_formula_matches_search

takes = st.sets(st.integers(1, 12), min_size=1, max_size=5)
codes = st.from_regex(r"[04]?\.[0-7]{1,3}", fullmatch=True)


@given(st.integers(-3, 5), st.integers(0, 40), st.integers(1, 5), st.integers(0, 5), st.booleans())
def test_counting(first, length, least, more, misere):
    game = Counting(first + length, first, least, least + more, misere)
    assert_formula_matches_search(game, range(first - 1, first + length + 1))


@given(takes, st.booleans())
def test_subtraction(takes, misere):
    assert_formula_matches_search(Subtraction(takes, misere), [700, 333, *range(80)])


@given(st.integers(1, 6), st.integers(0, 6), st.booleans())
def test_subtraction_with_an_unbroken_run_of_takes(least, more, misere):
    assert_formula_matches_search(Subtraction(range(least, least + more + 1), misere), range(90))


@given(takes)
def test_subtraction_period_is_true_and_least(takes):
    search = Solver(Subtraction(takes))
    values = [search.grundy(heap) for heap in range(1500)]
    start, length = Subtraction(takes).period()
    assert values[start + length :] == values[start:-length]
    assert start == 0 or values[start - 1] != values[start - 1 + length]
    assert all(values[start + less :] != values[start:-less] for less in range(1, length))
    assert Subtraction(takes).grundy_values(1500).tolist() == values


def test_euclid():
    assert_formula_matches_search(Euclid(), product(range(60), repeat=2))


@given(st.integers(1, 400), st.integers(2, 6), st.integers(0, 7))
def test_multiplication(target, low, more):
    assert_formula_matches_search(Multiplication(target, low, low + more), range(1, target + 3))


@pytest.mark.parametrize("misere", [False, True])
def test_wythoff(misere):
    assert_formula_matches_search(Wythoff(misere), product(range(42), repeat=2))


@pytest.mark.parametrize("n", [0, 1, 2, 31, 32, 33, 90])
def test_wythoff_table(n):
    search = Solver(Wythoff())
    expected = [[search.grundy((a, b)) for b in range(n)] for a in range(n)]
    assert Wythoff().grundy_values(n).tolist() == expected


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("plates", range(5))
def test_nim(misere, plates):
    assert_formula_matches_search(Nim(misere), product(range(6), repeat=plates))


@given(codes, st.lists(st.integers(0, 6), max_size=2))
def test_octal(code, heaps):
    assert_formula_matches_search(Octal(code), [tuple(heaps), (9,)])


@given(codes)
def test_octal_far_past_where_a_period_is_proved(code):
    game, values = Octal(code), []
    for heap in range(130):
        worth = [[values[part] for part in move] + [0, 0] for move in game.moves((heap,))]
        values.append(mex(parts[0] ^ parts[1] for parts in worth))
    assert game.grundy_values(130).tolist() == values
    wins = [move for move in game.moves((129, 40)) if game.grundy(move) == 0]
    assert sorted(game.winning_moves((129, 40))) == sorted(set(wins))


small = st.integers(0, 4)
parts = st.one_of(
    st.tuples(st.just(Nim()), st.tuples(small, small)),
    st.tuples(st.just(Wythoff()), st.tuples(small, small)),
    st.tuples(st.just(Euclid()), st.tuples(st.integers(0, 13), small)),
    st.tuples(st.just(Subtraction([1, 3, 4])), st.integers(0, 9)),
    st.tuples(st.just(Octal(".77")), st.tuples(small)),
    st.tuples(st.just(Counting(7, misere=False)), small),
    st.tuples(st.just(Multiplication(12, 2, 3)), st.integers(1, 4)),
    st.tuples(st.just(Sum(Nim(), Subtraction([2]))), st.tuples(st.tuples(small), small)),
)


@given(st.lists(parts, min_size=1, max_size=3))
def test_sum(parts):
    games, position = zip(*parts, strict=True)
    assert_formula_matches_search(Sum(*games), [position])
