from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gamelib.cli import main
from gamelib.notebook.editions import CONTEST_KIT, PAPER_KIT
from gamelib.paper.worksheets import PAPERS, PLANS
from gamelib.site.pages.prose import page_name
from tests.browser.pages import button, opened, tap
from tests.lessons import NAMES, WITH_THE_KIT


@pytest.fixture
def page(browser):
    page = browser.new_page(offline=True)
    yield page
    page.close()


@pytest.mark.parametrize("language, last", [("en", "Your rule"), ("ko", "4.")])
@pytest.mark.parametrize("asked", [*map(str, PLANS), "5 --misere", "6 --misere"])
def test_one_sheet_is_one_page(page, tmp_path, asked, language, last):
    main(["worksheet", *asked.split(), "--copies", "3", "--lang", language, "--out", str(tmp_path)])
    [sheets] = tmp_path.glob("*-sheets.html")
    page.goto(sheets.as_uri())
    for paper in ("A4", "Letter"):
        pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert [last in sheet.extract_text() for sheet in pages] == [True] * 3


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("lesson", PAPERS)
def test_so_is_a_sheet_that_asks_for_an_argument(page, tmp_path, lesson, language):
    test_one_sheet_is_one_page(page, tmp_path, str(lesson), language, "(4)")


def test_the_book_needs_no_network(page, book):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    assert len(list(book.iterdir())) == len(WITH_THE_KIT)
    for path in (book / page_name(name) for name in NAMES):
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


def assert_the_crib_is_one_page(page, prose=("Remainders", "as a bitmask")):
    for paper in ("A4", "Letter"):
        pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
        first, second, *_ = (" ".join(p.extract_text().split()) for p in pages)
        assert all(words in first for words in ("functools", "iostream", *prose))
        assert "Stick Game" in second and "Stick Game" not in first


def assert_the_advice_is_one_page_and_answers_print_only_if_asked(page):
    page.locator("summary", has_text="Solution").first.click()  # Even an open fold stays off.
    for folds in (0, 20):
        page.get_by_label("Print the hints and solutions too").set_checked(folds > 0)
        for paper in ("A4", "Letter"):
            pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
            first, *rest = (" ".join(p.extract_text().split()) for p in pages)
            assert "Make the numbers tiny" in first and "go below 0" in first
            assert "solutions too" not in first and rest[0].startswith("Twenty problems")
            text = " ".join(rest)
            assert "20. SOS" in text and text.count("Hint") == text.count("Legal.") == folds


KITS = [
    (CONTEST_KIT, "The contest kit", assert_the_crib_is_one_page),
    (PAPER_KIT, "The paper kit", assert_the_advice_is_one_page_and_answers_print_only_if_asked),
]


@pytest.mark.parametrize("kit, title, assert_it_prints", KITS)
def test_a_kit_is_printed_from_the_book(page, book, kit, title, assert_it_prints):
    page.goto((book / page_name(kit)).as_uri())
    expect(page).to_have_title(title)
    assert_it_prints(page)


@pytest.mark.parametrize("kit, title, assert_it_prints", KITS)
def test_a_kit_is_reached_from_the_front_page_and_printed(visit, kit, title, assert_it_prints):
    with visit() as (page, _):
        tap(opened(page, "./").get_by_role("link", name=title))
        page.wait_for_url(f"**/{page_name(kit)}")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert_it_prints(page)  # First: a page that is being printed gives no PDF.
        page.evaluate("addEventListener('beforeprint', () => (document.title = 'printing'))")
        tap(button(page, "Print"))
        expect(page).to_have_title("printing")


def test_the_korean_advice_is_one_page_too(visit):
    with visit() as (page, _):
        opened(page, f"ko/{page_name(PAPER_KIT)}")
        for paper in ("A4", "Letter"):
            first, second, *_ = PdfReader(BytesIO(page.pdf(format=paper))).pages
            assert "빠뜨리기" in first.extract_text() and second.extract_text().startswith("스무")


def test_the_korean_crib_is_one_page_too(visit):
    with visit() as (page, _):
        opened(page, f"ko/{page_name(CONTEST_KIT)}")
        assert_the_crib_is_one_page(page, ("나머지", "비트마스크로"))
