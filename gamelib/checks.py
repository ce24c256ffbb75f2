"""A learner's rule or strategy, held against the truth."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, ClassVar

from gamelib.game import Game, is_over
from gamelib.guard import Guard, Slip, guarded
from gamelib.limits import Progress, TooLargeError, listed
from gamelib.match import first_mistake
from gamelib.positions import brief, route
from gamelib.solver import Position, require_game

MOST_POSITIONS = 1_000_000
MOST_REPLIES = 10_000_000
MOST_EXPLAINED = 100_000


@dataclass(frozen=True, repr=False)
class Verdict:
    """True when the check was passed. In a notebook it draws itself."""

    status: str  # right, accepted, waiting, wrong, too slow or crashed
    message: str
    counterexample: Any = None
    line: list[Any] | None = None
    _game: Game[Any] | None = None
    _claims: dict[Any, bool] = field(default_factory=dict)

    _display: ClassVar[Callable[["Verdict"], Any]]

    def __bool__(self) -> bool:
        return self.status in ("right", "accepted")

    def __repr__(self) -> str:
        return f"{self.status.capitalize()}. {self.message}"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return Verdict._display(self)


def check_rule(
    game: Game[Position], rule: Callable[[Position], bool], positions: Iterable[Position]
) -> Verdict:
    """Hold `rule(position)`, meaning "the mover wins", against the game at every position."""
    asked = read_positions(game, positions)
    claims: dict[Position, bool] = {}
    wrong: list[Position] = []
    position = None
    try:
        with guarded(rule) as guard, Progress("Checking: position {done} of {total}.") as progress:
            for position in asked:
                progress.show(len(claims), len(asked))
                claims[position] = guard.truth(position)
                if claims[position] != game.mover_wins(position):
                    wrong.append(position)
    except Slip as slip:
        if slip.kind == "waiting":
            return Verdict(slip.kind, str(slip))
        if not wrong:
            return Verdict(slip.kind, str(slip), position)
        message = f"{_disagreement(game, wrong[0])}\nThere is a second problem. {slip}"
        return Verdict("wrong", message, wrong[0], None, game, claims)
    if not wrong:
        return Verdict(
            "right",
            f"Your rule agrees with the game at every position tried, {len(asked):,} in all. "
            "That is evidence, and not yet proof.",
        )
    tally = f"Your rule is wrong at {len(wrong):,} of the {len(asked):,} positions tried."
    if len(wrong) == len(asked) > 1:
        tally = (
            "Your rule is exactly backwards: it is wrong at every position tried. "
            "It should give True when the player about to move wins."
        )
    sentences = [tally, _disagreement(game, wrong[0]), _broken_fact(game, rule, wrong[0])]
    return Verdict("wrong", "\n".join(sentences), wrong[0], None, game, claims)


def read_positions(game: Game[Position], positions: Iterable[Position]) -> list[Position]:
    require_game(game)
    if not isinstance(positions, Iterable):
        raise TypeError(f"positions must be a list or a range of them, not {brief(positions)}.")
    given = list(islice(positions, MOST_POSITIONS + 1))
    if not given:
        raise ValueError("There are no positions here. Give at least one, such as range(20).")
    if len(given) > MOST_POSITIONS:
        raise TooLargeError(f"There are more than {MOST_POSITIONS:,} positions here. Give fewer.")
    return list(dict.fromkeys(map(game.as_position, given)))


def reason(game: Game[Position], position: Position) -> str:
    """Why a position is winning or losing, one move deep."""
    name = brief(position)
    if is_over(game, position):
        if game.misere:
            return f"At {name} the game is over: the other player moved last, and has lost."
        return f"At {name} the game is over: the mover has no move, and has lost."
    if not game.mover_wins(position):
        return f"Every move from {name} hands the other player a winning position."
    try:
        move = brief(game.winning_moves(position)[0])
    except TooLargeError:
        return f"From {name} there are too many winning moves to list."
    return f"From {name} the move to {move} wins: it hands the other player a losing position."


def _disagreement(game: Game[Position], position: Position) -> str:
    if game.mover_wins(position):
        return f"You say that the mover loses at {brief(position)}. {reason(game, position)}"
    return f"You say that the mover wins at {brief(position)}. {reason(game, position)}"


def _broken_fact(game: Game[Position], rule: Callable[[Position], bool], start: Position) -> str:
    try:
        with guarded(rule) as guard:
            return _follow_error(game, guard, start)
    except Slip as slip:
        return f"The three facts need a label for every position on the way to the end. {slip}"
    except TooLargeError:
        return "To see which of the three facts breaks, check positions nearer to the end."


def _follow_error(game: Game[Position], guard: Guard, position: Position) -> str:
    """A wrong label breaks a fact there, or leans on a wrong label one move nearer the end."""

    def label(position: Position) -> bool:
        try:
            return guard.truth(position)
        except Slip:  # A rule about ratios, say, need not speak of the zeros that end the game.
            if is_over(game, position):
                return game.mover_wins(position)
            raise

    looks = MOST_EXPLAINED
    while looks > 0:
        name = brief(position)
        if is_over(game, position):
            return f"Fact 1 breaks at {name}: your rule gives this end of the game the wrong label."
        if game.mover_wins(position):
            moves = game.winning_moves(position)[:1]
            if not label(moves[0]):
                return (
                    f"Fact 2 breaks at {name}: a move leads from there to {brief(moves[0])}, "
                    "and both are labelled losing."
                )
        else:
            moves = listed(game.moves(position), MOST_EXPLAINED)
            looks -= len(moves)
            moves = list(islice((move for move in moves if not label(move)), 1))
            if not moves:
                return (
                    f"Fact 3 breaks at {name}: your rule calls it winning, "
                    "but no move leads from there to a position that your rule calls losing."
                )
        position, looks = moves[0], looks - 1
    raise TooLargeError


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
