"""The site's Python: Pyodide, the packages that the lessons need, and gamelib itself."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import gamelib
from gamelib.files.whole import write_whole
from gamelib.site import fetching
from gamelib.text import fonts
from gamelib.text.language import ENGLISH, compiled, current_language, say

FOLDER = "python"
LOCK = "pyodide-lock.json"
LIBRARY = "last-coin"
LEFT_OUT = {"site", "teaching", "cli.py", "notebooks", "labextensions", "locale", "__pycache__"}
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
KERNEL = ("ipykernel-*", "piplite-*", "pyodide_kernel-*", "widgetsnbextension-4*")
PACKING = Path(__file__).with_name("packing")
Lock = dict[str, Any]


@dataclass(frozen=True)
class Runtime:
    folder: Path  # It holds pyodide.mjs, and every package that its lock names.
    packages: tuple[str, ...]  # Those that a notebook starts with.
    has_matplotlib: bool

    def for_plots(self) -> list[str]:
        """The packages that a plot needs, in the language that is being spoken."""
        font = [] if current_language() == ENGLISH else [_plain(fonts.PACKAGE)]
        return ["matplotlib", *font] if self.has_matplotlib else []


def write(site: Path, release: str | None, tell: Callable[[str], None]) -> Runtime:
    folder = site / FOLDER
    _unpack_base(folder, tell)
    official = json.loads((folder / LOCK).read_bytes())
    with TemporaryDirectory() as work:
        _write_ours(Path(work))
        _pack(folder, Path(work), "library")
    packages = dict(map(entry, sorted(folder.glob("*.whl"))))
    packages[LIBRARY]["depends"] = ["markupsafe"]
    # The kernel will not start unless it is given a package of this name. See browser/kernel.py.
    packages["jedi"] = packages["widgetsnbextension"] | {"name": "jedi", "imports": []}
    first = tuple(packages)
    plotting = add_matplotlib(folder, official, release, tell)
    if plotting:  # It comes with the NumPy that it was built for.
        (folder / packages["numpy"]["file_name"]).unlink()
        if current_language() != ENGLISH:
            plotting |= add_font(folder)
    lock = {"info": official["info"], "packages": packages | plotting}
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return Runtime(folder, first, bool(plotting))


def add_matplotlib(
    folder: Path, official: Lock, release: str | None, tell: Callable[[str], None]
) -> Lock:
    """The lock's entries for what was added: matplotlib and all that it needs, or nothing."""
    if release is None:
        tell(say("Building without matplotlib, so plots will be still pictures."))
        return {}
    entries, wanted = {}, ["matplotlib"]
    for name in wanted:
        entries[name] = official["packages"][name]
        wanted += [need for need in map(_plain, entries[name]["depends"]) if need not in wanted]
    try:
        files = [fetching.released(release, e["file_name"], e["sha256"]) for e in entries.values()]
    except fetching.UnreachableError as error:
        tell(
            say(
                "matplotlib could not be fetched from {address} ({reason}).",
                address=release,
                reason=error,
            )
        )
        return add_matplotlib(folder, official, None, tell)
    for path in files:
        shutil.copyfile(path, folder / path.name)
    tell(say("Building with matplotlib."))
    return entries


def add_font(folder: Path) -> Lock:
    """The lock's entry for a package with the plots' font and its licence."""
    source = distribution(fonts.PACKAGE)
    wheel = folder / f"{fonts.PACKAGE}-{source.version}-py3-none-any.whl"
    with ZipFile(wheel, "w", ZIP_DEFLATED) as archive:
        for file in source.files or []:
            if file.name in (fonts.FILE, "__init__.py", "METADATA", "LICENSE"):
                archive.writestr(ZipInfo(file.as_posix()), file.read_binary(), ZIP_DEFLATED)
    return dict([entry(wheel)])


def _unpack_base(folder: Path, tell: Callable[[str], None]) -> None:
    """All but gamelib. It takes a while to compile, so the result is cached too."""
    kernel = _kernel_wheels()
    recipe = [fetching.WHEELS, *sorted(PACKING.glob("*.*")), *kernel]
    key = sha256(b"".join([fetching.PYODIDE.encode(), *map(Path.read_bytes, recipe)]))
    packed = fetching.cache() / f"python-{key.hexdigest()[:16]}.zip"
    try:
        with ZipFile(packed) as archive:
            return archive.extractall(folder)
    except (FileNotFoundError, BadZipFile):
        tell(say("Fetching and compiling the browser's Python. This happens once."))
    folder.mkdir(exist_ok=True)
    for name in CORE:
        shutil.copyfile(fetching.node_modules() / "pyodide" / name, folder / name)
    with TemporaryDirectory() as work:
        wheels = [path for name, path in fetching.wheels().items() if name != "jupyterlab_widgets"]
        for path in (*wheels, *kernel, folder / "python_stdlib.zip"):
            shutil.copyfile(path, Path(work, path.name))
        _pack(folder, Path(work), "base")
        archived = Path(shutil.make_archive(str(Path(work, "base")), "zip", folder))
        write_whole({packed: archived.read_bytes()})


def _kernel_wheels() -> list[Path]:
    """JupyterLite's kernel brings these with it."""
    files = distribution("jupyterlite-pyodide-kernel").files or []
    found = {file.name: file for file in files if any(file.match(f"pypi/{k}.whl") for k in KERNEL)}
    return [Path(str(found[name].locate())) for name in sorted(found)]


def _write_ours(work: Path) -> None:
    """A wheel of the library, less what never runs in a browser."""
    package = Path(gamelib.__file__).parent
    paths = (
        path
        for path in package.rglob("*")
        if path.is_file() and not LEFT_OUT & set(path.relative_to(package).parts)
    )
    files = {p.relative_to(package.parent).as_posix(): p.read_bytes() for p in sorted(paths)}
    if (language := current_language()) != ENGLISH:
        files[f"gamelib/text/locale/{language}.mo"] = compiled(language)
    # In the file's name, so that no browser uses a copy from an earlier build.
    version = f"0+{sha256(b''.join(files.values())).hexdigest()[:10]}"
    stem = f"{LIBRARY.replace('-', '_')}-{version}"
    about = f"Metadata-Version: 2.1\nName: {LIBRARY}\nVersion: {version}\n"
    with ZipFile(work / f"{stem.replace('+', '.')}-py3-none-any.whl", "w") as archive:
        for member, content in files.items():
            archive.writestr(member, content)
        archive.writestr(f"{stem}.dist-info/METADATA", about)


def _pack(folder: Path, work: Path, job: str) -> None:
    """Compiles the archives in `work` into `folder`. Only Pyodide's own Python can."""
    command: list[str | Path] = ["node", PACKING / "pack.mjs", folder, work, job]
    fetching.run(command, None, say("Node.js could not run Pyodide. It said:"))


def entry(wheel: Path) -> tuple[str, dict[str, Any]]:
    name, version, *_ = wheel.name.split("-")
    with ZipFile(wheel) as archive:
        tops = {member.split("/")[0] for member in archive.namelist()}
    return _plain(name), {
        "name": _plain(name),
        "version": version,
        "file_name": wheel.name,
        "install_dir": "site",
        "package_type": "package",
        "sha256": sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted({top.split(".")[0] for top in tops if "-" not in top}),
        "depends": [],
    }


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")
