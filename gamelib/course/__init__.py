"""Exercises that check themselves, and the contest judge."""

from gamelib.checking.asking import ask_example, ask_function, ask_move, ask_value
from gamelib.course.answering import check
from gamelib.course.contest.judging import judge, write_cases

__all__ = ["ask_example", "ask_function", "ask_move", "ask_value", "check", "judge", "write_cases"]
