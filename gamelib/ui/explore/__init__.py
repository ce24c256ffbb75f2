"""The lessons' explorers, one file a topic. Each returns a widget: make it a cell's last line.

An explorer is a function `paint(room, **values)` that gives a picture and a caption. It goes with
its controls to `adjustable`, or to `plotted` for matplotlib. A slide has room for 860 by 430
pixels. A slider that starts empty names the value for its still picture: `Slider(..., still=81)`.
"""

from gamelib.ui.explore.counting import laps, stops
from gamelib.ui.explore.euclid import cone, tree
from gamelib.ui.explore.hackenbush import twigs
from gamelib.ui.explore.multiplication import ranges
from gamelib.ui.explore.nim import bouton, fractal
from gamelib.ui.explore.patterns import clock, fold, values
from gamelib.ui.explore.points import stretches
from gamelib.ui.explore.sums import heat_map, mex_at_work
from gamelib.ui.explore.three_players import chances
from gamelib.ui.explore.tic_tac_toe import cuts
from gamelib.ui.explore.wythoff import endings, lines, sieve

__all__ = [
    "bouton",
    "chances",
    "clock",
    "cone",
    "cuts",
    "endings",
    "fold",
    "fractal",
    "heat_map",
    "laps",
    "lines",
    "mex_at_work",
    "ranges",
    "sieve",
    "stops",
    "stretches",
    "tree",
    "twigs",
    "values",
]
