"""A local judge: small cases against search, then the edges, then full size."""

from os import PathLike
from pathlib import Path
from typing import Any

from gamelib.checking.asking import Case, try_case
from gamelib.checking.guard import Guard, Slip, guarded
from gamelib.checking.names import look_up
from gamelib.checking.python_slips import with_slips
from gamelib.checking.verdict import Verdict
from gamelib.course.contest.problem import Truth, answer_text, input_text, size_of
from gamelib.course.contest.problems import PROBLEMS
from gamelib.files.whole import write_whole
from gamelib.limits import Progress
from gamelib.running.deadline import patient
from gamelib.text.language import later, say

LARGE = 2  # The round whose cases do not come smallest first.
FAILED_AT = (
    later("It failed on a small case, which you can work through by hand."),
    later("It passed the small cases, and failed on an edge case."),
    later("It passed the small cases and the edges, and failed on a larger one."),
)


def judge(name: str, solution: Any) -> Verdict:
    """Accepted, wrong, too slow or crashed. The solution runs in a process of its own."""
    problem = look_up(PROBLEMS, name)
    total, case, where = 0, None, FAILED_AT[0]
    try:
        with patient(), guarded(solution, apart=True) as guard:
            for stage, (cases, truth) in enumerate(problem.rounds()):
                where = FAILED_AT[stage]
                with Progress(later("Checking: case {done} of {total}.")) as progress:
                    for done, case in enumerate(cases):
                        progress.show(done, len(cases))
                        try:
                            try_case(guard, case, truth)
                        except Slip as slip:
                            if slip.kind == "wrong" and stage == LARGE:
                                case, slip = _least_wrong(guard, cases[done:], truth, slip)
                            raise slip from None
                total += len(cases)
    except Slip as slip:
        if slip.kind == "waiting" or case is None:
            return Verdict(slip.kind, str(slip))
        return with_slips(Verdict(slip.kind, f"{slip}\n{say(where)}", case), solution)
    return accepted(total)


def _least_wrong(guard: Guard, cases: list[Case], truth: Truth, slip: Slip) -> tuple[Case, Slip]:
    """The first of `cases` gave `slip`. A smaller one is easier to look into."""
    limit = size_of(cases[0])
    for case in sorted((case for case in cases if size_of(case) < limit), key=size_of):
        try:
            try_case(guard, case, truth)
        except Slip as smaller:
            return case, smaller
    return cases[0], slip


def accepted(total: int) -> Verdict:
    sentence = later("All {count:,} cases pass: small, edge and full size.")
    return Verdict("accepted", say(sentence, count=total))


def write_cases(name: str, folder: str | PathLike[str]) -> list[Path]:
    """Write 1.in and 1.ans (small cases), 2 (the edges) and 3 (full size). Nothing is overwritten.

    An input starts with the number of cases. Then each argument has a line: a number, or a list's
    length and its items. A list of rows has its length, and then a line a row. An answer is a
    line: First, Second or a number.
    """
    files = {}
    for number, (cases, truth) in enumerate(look_up(PROBLEMS, name).rounds(), 1):
        answers = "".join(f"{answer_text(truth(*case))}\n" for case in cases)
        files[Path(folder, f"{number}.in")] = input_text(cases).encode()
        files[Path(folder, f"{number}.ans")] = answers.encode()
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            sentence = later("{path} holds something else. Choose another folder.")
            raise FileExistsError(say(sentence, path=path))
    Path(folder).mkdir(parents=True, exist_ok=True)
    write_whole(files)
    return list(files)
