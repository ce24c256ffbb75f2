"""Whatever a learner edits, a game's next answer is true. And a plain game is searched once."""

import copy
import pickle

import pytest

from gamelib import Game, Nim, Solver, Sum, TicTacToe, check_rule, check_strategy
from gamelib.course import ask_example, ask_function, ask_move, ask_value
from gamelib.engine.slips import Rules
from gamelib.ui import explore, graph, ladder, mark, picture, play
from tests.ui.driving import click, text

# Each game is 2 -> 1 -> 0, which the mover loses at 2, until the edit adds the move 2 -> 0.
# A line gives what comes before the class, the greatest take at n, and the edit.
SEEN = """
Base.edges = {0: [], 1: [1], 2: [1]} | max(self.edges[n] or [0]) | game.edges[2].append(2)
Base.grid = [[1], [1], [1]] | self.grid[n][0] | game.grid[2][0] = 2
Base.row = [1] * 999 | self.row[n] | game.row[2] = 2
Base.most = 1 | self.most | game.most = 2
Base.most = 1 | super().most | Base.most = 2
most = 1 | most | most = 2
most = 1 | max(most for _ in "x") | most = 2
most = 1; Base.most = property(lambda self: most) | self.most | most = 2
pair = ([1],) | max(pair[0]) | pair[0].append(2)
takes = {"a": 1} | takes.get("b", 1) * len(takes) | takes["b"] = takes.pop("a") + 1
a, b = [1], [1] | len(a) | a.append(b.pop())
takes = {1} | max(takes) | takes.add(2)
takes = deque([1]) | max(takes) | takes.append(2)
takes = [1]; look = takes.count | look(1) | takes.append(1)
takes = [1]; most = partial(max, takes) | most() | takes.append(2)
most = lambda: 1 | most() | most = lambda: 2
most = lambda takes=[1]: max(takes) | most() | most.__defaults__[0].append(2)
takes = [1]; most = (lambda own: lambda: max(own))(takes) | most() | takes.append(2)
most = lambda: most.value; most.value = 1 | most() | most.value = 2
box = type("Box", (), {})(); box.most = 1 | box.most | box.most = 2
k = 1; most = cache(lambda: k) | most() | k = 2; game.mover_wins(2); most.cache_clear()
inner = Base(); inner.moves = lambda n: [] | 1 + inner.mover_wins(1) | inner.misere = True
pass | min(1, 2) | min = max
"""
UNSURE = """
row = [1] * 99_999 | row[n] | row[2] = 2
import numpy; row = numpy.ones(3, int) | int(row[n]) | row[2] = 2
row = bytearray([1]) | row[0] | row[0] = 2
box = type("Box", (), {"__slots__": ["most"]})(); box.most = 1 | box.most | box.most = 2
settings = type(sys)("settings"); settings.most = 1 | settings.most | settings.most = 2
most = 1 | globals()["most"] | most = 2
most = 1 | eval("most") | most = 2
file.write_text("1") | int(file.read_text()) | file.write_text("2")
file.write_text("1"); name = str(file) | len(first_line(name)) | file.write_text("22")
box = type("Box", (dict,), {"__getattr__": dict.__getitem__})(k=1) | box.k | box["k"] = 2
"""
CELL = """import sys
from collections import deque
from functools import cache, partial
from gamelib import Game, HeapGame
def first_line(name):
    with open(name) as opened: return opened.readline()
class Base({base}): pass
{0}
class Own(Base):
    def {method}(self, n): return [{move} for k in range(max(0, n - ({1})), n)]
game = Own()
"""
SHAPES = {
    "Game": {"base": "Game", "method": "moves", "move": "k"},
    "HeapGame": {"base": "HeapGame", "method": "leaves", "move": "(k,)"},
}


def made(line, tmp_path, kind="Game"):
    *parts, edit = line.split(" | ")
    names = {"file": tmp_path / "most"} | ({"__name__": "__main__"} if kind == "Game" else {})
    exec(CELL.format(*parts, **SHAPES[kind]), names)
    return names["game"], lambda: exec(edit, names)


def lines(*tables):
    return [line for table in tables for line in table.split("\n") if line]


@pytest.mark.parametrize(
    ("line", "kind"),
    [(line, "Game") for line in lines(SEEN, UNSURE)]
    + [(line, "HeapGame") for line in lines(SEEN)[:7] + lines(UNSURE)[:2]],
)
def test_the_next_question_sees_any_edit(line, kind, tmp_path):
    game, edit = made(line, tmp_path, kind)
    two = 2 if kind == "Game" else (2,)
    total = Sum(game, Nim())
    for answers in (False, 0, 2, 0), (True, 2, 1, 2):
        asked = game.mover_wins(two), game.grundy(two), game.remoteness(two)
        assert (*asked, total.grundy((two, ()))) == answers
        if not answers[0]:
            edit()


