"""The exercise that asks for a move. No reply names a better one: a losing move is played out."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamelib.checking.asking import Check, ask_example
from gamelib.checking.illegal import legal_move, meant_moves, why_illegal
from gamelib.checking.verdict import Verdict
from gamelib.engine import is_over, is_scored, require_game
from gamelib.game import Game, worth
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import later, say


def ask_move(game: Game[Any], position: Any) -> Check:
    """Asks for the position that a best move leaves. Every best move is accepted."""
    require_game(game)
    position = game.as_position(position)
    if is_over(game, position) or (game.outcome(position) < 0 and not is_scored(game)):
        sentence = later("No move wins from {position}. Choose a winning position.")
        raise ValueError(say(sentence, position=brief(position)))
    game.best_moves(position)  # If there are too many to list, the teacher hears of it now.

    def check(answer: Any) -> Verdict:
        made: list[Any] = []  # The legal move that a wrong answer stands for.

        def objection(answer: Any) -> str | None:
            move, best = game.as_position(answer), game.best_moves(position)
            # The game may have been edited since, so that every move now loses.
            if move in best and (is_scored(game) or game.outcome(position) >= 0):
                return None
            with suppress(TooLargeError):
                if legal_move(game, position, move):
                    made.append(move)
                    return _fault(game, position, move)
                meant = meant_moves(game, position, move)
                if not meant or any(each in best for each in meant):
                    return f"{say('That is not a legal move.')} {why_illegal(game, position, move)}"
                made.append(meant[0])
                written = say("The move that you mean is written {move}.", move=brief(meant[0]))
                return f"{written} {_fault(game, position, meant[0])}"
            return say("{move} is not what a best move leaves.", move=brief(move))

        verdict = ask_example(objection)(answer)
        return played_on(verdict, game, made[0]) if made and not is_scored(game) else verdict

    return check


def played_on(verdict: Verdict, game: Game[Any], left: Any) -> Verdict:
    """With a board, on which the computer answers the move that left this position."""
    return replace(verdict, counterexample=left, _game=game, _moved_to=True)


def _fault(game: Game[Any], position: Any, move: Any) -> str:
    if is_scored(game):
        sentence = later(
            "That move is legal, but with best play after it your lead is {lead}. "
            "Another move gets more."
        )
        return say(sentence, lead=worth(game, position, move))
    if game.outcome(move) == 0:
        return say("That move is legal, but it lets your opponent hold a draw. Another one wins.")
    if is_over(game, move):
        return say("That move is legal, but it ends the game, and you have lost.")
    return say("That move is legal, but now your opponent can force a win.")
