"""Each problem's cases must reject the solutions that a pupil is likely to write."""

from dataclasses import replace
from decimal import Decimal, localcontext
from math import isqrt, log

import pytest

from gamelib import Subtraction
from gamelib.course import judge
from gamelib.course.contest.problems import PROBLEMS
from tests.course.contest import slips
from tests.course.contest.slow import SLOW, total

PHI = (1 + 5**0.5) / 2


def ways(heaps):
    all_of_them = total(heaps)
    return sum(heap ^ all_of_them < heap for heap in heaps)


def cut(period):
    return lambda n, takes: Subtraction(takes).mover_wins(n % period)


def by_decimal(digits):
    def queen(a, b):
        with localcontext(prec=digits):
            return min(a, b) != int(abs(a - b) * ((1 + Decimal(5).sqrt()) / 2))

    return queen


def period_from(start):
    """Lesson 1's period, once the table would be long."""
    return lambda n, takes: right("given-set")(
        n if n <= start else start - (start - n) % (min(takes) + max(takes)), takes
    )


def right(name):
    return PROBLEMS[name].formula


WRONG = {
    **slips.WRONG,
    "halving": [lambda n: n % 4 != 2, lambda n: right("halving")(n % 2**32)],
    "count": [
        lambda n, m: n % (m + 1) != 0,
        lambda n, m: not ((n - 1) / (m + 1)).is_integer(),
        lambda n, m: (n - 1) % ((m + 1) % 2**32 or 1) != 0,
    ],
    "given-set": [
        *map(period_from, [1000, 10**4, 10**5]),
        *map(cut, [2520, 5040, 27720, 55440, 720720]),
        lambda n, takes: n % (min(takes) + max(takes)) >= min(takes),
        lambda n, takes: Subtraction(takes[:9]).mover_wins(n),
    ],
    "one-three-four": [lambda n: n % 5 != 0, lambda n: n % 2**32 % 7 not in (0, 2)],
    "powers-of-four": [lambda n: n % 5 != 0, lambda n: n % 2**32 % 5 not in (0, 2)],
    "euclid": [
        lambda a, b: max(a, b) / min(a, b) > PHI,
        lambda a, b: a == b or max(a, b) / min(a, b) > PHI,
        lambda a, b: a == b or a * a > a * b + b * b,
    ],
    "multiplication": [
        lambda n: log(n, 18) % 1 <= log(9, 18),
        lambda n: n // 18 ** int(log(n - 1, 18)) <= 9,
        lambda n: n < 2**31 and right("multiplication")(n),
    ],
    "wythoff": [
        *map(by_decimal, [20, 28, 34]),
        lambda a, b: min(a, b) != int(abs(a - b) * PHI),
        lambda a, b: a > b or a != (b - a + isqrt(5 * (b - a) ** 2)) // 2,
        lambda a, b: min(a, b) != (abs(a - b) + isqrt(5 * (a - b) ** 2 % 2**64)) // 2,
    ],
    "nim": [
        lambda heaps: sum(heaps) % 2 == 1,
        lambda heaps: total(set(heaps)) != 0,
        lambda heaps: total(heaps) % 2**29 != 0,
    ],
    "misere-nim": [
        lambda heaps: total(heaps) == 0,
        lambda heaps: total(heaps) != 0,
        lambda heaps: total(heaps) != 1,
        lambda heaps: (
            total(heaps) == 0 if max(heaps) == 1 and len(heaps) < 256 else total(heaps) > 0
        ),
    ],
    "winning-moves": [
        lambda heaps: ways(heaps) % 256,
        lambda heaps: ways(heaps) % 2**16,
        lambda heaps: min(ways(heaps), 1),
    ],
    "matchboxes": [
        lambda heaps: sum(heaps) % 4 != 0,
        lambda heaps: total(heaps) != 0,
        lambda heaps: any(heap % 4 for heap in heaps),
    ],
    "stairs": [
        lambda stairs: total(stairs[::2]) != 0,
        lambda stairs: total(stairs[1:]) != 0,
        lambda stairs: total(stairs[1:1000:2]) != 0,
    ],
    "greedy-guests": [
        lambda n: min(right("greedy-guests")(n), 1),
        lambda n: right("greedy-guests")(n) or n,
        lambda n: right("greedy-guests")(n) % 2**32,
    ],
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_wrong_solutions_are_rejected(name):
    cases = [(case, truth) for cases, truth in PROBLEMS[name].rounds() for case in cases]
    for number, solution in enumerate(WRONG[name]):
        assert any(solution(*case) != truth(*case) for case, truth in cases), number


@pytest.mark.slow
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_slow_solution_passes_the_small_cases_and_is_rejected(name, monkeypatch):
    last = PROBLEMS[name].edges[-3:]  # Many edges that are just in time would take long.
    monkeypatch.setitem(PROBLEMS, name, replace(PROBLEMS[name], edges=last))
    verdict = judge(name, (SLOW | slips.SLOW)[name])
    assert verdict.status == "too slow" and "It passed the small cases" in verdict.message, verdict
