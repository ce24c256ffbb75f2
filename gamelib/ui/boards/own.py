"""Boards for what a learner writes: a game that draws itself, and a change to a built-in one."""

from inspect import signature
from itertools import islice
from traceback import extract_tb
from typing import Any

from gamelib.game import Game
from gamelib.text.language import say
from gamelib.ui.boards.board import Board, Scene
from gamelib.ui.boards.drawn import DrawnBoard
from gamelib.ui.boards.plain import PlainBoard
from gamelib.ui.canvas import MOST_SHAPES, Canvas
from gamelib.ui.svg import Picture, notice, stacked


class OwnBoard(DrawnBoard):
    """If `draw` fails, or is some other method of that name, `spare` shows the game."""

    def __init__(self, game: Game[Any], spare: Board[Any]) -> None:
        super().__init__(game)
        self.spare, self.method = spare, game.draw  # type: ignore[attr-defined]

    def rules(self) -> str:
        return self.spare.rules()

    def describe(self, before: Any, after: Any) -> str:
        return self.spare.describe(before, after)

    def paint(self, scene: Scene, canvas: Canvas) -> None:
        self.method(scene.position, canvas)

    def draw(self, scene: Scene) -> Picture:
        try:
            # Only this signature is called: another `draw` may draw a card, or open a window.
            if list(signature(self.method).parameters)[1:] == ["canvas"]:
                return super().draw(scene)
            problem = say("To draw this game yourself, write def draw(self, position, canvas).")
        except Exception as error:
            problem = _explain(error)
        picture = self.spare.draw(scene)
        return stacked(notice(problem, max(picture.width, min(scene.width, 600))), picture)


def _explain(error: Exception) -> str:
    reason = f"{type(error).__name__}: {error}"[:400]
    frames = extract_tb(error.__traceback__)
    # The frame after `paint` is the learner's method.
    after = [frames[i + 1] for i, frame in enumerate(frames[:-1]) if frame.name == "paint"]
    if after and after[0].line:
        return say("Your draw stopped at “{line}”. {reason}", line=after[0].line, reason=reason)
    return say("Your drawing cannot be shown. {reason}", reason=reason)


class VariantBoard(PlainBoard):
    """A built-in game with changed rules keeps its board, while that can show what is played."""

    def __init__(self, game: Game[Any], built_in: type[Game[Any]], board: Board[Any]) -> None:
        super().__init__(game)
        self.built_in, self.board = built_in, board

    def describe(self, before: Any, after: Any) -> str:
        if self._fits(before, [after]):
            return self.board.describe(before, after)
        return super().describe(before, after)

    def draw(self, scene: Scene) -> Picture:
        steps = zip(scene.line, scene.line[1:], strict=False)
        fits = all(self._fits(before, [after]) for before, after in steps)
        if fits and self._fits(scene.position, self.moves(scene.position, MOST_SHAPES)):
            return self.board.draw(scene)
        return super().draw(scene)

    def _fits(self, position: Any, moves: list[Any]) -> bool:
        """Whether the built-in game has this position, and these moves from it."""
        try:
            self.built_in.as_position(self.game, position)
            usual = set(islice(self.built_in.moves(self.game, position), MOST_SHAPES))
        except (ValueError, TypeError, AttributeError):  # Other positions, or other settings.
            return False
        return usual.issuperset(moves)
