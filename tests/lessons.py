"""The lessons as data: their cells, and each exercise with its printed solution."""

import ast
import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import nbformat

from gamelib.teaching.editions import lessons

NAMES = [path.name for path in lessons()]


class Exercise(NamedTuple):
    lesson: str
    index: int
    code: str
    fold: str

    @property
    def solution(self):
        return re.search(r"Solution</summary>.*?```python\n(.*?)```", self.fold, re.DOTALL)[1]

    @property
    def is_clicked(self):
        return self.code.splitlines()[-1].startswith("mark(")

    @property
    def name(self):
        """The lesson's number, and the check's name or else the name of the learner's function."""
        found = re.search(r'(?:check|judge)\("(.*?)"', self.code) or re.search(
            r"def (\w+)", self.code
        )
        return f"{self.lesson[:2]} {found[1] if found else f'click {self.index}'}"


@cache
def cells(lesson):
    return nbformat.read(lessons()[NAMES.index(lesson)], as_version=4).cells


def run(code, names):
    """Like a notebook cell: gives the value of the last line."""
    body = ast.parse(code).body
    last = body.pop().value if isinstance(body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
    return eval(compile(ast.fix_missing_locations(ast.Expression(last)), "<cell>", "eval"), names)


EXERCISES = [
    Exercise(lesson, index, cell.source, following.source)
    for lesson in NAMES
    for index, (cell, following) in enumerate(pairwise(cells(lesson)))
    if cell.cell_type == "code"
    and re.search(r"(=|return) \.\.\.|^mark\(", cell.source, re.MULTILINE)
]
