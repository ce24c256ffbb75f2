"""The contest problems, and their judge."""
