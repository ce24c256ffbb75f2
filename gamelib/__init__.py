"""Two-player number games: their rules, their formulas, and search to check one by the other."""

from typing import Any

from gamelib.checks import Verdict, check_rule, check_strategy
from gamelib.game import Game
from gamelib.games.counting import Counting
from gamelib.games.euclid import Euclid
from gamelib.games.multiplication import Multiplication
from gamelib.games.nim import Nim
from gamelib.games.octal import Octal
from gamelib.games.subtraction import Subtraction
from gamelib.games.sum import Sum
from gamelib.games.wythoff import Wythoff
from gamelib.limits import TooLargeError
from gamelib.multiplayer import loss_chances, simulate
from gamelib.solver import Solver

__all__ = [
    "Counting",
    "Euclid",
    "Game",
    "Multiplication",
    "Nim",
    "Octal",
    "Solver",
    "Subtraction",
    "Sum",
    "TooLargeError",
    "Wythoff",
    "check_rule",
    "check_strategy",
    "loss_chances",
    "simulate",
]


def _display(verdict: Verdict) -> Any:
    # Joined up here, and late, so that the widgets load only when a notebook shows a verdict.
    from gamelib.ui.verdicts import bundle

    return bundle(verdict)


Verdict._display = _display
