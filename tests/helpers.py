from gamelib import Game, Solver
from gamelib.engine import has_grundy_values


def game_of(moves, misere=False):
    """A user's game, which has nothing but its moves."""
    return type("Own", (Game,), {"moves": staticmethod(moves), "misere": misere})()


def assert_formula_matches_search(game, positions):
    search = Solver(game)
    for position in positions:
        assert game.mover_wins(position) is search.mover_wins(position), position
        assert sorted(game.winning_moves(position)) == sorted(search.winning_moves(position))
        assert game.outcome(position) == search.outcome(position)
        assert sorted(game.best_moves(position)) == sorted(search.best_moves(position))
        if has_grundy_values(game):
            assert game.grundy(position) == search.grundy(position), position
