"""Lesson files: reading them, their editions and languages, and merging a learner's copy."""
