"""Lesson 12: which nodes alpha-beta never looks at, and how the order of the moves matters."""

from collections.abc import Callable
from math import inf

from gamelib import TicTacToe
from gamelib.limits import TooLargeError
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.key import signs, with_key
from gamelib.ui.layouts import cross
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, box, line, tag
from gamelib.ui.tokens import NOTE, signed, token
from gamelib.ui.trees import Node, tidy
from gamelib.ui.views.adjustable import Choice, Slider, Switch, Values, adjustable

GAME = TicTacToe()
MOST_EMPTY = 4
SIDE = 34
CENTRE_FIRST = [4, 0, 2, 6, 8, 1, 3, 5, 7]
ORDERS = {
    "cells": later("cell by cell"),
    "centre": later("centre, corners, edges"),
    "best": later("best move first"),
    "worst": later("worst move first"),
}


def ordered(position: str, order: str) -> list[str]:
    def cell(move: str) -> int:
        return next(n for n in range(9) if move[n] != position[n])

    keys: dict[str, Callable[[str], int]] = {
        "cells": cell,
        "centre": lambda move: CENTRE_FIRST.index(cell(move)),
        "best": GAME.outcome,
        "worst": lambda move: -GAME.outcome(move),
    }
    return sorted(GAME.moves(position), key=keys[order])


def grown(position: str, order: str, depth: int = 0) -> Node:
    return Node(
        position, depth, [grown(move, order, depth + 1) for move in ordered(position, order)]
    )


def visits(root: Node, prune: bool) -> tuple[list[Node], dict[Node, int]]:
    """The nodes in the order visited, and for each one cut off, how many visits came before."""
    seen: list[Node] = []
    cut: dict[Node, int] = {}

    def search(node: Node, alpha: float, beta: float) -> float:
        seen.append(node)
        best = -inf if node.children else GAME.ending(node.position)
        for child in node.children:
            if prune and best >= beta:
                cut[child] = len(seen)
            else:
                best = max(best, -search(child, -beta, -max(alpha, best)))
        return best

    search(root, -inf, inf)
    return seen, cut


def bounds(node: Node, seen: set[Node]) -> tuple[float, float]:
    """The least and the most that the mover can get, for all that the search has seen."""
    if node not in seen:
        return -inf, inf
    if not node.children:
        return (GAME.ending(node.position),) * 2
    below = [bounds(child, seen) for child in node.children]
    return max(-high for _, high in below), max(-low for low, _ in below)


def cuts(position: str = "X..OX.X.O") -> Panel:
    """Alpha-beta on the tree from a position with at most four empty cells, a node at a time."""
    start = GAME.as_position(position)
    if start.count(".") > MOST_EMPTY:
        raise TooLargeError(
            say(
                "The tree from {position} is too big to draw. Leave at most {most} cells empty.",
                position=repr(start),
                most=MOST_EMPTY,
            )
        )
    whole = len(list(grown(start, "cells").walk()))

    def count(values: Values) -> int:
        return len(visits(grown(start, values["order"]), values["prune"])[0])

    def paint(room: int, order: str, prune: bool, step: int) -> tuple[Picture, str]:
        root = grown(start, order)
        seen, cut = visits(root, prune)
        made = [node for node, after in cut.items() if after <= step]
        key = [*signs(GAME), (cross(0, 0, 12), say("cut off"))]
        caption = say("Nodes visited: {count} of {whole}.", count=step, whole=whole)
        if step < len(seen) and any(cut[node] == step for node in made):
            why = say("A cut: the other player already has a move as good, so will not come here.")
        else:
            why = say("The number is what the mover gets. With ≥ or ≤, only that much is known.")
        return with_key(_drawn(root, seen[:step], made, room), room, key), f"{caption} {why}"

    return adjustable(
        paint,
        order=Choice(later("Try the moves"), ORDERS, "cells"),
        prune=Switch(later("Alpha-beta"), True),
        step=Slider(later("Nodes visited"), whole, 1, count),
    )


def _drawn(root: Node, seen: list[Node], cut: list[Node], room: int) -> Picture:
    across, width = tidy(root, lambda _: SIDE + 2, room)
    stretch, visited = max(1, min(2, (room - 16) / width)), set(seen)
    wide = SIDE * min(stretch, 1.25)
    high = wide + NOTE - 2
    place = {n: (8 + stretch * x, 10 + high / 2 + n.depth * (high + 18)) for n, x in across.items()}
    out = 0.0, high / 2  # From the middle of a node to where its moves leave it.
    if width + 16 > room:  # On a phone, the tree lies on its side.
        step, down = min(90, (room - 16 - wide) / MOST_EMPTY), tidy(root, lambda _: high + 2, 0)[0]
        place = {n: (8 + wide / 2 + n.depth * step, 10 + y) for n, y in down.items()}
        out = wide / 2, 0
    parts = []
    for node, (x, y) in place.items():
        for child in node.children:
            a, b = place[child]
            colour = palette.INK if child in visited else palette.RULE
            parts.append(line(x + out[0], y + out[1], a - out[0], b - out[1], colour))
        outcome, note = _known(*bounds(node, visited))
        shape = token(node.position, x, y, wide, high, outcome, note)
        parts.append(tag("g", shape, opacity=node not in visited and 0.3))
    parts += [cross(place[node][0] - out[0], place[node][1] - out[1] - 2, 12) for node in cut]
    (x, y), ring = place[seen[-1]], {"stroke": palette.MARK, "stroke_width": 3, "rx": 6}
    parts.append(box(x - wide / 2 - 1, y - high / 2 - 1, wide + 2, high + 2, "none", **ring))
    bottom = max(y for _, y in place.values()) + high / 2 + 10
    right = max(x for x, _ in place.values()) + wide / 2 + 8
    return Picture(right, bottom, parts, say("A game tree, with the cuts marked."))


def _known(low: float, high: float) -> tuple[int | None, str]:
    if low == high:
        return int(low), signed(int(low))
    if low > -inf:
        return None, f"≥{signed(int(low))}"
    return None, f"≤{signed(int(high))}" if high < inf else " "
