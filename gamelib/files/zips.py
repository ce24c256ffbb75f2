"""Zips that people have made."""

from typing import IO
from zipfile import ZipFile

from gamelib.text.language import current_language

WINDOWS_ENCODINGS = {"ko": "cp949"}


def open_zip(file: IO[bytes]) -> ZipFile:
    """Windows writes a zip's names in its own language's encoding, and does not say which."""
    return ZipFile(file, metadata_encoding=WINDOWS_ENCODINGS.get(current_language()))
