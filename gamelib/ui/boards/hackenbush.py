from gamelib.games.hackenbush import GROUND, Tree, upward
from gamelib.text.language import later, say
from gamelib.ui.boards.board import Scene, require_room
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.canvas import Canvas

ACROSS, UP = 1.15, 1.5


class HackenbushBoard(DrawnBoard):
    def rules(self) -> str:
        return f"{say('Cut an edge, and all above it falls.')} {self.last_move(())}"

    def describe(self, before: Tree, after: Tree) -> str:
        lower, upper = next(edge for edge in upward(before) if edge not in after)
        return say("Cut the edge from {lower} to {upper}", lower=lower, upper=upper)

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        start, tree = scene.line[0], scene.position
        require_room(len(start), 40, later("The board holds {most} edges."), start)
        spots = _layout(start)
        canvas.square(
            -0.4, 0.45, "brown", width=max(x for x, _ in spots.values()) + 1.8, height=0.3
        )
        for edge in start:
            ends = (*spots[edge[0]], *spots[edge[1]])
            if edge in tree:
                left = tuple(sorted(upward(tuple(other for other in tree if other != edge))))
                canvas.line(*ends, "green", move=self.if_legal(tree, left))
            else:
                canvas.line(*ends, "grey")
        for node in GROUND, *(upper for _, upper in tree):
            canvas.circle(*spots[node], "white", node, size=0.6)


def _layout(tree: Tree) -> dict[int, tuple[float, float]]:
    """The tips stand evenly apart, and each other node under the middle of its branches."""
    spots: dict[int, tuple[float, float]] = {}
    tips: list[int] = []

    def place(node: int, depth: int) -> float:
        xs = [place(upper, depth + 1) for lower, upper in tree if lower == node]
        if not xs:
            xs = [ACROSS * len(tips)]
            tips.append(node)
        spots[node] = (xs[0] + xs[-1]) / 2, -UP * depth
        return spots[node][0]

    place(GROUND, 0)
    return spots
