from gamelib import Game
from gamelib.course.exercises import Lesson, Problem, Rule
from gamelib.language import later


class Halving(Game[int]):
    def moves(self, position: int) -> list[int]:
        return [position - 1, position // 2] if position > 0 else []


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
    ],
)
