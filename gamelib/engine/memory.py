"""What has been worked out about a game is kept only for as long as it must still be true.

A game's `moves` may read anything at all, so no look at the game can show every edit. Instead all
is forgotten wherever a learner may have made one: at each cell, check, board and picture.
"""

import sys
from collections.abc import Callable
from operator import is_
from typing import Any, TypeVar

T = TypeVar("T")

SMALL = 64  # A list, set or dict up to this long is looked into at every question.

_era = object()


def forget(*cell: object) -> None:
    """From now on, every game is searched afresh."""
    global _era
    _era = object()


def recall(game: Any, make: Callable[[Any], Any], ask: Callable[[Any], T], keeper: Any = None) -> T:
    """`ask(make(game))`, where what is made stays with `keeper`, or else with the game."""
    held = vars(game if keeper is None else keeper)
    memory = held.get("_memory")
    if memory is None or not memory.is_of(game):
        memory = held["_memory"] = _Memory()
        _forget_at_each_cell()
    try:
        if make not in memory.kept:
            memory.kept[make] = make(game)
        return ask(memory.kept[make])
    finally:
        memory.state = _state(game)  # Afterwards, since `moves` may count its own calls.


def notebook_shell() -> Any:
    """Or None outside a notebook. IPython is slow to import, and a notebook has it already."""
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    return get_shell and get_shell()


def _forget_at_each_cell() -> None:
    shell = notebook_shell()
    if shell and forget not in shell.events.callbacks["pre_run_cell"]:
        shell.events.register("pre_run_cell", forget)


class _Memory:
    def __init__(self) -> None:
        self.state: list[object] = []
        self.kept: dict[object, Any] = {}

    def is_of(self, game: Any) -> bool:
        state = _state(game)
        return len(state) == len(self.state) and all(map(is_, state, self.state))

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return _Memory, ()


def _state(game: Any) -> list[object]:
    """What shows an edit between two questions: the attributes of the game and of its class."""
    own = getattr(game, "__dict__", {}).values()
    state: list[Any] = [_era, game, game.misere, getattr(game, "loops", 0)]
    state += [*own, *vars(type(game)).values()]
    for value in [value for value in state if type(value) in (list, set, dict)]:
        if len(value) <= SMALL:
            state += value.values() if type(value) is dict else value
    return state
