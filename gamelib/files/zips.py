"""Zips that people have made."""

import re
from unicodedata import normalize
from zipfile import ZipInfo

from gamelib.text.language import current_language

MOST_DEEP = 50  # Folders within folders.
SAYS_UTF8 = 0x800
WINDOWS = (0, 10, 11, 14)  # The numbers by which a zip says that Windows made it.
WINDOWS_ENCODINGS = {"ko": "cp949"}


def path_of(member: ZipInfo) -> str:
    """Windows writes names in its own language's encoding, and every other system in UTF-8."""
    name = member.orig_filename
    if not member.flag_bits & SAYS_UTF8:
        own = WINDOWS_ENCODINGS.get(current_language(), "ascii")
        encoding = own if member.create_system in WINDOWS else "utf-8"
        name = name.encode("cp437").decode(encoding, "surrogateescape")
    return composed(name.replace("\\", "/"))


def composed(name: str) -> str:
    """macOS spells a Hangul syllable as separate letters, which Excel would show apart."""
    return normalize("NFC", name)


def is_legible(name: str) -> bool:
    """False if some of its bytes could not be read. It still differs from every other name."""
    return not re.search("[\udc80-\udcff]", name)
