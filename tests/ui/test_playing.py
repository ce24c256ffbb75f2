from base64 import b64decode
from xml.etree import ElementTree

import pytest

from gamelib import Counting, Euclid, Multiplication, Nim, Octal, Subtraction, Sum, Wythoff
from gamelib.ui import graph, ladder, mark, picture, play
from tests.helpers import game_of
from tests.ui.driving import click, line, problem, targets, text

PEOPLE = ["person", "person"]
STARTS = [
    (Counting(12, 2, 2, 3), 1),
    (Subtraction([2, 5], misere=True), 13),
    (Euclid(), (12, 34)),
    (Multiplication(200), 1),
    (Wythoff(), (4, 6)),
    (Nim(), (2, 0, 3)),
    (Octal(".77"), (5, 2)),
    (Sum(Nim(), Sum(Euclid(), Subtraction([1])), Octal(".07")), ((2,), ((5, 2), 2), (4,))),
]


@pytest.mark.parametrize(("game", "start"), STARTS)
def test_a_board_offers_exactly_the_legal_moves(game, start):
    panel = play(game, start, PEOPLE)
    while moves := set(game.moves(line(panel)[-1])):
        offered = []
        for label in targets(panel):
            click(panel, label)
            offered.append(line(panel)[-1])
            click(panel, "Undo")
        assert sorted(offered) == sorted(moves)
        click(panel, min(targets(panel)))
        assert problem(panel) == ""
    assert "loses." in text(panel)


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
    panel._press("Start from", typed)
    assert line(panel) == [(8, 13, 20)]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("8 x", "not a position"), ("", "not a position"), ("3 -1", "-1"), ("900", "too big to draw")],
)
def test_a_mistyped_position_keeps_the_game(typed, message):
    panel = play(Nim(), (1, 2), PEOPLE)
    click(panel, "Take 1 from plate 1, leaving (0, 2)")
    panel._press("Start from", typed)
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
    panel._press("Seats", "4")
    assert len(panel.view.match.players) == 6


def test_the_ladder():
    panel = ladder(Nim(misere=True), [(2,), (1,)])
    click(panel, "The computer starts", "Take 1 from plate 1, leaving (0,)", "Try this rung again")
    click(panel, "I start", "Take 1 from plate 1, leaving (1,)", "Next rung", "The computer starts")
    assert "climbed the whole ladder" in text(panel)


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
