"""Turn what a user typed into plain Python integers and tuples, or say what is wrong."""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from gamelib.text.language import later, say

Pair = tuple[int, int]
Heaps = tuple[int, ...]
Parts = tuple[Any, ...]

MOST_AMOUNTS = 1_000_000
NOT_HEAPS = later(
    "A position must be a tuple of heaps, such as (3, 5), not {value}. "
    "A single heap needs a comma, as in (7,)."
)


def brief(value: object) -> str:
    """A value's repr, cut to a length that fits in a sentence."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return say("a very long number")
    return text if len(text) <= 90 else f"{text[:60]}...{text[-20:]}"


def route(positions: Sequence[object]) -> str:
    """Positions in order, without the middle of a long list."""
    if len(positions) > 30:
        return f"{route(positions[:12])} -> ... -> {route(positions[-12:])}"
    return " -> ".join(map(brief, positions))


def whole(value: Any, name: str, least: int | None = 0) -> int:
    """A Python int, which cannot overflow as a NumPy one can. `name` is marked with `later`."""
    if type(value) is not int:
        value = _python(value)
        if isinstance(value, bool) or not isinstance(value, int):
            sentence = later("{name} must be a whole number (an int), not {value}.")
            raise TypeError(say(sentence, name=say(name), value=brief(value)))
    if least is not None and value < least:
        sentence = later("{name} must be {least} or more, not {value}.")
        raise ValueError(say(sentence, name=say(name), least=least, value=brief(value)))
    return int(value)


def no_less(value: Any, name: str, other: str, least: int) -> int:
    """A setting that may not be below the setting `other`, which is `least`."""
    if (number := whole(value, name, None)) < least:
        sentence = later("With {other}={least}, {name} must be {least} or more, not {value}.")
        raise ValueError(say(sentence, other=other, least=least, name=name, value=number))
    return number


def flag(value: object, name: str) -> bool:
    if not isinstance(truth := _python(value), bool):
        sentence = later("{name} must be True or False, not {value}.")
        raise TypeError(say(sentence, name=name, value=brief(value)))
    return truth


def amounts(value: Any, name: str) -> tuple[int, ...]:
    """The sizes that a move may have, each once and in order."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        sentence = later("{name} must be a list such as [1, 3, 4], not {value}.")
        raise TypeError(say(sentence, name=name, value=brief(value)))
    sizes = [whole(size, later("A move's size"), 1) for size in islice(value, MOST_AMOUNTS + 1)]
    if not 1 <= len(sizes) <= MOST_AMOUNTS:
        sentence = later("{name} must hold 1 to {most:,} numbers, not {value}.")
        raise ValueError(say(sentence, name=name, most=MOST_AMOUNTS, value=brief(value)))
    return tuple(sorted(set(sizes)))


def is_sequence(value: object) -> bool:
    value = _python(value)
    return isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)


def shaped(value: Any, length: int | None, sentence: str) -> Sequence[Any]:
    """A sequence of this length, or of any. If not, `sentence` is said about the `{value}`."""
    if not is_sequence(value) or (length is not None and len(value) != length):
        error = ValueError if is_sequence(value) else TypeError
        raise error(say(sentence, value=brief(value), length=length))
    items: Sequence[Any] = value
    return items


def coins(value: Any) -> int:
    return whole(value, later("The number of coins"))


def heaps(value: Any) -> Heaps:
    name = later("A heap")
    return tuple([whole(heap, name) for heap in shaped(value, None, NOT_HEAPS)])


def parts(value: Any) -> Parts:
    """Heaps, or other things that stand side by side as heaps do."""
    found = (part if type(part) is int else plain(part) for part in shaped(value, None, NOT_HEAPS))
    name = later("A heap")
    return tuple([whole(p, name) if isinstance(p, int | float) else hashable(p) for p in found])


def pair(value: Any) -> Pair:
    a, b = shaped(value, 2, later("A position must be two numbers, such as (3, 5), not {value}."))
    name = later("A number of the pair")
    return whole(a, name), whole(b, name)


def sides(value: Any) -> tuple[Pair, Pair]:
    """(mine, yours), each a pair in order of size."""
    sentence = later(
        "A position must be two pairs, the mover's first, such as ((0, 1), (2, 3)), not {value}."
    )
    if not all(is_sequence(side) and len(side) == 2 for side in shaped(value, 2, sentence)):
        raise ValueError(say(sentence, value=brief(value)))
    return ordered(*pair(value[0])), ordered(*pair(value[1]))


def ordered(a: int, b: int) -> Pair:
    return (a, b) if a <= b else (b, a)


def replaced(row: Parts, index: int, *new: Any) -> Parts:
    return row[:index] + new + row[index + 1 :]


def largest(value: Any) -> int:
    """The greatest whole number in it, at any depth."""
    if isinstance(value, tuple | list):
        return max(map(largest, value), default=0)
    return value if isinstance(value, int) else 0


def plain(value: Any) -> Any:
    """Lists and arrays as tuples, and NumPy numbers as Python's, at any depth."""
    value = _python(value)
    return tuple(map(plain, value)) if type(value) in (list, tuple, range) else value


def hashable(value: Any) -> Any:
    """A position of a game that says nothing about its positions."""
    try:
        hash(value)
    except TypeError:
        sentence = later(
            "A position must be hashable, and {value} is not. "
            "Use a tuple for a list, and a frozenset for a set."
        )
        raise TypeError(say(sentence, value=brief(value))) from None
    return plain(value) if type(value) is tuple else _python(value)


def _python(value: Any) -> Any:
    """NumPy is slow to load in a browser, and whoever has one of its values has loaded it."""
    numpy = type(value) is not tuple and sys.modules.get("numpy")
    return value.tolist() if numpy and isinstance(value, (numpy.ndarray, numpy.generic)) else value
