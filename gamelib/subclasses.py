"""Keep every answer true when a game is subclassed, copied or changed.

Nothing here is about who wins, so a first reader can skip it.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from inspect import getattr_static, signature
from operator import is_
from typing import Any, TypeVar

T = TypeVar("T")
C = TypeVar("C", bound=type)

RULES = ("moves", "leaves", "ending", "points", "loops")
FORMULAS = (
    *("outcome", "mover_wins", "best_moves", "winning_moves", "grundy", "grundy_values", "period"),
    *("_moves_to_value", "_leaves_worth"),
)
SMALL = 64


def prepare(kind: type, plain: type) -> None:
    """Called for each new class of game. The methods of `plain` hold for any rules."""
    for name in ("moves", "leaves"):
        method = getattr(kind, name, None)
        if hasattr(method, "cache_info") and not hasattr(method, "fresh"):
            setattr(kind, name, _never_dry(getattr_static(kind, name)))
    for name in FORMULAS:
        writer = next((base for base in kind.__mro__ if name in vars(base)), plain)
        method = vars(writer).get(name)
        if writer is not plain and callable(method) and hasattr(method, "__get__"):
            setattr(kind, name, Formula(kind, writer, plain, name))
    for name, field in getattr(kind, "__dataclass_fields__", {}).items():
        if name in vars(kind):  # `last = 20` is a default for @dataclass only if it has a type.
            kind.__annotations__.setdefault(name, field.type)


class Formula:
    """A method that answers only for the rules that it was written for."""

    def __init__(self, kind: type, writer: type, plain: type, name: str) -> None:
        self.kind, self.plain, self.name, self.method = kind, plain, name, vars(writer)[name]
        bases = kind.__mro__[kind.__mro__.index(writer) :]
        self.rules = rules_of(bases)
        self.misere = next((base.misere for base in bases if hasattr(base, "misere")), False)
        self.is_own = writer is kind

    def holds_for(self, game: Any) -> bool:
        if type(game) is self.kind and self.is_own:
            return True
        return (game.misere == self.misere or self._takes_misere) and all(
            rule_of(game, name) is rule for name, rule in self.rules.items()
        )

    def __get__(self, game: Any, kind: type | None = None) -> Any:
        method = self.method
        # Through super(), the caller has asked for this very formula.
        is_stale = game is not None and not self.holds_for(game)
        if is_stale and getattr_static(type(game), self.name) is self:
            method = formula(game, self.name) or vars(self.plain)[self.name]
        return method.__get__(game, kind)

    @cached_property
    def _takes_misere(self) -> bool:
        return "misere" in signature(getattr_static(self.kind, "__init__")).parameters


def rules_of(bases: tuple[type, ...]) -> dict[str, object]:
    """The first class's rules, without one that it leaves to its subclasses, as HeapGame does."""
    return {
        name: next(getattr(base, name) for base in bases if name in vars(base))
        for name in RULES
        if any(name in vars(base) for base in bases[1:])
    }


def rule_of(game: object, name: str) -> object:
    return vars(game).get(name, getattr(type(game), name))


def formula(game: object, name: str) -> Any:
    """The nearest formula of this name that holds for the game, or None."""
    for base in type(game).__mro__:
        if type(found := vars(base).get(name)) is Formula and found.holds_for(game):
            return found.method
    return None


def settable(kind: C) -> C:
    """Lets a subclass give a setting as `last = 20`, which the dataclass would overwrite."""
    init = vars(kind)["__init__"]
    names = list(signature(init).parameters)[1:]

    @wraps(init)
    def with_settings(game: Any, *given: Any, **named: Any) -> None:
        unsaid = (name for name in names[len(given) :] if hasattr(type(game), name))
        init(game, *given, **{name: getattr(type(game), name) for name in unsaid} | named)

    kind.__init__ = with_settings  # type: ignore[misc]
    return kind


def recall(game: Any, make: Callable[[Any], Any], ask: Callable[[Any], T]) -> T:
    """`ask(make(game))`, where what is made is kept for as long as the game stays the same."""
    memory = vars(game).get("_memory")
    if memory is None or not memory.is_of(game):
        memory = vars(game)["_memory"] = _Memory()
    try:
        if make not in memory.kept:
            memory.kept[make] = make(game)
        return ask(memory.kept[make])
    finally:
        memory.state = _state(game)  # Afterwards, since `moves` may count its own calls.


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
    state = [game, game.misere, game.loops, *vars(game).values(), *vars(type(game)).values()]
    for value in [value for value in state if type(value) in (list, set, dict)]:
        if len(value) <= SMALL:
            state += value.values() if type(value) is dict else value
    return state


def _never_dry(cached: Any) -> Any:
    """A cache hands the same generator back, used up. Lists it may keep."""
    function = getattr(cached, "__func__", cached)

    @wraps(function, updated=())
    def fresh(*arguments: Any) -> Any:
        given = function(*arguments)
        return function.__wrapped__(*arguments) if isinstance(given, Iterator) else given

    vars(fresh).update(cache_info=function.cache_info, cache_clear=function.cache_clear, fresh=True)
    return type(cached)(fresh) if isinstance(cached, staticmethod | classmethod) else fresh
