"""The course as a static site: the lessons' pages, the notebooks, and the Python that both run on.

building.py builds it beside its folder, and swaps it in when it is whole. pages/ makes the pages,
and assets.py bundles their scripts/ and styles/. book.py is the same pages, still. notebooks.py and
extension/ make work/, which is JupyterLite. runtime.py and packing/ make python/, from what
fetching.py pins. The Python that runs in the browser is `gamelib.browser`.

A page has two Pythons, each in a worker. One runs the lesson's own boards, each after only the
statements that it needs. The other runs the learner's cells, and is ended if one runs away.

Pyodide's version, in package.json and fetching.py, must suit jupyterlite-pyodide-kernel. The
extension reaches into JupyterLite's store, so try an upgrade with tests/browser/test_page_work.py.
"""
