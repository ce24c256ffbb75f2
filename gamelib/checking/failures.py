"""What a learner is told when their code gives no answer."""

import linecache
from dataclasses import replace
from typing import Any

from gamelib import host
from gamelib.checking.python_slips import calls_itself, never_branches
from gamelib.running.calls import Failure
from gamelib.text.language import later, say

SHORT_GAME = 100  # From numbers below this, no game is too long for recursion.

# For each cause of a Failure: the verdict's status, and what the learner is told.
_STOPS = {
    "time": (
        "too slow",
        later(
            "{call} was stopped after {seconds} seconds. "
            "It has an endless loop, or needs a faster idea."
        ),
    ),
    "repeats": (
        "too slow",
        later(
            "{call} was stopped after {seconds} seconds. It calls itself, and so may be solving "
            "the same positions over and over. Fill a table from the bottom up instead, or "
            "remember its answers with @cache."
        ),
    ),
    "memory": (
        "crashed",
        later(
            "{call} was stopped, as it took too much memory. "
            "A table, a list or a recursion of that size does not fit."
        ),
    ),
    "died": (
        "crashed",
        later(
            "{call} made Python itself stop. The usual cause is recursion that never ends, "
            "or goes too deep whatever the recursion limit. Use a loop, or a pattern."
        ),
    ),
    "changed": ("wrong", later("{call} changed its argument. Work on a copy instead.")),
}
_EQUALS = later("To compare two values, write ==. A single = gives a name its value.")
_BRACKET = later("Each bracket needs its partner, of the same kind: ( and ), or [ and ].")
_INDENT = later(
    "The lines that belong to a def, a for or an if come under it, "
    "and start four spaces further in."
)
_CURLY = later("That is a curly quote, as pasted text often has. Type a straight one in its place.")
_BY_ERROR = {  # Words of Python's own message, and what they mean to a learner.
    "UnboundLocalError": later(
        "That name has no value yet. It gets one only inside a loop or an if, which did not run "
        "for this input."
    ),
    "index out of range": later(
        "That is a place that the list does not have. Its last place is one less than its length."
    ),
    "'list' object is not callable": later("To look in a list, use square brackets: table[2]."),
    "only concatenate tuple": later("A tuple of one item needs a comma: (4,), and not (4)."),
    "'=='": _EQUALS,
    '"=="': _EQUALS,
    **dict.fromkeys(["was never closed", "SyntaxError: unmatched", "not match opening"], _BRACKET),
    "expected ':'": later("A line that starts with def, if, else, for or while ends with a colon."),
    **dict.fromkeys(["IndentationError", "TabError", "outside function"], _INDENT),
    **dict.fromkeys(["U+2018", "U+2019", "U+201C", "U+201D"], _CURLY),
    "U+00A0": later(
        "This line has a non-breaking space, as pasted text often does. It looks like any other "
        "space, so type the line's spaces again."
    ),
    "U+": later("This line has a character that Python does not know. Type the line again."),
}
_ADVICE = {
    "recursion": later(
        "A function called itself too many times over. Check that it reaches its base case. "
        "If it does, fill a table from the bottom up instead."
    ),
    "equals": _EQUALS,
    "misspelt": later("Python does not know that name. Did you mean {meant}?"),
    "unknown": later(
        "Python does not know that name. Check its spelling, or give it a value first."
    ),
    "table": later("A table of that size does not fit. Look for a pattern in a small one."),
    "input": later(
        "There is no input to read here. Write the value in your code, or use the names in the "
        "brackets of your def."
    ),
}
_ON_A_CALL = _ADVICE | {  # True only of a function that a check has called.
    "recursion": later(
        "Your function called itself too many times over: this game is too long for recursion. "
        "Fill a table from the bottom up, or use a loop or a pattern."
    ),
    "endless": later(
        "Your function never stops calling itself. Each call must ask about a position that is "
        "nearer to the end. And it needs a base case: an if that answers for the end at once."
    ),
    "shallow": later(
        "Your function called itself too many times for a notebook in a browser, which allows "
        "fewer calls than other Pythons do. Try it on the lesson's page, or fill a table."
    ),
    "exit": later("Use return to give the answer, and not exit()."),
    "signature": later("Check the names in the brackets of your def line against this call."),
    "tuple": later("A function must not change its argument. Copy it first, with list()."),
}


def explain(
    failure: Failure, function: Any, arguments: tuple[Any, ...], call: str, seconds: float
) -> tuple[str, str]:
    """The message, and the verdict's status."""
    cause = _closer(failure, function, arguments)
    if cause in _STOPS:
        status, sentence = _STOPS[cause]
        return say(sentence, call=call, seconds=f"{seconds:g}"), status
    said = say("{call} stopped with {error}", call=call, error=failure.error)
    return described(replace(failure, cause=cause, error=said), causes=_ON_A_CALL), "crashed"


def described(failure: Failure, file: str | None = None, causes: dict[str, str] = _ADVICE) -> str:
    """The error, its line, and what to do. Given a `file`, a line outside it has no number."""
    lines = [failure.error]
    if failure.place and "RecursionError" not in failure.error:  # There, the line is chance.
        number, code = failure.place[1], linecache.getline(*failure.place).strip()
        here = say("It happened on line {number}: {code}", number=number, code=code)
        here = here if code else here.rstrip(": ")
        is_here = file in (None, failure.place[0])
        lines.append(here if is_here else say("It happened at: {code}", code=code))
    by_words = (advice for words, advice in _BY_ERROR.items() if words in failure.error)
    if advice := causes.get(failure.cause) or next(by_words, None):
        lines.append(say(advice, meant=failure.meant))
    return "\n".join(lines)


def _closer(failure: Failure, function: Any, arguments: tuple[Any, ...]) -> str:
    """The cause, with the three ways in which recursion goes wrong told apart."""
    if failure.cause == "recursion" and _size(arguments) < SHORT_GAME:
        return "endless"
    if failure.cause == "recursion" and host.current.deepest < host.Host.deepest:
        return "shallow"
    if failure.cause == "time" and calls_itself(function):
        return "repeats"
    ran_out = failure.error.startswith(("IndexError", "ValueError"))  # As row[0] or max([]) does.
    if ran_out and calls_itself(function) and never_branches(function):
        return "endless"
    return failure.cause


def _size(value: Any) -> int:
    if isinstance(value, tuple | list):
        return max([len(value), *map(_size, value)])
    return abs(value) if isinstance(value, int) else 0
