"""Right but slow solutions. At full size each needs about 10^9 steps, or far more."""

from functools import cache, reduce
from itertools import combinations, count
from math import isqrt
from operator import xor

from gamelib.course.contest.problems import PROBLEMS


def total(heaps):
    return reduce(xor, heaps, 0)


def in_laps(name, lap):
    """It goes down one period at a time, where `%` would do."""

    def solution(n, *more):
        step = lap(*more)
        while n > 2 * step:
            n -= step
        return PROBLEMS[name].formula(n, *more)

    return solution


def halving_by_a_table(n):
    wins = bytearray(1)
    for k in range(1, n + 1):
        wins.append(not (wins[k - 1] and wins[k // 2]))
    return bool(wins[n])


def searching_a_list_of_losses(n, takes):
    losses = []
    for k in range(n + 1):
        if not any(k - take in losses for take in takes):
            losses.append(k)
    return n not in losses


def every_multiple(a, b):
    a, b = max(a, b), min(a, b)
    return not min(left > 0 and PROBLEMS["euclid"].formula(b, left) for left in range(a % b, a, b))


def every_product(n):
    wins = bytearray()  # Of n - 1, n - 2, ..., 1.
    for p in range(n - 1, 0, -1):
        wins.append(any(p * k >= n or not wins[n - 1 - p * k] for k in range(2, 10)))
    return bool(wins[-1])


def pair_by_pair(a, b):
    for k in count():
        if k == abs(a - b):
            return min(a, b) != (k + isqrt(5 * k * k)) // 2


def max_for_each_heap(heaps):
    return total(heaps) == 0 if min(max(heaps) == 1 for _ in heaps) else total(heaps) != 0


def a_table_of_values(heaps):
    values = bytearray()
    for heap in range(max(heaps) + 1):
        values.append(min({0, 1, 2, 3} - {*values[max(0, heap - 3) :]}))
    return total(values[heap] for heap in heaps) != 0


def every_opening(n):
    for take in range(1, n):
        if take * 2 < (PROBLEMS["greedy-guests"].formula(n - take) or n - take):
            return take
    return 0


@cache
def rows_searched_as_one(gap, rows):
    left = (
        (*rows[:i], seat - gap, row - 1 - seat - gap, *rows[i + 1 :])
        for i, row in enumerate(rows)
        for seat in range(row)
    )
    return sum(not rows_searched_as_one(gap, tuple(sorted(r for r in x if r > 0))) for x in left)


def sweeping(jumps):
    ends = [[e for e in (s - j, s + j) if 0 <= e < len(jumps)] for s, j in enumerate(jumps)]
    labels, before = [0] * len(jumps), None
    while labels != before:
        labels, before = [-min((labels[e] for e in each), default=1) for each in ends], labels
    return labels.count(1), labels.count(-1), labels.count(0)


def eggs_with_no_memory(eggs, cakes):
    fit = [(need, price) for need, price in cakes if need <= eggs]
    return max((price - eggs_with_no_memory(eggs - need, fit) for need, price in fit), default=eggs)


def each_start_afresh(n, tunnels):
    near, starts = [[] for _ in range(n)], 0
    for a, b in tunnels:
        near[a].append(b)
        near[b].append(a)
    for start in range(n):
        order, wins = [(start, -1)], [False] * (n + 1)
        for cave, before in order:
            order += [(other, cave) for other in near[cave] if other != before]
        for cave, before in reversed(order):
            wins[before] |= not wins[cave]
        starts += wins[start]
    return starts


def slices_with_no_memory(slices):
    lefts = [left for k in (1, 2) if k <= len(slices) for left in (slices[k:], slices[:-k])]
    theirs = []
    for left in lefts:  # A comprehension would go twice as deep, and end in a RecursionError.
        theirs += [slices_with_no_memory(left)]
    return sum(slices) - min(theirs, default=0)


SLOW = {
    "halving": halving_by_a_table,
    "count": in_laps("count", lambda m: m + 1),
    "given-set": searching_a_list_of_losses,
    "one-three-four": in_laps("one-three-four", lambda: 7),
    "powers-of-four": in_laps("powers-of-four", lambda: 5),
    "euclid": every_multiple,
    "multiplication": every_product,
    "wythoff": pair_by_pair,
    "nim": lambda heaps: total({heap for heap in heaps if heaps.count(heap) % 2}) != 0,
    "misere-nim": max_for_each_heap,
    "winning-moves": lambda heaps: sum(heap ^ total(heaps) < heap for heap in heaps),
    "matchboxes": a_table_of_values,
    "stairs": lambda stairs: total(stairs[: i + 1][::-1][0] for i in range(1, len(stairs), 2)) != 0,
    "greedy-guests": every_opening,
    "cinema": rows_searched_as_one,
    "dumplings": in_laps("dumplings", lambda a, b: (a + 1) * (a == b) or a + b),
    "stepping-stones": sweeping,
    "bakery": eggs_with_no_memory,
    "caves": each_start_afresh,
    "bookshelf": lambda books: sum(a > b for a, b in combinations(books, 2)) % 2 == 1,
    "kimbap": slices_with_no_memory,
}
