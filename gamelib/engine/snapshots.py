"""Everything that a game's rules could read, so that an edit to any of it is seen.

Only what is understood counts as unchanged. A file, a clock, most modules and anything large make
a game unsure, which costs time and never truth.
"""

import dis
import gc
import re
import sys
from collections import defaultdict, deque, namedtuple
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from operator import is_
from types import BuiltinFunctionType, CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from gamelib.engine.formulas import RULES, Base, Formula

MOST_PARTS, PARTS_A_LOOK = 20_000, 40  # So that looking again takes under a millisecond.
# Modules that answer from their arguments alone, but for the few built-ins below.
PURE = {
    *("gamelib", "builtins", "math", "itertools", "functools", "operator", "collections", "bisect"),
    *("heapq", "fractions", "string", "re", "copy", "dataclasses", "reprlib", "typing", "enum"),
}
REACH_OUTSIDE = {"input", "eval", "exec", "globals", "__import__"}
FIELD = type(vars(namedtuple("FIELD", "x"))["x"])
FIXED = {int, bool, float, str, bytes, range, Fraction, re.Pattern, CodeType, FIELD, type(None)}
WRAPPERS = MethodType, CellType, property, partial

Snapshot = list[tuple[object, list[Any]]]  # Each thing that can change, and what it holds now.


class Unread:
    """The base of what the library keeps on a game, and its rules do not read."""


def snapshot(game: object) -> Snapshot | None:
    """None if the game is unsure."""
    taken: Snapshot = []
    waiting, seen, room = [game], set(), MOST_PARTS
    while waiting:
        value = waiting.pop()
        if type(value) in FIXED or id(value) in seen or _is_inert(value):
            continue
        seen.add(id(value))
        if (parts := _parts(value)) is None:
            return None
        if type(value) not in (tuple, frozenset):
            taken.append((value, parts))
            if (room := room - PARTS_A_LOOK - len(parts)) < 0:
                return None
        if not FIXED.issuperset(map(type, parts)):
            waiting += parts
    return taken


def is_unchanged(taken: Snapshot) -> bool:
    for value, parts in taken:
        now = _parts(value)
        if now is None or len(now) != len(parts) or not all(map(is_, now, parts)):
            return False
    return True


def _is_pure(module: object) -> bool:
    return str(module).partition(".")[0].lstrip("_") in PURE


def _is_inert(value: Any) -> bool:
    if isinstance(value, ModuleType):
        return _is_pure(value.__name__)
    if isinstance(value, FunctionType):
        return _is_pure(value.__globals__.get("__name__")) and not value.__closure__
    if isinstance(value, type):  # One that exec has made may claim to be from builtins.
        home = sys.modules.get(value.__module__)
        return _is_pure(value.__module__) and getattr(home, value.__name__, None) is value
    if isinstance(value, Formula):
        return value.is_ours
    return isinstance(value, Unread) or value is NotImplemented


def _parts(value: Any) -> list[Any] | None:
    """What a value holds or refers to, or None if that cannot be told."""
    if isinstance(value, type):
        named = vars(value).items()
        # A name such as __module__ is Python's own note, unless it is a method.
        rest = (each for pair in named if callable(pair[1]) or pair[0][:2] != "__" for each in pair)
        return [*value.__bases__, *rest]
    if hasattr(type(value), "__get__") and hasattr(value, "cache_info"):  # It may be cleared.
        return [value.__wrapped__, sys.intern(str(value.cache_info()))]
    if isinstance(value, FunctionType):
        return [value.__code__, value.__defaults__, value.__kwdefaults__, *_read_by(value)]
    if isinstance(value, BuiltinFunctionType):
        return None if value.__name__ in REACH_OUTSIDE else [value.__self__]
    if isinstance(value, staticmethod | classmethod):
        return [value.__func__]
    if isinstance(value, cached_property):
        return [value.func]
    if isinstance(value, WRAPPERS):
        return gc.get_referents(value)
    own = getattr(value, "__dict__", None)
    parts = [type(value), *own, *own.values()] if own is not None else [type(value)]
    if isinstance(value, Base):  # Even a built-in game's class can be given another rule.
        parts += [getattr(type(value), name, None) for name in (*RULES, "misere")]
    if isinstance(value, dict):
        parts += [value.default_factory] if isinstance(value, defaultdict) else []
        return [*parts, *value, *value.values()]
    if isinstance(value, list | tuple | set | frozenset | deque):
        return [*parts, *value]
    return None if own is None or isinstance(value, ModuleType) else parts


def _read_by(function: Any) -> list[Any]:
    parts = [function.__closure__, *vars(function).values()]
    if not _is_pure(function.__globals__.get("__name__")):
        names, imports = _names_in(function.__code__)
        parts += map(function.__globals__.get, names, map(function.__builtins__.get, names))
        parts += map(sys.modules.get, imports)
    return parts


@lru_cache(1024)
def _names_in(code: CodeType) -> tuple[list[str], list[str]]:
    """The globals that this code and its inner functions read, and the modules that they import."""
    names, imports = [], []
    for step in dis.get_instructions(code):
        if step.opname == "IMPORT_NAME":
            imports.append(step.argval)
        elif "GLOBAL" in step.opname or step.opname == "LOAD_NAME":
            names.append(step.argval)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names += _names_in(inner)[0]
            imports += _names_in(inner)[1]
    return names, imports
