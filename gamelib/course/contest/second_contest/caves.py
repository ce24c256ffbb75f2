from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from gamelib import Game
from gamelib.checking.asking import Case
from gamelib.course.cases import few_sizes
from gamelib.course.contest.problem import Problem
from gamelib.positions import Pair

Walk = tuple[int, frozenset[Pair]]
Tunnels = tuple[Pair, ...]
MOST = 100_000


class Caving(Game[Walk]):
    """A position is the cave that they are in, and the tunnels that still stand."""

    def moves(self, position: Walk) -> Iterator[Walk]:
        cave, tunnels = position
        return ((sum(ends) - cave, tunnels - {ends}) for ends in tunnels if cave in ends)


def search(n: int, tunnels: Tunnels) -> int:
    game = Caving()
    return sum(game.mover_wins((cave, frozenset(tunnels))) for cave in range(n))


def formula(n: int, tunnels: Tunnels) -> int:
    # Leaves are stripped one by one. A leaf's one neighbour is the sum of those that it has left.
    degree, parent, good = [0] * n, [0] * n, [0] * n
    for a, b in tunnels:
        degree[a], degree[b] = degree[a] + 1, degree[b] + 1
        parent[a], parent[b] = parent[a] + b, parent[b] + a
    leaves = [cave for cave in range(1, n) if degree[cave] == 1]
    for cave in leaves:
        above = parent[cave]
        good[above] += not good[cave]
        parent[above] -= cave
        degree[above] -= 1
        if above and degree[above] == 1:
            leaves.append(above)
    for cave in reversed(leaves):
        good[cave] += good[parent[cave]] == (not good[cave])
    return n - good.count(0)


def dug(parents: Sequence[int]) -> Case:
    """Cave k + 1 is joined to `parents[k]`."""
    return len(parents) + 1, tuple((parent, cave) for cave, parent in enumerate(parents, 1))


def shuffled(random: Random, parents: Sequence[int]) -> Case:
    """The same, but neither the numbers nor the order tell which end is nearer the first cave."""
    names = random.sample(range(len(parents) + 1), len(parents) + 1)
    tunnels = [(names[a], names[b])[:: 1 if names[a] % 2 else -1] for a, b in dug(parents)[1]]
    return len(names), tuple(sorted(tunnels, key=lambda ends: ends[0]))


def winding(random: Random, n: int) -> Case:
    return shuffled(random, [max(0, cave - random.getrandbits(2)) for cave in range(n - 1)])


def large(random: Random) -> Iterator[Case]:
    yield winding(random, MOST)
    # A hall with very many ways out, each two caves long, and none that ends the search early.
    yield dug([cave % 2 * cave for cave in range(MOST - 2)])
    for n in few_sizes(random, 10, MOST // 5):
        yield from (winding(random, n), shuffled(random, range(n)), shuffled(random, [0] * n))
        yield shuffled(random, [random.randint(0, cave) for cave in range(n)])


PROBLEM = Problem(
    search,
    formula,
    [
        *(dug(parents) for n in range(1, 6) for parents in product(*map(range, range(1, n)))),
        *(winding(Random(seed), n) for n in (6, 7, 8, 9) for seed in range(10)),
    ],
    [dug(range(99)), dug(range(100)), dug([0] * 100), winding(Random(0), 200)],
    large,
)
