from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case, singles
from gamelib.course.cases import both_ways
from gamelib.course.contest.problem import Problem
from gamelib.positions import Heaps, replaced

Table = tuple[Heaps, int, int]
MOST = 12


class Picking(Game[Table]):
    """A position is (the cards on the table, my total, yours)."""

    def moves(self, position: Table) -> Iterator[Table]:
        cards, mine, yours = position
        return ((replaced(cards, i), yours, mine + card) for i, card in enumerate(cards))

    def ending(self, position: Table) -> int:
        _, mine, yours = position
        return (mine % 10 > yours % 10) - (mine % 10 < yours % 10)


def formula(cards: Heaps) -> int:
    @cache
    def outcome(digits: Heaps, mine: int, yours: int) -> int:
        best = -1 if digits else (mine > yours) - (mine < yours)
        for i, digit in enumerate(digits):
            if best < 1:
                best = max(best, -outcome(replaced(digits, i), yours, (mine + digit) % 10))
        return best

    return outcome(tuple(sorted(card % 10 for card in cards)), 0, 0)


def dealt(random: Random, count: int) -> Heaps:
    return tuple(random.choices(range(1, 100), k=count))


def large(random: Random) -> Iterator[Case]:
    yield (tuple(range(1, MOST + 1)),)
    yield (dealt(random, MOST - 1),)
    # The first player wins nearly every large deal, so these were picked: two lost, two drawn.
    yield ((12, 67, 62, 86, 41, 8, 61, 59, 26, 89, 9),)
    yield ((17, 78, 91, 11, 46, 41, 86, 57, 31, 58, 27),)
    yield ((33, 20, 97, 83, 91, 62, 32, 25, 35, 11, 57),)
    yield ((1, 36, 93, 76, 41, 56, 51, 90, 85, 10, 80, 83),)
    for count in (7, 8, 9, 10):
        yield from both_ways(formula, ((dealt(random, count),) for _ in range(20)))


PROBLEM = Problem(
    lambda cards: Picking().outcome((cards, 0, 0)),
    formula,
    singles(
        *(c for n in (1, 2, 3) for c in combinations_with_replacement((1, 4, 5, 9, 10), n)),
        *(dealt(Random(seed), count) for count in (4, 5, 6) for seed in range(15)),
    ),
    singles((10,) * 8, (99,) * 8, (99,) * 7, *(dealt(Random(seed), 8) for seed in range(10))),
    large,
)
