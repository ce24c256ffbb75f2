"""Each problem's cases keep the promises of its statement, and reach its largest sizes."""

import re
from graphlib import TopologicalSorter
from itertools import chain

import pytest

from gamelib.course.contest.problems import PROBLEMS
from tests.lessons import BY_NAME, cells

MANY, BILLION, HUGE = 10**5, 10**9, 10**18


def number(n, low, high):
    return [(n, n, low, high)]


def each(items, low, high):
    return [(min(items, default=low), max(items, default=low), low, high)]


def row(items, most, low, high):
    return number(len(items), 1, most) + each(items, low, high)


def distinct(items):
    return len(set(items)) == len(items)


def places(n, items):
    return all(0 <= item < n for item in items)


def is_a_tree(n, tunnels):
    leader = list(range(n))

    def top(cave):
        while leader[cave] != cave:
            leader[cave] = leader[leader[cave]]
            cave = leader[cave]
        return cave

    for a, b in tunnels:
        leader[top(a)] = top(b)
    return len(tunnels) == n - 1 and places(n, chain(*tunnels)) and len({*map(top, range(n))}) == 1


def goes_downhill(n, slopes, huts):
    order = TopologicalSorter()
    for slope in slopes:
        order.add(*slope)
    order.prepare()  # It raises at a loop.
    return places(n, chain(huts, *slopes))


def heaps(heaps):
    return row(heaps, MANY, 1, BILLION)


# For each size in a case: its least and greatest value there, and the two bounds on it.
SIZES = {
    "halving": lambda n: number(n, 1, HUGE),
    "count": lambda n, m: number(n, 1, HUGE) + number(m, 1, HUGE),
    "given-set": lambda n, takes: number(n, 1, 10**6) + row(takes, 10, 1, 100),
    "one-three-four": lambda n: number(n, 1, 10**12),
    "powers-of-four": lambda n: number(n, 1, 10**12),
    "euclid": lambda a, b: number(a, 1, 2**31 - 1) + number(b, 1, 2**31 - 1),
    "multiplication": lambda n: number(n, 2, 2**32 - 2),
    "wythoff": lambda a, b: number(a, 0, HUGE) + number(b, 0, HUGE),
    **dict.fromkeys(["nim", "misere-nim", "winning-moves", "matchboxes"], heaps),
    "stairs": lambda crates: row(crates, MANY, 0, BILLION),
    "greedy-guests": lambda n: number(n, 2, 10**15),
    "cinema": lambda gap, rows: number(gap, 1, 20) + row(rows, 200, 1, 1000),
    "dumplings": lambda n, a, b: number(n, 1, HUGE) + number(a, 1, HUGE) + number(b, 1, HUGE),
    "stepping-stones": lambda jumps: row(jumps, MANY, 1, MANY),
    "bakery": lambda eggs, cakes: (
        number(eggs, 1, 50_000)
        + row([need for need, _ in cakes], 10, 1, 100)
        + each([price for _, price in cakes], 1, 100)
    ),
    "caves": lambda n, tunnels: number(n, 1, MANY),
    "bookshelf": lambda books: number(len(books), 1, MANY),
    "card-night": lambda cards: row(cards, 12, 1, 99),
    "sledges": lambda n, slopes, huts: (
        number(n, 1, MANY) + number(len(slopes), 0, 150_000) + number(len(huts), 1, MANY)
    ),
    "parade": lambda squads: row(squads, 10**4, 1, HUGE),
    "kimbap": lambda slices: row(slices, 500, -1000, 1000),
    "tolls": lambda n, roads: (
        number(n, 1, MANY)
        + number(len(roads), 0, MANY)
        + each([toll for *_, toll in roads], 1, BILLION)
    ),
    "sweet-bags": lambda a, b: number(a, 1, 500) + number(b, 1, 500),
    "gears": lambda teeth: row(teeth, 16, 2, 1000),
    "old-lift": lambda panels: number(len(panels), 1, MANY),
    "orchard": lambda trees: row(trees, MANY, -BILLION, BILLION),
    "three-jars": lambda a, b, c: number(a, 1, 80) + number(b, 1, 80) + number(c, 1, 80),
    "necklace": lambda n, k: number(n, 1, HUGE) + number(k, 1, HUGE),
    "plate-stacks": heaps,
    "three-in-a-row": lambda strip: number(len(strip), 3, 400),
    "card-chain": heaps,
    "fireworks": lambda cuts, fuses: row(cuts, 5, 1, 50) + row(fuses, 1000, 1, 20_000),
}
PROMISES = {
    "stepping-stones": lambda jumps: max(jumps) <= len(jumps),
    "bakery": lambda eggs, cakes: distinct([need for need, _ in cakes]),
    "caves": is_a_tree,
    "bookshelf": lambda books: sorted(books) == [*range(1, len(books) + 1)],
    "sledges": goes_downhill,
    "tolls": lambda n, roads: all(a != b and 0 <= a < n and 0 <= b < n for a, b, _ in roads),
    "old-lift": lambda panels: all(0 <= a <= b < floor for floor, (a, b) in enumerate(panels, 1)),
    "plate-stacks": lambda stacks: [*stacks] == sorted(stacks),
    "three-in-a-row": lambda strip: {*strip} <= {*".X"} and "XXX" not in strip,
    "fireworks": lambda cuts, fuses: distinct(cuts),
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_cases_keep_to_the_statement_and_reach_its_limits(name):
    cases = [case for cases, _ in PROBLEMS[name].rounds() for case in cases]
    if name in PROMISES:
        assert [i for i, case in enumerate(cases) if not PROMISES[name](*case)] == []
    for size in zip(*(SIZES[name](*case) for case in cases), strict=True):
        least, greatest, (low, *_), (high, *_) = zip(*size, strict=True)
        assert min(least) >= low and max(greatest) == high


@pytest.mark.parametrize("name", [n for n in PROBLEMS if n in BY_NAME and BY_NAME[n].lesson > "16"])
def test_those_limits_are_the_lessons(name):
    statement = cells(BY_NAME[name].lesson)[BY_NAME[name].index - 1].source
    sizes = statement.partition("**Sizes.**")[2].partition("**Example")[0]
    written = re.findall(r"10\^\{?(\d+)|(\d[\d,]*)", sizes)
    figures = {10 ** int(power) if power else int(n.replace(",", "")) for power, n in written}
    limits = {high for *_, high in SIZES[name](*PROBLEMS[name].small[0])}
    assert limits == {figure for figure in figures if figure > 3}
