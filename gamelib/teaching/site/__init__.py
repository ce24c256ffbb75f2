"""The course as a static site: the live book, the notebooks, and the Python that both run on."""
