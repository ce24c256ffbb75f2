"""What every run of pytest needs. With only nbval installed, `pytest notebooks` must still work."""

import sys
import tempfile
from itertools import count
from pathlib import Path

import nbval.kernel
import pytest

SHARED = ("lab", "book", "outputs")  # Slow fixtures, which each process would otherwise make.


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the slow tests and the site's")
    parser.addoption("--no-browser", action="store_true", help="skip the tests that need Chromium")
    parser.addoption("--site", type=Path, help="run only the site's tests, on this built site")


def pytest_configure(config):
    """A kernel binds its ports a moment after they are chosen, and another test may take one.

    So nbval's kernels get sockets that are files, which Windows does not have.
    """
    if sys.platform == "win32":
        return
    folder, numbers, manager = tempfile.TemporaryDirectory(), count(), nbval.kernel.KernelManager
    config.add_cleanup(folder.cleanup)
    nbval.kernel.KernelManager = lambda **options: manager(
        transport="ipc", ip=f"{folder.name}/{next(numbers)}", **options
    )


@pytest.hookimpl(tryfirst=True)  # pytest-xdist reads the groups in a hook of its own.
def pytest_collection_modifyitems(config, items):
    chosen, left = [], []
    for item in items:
        (chosen if _is_wanted(config, item) else left).append(item)
    config.hook.pytest_deselected(items=left)
    items[:] = chosen
    for item in items:
        if "browser" in _fixtures(item) and config.getoption("--no-browser"):
            item.add_marker(pytest.mark.skip(reason="--no-browser"))
        if item.path.suffix == ".ipynb":  # Its cells share a kernel.
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
        elif shared := next((name for name in SHARED if name in _fixtures(item)), None):
            item.add_marker(pytest.mark.xdist_group(shared))


def _fixtures(item):
    return getattr(item, "fixturenames", ())


def _is_wanted(config, item):
    if config.getoption("--site"):
        return "site" in _fixtures(item)
    if config.getoption("--all") or item.get_closest_marker("everyday"):
        return True
    if item.path.suffix == ".ipynb" and item.path.parent.name != "notebooks":  # A translation.
        return config.args_source is pytest.Config.ArgsSource.ARGS
    return not ({"browser", "site"} & {*_fixtures(item)} or item.get_closest_marker("slow"))
