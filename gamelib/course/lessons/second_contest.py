from gamelib.course.exercises import Lesson, Problem
from gamelib.language import later

LESSON = Lesson(
    "16_second_contest.ipynb",
    later("A second contest"),
    later("Can you find the method when nobody names it?"),
    "contest",
    [
        Problem("cinema"),
        Problem("dumplings"),
        Problem("stepping-stones"),
        Problem("bakery"),
        Problem("caves"),
        Problem("bookshelf"),
        Problem("card-night"),
        Problem("sledges"),
        Problem("parade"),
        Problem("kimbap"),
        Problem("tolls"),
    ],
)
