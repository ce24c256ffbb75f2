"""Pages end with their own hash, so that one which somebody has edited is never replaced."""

import os
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from gamelib.files import write_whole
from gamelib.language import say

SEAL = re.compile(rb"(.*)<!-- gamelib ([0-9a-f]{64}) -->\n", re.DOTALL)


def write_pages(folder: Path, pages: Mapping[str, str]) -> None:
    """All of them, or none."""
    for path in (folder / name for name in pages):
        if os.path.lexists(path) and not _is_sealed(path):
            raise FileExistsError(
                say(
                    "{path} is not as gamelib left it. Move it, or choose another --out.", path=path
                )
            )
    folder.mkdir(parents=True, exist_ok=True)
    write_whole({folder / name: _sealed(page) for name, page in pages.items()})


def _sealed(page: str) -> bytes:
    body = f"{page}\n".encode()
    return body + f"<!-- gamelib {sha256(body).hexdigest()} -->\n".encode()


def _is_sealed(path: Path) -> bool:
    found = SEAL.fullmatch(path.read_bytes()) if path.is_file() else None
    return found is not None and sha256(found[1]).hexdigest().encode() == found[2]
