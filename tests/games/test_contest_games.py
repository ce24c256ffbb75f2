"""The games with draws, points, loops or no period: known figures, and formulas against search."""

from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamelib import (
    Chopsticks,
    CoinPoints,
    CoinRow,
    GrundysGame,
    Hackenbush,
    HalfHeap,
    HeapGame,
    Nim,
    Ring,
    Solver,
    Subtraction,
    Sum,
    TicTacToe,
    TooLargeError,
    TurningCoins,
    UmulGonu,
    UnequalTakes,
    Wythoff,
    loss_chances,
)
from tests.helpers import assert_formula_matches_search, game_of


def reachable(game, start):
    found, queue = {start}, [start]
    for position in queue:
        queue += (new := set(game.moves(position)) - found)
        found |= new
    return found


def test_tic_tac_toe():
    game = TicTacToe()
    assert Counter(map(game.outcome, reachable(game, "." * 9))) == {1: 2836, -1: 1574, 0: 1068}
    assert (game.outcome("." * 9), game.best_moves("X........")) == (0, ["X...O...."])
    assert [move.index("O") for move in game.best_moves(".X.......")] == [0, 2, 4, 7]


@given(st.lists(st.integers(-5, 20), max_size=9))
def test_coin_row(row):
    assert_formula_matches_search(CoinRow(), [row])


def test_points():
    assert (CoinRow().outcome((8, 15, 3, 7)), CoinRow().outcome((2, 9, 1))) == (11, -6)
    leads = list(map(CoinPoints([1, 3, 4]).outcome, range(11)))
    assert leads == [0, 1, 0, 3, 4, 3, 4, 1, 0, 1, 2]


def test_unequal_takes():
    game = UnequalTakes()
    for_b = [game.mover_wins((n, "B")) and not game.mover_wins((n, "A")) for n in range(11, 60)]
    assert for_b == [False] + [True] * 48


def test_umul_gonu_and_the_rings():
    game, start = UmulGonu(), ((0, 1), (2, 3))
    stones = {game.as_position((p[:2], p[2:])) for p in permutations(range(5), 4)}
    assert Counter(map(game.outcome, stones)) == {0: 24, 1: 4, -1: 2}
    assert game.best_moves(start) == [((2, 3), (1, 4))]
    for size, labels in ((10, "ldwwdldwwd"), (9, "lwwllwwwl")):
        assert "".join("dwl"[Ring(size).outcome(n)] for n in range(size)) == labels


@pytest.mark.parametrize(
    ("splits", "modulo", "positions", "length"),
    [(False, False, 92, 8), (True, False, 191, 26), (False, True, 200, 0), (True, True, 207, 0)],
)
def test_chopsticks(splits, modulo, positions, length):
    game, start = Chopsticks(splits, modulo), ((1, 1), (1, 1))
    assert (len(reachable(game, start)), game.outcome(start)) == (positions, -bool(length))
    assert not length or Solver(game).remoteness(start) == length


def test_half_heap():
    assert_formula_matches_search(HalfHeap(), range(200))
    assert_formula_matches_search(Sum(HalfHeap(), HalfHeap()), product(range(20), repeat=2))
    assert HalfHeap().winning_moves(10**18) == [2**59 - 1]


@pytest.mark.parametrize("turn", ["two", "three", "run"])
def test_turning_coins(turn):
    assert_formula_matches_search(TurningCoins(turn), map("".join, product("HT", repeat=8)))


@given(st.lists(st.integers(0, 50), max_size=7))
def test_hackenbush(picks):
    tree = [(pick % upper, upper) for upper, pick in enumerate(picks, 1)]
    assert_formula_matches_search(Hackenbush(), [tree])


def test_grundys_game():
    assert_formula_matches_search(GrundysGame(), [(n,) for n in range(12)] + [(5, 7)])
    values = GrundysGame().grundy_values(5001).tolist()
    losing = [heap for heap, value in enumerate(values) if value == 0]
    assert (values[1000], len(losing), losing[-1]) == (17, 42, 1222)


def test_a_huge_heap_that_leaves_few_is_solved_from_the_top():
    class Halves(HeapGame):
        def leaves(self, heap):
            return [(heap // 2,)] if heap else []

    assert Halves().grundy((2**60,)) == 1


def test_a_period_is_proved_or_only_seen():
    assert Subtraction([1, 3, 4]).period().proved
    seen = game_of(Subtraction([2, 4, 7]).moves).period()
    assert (seen, seen.proved) == (Subtraction([2, 4, 7]).period(), False)
    assert Subtraction([1, 2], misere=True).period(outcomes=True) == (0, 3)
    with pytest.raises(TooLargeError, match="No period is seen in the first 200 heaps"):
        Nim().period(200)
    with pytest.raises(TypeError, match="one number, or a tuple of heaps"):
        Wythoff().period()


@pytest.mark.parametrize(
    ("game", "position", "why"),
    [
        (TicTacToe(), "." * 9, "draws"),
        (Ring(), 3, "loops"),
        (CoinRow(), (1,), "points"),
        (UnequalTakes(), (3, "A"), "same moves"),
    ],
)
def test_what_cannot_apply_is_refused_with_the_reason(game, position, why):
    for ask in (
        lambda: game.grundy(position),
        lambda: game.grundy_values(3),
        game.period,
        lambda: Sum(game, Nim()),
        lambda: loss_chances(game, position, 3),
    ):
        with pytest.raises(ValueError, match=why):
            ask()


@pytest.mark.parametrize(
    ("game", "position", "named"),
    [
        (TicTacToe(), "x........", "nine of X, O"),
        (TicTacToe(), "O........", "No game reaches"),
        (TicTacToe(), "XXXOOO...", "No game reaches"),
        (CoinRow(), (1, 2.5), "2.5"),
        (UnequalTakes(), (3, "a"), "the mover"),
        (UmulGonu(), ((0, 1), (1, 2)), "four different points"),
        (UmulGonu(), (0, 1), "two pairs"),
        (Ring(), 10, "9 or less"),
        (Chopsticks(), ((1, 5), (1, 1)), "0 to 4 fingers"),
        (TurningCoins(), "HOT", "heads and tails"),
        (Hackenbush(), ((0, 1), (2, 3)), "lead up from"),
        (Hackenbush(), ((0, 1), (1, 2), (2, 1)), "lead up from"),
    ],
)
def test_bad_positions(game, position, named):
    for ask in (game.moves, game.outcome, game.best_moves):
        with pytest.raises((TypeError, ValueError), match=named):
            ask(position)
