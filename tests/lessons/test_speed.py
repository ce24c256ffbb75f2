"""An exercise that is about speed refuses the best method that its lesson rejects.

The judged problems' slow solutions are in tests/course/contest/.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations
from math import gcd, isqrt

import pytest

from gamelib.course.contest.problems import PROBLEMS
from gamelib.course.lessons import EXERCISES
from gamelib.course.lessons.too_slow import targets
from tests.course.contest.slips import slips

REACH = {
    "mark-forwards": "0, 0",
    "nearest-loser": "heap - isqrt(heap), heap - 1",
    "running-count": "max(0, heap - 2 * isqrt(heap)), heap - isqrt(heap)",
}
TABLE = """
def table(n):
    wins, lost, losing = [False], {{0}}, [0]
    for heap in range(1, n + 1):
        low, high = {reach}
        wins.append({look})
        if not wins[heap]:
            lost.add(heap)
            losing.append(heap)
    return losing
"""
SLOW_LOOKS = [
    ("nearest-loser", "False in wins[low:heap]"),
    ("nearest-loser", "any(not wins[left] for left in range(high, low - 1, -1))"),
    ("running-count", "not lost.isdisjoint(range(low, high + 1))"),
    ("running-count", "any(left in lost for left in range(low, high + 1))"),
]


def table(name, look):
    names = {"isqrt": isqrt}
    exec(TABLE.format(reach=REACH[name], look=look), names)
    return names["table"]


def counted(name, answer):
    """With only a small case first, so that no clock has a say."""
    return replace(EXERCISES[name], cases=lambda: [(60,)]).verdict(answer)


@pytest.mark.parametrize("roots", ["range(isqrt(heap), 0, -1)", "range(1, isqrt(heap) + 1)"])
def test_a_look_back_that_stops_at_the_first_win_takes_too_many_steps(roots):
    looking = table("mark-forwards", f"any(heap - r * r in lost for r in {roots})")
    verdict = counted("mark-forwards", looking)
    assert verdict.status == "too slow" and "steps" in verdict.message, verdict


@pytest.mark.slow
@pytest.mark.parametrize("name, look", SLOW_LOOKS)
def test_a_look_through_the_moves_runs_out_of_time(name, look):
    assert EXERCISES[name].verdict(table(name, look)).status == "too slow"


@pytest.mark.parametrize(
    "loop",
    [
        "for root in range(1, isqrt(n) + 1):\n                if heap + root * root <= n:",
        "for root in [*range(n)[: isqrt(n - heap) + 1]][1:]:\n                if root:",
    ],
)
def test_another_way_to_mark_forwards_passes(loop):
    change = "for root in range(1, isqrt(n - heap) + 1):\n", f"{loop}\n    "
    assert counted("mark-forwards", *slips("mark-forwards", change))


def calls_with_no_cache(moves, start):
    """Those of a search that stops at the first winning move."""

    @cache
    def search(position):
        calls = 1
        for move in moves(position):
            wins, more = search(move)
            calls += more
            if not wins:
                return True, calls
        return False, calls

    return search(start)[1]


@pytest.mark.parametrize("way", [1, -1])
def test_the_searches_of_sets_need_their_cache(way):
    def namings(position):
        free, left = position
        return [(free - {n}, left - n) for n in sorted(free)[::way] if left > 0]

    starts = [(frozenset(range(1, top + 1)), target) for top, target in targets()[-3:]]
    assert any(calls_with_no_cache(namings, start) > 9 * 10**6 for start in starts)

    [teeth] = next(PROBLEMS["gears"].large(None))
    fits = combinations(enumerate(teeth[::way]), 2)
    pairs = [1 << i | 1 << j for (i, a), (j, b) in fits if gcd(a, b) > 1]

    def takings(gone):
        return (gone | pair for pair in pairs if not gone & pair)

    assert sum(calls_with_no_cache(takings, pair) for pair in pairs) > 2 * 10**7


def largest_each_time(row):
    left = list(row)
    return sum((-1) ** turn * left.pop(left.index(max(left))) for turn in range(len(row)))


def sweeping_both_ways(moves):
    labels, todo, before = [0] * len(moves), [*range(len(moves))], None
    while len(todo) != before:
        for node in todo:
            labels[node] = -min(map(labels.__getitem__, moves[node]), default=1)
        todo, before = [node for node in reversed(todo) if not labels[node]], len(todo)
    return labels


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, answer",
    [
        ("any-coin", largest_each_time),
        ("backward-queue", sweeping_both_ways),
        (
            "turn-the-arrows",
            lambda moves: [[i for i, m in enumerate(moves) if n in m] for n in range(len(moves))],
        ),
        (
            "from-the-front-fast",
            *slips("from-the-front-fast", ("row[start:end]", "row[start:][: end - start]")),
        ),
    ],
)
def test_a_slow_method_runs_out_of_time(name, answer):
    assert EXERCISES[name].verdict(answer).status == "too slow"
