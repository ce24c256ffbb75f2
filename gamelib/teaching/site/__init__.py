"""The course as a static site: the live book, the notebooks, and the Python that both run on.

building.py makes a draft beside the site, and swaps it in when it is whole. book/ makes the pages.
A cell goes live there if its saved result is a picture, and is run after only those statements
that it needs. notebooks.py and extension/ make work/, which is JupyterLite. runtime.py and packing/
make python/, from what fetching.py pins. inside/ is Python that runs in the browser.

Pyodide's version, in fetching.py, must suit jupyterlite-pyodide-kernel, in pyproject.toml.
"""
