import pytest

from gamelib import host
from gamelib.browser.page import Page
from gamelib.notebook.editions import originals
from gamelib.notebook.reading import notebook_bytes
from gamelib.site.notebooks import for_the_site


def download(path):
    """A lesson of the site, whose address here is its language and name."""
    language, name = path.split("/")
    return notebook_bytes(for_the_site(originals(language) / name, solutions=True)).decode()


@pytest.fixture
def printed(monkeypatch, seeded_computer):
    """Makes this Python a page's, and gives what its cells print."""
    heard = []
    page = Page(lambda kind, text: kind == "printed" and heard.append(text), download)
    monkeypatch.setattr(host, "current", page)
    return heard
