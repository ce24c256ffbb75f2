import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from gamelib import (
    CoinRow,
    Counting,
    Euclid,
    Multiplication,
    Nim,
    Octal,
    Ring,
    Subtraction,
    TicTacToe,
    Wythoff,
)
from gamelib.ui import graph, mark, picture, play
from tests.helpers import game_of
from tests.ui.driving import click, line, problem, targets, text

PEOPLE = ["person", "person"]


def test_undo_restart_and_swap():
    panel = play(Counting(), 0)
    click(panel, "Say 1")
    assert line(panel) == [0, 1, 2]
    click(panel, "Say 3", "Undo")
    assert line(panel) == [0, 1, 2]
    click(panel, "Restart")
    assert line(panel) == [0]
    click(panel, "Swap who starts")
    assert line(panel) == [0, 2]


def test_a_double_click_moves_once():
    panel = play(Counting(), 0)
    key = targets(panel)["Say 1"]
    panel._press(key)
    panel._press(key)
    assert line(panel) == [0, 1, 2]


def test_the_hint_is_off_until_asked():
    panel = play(Nim(), (8, 13, 20))
    assert "(8, 13, 5)" not in text(panel)
    click(panel, "Hint")
    assert "Take 15 from plate 3, leaving (8, 13, 5)" in text(panel)


@pytest.mark.parametrize("typed", ["8 13 20", "8, 13, 20", "(8,13,20)", " [8  13 ,20] "])
def test_typed_positions(typed):
    panel = play(Nim(), (1, 2))
    panel._press("start", typed)
    assert line(panel) == [(8, 13, 20)]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("8 x", "not a position"), ("", "not a position"), ("3 -1", "-1"), ("900", "too big to draw")],
)
def test_a_mistyped_position_keeps_the_game(typed, message):
    panel = play(Nim(), (1, 2), PEOPLE)
    click(panel, "Take 1 from plate 1, leaving (0, 2)")
    panel._press("start", typed)
    assert message in problem(panel)
    assert line(panel) == [(1, 2), (0, 2)]


@pytest.mark.parametrize(
    ("game", "start"),
    [
        (Counting(10**18), 0),
        (Subtraction([1]), 10**18),
        (Euclid(), (10**9, 1)),
        (Multiplication(100, 2, 10**9), 1),
        (Wythoff(), (10**18, 1)),
        (Nim(), (10**18,)),
        (Octal(".77"), (10**18,)),
    ],
)
def test_too_big_to_draw(game, start):
    panel = play(game, start, ["perfect", "person"])
    assert "too big to draw" in text(panel)
    assert "too big to draw" in panel._repr_mimebundle_()[0]["text/plain"]


def test_review_and_retry():
    panel = play(Counting(), 23)
    click(panel, "Say 24", "Say 27", "Say 31")
    assert "You lose." in text(panel)
    assert "At 23, “Say 24” gave the win away. “Say 24, 25, 26” would have kept it." in text(panel)
    click(panel, "Retry from the mistake")
    assert line(panel) == [23]


def test_a_game_lost_from_the_start_says_so():
    panel = play(Counting(), 26)
    click(panel, "Say 27", "Say 31")
    assert "lost for you from the start" in text(panel)
    assert "Retry" not in text(panel)


def test_a_function_as_the_opponent():
    panel = play(Counting(), 0, ["person", lambda said: said + 3 if said < 4 else 99])
    click(panel, "Say 1", "Say 5")
    assert line(panel) == [0, 1, 4, 5]
    assert "gave 99, which is not a legal move" in text(panel)


def test_three_to_six_seats():
    panel = play(Counting(), 23, ["person", "perfect", "perfect"])
    click(panel, "Say 24, 25, 26")
    assert line(panel) == [23, 26, 29, 30]
    panel._press("seats", "4")
    assert len(panel.view.match.players) == 6


def test_swapping_keeps_each_players_name():
    def plotter_b(said):
        return said + 1

    def plotter_c(said):
        return said + 2

    panel = play(Counting(), 0, ["person", plotter_b, plotter_c])
    click(panel, "Swap who starts")
    assert "B played “Say 1”. C played “Say 2, 3”." in text(panel)
    click(panel, "Swap who starts")
    assert "C played “Say 1, 2”." in text(panel)


@pytest.mark.parametrize("players", [["person", "perfect"], ["perfect", "person"]])
def test_a_start_that_is_over_is_no_win(players):
    panel = play(Counting(), 0, players)
    panel._press("start", "31")
    assert "no game to play" in text(panel)
    assert not re.search("You win|You lose|never let", text(panel))


def test_a_drop_from_a_draw_is_a_mistake():
    panel = play(TicTacToe(), "X........", ["person", "perfect"])
    click(panel, "Hint")
    assert "“O in row 2, column 2” holds the draw" in text(panel)
    click(panel, "O in row 1, column 2")
    while targets(panel):
        click(panel, min(targets(panel)))
    assert "You lose." in text(panel)
    assert "gave the draw away. “O in row 2, column 2” would have held it." in text(panel)


def test_a_drop_to_a_draw_is_a_mistake():
    panel = play(TicTacToe(), "XX.OOXOX.", PEOPLE)
    click(panel, "O in row 3, column 3", "X in row 1, column 3")
    assert "Player A loses." in text(panel)
    assert "gave the win away" in text(panel)
    panel = play(TicTacToe(), "XOXXOOOX.")
    click(panel, "X in row 3, column 3")
    assert "It is a draw." in text(panel)
    assert "None of your moves gave anything away." in text(panel)


def test_points_are_shown_and_a_lost_lead_is_counted():
    panel = play(CoinRow(), (8, 15, 3, 7))
    click(panel, "Hint")
    assert "try “Take the 7 on the right”" in text(panel)
    click(panel, "Take the 8 on the left", "Take the 7 on the right")
    assert "You lose." in text(panel)
    assert "Points: You 15, CPU 18" in text(panel)
    assert "cost you 14 points of lead. “Take the 7 on the right” was best." in text(panel)


def test_a_game_that_goes_round_is_drawn():
    panel = play(Ring(), 1)
    while targets(panel):
        click(panel, panel.view.board.describe(line(panel)[-1], panel.view.match.best_moves()[0]))
    assert "It is a draw: this position has come up three times." in text(panel)


def test_a_win_that_never_comes_nearer_is_reviewed():
    game = game_of({0: [1, 2], 1: [0], 2: []}.get)
    game.loops = True
    panel = play(game, 0)
    click(panel, "Move to 1", "Move to 1")
    assert "never came nearer" in text(panel)


@pytest.mark.parametrize(
    ("game", "start"), [(TicTacToe(), "." * 9), (Ring(), 1), (CoinRow(), (1,))]
)
def test_three_seats_are_refused_where_they_mean_nothing(game, start):
    with pytest.raises(ValueError, match="two players"):
        play(game, start, ["person", "perfect", "perfect"])


def test_a_users_text_stays_text():
    start = '<b>"&'
    game = game_of({start: ["</svg>"], "</svg>": []}.get)
    for panel in (
        play(game, start),
        mark(game, [start]),
        picture(game, [start]),
        graph(game, start),
    ):
        assert start not in panel._html
        assert start in text(panel)
        still = panel._repr_mimebundle_()[0]["text/html"]
        svg = ElementTree.fromstring(b64decode(still.split("base64,")[1].split('"')[0]))
        assert start in "".join(svg.itertext())
