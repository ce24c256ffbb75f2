from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import Any

from gamelib import Hackenbush, HalfHeap, Sum, TurningCoins
from gamelib.checking.asking import ask_example, singles
from gamelib.checking.moves import played_on
from gamelib.checking.verdict import Verdict
from gamelib.course.cases import HUGE, few_sizes, sizes
from gamelib.course.exercises import Clicked, Function, Lesson, Move, Typed
from gamelib.course.proofs import Steps
from gamelib.games.hackenbush import GROUND, node_values, upward
from gamelib.positions import Pair, pair
from gamelib.text.language import later, say

HALF = HalfHeap()
BUSH = ((0, 1), (1, 2), (1, 3), (3, 4), (3, 5), (5, 6), (0, 7), (7, 8), (7, 9), (7, 10))
MOST_EDGES = 100_000


def numbers(first: int) -> list[tuple[int]]:
    """The large ones end in long runs of ones or of zeros, which a float or a table gets wrong."""
    near = {odd * 2**k + step for odd in (1, 5) for k in (20, 41, 57) for step in (-1, 0, 1, 2)}
    runs = (k * 2**zeros - less for zeros in range(7, 57) for k in (3, 13) for less in (0, 1))
    return singles(*range(first, 130), *sorted(near), *sizes(Random(0), 130, HUGE), *runs)


@cache
def trees() -> list[tuple[list[Pair]]]:
    random = Random(15)
    found = [[(0, 1)], [(0, 1), (1, 2)], [(0, 1), (0, 2)], [(0, 1), (1, 2), (1, 3)]]
    for size in [*sorted([*range(3, 13)] * 5), MOST_EDGES]:
        # Each node stands on one of the three before it, so the tree is tall. Both the nodes and
        # the edges are then shuffled.
        node = [GROUND, *random.sample(range(1, size + 1), size)]
        backs = random.choices([1, 2, 3], k=size)
        edges = [(node[max(0, n - back)], node[n]) for n, back in enumerate(backs, 1)]
        random.shuffle(edges)
        found.append(edges)
    for size in few_sizes(random, 13, 10_000):  # A bush, and a pole, whose value is its height.
        found.append([(random.randrange(n), n) for n in range(size, 0, -1)])
        found.append([(n, n + 1) for n in range(size)])
    found.append([(n, n + 1) for n in range(MOST_EDGES)])
    return singles(*found)


def tree_value(edges: list[Pair]) -> int:
    return node_values(tuple(edges))[GROUND]


def valued_in(order: Callable[[list[Pair]], Iterable[Pair]], edges: list[Pair]) -> int:
    """What comes of taking the edges in an order that may be wrong."""
    value = [0] * (len(edges) + 1)
    for lower, upper in order(edges):
        value[lower] ^= value[upper] + 1
    return value[GROUND]


class Cut(Typed):
    """Asks for the edge of the bush that a winning move cuts, written either way round."""

    def test(self, answer: Any) -> Verdict:
        verdict = ask_example(self.objection)(answer)
        with suppress(TypeError, ValueError):
            if not verdict and (left := self.left_by(answer)) != BUSH:
                return played_on(verdict, Hackenbush(), Hackenbush().as_position(left))
        return verdict

    def left_by(self, answer: Any) -> tuple[Pair, ...]:
        kept = tuple(edge for edge in BUSH if set(edge) != set(pair(answer)))
        return kept if kept == BUSH else tuple(upward(kept))

    def objection(self, answer: Any) -> str | None:
        if (left := self.left_by(answer)) == BUSH:
            return say("The tree has no edge {edge}.", edge=pair(answer))
        if value := Hackenbush().grundy(left):
            return say("That cut leaves a tree of value {value}. You need to leave 0.", value=value)
        return None


def mock_turtle(place: int) -> int:
    even = 2 * (place - 1)
    return even if even.bit_count() % 2 else even + 1


