"""Two-player number games: their rules, their formulas, and search to check one by the other."""

from gamelib.checking.rules import check_rule
from gamelib.checking.strategies import check_strategy
from gamelib.checking.verdict import Verdict as Verdict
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
