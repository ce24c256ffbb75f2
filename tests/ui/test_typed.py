from collections import namedtuple
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

import pytest

from gamelib.ui.views.typed import read

Spot = namedtuple("Spot", "x y")
Side = Enum("Side", "LEFT RIGHT")


def local_class():
    @dataclass(frozen=True)
    class State:
        heap: int
        rest: object = ()

    return State


State = local_class()
PAIRS = [
    (Spot(1, 2), Spot(3, -4)),
    (frozenset({1}), frozenset({2, 3})),
    (frozenset({1}), frozenset()),
    (State(1), State(5, (1, 2))),
    (State(1, Spot(0, 0)), State(2, Spot(1, frozenset({"a 1 2"})))),
    ((3, Side.LEFT), (4, Side.RIGHT)),
    (Fraction(1, 2), Fraction(2, 3)),
    ("X..", " 'O "),
    ((9, "A"), (8, "B")),
]


@pytest.mark.parametrize(("like", "position"), PAIRS)
def test_a_position_is_read_as_python_prints_it(like, position):
    for wanted in like, position:
        found = read(repr(wanted), like)
        assert (found, type(found)) == (wanted, type(wanted))


@pytest.mark.parametrize(
    ("typed", "position"),
    [
        ("3 4", Spot(3, 4)),
        ("{3 4}", frozenset({3, 4})),
        ("3, 4", frozenset({3, 4})),
        ("3", State(3)),
        ("(1 2) (3 4)", ((1, 2), (3, 4))),
    ],
)
def test_bare_numbers_take_the_shape_of_the_start(typed, position):
    like = next(start for start, _ in PAIRS if type(start) is type(position))
    found = read(typed, like)
    assert (found, type(found)) == (position, type(position))


@pytest.mark.parametrize("typed", ["Spot(1)", "1 2 3", "Spot(1, len('a'))", "Spot(*[1, 2])", "\0"])
def test_anything_else_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match=r"Type one such as Spot\(x=1, y=2\)"):
        read(typed, Spot(1, 2))
