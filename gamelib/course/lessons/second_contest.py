from gamelib.course.exercises import Judged, Lesson
from gamelib.text.language import later

LESSON = Lesson(
    "16_second_contest.ipynb",
    later("A second contest"),
    later("Can you find the method when nobody names it?"),
    "contest",
    [
        Judged("cinema"),
        Judged("dumplings"),
        Judged("stepping-stones"),
        Judged("bakery"),
        Judged("caves"),
        Judged("bookshelf"),
        Judged("card-night"),
        Judged("sledges"),
        Judged("parade"),
        Judged("kimbap"),
        Judged("tolls"),
    ],
)
