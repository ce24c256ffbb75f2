"""Every problem, by the name that a learner types. Each contest has a file of its own."""

from gamelib.course.contest import first_contest, halving, second_contest
from gamelib.course.contest.problem import Problem

PROBLEMS: dict[str, Problem] = {
    "halving": halving.PROBLEM,
    **first_contest.PROBLEMS,
    **second_contest.PROBLEMS,
}
