"""Judge a whole program, in any language, that reads standard input and prints its answers."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from gamelib.checking.asking import Case
from gamelib.checking.guard import SECONDS
from gamelib.checking.names import look_up
from gamelib.checking.verdict import Verdict
from gamelib.course.contest.judging import FAILED_AT, accepted
from gamelib.course.contest.problem import (
    MOST_LINES,
    Truth,
    answer_text,
    block,
    input_text,
    lines_of,
    size_of,
)
from gamelib.course.contest.problems import PROBLEMS
from gamelib.positions import brief
from gamelib.running.processes import MOST_GIGABYTES
from gamelib.running.programs import STACK_BYTES, Run, run
from gamelib.text.language import later, say

WINDOWS_STACK_OVERFLOW = 0xC00000FD
_EXCESSES = {
    "time": ("too slow", later("Your program was stopped after {seconds:g} seconds.")),
    "memory": ("crashed", later("Your program was stopped, as it took over {gigabytes} GB.")),
    "output": ("wrong", later("Your program was stopped, as it printed far too much.")),
}


def judge_program(name: str, command: Sequence[str], seconds: float = SECONDS) -> Verdict:
    """Each case has `seconds`. A failure's `counterexample` is the text of a smallest input."""
    problem = look_up(PROBLEMS, name)
    if isinstance(command, str) or not command:
        sentence = later("Give the words of a command, such as python solve.py, not {value}.")
        raise ValueError(say(sentence, value=brief(command)))
    if not 0 < seconds < math.inf:
        sentence = later("The time limit must be a number of seconds above 0, not {value}.")
        raise ValueError(say(sentence, value=brief(seconds)))
    total = 0
    for (cases, truth), where in zip(problem.rounds(), FAILED_AT, strict=True):
        cases = sorted(cases, key=size_of)
        verdict = _Round(command, seconds, cases, truth).verdict()
        if not verdict:
            return replace(verdict, message=f"{verdict.message}\n{say(where)}")
        total += len(cases)
    return accepted(total)


class _Round:
    """All the cases go in one input. If that fails, it is cut down to the least that fails."""

    def __init__(
        self, command: Sequence[str], seconds: float, cases: list[Case], truth: Truth
    ) -> None:
        self._command, self._seconds, self._cases = command, seconds, cases
        self._answers = [answer_text(truth(*case)) for case in cases]
        self._spent = 0.0

    def verdict(self) -> Verdict:
        count = len(self._cases)
        part = cache(self._try)  # A program may not do the same thing twice.
        whole = part(0, count)
        if whole.status == "too slow":
            # The limit is for one case. Halving would wait for it again and again, so go in turn.
            self._spent = 0
            for case in range(count):
                if not (alone := part(case, case + 1)):
                    return alone
            self._seconds = math.ceil(self._seconds + 2 * self._spent)
            part.cache_clear()
            whole = part(0, count)
        if whole or whole.status == "too slow":
            return whole
        end = bisect_left(range(count), True, 1, key=lambda end: not part(0, end))
        if not (alone := part(end - 1, end)):
            return alone
        start = bisect_left(range(end), True, 1, key=lambda start: bool(part(start, end))) - 1
        advice = say(
            "Its last case passes when it is alone. Read the number of cases first, "
            "and start each case afresh."
        )
        return replace(part(start, end), message=f"{part(start, end).message}\n{advice}")

    def _try(self, start: int, end: int) -> Verdict:
        text, answers = input_text(self._cases[start:end]), self._answers[start:end]
        ran = run(self._command, text, self._seconds)
        self._spent += ran.seconds
        printed = lines_of(ran.printed)
        if not ran.excess and ran.code == 0 and printed == answers:
            return accepted(len(answers))
        status, sentence = self._fault(ran, printed)
        shown = [
            (later("Input:"), text.splitlines()),
            (later("The right output:"), answers),
            (later("Your output:"), printed),
            (later("The end of its error messages:"), ran.errors.splitlines()[-MOST_LINES:]),
        ]
        blocks = [block(title, lines) for title, lines in shown if lines]
        return Verdict(status, "\n".join([sentence, *blocks]), text)

    def _fault(self, ran: Run, printed: list[str]) -> tuple[str, str]:
        if ran.excess:
            status, sentence = _EXCESSES[ran.excess]
            return status, say(sentence, seconds=self._seconds, gigabytes=MOST_GIGABYTES)
        if ran.code == WINDOWS_STACK_OVERFLOW:
            return "crashed", say(
                "Your program ran out of stack. Online judges give more than Windows does, "
                "so compile it with {option}",
                option=f"-Wl,--stack,{STACK_BYTES}",
            )
        if not 0 <= ran.code <= 255:  # A signal, or on Windows an exception.
            return "crashed", say(
                "The system stopped your program, with code {code}. Look for an index out of "
                "range, a division by zero, or recursion that goes too deep.",
                code=ran.code,
            )
        if ran.code:
            return "crashed", say("Your program ended with the error code {code}.", code=ran.code)
        if not printed:
            return "wrong", say("Your program printed nothing. Print one line for each case.")
        return "wrong", say("Your program printed something other than the right output.")
