"""A learner's answer, held against the truth."""
