"""gamelib replaces only a file that it wrote, and that nobody has changed since.

It knows one by its hash, which a page ends with, and which other files have noted elsewhere.
"""

import os
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path

from gamelib.files.whole import write_whole
from gamelib.text.language import say

SEAL = b"<!-- gamelib "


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
    write_whole({folder / name: _sealed(f"{page}\n".encode()) for name, page in pages.items()})


def _sealed(body: bytes) -> bytes:
    return body + SEAL + f"{digest(body)} -->\n".encode()


def _is_sealed(content: bytes) -> bool:
    return content == _sealed(content.rpartition(SEAL)[0])
