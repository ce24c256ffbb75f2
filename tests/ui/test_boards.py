import re
from random import Random

import pytest

from gamelib import (
    Chopsticks,
    CoinRow,
    Counting,
    Euclid,
    HalfHeap,
    Multiplication,
    Nim,
    Octal,
    Subtraction,
    Sum,
    TurningCoins,
    Wythoff,
)
from gamelib.match import Match
from gamelib.ui import palette, play
from gamelib.ui.boards import BOARDS, board_for
from gamelib.ui.boards.board import Scene
from gamelib.ui.svg import fitting, text_width
from tests.ui.driving import click, targets, text
from tests.ui.games import STARTS, Kayles, Lasker, OddNim, PlainChomp, Sprouting

PHONE = 280


def has_buttons(game):
    """These come and go, below whatever is drawn."""
    kinds = Octal, Sum, Lasker, Sprouting, PlainChomp
    return type(game) in kinds or game in (TurningCoins("three"), Chopsticks(True, True))


def test_every_board_is_tried():
    assert set(BOARDS) <= {kind for game, _ in STARTS for kind in type(game).__mro__}


@pytest.mark.parametrize("width", [PHONE, 900])
@pytest.mark.parametrize(("game", "start"), STARTS, ids=repr)
def test_a_board_offers_exactly_the_legal_moves_and_fits(game, start, width):
    board, random, offered = board_for(game), Random(1), {}

    def offer(move, label):
        offered[move] = label
        return {"role": "button"}

    for _ in range(3):
        match = Match(game, start, ["person", "person"])
        sizes = set()
        while True:
            offered.clear()
            picture = board.draw(Scene(match.line, match.movers, "AB", offer, width=width))
            assert set(offered) == set(game.moves(match.position))
            assert len(set(offered.values())) == len(offered)
            assert picture.target >= 24
            assert picture.width <= width
            sizes.add((picture.width, picture.height))
            if match.over:
                break
            match.move(random.choice(list(offered)))
        assert len(sizes) == 1 or has_buttons(game)


def test_in_a_sum_a_taken_coin_has_the_colour_of_whoever_took_it():
    panel = play(Sum(Nim(), HalfHeap()), ((1,), 2), ["person", "person"])
    click(panel, "Game 1: Take 1 from plate 1, leaving (0,)", "Game 2: Take 1, leaving 1")
    drawing = panel._html.split("Game 2<")[1].split("</svg>")[0]
    assert palette.SEATS[1] in drawing and palette.SEATS[0] not in drawing


def test_what_cannot_be_pressed_is_not_outlined_as_a_button():
    board = board_for(Counting())
    assert 'stroke-width="2"' in board.draw(Scene([0], offer=lambda *_: {"role": "button"})).svg()
    assert 'stroke-width="2"' not in board.draw(Scene([0])).svg()


@pytest.mark.parametrize(
    ("kind", "settings", "rule"),
    [
        (Nim, (), "The last coin loses."),
        (Subtraction, ([2, 3],), "Take 2 or 3 coins. The last move loses."),
        (Euclid, (), "Making a zero loses."),
        (Wythoff, (), "The last coin loses."),
        (Multiplication, (100,), "Reaching 100 or more loses."),
        (Octal, (".77",), "The last pin loses."),
    ],
)
def test_a_misere_subclass_keeps_its_board_with_true_rules(kind, settings, rule):
    board = board_for(type("Misere", (kind,), {"misere": True})(*settings))
    assert type(board) is BOARDS[kind]
    assert board.rules().endswith(rule)


def test_a_subclass_with_fewer_moves_keeps_its_board_and_gives_its_own_rules():
    panel = play(OddNim(), (2,))
    assert list(targets(panel)) == ["Take 1 from plate 1, leaving (1,)"]
    assert "Plates of coins" in panel._html
    assert "Take an odd number of coins from one plate. Whoever cannot move loses." in text(panel)


def test_a_subclass_with_its_own_ending_is_not_given_the_usual_one():
    class Level(Nim):
        def ending(self, position):
            return 0

    panel = play(Level(), (1,))
    assert "Plates of coins" in panel._html
    assert not re.search("wins|loses", text(panel))


def test_a_move_that_the_board_cannot_show_brings_buttons():
    class Both(Nim):
        def moves(self, plates):
            return [*super().moves(plates), *[(0, 0)] * any(plates)]

    panel = play(Both(), (1, 2), ["person", "person"])
    click(panel, "Move to (0, 0)")
    assert "Player B loses." in text(panel)


def test_text_is_measured_for_hangul_and_never_made_too_small():
    assert 1.6 < text_width("가나다") / text_width("abc") <= 2
    assert fitting("가나다라", 60, 20) < fitting("abcd", 60, 20)
    assert fitting("a" * 50, 20, 16) == 11


def press_nth(panel, name, index):
    target = rf'data-key="([^"]*)" role="button" aria-label="{re.escape(name)}'
    panel._press(re.findall(target, panel._html)[index])


def centres(panel, shape):
    return [*map(float, re.findall(rf'<circle cx="([\d.]+)" [^>]*fill="{shape}"', panel._html))]


@pytest.mark.parametrize(("end", "gone"), [("left", min), ("right", max)])
def test_of_two_equal_coins_the_one_that_was_pressed_goes(end, gone):
    panel = play(CoinRow(), (5, 5, 5, 5), ["person", "person"])
    before = centres(panel, palette.COLORS["yellow"])
    click(panel, f"Take the 5 on the {end}")
    assert {*before} - {*centres(panel, palette.COLORS["yellow"])} == {gone(before)}
    assert f"A played “Take the 5 on the {end}”." in text(panel)
    assert [type(position) for position in panel.view.match.line] == [tuple, tuple]


@pytest.mark.parametrize("count", [8, 9, 13])
def test_the_ends_of_a_row_are_at_the_left_and_the_right_on_a_phone(count):
    panel = play(CoinRow(), tuple(range(count)))
    panel.receive({"width": PHONE})
    across = centres(panel, palette.COLORS["yellow"])
    assert (across[0], across[-1]) == (min(across), max(across))
    assert count > 8 or len(set(across)) == count


@pytest.mark.parametrize("pin", range(7))
def test_any_pin_of_kayles_can_be_pressed_and_leaves_its_gap(pin):
    panel = play(Kayles(), (7,), ["person", "person"])
    assert "split" not in text(panel) and "Move to" not in panel._html
    before = centres(panel, palette.COLORS["white"])
    press_nth(panel, "Take 1,", pin)
    assert sorted(centres(panel, palette.COLORS["white"])) == before[:pin] + before[pin + 1 :]


def test_a_game_names_its_moves():
    class Named(PlainChomp):
        def move_name(self, rows, move):
            return f"Eat <{sum(rows) - sum(move)}>"

    panel = play(Named(), (2,))
    assert ">Eat &lt;1&gt;</text>" in panel._html
    click(panel, "Eat <1>")
    assert "You played “Eat <1>”." in text(panel)
