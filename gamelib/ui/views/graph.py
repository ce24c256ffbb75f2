"""The moves of any game, as a tree or a graph, labelled from the ends."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from gamelib.checking.reasons import reason
from gamelib.game import Game
from gamelib.limits import TooLargeError, listed
from gamelib.positions import brief
from gamelib.solver import Solver, require_game
from gamelib.ui import palette
from gamelib.ui.layouts import with_key
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, name, tag, text
from gamelib.ui.views.adjustable import Choice, Slider, explorer

MOST_NODES = 160
SHAPES = ["full tree", "merged", "pruned"]


def graph(game: Game[Any], start: Any) -> Panel:
    """Every position that can follow `start`, to be labelled from the ends, a step at a time."""
    require_game(game)
    start = game.as_position(start)
    return explorer(
        lambda shape, step: paint_graph(game, start, shape, step),
        shape=Choice("Show", SHAPES, SHAPES.index("merged")),
        step=Slider("Positions labelled", 0, 0, lambda values: steps(game, start, values["shape"])),
    )


@dataclass(eq=False)
class Node:
    position: Any
    children: list["Node"]
    depth: int = 0


def grow(game: Game[Any], start: Any, shape: int) -> list[Node]:
    """The nodes, each after all of its children. A pruned tree keeps one move of the winner's."""
    Solver(game, 500 * MOST_NODES).remoteness(start)  # Refuses a loop, or a game far too big.
    nodes: list[Node] = []
    merged: dict[Any, Node] = {}

    def visit(position: Any, depth: int) -> Node:
        if SHAPES[shape] == "merged" and position in merged:
            return merged[position]
        if len(nodes) + depth > MOST_NODES:
            raise TooLargeError
        moves = listed(game.moves(position))
        if SHAPES[shape] == "pruned":
            moves = game.winning_moves(position)[:1] or moves
        merged[position] = node = Node(position, [visit(move, depth + 1) for move in moves])
        nodes.append(node)
        return node

    visit(start, 0)
    for node in reversed(nodes):
        for child in node.children:
            child.depth = max(child.depth, node.depth + 1)
    return nodes


def steps(game: Game[Any], start: Any, shape: int) -> int:
    try:
        return len({node.position for node in grow(game, start, shape)})
    except TooLargeError:
        return 0


def paint_graph(game: Game[Any], start: Any, shape: int, step: int) -> tuple[Picture, str]:
    try:
        nodes = grow(game, start, shape)
    except TooLargeError:
        refusal = f"From {brief(start)} this is too big to draw. The limit is {MOST_NODES} nodes."
        return Picture(840, 60, [text(420, 30, refusal)], refusal), "Try another shape or start."
    done = list(dict.fromkeys(node.position for node in nodes))[:step]
    room = 8 + 7.5 * max(len(name(node.position)) for node in nodes)
    columns = _layered(nodes) if SHAPES[shape] == "merged" else _tidy(nodes[-1])
    left, right = min(columns.values()), max(columns.values())
    pitch = max(0.75 * room, min(room + 30, 860 / (right - left + 1)))
    width, levels = max(600, 20 + pitch * (right - left + 1)), max(node.depth for node in nodes)
    gap = max(32, min(60, 320 // (levels + 1)))
    place = {
        node: (width / 2 + pitch * (column - (left + right) / 2), 24 + node.depth * gap)
        for node, column in columns.items()
    }
    parts = [_edge(place[a], place[b], b.depth - a.depth) for a in nodes for b in a.children]
    for node, (x, y) in place.items():
        wins = game.mover_wins(node.position) if node.position in done else None
        words = name(node.position)
        apart = (abs(x - place[n][0]) for n in nodes if n.depth == node.depth and n is not node)
        parts.append(
            badge(x, y, min(24 + 8 * len(words), min(apart, default=width) - 2), 24, wins, words)
        )
    label = f"The moves from {brief(start)}, running down the page."
    why = reason(game, done[-1]) if done else "Move the slider to label them, from the ends up."
    drawn = Picture(width, 48 + gap * levels, parts, label)
    return with_key(drawn), f"Nodes: {len(nodes)}. {why}"


def _layered(nodes: list[Node]) -> dict[Node, float]:
    layers = [[node for node in nodes if node.depth == depth] for depth in range(len(nodes))]
    return {node: i - (len(row) - 1) / 2 for row in layers for i, node in enumerate(row)}


def _tidy(node: Node) -> dict[Node, float]:
    """Columns for a tree: subtrees as close as they can stand, each parent over its children."""
    columns: dict[Node, float] = {}
    for child in node.children:
        subtree = _tidy(child)
        clashes = (
            x + 1 - y for a, x in columns.items() for b, y in subtree.items() if a.depth == b.depth
        )
        shift = max(clashes, default=0)
        columns |= {below: x + shift for below, x in subtree.items()}
    under = [columns[child] for child in node.children] or [0]
    return columns | {node: (under[0] + under[-1]) / 2}


def _edge(start: tuple[float, float], end: tuple[float, float], drop: int) -> Markup:
    """An edge that skips a layer bows out, to pass the nodes between."""
    (x1, y1), (x2, y2) = start, end
    bow = 0 if drop == 1 else (50 + 28 * min(drop, 8)) * (-1) ** drop
    path = f"M{x1:.0f} {y1:.0f}Q{(x1 + x2) / 2 + bow:.0f} {(y1 + y2) / 2:.0f} {x2:.0f} {y2:.0f}"
    return tag("path", d=path, fill="none", stroke=palette.MUTED)
