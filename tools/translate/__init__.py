"""Keeps each translation level with the English. docs/translating.md says how to use it."""
