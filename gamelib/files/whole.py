"""Each file is written whole or not at all."""

import os
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

PARTIAL_SECONDS = 60  # No writer takes longer, so an older partial file was left by a kill.


def clear_partials(folder: Path) -> None:
    with suppress(OSError):
        for partial in folder.glob(f".{'[0-9a-f]' * 12}.partial"):
            if partial.stat().st_mtime < time.time() - PARTIAL_SECONDS:
                partial.unlink()


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all have been written, so a full disk spoils none of them."""
    for folder in {path.parent for path in contents}:
        clear_partials(folder)
    # Beside the file, because a rename is one step only within one disk.
    partials = {path: path.with_name(f".{secrets.token_hex(6)}.partial") for path in contents}
    try:
        for path, partial in partials.items():
            try:
                with partial.open("xb") as file:
                    file.write(contents[path])
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
        for path, partial in partials.items():
            partial.replace(path)
    finally:
        for partial in partials.values():
            partial.unlink(missing_ok=True)
