"""One file a game: its rules, then its formula."""
