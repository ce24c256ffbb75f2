"""What the explorers draw. nbval ignores a PNG, so the data behind each plot is checked here."""

import gc
import re
from itertools import product

import pytest
from matplotlib.figure import Figure

from gamelib import Counting, Euclid, Multiplication, Octal, Solver, Wythoff, loss_chances
from gamelib.ui import explore, palette
from gamelib.ui.explore.diagrams import sieved
from tests.ui.driving import click, problem, text


def axes(panel):
    return panel.view.painted[0].axes


def points(panel, label):
    [drawn] = [line for line in axes(panel).lines if line.get_label() == label]
    return [tuple(point) for point in drawn.get_xydata().tolist()]


def losing_badges(panel):
    found = re.findall(rf'fill="{palette.LOSE}"[^>]*></rect><text[^>]*>([^<]+)<', panel._html)
    return [words for words in found if words != "the mover loses"]


@pytest.mark.parametrize("name", explore.__all__)
def test_every_control_works_at_both_ends(name):
    panel = getattr(explore, name)(*[Octal(".77")] * (name == "values"))
    for value in ("9999", "0"):
        for key in list(panel.screen.controls.actions):
            before = panel.view.values.copy()
            panel._press(key, str(min(2, int(value))) if key == "Show" else value)
            assert problem(panel) == "", (key, before)


def test_stops():
    panel = explore.stops()
    panel._press("First", "2")
    panel._press("Least", "2")
    assert losing_badges(panel) == [str(n + o) for n in range(4, 30, 5) for o in (0, 1)]


def test_fold_and_clock():
    fold, clock = explore.fold(), explore.clock()
    assert "do not line up" in text(fold)
    fold._press("Width", "7")
    assert "The columns line up" in text(fold)
    assert losing_badges(clock) == [str(n) for n in range(0, 40, 6)]


@pytest.mark.parametrize(("shape", "nodes"), [(0, 68), (1, 9), (2, 4)])
def test_tree(shape, nodes):
    panel = explore.tree()
    panel._press("Show", str(shape))
    assert losing_badges(panel) == []
    panel._press("Positions labelled", "99")
    assert f"Nodes: {nodes}." in text(panel)
    assert set(losing_badges(panel)) == {"10,12", "0,2"}


def test_sieve():
    labels, search = sieved(9), Solver(Wythoff())
    assert all(search.mover_wins(square) == wins for square, wins in labels.items())
    assert labels[12, 20] is False


def test_boutons_table():
    panel = explore.bouton()
    panel._press("Cells filled", str(3 * 9 + 6))
    assert "(3, 5, 6) is losing" in text(panel)
    click(panel, "Binary")
    assert "0110" in text(panel)


def test_cone():
    search = Solver(Euclid())
    lost = [pair for pair in product(range(1, 31), repeat=2) if not search.mover_wins(pair)]
    assert points(explore.cone(), "the mover loses") == lost


def test_ranges():
    panel = explore.ranges()
    panel._press("Least factor", "3")
    bars = [bar.get_paths()[0].get_extents() for bar in axes(panel).collections]
    for target in range(2, 800):
        [bar] = [bar for bar in bars if bar.x0 < target <= bar.x1]
        assert (bar.y0 > 0) == Solver(Multiplication(target, 3, 9)).mover_wins(1)


def test_lines():
    search = Solver(Wythoff())
    lost = [pair for pair in product(range(31), repeat=2) if not search.mover_wins(pair)]
    assert points(explore.lines(), "the mover loses") == lost


def test_tables_of_shades():
    assert axes(explore.fractal()).images[0].get_array()[5, 8] == 13
    row = axes(explore.heat_map()).images[0].get_array()[10, :8]
    assert row.tolist() == [10, 11, 9, 8, 13, 12, 0, 15]


def test_chances():
    panel = explore.chances(games=20_000)
    exact = [(n, loss_chances(Counting(), n, 3)[-1]) for n in range(1, 31)]
    assert points(panel, "exact") == exact
    assert dict(points(panel, "played out")) == pytest.approx(dict(exact), abs=0.02)


def test_values():
    assert points(explore.values(Octal(".77")), "the mover wins")[:5] == [
        *enumerate([1, 2, 3, 1, 4], 1)
    ]


def test_a_hundred_slider_moves_leak_nothing():
    def census():
        gc.collect()
        figures = sum(type(thing) is Figure for thing in gc.get_objects())
        return figures, len(axes(panel).get_children())

    panel = explore.lines()
    before = census()
    for size in range(31, 131):
        panel._press("Size", str(size))
    assert census()[0] <= before[0]
    assert census()[1] == before[1]
