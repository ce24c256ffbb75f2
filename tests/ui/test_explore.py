"""What the explorers draw. nbval ignores a PNG, so the data behind each plot is checked here."""

import gc
import re
import subprocess
import sys
from base64 import b64decode
from itertools import product

import pytest
from matplotlib.figure import Figure

from gamelib import (
    CoinPoints,
    CoinRow,
    Counting,
    Euclid,
    Multiplication,
    Nim,
    Octal,
    Ring,
    Solver,
    Subtraction,
    TicTacToe,
    TooLargeError,
    Wythoff,
    host,
    loss_chances,
)
from gamelib.ui import explore
from gamelib.ui.explore import tic_tac_toe
from gamelib.ui.explore.wythoff import sieved
from gamelib.ui.trees import Node
from gamelib.ui.views.adjustable import Choice, Switch
from tests.helpers import game_of
from tests.ui.driving import text
from tests.ui.measuring import PHONE, labels, losing, on_a_phone, pictures, set_to, size

KAYLES = Octal(".77")
EXPLORERS = [(name, ()) for name in explore.__all__ if name != "values"]
EXPLORERS += [(name, (KAYLES,)) for name in ("values", "fold", "clock")]
SCROLLS = {"tree", "cuts"}


def axes(panel):
    return panel.view.painted[0].axes


def points(panel, label):
    [drawn] = [line for line in axes(panel).lines if line.get_label() == label]
    return [tuple(point) for point in drawn.get_xydata().tolist()]


def still_words(panel):
    [encoded] = re.findall(r'base64,([^"]*)', panel.view.still()["text/html"])
    return re.findall(r">([^<]+)</text>", b64decode(encoded).decode())


@pytest.mark.parametrize(("name", "given"), EXPLORERS)
def test_each_control_changes_what_is_drawn(name, given):
    panel = getattr(explore, name)(*given)
    for key, control in panel.view.controls.items():
        first, seen = panel.view.values[key], []
        for value in (1, 0) if isinstance(control, Switch | Choice) else (9999, 0, 2):
            set_to(panel, **{key: value})
            seen.append(text(panel) if key == "period" else "".join(pictures(panel)))
        assert len(set(seen)) > 1, key
        if not isinstance(control, Switch | Choice):
            set_to(panel, **{key: first})


@pytest.mark.parametrize(("name", "given"), EXPLORERS)
def test_each_fits_a_slide_and_a_phone(name, given):
    panel = getattr(explore, name)(*given)
    width, height = size(*pictures(panel))
    assert width <= 900 and height <= 430
    [narrow] = pictures(on_a_phone(panel))
    if name not in SCROLLS:
        assert size(narrow)[0] <= PHONE


def test_stops():
    panel = set_to(explore.stops(least=2), first=2)
    assert losing(panel) == [str(n + o) for n in range(4, 30, 5) for o in (0, 1)]


def test_fold_and_clock():
    assert "do not line up" in text(explore.fold())
    assert "The columns line up" in text(set_to(explore.fold(), width=7))
    assert losing(explore.clock()) == [str(n) for n in range(0, 40, 6)]


def test_the_values_of_kayles_line_up_only_from_71():
    panel = set_to(explore.fold(KAYLES), width=12, first=70, period=1)
    assert "do not line up. From heap 71 on, the period is 12. That is proved." in text(panel)
    assert "The columns line up" in text(set_to(panel, first=71))


@pytest.mark.parametrize("tool", [explore.values, explore.fold, explore.clock])
def test_a_period_is_proved_seen_or_not_found(tool):
    own = game_of(lambda n: [n - take for take in (1, 3, 4) if take <= n])
    squares = game_of(lambda n: [n - k * k for k in range(1, 50) if k * k <= n])
    assert "period is" not in text(tool(KAYLES))
    assert "seems to be 7. That is only seen" in text(set_to(tool(own), period=1))
    assert "is 7. That is proved" in text(set_to(tool(Subtraction([1, 3, 4])), period=1))
    assert "No period was found" in text(set_to(tool(squares), period=1))


@pytest.mark.parametrize("tool", [explore.values, explore.fold, explore.clock])
def test_the_pattern_tools_take_any_game_of_heaps_and_refuse_others(tool):
    for game in (Ring(), Counting(), Nim(), Octal(".07"), CoinPoints([1, 3, 4])):
        assert "period" in text(set_to(tool(game), period=1)).partition("Look for a period")[2]
    for game in (Wythoff(), TicTacToe()):
        with pytest.raises((TypeError, ValueError), match="position"):
            tool(game)


def test_values():
    assert points(explore.values(KAYLES), "the mover wins")[:5] == [*enumerate([1, 2, 3, 1, 4], 1)]
    assert points(explore.values(Ring()), "a draw") == [(1, 0), (4, 0), (6, 0), (9, 0)]
    ahead = points(explore.values(CoinPoints([1, 3, 4])), "the mover ends ahead")
    assert ahead[:3] == [(1, 1), (3, 3), (4, 4)]


