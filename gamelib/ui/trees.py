"""Where the nodes of a tree stand: each parent over its children, and subtrees close together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

Edges = list[tuple[float, float]]  # How far a subtree reaches left and right, at each depth.


@dataclass(eq=False)
class Node:
    position: Any
    depth: int = 0
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def tidy(
    root: Node, width: Callable[[Node], float], room: float
) -> tuple[dict[Node, float], float]:
    """Each node's distance from the left edge, and the width of the whole tree.

    A tree wider than the room will scroll, so its root stands at the left, where it is in view.
    """
    places, whole = _placed(root, width, centred=True)
    return (places, whole) if places[root] + 30 < room else _placed(root, width, centred=False)


def _placed(
    root: Node, width: Callable[[Node], float], centred: bool
) -> tuple[dict[Node, float], float]:
    beside_parent: dict[Node, float] = {}

    def pack(node: Node) -> Edges:
        below: Edges = []
        shifts = []
        for child in node.children:
            edges = pack(child)
            shift = max((a[1] - b[0] for a, b in zip(below, edges, strict=False)), default=0)
            moved = [(left + shift, right + shift) for left, right in edges]
            both = [(a[0], b[1]) for a, b in zip(below, moved, strict=False)]
            below = both + below[len(both) :] + moved[len(both) :]
            shifts.append(shift)
        middle = shifts[-1] / 2 if shifts and centred else 0
        beside_parent.update(zip(node.children, (s - middle for s in shifts), strict=True))
        half = width(node) / 2
        return [(-half, half), *((left - middle, right - middle) for left, right in below)]

    edges = pack(root)
    places = {root: -min(left for left, _ in edges)}
    for node in root.walk():
        places |= {child: places[node] + beside_parent[child] for child in node.children}
    return places, places[root] + max(right for _, right in edges)
