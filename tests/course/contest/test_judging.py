from itertools import takewhile

import pytest

from gamelib import Nim, Subtraction
from gamelib.course import judge, write_cases
from gamelib.course.contest.problem import answer_text, input_text
from gamelib.course.contest.problems import PROBLEMS
from gamelib.running import processes


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.slow
def test_the_formula_for_large_cases_agrees_with_search(name):
    problem = PROBLEMS[name]
    assert all(problem.formula(*case) == problem.search(*case) for case in problem.small)
    for cases, truth in problem.rounds():
        assert len({truth(*case) for case in cases}) > 1


def test_a_failure_names_its_case_and_round():
    verdict = judge("multiplication", lambda n: n <= 9 or 18 < n < 162)
    assert (verdict.status, verdict.counterexample) == ("wrong", (162,))
    assert "edge case" in verdict.message


def test_deep_recursion_with_a_raised_limit_gets_a_verdict(monkeypatch):
    monkeypatch.setattr(processes, "MOST_GIGABYTES", 0.2)
    source = """
from functools import cache
import sys

@cache
def wins(n, takes):
    return any(not wins(n - take, takes) for take in takes if take <= n)

def given_set(n, takes):
    sys.setrecursionlimit(10**7)
    return wins(n, takes)
"""
    names = {"__name__": "__main__"}
    exec(source, names)
    verdict = judge("given-set", names["given_set"])
    # Which limit it meets first depends on the machine and the version of Python.
    assert verdict.status in ("too slow", "crashed")
    assert verdict.counterexample[0] > 300


def test_rows_words_and_lists_of_answers_are_written():
    assert input_text([(3, ((1, 2), (2, 3)), "AB"), (1, (), "C")]) == (
        "2\n3\n2\n1 2\n2 3\nAB\n1\n0\nC\n"
    )
    assert [*map(answer_text, [True, -1, "Draw", (0, False)])] == [
        "First",
        "-1",
        "Draw",
        "0 Second",
    ]


def test_written_cases(tmp_path):
    paths = write_cases("given-set", tmp_path / "cases")
    assert [path.name for path in paths] == ["1.in", "1.ans", "2.in", "2.ans", "3.in", "3.ans"]
    numbers = map(int, paths[2].read_text("utf-8").split())
    cases = [
        (next(numbers), [next(numbers) for _ in range(next(numbers))]) for _ in range(next(numbers))
    ]
    assert cases[:2] == [(3, [5, 9]), (100, [100])]
    assert paths[3].read_text("utf-8").split()[:2] == ["Second", "First"]
    assert len(paths[3].read_text("utf-8").split()) == len(cases)

    paths[0].write_text("mine", "utf-8")
    with pytest.raises(FileExistsError, match=r"1\.in"):
        write_cases("given-set", tmp_path / "cases")
    assert paths[0].read_text("utf-8") == "mine"


def test_shortcuts_that_pass_the_small_cases_are_caught():
    def stops_at_the_first_large_take(n, takes):
        return Subtraction([*takewhile(lambda take: take <= n, takes), n + 1]).mover_wins(n)

    assert judge("given-set", stops_at_the_first_large_take).counterexample == (1, (4, 1))
    assert judge("nim", lambda heaps: Nim().grundy(heaps) % 8 != 0).counterexample == ((8,),)


def test_of_the_large_cases_that_fail_the_smallest_is_shown():
    verdict = judge("one-three-four", lambda n: n % 2**32 % 7 not in (0, 2))
    assert 2**32 <= verdict.counterexample[0] <= 2**32 + 1
