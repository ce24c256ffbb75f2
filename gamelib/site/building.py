"""`gamelib site`. The site is built beside its folder, and takes its place only when whole."""

import json
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from gamelib.files.sealing import digest, require_ours
from gamelib.site import assets, notebooks, pages, runtime
from gamelib.site.edition import edition_in
from gamelib.site.fetching import require_tools
from gamelib.site.pages.frame import Frame
from gamelib.text.language import ENGLISH, current_language, say, speaking

MANIFEST = "site-files.json"
CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def build(
    out: Path, release: str | None, address: str, solutions: bool, tell: Callable[[str], None]
) -> None:
    """`release` is where matplotlib comes from. With None, the site does without.

    `address` is where the site will be served, if that is known. Link previews need it.
    English is always at the top, and any other language that is being spoken has a folder.
    """
    require_tools()
    with replacing(out) as new:
        python = runtime.write(new, release, tell)
        tell(say("Writing the pages and the notebooks."))
        languages = dict.fromkeys([ENGLISH, current_language()])
        editions = [edition_in(language, solutions) for language in languages]
        build = assets.write(new, python)
        for edition in editions:
            with speaking(edition.language):
                pages.write(new, Frame(edition, editions, address, python.for_plots(), build))
                notebooks.write(new, python, edition, editions, build)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """An empty folder, which becomes `out` if the block ends well."""
    out = Path(os.path.realpath(out))
    _require_replaceable(out)
    # Beside it, because a rename is one step only within one disk.
    new, old = (out.with_name(f".{secrets.token_hex(6)}.{end}") for end in ("new", "old"))
    new.mkdir(parents=True)
    try:
        yield new
        (new / MANIFEST).write_text(json.dumps(_hashes(new), indent=0), encoding="utf-8")
        _require_replaceable(out)
        if out.exists():
            out.rename(old)
        new.rename(out)
    finally:
        if old.exists() and not out.exists():
            old.rename(out)
        for folder in (new, old):
            shutil.rmtree(folder, ignore_errors=True)


def _require_replaceable(out: Path) -> None:
    """Only a file that an earlier build wrote, and that nobody has changed, may be lost."""
    if Path.cwd().resolve().is_relative_to(out):
        raise ValueError(say("You are in {folder}. Choose another --out.", folder=out))
    try:
        written = dict(json.loads((out / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        written = {}
    for path in _files(out):
        name = path.relative_to(out).as_posix()
        require_ours(path, partial(_is_listed, written, name))


def _is_listed(written: dict[str, str], name: str, content: bytes) -> bool:
    return bool(written) if name == MANIFEST else written.get(name) == digest(content)


def _files(folder: Path) -> Iterator[Path]:
    found = folder.rglob("*")
    return (p for p in found if (p.is_symlink() or not p.is_dir()) and p.name not in CLUTTER)


def _hashes(folder: Path) -> dict[str, str]:
    return {
        p.relative_to(folder).as_posix(): digest(p.read_bytes()) for p in sorted(_files(folder))
    }
