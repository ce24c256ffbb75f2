import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from gamelib.cli import main
from gamelib.teaching.editions import offered
from tests.serving import serving

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="skip the tests that need Chromium")
    parser.addoption("--site", type=Path, help="run only the site's tests, on this built site")


@pytest.hookimpl(tryfirst=True)  # pytest-xdist reads the groups in a hook of its own.
def pytest_collection_modifyitems(config, items):
    """Under `-n`, tests that share something slow, or a notebook's kernel, stay in one process."""
    if config.getoption("--site"):
        items[:] = [item for item in items if "site" in getattr(item, "fixturenames", ())]
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        if "browser" in fixtures and config.getoption("--no-browser"):
            item.add_marker(pytest.mark.skip(reason="--no-browser"))
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
        elif shared := next((name for name in ("lab", "site", "book") if name in fixtures), None):
            item.add_marker(pytest.mark.xdist_group(shared))


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    """The folder that `gamelib book` writes. It is shared, so only read it."""
    folder = tmp_path_factory.mktemp("book")
    main(["book", "--out", str(folder)])
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The folder that `gamelib site` writes, with no matplotlib. It is shared, so only read it."""
    if not (shutil.which("node") and shutil.which("npm")):
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("The site's tests need Node.js and npm.")
    if built := pytestconfig.getoption("--site"):
        return built.resolve()
    folder = tmp_path_factory.mktemp("site")
    main(["site", "--out", str(folder), "--matplotlib-from", "none", "--lang", offered()[-1]])
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def site_has_matplotlib(site):
    """Only a site that is given with --site can have it."""
    return any(site.glob("python/matplotlib-*.whl"))
