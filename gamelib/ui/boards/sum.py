from dataclasses import replace
from typing import Any

from gamelib.games.nim import replaced
from gamelib.games.sum import Parts, Sum
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene
from gamelib.ui.svg import Picture, box, text

WIDEST = 960


class SumBoard(Board[Sum]):
    extra = "Grundy values"

    def __init__(self, game: Sum, boards: list[Board[Any]]) -> None:
        super().__init__(game)
        self.boards = boards

    def rules(self) -> str:
        return "Make one move, in any one of the games. Whoever cannot move in any of them loses."

    def describe(self, before: Parts, after: Parts) -> str:
        i = next(i for i, part in enumerate(before) if part != after[i])
        return f"Game {i + 1}: {self.boards[i].describe(before[i], after[i])}"

    def draw(self, scene: Scene) -> Picture:
        parts, x, y, width, height = [], 8.0, 8.0, 200.0, 40.0
        for i, board in enumerate(self.boards):
            picture, title = board.draw(self._part(scene, i)), f"Game {i + 1}"
            if scene.extra:
                title = f"Game {i + 1}: value {board.game.grundy(scene.position[i])}"
            if x > 8 and x + picture.width > WIDEST:
                x, y = 8, height
            parts += [
                box(x, y, picture.width, picture.height + 26, "none", stroke=palette.RULE, rx=8),
                text(x + picture.width / 2, y + 16, title, font_weight="bold"),
                picture.at(x, y + 26),
            ]
            x += picture.width + 8
            width, height = max(width, x), max(height, y + picture.height + 34)
        return Picture(width, height, parts, f"Games side by side, at {scene.position}.")

    def _part(self, scene: Scene, i: int) -> Scene:
        """What one board sees: only the moves made on it."""
        steps = [(after[i], seat) for before, after, seat in scene.steps() if before[i] != after[i]]

        def offer(move: Any, label: str) -> dict[str, Any]:
            whole = replaced(scene.position, i, move)
            return scene.offer(whole, self.describe(scene.position, whole))

        return replace(
            scene,
            line=[scene.line[0][i], *(position for position, _ in steps)],
            seats=[seat for _, seat in steps],
            offer=offer,
            marked=[move[i] for move in scene.marked],
            extra=False,
        )
