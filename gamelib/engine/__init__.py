"""What makes the small library deep, quick and safe. Nothing in here changes who wins.

This file is the one door: the rest of gamelib imports from it, and from no module behind it.
"""

from gamelib.engine.ban import Borrowed, solvers_banned, solving
from gamelib.engine.budget import DEFAULT_LIMIT, Budget
from gamelib.engine.formulas import Base, formula_settles, keeps_moves, settable
from gamelib.engine.heaps import leaves_of, value_each
from gamelib.engine.kinds import (
    decides_its_ending,
    has_grundy_values,
    is_scored,
    is_unequal,
    is_win_or_lose,
    require_grundy_values,
    usual_ending,
    why_no_grundy_values,
)
from gamelib.engine.memory import one_question
from gamelib.engine.reading import (
    MOST_POSITIONS,
    ending_at,
    heap_position,
    is_over,
    moves_from,
    points_for,
    read_all,
    read_positions,
)
from gamelib.engine.search import new_search, own_search
from gamelib.engine.slips import HasMoves, require_game, unwritten
from gamelib.engine.snapshots import Unread
from gamelib.engine.stack import LoopError, Position, Recursion, depth_first
from gamelib.engine.tuned import OctalValues, wythoff_table
