"""The lessons in JupyterLite. extension/ has the page's side, and browser/kernel.py the rest."""

import json
import os
import sys
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import gamelib
from gamelib.browser.work import EDITION, KERNEL
from gamelib.notebook.editions import BASE, given_out
from gamelib.notebook.languages import menu_language
from gamelib.notebook.reading import Notebook, notebook_bytes
from gamelib.site import fetching, words
from gamelib.site.edition import Edition
from gamelib.site.runtime import Runtime
from gamelib.text.language import current_language, say
from gamelib.ui.view import OLD_BROWSER

FOLDER = "work"
OUR_EXTENSIONS = (
    Path(gamelib.__file__).parent / "ui" / "labextensions" / "last-coin",
    Path(__file__).with_name("extension"),
)
STARTUP = f"/lib/python{fetching.PYTHON}/site-packages/gamelib/browser/startup.py"
DISABLED = [
    "@jupyter-notebook/application-extension:top",  # It would hide our bar on a phone.
    "@jupyterlite/notebook-application-extension:logo",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:scroll-output",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:trusted",
]
SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # extension/page.js saves.
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineWrap": True}},
}


def link(lesson: str, cell: str = "") -> str:
    """From a lesson's page to the notebook with this file name, at the cell with this id."""
    place = f"#cell-id={quote(cell)}" if cell else ""
    return f"{FOLDER}/notebooks/index.html?path={quote(lesson)}{place}"


def for_work(edition: Edition, editions: Sequence[Edition]) -> dict[str, Any]:
    """What store.js and work.js are told, on a page and in a notebook."""
    return {
        "language": edition.language,
        "folders": {each.language: each.folder for each in editions},
        "editions": {
            f"{each.language}/{path.name}": _edition(path, each.solutions)
            for each in editions
            for path in each.lessons
        },
    }


@cache
def _edition(lesson: Path, solutions: bool) -> str:
    return str(for_the_site(lesson, solutions)["metadata"][EDITION])


def write(
    site: Path, runtime: Runtime, edition: Edition, editions: Sequence[Edition], build: str
) -> None:
    """Each language has a JupyterLite of its own, so a browser keeps their lessons apart."""
    out = site / edition.folder / FOLDER
    given = {path.name: for_the_site(path, edition.solutions) for path in edition.lessons}
    switch = [
        {"name": e.name, "lang": e.language, "home": f"../{edition.root}{e.folder}{FOLDER}/"}
        for e in editions
        if e != edition
    ]
    with TemporaryDirectory() as name:
        source = Path(name)
        (source / "files").mkdir()
        for lesson, notebook in given.items():
            (source / "files" / lesson).write_bytes(notebook_bytes(notebook))
        ours: dict[str, Any] = {"root": f"../{edition.root}", "build": build, "others": switch}
        ours |= for_work(edition, editions) | {"words": words.for_work() | words.for_notebooks()}
        settings = _page(out, runtime, edition.solutions)
        settings |= {"lastCoin": ours, "lastCoinOldBrowser": say(OLD_BROWSER)}
        page = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        _write_json(source / "jupyter-lite.json", page)
        _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": _build(out)})
        command = [sys.executable, "-m", "jupyterlite_core", "build"]
        fetching.run(command, source, say("JupyterLite could not be built. It said:"))
    _write_json(out / "plots.json", {} if runtime.has_matplotlib else _plots(given))


def for_the_site(lesson: Path, solutions: bool) -> Notebook:
    notebook = given_out(lesson, solutions)
    edition = sha256(json.dumps(notebook["metadata"][BASE]).encode()).hexdigest()[:16]
    notebook["metadata"] |= {"kernelspec": KERNEL, EDITION: edition}
    return notebook


def kernel_options(runtime: Runtime, solutions: bool) -> dict[str, Any]:
    """What the kernel gives to loadPyodide."""
    plots = {"GAMELIB_MATPLOTLIB": " ".join(runtime.for_plots())} if runtime.has_matplotlib else {}
    env = {"PYTHONSTARTUP": STARTUP, "GAMELIB_LANGUAGE": current_language(), **plots}
    env |= {} if solutions else {"GAMELIB_NO_SOLUTIONS": "1"}
    return {"packages": runtime.packages, "env": env}


def _build(out: Path) -> dict[str, Any]:
    files = distribution("jupyterlite-pyodide-kernel").files or []
    kernel = next(file for file in files if file.match("pyodide-kernel-extension/package.json"))
    # From the wheels that the browser's Python has, since the two sides must agree.
    widgets = [fetching.wheels()[name] for name in ("anywidget", "jupyterlab_widgets")]
    extensions = [Path(str(kernel.locate())).resolve().parent, *widgets, *OUR_EXTENSIONS]
    return {
        "output_dir": str(out),
        "apps": ["notebooks", "tree", "edit"],
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": ["federated_extensions", "icons"],  # But not the language packs.
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }


def _page(out: Path, runtime: Runtime, solutions: bool) -> dict[str, Any]:
    python = Path(os.path.relpath(runtime.folder, out)).as_posix()
    kernel = {
        "pyodideUrl": f"./{python}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": kernel_options(runtime, solutions),
    }
    return {
        "appName": say("The Last Coin"),
        "appUrl": "./tree",
        "faviconUrl": "./notebooks/favicon.ico",
        "exposeAppInBrowser": True,
        "disabledExtensions": DISABLED,
        "settingsOverrides": SETTINGS | menu_language(),
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }


def _plots(given: dict[str, Notebook]) -> dict[str, str]:
    """The saved picture of each cell that draws with matplotlib, by the cell's code."""
    return {
        cell["source"].strip(): "data:image/png;base64," + "".join(output["data"]["image/png"])
        for notebook in given.values()
        for cell in notebook["cells"]
        for output in cell.get("outputs", [])
        if "image/png" in output.get("data", {})
    }


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")
