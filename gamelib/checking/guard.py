"""Call a learner's function, and turn each usual slip into a plain sentence."""

import inspect
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from gamelib import host
from gamelib.checking.failures import explain
from gamelib.checking.illegal import is_list_of_moves, legal_move, why_illegal
from gamelib.engine import Borrowed, Position
from gamelib.game import Game
from gamelib.positions import brief, largest, plain
from gamelib.running.calls import Failure
from gamelib.running.fence import Fenced
from gamelib.running.ticks import IN_BROWSER
from gamelib.text.language import later, say

if TYPE_CHECKING:
    from gamelib.running.apart import Apart

SECONDS = 3.0
RISKY = 10**7  # With a number this large, one call of a built-in can take hours, or all memory.
ENDS_A_PROCESS = ("time", "memory", "died", "stranded")  # After these it is of no more use.
ONE_MOVE = later(
    "It gave that same answer on an earlier turn. A player is asked again at every turn, so it "
    "must work out its move from the position that it is given."
)


class Slip(Exception):
    """A sentence for the learner. `kind` is waiting, wrong, too slow or crashed."""

    def __init__(self, sentence: str, kind: str = "wrong") -> None:
        super().__init__(sentence)
        self.kind = kind


@dataclass
class _Asked:
    """What a function has answered so far, and the process in which it can be asked more."""

    function: Any
    stack: ExitStack
    answers: dict[object, Any] = field(default_factory=dict)
    process: "Apart | None" = None


_asked = ContextVar[_Asked | None]("asked", default=None)


@contextmanager
def asking_once(function: Any) -> Iterator[None]:
    """Within this block, the function's guards share one process, and repeat no call."""
    stack = ExitStack()
    token = _asked.set(_Asked(function, stack))
    try:
        with stack:
            yield
    finally:
        _asked.reset(token)


class Guard:
    """Use `guarded` to make one."""

    def __init__(
        self, function: Callable[..., Any], seconds: float, apart: bool, stack: ExitStack
    ) -> None:
        self._function, self._seconds, self._stack = function, seconds, stack
        self._arguments: tuple[Any, ...] = ()
        self._last_move: list[Any] = []
        self._can_move = not IN_BROWSER
        self._asked = asked if (asked := _asked.get()) and asked.function is function else None
        self._runner: Apart | Fenced
        self._start(apart and not _is_blank(function), sys.getrecursionlimit())

    @property
    def call_text(self) -> str:
        return self.text_of(self._arguments)

    def text_of(self, arguments: tuple[Any, ...]) -> str:
        """A call, as the learner would type it."""
        name = getattr(self._function, "__name__", "").replace("<lambda>", "") or "your_function"
        return f"{name}({', '.join(map(brief, arguments))})"

    def __call__(self, *arguments: Any) -> Any:
        self._arguments = arguments
        asked = self._asked
        answer = self._recalled(arguments, asked.answers) if asked else self._answer(arguments)
        if type(answer) is Failure:
            if answer.cause == "borrowed":
                raise Borrowed(answer)
            call, seconds = self.call_text, self._runner.seconds
            raise Slip(*explain(answer, self._function, arguments, call, seconds))
        if answer is ...:
            raise _waiting()
        if answer is None:
            raise Slip(
                say(
                    "{call} gave nothing back. "
                    "Is a return missing, or did a loop end without finding what it looked for?",
                    call=self.call_text,
                )
            )
        return answer

    def truth(self, *arguments: Any) -> bool:
        return self.as_truth(self(*arguments))

    def as_truth(self, answer: Any) -> bool:
        value = answer if type(answer) is bool else plain(answer)
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
        sentence = (
            later("{call} gave a whole list. Return just one of its places, True or False.")
            if isinstance(answer, list)
            else later(
                "{call} gave {answer}, but the answer must be True or False. "
                "A comparison, with == or != or <, gives one."
            )
        )
        raise Slip(say(sentence, call=self.call_text, answer=brief(answer)))

    def move(self, game: Game[Position], position: Position) -> Position:
        answer = plain(self(position))
        for move in legal_move(game, position, answer):
            self._last_move = [move]
            return move
        said = say(
            "{call} gave {answer}, which is not a legal move.",
            call=self.call_text,
            answer=brief(answer),
        )
        if is_list_of_moves(game, position, answer):
            why = say("That is a list of moves. A player gives just one: the move to make now.")
        else:
            why = why_illegal(game, position, answer)
            why += f" {say(ONE_MOVE)}" if [answer] == self._last_move else ""
        raise Slip(f"{said} {why}")

    def _recalled(self, arguments: tuple[Any, ...], answers: dict[object, Any]) -> Any:
        key: object = arguments
        try:
            hash(key)
        except TypeError:  # One of the exercise's cases holds a list.
            key = pickle.dumps(arguments)
        if key not in answers:
            answers[key] = self._answer(arguments)
        return answers[key]

    def _answer(self, arguments: tuple[Any, ...]) -> Any:
        answer = self._runner.call(arguments)
        if type(answer) is not Failure:
            return answer
        if self._asked and answer.cause in ENDS_A_PROCESS:
            self._asked.process = None
            self._asked.stack.close()
        return self._answer(arguments) if self._move_for(answer) else answer

    def _start(self, apart: bool, depth: int) -> None:
        self._stack.close()
        if apart and self._can_move:
            # Late: a browser has none of what it needs.
            from gamelib.running.apart import Apart

            self._can_move = False
            asked = self._asked or _Asked(self._function, self._stack)
            asked.process = asked.process or Apart(
                self._function, self._seconds, depth, asked.stack
            )
            self._runner = asked.process
        else:
            self._runner = Fenced(self._function, self._seconds, self._stack)

    def _move_for(self, failure: Failure) -> bool:
        """Start again in the other place, if the failure was the fault of this one."""
        if failure.cause == "stranded":
            self._start(False, 0)
            return True
        depth = self._runner.depth if isinstance(self._runner, Fenced) else 0
        if failure.cause == "recursion" and depth > host.current.deepest and self._can_move:
            self._start(True, depth)
            return True
        return False


@contextmanager
def guarded(function: Any, seconds: float = SECONDS, *, apart: bool = False) -> Iterator[Guard]:
    """Within this block, each call of the guard has `seconds` to answer, and raises only Slip.

    With `apart`, a copy of the function runs in a process of its own, wherever that can be done.
    """
    if function is ...:
        raise _waiting()
    if not callable(function) or inspect.isclass(function):
        sentence = later("Give the function's name, with no brackets after it, not {value}.")
        raise Slip(say(sentence, value=brief(function)))
    with ExitStack() as stack:
        yield Guard(function, seconds, apart, stack)


def guarded_move(function: Any, game: Game[Position], position: Position) -> Position:
    """The legal move that a learner's strategy makes, or a Slip."""
    with guarded(function) as guard:
        return guard.move(game, position)


def is_risky(values: Iterable[Any]) -> bool:
    """Whether a function that is given these had better run apart."""
    return any(largest(value) >= RISKY for value in values)


def _waiting() -> Slip:
    return Slip(say("This is waiting for your function. Replace the ... and run it."), "waiting")


def _is_blank(function: Any) -> bool:
    """An exercise that still says `return ...` is not worth starting a process for."""
    code = getattr(function, "__code__", None)
    return code is not None and code.co_code == (lambda: ...).__code__.co_code
