import subprocess
import sys
from itertools import count

import numpy as np
import pytest

from gamelib import Game, Nim, Solver, Subtraction, TooLargeError, Wythoff, limits
from tests.helpers import game_of


def test_moves_is_all_that_a_game_needs():
    game = game_of(lambda n: [n - k * k for k in range(1, n + 1) if k * k <= n])
    losing = [n for n in range(35) if not game.mover_wins(n)]
    assert losing == [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34]
    assert (game.winning_moves(np.int8(11)), game.grundy(4)) == ([10, 7, 2], 2)


def test_any_hashable_is_a_position_and_moves_are_listed_once():
    game = game_of({"ab": [None, None, ""], None: [], "": [None]}.get)
    assert game.winning_moves("ab") == [None]


def test_a_subclass_with_new_moves_drops_the_old_formula():
    class OnePlate(Wythoff):
        def moves(self, position):
            return Nim().moves(position)

    assert OnePlate().winning_moves((20, 30)) == [(20, 20)]


def test_remoteness():
    assert [Solver(Subtraction([1, 2])).remoteness(n) for n in range(7)] == [0, 1, 1, 2, 3, 3, 4]
    assert [Solver(Nim(True)).remoteness((n,)) for n in range(4)] == [0, 1, 2, 2]


@pytest.mark.slow
def test_a_game_a_million_moves_deep():
    assert not game_of(lambda n: [n - 1] if n else []).mover_wins(10**6)


@pytest.mark.parametrize("ending", [{}, {"ending": lambda self, n: 0}])
def test_a_loop_is_shown_and_an_error_in_moves_is_not_swallowed(ending):
    def own(moves):
        return type("Own", (Game,), {"moves": staticmethod(moves), **ending})()

    with pytest.raises(ValueError, match="1 -> 2 -> 3 -> 1"):
        own(lambda n: [n % 3 + 1]).mover_wins(0)
    calls = count(1)
    with pytest.raises(TypeError, match="has no len"):
        own(lambda n: [n - 1] if n else next(calls) and len(n)).outcome(3)
    assert next(calls) == 2


@pytest.mark.parametrize(
    "moves",
    [
        lambda n: [n + 1],
        lambda n: range(n),
        lambda n: list(range(n + 5000, n, -1)),
        lambda n: (0 for _ in count()) if n else [],
    ],
)
def test_endless_and_huge_games_stop(moves):
    with pytest.raises(TooLargeError, match=r"Solver\(game, limit=400_000\)"):
        Solver(game_of(moves), limit=100_000).grundy(10**9)


def test_a_position_that_grows_and_grows_stops():
    with pytest.raises(TooLargeError, match="large, or keep growing"):
        Solver(game_of(lambda n: [n * n + 2]), limit=100_000).grundy(10**9)


def test_moves_waiting_in_lists_count_against_the_limit():
    def moves(position):
        held.append(position)
        return [(position[0] - take, 0) for take in range(1, 30)]

    held = []
    with pytest.raises(TooLargeError):
        Solver(game_of(moves), limit=100_000).grundy((0, 0))
    assert len(held) < 1500


def test_right_answers_after_an_error_or_an_interrupt():
    interrupts = [7]

    def moves(n):
        if n in interrupts:
            interrupts.clear()
            raise KeyboardInterrupt
        return [n - k for k in (1, 2) if k <= n]

    solver = Solver(game_of(moves), limit=10_000)
    with pytest.raises(KeyboardInterrupt):
        solver.mover_wins(50)
    with pytest.raises(TooLargeError):
        solver.mover_wins(10**6)
    assert [n for n in range(60, -1, -1) if not solver.mover_wins(n)] == [*range(60, -1, -3)]


@pytest.mark.parametrize(
    ("game", "position", "error", "named"),
    [
        (game_of(lambda n: []), [1], TypeError, r"hashable, and \[1\]"),
        (game_of(lambda n: [[0]]), 1, TypeError, r"hashable, and \[0\]"),
        (game_of(lambda n: None), 1, TypeError, r"moves\(1\) gave None"),
        (Game(), 1, NotImplementedError, "needs a method moves"),
    ],
)
def test_slips_in_a_users_game(game, position, error, named):
    for ask in (game.mover_wins, game.winning_moves, game.grundy):
        with pytest.raises(error, match=named):
            ask(position)


def test_a_pipe_gets_no_progress(monkeypatch, capsys):
    monkeypatch.setattr(limits, "QUIET_SECONDS", 0)
    Solver(Nim()).grundy((15, 15))
    assert capsys.readouterr().err == ""


def test_only_long_work_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(limits, "QUIET_SECONDS", 1000)
    Solver(Nim()).grundy((15, 15))
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(limits, "QUIET_SECONDS", 0)
    Solver(Nim()).grundy((15, 15))
    assert "Searching:" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import gamelib", {"matplotlib", "ipywidgets", "anywidget", "IPython"}),
        ("import gamelib.ui as u, gamelib; u.play(gamelib.Nim(), (1, 2))", {"matplotlib"}),
    ],
)
def test_imports_stay_light(code, unwanted):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    assert not unwanted & set(subprocess.check_output(command, text=True).split())
