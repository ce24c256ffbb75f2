"""Multiplying up to a target."""

from typing import Any

from markupsafe import Markup

from gamelib import Multiplication
from gamelib.course.dealing.dealt import Dealt, Dice, cells, in_a_row
from gamelib.text.language import say


class Race(Dealt):
    def __init__(self, dice: Dice, low: int, high: int) -> None:
        super().__init__(dice, "race")
        self.low, self.high, self.lap = low, high, low * high
        rough = str(dice.between(2 * self.lap**4, 6 * self.lap**4))
        self.target = int(rough[:2].ljust(len(rough), "0"))
        self.game, self.effort = Multiplication(self.target, low, high), self.lap
        self.small = range(1, 31)
        self.bands, bottom = list[range](), self.target  # The losing ones, from the top down.
        while (top := -(-bottom // high)) > 1:
            self.bands.append(range(bottom := -(-top // low), top))

    def wins(self, position: Any) -> bool:
        return position < self.target and not any(position in band for band in self.bands)

    def sample(self, dice: Dice, level: int) -> Any:
        return dice.between(1, 4 * self.lap)

    def facts(self) -> dict[str, object]:
        bands = (
            say("{least:,} to {most:,}", least=b[0], most=b[-1]) if b[1:] else str(b[0])
            for b in self.bands
        )
        sizes = {"low": self.low, "high": self.high, "target": self.target}
        return {"top": self.bands[0].stop, "bands": in_a_row(bands), **sizes}

    def table(self) -> Markup:
        borders = [n for band in self.bands for n in (band.stop, band.start)]
        return cells((f"÷{(self.high, self.low)[i % 2]}", f"{n:,}") for i, n in enumerate(borders))
