"""Bringing a lesson's corrections into a copy that a learner has worked in."""
