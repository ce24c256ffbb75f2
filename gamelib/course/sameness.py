"""Does a learner's cell still ask the exercise's question? A game's rules decide, not its class."""

from typing import Any

from gamelib.course.exercises import Clicked, Player, Rule
from gamelib.engine import moves_from, read_positions, require_game

OnAGame = Rule | Player | Clicked


def same_question(exercise: OnAGame, written: OnAGame) -> bool:
    """The same positions, with the same moves and outcomes: to the end, if they are played."""
    ours, theirs, seen = exercise.game, written.game, _positions(exercise)
    if seen != _positions(written):
        return False
    played = isinstance(exercise, Player) or getattr(exercise, "board", None) == "ladder"
    waiting = [] if theirs == ours else list(seen)
    while waiting:
        position = waiting.pop()
        moves, outcome = set(moves_from(ours, position)), ours.outcome(position)
        try:
            if moves != set(moves_from(theirs, position)) or outcome != theirs.outcome(position):
                return False
        except Exception:  # A slip in their game. Checking their answer on it will explain.
            return False
        if played:
            waiting += moves - seen
            seen |= moves
    return True


def _positions(question: OnAGame) -> set[Any]:
    require_game(question.game)
    given = [question.start] if isinstance(question, Player) else question.positions
    return set(read_positions(question.game, given))
