"""Whatever works on a list of moves works on a built-in game's."""

import random

import pytest

import gamelib
from gamelib import Game, HeapGame
from gamelib.course import ask_function, ask_value

HUGE = 10**18
# A game, an end, a small position, and one with a heap of 10^18 if it has heaps.
GAMES = [
    "",
    "Chopsticks(), ((0, 0), (1, 1)), ((1, 2), (1, 3)), None",
    "CoinPoints([1, 3]), 0, 5, HUGE",
    "CoinRow(), (), (1, 2, 3), None",
    "Counting(HUGE, most=HUGE // 2), HUGE, HUGE - 5, 0",
    "Euclid(), (0, 4), (3, 11), (1, HUGE)",
    "GrundysGame(), (2, 1), (7, 4), (HUGE,)",
    "Hackenbush(), (), ((0, 1), (1, 2), (1, 3)), None",
    "HalfHeap(), 1, 9, HUGE",
    "Multiplication(HUGE + 1), HUGE + 1, 3, HUGE",
    "Nim(), (0, 0), (2, 0, 3), (HUGE, HUGE)",
    'Octal("4.37"), (), (1, 2, 6), (HUGE,)',
    "Ring(), 0, 4, None",
    "Subtraction([1, 3]), 0, 5, HUGE",
    'Sum(Nim(), Down(), Octal(".07")), ((0,), 0, ()), ((2,), 3, (5,)), ((HUGE,), 3, (HUGE,))',
    'TicTacToe(), "XXXOO....", "X...O....", None',
    'TurningCoins("three"), "TT", "THTH", None',
    "UmulGonu(), ((2, 3), (1, 4)), ((0, 1), (2, 3)), None",
    'UnequalTakes(), (1, "B"), (5, "A"), (HUGE, "A")',
    "Wythoff(), (0, 0), (2, 3), (HUGE, HUGE)",
    "",
][1:-1]


class Down(Game):
    def moves(self, n):
        yield from range(n)


@pytest.mark.parametrize("line", GAMES)
def test_moves_are_like_a_list(line):
    game, end, small, huge = eval(line, {**vars(gamelib), "HUGE": HUGE, "Down": Down})
    assert not game.moves(end) and len(game.moves(end)) == 0
    moves = game.moves(small)
    first = list(iter(moves))
    assert moves and list(moves) == first and len(moves) == len(first)
    assert [moves[i] for i in range(-len(first), len(first))] == first * 2
    assert list(moves[1::2]) == first[1::2] and random.choice(moves) in first
    for outside in len(first), -len(first) - 1:
        with pytest.raises(IndexError):
            moves[outside]
    assert ask_function(lambda: first, [()])(lambda: moves) and ask_value(lambda: first)(moves)
    if huge is not None:
        moves = game.moves(huge)
        assert moves and len(moves) and len(repr(moves)) < 9000
        assert game.as_position(move := random.choice(moves)) == move != huge


def test_every_built_in_game_is_tried():
    kinds = {name: kind for name, kind in vars(gamelib).items() if isinstance(kind, type)}
    games = {name for name, kind in kinds.items() if issubclass(kind, Game)}
    assert games - {"Game", "HeapGame", "ScoringGame"} == {g.partition("(")[0] for g in GAMES}


def test_moves_look_and_compare_as_a_list_does():
    assert gamelib.Nim().moves((0, 0)) == [] != gamelib.Nim().moves((1,))
    assert repr(gamelib.Nim().moves((1, 2))) == "[(0, 2), (1, 0), (1, 1)]"
    own = type("Own", (HeapGame,), {"leaves": lambda self, n: ((k,) for k in range(n))})()
    assert own.moves((2, 1)) == [(0, 1), (1, 1), (2, 0)] and own.moves((2, 1))[1] == (1, 1)
