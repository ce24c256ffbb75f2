"""Downloads for the site, each pinned by its hash and kept in a cache.

npm and pip do the fetching, so whatever mirror or proxy they are set up with is used.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from gamelib.files.whole import write_whole
from gamelib.text.language import say

PYODIDE, PYTHON = "314.0.8", "3.14"
RELEASE = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
WHEELS = Path(__file__).with_name("wheels.txt")
# The second platform is for MarkupSafe, which works without its compiled part.
TARGET = [f"--python-version={PYTHON}", "--platform=pyemscripten_2026_0_wasm32", "--platform=win32"]
WAIT = 20


class UnreachableError(OSError):
    pass


def require_tools() -> None:
    if missing := [tool for tool in ("node", "npm") if not shutil.which(tool)]:
        sentence = say(
            "Building the site needs {tool}, which was not found. Install Node.js 20 or newer.",
            tool=missing[0],
        )
        raise OSError(sentence)
    if not all(map(find_spec, ("pip", "jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        sentence = say(
            "Building the site needs more packages. In the course's folder, run: {command}",
            command='pip install ".[site]"',
        )
        raise OSError(sentence)


def cache() -> Path:
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("GAMELIB_CACHE") or user_cache_path("last-coin")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def run(command: Sequence[str | Path], folder: Path | None, failure: str, **env: str) -> None:
    """If it fails, the error is `failure` and the last that the tool said."""
    tool, *arguments = map(str, command)
    done = subprocess.run(
        [shutil.which(tool) or tool, *arguments],  # By itself, Windows would not find npm.cmd.
        cwd=folder,
        env=os.environ | env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        last = [f"  {line[:300]}" for line in done.stdout.strip().splitlines()[-12:]]
        raise OSError("\n".join([failure, *last]))


def node_modules() -> Path:
    """Those of package-lock.json, which is at a checkout's top, or in a wheel beside this file."""
    home = next(it for it in Path(__file__).parents if (it / "package-lock.json").exists())
    lock = (home / "package-lock.json").read_bytes()
    place = cache() / f"npm-{sha256(lock).hexdigest()[:16]}"
    if not place.exists():
        with TemporaryDirectory(dir=cache()) as outer:
            (folder := Path(outer, "new")).mkdir()
            for name in ("package.json", "package-lock.json"):
                shutil.copy(home / name, folder)
            npm = ["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit"]
            run(npm, folder, say("npm could not download the packages. It said:"))
            with suppress(OSError):  # Another build has just done the same.
                folder.rename(place)
    return place / "node_modules"


def wheels() -> dict[str, Path]:
    """Those of wheels.txt, by name."""
    pins = re.findall(r"^(\S+)==(\S+) --hash=sha256:(\w+)", WHEELS.read_text("utf-8"), re.MULTILINE)

    def cached() -> dict[str, Path]:
        return {
            name: path
            for name, version, digest in pins
            for path in cache().glob(f"{name}-{version}-*.whl")
            if _holds(path, digest)
        }

    if len(cached()) < len(pins):
        with TemporaryDirectory() as folder:
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *TARGET]
            options = ["--only-binary=:all:", "--require-hashes", "-r", str(WHEELS), "-d", folder]
            run([*pip, *options], None, say("pip could not download the packages. It said:"))
            write_whole({cache() / p.name: p.read_bytes() for p in Path(folder).iterdir()})
    return cached()


def released(address: str, name: str, digest: str) -> Path:
    """A file of Pyodide's own release."""
    path = cache() / name
    if not _holds(path, digest):
        try:
            with urlopen(address + name, timeout=WAIT) as reply:
                content = reply.read()
        except (OSError, HTTPException) as error:
            raise UnreachableError(str(getattr(error, "reason", error))) from None
        if sha256(content).hexdigest() != digest:
            sentence = say(
                "The download of {name} is not the file that was pinned: its hash differs. "
                "A proxy or a mirror may have changed it.",
                name=name,
            )
            raise OSError(sentence)
        write_whole({path: content})
    return path


def _holds(path: Path, digest: str) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == digest
