from fractions import Fraction

import numpy as np
import pytest

from gamelib import Nim
from gamelib.course import ask_example, ask_function, ask_move, ask_value, check


def test_every_winning_move_is_accepted_in_any_form():
    for move in [(3, 7, 3, 11, 12), [3, 7, 8, 0, 12], np.array([3, 7, 8, 11, 7])]:
        assert check("five-plates", move)


@pytest.mark.parametrize(
    ("answer", "sentence"),
    [
        ((8, 13, 4), "That move is legal"),
        ((9, 13, 4), "changes 2 places"),
        (5, "tuple of heaps"),
        ("8 13 5", "tuple of heaps"),
        (None, "None"),
        ((8, 13, ...), "waiting"),
    ],
)
def test_a_wrong_move_is_explained_without_the_answer(answer, sentence):
    verdict = ask_move(Nim(), (8, 13, 20))(answer)
    assert not verdict
    assert sentence in verdict.message
    assert "(8, 13, 5)" not in verdict.message


def test_values():
    assert ask_value(lambda: True)(np.True_)
    assert ask_value(lambda: Fraction(1, 2))(0.5)
    assert ask_value(lambda: {(1, 2), (3, 5)})([[3, 5], (1, 2)])
    assert not ask_value(lambda: 1)(True)
    assert not ask_value(lambda: {1})([{}])
    assert not ask_value(lambda: 10**18 + 1)(1e18)
    assert "37" not in ask_value(lambda: 37)(36).message


def test_an_exercise_that_nothing_could_pass_or_fail_is_refused():
    with pytest.raises(ValueError, match="No move wins"):
        ask_move(Nim(), (2, 2))
    with pytest.raises(ValueError, match="no cases"):
        ask_function(abs, [])


def test_a_mistyped_name():
    with pytest.raises(ValueError, match="nearest name is 'bug-hunt'"):
        check("bughunt", [])


def test_right_answers_in_other_forms():
    assert ask_function(lambda n: n > 1, [(1,), (2,)])(lambda n: np.where(n <= 1, False, True))
    assert ask_function(lambda n: iter(range(n)), [(3,)])(lambda n: [0, 1, 2])
    assert ask_value(lambda: frozenset({1, 2}))([2, 1])
    assert not ask_value(lambda: frozenset({1, 2}))([2])
    case = ([3, 1, 2],)
    assert ask_function(lambda row: row.pop(), [case])(list.pop)
    assert case == ([3, 1, 2],)


@pytest.mark.parametrize(
    ("slip", "sentence"),
    [
        (lambda: ask_value(41), "Give a function"),
        (lambda: ask_example(lambda n: n == 7)(7), "objection gave True"),
        (lambda: ask_function(lambda n: None, [(1,)])(abs), "gave None for"),
        (lambda: ask_value(lambda: len(5))(1), "has no len"),
    ],
)
def test_a_teachers_slip_is_raised(slip, sentence):
    with pytest.raises(TypeError, match=sentence):
        slip()


@pytest.mark.parametrize(
    ("objection", "error"),
    [
        (lambda heaps: len(heaps) > 2 and "Too many.", "has no len"),
        (lambda heaps: Nim().mover_wins(heaps), "tuple of heaps"),
        (lambda n: len(5), "has no len"),
        (lambda n: n > 3 and int("x"), "invalid literal"),
        (lambda: None, "takes 0 positional"),
    ],
)
def test_an_objection_that_fails_blames_nobody(objection, error):
    verdict = ask_example(objection)(7)
    assert not verdict and error in verdict.message
    assert verdict.message.startswith("This exercise could not use the answer 7. ")


@pytest.mark.parametrize("given", [False, True, "", 0])
def test_an_objection_gives_none_or_a_sentence(given):
    with pytest.raises(TypeError, match=f"objection gave {given!r}. It must give None"):
        ask_example(lambda n: given)(3)


def test_likely_mistakes_are_named():
    ask = ask_value(lambda: 7, mistakes={8: "One over."}.get, otherwise=lambda: "Try 3 coins.")
    assert ask(7)
    assert ask(8).message == "One over."
    assert ask(99).message == "It is not 99. Try 3 coins."
    assert "Give a number" in ask("8").message
