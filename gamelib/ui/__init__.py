"""Boards and pictures for a notebook. Each function returns a widget."""

from gamelib.ui import explore
from gamelib.ui.graphs import graph
from gamelib.ui.ladders import ladder
from gamelib.ui.marking import mark
from gamelib.ui.pictures import picture
from gamelib.ui.playing import play
from gamelib.ui.tables import play_table

__all__ = ["explore", "graph", "ladder", "mark", "picture", "play", "play_table"]
