"""Two-player number games: their rules, their formulas, and search to check one by the other."""

from gamelib.checking.claims import check_rule
from gamelib.checking.strategies import check_strategy
from gamelib.checking.verdict import Verdict as Verdict
from gamelib.game import Game, ScoringGame
from gamelib.games.chopsticks import Chopsticks
from gamelib.games.coin_points import CoinPoints
from gamelib.games.coin_row import CoinRow
from gamelib.games.counting import Counting
from gamelib.games.euclid import Euclid
from gamelib.games.grundys_game import GrundysGame
from gamelib.games.hackenbush import Hackenbush
from gamelib.games.half_heap import HalfHeap
from gamelib.games.heap_game import HeapGame
from gamelib.games.multiplication import Multiplication
from gamelib.games.nim import Nim
from gamelib.games.octal import Octal
from gamelib.games.ring import Ring
from gamelib.games.subtraction import Subtraction
from gamelib.games.sum import Sum
from gamelib.games.tic_tac_toe import TicTacToe
from gamelib.games.turning_coins import TurningCoins
from gamelib.games.umul_gonu import UmulGonu
from gamelib.games.unequal_takes import UnequalTakes
from gamelib.games.wythoff import Wythoff
from gamelib.limits import TooLargeError
from gamelib.multiplayer import loss_chances, simulate
from gamelib.running.tracebacks import shorten_tracebacks as _shorten_tracebacks
from gamelib.solver import Solver
from gamelib.text.language import set_language

_shorten_tracebacks()

__all__ = [
    "Chopsticks",
    "CoinPoints",
    "CoinRow",
    "Counting",
    "Euclid",
    "Game",
    "GrundysGame",
    "Hackenbush",
    "HalfHeap",
    "HeapGame",
    "Multiplication",
    "Nim",
    "Octal",
    "Ring",
    "ScoringGame",
    "Solver",
    "Subtraction",
    "Sum",
    "TicTacToe",
    "TooLargeError",
    "TurningCoins",
    "UmulGonu",
    "UnequalTakes",
    "Wythoff",
    "check_rule",
    "check_strategy",
    "loss_chances",
    "set_language",
    "simulate",
]
