"""Exercises that check themselves, the contest judge, and the map of the course."""

from gamelib.course.answering import check, judge
from gamelib.course.contest.feeding import feed
from gamelib.course.contest.judging import write_cases
from gamelib.course.dealing import practice
from gamelib.course.map import course_map, progress
from gamelib.course.own_exercises import ask_example, ask_function, ask_move, ask_value
from gamelib.course.reasoning import think

__all__ = [
    "ask_example",
    "ask_function",
    "ask_move",
    "ask_value",
    "check",
    "course_map",
    "feed",
    "judge",
    "practice",
    "progress",
    "think",
    "write_cases",
]
