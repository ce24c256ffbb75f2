"""Words and files: the language, Korean particles, the font for plots, and whole writes."""
