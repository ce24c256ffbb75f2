"""How a page cuts a cell, and reads what is typed in a field."""

import ast
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib.course.exercises import Clicked
from gamelib.course.lessons import EXERCISES as CHECKS
from gamelib.course.shapes import UnreadableError, read
from gamelib.notebook.forms import form_of
from tests.lessons import BY_NAME, EXERCISES, as_people_write, run, run_all

HALF = Fraction(1, 2)
FIELDS = [exercise for exercise in EXERCISES if form_of(exercise.code).pieces]


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_the_learner_gets_every_blank_and_not_the_check(exercise):
    form = form_of(exercise.code)
    assert form.exercise is CHECKS[exercise.name] and form.own + form.hand_in == exercise.code
    assert f'"{exercise.name}"' not in form.own and "= ..." not in form.hand_in
    assert len(form.pieces) in (0, 3 if type(form.exercise).__name__ == "Flaw" else 2)
    assert len(form.shapes) == max(len(form.pieces) - 1, 0)
    # A definition in its cell would put an editor in the board's place.
    assert not (isinstance(form.exercise, Clicked) and form.own)


def value(name, typed):
    return read(typed, CHECKS[name].blanks()[-1])


@pytest.mark.parametrize(
    "name, typed, meant",
    [
        *(("eleven-two", t, (10, 12)) for t in ("10, 12", "10 12", " (10, 12) ", "10, 12,")),
        *(("eleven-two", t, (10, 12)) for t in ("[10; 12]", "10개, 12개", "10과 12", "(10,12).")),
        ("eleven-two", "１０， １２", (10, 12)),  # noqa: RUF001
        *(("eleven-two", t, (3, 2)) for t in ("3 by 2", "3x2", "3 × 2", "3 and 2", "11 - 8, 2")),
        ("eleven-two", "100,120", (100, 120)),
        ("float-ratio", "165,580,141, 102,334,155", (165580141, 102334155)),
        *(("count-to-100", t, 44) for t in ("44.", "044", "44.0", "144 % 100", "stop_on = 44")),
        *(("count-to-100", t, 44) for t in ("99 - 55", "99 -55", "4\u200b4", "\ufeff44\u00a0")),
        *(("hundred-coins", t, 96) for t in ("96개", "96 coins", "96개입니다", "동전 96개")),
        *(
            ("count-the-work", t, 10**9)
            for t in ("1,000,000,000", "1 000 000 000", "1_000_000_000")
        ),
        *(("count-the-work", t, 10**9) for t in ("1000000 × 1000", "10^9", "1e9", "10⁹", "10**9")),
        *(("count-the-work", t, 10**9) for t in ("1,000,000 x 1,000", "10억", "1 billion steps")),
        ("count-the-work", "100만 × 1000", 10**9),
        ("count-the-work", "2 × 10^3", 2000),
        *(("value-of-a-row", t, 5) for t in ("2 ^ 3 ^ 4", "2 xor 3 XOR 4", "2⊕3⊕4")),
        ("five-plates", "3 7 8⊕11 11 12", (3, 7, 3, 11, 12)),
        ("safe-seat", "1×2", 2),
        ("answer-the-coin", "−70 −40", (-70, -40)),
        ("answer-the-coin", "(-70,40)", (-70, 40)),
        ("move-from-values", "1000 (37 42) (10, 4)", (1000, (37, 42), (10, 4))),
        ("move-from-values", "1,000, 37, 42, 10, 4", (1000, (37, 42), (10, 4))),
        *(("raise-a-value", t, (5, (3,))) for t in ("5, 3", "(5, (3,))")),
        ("second-player-games", "285,714,285", 285714285),
        ("second-player-games", "10¹⁸ // 7", 10**18 // 7),
        ("second-player-games", "1e18 + 1", 10**18 + 1),
        *(("stop-on-25", t, HALF) for t in ("1/2", "½", "50%", "0.5", "2분의 1", "Fraction(1, 2)")),
        ("label-of-25", "1/2 0 1 / 2", (HALF, 0, HALF)),
        ("beat-the-creeper", "2×5×8", [2, 5, 8]),
        ("least-plus-greatest", "4", [4]),
        ("any-winning-move", "1 → 3 -> 6", [1, 3, 6]),
        ("bug-hunt", "(7, 12), (15, 25)", [(7, 12), (15, 25)]),
        *(("must-repeat", t, "BDE") for t in ("b, d e", "“BDE”")),
        *(("octal-code", t, "0.07") for t in ("0.07", '"0.07"')),
    ],
)
def test_a_value_is_read_as_people_write_it(name, typed, meant):
    assert repr(value(name, typed)) == repr(meant)


@pytest.mark.parametrize(
    "name, typed, cause",
    [
        ("count-to-100", "45=44", "“=” cannot be read"),
        ("count-to-100", "44 or 45", "“or” cannot be read"),
        ("count-to-100", "not 44", "“not” cannot be read"),
        ("count-to-100", "forty", "“forty” cannot be read here. Type one whole number."),
        ("count-to-100", "44k", "“k” cannot be read"),
        ("count-to-100", "44, 45", "reads as 44, 45"),
        ("count-to-100", "89/2", "89/2, which is not whole"),
        *(("count-to-100", t, "cannot be worked out") for t in ("(44", "1/0", "9^9^9", "4^0.5")),
        *(("count-to-100", t, "cannot be worked out") for t in ("coins", "\u200b", "()", "4 +")),
        ("count-to-100", "9" * 400, "too long"),
        ("count-the-work", "1억 2천만", "does not fit"),
        ("eleven-two", "3", "Type 2 numbers"),
        ("eleven-two", "1,000", "reads as 1000"),
        ("five-plates", "3, 7, 8^11, 11, 12", "“^” could mean two things"),
        ("any-winning-move", "1-3-6", "“1-3” could mean two things"),
        ("bug-hunt", "7, 12, 15", "Type pairs"),
        ("stop-on-25", "1½", "reads as 1, 1/2"),
        ("must-repeat", "BDZ", "“Z” is not one of the steps. Type letters from A, B"),
        ("must-repeat", "ㅠㅇ", "is not one of the steps"),
    ],
)
def test_what_cannot_be_read_gets_its_cause(name, typed, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        value(name, typed)


@given(st.text("0123456789 ,.()+-*/^%e×x=½²억개", max_size=12), st.sampled_from(FIELDS))
def test_anything_is_read_or_refused_in_a_sentence(typed, exercise):
    form = form_of(exercise.code)
    ast.parse(form.filled({"fields": [typed] * len(form.shapes)}))


@pytest.mark.parametrize("exercise", FIELDS, ids=lambda exercise: exercise.name)
def test_a_printed_solution_is_read_as_it_stands(exercise):
    form, typed = form_of(exercise.code), as_people_write(exercise)
    assert [*form.readings(typed)] == []
    names = run_all(exercise.lesson)[exercise.index][1].copy()
    assert run(form.source({"fields": typed}), names)


@pytest.mark.parametrize(
    "name, typed, shown",
    [
        ("count-the-work", "10^9", "“10^9” was read as 1,000,000,000, with ^ as a power."),
        ("value-of-a-row", "2 ^ 3", "“2 ^ 3” was read as 1, with ^ as XOR."),
        ("hundred-coins", "96개", "“96개” was read as 96."),
        ("eleven-two", "3x2", "“3x2” was read as (3, 2)."),
    ],
)
def test_a_reading_is_shown_if_it_differs(name, typed, shown):
    assert [*form_of(BY_NAME[name].code).readings([typed])] == [shown]


def test_what_cannot_go_into_python_is_kept_as_a_comment():
    form = form_of('stop_on = ...\ncheck("count-to-100", stop_on)')
    assert form.filled({"fields": ["3", "29"]}) == "# 3\n# 29\nstop_on = ..."
    assert form.filled({"fields": ["len(x)"]}) == "# len(x)\nstop_on = ..."
