"""What a record holds, and its text.

A record is all the files last-coin-record/record*.txt, merged. Each is UTF-8, with a JSON object a
line. The first is {"format": "last-coin-record", "version": 1, "entries": N}, so that a file that
is cut short is noticed. An entry has either "exercise" and these fields, or "kept" (the name of a
grid or ladder), "at" and "value", of which the later wins:

    last    The latest answer, as {"at", "status", "answer"}. Of two, the later wins.
    passed  The first answer that passed, or null. The earlier wins.
    wrong   Up to five answers before that. The latest five of both are taken.
    tries   A count for each kernel, under a random key. The greater wins, key by key.

These are kept for the teacher:

    replies NAME         The reply to each of the exercise's wrong answers, by that answer's time.
    solution NAME KEY    Its solution was opened. With a kernel's key, no later one replaces it.

An answer is text, cut to 2,000 characters, and is never evaluated. An unknown name is kept. Merging
may be done in any order and any number of times, so writers need no lock.

Any change to the fields needs a new version. A file of a later version is neither read nor touched,
and work is noted beside it in version 1, which every later gamelib must therefore go on merging.
"""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

T = TypeVar("T")

FORMAT = "last-coin-record"
VERSION = 1
PASSES = ("right", "accepted")
MOST_WRONG = 5
REPLIES, SOLUTION = "replies ", "solution "
OWN = "own/"  # Begins the name of an exercise that a teacher made.


@dataclass(frozen=True, order=True)
class Try:
    at: datetime
    status: str
    answer: str


@dataclass(frozen=True)
class Result:
    """How one exercise has gone."""

    last: Try
    passed: Try | None = None  # The first pass.
    wrong: tuple[Try, ...] = ()  # The latest few before it.
    tries: dict[str, int] = field(default_factory=dict)  # Each kernel counts under its own key.

    @property
    def count(self) -> int:
        return sum(self.tries.values())

    def merged(self, other: "Result") -> "Result":
        keys = sorted({*self.tries, *other.tries})
        return Result(
            max(self.last, other.last),
            min(filter(None, [self.passed, other.passed]), default=None),
            tuple(sorted({*self.wrong, *other.wrong})[-MOST_WRONG:]),
            {key: max(self.tries.get(key, 0), other.tries.get(key, 0)) for key in keys},
        )


@dataclass(frozen=True, order=True)
class Kept:
    at: datetime
    text: str  # JSON


@dataclass
class Record:
    results: dict[str, Result] = field(default_factory=dict)
    kept: dict[str, Kept] = field(default_factory=dict)
    damaged: bool = False  # Some of it could not be read.
    newer: bool = False  # Some of it is in a later version of the format.

    def passed(self, name: str) -> bool:
        return name in self.results and self.results[name].passed is not None

    def replies(self, name: str) -> dict[Try, str]:
        kept = self.value(REPLIES + name)
        return {
            one: str(kept[one.at.isoformat()])
            for one in self.results[name].wrong
            if isinstance(kept, dict) and one.at.isoformat() in kept
        }

    def openings(self, name: str) -> list[datetime]:
        return [kept.at for key, kept in self.kept.items() if key.startswith(f"{SOLUTION}{name} ")]

    def passed_after_solution(self, name: str) -> bool:
        passed = self.results[name].passed if name in self.results else None
        return passed is not None and any(at <= passed.at for at in self.openings(name))

    def value(self, name: str) -> Any:
        """What was last kept, with lists for tuples, or None. A person may have edited it."""
        return json.loads(self.kept[name].text) if name in self.kept else None

    def restored(self, name: str, kind: type[T]) -> T:
        """A dataclass whose fields were kept. One of the wrong type keeps its default."""
        blank, saved = kind(), self.value(name)
        for key, it in saved.items() if isinstance(saved, dict) else []:
            if type(it) is type(vars(blank).get(key, ...)):
                setattr(blank, key, it)
        return blank

    def add_result(self, name: str, result: Result) -> None:
        self.results[name] = result.merged(self.results[name]) if name in self.results else result

    def add_kept(self, name: str, kept: Kept) -> None:
        self.kept[name] = max(kept, self.kept.get(name, kept))

    def absorb(self, other: "Record") -> None:
        for name, result in other.results.items():
            self.add_result(name, result)
        for name, kept in other.kept.items():
            self.add_kept(name, kept)
        self.damaged |= other.damaged
        self.newer |= other.newer


def to_bytes(record: Record) -> bytes:
    lines: list[dict[str, Any]] = [
        *({"exercise": name, **vars(result)} for name, result in record.results.items()),
        *({"kept": n, "at": k.at, "value": json.loads(k.text)} for n, k in record.kept.items()),
    ]
    lines.insert(0, {"format": FORMAT, "version": VERSION, "entries": len(lines)})
    texts = (json.dumps(line, ensure_ascii=False, default=_plain) for line in lines)
    return "".join(f"{text}\n" for text in texts).encode(errors="backslashreplace")


def _plain(value: Try | datetime) -> object:
    return value.isoformat() if isinstance(value, datetime) else vars(value)


def from_bytes(content: bytes) -> Record:
    """Whatever can be read. A bad line costs only that line."""
    record, promised, found = Record(), None, 0
    for text in filter(bytes.strip, content.splitlines()):
        try:
            line = _typed(json.loads(text), dict)
            if line.get("format") == FORMAT:
                if _typed(line["version"], int) > VERSION:
                    return Record(newer=True)
                promised = line["entries"]
                continue
            if "exercise" in line:
                record.add_result(_typed(line["exercise"], str), _result(line))
            else:
                kept = Kept(_time(line["at"]), json.dumps(line["value"]))
                record.add_kept(_typed(line["kept"], str), kept)
            found += 1
        except (ValueError, TypeError, KeyError, RecursionError):
            record.damaged = True
    record.damaged |= found != promised
    return record


def _result(line: dict[str, Any]) -> Result:
    tries = _typed(line["tries"], dict)
    if not all(0 < _typed(count, int) < 10**9 for count in tries.values()):
        raise ValueError(tries)
    passed = None if line["passed"] is None else _try(line["passed"])
    return Result(_try(line["last"]), passed, tuple(map(_try, line["wrong"])), tries)


def _try(fields: dict[str, Any]) -> Try:
    return Try(_time(fields["at"]), _typed(fields["status"], str), _typed(fields["answer"], str))


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    if time.tzinfo is None or not 1900 < time.year < 9000:
        raise ValueError(text)
    return time


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(value)
    return value
