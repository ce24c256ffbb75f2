import re
from pathlib import Path

import pytest

from gamelib import Game
from gamelib.ui import palette, play
from tests.ui.driving import click, line, problem, targets, text
from tests.ui.games import Chomp

PEOPLE = ["person", "person"]


def drawn_by(draw):
    """Take one or two."""
    members = {"moves": lambda self, n: range(max(n - 2, 0), n), "draw": draw}
    return type("Own", (Game,), members)()


def shapes(panel):
    return re.findall(r"<(?:rect|circle) [^>]*>", panel._html)


def test_chomp_is_played_on_the_chocolate_and_stays_put():
    panel = play(Chomp(), (3, 3), PEOPLE)
    before = shapes(panel)
    click(panel, "Move to (3, 1)", "Move to (1, 1)")
    assert line(panel) == [(3, 3), (3, 1), (1, 1)]
    assert "Move to:" not in text(panel)
    assert set(shapes(panel)) < set(before)  # The paper too, so the picture has kept its size.


def test_the_manuals_example_runs():
    page = Path(__file__).parents[2].joinpath("docs", "reference.md").read_text("utf-8")
    [source] = [code for code in re.findall(r"```python\n(.*?)```", page, re.S) if "canvas" in code]
    names = {}
    exec(source, names)
    panel = play(names["Chomp"](), (2, 2))
    assert len(targets(panel)) == 3
    assert "Move to:" not in text(panel)


@pytest.mark.parametrize(
    "shape",
    [
        lambda canvas, move: canvas.square(0, 0, move=move, width=0.2),
        lambda canvas, move: canvas.circle(-3, 2.5, "red", "<b>", move=move),
        lambda canvas, move: canvas.line(0, 0, 0, 0, move=move),
        lambda canvas, move: canvas.text(0, 0, "하나", move=move),
    ],
)
def test_any_shape_carries_a_move_and_the_other_moves_are_buttons(shape):
    panel = play(drawn_by(lambda self, n, canvas: shape(canvas, n - 1 if n else None)), 5, PEOPLE)
    assert list(targets(panel)) == ["Move to 4", "Move to 3"]
    assert "<b>&" not in panel._html
    click(panel, "Move to 4", "Move to 2")
    assert line(panel) == [5, 4, 2]
    assert "Move to:" not in text(panel)


def test_an_empty_drawing_leaves_the_game_playable():
    assert len(targets(play(drawn_by(lambda self, n, canvas: None), 5))) == 2


def test_the_movers_colour_follows_the_seat():
    def draw(self, n, canvas):
        canvas.square(0, 0, canvas.mine, f"seat{canvas.seat}")

    panel = play(drawn_by(draw), 5, PEOPLE)
    for seat, move in (0, "Move to 4"), (1, "Move to 3"), (0, "Move to 2"):
        assert palette.SEATS[seat] in shapes(panel)[1]
        assert f"seat{seat} A B" in text(panel)
        click(panel, move)


def endless(self, n, canvas):
    while True:
        canvas.circle(0, 0)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda self, n, canvas: canvas.square(0, 0, move=1), "no move leads there from 5"),
        (lambda self, n, canvas: canvas.square(0, 0, "mauve"), "'mauve' is not a colour"),
        (lambda self, n, canvas: canvas.square(0, 0, [1]), "[1] is not a colour"),
        (lambda self, n, canvas: canvas.square((0, 0), 1), "x must be a number, not (0, 0)"),
        (lambda self, n, canvas: canvas.circle(300, 200), "counts squares, not pixels"),
        (lambda self, n, canvas: canvas.circle(0, float("nan")), "not nan"),
        (lambda self, n, canvas: canvas.circle(0, 0, size=0), "size must be 0.2 or more"),
        (lambda self, n, canvas: canvas.text(0, 0, 1 // 0), "1 // 0"),
        (lambda self, n, canvas: canvas.star(0, 0), "no attribute 'star'"),
        (lambda self, canvas, n: None, "write def draw(self, position, canvas)"),
        (endless, "holds 2000 shapes"),
    ],
)
def test_a_slip_is_explained_and_the_game_goes_on(draw, message):
    panel = play(drawn_by(draw), 5, PEOPLE)
    assert message in text(panel)
    click(panel, "Move to 4")
    assert (line(panel), problem(panel)) == ([5, 4], "")


def never(*arguments):
    pytest.fail("This is not a drawing.")


@pytest.mark.parametrize("draw", [0, None, "tie", lambda self, deck, hand: never(), never])
def test_another_attribute_named_draw_is_left_alone(draw):
    panel = play(drawn_by(draw), 5, PEOPLE)
    click(panel, "Move to 3")
    assert line(panel) == [5, 3]
