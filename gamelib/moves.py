"""A list of moves that makes each one only when it is wanted, so a heap of 10^18 costs nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, starmap
from typing import Any, TypeVar

T = TypeVar("T")

SHOWN = 50


class Moves(Sequence[T]):
    """`runs()` gives pairs (make, choices), and each choice stands for the move `make(choice)`."""

    def __init__(self, runs: Callable[[], Iterable[tuple[Callable[[Any], T], Iterable[Any]]]]):
        self._runs = runs

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(starmap(map, self._runs()))

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def __len__(self) -> int:
        return _size(self)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[place] for place in range(_size(self))[index]]
        place = index if index >= 0 else index + _size(self)
        for make, choices in self._runs() if place >= 0 else ():
            choices = choices if isinstance(choices, Sequence) else list(choices)
            if place < _size(choices):
                return make(choices[place])
            place -= _size(choices)
        raise IndexError("list index out of range")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, list | Moves):
            return NotImplemented
        return _size(self) == _size(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        first = list(islice(self, SHOWN + 1))
        return repr(first) if len(first) <= SHOWN else f"{repr(first[:SHOWN])[:-1]}, ...]"


LAZY = (Iterator, range, Moves)  # An answer of one of these kinds must be listed to be compared.


def _size(choices: Iterable[Any]) -> int:
    """`len` fails past 2^63, or 2^31 in a browser, and on a generator."""
    if isinstance(choices, range):
        return (choices[-1] - choices[0]) // choices.step + 1 if choices else 0
    if isinstance(choices, Moves):
        return sum(_size(inner) for _, inner in choices._runs())
    return len(choices) if isinstance(choices, Sequence) else sum(1 for _ in choices)
