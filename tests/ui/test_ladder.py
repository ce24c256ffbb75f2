import pytest

from gamelib import Nim
from gamelib.ui import ladder
from tests.helpers import game_of
from tests.ui.driving import buttons, click, text

LOSE_THE_FIRST = "The computer starts", "Take 1 from plate 1, leaving (0,)"
WIN_THE_FIRST = "I start", "Take 1 from plate 1, leaving (1,)"


def attached(saved):
    panel, kept, reports = ladder(Nim(misere=True), [(2,), (1,)]), [], []
    panel.view.attach(saved, kept.append, lambda *report: reports.append(report))
    panel.redraw()
    return panel, kept, reports


def test_climbing_is_kept_and_reported():
    panel, kept, reports = attached(None)
    click(panel, *LOSE_THE_FIRST, "Try this rung again", *WIN_THE_FIRST)
    assert text(panel).startswith("Rung 1 of 2.")
    click(panel, "Next rung", "The computer starts")
    assert "You have climbed the whole ladder!" in text(panel)[:60]
    assert kept == [1, 2]
    assert reports == [(False, 0), (True, 2)]
    click(panel, "Climb it again", *WIN_THE_FIRST)
    assert kept == [1, 2]


@pytest.mark.parametrize(
    ("saved", "rung"), [(1, 2), (2, 2), (3, 1), (-1, 1), (True, 1), ("1", 1), ([1], 1)]
)
def test_the_rung_comes_back(saved, rung):
    panel, _, reports = attached(saved)
    assert f"Rung {rung} of 2." in text(panel)
    assert ("whole ladder" in text(panel)) is (saved == 2)
    assert not reports


def test_no_winning_move_is_named():
    panel = ladder(Nim(), [(2,)])
    click(panel, "I start", "Take 1 from plate 1, leaving (1,)")
    assert "gave the win away" in text(panel)
    assert "Take 2" not in panel._html
    assert list(buttons(panel)) == ["Try this rung again"]


def test_a_draw_climbs_a_rung_only_where_nobody_can_win():
    game = game_of({"level": ["tie"], "ahead": ["tie", "won"], "tie": [], "won": []}.get)
    type(game).ending = lambda self, position: 0 if position == "tie" else -1
    panel = ladder(game, ["level", "ahead"])
    click(panel, "I start", "Move to 'tie'", "Next rung", "I start", "Move to 'tie'")
    assert "It is a draw." in text(panel)
    assert list(buttons(panel)) == ["Try this rung again"]
