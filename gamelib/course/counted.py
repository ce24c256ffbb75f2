"""An exercise whose slow method is only a few times slower, which a clock cannot fairly judge."""

import sys
from collections import Counter
from functools import wraps
from types import CodeType, FrameType
from typing import Any

from gamelib.checking.asking import ask_function, singles
from gamelib.checking.verdict import Verdict
from gamelib.course.exercises import Function
from gamelib.running.calls import is_learners
from gamelib.text.language import later, say

COUNTED, MOST_STEPS = 20_000, 250_000  # About twice losing heaps times moves, for the squares.
TOO_MANY = later(
    "Your answers are right, but for n = {n:,} your function takes more than {most:,} steps. "
    "Does each heap still look through its moves?"
)


class Counted(Function):
    """A function of one number. When that is COUNTED, no line may run over MOST_STEPS times."""

    def test(self, answer: Any) -> Verdict:
        runs = Counter[tuple[CodeType, int]]()

        def trace(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                runs[place := (frame.f_code, frame.f_lasti)] += 1
                if runs[place] > MOST_STEPS:
                    sys.settrace(None)
            return None if event == "call" and not is_learners(frame.f_code.co_filename) else trace

        def traced(n: int) -> Any:
            usual = sys.gettrace()
            sys.settrace(trace)
            try:
                return answer(n)
            finally:
                sys.settrace(usual)

        verdict = super().test(answer)
        last = verdict and ask_function(self.truth, singles(COUNTED))(wraps(answer)(traced))
        if max(runs.values(), default=0) > MOST_STEPS:
            return Verdict("too slow", say(TOO_MANY, n=COUNTED, most=MOST_STEPS))
        return last and verdict
