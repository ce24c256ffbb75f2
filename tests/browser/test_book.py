def test_no_page_scrolls_sideways_on_a_phone(browser, book):
    page = browser.new_page(offline=True, viewport={"width": 390, "height": 800})
    widths = {}
    for path in book.iterdir():
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        widths[path.name] = page.evaluate("document.documentElement.scrollWidth")
    page.close()
    assert widths == dict.fromkeys(widths, 390)
    assert "06_nim.html" in widths