LESSON = Lesson(
    "15_no_period.ipynb",
    later("Patterns with no period"),
    later("How do you find a pattern that never repeats?"),
    "contest",
    main=[
        Clicked("mark-half-heap", "mark", HALF, range(1, 21)),
        Function(
            "half-heap-value",
            HALF.grundy,
            partial(numbers, 0),
            replies={
                lambda heap: heap // 2: later(
                    "That is right for the even heaps. The odd heaps need a rule of their own."
                ),
                lambda heap: heap // 4 if heap % 2 else heap // 2: later(
                    "You halve an odd heap once. But the smaller heap may be odd again."
                ),
            },
            otherwise=later("Give the even heaps one rule, and the odd heaps another."),
        ),
        Function(
            "ruler-value",
            lambda place: place & -place,
            partial(numbers, 1),
            replies={
                lambda place: (place & -place).bit_length(): later(
                    "The pattern has the right shape, but the values double: 1, 2, 4, 8."
                ),
                lambda place: min(place & -place, 8): later(
                    "The table only seems to repeat. Look at place 16."
                ),
            },
            otherwise=later("Print the values at the odd places, and then at the even places."),
        ),
        Steps(
            "one-more-edge",
            {
                "A": {
                    "E": later("It needs to know what the trunk does to a smaller top tree."),
                    "G": later("It needs to know which values the top tree can reach."),
                },
                "B": {},
                "C": {
                    "A": later("It needs to know what the cuts above the trunk reach."),
                    "F": later("It needs a move that reaches the value 0."),
                },
                "E": {"B": later("It uses the claim for a smaller tree, so suppose that first.")},
                "F": {},
                "G": {},
            },
            {"D": later("A cut can raise a value. Try cutting one twig off the fork.")},
        ),
        Function(
            "tall-tree",
            tree_value,
            trees,
            replies={
                len: later("That counts the edges. But two equal branches cancel."),
                partial(valued_in, lambda edges: upward(tuple(edges))): later(
                    "You work from the ground up, so you use each value before it is ready. "
                    "Go through the queue backwards."
                ),
                partial(valued_in, reversed): later(
                    "The edges may come in any order. Let the queue find which are higher."
                ),
                partial(valued_in, partial(sorted, reverse=True)): later(
                    "A higher node need not have a larger number. Let the queue find the order."
                ),
            },
            otherwise=later(
                "Print your queue: does it hold every node, from the ground up? Then value them "
                "from the top, joining branches with ^, and return the value of node 0."
            ),
            unaided=True,
        ),
        Cut("one-cut", shape=(int, int)),
    ],
    extras=[
        Move(
            "three-half-heaps",
            Sum(HALF, HALF, HALF),
            (100, 13, 9),
            replies={
                (2, 13, 9): later("That heap has the right value. Find another that has it too."),
                (4, 13, 9): later("That would win at Nim. Use the heaps' values, not their sizes."),
                (63, 13, 9): later("That heap has value 0, but the other two do not cancel."),
            },
        ),
        Function(
            "at-least-half",
            int.bit_length,
            partial(numbers, 0),
            replies={
                HALF.grundy: later("That is the game where you take at most half."),
                lambda heap: max(1, heap.bit_length()): later("The heap 0 has no move at all."),
            },
            otherwise=later("Make a table first. From 5 coins, a move leaves 0, 1 or 2."),
        ),
        Function(
            "mock-turtles",
            mock_turtle,
            partial(numbers, 1),
            replies={
                lambda place: place: later(
                    "That is the game with two coins. With three, a move can leave two new heads."
                ),
                lambda place: mock_turtle(place + 1): later("Count the places from 1, not from 0."),
            },
            otherwise=later("Make a table of a dozen values, and write them in binary."),
        ),
    ],
    unstarred=[
        Clicked("ladder-half", "ladder", HALF, [20, 31]),
        Clicked("ladder-ruler", "ladder", TurningCoins("run"), ["THHTTH"]),
    ],
)
