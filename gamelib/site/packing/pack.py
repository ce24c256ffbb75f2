"""Run in Pyodide, while the site is built: rewrites each archive in /work so that it starts fast.

Compiling takes most of a start, but compiled files are larger. So of others' code, only what a
start imports is compiled.
"""

import importlib
import marshal
import sys
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/work")
SITE = next(path for path in sys.path if path.endswith("site-packages"))
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
AT_START = """
    micropip piplite pyodide_kernel ipykernel comm ipywidgets anywidget markupsafe numpy
    pygments.lexers.python
    bisect cmath colorsys copy dataclasses datetime decimal difflib fractions gettext graphlib heapq
    html importlib.resources json numbers random secrets statistics symtable textwrap tomllib
"""
NEEDLESS = (".map", ".pyi", ".pyd", ".c", ".h", ".a", ".pxd")
NEEDLESS_FOLDERS = {"tests", "labextension", "nbextension", "f2py"}
Files = dict[str, bytes]


def base() -> None:
    for wheel in WORK.glob("*.whl"):
        _rewrite(wheel, lambda name, content: {name: content} if _is_needed(name) else {})
        with ZipFile(wheel) as archive:
            archive.extractall(SITE)
    importlib.invalidate_caches()
    for module in AT_START.split():
        importlib.import_module(module)
        sys.stderr = sys.__stderr__  # The kernel takes it, and with it any error's message.
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for path in WORK.iterdir():
        home = SITE if path.suffix == ".whl" else STDLIB

        def change(name: str, content: bytes, home: str = home) -> Files:
            if name.endswith(".py") and f"{home}/{name}" in used:
                return {f"{name}c": _compiled(content, f"{home}/{name}")}
            # A megabyte of colouring for other languages.
            return {} if name.startswith("pygments/lexers/") else {name: content}

        _rewrite(path, change)


def library() -> None:
    """Ours keeps its source, which a learner may read."""

    def change(name: str, content: bytes) -> Files:
        if not name.endswith(".py"):
            return {name: content}
        return {name: content, cache_from_source(name): _compiled(content, f"{SITE}/{name}")}

    for wheel in WORK.iterdir():
        _rewrite(wheel, change)


def _is_needed(name: str) -> bool:
    folders = name.split("/")[:-1]
    for_jupyter = bool(folders) and folders[0].endswith(".data")
    return not (for_jupyter or name.endswith(NEEDLESS) or NEEDLESS_FOLDERS.intersection(folders))


def _compiled(source: bytes, path: str) -> bytes:
    """A .pyc file that is never checked against its source (PEP 552)."""
    code = compile(source, path, "exec", dont_inherit=True)
    return MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source) + marshal.dumps(code)


def _rewrite(path: Path, change: Callable[[str, bytes], Files]) -> None:
    files: Files = {}
    with ZipFile(path) as archive:
        for name in archive.namelist():
            files |= change(name, archive.read(name))
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # With no date, it repeats.
