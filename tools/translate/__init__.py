"""Keeps each translation level with the English. docs/contribute.md says how to use it."""
