"""Lesson 16's problems, one a file: the rules, a fast answer, and the cases.

The statements and solutions are in the lesson. No name says which method is needed.
"""

from importlib import import_module
from pkgutil import iter_modules

from gamelib.course.contest.problem import Problem

PROBLEMS: dict[str, Problem] = {
    module.name.replace("_", "-"): import_module(f"{__name__}.{module.name}").PROBLEM
    for module in iter_modules(__path__)
}
