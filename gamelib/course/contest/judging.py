"""A local judge: small cases against search, then the edges, then full size."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from gamelib.checking.asking import Case, ask_function
from gamelib.checking.verdict import Verdict
from gamelib.course.contest.problems import PROBLEMS
from gamelib.course.exercises import look_up

FAILED_AT = (
    "It failed on a small case, which you can work through by hand.",
    "It passed the small cases, and failed on an edge case.",
    "It passed the small cases and the edges, and failed at full size.",
)


def judge(name: str, solution: Any) -> Verdict:
    """Accepted, wrong, too slow or crashed."""
    total = 0
    for (cases, truth), where in zip(look_up(PROBLEMS, name).rounds(), FAILED_AT, strict=True):
        verdict = ask_function(truth, cases)(solution)
        if verdict.status == "waiting":
            return verdict
        if not verdict:
            return replace(verdict, message=f"{verdict.message}\n{where}")
        total += len(cases)
    return Verdict("accepted", f"All {total:,} cases pass: small, edge and full size.")


def write_cases(name: str, folder: str | PathLike[str]) -> list[Path]:
    """Write 1.in and 1.ans (small cases), 2 (the edges) and 3 (full size). Nothing is overwritten.

    An input starts with the number of cases. Then each argument has a line: a number, or a list's
    length and its items. An answer is a line: First, Second or a number.
    """
    texts = {}
    for number, (cases, truth) in enumerate(look_up(PROBLEMS, name).rounds(), 1):
        texts[Path(folder, f"{number}.in")] = f"{len(cases)}\n" + "".join(map(_input, cases))
        texts[Path(folder, f"{number}.ans")] = "".join(_answer(truth(*case)) for case in cases)
    for path, text in texts.items():
        if path.exists() and path.read_bytes() != text.encode():
            raise FileExistsError(f"{path} holds something else. Choose another folder.")
    Path(folder).mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_bytes(text.encode())
    return list(texts)


def _input(case: Case) -> str:
    lines = ((len(part), *part) if isinstance(part, tuple) else (part,) for part in case)
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def _answer(answer: bool | int) -> str:
    return f"{('Second', 'First')[answer] if isinstance(answer, bool) else answer}\n"
