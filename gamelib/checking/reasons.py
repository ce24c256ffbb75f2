"""Why a position has its label."""

from gamelib.engine import Position, ending_at, is_over, is_scored, is_win_or_lose, points_for
from gamelib.game import Game
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.text.language import later, say

_ENDS = {
    1: later("At {position} the game is over, and the mover has won."),
    0: later("At {position} the game is over, and it is a draw."),
    -1: later("At {position} the game is over, and the mover has lost."),
}
_LAST_MOVES = {
    1: later("At {position} the game is over: the other player moved last, and has lost."),
    -1: later("At {position} the game is over: the mover has no move, and has lost."),
}
_MOVES = {
    1: later(
        "From {position} the move to {move} wins: it hands the other player a losing position."
    ),
    0: later(
        "From {position} no move wins, but the move to {move} holds the draw: "
        "the other player cannot win from there."
    ),
}


def reason(game: Game[Position], position: Position) -> str:
    """Why a position has its outcome, one move deep."""
    name = brief(position)
    if is_over(game, position):
        ending = ending_at(game, position)
        if is_scored(game):
            sentence = later("At {position} the game is over, and the mover's lead is {lead}.")
            return say(sentence, position=name, lead=ending)
        return say((_LAST_MOVES if is_win_or_lose(game) else _ENDS)[ending], position=name)
    outcome = game.outcome(position)
    if outcome < 0 and not is_scored(game):
        sentence = later("Every move from {position} hands the other player a winning position.")
        return say(sentence, position=name)
    try:
        move = game.best_moves(position)[0]
    except TooLargeError:
        return say("From {position} there are too many winning moves to list.", position=name)
    if not is_scored(game):
        return say(_MOVES[outcome], position=name, move=brief(move))
    return say(
        "From {position} a best move is to {move}. It scores {points}, and then the other "
        "player's lead is {theirs}, so the mover's lead is {lead}.",
        position=name,
        move=brief(move),
        points=points_for(game, position, move),
        theirs=game.outcome(move),
        lead=outcome,
    )
