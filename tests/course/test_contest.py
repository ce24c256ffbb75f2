from itertools import takewhile

import pytest

from gamelib import Nim, Subtraction
from gamelib.course import judge, write_cases
from gamelib.course.contest.problems import PROBLEMS


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_formula_for_large_cases_agrees_with_search(name):
    problem = PROBLEMS[name]
    assert all(problem.formula(*case) == problem.search(*case) for case in problem.small)
    for cases, truth in problem.rounds():
        assert len({truth(*case) for case in cases}) > 1


def test_a_failure_names_its_case_and_round():
    verdict = judge("multiplication", lambda n: n <= 9 or 18 < n < 162)
    assert (verdict.status, verdict.counterexample) == ("wrong", (162,))
    assert "edge case" in verdict.message


def test_right_but_too_slow():
    def count_down(n):
        while n >= 7:
            n -= 7
        return n not in (0, 2)

    verdict = judge("one-three-four", count_down)
    assert (verdict.status, verdict.counterexample) == ("too slow", (10**12,))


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
