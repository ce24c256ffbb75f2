from dataclasses import replace
from math import inf
from typing import Any

from gamelib.games.sum import Sum
from gamelib.positions import Parts, brief, replaced
from gamelib.text.language import later, say
from gamelib.ui import palette
from gamelib.ui.boards.board import Board, Scene
from gamelib.ui.svg import Picture, box, text


class SumBoard(Board[Sum]):
    extra = later("Grundy values")

    def __init__(self, game: Sum, boards: list[Board[Any]]) -> None:
        super().__init__(game)
        self.boards = boards

    def rules(self) -> str:
        turn = say("Make one move, in any one of the games.")
        return f"{turn} {say('Whoever cannot move in any of them loses.')}"

    def describe(self, before: Parts, after: Parts) -> str:
        i = next(i for i, part in enumerate(before) if part != after[i])
        move = self.boards[i].name(before[i], after[i])
        return say("Game {number}: {move}", number=i + 1, move=move)

    def draw(self, scene: Scene) -> Picture:
        parts, x, y, width, height = [], 8.0, 8.0, 200.0, 40.0
        pictures = [board.draw(self._part(scene, i)) for i, board in enumerate(self.boards)]
        for i, picture in enumerate(pictures):
            title = say("Game {number}", number=i + 1)
            if scene.extra:
                value = self.boards[i].game.grundy(scene.position[i])
                title = say("Game {number}: value {value}", number=i + 1, value=value)
            if x > 8 and x + picture.width + 8 > scene.width:
                x, y = 8, height
            parts += [
                box(x, y, picture.width, picture.height + 26, "none", stroke=palette.RULE, rx=8),
                text(x + picture.width / 2, y + 16, title, font_weight="bold"),
                picture.at(x, y + 26),
            ]
            x += picture.width + 8
            width, height = max(width, x), max(height, y + picture.height + 34)
        label = say("Games side by side, at {position}.", position=brief(scene.position))
        return Picture(width, height, parts, label, min((p.target for p in pictures), default=inf))

    def _part(self, scene: Scene, i: int) -> Scene:
        """What one board sees: only the moves made on it."""
        steps = [(b[i], seat, beat) for a, b, seat, beat in scene.steps() if a[i] != b[i]]

        def offer(move: Any, label: str) -> dict[str, Any]:
            whole = replaced(scene.position, i, move)
            return scene.offer(whole, self.name(scene.position, whole))

        return replace(
            scene,
            line=[scene.line[0][i], *(position for position, _, _ in steps)],
            seats=[seat for _, seat, _ in steps],
            beats=[beat for _, _, beat in steps if beat is not None],
            offer=offer,
            marked=[move[i] for move in scene.marked],
            extra=False,
            mover=scene.seat,
            width=scene.width - 16,
        )
