"""Lesson 15: the value of a Hackenbush tree, from the twigs down."""

from collections.abc import Sequence

from gamelib import Hackenbush
from gamelib.games.hackenbush import GROUND, node_values
from gamelib.limits import TooLargeError
from gamelib.positions import Pair
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.layouts import HEIGHT
from gamelib.ui.panel import Panel
from gamelib.ui.svg import Picture, badge, box, line, text
from gamelib.ui.trees import Node, tidy
from gamelib.ui.views.adjustable import Slider, adjustable

MOST_EDGES = 40
TREE = ((0, 1), (1, 2), (1, 3), (2, 4), (2, 5), (2, 6), (3, 7), (7, 8), (7, 9), (9, 10))


def twigs(tree: Sequence[Pair] = TREE) -> Panel:
    """Each node shows the Grundy value of all that stands on it."""
    edges = Hackenbush().as_position(tree)
    if len(edges) > MOST_EDGES:
        sentence = later("A tree of at most {most} edges fits, not {count}.")
        raise TooLargeError(say(sentence, most=MOST_EDGES, count=len(edges)))

    def grown(number: int, depth: int) -> Node:
        return Node(number, depth, [grown(b, depth + 1) for a, b in edges if a == number])

    root, value = grown(GROUND, 0), node_values(edges)
    order = sorted(root.walk(), key=lambda node: (bool(node.children), -node.depth))
    levels = max(node.depth for node in order)
    rise = max(46, min(70, HEIGHT // (levels + 1)))

    def paint(room: int, step: int) -> tuple[Picture, str]:
        across, width = tidy(root, lambda _: 44, room)
        stretch, bottom = max(1, min(2, (room - 40) / width)), 26 + rise * levels
        place = {node: (20 + stretch * x, bottom - rise * node.depth) for node, x in across.items()}
        parts, done = [box(10, bottom, 20 + stretch * width, 22, palette.PLATE)], order[:step]
        for node, (x, y) in place.items():
            for child in node.children:
                (a, b), latest = place[child], node in done[-1:]
                colour = palette.MARK if latest else palette.GOOD
                parts.append(line(x, y, a, b, colour, stroke_width=4))
                if latest:
                    aside = (x + a) / 2 + (-14 if a < x else 14), (y + b) / 2 + 4
                    parts.append(
                        text(*aside, value[child.position] + 1, 15, colour, font_weight="bold")
                    )
        for node, spot in place.items():
            worth = value[node.position]
            parts.append(
                badge(*spot, 28, 28, *((worth or -1, worth) if node in done else (None, "")))
            )
        label = say("A tree on the ground, with a value on each node that is worked out.")
        return Picture(40 + stretch * width, bottom + 32, parts, label), working(done)

    def working(done: list[Node]) -> str:
        if not done:
            return say("Move the slider to value the nodes, from the twigs down.")
        node, worth = done[-1], value[done[-1].position]
        if not node.children:
            return say("Nothing stands on this tip, so there is no move, and it is worth 0.")
        terms = " ^ ".join(f"({value[child.position]} + 1)" for child in node.children)
        if node is root:
            return say("The whole tree is worth {terms} = {value}.", terms=terms, value=worth)
        return say(
            "All that stands on this node is worth {terms} = {value}.", terms=terms, value=worth
        )

    most = len(order)
    return adjustable(paint, step=Slider(later("Nodes valued"), 0, 0, most, still=max(0, most - 2)))
