"""Boards and pictures for a notebook. Each function returns a widget."""

from gamelib.ui import explore
from gamelib.ui.views.coin_table import play_table
from gamelib.ui.views.graph import graph
from gamelib.ui.views.ladder import ladder
from gamelib.ui.views.marking import mark
from gamelib.ui.views.playing import play
from gamelib.ui.views.who_wins import picture

__all__ = ["explore", "graph", "ladder", "mark", "picture", "play", "play_table"]
