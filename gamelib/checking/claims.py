"""A learner's rule, compared with the truth."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from gamelib.checking.facts import broken_fact, broken_minimax
from gamelib.checking.guard import Guard, Slip, guarded, is_risky
from gamelib.checking.python_slips import with_slips
from gamelib.checking.reasons import reason
from gamelib.checking.verdict import Verdict
from gamelib.engine import (
    Position,
    is_scored,
    is_win_or_lose,
    one_question,
    read_all,
    read_positions,
)
from gamelib.game import Game
from gamelib.limits import Progress, TooLargeError
from gamelib.positions import brief, hashable, plain
from gamelib.text.language import later, say

MOST_EXPLAINED = 100_000
MOST_APART = 5000  # A call to another process costs about a hundred times more.

Asked = dict[Any, Any]  # What the rule is given, and the position that it stands for.
Claims = dict[Any, bool | int]

_CLAIMS = {
    1: later("You say that the mover wins at {position}."),
    0: later("You say that {position} is a draw."),
    -1: later("You say that the mover loses at {position}."),
}


def check_rule(
    game: Game[Position],
    rule: Callable[[Any], bool | int],
    positions: Iterable[Any],
    *,
    position_of: Callable[[Any], Position] | None = None,
) -> Verdict:
    """Compare `rule(position)` with the game at every position.

    True or False says whether the mover wins. With draws or points, a number says the outcome.
    With `position_of`, `positions` are sizes: the rule is given n, and the game `position_of(n)`.
    """
    if position_of is None:
        asked = {position: position for position in read_positions(game, positions)}
    elif callable(position_of):
        sizes = map(hashable, read_all(game, positions))
        asked = {size: game.as_position(position_of(size)) for size in sizes}
    else:
        sentence = later("position_of must be a function from a size to a position, not {value}.")
        raise TypeError(say(sentence, value=brief(position_of)))
    with one_question(game):
        return with_slips(_compared(game, rule, asked, of_sizes=position_of is not None), rule)


def _compared(game: Game[Any], rule: Any, asked: Asked, of_sizes: bool) -> Verdict:
    read, apart = _reader(game), len(asked) <= MOST_APART and is_risky([*asked])
    claims: Claims = {}
    wrong: list[Any] = []
    given, progress = None, Progress(later("Checking: position {done} of {total}."))
    try:
        with guarded(rule, apart=apart) as guard, progress:
            for given, position in asked.items():
                progress.show(len(claims), len(asked))
                claim = claims[given] = read(guard, given)
                if claim != (game.mover_wins if type(claim) is bool else game.outcome)(position):
                    wrong.append(given)
    except Slip as slip:
        if slip.kind == "waiting":
            return Verdict(slip.kind, str(slip))
        if not wrong:
            return Verdict(slip.kind, str(slip), given)
        second = f"{say('There is a second problem.')} {slip}"
        return _refuted(game, asked, claims, wrong[0], "", second)
    if not wrong:
        sentence = later(
            "Your rule agrees with the game at every position tried, {count:,} in all. "
            "That is evidence, and not yet proof."
        )
        return Verdict("right", say(sentence, count=len(asked)))
    # A rule about sizes has no label for the positions that play passes through.
    cause = "" if of_sizes else _cause(game, rule, wrong[0], claims, apart)
    return _refuted(game, asked, claims, wrong[0], _tally(game, asked, claims, wrong), cause)


def _reader(game: Game[Any]) -> Callable[[Guard, Any], bool | int]:
    """How a rule's answer is read: as a bool, which says who wins, or as an outcome."""

    def as_winner(guard: Guard, position: Any) -> bool:
        answer = guard(position)
        if type(answer) is bool:
            return answer
        return plain(answer) != -1 and guard.as_truth(answer)

    def as_outcome(guard: Guard, position: Any) -> bool | int:
        answer = plain(guard(position))
        if isinstance(answer, int) and (is_scored(game) or abs(answer) <= 1):
            return answer
        sentence = (
            later("{call} gave {answer}, but the answer must be the mover's lead, an int.")
            if is_scored(game)
            else later(
                "{call} gave {answer}, but the answer must be 1 if the mover wins, "
                "0 for a draw, or -1 if the mover loses."
            )
        )
        raise Slip(say(sentence, call=guard.call_text, answer=brief(answer)))

    return as_winner if is_win_or_lose(game) else as_outcome


def _tally(game: Game[Any], asked: Asked, claims: Claims, wrong: list[Any]) -> str:
    if all(type(claim) is bool for claim in claims.values()):
        if len(wrong) == len(claims) > 1:
            return say(
                "Your rule is exactly backwards: it is wrong at every position tried. "
                "It should give True when the player about to move wins."
            )
    elif len(wrong) > 1 and all(claim == -game.outcome(asked[p]) for p, claim in claims.items()):
        return say(
            "Your rule is exactly backwards. It should give what the player about to move gets."
        )
    sentence = later("Your rule is wrong at {wrong:,} of the {count:,} positions tried.")
    return say(sentence, wrong=len(wrong), count=len(claims))


def _cause(
    game: Game[Position], rule: Any, start: Position, claims: dict[Position, int], apart: bool
) -> str:
    """Where the rule goes against the game's own logic."""
    if type(claims[start]) is bool and not is_win_or_lose(game):
        return ""  # False does not say whether it is a draw, so there is nothing to follow.
    follow = partial(broken_fact, asked=claims) if is_win_or_lose(game) else broken_minimax
    read = _reader(game)
    try:
        with guarded(rule, apart=apart) as guard:
            looks = MOST_APART if apart else MOST_EXPLAINED
            return follow(game, lambda position: read(guard, position), start, looks)
    except Slip as slip:
        need = say("The three facts need a label for every position on the way to the end.")
        return f"{need} {slip}" if is_win_or_lose(game) else ""
    except TooLargeError:
        advice = say("To see which of the three facts breaks, check positions nearer to the end.")
        return advice if is_win_or_lose(game) else ""


def _refuted(
    game: Game[Any], asked: Asked, claims: Claims, at: Any, first: str, last: str
) -> Verdict:
    outcomes = {given: _outcome(game, asked[given], claim) for given, claim in claims.items()}
    if claims[at] is False and not is_win_or_lose(game):
        sentence = later("You say that the mover does not win at {position}.")
    elif type(claims[at]) is not bool and is_scored(game):
        sentence = later("You say that the mover's lead at {position} is {lead}.")
    else:
        sentence = _CLAIMS[outcomes[at]]
    claim = say(sentence, position=brief(at), lead=brief(claims[at]))
    if asked[at] != at:
        claim += " " + say("That stands for the position {position}.", position=brief(asked[at]))
    lines = filter(None, [first, f"{claim} {reason(game, asked[at])}", last])
    return Verdict("wrong", "\n".join(lines), at, None, game, outcomes, _positions=asked)


def _outcome(game: Game[Position], position: Position, claim: bool | int) -> int:
    """The claim as an outcome, which is the true one exactly when the claim is right."""
    if type(claim) is not bool:
        return claim
    if not is_win_or_lose(game) and claim == game.mover_wins(position):
        return game.outcome(position)
    return 1 if claim else -1
