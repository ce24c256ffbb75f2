from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gamelib.cli import main
from gamelib.teaching.worksheets import PLANS
from tests.lessons import NAMES


@pytest.fixture
def page(browser):
    page = browser.new_page(offline=True)
    yield page
    page.close()


@pytest.mark.parametrize("lesson", PLANS)
def test_one_sheet_is_one_page(page, tmp_path, lesson):
    main(["worksheet", str(lesson), "--copies", "3", "--out", str(tmp_path)])
    page.goto((tmp_path / f"lesson-{lesson}-sheets.html").as_uri())
    for paper in ("A4", "Letter"):
        pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert ["Your rule" in sheet.extract_text() for sheet in pages] == [True] * 3


def test_the_book_needs_no_network(page, book):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    assert len(list(book.iterdir())) == len(NAMES)
    for path in book.iterdir():
        page.goto(path.as_uri())
        assert page.evaluate(
            "document.images.length && [...document.images].every(i => i.naturalWidth && i.alt)"
        )
        links = page.evaluate("[...document.links].map(a => a.getAttribute('href'))")
        assert all(link.startswith("#") or (book / link).exists() for link in links)
        assert "$" not in page.locator("main").text_content()
        expect(page.locator("script, details[open]")).to_have_count(0)
    assert all(url.startswith(("file:", "data:")) for url in requests)

    page.goto((book / "index.html").as_uri())
    page.get_by_role("link", name="3. Euclid's game").click()
    expect(page.locator("math mfrac").first).to_be_visible()
    expect(page.get_by_text("Cutting all five leaves")).to_be_hidden()
    page.locator("details", has_text="Cutting all five").locator("summary").click()
    expect(page.get_by_text("Cutting all five leaves")).to_be_visible()
