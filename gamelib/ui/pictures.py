"""Pictures of any game: who wins where, and the graph of its moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from gamelib.checks import read_positions, reason
from gamelib.game import Game
from gamelib.limits import TooLargeError, listed
from gamelib.positions import brief
from gamelib.solver import Solver, require_game
from gamelib.ui import palette
from gamelib.ui.charts import chart, labelled, with_key
from gamelib.ui.drawing import Picture, badge, fitting, name, tag, text
from gamelib.ui.explorer import Choice, Slider, Switch, explorer
from gamelib.ui.panel import Panel

MOST_NODES = 160
SHAPES = ["full tree", "merged", "pruned"]


def picture(game: Game[Any], positions: Iterable[Any]) -> Panel:
    """Who wins where: a strip for numbers, a grid for pairs. Grundy values are a switch away."""
    shown = read_positions(game, positions)

    def paint(grundy: bool = False) -> tuple[Picture, str]:
        drawn = values_chart(game, shown) if grundy else chart(shown, labelled(game.mover_wins))
        return with_key(drawn), "The large numbers are Grundy values." if grundy else ""

    return explorer(paint) if game.misere else explorer(paint, grundy=Switch("Grundy values"))


def values_chart(game: Game[Any], positions: list[Any]) -> Picture:
    def cell(position: Any, x: float, y: float, w: float, h: float, words: str) -> Markup:
        value = game.grundy(position)
        if not words:
            return badge(x, y, w, h, value > 0, value)
        above = text(x, y - h * 0.36, words, fitting(words, w, h * 0.33), palette.MUTED)
        return above + badge(x, y + h * 0.17, w * 0.8, h * 0.68, value > 0, value)

    return chart(positions, cell)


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
    layers = [[n for n in nodes if n.depth == d] for d in range(max(n.depth for n in nodes) + 1)]
    size = 12 + 7.2 * max(len(name(node.position)) for node in nodes)
    width = max(600, 20 + max(len(layer) * _room(layer) for layer in layers))
    gap = max(32, min(60, 340 // len(layers)))
    place = {
        node: (10 + (width - 20) * (i + 0.5) / len(layer), 24 + node.depth * gap)
        for layer in layers
        for i, node in enumerate(layer)
    }
    parts = [_edge(place[a], place[b], b.depth - a.depth) for a in nodes for b in a.children]
    for node, (x, y) in place.items():
        wins = game.mover_wins(node.position) if node.position in done else None
        room = min(size + 10, (width - 20) / len(layers[node.depth]) - 3)
        parts.append(badge(x, y, room, 25, wins, name(node.position)))
    label = f"The moves from {brief(start)}, running down the page."
    why = reason(game, done[-1]) if done else "Move the slider to label them, from the ends up."
    drawn = Picture(width, 48 + gap * (len(layers) - 1), parts, label)
    return with_key(drawn), f"Nodes: {len(nodes)}. {why}"


def _room(layer: list[Node]) -> float:
    return 12 + 7.2 * max(len(name(node.position)) for node in layer)


def _edge(start: tuple[float, float], end: tuple[float, float], drop: int) -> Markup:
    """An edge that skips a layer bows out, to pass the nodes between."""
    (x1, y1), (x2, y2) = start, end
    bow = 0 if drop == 1 else (50 + 28 * min(drop, 8)) * (-1) ** drop
    path = f"M{x1:.0f} {y1:.0f}Q{(x1 + x2) / 2 + bow:.0f} {(y1 + y2) / 2:.0f} {x2:.0f} {y2:.0f}"
    return tag("path", d=path, fill="none", stroke=palette.MUTED)
