import re
from itertools import product

import matplotlib.pyplot as plt
import pytest

from gamelib import Hackenbush, Solver, Sum, TurningCoins
from gamelib.course import check
from gamelib.course.lessons.no_period import BUSH, mock_turtle, tree_value, trees
from gamelib.games.hackenbush import node_values
from gamelib.games.nim import nim_sum
from gamelib.notebook.names import read_code
from tests.lessons import cells, run, run_all
from tests.lessons.shared import EveryLesson

plt.switch_backend("agg")  # Or the lesson's plt.show() would open a window, and wait.

# Values a tree in one pass, with its edges in the order given.
ONE_PASS = "lambda edges: (v := [0] * (len(edges) + 1), [v.__setitem__(a, v[a] ^ (v[b] + 1)) for a, b in {}]) and v[0]"


class TestLesson(EveryLesson):
    mistakes = {
        "half-heap-value": {
            "lambda heap: heap // 2": "odd heaps need a rule",
            "lambda heap: heap // 2 if heap % 2 == 0 else heap // 4": "may be odd again",
            "lambda heap: values[heap]": "IndexError",
            "lambda heap: heap": "the odd heaps another",
        },
        "ruler-value": {
            "lambda place: f'{place:b}'[::-1].index('1') + 1": "the values double",
            "lambda place: [8, 1, 2, 1, 4, 1, 2, 1][place % 8]": "place 16",
            "lambda place: place": "odd places",
        },
        "one-more-edge": {
            "'BDEGAFC'": "can raise a value",
            "'EBGAFC'": "suppose that first",
            "'BEAGFC'": "which values the top tree can reach",
            "'BEGAC'": "reaches the value 0",
            "'BEGAF'": "not finished",
        },
        "tall-tree": {
            "lambda edges: len(edges)": "counts the edges",
            "lambda edges: node_value(nodes_above(edges), 0)": "too long for recursion",
            "lambda edges: len(nodes_above(edges)[0]) % 2": "before it is ready",
            ONE_PASS.format("reversed(edges)"): "may come in any order",
            ONE_PASS.format("sorted(edges)[::-1]"): "need not have a larger number",
            "lambda edges: 0": "from the ground up",
        },
        "one-cut": {"(0, 1)": "value 2", "(1, 4)": "no edge (1, 4)"},
        "three-half-heaps": {
            "(2, 13, 9)": "Find another",
            "(4, 13, 9)": "would win at Nim",
            "(63, 13, 9)": "do not cancel",
        },
        "at-least-half": {
            "lambda heap: half.grundy(heap)": "at most half",
            "lambda heap: len(f'{heap:b}')": "heap 0 has no move",
            "lambda heap: heap and int(__import__('math').log2(heap)) + 1": "A float",
            "lambda heap: heap": "From 5 coins",
        },
        "mock-turtles": {
            "lambda place: place": "game with two coins",
            "lambda place: 2 * place + 1 - place.bit_count() % 2": "from 1, not from 0",
            "lambda place: 2 ** min(place - 1, 9)": "a dozen values",
        },
    }


def test_the_figures_of_the_half_heap(lesson):
    values, half = lesson.values, lesson.half
    assert values[:100] == [*map(Solver(half).grundy, range(100))]
    assert values[::2] == [*range(250)] and values[1::2] == values[:250]
    assert all(sorted(values[n : 2 * n]) == [*range(n)] for n in range(1, 250))
    assert values[4:8] == [2, 1, 3, 0] and [values[n] for n in (100, 13, 9)] == [50, 3, 2]
    assert [n for n in range(100) if values[n] == 1] == [2, 5, 11, 23, 47, 95]
    assert all(values[n] == int("0" + f"{n:b}".rstrip("1")[:-1], 2) for n in range(500))
    assert Sum(half, half, half).winning_moves((100, 13, 9)) == [(95, 13, 9)]


