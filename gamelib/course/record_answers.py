"""An answer as text for the record: short, and the same whenever the answer is the same."""

import inspect
import re
import reprlib
import textwrap
import zlib
from typing import Any

from gamelib.game import Game

MOST_LETTERS = 2000
_short = reprlib.Repr()
_short.maxlevel = 3
_short.maxtuple = _short.maxlist = _short.maxset = _short.maxfrozenset = _short.maxdict = 60
_short.maxstring = _short.maxlong = _short.maxother = MOST_LETTERS


def as_recorded(answer: Any) -> str:
    try:
        text = _text(answer)
    except Exception:  # A learner's object can raise anything, and so can a very long number.
        text = f"<{type(answer).__name__}>"
    if len(text) <= MOST_LETTERS:
        return text
    return f"{text[: MOST_LETTERS - 14]}... #{_digest(text)}"


def _text(answer: Any) -> str:
    kind = answer if isinstance(answer, type) else type(answer)
    if issubclass(kind, Game) and not kind.__module__.startswith("gamelib."):
        methods = [
            _source(part)
            for part in vars(kind).values()
            if inspect.isfunction(part) and part.__module__ == kind.__module__
        ]
        return f"class {kind.__name__}:\n" + textwrap.indent("\n".join(methods), "    ")
    if callable(answer) and inspect.isfunction(function := inspect.unwrap(answer)):
        return _source(function)
    if kind.__module__ == "numpy":
        answer = answer.tolist()
    return _without_addresses(_short.repr(answer))


def _source(function: Any) -> str:
    try:
        return textwrap.dedent(inspect.getsource(function)).rstrip()
    except OSError:
        code = function.__code__
        body = _without_addresses(repr((code.co_code, code.co_consts, code.co_names)))
        return f"<function {function.__name__} #{_digest(body)}>"


def _without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)


def _digest(text: str) -> str:
    """Tells apart two answers that are not written out in full."""
    return f"{zlib.crc32(ascii(text).encode()):08x}"
