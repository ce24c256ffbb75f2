"""A learner's player, held against every possible reply."""

from collections import deque
from collections.abc import Callable
from typing import Any

from gamelib.checking.guard import Slip, guarded
from gamelib.checking.verdict import Verdict
from gamelib.game import MOST_POSITIONS, Game, is_over
from gamelib.limits import Progress, TooLargeError, listed
from gamelib.match import first_mistake
from gamelib.positions import brief, route
from gamelib.solver import Position, require_game

MOST_REPLIES = 10_000_000


def check_strategy(
    game: Game[Position], strategy: Callable[[Position], Position], start: Position
) -> Verdict:
    """Play `strategy(position)`, which moves first from `start`, against every possible reply."""
    require_game(game)
    start = game.as_position(start)
    # Breadth first, so the first loss found is a shortest one. A turn is (position, is it ours).
    came_from: dict[tuple[Position, bool], Any] = {(start, True): None}
    queue, replies, turn = deque(came_from), 0, (start, True)
    try:
        with guarded(strategy) as guard, Progress("Playing: {done} replies so far.") as progress:
            while queue:
                position, ours = turn = queue.popleft()
                if is_over(game, position):
                    if ours != game.misere:
                        return _beaten(game, _line_to(turn, came_from))
                    continue
                moves = [guard.move(game, position)] if ours else listed(game.moves(position))
                replies += len(moves)
                progress.show(replies, MOST_REPLIES)
                if replies > MOST_REPLIES or len(came_from) > MOST_POSITIONS:
                    raise TooLargeError(
                        f"From {brief(start)} there are more than {MOST_POSITIONS:,} positions "
                        f"or {MOST_REPLIES:,} replies to try. Start from a smaller position."
                    )
                for move in moves:
                    if (move, not ours) not in came_from:
                        came_from[move, not ours] = turn
                        queue.append((move, not ours))
    except Slip as slip:
        if slip.kind == "waiting":
            return Verdict(slip.kind, str(slip))
        line = _line_to(turn, came_from)
        earlier = "" if game.mover_wins(line[-1]) else f"\n{_blame(game, line)}"
        return Verdict(slip.kind, f"{slip}{earlier}", line[-1])
    if not game.mover_wins(start):  # Search raises its own error if the game can go in a circle.
        raise ValueError(f"The game's moves and its mover_wins disagree about {brief(start)}.")
    met = sum(ours for _, ours in came_from)
    return Verdict(
        "right",
        f"Your player wins from {brief(start)} against every possible reply. "
        f"It was tried at every position that it can meet, {met:,} in all.",
    )


def _line_to(turn: Any, came_from: dict[Any, Any]) -> list[Any]:
    line = []
    while turn:
        line.append(turn[0])
        turn = came_from[turn]
    return line[::-1]


def _blame(game: Game[Position], line: list[Position]) -> str:
    mistake = first_mistake(game, line, seat=0)
    if mistake is None:
        return f"No player could do better: {brief(line[0])} is a losing position."
    before, after = line[mistake : mistake + 2]
    return (
        f"The move from {brief(before)} to {brief(after)} threw the win away. "
        f"The move to {brief(game.winning_moves(before)[0])} would have kept it."
    )


def _beaten(game: Game[Position], line: list[Position]) -> Verdict:
    message = f"Your player can be beaten. A shortest game that it loses is {route(line)}."
    mistake = line[first_mistake(game, line, seat=0) or 0]
    return Verdict("wrong", f"{message}\n{_blame(game, line)}", mistake, line, game)
