"""Files: each is written whole or not at all, and a zip's names are read by the language."""

import os
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from gamelib.text.language import current_language

WINDOWS_ENCODINGS = {"ko": "cp949"}
DRAFT_SECONDS = 60  # No writer holds a draft for longer, so an older one was left by a kill.


def open_zip(file: IO[bytes]) -> ZipFile:
    """Windows writes a zip's names in its own language's encoding, and does not say which."""
    return ZipFile(file, metadata_encoding=WINDOWS_ENCODINGS.get(current_language()))


def clear_drafts(folder: Path) -> None:
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 12}.draft"):
            if draft.stat().st_mtime < time.time() - DRAFT_SECONDS:
                draft.unlink()


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all have been written, so a full disk spoils none of them."""
    for folder in {path.parent for path in contents}:
        clear_drafts(folder)
    # Beside the file, because a rename is one step only within one disk.
    drafts = {path: path.with_name(f".{secrets.token_hex(6)}.draft") for path in contents}
    try:
        for path, draft in drafts.items():
            try:
                with draft.open("xb") as file:
                    file.write(contents[path])
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
