"""Whole programs inside a notebook, which has no standard input, and in a browser no terminal."""

import builtins
import io
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import wraps
from typing import Any

from gamelib.checking.asking import Case
from gamelib.checking.guard import Slip, guarded
from gamelib.checking.verdict import Verdict
from gamelib.course.contest.problem import answer_text, block, input_text, lines_of
from gamelib.course.contest.problems import PROBLEMS
from gamelib.course.exercises import Typed
from gamelib.positions import brief
from gamelib.text.language import later, say


def feed(program: Callable[[], object], text: str) -> None:
    """Call `program`, with `text` as its standard input."""
    if not callable(program):
        sentence = later("Give the function's name, with no brackets after it, not {value}.")
        raise TypeError(say(sentence, value=brief(program)))
    if not isinstance(text, str):
        raise TypeError(say("Give the input as text, in quotes, not {value}.", value=brief(text)))

    def read_line(prompt: object = "") -> str:
        print(prompt, end="")
        if not (line := sys.stdin.readline()):
            raise EOFError(say("The input has no more lines."))
        return line.removesuffix("\n")

    before = sys.stdin, builtins.input
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
    builtins.input = read_line  # A notebook's own asks the page, and never looks at sys.stdin.
    try:
        program()
    finally:
        sys.stdin, builtins.input = before


@dataclass(frozen=True)
class WholeProgram(Typed):
    """Asks for a function that reads the cases of `problem` and prints, for each of `inputs`."""

    problem: str
    inputs: Sequence[Sequence[Case]]

    def test(self, answer: Any) -> Verdict:
        for cases in self.inputs:
            text = input_text(cases)
            right = [answer_text(PROBLEMS[self.problem].formula(*case)) for case in cases]
            given = block(later("Input:"), text.splitlines())
            try:
                with guarded(_fed(answer, text) if callable(answer) else answer) as guard:
                    printed = lines_of(guard())
            except Slip as slip:
                return Verdict(slip.kind, f"{slip}\n{given}" if callable(answer) else str(slip))
            if printed == [str(...)]:
                sentence = later("This is waiting for your function. Replace the ... and run it.")
                return Verdict("waiting", say(sentence))
            if printed != right:
                shown = [given, block(later("The right output:"), right)]
                if printed:
                    fault = say("Your program printed something other than the right output.")
                    shown.append(block(later("Your output:"), printed))
                else:
                    fault = say("Your program printed nothing. Print one line for each case.")
                return Verdict("wrong", "\n".join([fault, *shown]), text)
        return Verdict("right", say("Your program reads each input, and prints the right output."))


def _fed(program: Callable[[], object], text: str) -> Callable[[], str]:
    @wraps(program)
    def run() -> str:
        with redirect_stdout(io.StringIO()) as printed:
            try:
                feed(program, text)
            except (EOFError, StopIteration) as error:
                raise ValueError(say("The program read more than the input holds.")) from error
        return printed.getvalue()

    return run
