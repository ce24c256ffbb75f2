"""The lessons' explorers. Each returns a widget: make it the last line of a cell."""

from gamelib.ui.explore.diagrams import (
    bouton,
    clock,
    endings,
    fold,
    mex_at_work,
    sieve,
    stops,
    tree,
)
from gamelib.ui.explore.plots import chances, cone, fractal, heat_map, lines, ranges, values

__all__ = [
    "bouton",
    "chances",
    "clock",
    "cone",
    "endings",
    "fold",
    "fractal",
    "heat_map",
    "lines",
    "mex_at_work",
    "ranges",
    "sieve",
    "stops",
    "tree",
    "values",
]
