"""A game whose positions recur has no bottom for a recursion, so it is solved from its ends."""

from collections import deque
from collections.abc import Callable, Iterable

from gamelib.engine.budget import Budget
from gamelib.engine.stack import Position
from gamelib.limits import listed

# The outcome, and how many moves the game lasts with best play.
Fate = tuple[int, int]

ENDLESS = -1


def backwards(
    moves: Callable[[Position], Iterable[Position]],
    ending: Callable[[Position], int],
    start: Position,
    known: dict[Position, Fate],
    budget: Budget,
) -> Fate:
    """Label a game with loops from its ends, nearest first. What stays unlabelled is a draw."""
    if start in known:
        return known[start]
    comes_from, hopes = _explore(moves, start, known, budget)
    found = {position: (ending(position), 0) for position in hopes if not hopes[position]}
    queue = deque(found.items())
    # What an earlier question labelled takes its turn by its distance from the end.
    earlier = [(position, known[position]) for position in comes_from if position not in hopes]
    earlier.sort(key=lambda labelled: labelled[1][1], reverse=True)
    while queue or earlier:
        is_due = earlier and (not queue or earlier[-1][1][1] <= queue[0][1][1])
        position, (outcome, length) = earlier.pop() if is_due else queue.popleft()
        for before in comes_from[position] if outcome else ():
            hopes[before] -= 1
            # One move to a loss wins. With no move left to hope for, all of them lose.
            if before not in found and (outcome < 0 or not hopes[before]):
                found[before] = -outcome, length + 1
                queue.append((before, found[before]))
    known.update(dict.fromkeys(hopes, (0, ENDLESS)) | found)
    return known[start]


def _explore(
    moves: Callable[[Position], Iterable[Position]],
    start: Position,
    known: dict[Position, Fate],
    budget: Budget,
) -> tuple[dict[Position, list[Position]], dict[Position, int]]:
    """Where each position can be reached from, and how many moves each new one has."""
    comes_from: dict[Position, list[Position]] = {start: []}
    counts: dict[Position, int] = {}
    queue = deque([(start, 1)])
    try:
        while queue:
            position, depth = queue.popleft()
            options = listed(budget.counted(moves(position)))
            counts[position] = len(options)
            for move in options:
                if move not in comes_from:
                    budget.keep(move, depth)
                    comes_from[move] = []
                    if move not in known:
                        queue.append((move, depth + 1))
                comes_from[move].append(position)
    except BaseException:
        for held in (comes_from, counts, queue):  # Or the traceback would keep them.
            held.clear()
        raise
    finally:
        budget.progress.clear()
    return comes_from, counts
