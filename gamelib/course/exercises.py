"""The kinds of exercise that a lesson is made of. The questions and solutions are in the notebooks.

Learners' copies and records use an exercise's name, so a name keeps its question for good.
Nothing is worked out until an answer comes, so that listing the lessons costs nothing.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache, partial
from io import StringIO
from typing import Any, Literal

from gamelib.checking.asking import Case, ask_example, ask_function, ask_value, singles
from gamelib.checking.claims import check_rule
from gamelib.checking.guard import Slip, asking_once, guarded_move
from gamelib.checking.moves import ask_move
from gamelib.checking.objections import Objection
from gamelib.checking.reasons import reason
from gamelib.checking.strategies import check_strategy
from gamelib.checking.verdict import Verdict
from gamelib.course.shapes import Shape, shape_of
from gamelib.course.unaided import unaided
from gamelib.engine import is_over
from gamelib.game import Game
from gamelib.positions import brief, largest, plain
from gamelib.text.language import later, say

FLOATS_FAIL = 10**8  # About where a ratio, or a root, first needs more digits than a float has.
NO_GOOD_MOVE = later("Your player wins. But it must also make a legal move when no move is good.")
NO_MOVE = later("At {position}, where no move is good, it makes none. To go second, it needs one.")


@dataclass(frozen=True)
class Exercise:
    name: str
    _: KW_ONLY
    unaided: bool = False  # The answer may not ask the library who wins.


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    question: str
    track: Literal["start", "core", "side", "contest"]
    main: Sequence[Exercise]  # These finish the lesson.
    extras: Sequence[Exercise] = ()  # From Practise and Going further.
    unstarred: Sequence[Exercise] = ()  # Chains, a proof and ladders, which the star does not need.

    @property
    def exercises(self) -> list[Exercise]:
        return [*self.main, *self.extras]

    @property
    def recorded(self) -> list[Exercise]:
        return [*self.exercises, *self.unstarred]

    @property
    def for_the_square(self) -> list[Exercise]:
        """The proofs and the last ladder, which earn a ∎. A lesson with no proof has none."""
        proofs = [each for each in self.unstarred if isinstance(each, Proof)]
        ladders = [each for each in self.unstarred if isinstance(each, Clicked)]
        return [*proofs, *ladders[-1:]] if proofs else []

    @property
    def number(self) -> int | str:
        """As 9, or as "9b" for an optional notebook that follows lesson 9."""
        written = self.file.partition("_")[0].removeprefix("0")
        return int(written) if written.isdecimal() else written

    @property
    def is_optional(self) -> bool:
        return isinstance(self.number, str)


@dataclass(frozen=True)
class Typed(Exercise):
    """A likely mistake gets its sentence from `replies`, and any other gets `otherwise`."""

    _: KW_ONLY
    replies: Mapping[Any, str] = field(default_factory=dict)
    otherwise: str | None = None
    shape: Shape = None  # Of a value that is typed in a field, if its kind of exercise cannot tell.

    def blanks(self) -> list[Shape]:
        """The shape of each `...` in its cell."""
        return [self.shape or int]

    def verdict(self, answer: Any) -> Verdict:
        return unaided(self.unaided, partial(self._with_reply, answer))

    def _with_reply(self, answer: Any) -> Verdict:
        with asking_once(answer):
            verdict = self.test(answer)
            if verdict.status != "wrong":
                return verdict
            sentence = self.reply(answer, verdict.counterexample) or self.advice(answer, verdict)
        return adding(verdict, say(sentence)) if sentence else verdict

    def test(self, answer: Any) -> Verdict:
        """The verdict, with no reply."""
        raise NotImplementedError

    def reply(self, answer: Any, failed: Any = None) -> str | None:
        for likely, reply in self.replies.items():
            if self.matches(likely, answer, failed):
                return reply
        return None

    def matches(self, likely: Any, answer: Any, failed: Any) -> bool:
        return bool(likely == plain(answer))

    def advice(self, answer: Any, verdict: Verdict) -> str | None:
        return self.otherwise


@dataclass(frozen=True)
class Value(Typed):
    """Asks for what `work_out()` gives."""

    work_out: Callable[[], Any]

    def blanks(self) -> list[Shape]:
        return [self.shape or shape_of(self.work_out())]

    def verdict(self, answer: Any) -> Verdict:
        # The sentence takes the place of "Try again", and so is not added after it.
        sentence = self.reply(answer) or self.otherwise
        otherwise = partial(say, sentence) if sentence else None
        return ask_value(self.work_out, otherwise=otherwise)(answer)


@dataclass(frozen=True)
class Move(Typed):
    """Asks for the position that a best move leaves."""

    game: Game[Any]
    position: Any

    def blanks(self) -> list[Shape]:
        return [shape_of(self.position)]

    def test(self, answer: Any) -> Verdict:
        return ask_move(self.game, self.position)(answer)


@dataclass(frozen=True)
class Example(Typed):
    """Asks for anything to which `objection` gives None, and not a sentence."""

    objection: Objection

    def test(self, answer: Any) -> Verdict:
        return ask_example(self.objection)(answer)


def refutes(game: Game[Any], claim: Callable[[Any], bool]) -> Objection:
    """Objects to all but a position at which `claim`, meaning "the mover wins", is wrong."""

    def objection(answer: Any) -> str | None:
        position = game.as_position(answer)
        if (wins := claim(position)) != game.mover_wins(position):
            return None
        agrees = (
            later("The claim calls {position} winning, and so it is.")
            if wins
            else later("The claim calls {position} losing, and so it is.")
        )
        return f"{say(agrees, position=brief(position))} {reason(game, position)}"

    return objection


@dataclass(frozen=True)
class Function(Typed):
    """Asks for a function that agrees with `truth`. The smallest cases come first.

    A likely mistake is a function too, and is known by giving the same answers.
    """

    truth: Callable[..., Any]
    cases: Callable[[], Iterable[Case]]

    def test(self, answer: Any) -> Verdict:
        return ask_function(self.truth, _listed(self.cases))(answer)

    def advice(self, answer: Any, verdict: Verdict) -> str | None:
        case = verdict.counterexample
        if largest(case) >= FLOATS_FAIL:
            return later(
                "It passed the small cases. A float keeps only about 16 digits, so look for "
                "/, ** 0.5, or a function from math that gives a float."
            )
        is_a_claim = case and isinstance(self.truth(*case), bool)
        if is_a_claim and self.matches(lambda *case: not self.truth(*case), answer, case):
            return later("It is exactly backwards: swap True and False.")
        return self.otherwise

    def matches(self, likely: Any, answer: Any, failed: Any) -> bool:
        return _agree(likely, answer, self.truth, _listed(self.cases), failed)


@dataclass(frozen=True)
class Rule(Typed):
    """Asks for a function that says whether the mover wins. A likely mistake is such a rule too.

    With `as_number`, it must give the outcome, and saying who wins is not enough. `further` gives
    positions that the cell does not list, for a function that should be right everywhere.
    """

    game: Game[Any]
    positions: Collection[Any]
    as_number: bool = False
    further: Callable[[], Sequence[Any]] | None = None

    def test(self, answer: Any) -> Verdict:
        verdict = check_rule(self.game, answer, self.positions)  # First: it shows a board.
        if verdict and self.as_number:
            verdict = ask_function(self.game.outcome, singles(*self.positions))(answer)
        if verdict and self.further:
            verdict = check_rule(self.game, answer, self.further())
        return verdict

    def matches(self, likely: Any, answer: Any, failed: Any) -> bool:
        truth = self.game.outcome if self.as_number else self.game.mover_wins
        # Two different mistakes may well agree on the few positions that the cell lists.
        positions = [*self.positions, *(self.further() if self.further else ())]
        return _agree(likely, answer, truth, singles(*positions), (failed,))


@dataclass(frozen=True)
class Player(Typed):
    """Asks for a function that plays from `start`, and does its best against every reply."""

    game: Game[Any]
    start: Any
    second: bool = False
    falls_back: bool = False  # It must also make a legal move where no move is good.

    def test(self, answer: Any) -> Verdict:
        verdict = check_strategy(self.game, answer, self.start, second=self.second)
        if not (verdict and self.falls_back):
            return verdict
        position = self.start
        try:
            while not is_over(self.game, position):  # Against itself, it has the losing side too.
                position = guarded_move(answer, self.game, position)
        except Slip as slip:
            # Earlier editions asked for no such move, and their answers make none. They still pass.
            if ask_function(lambda _: True, [(position,)])(lambda p: answer(p) in (None, p)):
                return adding(verdict, say(NO_MOVE, position=brief(position)))
            return Verdict(slip.kind, f"{say(NO_GOOD_MOVE)}\n{slip}")
        return verdict


@dataclass(frozen=True)
class Clicked(Exercise):
    """Answered on a board: `mark(game, positions)`, or `ladder(game, positions)`."""

    board: Literal["mark", "ladder"]
    game: Game[Any]
    positions: Collection[Any]


@dataclass(frozen=True)
class Chain(Exercise):
    """Asked by `think`. Its questions are in `reasoning`, under the same name."""


@dataclass(frozen=True)
class Proof(Chain):
    """A chain that makes the learner's own proof. Its blanks may be held against a game."""

    game: Game[int] | None = None
    start: int = 0


@dataclass(frozen=True)
class Judged(Exercise):
    """A contest problem. Its cases are in `contest`, under the same name."""


def adding(verdict: Verdict, sentence: str) -> Verdict:
    return replace(verdict, message=f"{verdict.message}\n{sentence}")


@lru_cache(1)  # A learner tries one exercise many times, and its cases are slow to make.
def _listed(cases: Callable[[], Iterable[Case]]) -> list[Case]:
    return list(cases())


def _agree(
    likely: Callable[..., Any],
    answer: Any,
    truth: Callable[..., Any],
    cases: list[Case],
    failed: Any,
) -> bool:
    # The rest of the cases are costly, so first see that the two go wrong at the same case.
    if failed not in cases or failed != next((c for c in cases if likely(*c) != truth(*c)), None):
        return False
    with redirect_stdout(StringIO()):  # The learner has seen what it prints.
        return bool(ask_function(likely, cases)(answer))
