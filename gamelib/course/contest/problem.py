"""What a contest problem is: its cases, their answers, and how both are written as text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamelib.checking.asking import Case, singles
from gamelib.course.cases import sizes
from gamelib.text.language import say

Truth = Callable[..., Any]
MOST_LINES, MOST_COLUMNS = 20, 200


@dataclass(frozen=True)
class Problem:
    """An argument is a number, a word, a tuple of numbers, or a tuple of rows such as edges.

    An answer is a bool (the first player wins), a number, a word, or a tuple of those.
    """

    search: Truth  # From the rules alone, for the small cases.
    formula: Truth
    small: list[Case]  # The smallest first.
    edges: list[Case]
    large: Callable[[Random], Iterable[Case]]  # The limit first, then every size. See cases.py.

    def rounds(self) -> Iterator[tuple[list[Case], Truth]]:
        yield self.small, self.search
        yield self.edges, self.formula
        yield list(self.large(Random(0))), self.formula


def numbers(top: int, run: int = 1) -> Callable[[Random], list[Case]]:
    """At every size, the largest first, `run` numbers in a row."""
    return lambda random: singles(
        *(n - k for n in reversed(sizes(random, 100, top)) for k in range(run))
    )


def size_of(case: Case) -> tuple[int, int]:
    words = input_text([case]).split()
    return len(words), sum(int(word) for word in words if word.isdigit())


def input_text(cases: Sequence[Case]) -> str:
    return f"{len(cases)}\n" + "".join(_lines(argument) for case in cases for argument in case)


def _lines(argument: Any) -> str:
    if not isinstance(argument, tuple):
        return f"{argument}\n"
    if argument and isinstance(argument[0], tuple):
        return f"{len(argument)}\n" + "".join(f"{_row(row)}\n" for row in argument)
    return f"{_row((len(argument), *argument))}\n"


def _row(items: Iterable[Any]) -> str:
    return " ".join(map(str, items))


def answer_text(answer: Any) -> str:
    """One line, without its end."""
    if isinstance(answer, tuple):
        return _row(map(answer_text, answer))
    return ("Second", "First")[answer] if isinstance(answer, bool) else str(answer)


def lines_of(printed: str) -> list[str]:
    """With no blank lines or extra spaces, which are no error."""
    return [" ".join(line.split()) for line in printed.splitlines() if line.strip()]


def block(title: str, lines: list[str]) -> str:
    """Indented, cut short, and with nothing in it that a terminal would obey."""
    shown = [line if len(line) <= MOST_COLUMNS else f"{line[:MOST_COLUMNS]} ..." for line in lines]
    shown = shown if len(shown) <= MOST_LINES else [*shown[:MOST_LINES], "..."]
    safe = ("".join(c if c.isprintable() else " " for c in line) for line in shown)
    return "\n    ".join([say(title), *safe])
