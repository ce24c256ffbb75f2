"""What a learner is told when their function gives no answer."""

import linecache

from gamelib.checking.running.calls import Failure
from gamelib.text.language import later, say

# For each cause of a Failure: the verdict's status, and what the learner is told.
_STOPS = {
    "time": (
        "too slow",
        later(
            "{call} was stopped after {seconds} seconds. "
            "It has an endless loop, or needs a faster idea."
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
_ADVICE = {
    "recursion": later(
        "Your function called itself too many times over. Either it never reaches an end of the "
        "game, or the game is too long for recursion, and needs a loop or a pattern."
    ),
    "table": later("A table of that size does not fit. Look for a pattern in a small one."),
    "input": later("There is no input to read here. Use the names in the brackets of your def."),
    "exit": later("Use return to give the answer, and not exit()."),
    "signature": later("Check the names in the brackets of your def line against this call."),
    "tuple": later("A function must not change its argument. Copy it first, with list()."),
}


def explain(failure: Failure, call: str, seconds: float) -> tuple[str, str]:
    """The message, and the verdict's status."""
    if failure.cause in _STOPS:
        status, sentence = _STOPS[failure.cause]
        return say(sentence, call=call, seconds=f"{seconds:g}"), status
    lines = [say("{call} stopped with {error}", call=call, error=failure.error)]
    if failure.place:
        number, code = failure.place[1], linecache.getline(*failure.place).strip()
        line = say("It happened on line {number}: {code}", number=number, code=code)
        lines.append(line if code else line.rstrip(": "))
    if failure.cause in _ADVICE:
        lines.append(say(_ADVICE[failure.cause]))
    return "\n".join(lines), "crashed"
