"""The exercise in which a learner writes a game's class."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gamelib.checking.verdict import Verdict
from gamelib.course.exercises import Function, Typed
from gamelib.engine import require_game
from gamelib.game import Game
from gamelib.text.language import later, say


@dataclass(frozen=True)
class OwnGame(Typed):
    """Asks for a game whose class is built on `base`. Each of `methods` is named for its method."""

    base: type[Game[Any]]
    methods: Sequence[Function]

    def test(self, answer: Any) -> Verdict:
        if answer is ...:
            return self.methods[0].verdict(answer)
        try:
            require_game(answer)
        except TypeError as error:
            return Verdict("wrong", str(error))
        if not isinstance(answer, self.base):
            sentence = later("Begin the class with: class {name}({base}):")
            name, base = type(answer).__name__, self.base.__name__
            return Verdict("wrong", say(sentence, name=name, base=base))
        for method in self.methods:
            if getattr(type(answer), method.name) is getattr(self.base, method.name):
                sentence = later("Your class needs a method named {method}.")
                return Verdict("wrong", say(sentence, method=method.name))
            if not (verdict := method.verdict(getattr(answer, method.name))):
                return verdict
        return Verdict("right", say("Your game follows the rules at every position tried."))
