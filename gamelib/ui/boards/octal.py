from markupsafe import Markup

from gamelib.games.octal import Octal
from gamelib.positions import Heaps
from gamelib.text.language import say
from gamelib.ui import palette
from gamelib.ui.boards.plain import PlainBoard
from gamelib.ui.svg import box, join


class OctalBoard(PlainBoard):
    """Heaps as rows of pins, standing in one line with gaps between them."""

    least_button = 90

    def rules(self) -> str:
        assert isinstance(self.game, Octal)
        if self.game.code == ".77":
            end = self.by_ending((), say("The last pin wins."), say("The last pin loses."))
            return f"{say('Knock down one pin, or two side by side.')} {end}"
        return f"{say('This is the octal game {code}.', code=self.game.code)} {self.last_move(())}"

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
