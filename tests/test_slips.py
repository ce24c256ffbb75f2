"""A rule that a learner states is heard, and work that is too large is refused for its reason."""

from itertools import count

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamelib import Game, GrundysGame, HeapGame, Nim, Solver, Sum, TicTacToe, TooLargeError, limits
from gamelib.engine import heaps
from gamelib.running.tracebacks import shorten_tracebacks
from gamelib.ui.boards import board_for


def test_misere_tic_tac_toe():
    class Misere(TicTacToe):
        misere = True

    assert Misere().outcome("XXXOO....") == 1
    # The known result: only the centre holds the draw.
    assert Misere().best_moves("." * 9) == ["....X...."]
    assert "Three in a line loses" in board_for(Misere()).rules()


class Down(Game):
    def moves(self, n):
        return [n - 1] * (n > 0)


def test_misere_under_an_ending_that_ignores_it():
    deaf = type("Deaf", (Down,), {"ending": lambda self, n: -1})
    with pytest.raises(ValueError, match="Write an ending of its own in Mine"):
        type("Mine", (deaf,), {"misere": True})().outcome(1)
    heeds = type("Heeds", (Down,), {"ending": lambda self, n: 1 if self.misere else -1})
    assert type("Mine", (heeds,), {"misere": True})().outcome(1) == -1


def test_points_in_a_game_that_is_not_for_points():
    with pytest.raises(ValueError, match=r"class Mine\(ScoringGame\):"):
        type("Mine", (Down,), {"points": lambda self, n, move: 1})().outcome(3)
    assert type("Helper", (Down,), {"points": lambda self, n: 1})().outcome(3) == 1


def heap_game(leaves, **more):
    return type("Own", (HeapGame,), {"leaves": staticmethod(leaves), **more})()


def test_leaves_is_asked_only_about_heaps_that_occur():
    assert heap_game({9: [(3,), (3, 3)], 3: [()]}.__getitem__).grundy((9,)) == 2


def test_a_heap_that_needs_all_the_smaller_ones_takes_a_step_a_move():
    game = heap_game(lambda n: ((k,) for k in reversed(range(n))), search_limit=300_000)
    assert game.grundy((700,)) == 700


def test_a_part_is_read_carefully_once_and_not_at_every_move(monkeypatch):
    read = []
    monkeypatch.setattr(heaps, "parts", lambda pieces: read.append(pieces) or pieces)
    rook = heap_game(
        lambda p: [((k, p[1]),) for k in range(p[0])] + [((p[0], k),) for k in range(p[1])]
    )
    assert rook.grundy(((40, 30),)) == 40 ^ 30
    assert len(read) < 3 * 41 * 31, "There are 35 moves for each part."


@pytest.mark.slow
@pytest.mark.parametrize("splits", [False, True])
def test_a_heap_of_two_billion_is_not_told_to_raise_the_limit(splits):
    calls = count()
    game = GrundysGame() if splits else heap_game(lambda n: [(n - 1,)][: next(calls) + 1])
    with pytest.raises(TooLargeError, match=r"from 2000000000 to the end.*needs a formula"):
        game.mover_wins((2 * 10**9,))
    assert next(calls) < 500_000


def test_a_heap_that_only_halves_needs_no_table():
    halving = type("Halving", (HeapGame,), {"leaves": lambda self, n: [(n // 2,)] * (n > 0)})
    assert halving().grundy((2**60,)) == 1


@pytest.mark.parametrize("game", [Nim(), Sum(Nim())])
def test_many_large_moves_are_refused(game, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PARTS", 10_000)
    wrap = (lambda heaps: (heaps,)) if isinstance(game, Sum) else tuple
    assert len(game.winning_moves(wrap((1,) * 99))) == 99
    with pytest.raises(TooLargeError, match="each is a position of 101 parts"):
        game.winning_moves(wrap((1,) * 101))


def test_the_advice_fits_the_trouble():
    with pytest.raises(TooLargeError, match="positions are large") as large:
        Solver(Nim(), limit=10**6).mover_wins((1,) * 2001)
    assert "raise the limit" not in str(large.value)
    with pytest.raises(TooLargeError, match="raise the limit"):
        Solver(Nim(), limit=10**4).mover_wins((20, 30, 40))


@pytest.fixture
def shown(monkeypatch):
    shell, traces = InteractiveShell(), []
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    monkeypatch.setattr(shell, "_showtraceback", lambda kind, error, lines: traces.append(lines))
    shorten_tracebacks()
    shell.run_cell("%colors nocolor\nfrom gamelib import *")

    def shown(cell):
        assert not shell.run_cell(cell).success
        return "\n".join(traces.pop())

    yield shown
    shell.restore_sys_module_state()


OWN = "class Mine(Game):\n    def moves(self, n):\n        return {}\nMine().outcome(3)"


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("Nim().mover_wins((1, -2))", "-2"),
        (OWN.format("5"), "must return or yield"),
        (OWN.format("[1 // 0]"), "return [1 // 0]"),
    ],
)
def test_an_error_shows_the_learners_lines_and_none_of_ours(cell, words, shown):
    trace = shown(cell)
    assert words in trace and cell.splitlines()[-1] in trace and "gamelib" not in trace


def test_a_fault_of_ours_and_verbose_mode_show_everything(shown):
    assert "nim.py" in shown("from gamelib.games.nim import nim_sum\nnim_sum(['a'])")
    assert "nim.py" in shown("%xmode Verbose\nNim().mover_wins((1, -2))")
