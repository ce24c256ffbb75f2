"""gamelib as one file, which a worker unpacks while Python is still starting.

Installing the wheel in Python would be a quarter of the wait for the first move.
"""

import gzip
import json
import re
from zipfile import ZipFile

from gamelib.site.runtime import LIBRARY, LOCK, Runtime


def packed(runtime: Runtime) -> bytes:
    """Gzipped: a line of JSON with each file's size by its path, and then the files."""
    lock, files = json.loads((runtime.folder / LOCK).read_bytes())["packages"], {}
    for package in (LIBRARY, *lock[LIBRARY]["depends"]):
        with ZipFile(runtime.folder / lock[package]["file_name"]) as wheel:
            for name in wheel.namelist():
                # With no source beside it, a compiled file must lie where the source did.
                files[re.sub(r"__pycache__/(\w+)\..*", r"\1.pyc", name)] = wheel.read(name)
    files = {name: it for name, it in files.items() if f"{name}c" not in files and name[-1] != "/"}
    index = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
