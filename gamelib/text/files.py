"""A file is written whole, or not at all."""

import os
import secrets
from collections.abc import Mapping
from pathlib import Path


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all have been written, so a full disk spoils none of them."""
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
