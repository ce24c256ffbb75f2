from typing import Any

from gamelib.engine import require_grundy_values, settable
from gamelib.game import Game
from gamelib.limits import listed
from gamelib.positions import flag, no_less, whole
from gamelib.text.language import later, say


@settable
class Counting(Game[int]):
    """Count from `first` to `last`, saying `least` to `most` numbers a turn.

    A turn stops short at `last`. A position is the last number said: `first - 1` at the start.
    """

    last: int = 31
    first: int = 1
    least: int = 1
    most: int = 3
    misere: bool = True

    def __post_init__(self) -> None:
        first, least = whole(self.first, "first", None), whole(self.least, "least", 1)
        vars(self).update(
            first=first,
            last=no_less(self.last, "last", "first", first),
            least=least,
            most=no_less(self.most, "most", "least", least),
            misere=flag(self.misere, "misere"),
        )

    def as_position(self, value: Any) -> int:
        said = whole(value, later("The last number said"), self.first - 1)
        if said > self.last:
            sentence = later("The last number said must be {last} or less, not {said}.")
            raise ValueError(say(sentence, last=self.last, said=said))
        return said

    def moves(self, position: int) -> range:
        said = self.as_position(position)
        if said == self.last:
            return range(0)
        return range(min(said + self.least, self.last), min(said + self.most, self.last) + 1)

    def mover_wins(self, position: int) -> bool:
        return self._phase(self.as_position(position)) >= self.least

    def winning_moves(self, position: int) -> list[int]:
        said = self.as_position(position)
        if not self.mover_wins(said):
            return []
        # The numbers to stop on come in runs of `least`, and a turn can reach only the next run.
        top, reach = said + self._phase(said), self.moves(said)
        return listed(range(max(reach.start, top - self.least + 1), min(reach.stop, top + 1)))

    def grundy(self, position: int) -> int:
        require_grundy_values(self)
        return self._phase(self.as_position(position)) // self.least

    def _phase(self, said: int) -> int:
        """How far it is to the top of a run of losing positions."""
        top = self.last - 1 if self.misere else self.last + self.least - 1
        return (top - said) % (self.least + self.most)
