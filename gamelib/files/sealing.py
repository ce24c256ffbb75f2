"""gamelib replaces only a file that it wrote, and that nobody has changed since.

It knows one by its hash, which a page ends with, and which other files have noted elsewhere.
"""

import os
import re
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path

from gamelib.files.whole import write_whole
from gamelib.text.language import say

SEAL = re.compile(rb"(.*)<!-- gamelib ([0-9a-f]{64}) -->\n", re.DOTALL)


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def require_ours(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    if os.path.lexists(path) and not (path.is_file() and is_ours(path.read_bytes())):
        raise FileExistsError(
            say("{path} is not as gamelib left it. Move it, or choose another --out.", path=path)
        )


def write_pages(folder: Path, pages: Mapping[str, str]) -> None:
    """All of them, or none."""
    for name in pages:
        require_ours(folder / name, _is_sealed)
    folder.mkdir(parents=True, exist_ok=True)
    write_whole({folder / name: _sealed(page) for name, page in pages.items()})


def _sealed(page: str) -> bytes:
    body = f"{page}\n".encode()
    return body + f"<!-- gamelib {digest(body)} -->\n".encode()


def _is_sealed(content: bytes) -> bool:
    found = SEAL.fullmatch(content)
    return found is not None and digest(found[1]).encode() == found[2]