def test_sieve():
    found, search = sieved(9), Solver(Wythoff())
    assert all(search.outcome(square) == label for square, label in found.items())
    assert found[12, 20] == -1


def test_boutons_table():
    panel = set_to(explore.bouton(), filled=3 * 9 + 6)
    assert "(3, 5, 6) is losing" in text(panel)
    assert "0110" in text(set_to(panel, binary=1))


def test_the_still_of_boutons_table_is_full_though_the_live_one_is_not():
    panel = explore.bouton()
    assert still_words(panel)[18:] == [str(a ^ b) for a, b in product(range(9), repeat=2)]
    assert "(2, 3, 1) is losing" in text(panel)


def test_cone():
    search = Solver(Euclid())
    lost = [pair for pair in product(range(1, 31), repeat=2) if not search.mover_wins(pair)]
    assert points(explore.cone(), "the mover loses") == lost


def test_ranges():
    panel = set_to(explore.ranges(), low=3)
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


@pytest.mark.parametrize(("order", "count"), [("cells", 18_297), ("centre", 7_275)])
def test_the_search_that_is_drawn_is_alpha_beta(order, count):
    class Lazy(Node):  # The whole tree has half a million nodes.
        def __init__(self, position):
            self.position = position

        @property
        def children(self):
            return [Lazy(move) for move in tic_tac_toe.ordered(self.position, order)]

    assert len(tic_tac_toe.visits(Lazy("." * 9), prune=True)[0]) == count


def test_cuts_depend_on_the_order_and_never_change_the_outcome():
    panel, counts = explore.cuts(), []
    start = explore.cuts.__defaults__[0]
    for number, order in enumerate(tic_tac_toe.ORDERS):
        counts.append(int(re.search(r"visited: (\d+)", text(set_to(panel, order=number)))[1]))
        root = tic_tac_toe.grown(start, order)
        seen = tic_tac_toe.visits(root, prune=True)[0]
        assert counts[-1] == len(seen)
        assert tic_tac_toe.bounds(root, set(seen)) == (TicTacToe().outcome(start),) * 2
    assert counts[2] < counts[1] < counts[0] <= counts[3]
    assert re.search(r"visited: (\d+) of \1\.", text(set_to(panel, prune=1)))
    with pytest.raises(TooLargeError, match="at most 4 cells empty"):
        explore.cuts("X...O....")


def test_stretches_are_filled_shortest_first():
    panel = set_to(explore.stretches(), filled=5)
    assert list(labels(panel)) == ["+8", "+15", "+3", "+7"]  # (8, 15) gives +7 too.
    assert CoinRow().outcome((8, 15)) == 7
    last = text(set_to(panel, filled=10))
    assert "gives 8 − 11 = −3, and the right coin gives 7 − (−4) = +11" in last
    with pytest.raises(ValueError, match="not 11"):
        explore.stretches(range(11))


def test_twigs():
    panel = explore.twigs([(0, 1), (1, 2), (1, 3), (1, 4)])
    assert labels(panel) == {}
    assert "(0 + 1) ^ (0 + 1) ^ (0 + 1) = 1" in text(set_to(panel, step=4))
    assert "The whole tree is worth (1 + 1) = 2" in text(set_to(panel, step=5))


def test_without_matplotlib_or_numpy_only_the_plots_are_missing():
    code = """
import sys
sys.modules["numpy"] = sys.modules["matplotlib"] = None
from gamelib import Nim, Octal
from gamelib import host
from gamelib.ui import explore, graph, mark, picture
graph(Nim(), (1, 2)), mark(Nim(), [(1, 2)]), picture(Nim(), [(1, 2)], grundy=True)
for name in explore.__all__:
    panel = getattr(explore, name)(*[Octal(".77")] * (name == "values"))
    if "matplotlib is not installed" in panel._html:
        print(name)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    plots = ["chances", "cone", "fractal", "heat_map", "lines", "ranges", "values"]
    assert (done.stdout.split(), done.stderr) == (plots, "")


def test_without_matplotlib_a_stored_still_is_shown(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    host.current.saved_plot = "stills/cone.png"
    assert 'src="stills/cone.png"' in explore.cone()._html
    host.current.saved_plot = ""
    assert pictures(explore.lines()) == []


def test_slider_moves_leak_nothing():
    def census():
        gc.collect()
        figures = sum(type(thing) is Figure for thing in gc.get_objects())
        return figures, len(axes(panel).get_children())

    panel = explore.lines()
    before = census()
    for largest in range(31, 41):
        set_to(panel, size=largest)
    assert census()[0] <= before[0]
    assert census()[1] == before[1]