def test_the_figures_of_turning_coins(lesson):
    assert "HHHTTT" in Solver(TurningCoins("two")).winning_moves("THHTTH")
    for turn, lone in ("two", int), ("run", lesson.ruler.__getitem__), ("three", mock_turtle):
        solver = Solver(TurningCoins(turn))
        for row in map("".join, product("HT", repeat=7)):
            heads = [place for place, coin in enumerate(row, 1) if coin == "H"]
            assert solver.grundy(row) == nim_sum(map(lone, heads))


def test_the_moves_from_a_lone_head_at_twelve(lesson):
    runs = [lesson.ruler[left:12] for left in range(12, 6, -1)]
    assert [run[0] for run in runs[1:]] == [1, 2, 1, 8, 1] and lesson.ruler[12] == 4
    assert [*map(nim_sum, runs)] == [0, 1, 3, 2, 10, 11]


def test_a_losing_cut_is_played_on():
    assert check("one-cut", (7, 8)).counterexample == Hackenbush().as_position(BUSH[:7] + BUSH[8:])


def test_the_figures_of_the_trees(lesson):
    search = Solver(Hackenbush())
    assert [*map(search.grundy, (lesson.stalk, lesson.fork, lesson.fork[:2]))] == [3, 1, 2]
    assert not search.mover_wins([*lesson.fork, (0, 4)])
    assert tuple(lesson.bush) == BUSH and len(search.winning_moves(BUSH)) == 1
    assert (node_values(BUSH)[1] + 1, node_values(BUSH)[7] + 1) == (6, 2)
    assert [edge for edge in BUSH if check("one-cut", edge[::-1])] == [(1, 3)]
    for (edges,) in trees()[:30]:
        recursive = lesson.node_value(lesson.nodes_above(edges), 0)
        assert tree_value(edges) == recursive == search.grundy(edges)
    assert len(trees()[-1][0]) == 100_000


@pytest.fixture
def plotting(notebook):
    """The indexes of the cell that plots, and of the one that makes its slider."""
    found = [i for i, cell in enumerate(cells(notebook)) if cell.cell_type == "code"]
    return [i for i in found if "plot_values" in cells(notebook)[i].source]


@pytest.fixture
def shown(monkeypatch):
    """The dots of the last scatter in each plot that is shown."""
    plots = []

    def show():
        plots.append(plt.gca().collections[-1].get_offsets().tolist())
        plt.close("all")

    monkeypatch.setattr(plt, "show", show)
    return plots


def test_the_slider_plots_the_table_again(lesson, shown):
    [size] = lesson.slider.widget.kwargs_widgets
    for end in size.min, size.max:
        size.value = end
        assert shown[-1] == [[heap, lesson.values[heap]] for heap in range(end)]
    assert (size.min, size.max) == (20, 500)


def test_the_suggested_changes_pick_out_one_line_of_the_fan(notebook, plotting, shown):
    plot, slider = plotting
    first, second = (
        re.search(r"```python\n(.*?)```", cell.source, re.DOTALL)[1].splitlines()
        for cell in cells(notebook)[slider + 1 : slider + 3]
    )
    for choice, line in (first[0], 1), (second[0], 1), (second[0], 2), (second[0], 3):
        code = cells(notebook)[plot].source.replace("(size):", f"(size, line={line}):")
        code = code.replace("plt.show()", f"{choice}; {first[1]}; plt.show()")
        run(code, run_all(notebook)[plot][1].copy())
        assert shown[-1] == [[h, h >> line] for h in range(2 ** (line - 1) - 1, 60, 2**line)]


def test_the_lesson_goes_on_without_the_plot(notebook, plotting):
    plot, slider = (cells(notebook)[index] for index in plotting)
    assert "image/png" in plot.outputs[0].data
    assert slider.metadata.tags == ["nbval-ignore-output"] and not slider.outputs
    made = read_code(plot.source).defines | read_code(slider.source).defines
    for cell in cells(notebook)[plotting[1] + 1 :]:
        assert cell.cell_type != "code" or not made & read_code(cell.source).needs
