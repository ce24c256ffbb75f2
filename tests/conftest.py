import os
import shutil
from random import Random

import pytest
from filelock import FileLock
from hypothesis import settings

from gamelib import host
from gamelib.cli import main
from gamelib.notebook.editions import offered
from tests.serving import serving

pytest.register_assert_rewrite("tests.lessons.shared")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


class Seeded(host.Host):
    def chance(self):
        return Random(int(os.environ.get("SEED", 0)))


@pytest.fixture(autouse=True)
def seeded_computer(monkeypatch):
    """In a browser it is not seeded, so there a test must hold for each of its replies."""
    monkeypatch.setattr(host, "current", Seeded())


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
    # The first worker to need it builds it, and any other waits.
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            main(
                ["site", "--out", str(folder), "--matplotlib-from", "none", "--lang", offered()[-1]]
            )
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def site_has_matplotlib(site):
    """Only a site that is given with --site can have it."""
    return any(site.glob("python/matplotlib-*.whl"))
