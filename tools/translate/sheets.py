"""The plain text that a translator reads and writes: pieces, each under a line `@@ key`."""

import re
from dataclasses import dataclass

from gamelib.notebook.following import fingerprint

HEAD = re.compile(r"^@@ *(\w+).*\n?", re.MULTILINE)
SAME = "="  # In place of a translation: keep the one there is, or else the English.


class SheetError(Exception):
    """A translator's file cannot be used."""


@dataclass(frozen=True)
class Piece:
    english: str
    where: str  # Empty for code that has no words, and is only there to be read.
    earlier: str = ""  # The translation so far, or that of the English which this replaced.

    @property
    def key(self) -> str:
        return fingerprint(self.english)


def write(pieces: list[Piece]) -> str:
    return "".join(
        (f"@@ {piece.key} {piece.where}" if piece.where else "@@ context")
        + f"\n{piece.english}\n"
        + (f"@@ was\n{piece.earlier}\n" if piece.earlier else "")
        for piece in pieces
    )


def read(text: str) -> dict[str, str]:
    """Each translation, by the key of its English."""
    before, *rest = HEAD.split(text)
    if before.strip() or not rest:
        raise SheetError("The file must begin with a line such as `@@ 3fa9c1`, as an export does.")
    pairs = zip(rest[::2], rest[1::2], strict=True)
    return {
        key: body.lstrip("\n").rstrip()
        for key, body in pairs
        if key not in ("was", "context") and body.strip()
    }