@pytest.mark.parametrize("line", lines(SEEN))
def test_a_solver_sees_the_edits_that_are_cheap_to_see(line, tmp_path):
    game, edit = made(line, tmp_path)
    solver = Solver(game)
    assert not solver.mover_wins(2)
    edit()
    assert solver.mover_wins(2)


def test_a_period_follows_a_global():
    names = {"Game": Game, "__name__": "__main__"}
    exec("class Own(Game): moves = lambda self, n: [n - t for t in takes if t <= n]", names)
    game = names["Own"]()
    assert [names.update(takes=t) or game.period().length for t in ([1, 2], [1, 2, 3])] == [3, 4]


def test_a_built_in_game_that_is_given_another_rule(monkeypatch):
    game = TicTacToe()
    assert game.outcome("XX.OO....") == 1
    monkeypatch.setattr(TicTacToe, "ending", lambda self, board: 0)
    assert game.outcome("XX.OO....") == 0


@pytest.fixture
def looks(monkeypatch):
    """The positions that searches look at, counted where the game cannot see it."""
    seen, moves = [], Rules.moves
    monkeypatch.setattr(Rules, "moves", lambda self, at: seen.append(at) or moves(self, at))
    return seen


PLAIN = {
    "constants": "class Own(Game):\n moves = lambda self, n: [n - 1] * (n > 0)",
    "math": "import math\nclass Own(Game):\n def moves(self, n):\n  from math import isqrt\n"
    "  return [n - isqrt(math.gcd(n, 1))] * (n > 0)",
    "a list of takes": "takes = [1] + [10**6] * 999\nclass Own(Game):\n"
    " moves = lambda self, n: [n - t for t in takes[:1] if t <= n]",
    "a dataclass": "from dataclasses import dataclass\n@dataclass\nclass Own(Game):\n take: int = 1"
    "\n def moves(self, n): return [n - self.take] * (n > 0)",
    "a cache": "from functools import cache\nclass Own(Game):\n @cache\n"
    " def moves(self, n): return [n - 1] * (n > 0)",
    "a counter": "class Own(Game):\n calls = 0\n def moves(self, n):\n  self.calls += 1\n"
    "  return [n - 1] * (n > 0)",
    "a built-in game": "from gamelib import Subtraction\ninner = Subtraction([1])\n"
    "class Own(Game):\n moves = lambda self, n: inner.moves(n + 0 * inner.grundy(n))",
}


@pytest.mark.parametrize("kind", PLAIN)
def test_a_loop_over_a_plain_game_looks_at_each_heap_once(kind, looks):
    names = {"Game": Game, "__name__": "__main__"}
    exec(PLAIN[kind], names)
    game, heaps = names["Own"](), 10_000 if kind == "constants" else 300
    for n in range(heaps):
        assert game.mover_wins(n) == n % 2
        assert len(looks) == n + 1


@pytest.mark.parametrize(
    "use",
    [
        lambda game: check_rule(game, lambda n: n % 2 == 1, range(200)),
        lambda game: check_strategy(game, lambda n: n - 1, 199),
        lambda game: check_rule(game, lambda n: True, range(200))._repr_mimebundle_(),
        lambda game: check_rule(Sum(game), lambda heaps: True, [(n,) for n in range(200)]),
        lambda game: play(game, 100, ["perfect", "perfect"]),
        lambda game: game.period(200),
        lambda game: game.grundy_values(200),
        lambda game: str(picture(game, range(200))),
        lambda game: mark(game, range(200)),
        lambda game: explore.fold(game),
        lambda game: [*map(Solver(game).mover_wins, range(200))],
    ],
)
def test_one_piece_of_work_searches_even_an_unsure_game_once(use, looks, tmp_path):
    use(made(lines(UNSURE)[0], tmp_path)[0])
    assert 0 < len(looks) < 2000, "Afresh for each heap, it would be 5,000 or more."


def test_a_copy_of_a_game_has_a_memory_of_its_own():
    game = Edges()
    assert not game.mover_wins(2)
    for twin in copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        twin.edges = {0: [], 2: [0]}
        assert twin.mover_wins(2) and not game.mover_wins(2)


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
