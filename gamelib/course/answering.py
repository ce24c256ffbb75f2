"""`check` and `judge`: where an answer meets its exercise, and the one place that notes results."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from gamelib import host
from gamelib.checking.names import look_up
from gamelib.checking.verdict import Verdict
from gamelib.course import record
from gamelib.course.contest import judging
from gamelib.course.exercises import Chain, Clicked, Judged, Player, Rule, Typed, adding
from gamelib.course.lessons import EXERCISES
from gamelib.course.sameness import same_question
from gamelib.course.settings import read_settings
from gamelib.course.unaided import unaided
from gamelib.engine import read_positions
from gamelib.game import Game
from gamelib.positions import brief
from gamelib.text.language import later, say

CHANGED = later(
    "You have changed the game or the positions, so this does not count as the exercise {name}. "
    "Change them back when you want it to count."
)


def check(
    name: str,
    answer: Any,
    *,
    game: Game[Any] | None = None,
    positions: Iterable[Any] | None = None,
    start: Any = None,
) -> Any:
    """The verdict on an answer to a lesson's exercise, or the board on which it is answered.

    A rule is tried on `game` at `positions`, and a player from `start`. Unless these are the
    exercise's own, the result is not noted.
    """
    exercise = look_up(EXERCISES, name)
    if isinstance(exercise, Chain):
        raise TypeError(say("That is a chain of questions. Write think({name}).", name=repr(name)))
    given = {"game": game, "positions": positions, "start": start}
    given = {key: value for key, value in given.items() if value is not None}
    for key in given:
        if not (isinstance(exercise, Rule | Player) and hasattr(exercise, key)):
            raise TypeError(
                say("The exercise {name} takes no {key}=. Leave it out.", name=repr(name), key=key)
            )
    if isinstance(exercise, Judged):
        return judge(name, answer)
    if isinstance(exercise, Clicked):
        return _attach(exercise, answer)
    assert isinstance(exercise, Typed)
    if isinstance(exercise, Rule | Player):
        written = replace(exercise, **given)
        if isinstance(written, Rule):  # An iterator can be read only once.
            written = replace(written, positions=read_positions(written.game, written.positions))
        if not same_question(exercise, written):
            return adding(written.test(answer), say(CHANGED, name=repr(name)))
        # The exercise's game may refine the cell's. Otherwise the cell's knows best how it looks.
        refined = isinstance(exercise.game, type(written.game))
        exercise = replace(written, game=exercise.game) if refined else written
    verdict = exercise.verdict(answer)
    record.note(name, verdict.status, answer, verdict.message)
    return verdict


def judge(name: str, solution: Any) -> Verdict:
    """Accepted, wrong, too slow or crashed."""
    applies = name in EXERCISES and EXERCISES[name].unaided
    verdict = unaided(applies, partial(judging.judge, name, solution))
    record.note(name, verdict.status, solution, verdict.message)
    return verdict


def _has_solutions() -> bool:
    try:
        return host.current.has_solutions and read_settings(record.lessons_folder()).solutions
    except (OSError, ValueError):  # A guess might hand them out.
        return False


def _attach(exercise: Clicked, panel: Any) -> Any:
    # Late, so that the other exercises wait for no board to load.
    from gamelib.ui.views.ladder import Ladder
    from gamelib.ui.views.marking import Marking

    name = exercise.name
    kind = {"mark": Marking, "ladder": Ladder}[exercise.board]
    if not isinstance(getattr(panel, "view", None), kind):
        raise TypeError(
            say(
                "The exercise {name} is answered by clicking. Give it {board}(...), not {answer}.",
                name=repr(name),
                board=exercise.board,
                answer=brief(panel),
            )
        )
    view = panel.view
    if not same_question(exercise, replace(exercise, game=view.game, positions=view.positions)):
        print(say(CHANGED, name=repr(name)))
        return panel

    def report(passed: bool, answer: Any) -> None:
        record.note(name, "right" if passed else "wrong", answer, getattr(view, "message", ""))

    if isinstance(view, Marking):
        view.passed = bool((mine := record.current()) and mine.passed(name))
        view.may_reveal, view.revealed = _has_solutions(), partial(record.note_solution, name)
    view.attach(record.kept(name), partial(record.keep, name), report)
    panel.redraw()
    return panel
