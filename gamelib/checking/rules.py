"""A learner's rule, held against the truth."""

from collections.abc import Callable, Iterable
from itertools import islice

from gamelib.checking.guard import Guard, Slip, guarded
from gamelib.checking.reasons import reason
from gamelib.checking.verdict import Verdict
from gamelib.game import Game, is_over, read_positions
from gamelib.limits import Progress, TooLargeError, listed
from gamelib.positions import brief
from gamelib.solver import Position

MOST_EXPLAINED = 100_000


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
