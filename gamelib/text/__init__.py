"""Words: the language, Korean particles, and the font for plots."""
