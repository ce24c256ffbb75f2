from itertools import product
from random import Random

from gamelib import Game, Nim
from gamelib.checking.asking import singles
from gamelib.course.exercises import Function, Lesson
from gamelib.course.own_games import OwnGame
from gamelib.positions import Heaps, replaced
from gamelib.text.language import later


def some_plates() -> list[Heaps]:
    random = Random(0)
    small = [plates for count in (1, 2, 3) for plates in product(range(4), repeat=count)]
    longer = [tuple(random.choices(range(60), k=count)) for count in range(1, 13) for _ in range(5)]
    return [(2, 3, 4), *small, *longer]


LESSON = Lesson(
    "09b_python.ipynb",
    later("A little more Python"),
    later("Optional: can you write the rules of Nim yourself?"),
    "contest",
    main=[
        Function(
            "twin-plate",
            lambda plates: (*plates, plates[-1]),
            lambda: singles(*some_plates()),
            replies={
                lambda plates: (*plates, plates[0]): later(
                    "That copies the first plate. The last one is at place -1."
                ),
            },
            otherwise=later("Join on a tuple that holds just the last plate, whatever its size."),
        ),
        Function(
            "change-a-plate",
            replaced,
            lambda: [
                (plates, place, size)
                for plates in some_plates()
                for place in range(len(plates))
                for size in (0, 7, 1000)
            ],
            replies={
                lambda plates, place, size: (*plates[:place], size, *plates[place:]): later(
                    "The old plate is still there. The second slice must start just after it."
                ),
            },
            otherwise=later("Print your two slices, and see which is not what you meant."),
        ),
        Function(
            "heaps-left",
            lambda coins, takes: [coins - take for take in takes if take <= coins],
            lambda: product([3, *range(12), 100], [(1, 3, 4), (2,), (5, 2, 7), (1, 10, 100, 101)]),
            replies={
                lambda coins, takes: [take for take in takes if take <= coins]: later(
                    "Those are the takes. Give the heaps that they leave."
                ),
                lambda coins, takes: [coins - take for take in takes if take < coins]: later(
                    "A move may take all the coins, and leave 0."
                ),
            },
        ),
        Function(
            "count-odd-plates",
            lambda plates: sum(heap % 2 for heap in plates),
            lambda: singles(*some_plates()),
            replies={
                lambda plates: sum(1 - heap % 2 for heap in plates): later(
                    "That counts the even plates."
                ),
                sum: later("That adds up the coins. Add up a test instead, which is 1 when true."),
            },
        ),
        Function(
            "smaller-sizes",
            lambda heap: list(range(heap)),
            lambda: singles(3, *range(60), 100, 1000),
            replies={
                lambda heap: list(range(heap + 1)): later("A move must take at least one coin."),
                lambda heap: list(range(1, heap)): later("A move may empty the plate, too."),
            },
        ),
        OwnGame(
            "my-nim",
            Game,
            [
                Function(
                    "moves",
                    lambda plates: set(Nim().moves(plates)),
                    lambda: singles(*sorted(some_plates(), key=sum)),
                    otherwise=later(
                        "Try each size below the one that this plate has. A move is a whole tuple "
                        "of plates, with just that one changed."
                    ),
                )
            ],
        ),
    ],
)
