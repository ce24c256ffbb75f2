"""Proofs that can be checked: steps to put in order, and a false proof to refute."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gamelib.checking.asking import ask_example
from gamelib.checking.verdict import Verdict
from gamelib.course.exercises import Typed
from gamelib.course.shapes import Letters, Shape
from gamelib.positions import brief, shaped, whole
from gamelib.text.language import later, say


@dataclass(frozen=True)
class Steps(Typed):
    """Asks for lettered steps in an order that makes a proof. Every sound order is accepted.

    `needs` gives, for each step, the steps that it leans on, each with a sentence that says how.
    `decoys` gives the steps that must be left out, each with what is wrong with it.
    """

    needs: Mapping[str, Mapping[str, str]]
    decoys: Mapping[str, str] = field(default_factory=dict)

    @property
    def letters(self) -> list[str]:
        return sorted([*self.needs, *self.decoys])

    def blanks(self) -> list[Shape]:
        return [Letters("".join(self.letters))]

    def test(self, answer: Any) -> Verdict:
        return ask_example(self.objection)(answer)

    def objection(self, answer: Any) -> str | None:
        typed = "".join(map(str, answer)) if isinstance(answer, tuple) else answer
        order = [c for c in typed.upper() if c.isalnum()] if isinstance(typed, str) else []
        if not order or not set(order) <= set(self.letters):
            sentence = later('Give letters from {letters}, in quotes, as in "BA", not {value}.')
            return say(sentence, letters=", ".join(self.letters), value=brief(answer))
        for place, step in enumerate(order):
            if step in order[:place]:
                return say("Step {step} comes twice. Use each step once.", step=step)
            if step in self.decoys:
                return say(
                    "Step {step} does not belong. {why}", step=step, why=say(self.decoys[step])
                )
            for earlier, why in self.needs[step].items():
                if earlier not in order[:place]:
                    return say("Step {step} comes too early. {why}", step=step, why=say(why))
        if len(order) < len(self.needs):
            return say("That is sound so far, but the proof is not finished.")
        return None


@dataclass(frozen=True)
class Flaw(Typed):
    """Asks for (the number of the step that fails, an example at which it does).

    `steps` has, for each sound step, a sentence on why it holds. For the one that fails it has a
    function, which gives None for a counterexample and a sentence for anything else.
    """

    steps: Mapping[int, str | Callable[[Any], str | None]]

    def blanks(self) -> list[Shape]:
        return [int, *super().blanks()]

    def test(self, answer: Any) -> Verdict:
        return ask_example(self.objection)(answer)

    def objection(self, answer: Any) -> str | None:
        sentence = later("Give two things, the step's number and then an example, not {value}.")
        number, example = shaped(answer, 2, sentence)
        if (step := self.steps.get(whole(number, later("The step's number"), None))) is None:
            sentence = later("The steps run from 1 to {last}, and you gave {value}.")
            return say(sentence, last=max(self.steps), value=brief(number))
        if isinstance(step, str):
            return say("Step {step} is sound. {why}", step=number, why=say(step))
        if why := step(example):
            return say(
                "You have the right step, but not yet an example that breaks it. {why}", why=why
            )
        return None
