"""What a contest problem is: its cases, their answers, and how both are written as text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamelib.checking.asking import Case

Truth = Callable[..., Any]


@dataclass(frozen=True)
class Problem:
    """An argument is a number, a word, a tuple of numbers, or a tuple of rows such as edges.

    An answer is a bool (the first player wins), a number, a word, or a tuple of those.
    """

    search: Truth  # From the rules alone, for the small cases.
    formula: Truth
    small: list[Case]  # The smallest first.
    edges: list[Case]
    large: Callable[[Random], Iterable[Case]]  # Made only when a solution gets that far.

    def rounds(self) -> Iterator[tuple[list[Case], Truth]]:
        yield self.small, self.search
        yield self.edges, self.formula
        yield list(self.large(Random(0))), self.formula


def singles(*values: Any) -> list[Case]:
    return [(value,) for value in values]


def numbers(top: int) -> Callable[[Random], list[Case]]:
    """The ten numbers up to `top`, and fifty others."""
    return lambda random: singles(
        *(top - k for k in range(10)), *(random.randrange(2, top) for _ in range(50))
    )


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
