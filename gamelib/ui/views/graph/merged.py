"""Each position once, with an arrow for each move."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from gamelib.positions import brief
from gamelib.text.language import say
from gamelib.ui import palette
from gamelib.ui.key import Sign
from gamelib.ui.networks import FEW, Arrow, Network, drawn, lattice, layers, ring
from gamelib.ui.svg import Picture, box, line
from gamelib.ui.tokens import token
from gamelib.ui.views.graph.drawing import Drawing, found
from gamelib.ui.views.graph.steps import Step, Survey

MOST_LAYERS = 10
MOST_ON_A_RING = 48
CROWD = 100  # More arrows than this are drawn faintly.
FAILED: dict[str, Any] = {"stroke_dasharray": "3 3"}


def _start(x: float, y: float, w: float, h: float) -> Markup:
    left, top = x - w / 2 - 3, y - h / 2 - 3
    return box(left, top, w + 6, h + 6, "none", stroke=palette.INK, stroke_width=2, rx=6)


class MergedDrawing(Drawing):
    def __init__(self, survey: Survey) -> None:
        self.survey, self.loops = survey, survey.game.loops
        self.steps = survey.queue() if self.loops else [*map(survey.step, survey.ends_first())]
        self.arranged = lru_cache(2)(self._arranged)

    def size(self) -> str:
        return say("Nodes: {count}.", count=len(self.survey.moves))

    def key(self) -> list[Sign]:
        failed = line(-9, 0, 9, 0, palette.MUTED, **FAILED), say("a move known to fail")
        return [*super().key(), (_start(0, 0, 12, 12), say("the start")), *[failed] * self.loops]

    def _network(self, room: int) -> Network:
        moves, (wide, high) = self.survey.moves, self.node_size(self.survey.moves)
        size = wide + 8, high + 2
        if self.loops and len(moves) > FEW:
            return lattice(moves, size, room)
        if self.loops:
            numbers = all(type(position) is int for position in moves)
            return ring(sorted(moves) if numbers else list(moves), (wide + 14, high + 12), room)
        order, depths = self.survey.ends_first()[::-1], dict.fromkeys(moves, 0)
        for position in order:
            depths |= {move: max(depths[move], depths[position] + 1) for move in moves[position]}
        if max(depths.values()) >= MOST_LAYERS and len(moves) <= MOST_ON_A_RING:
            return ring(order, (wide + 2, high), room)
        return layers(moves, depths, size, room)

    def _arranged(self, room: int) -> tuple[Network, dict[tuple[Any, Any], Arrow]]:
        network, moves = self._network(room), self.survey.moves
        return network, {
            (p, q): network.arrow(p, q, p in moves[q]) for p in moves for q in moves[p]
        }

    def picture(self, room: int, done: list[Step]) -> Picture:
        (network, arrows), (labels, latest) = self.arranged(room), found(done)
        kinds: dict[str, list[Arrow]] = {"plain": [], "failed": [], "latest": []}
        for (position, move), arrow in arrows.items():
            failed = self.loops and labels.get(move, 0) > 0
            kinds["latest" if position in latest else "failed" if failed else "plain"].append(arrow)
        colour = palette.RULE if len(arrows) > CROWD else palette.MUTED
        parts = [
            drawn(kinds["plain"], colour, stroke_width=min(1, 3 * CROWD / max(1, len(arrows)))),
            drawn(kinds["failed"], colour, **FAILED),
            drawn(kinds["latest"], palette.MARK, stroke_width=2),
            _start(*network.places[self.survey.start], *network.size),
        ]
        for position, place in network.places.items():
            label = labels.get(position)
            parts.append(token(position, *place, *network.size, label, self.note(label)))
        words = say(
            "The positions that can follow {start}, with an arrow for each move.",
            start=brief(self.survey.start),
        )
        return Picture(network.width, network.height, parts, words)
