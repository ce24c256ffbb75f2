from typing import Any

from gamelib.engine import settable
from gamelib.game import Game
from gamelib.limits import listed
from gamelib.positions import no_less, whole
from gamelib.text.language import later


@settable
class Multiplication(Game[int]):
    """From 1, multiply by any of `low` to `high` in turn. Reaching `target` or more wins."""

    target: int
    low: int = 2
    high: int = 9

    def __post_init__(self) -> None:
        low = whole(self.low, later("The least factor, low,"), 2)
        vars(self).update(
            target=whole(self.target, "target", 1),
            low=low,
            high=no_less(self.high, "high", "low", low),
        )

    def as_position(self, value: Any) -> int:
        return whole(value, later("The product"), 1)

    def moves(self, position: int) -> range:
        product = self.as_position(position)
        if product >= self.target:
            return range(0)
        return range(product * self.low, product * self.high + 1, product)

    def mover_wins(self, position: int) -> bool:
        return bool(self._winning_range(position))

    def winning_moves(self, position: int) -> list[int]:
        return listed(self._winning_range(position))

    def _winning_range(self, position: int) -> range:
        product = self.as_position(position)
        # Walk down from the target: the products from `bottom` up to `top` are losing.
        bottom, top = self.target, self.target * self.high
        while product < bottom:
            if product * self.high >= bottom:
                least = max(self.low, _divide_up(bottom, product))
                return range(product * least, min(top, product * self.high + 1), product)
            top = _divide_up(bottom, self.high)
            bottom = _divide_up(top, self.low)
        return range(0)


def _divide_up(number: int, divisor: int) -> int:
    return -(-number // divisor)
