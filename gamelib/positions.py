"""Turn what a user typed into plain Python integers and tuples, or say what is wrong."""

from collections.abc import Sequence
from typing import Any

import numpy as np

Pair = tuple[int, int]
Heaps = tuple[int, ...]


def brief(value: object) -> str:
    """A value's repr, cut to a length that fits in a sentence."""
    try:
        text = repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a very long number"
    return text if len(text) <= 90 else f"{text[:60]}...{text[-20:]}"


def route(positions: Sequence[object]) -> str:
    """Positions in order, without the middle of a long list."""
    if len(positions) > 30:
        return f"{route(positions[:12])} -> ... -> {route(positions[-12:])}"
    return " -> ".join(map(brief, positions))


def whole(value: Any, name: str, least: int | None = 0) -> int:
    """A Python int, which cannot overflow as a NumPy one can."""
    if type(value) is not int and (type(value) is bool or not isinstance(value, int | np.integer)):
        raise TypeError(f"{name} must be a whole number (an int), not {brief(value)}.")
    if least is not None and value < least:
        raise ValueError(f"{name} must be {least} or more, not {brief(value)}.")
    return int(value)


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {brief(value)}.")
    return bool(value)


def is_sequence(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0
    return isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)


def heaps(value: Any) -> Heaps:
    if not is_sequence(value):
        raise TypeError(
            f"A position must be a tuple of heaps, such as (3, 5), not {brief(value)}. "
            "A single heap needs a comma, as in (7,)."
        )
    return tuple([whole(heap, "A heap") for heap in value])


def pair(value: Any) -> Pair:
    if not is_sequence(value) or len(value) != 2:
        error = ValueError if is_sequence(value) else TypeError
        raise error(f"A position must be two numbers, such as (3, 5), not {brief(value)}.")
    return whole(value[0], "A number of the pair"), whole(value[1], "A number of the pair")


def plain(value: Any) -> Any:
    """Lists and arrays as tuples, and NumPy numbers as Python's, at any depth."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if type(value) in (list, tuple, range):
        return tuple(map(plain, value))
    return value


def hashable(value: Any) -> Any:
    """A position of a game that says nothing about its positions."""
    try:
        hash(value)
    except TypeError:
        raise TypeError(
            f"A position must be hashable, and {brief(value)} is not. "
            "Use a tuple for a list, and a frozenset for a set."
        ) from None
    return plain(value) if isinstance(value, np.integer) or type(value) is tuple else value
