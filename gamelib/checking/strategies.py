"""A learner's player, held against every possible reply."""

from collections import deque
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from typing import Any

from gamelib.checking.guard import Slip, guarded
from gamelib.checking.python_slips import with_slips
from gamelib.checking.refutations import beaten, blame, going_round, passed
from gamelib.checking.verdict import Verdict
from gamelib.engine import (
    MOST_POSITIONS,
    Position,
    ending_at,
    is_over,
    is_scored,
    is_win_or_lose,
    moves_from,
    one_question,
    points_for,
    require_game,
)
from gamelib.game import Game
from gamelib.limits import Progress, TooLargeError
from gamelib.match import result
from gamelib.positions import brief, flag
from gamelib.text.language import later, say

MOST_REPLIES = 10_000_000

Turn = tuple[Any, bool]  # A position, and whether the learner's player is to move.


def check_strategy(
    game: Game[Position],
    strategy: Callable[[Position], Position],
    start: Position,
    *,
    second: bool = False,
) -> Verdict:
    """Play `strategy(position)` against every reply. It moves first from `start`, unless `second`.

    It must get what best play gets. From a lost start any player would, so none is called right.
    """
    require_game(game)
    with one_question(game):
        return with_slips(_played(game, strategy, start, flag(second, "second")), strategy)


def _played(game: Game[Position], strategy: Any, start: Position, second: bool) -> Verdict:
    start = game.as_position(start)
    if strategy is not ... and not callable(strategy):
        sentence = later(
            "A player is a function, which is given a position and returns its move. "
            "Give that function's name, with no brackets after it, not {value}."
        )
        return Verdict("wrong", say(sentence, value=brief(strategy)))
    scored, seat = is_scored(game), int(second)
    opening = start, not second
    goal = 1 if is_win_or_lose(game) else _ours(opening, game.outcome(start))
    goal = goal if scored else max(goal, 0)
    # Breadth first, so the first bad end that is found has a shortest game.
    turn = opening
    came_from: dict[Turn, Turn | None] = {turn: None}
    leads_to: dict[Turn, list[Turn]] = {}
    queue, replies = deque(came_from), 0
    progress = Progress(later("Playing: {done} replies so far."))
    try:
        with guarded(strategy) as guard, progress:
            while queue:
                position, ours = turn = queue.popleft()
                if is_over(game, position):
                    if not scored and _ours(turn, ending_at(game, position)) < goal:
                        return beaten(game, _line_to(turn, came_from), goal, seat)
                    continue
                moves = [guard.move(game, position)] if ours else moves_from(game, position)
                replies += len(moves)
                progress.show(replies, MOST_REPLIES)
                if replies > MOST_REPLIES or len(came_from) > MOST_POSITIONS:
                    raise _too_large(start)
                if scored or game.loops:
                    leads_to[turn] = [(move, not ours) for move in moves]
                for move in moves:
                    if (move, not ours) not in came_from:
                        came_from[move, not ours] = turn
                        queue.append((move, not ours))
    except Slip as slip:
        if slip.kind == "waiting":
            return Verdict(slip.kind, str(slip))
        line = _line_to(turn, came_from)
        hopeless = not scored and game.outcome(line[-1]) < goal
        earlier = f"\n{blame(game, line, seat)}" if hopeless else ""
        return Verdict(slip.kind, f"{slip}{earlier}", line[-1])
    if scored and _ours(opening, result(game, line := _worst_line(game, opening, leads_to))) < goal:
        return beaten(game, line, goal, seat)
    if game.loops and goal > 0 and (line := _endless_line(leads_to, came_from)):
        return going_round(game, line, seat)
    # Search raises its own error if the game can go in a circle.
    if _ours(opening, game.outcome(start)) < goal:
        sentence = later("The game's moves and its mover_wins disagree about {start}.")
        raise ValueError(say(sentence, start=brief(start)))
    return passed(game, start, goal, sum(ours for _, ours in came_from), seat)


def _ours(turn: Turn, value: int) -> int:
    return value if turn[1] else -value


def _line_to(turn: Turn | None, came_from: dict[Turn, Turn | None]) -> list[Any]:
    line = []
    while turn:
        line.append(turn[0])
        turn = came_from[turn]
    return line[::-1]


def _worst_line(game: Game[Any], opening: Turn, leads_to: dict[Turn, list[Turn]]) -> list[Any]:
    """The game in which the replies leave the player the least lead."""
    lead: dict[Turn, int] = {}
    worst: dict[Turn, Turn] = {}
    for turn in TopologicalSorter(leads_to).static_order():  # Each after all that it leads to.
        if turn in leads_to:
            leads = {
                after: _ours(turn, points_for(game, turn[0], after[0])) + lead[after]
                for after in leads_to[turn]
            }
            worst[turn], lead[turn] = min(leads.items(), key=lambda item: item[1])
        else:
            lead[turn] = _ours(turn, ending_at(game, turn[0]))
    turns = [opening]
    while turns[-1] in worst:
        turns.append(worst[turns[-1]])
    return [position for position, _ in turns]


def _endless_line(
    leads_to: dict[Turn, list[Turn]], came_from: dict[Turn, Turn | None]
) -> list[Any]:
    """A game that comes back to one of its own turns, or [] if none does."""
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        loop = error.args[1][:0:-1]  # It comes backwards, with one turn at both ends.
        nearest = loop.index(next(filter(set(loop).__contains__, came_from)))
        loop = loop[nearest + 1 :] + loop[: nearest + 1]
        return _line_to(loop[-1], came_from) + [position for position, _ in loop]
    return []


def _too_large(start: object) -> TooLargeError:
    sentence = later(
        "From {start} there are more than {positions:,} positions or {replies:,} replies to try. "
        "Start from a smaller position."
    )
    return TooLargeError(
        say(sentence, start=brief(start), positions=MOST_POSITIONS, replies=MOST_REPLIES)
    )
