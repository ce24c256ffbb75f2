"""Draw cases from the whole of a stated range, since cases that are picked by hand leave holes.

Each `random` is seeded, so a learner meets the same cases every time. Put these after a few cases
at the limit: then a slow solution is stopped at once, and not after many that are just in time.
"""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any

from gamelib.checking.asking import Case
from gamelib.positions import Pair

HUGE = 10**18
FIBONACCI = [1, 2]
while FIBONACCI[-1] + FIBONACCI[-2] <= HUGE:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


def any_size(random: Random, low: int, high: int) -> int:
    """A number from `low` to `high`, as likely to have three digits as thirteen."""
    bits = random.randint(low.bit_length(), high.bit_length())
    return random.randint(max(low, 1 << bits >> 1), min(high, (1 << bits) - 1))


def sizes(random: Random, low: int, high: int) -> list[int]:
    """Both ends, each power of two with its neighbours, and a number between each two powers."""
    found = {low, high - 1, high}
    for power in (2**k for k in range(high.bit_length())):
        found |= {power - 1, power, power + 1, random.randint(power, min(high, 2 * power))}
    return sorted(n for n in found if low <= n <= high)


def few_sizes(random: Random, low: int, high: int) -> list[int]:
    """For the length of a list: one below `high`, one about a third of that, and so on."""
    found = []
    while high > low:
        found.append(random.randint(max(low, high // 2), high))
        high //= 3
    return found[::-1]


def varied(random: Random, *ranges: Pair) -> Iterator[Case]:
    """Each argument in turn takes all its `sizes`, while the others are of any size."""
    for turn, own in enumerate(ranges):
        for size in sizes(random, *own):
            yield tuple(
                size if i == turn else any_size(random, *other) for i, other in enumerate(ranges)
            )


def both_ways(truth: Callable[..., Any], cases: Iterable[Case]) -> list[Case]:
    """The first case, and the first with another answer. Left to chance, few would be losing."""
    found: dict[Any, Case] = {}
    for case in cases:
        found.setdefault(truth(*case), case)
        if len(found) == 2:
            break
    return list(found.values())


def golden_sizes(random: Random, high: int) -> list[int]:
    """With the Fibonacci numbers, where a rounded φ first goes wrong, however long it is."""
    closest = {n + step for n in FIBONACCI for step in (-1, 0, 1)}
    return sorted(n for n in {*closest, *sizes(random, 1, high)} if 1 <= n <= high)
