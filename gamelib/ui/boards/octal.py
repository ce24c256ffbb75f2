from markupsafe import Markup

from gamelib.games.octal import Octal
from gamelib.positions import Heaps
from gamelib.ui import palette
from gamelib.ui.boards.plain import PlainBoard
from gamelib.ui.svg import box, join


class OctalBoard(PlainBoard):
    """Heaps as rows of pins, standing in one line with gaps between them."""

    least_button = 110

    def rules(self) -> str:
        assert isinstance(self.game, Octal)
        if self.game == Octal(".77"):
            return "Knock down one pin, or two side by side. The last pin wins."
        return f"This is the octal game {self.game.code}. Whoever cannot move loses."

    def sketch(self, position: Heaps, x: float, y: float, width: float, height: float) -> Markup:
        if not 0 < sum(position) <= 40:
            return Markup()
        places = " ".join("|" * heap for heap in position if heap)
        size = min(26, width / len(places))
        left, tall = x - size * (len(places) - 0.3) / 2, min(height, 2.5 * size)
        return join(
            box(left + i * size, y - tall / 2, size * 0.7, tall, palette.COIN_EDGE, rx=size / 3)
            for i, place in enumerate(places)
            if place == "|"
        )
