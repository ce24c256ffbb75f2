"""Read a position that was typed into a field. Nothing that was typed is run."""

import ast
import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from gamelib.positions import brief, plain
from gamelib.text.language import say

UNREADABLE = (ValueError, SyntaxError, TypeError, ArithmeticError, MemoryError, RecursionError)


def read(typed: str, like: Any) -> Any:
    """A position of the same kind as `like`. Spaces, commas and brackets all work."""
    source = typed.strip()
    if source == brief(like):
        return like
    if isinstance(like, str) and not source.startswith(("'", '"')):
        return source
    # Python prints a class that was made in a function, and an Enum, as it cannot read them.
    source = re.sub(r"(\w+\.<locals>\.)+", "", source)
    source = re.sub(r"<(\w+)\.\w+: ([^<>]+)>", r"\1(\2)", source)
    kinds = {kind.__name__: kind for kind in (frozenset, *_kinds(like))}
    for attempt in source, re.sub(r"(?<=[\d)\]}])\s+(?=[-\d(\[{])", ",", source):
        try:
            return _shaped(_value(ast.parse(attempt, mode="eval").body, kinds), like)
        except UNREADABLE:
            continue
    raise ValueError(
        say(
            "{typed} is not a position. Type one such as {example}.",
            typed=brief(typed),
            example=brief(like),
        )
    )


def _kinds(value: Any) -> Iterator[type]:
    """The classes that a position is made of. No other may be called."""
    if is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, tuple | frozenset):
        parts = list(value)
    elif isinstance(value, Enum | Fraction):
        parts = []
    else:
        return
    yield type(value)
    for part in parts:
        yield from _kinds(part)


def _value(node: ast.expr, kinds: dict[str, type]) -> Any:
    match node:
        case ast.Tuple(items) | ast.List(items):
            return tuple(_value(item, kinds) for item in items)
        case ast.Set(items):
            return frozenset(_value(item, kinds) for item in items)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), given, named) if name in kinds:
            options = {str(option.arg): _value(option.value, kinds) for option in named}
            return kinds[name](*(_value(item, kinds) for item in given), **options)
    return plain(ast.literal_eval(node))


def _shaped(value: Any, like: Any) -> Any:
    """Bare numbers are put into the kind of thing that `like` is."""
    kind = type(like)
    if type(value) is kind:
        return value
    if type(value) in (int, tuple):
        parts = value if isinstance(value, tuple) else (value,)
        if is_dataclass(like) or hasattr(like, "_fields"):
            return kind(*parts)
        if kind in (tuple, frozenset):
            return kind(parts)
    raise TypeError(kind)
