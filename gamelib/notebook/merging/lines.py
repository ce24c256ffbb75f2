"""One cell that both the learner and the course have changed."""

from difflib import SequenceMatcher
from typing import NamedTuple

from gamelib.notebook.names import read_code


class Edit(NamedTuple):
    """The base's lines from `start` up to `stop` become `lines`."""

    start: int
    stop: int
    lines: tuple[str, ...] = ()


def merge_lines(base: str, mine: str, new: str, is_code: bool) -> tuple[str, str]:
    """The learner's text with the corrections that fit, and the base with the same ones.

    So the second is `new` if every correction was made.
    """
    own, corrections = _edits(base, mine), _edits(base, new)
    claimed = own + (_statements_edited(base, own) if is_code else [])
    fit = [c for c in corrections if c in own or not any(_clash(c, edit) for edit in claimed)]
    merged = _apply(base, [*{*own, *fit}])
    # Half a correction can put an answer on the record, but would make nonsense of prose.
    if _still_runs(merged, mine, new) if is_code else fit == corrections:
        return merged, new if fit == corrections else _apply(base, fit)
    return mine, base


def _lines(text: str) -> list[str]:
    return text.rstrip().split("\n")


def _edits(base: str, changed: str) -> list[Edit]:
    after, edits = _lines(changed), list[Edit]()
    for kind, i, j, k, m in SequenceMatcher(None, _lines(base), after, False).get_opcodes():
        if kind == "replace" and j - i == m - k:
            edits += [Edit(i + n, i + n + 1, (after[k + n],)) for n in range(j - i)]
        elif kind != "equal":
            edits.append(Edit(i, j, tuple(after[k:m])))
    return edits


def _apply(base: str, edits: list[Edit]) -> str:
    lines = _lines(base)
    for edit in sorted(edits, reverse=True):
        lines[edit.start : edit.stop] = edit.lines
    return "\n".join(lines)


def _clash(edit: Edit, other: Edit) -> bool:
    overlap = edit.start < other.stop and other.start < edit.stop
    goes_on = edit.start == other.stop and "".join(edit.lines).startswith((" ", "\t"))
    return overlap or goes_on or edit[:2] == other[:2]


def _statements_edited(base: str, own: list[Edit]) -> list[Edit]:
    """A function that the learner worked on is all theirs: any change might alter their answer."""
    code = read_code(base)
    spans = [Edit(*span) for span in code.spans()] if code else []
    return [span for span in spans if any(_clash(edit, span) for edit in own)]


def _still_runs(merged: str, mine: str, new: str) -> bool:
    """It is Python, and needs no name that neither side needed."""
    result, ours, theirs = map(read_code, (merged, mine, new))
    return bool(result and ours and theirs and result.needs <= ours.needs | theirs.needs)
