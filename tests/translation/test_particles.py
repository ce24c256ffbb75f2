from fractions import Fraction

import pytest

from gamelib.text.particles import fill

READINGS = {
    "을": [0, 1, 3, 6, 7, 8, 10, 20, 31, 100, 2000, 10**4, 10**8, 10**11, 10**16, 10**18, -3],
    "를": [2, 4, 5, 9, 12, 1002, 10**12, 3 * 10**15, 10**20, 10**12 + 4, -9, 2**64 + 3],
}
READINGS["을"] += [
    Fraction(1, 2),
    "2.50",
    "10**9",
    "10²",
    (2, 3),
    "'님'",
    "n",
    "XOR",
    "tuple",
    None,
]
READINGS["를"] += [Fraction(2, 3), 2.5, [(1, 4)], "X...O....", "더미", "list", True, "50%", ""]
READINGS["을"] += ["<code>set</code>", "&#39;m&#39;", "1,000,000,000,000,000,000", "(3,100)"]
READINGS["를"] += ["<b>4</b>", "&#39;a&#39;", "1_000_000_000_000", "__str__"]


@pytest.mark.parametrize("wanted", READINGS)
def test_a_particle_follows_how_the_value_is_read(wanted):
    for value in READINGS[wanted]:
        assert fill("{x:을}", {"x": value}) == fill("{x:를}", {"x": value}) == f"{value}{wanted}"


@pytest.mark.parametrize(
    "forms",
    [
        "3은 4는 7은",
        "3이 4가 7이",
        "3과 4와 7과",
        "3으로 4로 7로",
        "3으로는 4로는 7로는",
        "3이에요 4예요 7이에요",
        "3이라고 4라고 7이라고",
        "3이었습니다 4였습니다 7이었습니다",
    ],
)
def test_either_form_of_a_particle_gives_the_right_one(forms):
    for form in forms.split():
        assert " ".join(fill(f"{{x:{form[1:]}}}", {"x": x}) for x in (3, 4, 7)) == forms


def test_a_particle_goes_with_a_format_or_alone():
    assert (
        fill('{n:,을} "{n}"{n:~이} {p:.1f은}', {"n": 1002, "p": 0.31}) == '1,002를 "1002"가 0.3은'
    )


def test_a_particle_with_one_form_is_refused():
    with pytest.raises(ValueError, match="에서 is no particle with two forms"):
        fill("{x:에서}", {"x": 3})
