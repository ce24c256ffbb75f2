from gamelib.course.contest.feeding import Program
from gamelib.course.contest.halving import Halving
from gamelib.course.exercises import Lesson, Problem, Rule, singles
from gamelib.language import later

LESSON = Lesson(
    "11_contest.ipynb",
    later("Contest practice"),
    later("Can you do it all against a judge and a clock?"),
    "contest",
    [
        Rule(
            "rule-for-halving",
            Halving(),
            range(1, 200),
            replies={
                lambda n: n % 4 != 2: later(
                    "That was the first guess. What do the numbers that it misses have in common?"
                ),
            },
        ),
        Problem("count"),
        Problem("given-set"),
        Problem("one-three-four"),
        Problem("powers-of-four"),
        Problem("euclid"),
        Problem("multiplication"),
        Problem("wythoff"),
        Problem("nim"),
        Problem("misere-nim"),
        Problem("winning-moves"),
        Problem("matchboxes"),
        Problem("stairs"),
        Problem("greedy-guests"),
        Program(
            "nim-program",
            "nim",
            [
                singles((1,)),
                singles((5, 5)),
                singles((1,), (1,)),  # Shows a nim-sum that is carried over from the last case.
                singles((1, 2, 3), (5, 4)),
                singles((7,), (3, 3), (2, 4), (10, 20, 30), (1, 1, 2), (10**9, 7, 10**9, 7)),
            ],
        ),
    ],
)
