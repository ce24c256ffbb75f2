import re
from urllib.parse import unquote

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gamelib.cli import main
from gamelib.notebook.editions import SOLUTION
from gamelib.site import book as books


def test_what_needs_a_kernel_is_left_out_whatever_its_words(tmp_path, monkeypatch):
    def cell(html, **metadata):
        output = new_output("display_data", {"text/html": html}, metadata={"gamelib": metadata})
        return new_code_cell("pass", outputs=[output])

    cells = [
        new_markdown_cell("# Title"),
        cell("<p>GONE</p>", status="waiting"),
        cell("<p>Waiting. KEPT</p>", status="wrong"),
        cell('<img alt="KEPT"><em class="still-note" title="GONE">GONE</em>', status="waiting"),
        cell('<div class="lc-progress">GONE</div>'),
    ]
    nbformat.write(new_notebook(cells=cells), path := tmp_path / "01_a.ipynb")
    monkeypatch.setattr("gamelib.site.book.lessons", lambda: [path])
    [page] = books.book(solutions=True).values()
    assert (page.count("KEPT"), page.count("GONE")) == (2, 0)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_book_can_have_the_hints_alone(book, tmp_path, language):
    main(["book", "--no-solutions", "--lang", language, "--out", str(tmp_path)])
    bare, whole = ("".join(p.read_text("utf-8") for p in f.iterdir()) for f in (tmp_path, book))
    assert SOLUTION.search(whole) and not SOLUTION.search(bare)
    assert bare.count("<summary>") > 400 and 'type="checkbox"' not in bare


def test_every_link_in_the_book_leads_somewhere():
    pages = books.book(solutions=True)
    for name, page in pages.items():
        for target, place in re.findall(r'href="(\w+\.html)?(?:#([^"]*))?"', page):
            assert not place or f'id="{unquote(place)}"' in pages[target or name], (name, place)
            assert (target or name) in pages
