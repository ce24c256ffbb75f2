from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamelib.game import Game
from gamelib.moves import Moves
from gamelib.positions import Pair, brief, is_sequence, pair, shaped
from gamelib.text.language import later, say

Tree = tuple[Pair, ...]

GROUND = 0


@dataclass(frozen=True)
class Hackenbush(Game[Tree]):
    """Cut an edge, and all above it falls. A position is the edges, each (lower, upper).

    The ground is node 0, so a trunk with two twigs is ((0, 1), (1, 2), (1, 3)).
    """

    def as_position(self, value: Any) -> Tree:
        sentence = later(
            "A position must be a tree's edges, each (lower, upper), that all lead up from "
            "node 0, such as ((0, 1), (1, 2), (1, 3)), not {value}."
        )
        if all(is_sequence(edge) and len(edge) == 2 for edge in shaped(value, None, sentence)):
            tree = tuple(sorted(map(pair, value)))
            uppers = {upper for _, upper in tree} - {GROUND}
            if len(uppers) == len(tree) and len(upward(tree)) == len(tree):
                return tree
        raise ValueError(say(sentence, value=brief(value)))

    def moves(self, position: Tree) -> Moves[Tree]:
        tree = self.as_position(position)
        return Moves(lambda: [(partial(_cut, tree), range(len(tree)))])

    def grundy(self, position: Tree) -> int:
        return node_values(self.as_position(position))[GROUND]

    def mover_wins(self, position: Tree) -> bool:
        return self.grundy(position) != 0


def _cut(tree: Tree, i: int) -> Tree:
    return tuple(sorted(upward(tree[:i] + tree[i + 1 :])))


def upward(tree: Tree) -> list[Pair]:
    """The edges that the ground holds up, each after the one below it."""
    above = defaultdict(list)
    for edge in tree:
        above[edge[0]].append(edge)
    edges = above[GROUND]
    for _, upper in edges:
        edges += above[upper]
    return edges


def node_values(tree: Tree) -> dict[int, int]:
    """The value of what stands on each node: the XOR, over its edges, of one more than theirs."""
    values = dict.fromkeys([GROUND, *(upper for _, upper in tree)], 0)
    for lower, upper in reversed(upward(tree)):
        values[lower] ^= values[upper] + 1
    return values
