"""Whatever a learner edits, their next cell, check, board or picture gives true answers."""

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamelib import Game, Solver, check_rule, check_strategy
from gamelib.course import ask_example, ask_function, ask_move, ask_value
from gamelib.ui import explore, graph, ladder, mark, picture, play
from tests.ui.driving import click, text

# Each game is 2 -> 1 -> 0, which the mover loses at 2, until the edit adds the move 2 -> 0.
EDITS = {
    "a list in a dict": (
        "edges = {0: [], 1: [0], 2: [1]}",
        "self.edges[n]",
        "game.edges[2].append(0)",
    ),
    "a grid": (
        "grid = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]",
        "[to for to in range(3) if self.grid[n][to]]",
        "game.grid[2][0] = 1",
    ),
    "a long list": (
        "reach = [1] * 999",
        "range(max(0, n - self.reach[n]), n)",
        "game.reach[2] = 2",
    ),
    "a global": ("pass", "range(max(0, n - reach), n)", "reach = 2"),
    "a helper": ("pass", "helper(n)", "def helper(n): return range(n)"),
}
CELL = """from gamelib import Game, Solver
reach = 1
def helper(n): return [n - 1] if n else []
class Own(Game):
    {}
    def moves(self, n): return {}
game = Own()
solver = Solver(game)
"""


@pytest.fixture
def shell(tmp_path):
    yield InteractiveShell.instance(ipython_dir=str(tmp_path))
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("kind", EDITS)
def test_the_next_cell_sees_any_edit(shell, kind):
    *parts, edit = EDITS[kind]
    ask = "answer = [(each.mover_wins(2), each.grundy(2)) for each in (game, solver)]"
    for cell, answer in (CELL.format(*parts), (False, 0)), (edit, (True, 2)):
        shell.run_cell(cell).raise_error()
        shell.run_cell(ask).raise_error()
        assert shell.user_ns["answer"] == [answer] * 2


class Edges(Game):
    def __init__(self):
        self.edges = {0: [], 1: [0], 2: [1]}

    def moves(self, n):
        return self.edges.get(n, [0])


def pressed(panel, *names):
    click(panel, *names)
    return text(panel)


@pytest.mark.parametrize(
    "use",
    [
        lambda game: repr(check_rule(game, lambda n: n > 0, range(3))),
        lambda game: repr(check_strategy(game, lambda n: min(game.moves(n)), 2)),
        lambda game: repr(ask_move(game, 2)(0)),
        lambda game: repr(ask_value(lambda: game.grundy(2))(2)),
        lambda game: repr(ask_example(lambda n: None if game.mover_wins(n) else "No.")(2)),
        lambda game: repr(ask_function(game.mover_wins, [(2,)])(lambda n: True)),
        lambda game: picture(game, range(3))._html,
        lambda game: graph(game, 2) and game.grundy(2),
        lambda game: explore.fold(game)._html,
        lambda game: ladder(game, [2]) and game.grundy(2),
        lambda game: pressed(mark(game, range(3)), "mark 0", "check"),
        lambda game: pressed(play(game, 2), "Hint"),
    ],
)
def test_a_new_check_board_or_picture_sees_an_edit_even_in_a_script(use):
    fresh, asked = Edges(), Edges()
    fresh.edges[2].append(0)
    truth = use(fresh)
    assert (asked.mover_wins(2), asked.grundy(2)) == (False, 0)
    asked.edges[2].append(0)
    assert use(asked) == truth


def test_a_solver_notices_what_its_game_does():
    solver = Solver(game := Edges())
    assert not solver.mover_wins(2)
    game.edges[2] = [0, 1]
    assert solver.mover_wins(2)
