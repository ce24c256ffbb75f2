import os

import pytest

from tests.browser.lab import PHONE, chromium, find_chromium, jupyter_lab, with_a_profile
from tests.browser.pages import returning, visitor


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("No Chromium was found. Put it on PATH, or set CHROMIUM to its program.")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with jupyter_lab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def phone(browser, site_url, tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    with with_a_profile(browser, folder, base_url=site_url, **PHONE) as context:
        yield context


@pytest.fixture
def visit(browser, phone, site_url):
    """Given a screen or an option, it is a first visit."""

    def visit(*screen, **options):
        is_first = screen or options
        return (
            visitor(browser, site_url, *screen, **options)
            if is_first
            else returning(phone, site_url)
        )

    return visit
