from gamelib import Game, Solver


def game_of(moves, misere=False):
    """A user's game, which has nothing but its moves."""
    return type("Own", (Game,), {"moves": staticmethod(moves), "misere": misere})()


def assert_formula_matches_search(game, positions):
    search = Solver(game)
    for position in positions:
        assert game.mover_wins(position) is search.mover_wins(position), position
        assert sorted(game.winning_moves(position)) == sorted(search.winning_moves(position))
        if not game.misere:
            assert game.grundy(position) == search.grundy(position), position
