"""Why a position has its label."""

from gamelib.game import Game, is_over
from gamelib.limits import TooLargeError
from gamelib.positions import brief
from gamelib.solver import Position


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
