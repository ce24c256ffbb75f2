"""Each solver, held against a plain one that shares no code with it, on random graphs."""

from functools import cache
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import Game, HeapGame, ScoringGame, Solver
from gamelib.match import Match, result
from gamelib.solver import grundy, minimax
from tests.helpers import assert_formula_matches_search, game_of

seeds = st.integers(0, 10**6)
SIZE = 14


def random_game(seed, base=Game, loops=False):
    random = Random(seed)
    edges = [
        random.choices(range(SIZE if loops else n), k=random.randrange(4)) if n else []
        for n in range(SIZE)
    ]
    ends = random.choices(random.choice([[-1], [-1, 0, 1]]), k=SIZE)
    points = {(n, move): random.randint(-4, 9) for n in range(SIZE) for move in edges[n]}
    body = {
        "loops": loops,
        "moves": lambda self, n: edges[n],
        "ending": lambda self, n: ends[n],
    }
    if base is ScoringGame:
        body["points"] = lambda self, n, move: points[n, move]
    return type("Own", (base,), body)(), random.sample(range(SIZE), SIZE)


def points(game, n, move):
    return game.points(n, move) if isinstance(game, ScoringGame) else 0


def within(game):
    """What the mover can force if the game is called a draw after so many more moves."""

    @cache
    def value(n, turns):
        if not game.moves(n):
            return game.ending(n)
        if not turns:
            return 0
        return max(points(game, n, move) - value(move, turns - 1) for move in game.moves(n))

    return value


@pytest.mark.parametrize(("base", "loops"), [(Game, False), (Game, True), (ScoringGame, False)])
@given(seeds)
def test_outcomes_and_best_moves(base, loops, seed):
    game, order = random_game(seed, base, loops)
    value = within(game)
    for n in order:
        worths = {move: points(game, n, move) - value(move, 40) for move in game.moves(n)}
        assert (game.outcome(n), game.mover_wins(n)) == (value(n, 40), value(n, 40) > 0)
        assert game.best_moves(n) == [move for move in worths if worths[move] == value(n, 40)]
        assert game.winning_moves(n) == [move for move in worths if worths[move] > 0]


@pytest.mark.parametrize("base", [Game, ScoringGame])
@given(seeds)
def test_the_quick_twins_give_what_the_plain_recursions_give(base, seed):
    game, order = random_game(seed, base)
    assert [*map(Solver(game).outcome, order)] == [minimax(game, n) for n in order]
    normal, misere = game_of(game.moves), game_of(game.moves, misere=True)
    assert [*map(Solver(normal).grundy, order)] == [grundy(normal, n) for n in order]
    for plain in normal, misere:
        assert [*map(Solver(plain).outcome, order)] == [minimax(plain, n) for n in order]


@pytest.mark.parametrize("loops", [False, True])
@given(seeds)
def test_lengths_whatever_was_asked_before(loops, seed):
    game, order = random_game(seed, loops=loops)
    value, solver = within(game), Solver(game)
    for n in order:
        if solver.outcome(n):
            assert solver.remoteness(n) == next(turns for turns in count() if value(n, turns))
        elif loops and game.moves(n):
            with pytest.raises(ValueError, match="no length"):
                solver.remoteness(n)


@pytest.mark.parametrize(("base", "loops"), [(Game, False), (Game, True), (ScoringGame, False)])
@given(seeds)
def test_perfect_players_end_on_the_outcome_and_the_winner_hurries(base, loops, seed):
    game, (start, *_) = random_game(seed, base, loops)
    match, outcome = Match(game, start, ["perfect"] * 2, Random(seed)), game.outcome(start)
    match.reply()
    assert match.loser == (None if outcome == 0 else int(outcome > 0))
    assert match.repeated or result(game, match.line) == outcome
    if base is ScoringGame:
        assert match.scores[0] - match.scores[1] == outcome
    elif outcome:
        assert len(match.line) - 1 == Solver(game).remoteness(start)


@given(seeds)
def test_grundy_values(seed):
    edges, order = random_game(seed)
    game = type("Own", (Game,), {"moves": staticmethod(edges.moves)})()

    @cache
    def wins(n, heap):
        """The game beside a Nim heap, which loses exactly when the heap is its value."""
        moves = [(move, heap) for move in game.moves(n)] + [(n, less) for less in range(heap)]
        return not all(wins(*move) for move in moves)

    assert not any(wins(n, game.grundy(n)) for n in order)


@given(seeds, st.sampled_from([[2], [0, 1, 2, 3]]))
def test_heap_games_against_search_of_all_the_heaps_at_once(seed, pieces):
    random = Random(seed)
    leaves = [
        [random.choices(range(n), k=random.choice(pieces)) for _ in range(min(n, 2))]
        for n in range(4)
    ]
    game = type("Own", (HeapGame,), {"leaves": lambda self, heap: leaves[heap]})()
    assert_formula_matches_search(game, [(3,), (2, 1), (1, 0, 2), ()])
    assert game.grundy((2, 1)) == grundy(game, (2, 1))
