"""A cell as a page shows it: the part that is the learner's, and the lines that hand it in.

What a learner has written for a cell is {"fields": [what was typed in each blank]}, or
{"code": their part}, or, from a notebook, {"source": the whole cell}.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from gamelib.course.exercises import Exercise, Typed
from gamelib.course.headings import exercise_in
from gamelib.course.lessons import EXERCISES
from gamelib.course.shapes import NimValue, Shape, UnreadableError, read, written
from gamelib.notebook.names import DEFINITIONS, Code, statements
from gamelib.text.language import later, say

Answer = dict[str, Any]
BLANK = "..."
AS_POWER = later("“{typed}” was read as {value}, with ^ as a power.")
AS_XOR = later("“{typed}” was read as {value}, with ^ as XOR.")


@dataclass(frozen=True)
class Form:
    own: str
    hand_in: str = ""
    exercise: Exercise | None = None
    pieces: tuple[str, ...] = ()  # Where only values are asked for: `own`, cut at each blank.

    @cached_property
    def shapes(self) -> list[Shape]:
        return self.exercise.blanks() if self.pieces and isinstance(self.exercise, Typed) else []

    def readings(self, fields: list[str]) -> Iterator[str]:
        """How each was read, if that is not as it was typed. Raises UnreadableError."""
        for typed, shape in zip(fields, self.shapes, strict=True):
            value = read(typed, shape)
            shown = f"{value:,}" if type(value) is int else written(value)
            if _bare(typed) not in (_bare(shown), _bare(written(value))):
                plain = later("“{typed}” was read as {value}.")
                sentence = plain if "^" not in typed else AS_XOR if shape is NimValue else AS_POWER
                yield say(sentence, typed=typed.strip(), value=shown)

    def filled(self, answer: Answer) -> str:
        """The learner's part, as Python. What cannot be read stays, as a comment."""
        if "code" in answer:
            return str(answer["code"])
        if len(answer["fields"]) != len(self.shapes):  # The cell has been changed since.
            return "\n".join([*(f"# {typed}" for typed in answer["fields"]), self.own])
        comments, code = "", self.pieces[0]
        for typed, shape, piece in zip(answer["fields"], self.shapes, self.pieces[1:], strict=True):
            try:
                code += repr(read(typed, shape)) + piece
            except UnreadableError:
                comments += f"# {typed}\n" if typed.strip() else ""
                code += BLANK + piece
        return comments + code

    def source(self, answer: Answer) -> str:
        """The whole cell, as the notebook would have it."""
        if "source" in answer:
            return str(answer["source"])
        return self.filled(answer).rstrip() + self.hand_in


def _bare(text: str) -> str:
    return re.sub(r"[()\[\]\"']|(?<=,) | $|^ ", "", text).rstrip(",")


@cache
def parts_of(source: str) -> list[Code]:
    return statements([source])


@cache
def form_of(source: str) -> Form:
    parts = [part.source for part in parts_of(source)]
    exercise = EXERCISES.get(exercise_in(parts[-1]) or "") if parts else None
    if not exercise:
        return Form(source)
    body = ast.parse(source).body
    theirs = [s for s, part in zip(body, parts, strict=True) if _is_theirs(s, part)]
    if not theirs:  # It is answered by clicking.
        return Form("", source, exercise)
    own = "\n".join(source.split("\n")[: theirs[-1].end_lineno])
    is_code = any(isinstance(statement, DEFINITIONS) for statement in theirs)
    return Form(own, source[len(own) :], exercise, () if is_code else (*own.split(BLANK),))


def _is_theirs(statement: ast.stmt, source: str) -> bool:
    return isinstance(statement, DEFINITIONS) or f"= {BLANK}" in source
