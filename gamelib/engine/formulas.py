"""Which of a game's formulas still hold, once it has been subclassed or changed."""

from dataclasses import dataclass
from functools import cached_property, wraps
from inspect import getattr_static, signature
from typing import Any, TypeVar, dataclass_transform

from gamelib.engine.ban import solving
from gamelib.engine.kinds import is_win_or_lose
from gamelib.engine.slips import never_dry

C = TypeVar("C", bound=type)

RULES = ("moves", "leaves", "ending", "points", "loops")
FORMULAS = (
    *("outcome", "mover_wins", "best_moves", "winning_moves", "grundy", "grundy_values", "period"),
    *("_moves_to_value", "_leaves_worth"),
)


class Base:
    """What lies under `Game`: it goes over each new class of game."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        _prepare(cls, plain=next(base for base in cls.__mro__ if Base in base.__bases__))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def formula_settles(game: Any, question: str) -> bool:
    """Whether the answer follows from the game's formula for some other question."""
    if question in ("outcome", "mover_wins") and formula(game, question):
        return False  # Its own formula has asked, through super(), and the other would ask back.
    if formula(game, "outcome"):
        return True
    of_wins = ("mover_wins", "winning_moves") if question == "best_moves" else ("mover_wins",)
    return any(formula(game, name) for name in of_wins) and is_win_or_lose(game)


def keeps_moves(game: object, kind: type) -> bool:
    """Whether this is a `kind` whose moves have not been rewritten."""
    rules = rules_of(kind.__mro__)
    return isinstance(game, kind) and all(
        rule_of(game, name) is rules[name] for name in ("moves", "leaves") if name in rules
    )


def _prepare(kind: type, plain: type) -> None:
    """The methods of `plain`, which is `Game`, hold for any rules."""
    for name in ("moves", "leaves"):
        method = getattr(kind, name, None)
        if hasattr(method, "cache_info") and not hasattr(method, "fresh"):
            setattr(kind, name, never_dry(getattr_static(kind, name)))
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
        self.is_ours = writer.__module__.startswith("gamelib.")
        if self.is_ours:
            self.method = solving(self.method)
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


@dataclass_transform(frozen_default=True)
def settable(kind: C) -> C:
    """Makes it a frozen dataclass, whose subclass can give a setting as `last = 20`.

    The dataclass alone would overwrite that with its own default.
    """
    init = vars(dataclass(frozen=True)(kind))["__init__"]
    names = list(signature(init).parameters)[1:]

    @wraps(init)
    def with_settings(game: Any, *given: Any, **named: Any) -> None:
        unsaid = (name for name in names[len(given) :] if hasattr(type(game), name))
        init(game, *given, **{name: getattr(type(game), name) for name in unsaid} | named)

    kind.__init__ = with_settings  # type: ignore[misc]
    return kind
