"""Search from the rules alone."""

import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import length_hint
from types import GeneratorType
from typing import Any, Generic, Protocol, TypeVar

from gamelib.limits import Progress, TooLargeError
from gamelib.positions import brief, hashable, route, whole

Position = TypeVar("Position", bound=Hashable)
Value = TypeVar("Value")

# Work is counted in steps. Looking at a move is one step. Keeping a position costs more, and so
# does holding a long list of moves, so that one limit bounds both time and memory.
DEFAULT_LIMIT = 40_000_000
POSITION_STEPS = 20
BYTES_PER_STEP = 24
LONG_LIST = 32
HELD_MOVE_STEPS = 4
REPORT_STEPS = 20_000

_NO_MOVES: Iterator[Any] = iter(())
_STORED = (type(iter([0])), type(iter((0,))), type(iter({0})))


class Rules(Protocol[Position]):
    @property
    def misere(self) -> bool: ...

    def moves(self, position: Position, /) -> Iterable[Position]: ...


class Solver(Generic[Position]):
    """Answers about any game, from its `moves` and `misere`. It remembers what it has solved.

    `limit` is the most steps that one question may take.
    """

    def __init__(self, game: Rules[Position], limit: int = DEFAULT_LIMIT) -> None:
        require_game(game)
        self._game = game
        self._limit = whole(limit, "limit", 1)
        self._read: Callable[[object], Position] = getattr(game, "as_position", hashable)
        self._wins: dict[Position, bool] = {}
        self._grundy: dict[Position, int] = {}
        self._remoteness: dict[Position, int] = {}

    def mover_wins(self, position: Position) -> bool:
        return self._mover_wins(self._read(position), Budget(self._limit))

    def winning_moves(self, position: Position) -> list[Position]:
        position, budget = self._read(position), Budget(self._limit)
        found: dict[Position, None] = {}
        with budget.progress:
            for move in iterate(self._game.moves(position), position, budget):
                budget.spend(POSITION_STEPS)
                if not self._mover_wins(hashable(move), budget):
                    found[move] = None
        return list(found)

    def grundy(self, position: Position) -> int:
        require_normal_play(self._game)
        budget = Budget(self._limit)
        return search(self._game.moves, self._read(position), self._grundy, mex, budget)

    def remoteness(self, position: Position) -> int:
        """How many moves the game lasts, if the winner hurries and the loser delays."""
        losing_parity = int(bool(self._game.misere))

        def label(lengths: list[int]) -> int:
            wins = [length for length in lengths if length % 2 == losing_parity]
            return 1 + (min(wins) if wins else max(lengths, default=-1))

        budget = Budget(self._limit)
        return search(self._game.moves, self._read(position), self._remoteness, label, budget)

    def _mover_wins(self, position: Position, budget: "Budget") -> bool:
        def label(wins: list[bool]) -> bool:
            return not wins[-1] if wins else bool(self._game.misere)

        # One move to a losing position settles it, so the other moves are skipped.
        return search(self._game.moves, position, self._wins, label, budget, enough=False)


class Budget:
    """The steps that one question has used."""

    def __init__(self, limit: int) -> None:
        self.limit, self.used = limit, 0
        self.progress = Progress("Searching: {done} of at most {total} steps.")

    def spend(self, steps: int) -> None:
        self.used += steps
        if self.used > self.limit:
            raise TooLargeError(
                f"The search passed its limit of {self.limit:,} steps: the game is huge or "
                "endless. If it does end, raise the limit with "
                f"Solver(game, limit={self.limit * 4:_})."
            )
        self.progress.show(self.used, self.limit)


def search(
    moves: Callable[[Position], Iterable[Position]],
    start: Position,
    known: dict[Position, Value],
    label: Callable[[list[Value]], Value],
    budget: Budget,
    enough: Value | None = None,
) -> Value:
    """Label `start` from the labels one move away, depth first and without recursion.

    Only finished labels enter `known`, so an error or an interrupt leaves it true.
    """
    if start in known:
        return known[start]
    position, options = start, iterate(moves(start), start, budget)
    labels: list[Value] = []
    stack: list[tuple[Position, Iterator[Position], list[Value]]] = []
    path = {start: None}
    look_up, steps, deepest, price = known.get, 0, -1, 0
    try:
        while True:
            for move in options:
                steps += 1
                if steps > REPORT_STEPS:
                    budget.spend(steps)
                    steps = 0
                try:
                    value = look_up(move)
                except TypeError:
                    hashable(move)
                    raise
                if value is not None:
                    labels.append(value)
                    if value is not enough:
                        continue
                    options = _NO_MOVES
                    break
                if move in path:
                    raise ValueError(_loop_sentence([*path, move]))
                if len(stack) > deepest:  # Positions that grow for ever do so with depth.
                    deepest = len(stack)
                    size = _bytes(move)
                    # The square stops a number that keeps doubling its length, before one move
                    # takes minutes. The moves still waiting in a list stay in memory too.
                    price = POSITION_STEPS + size // BYTES_PER_STEP + (size // 256) ** 2
                    waiting = length_hint(options) if type(options) in _STORED else 0
                    budget.spend(price + waiting * (size // BYTES_PER_STEP))
                else:
                    steps += price
                stack.append((position, options, labels))
                path[move] = None
                position, labels, given = move, [], moves(move)
                options = given if type(given) is GeneratorType else iterate(given, move, budget)
                break
            else:
                known[position] = value = label(labels)
                if not stack:
                    budget.spend(steps)
                    return value
                path.popitem()
                position, options, labels = stack.pop()
                labels.append(value)
                if value is enough:
                    options = _NO_MOVES
    finally:
        # A notebook keeps the last traceback, and with it everything that this frame holds.
        stack.clear()
        path.clear()
        budget.progress.clear()


def iterate(options: Iterable[Position], position: Position, budget: Budget) -> Iterator[Position]:
    if isinstance(options, (list, tuple, set)) and len(options) > LONG_LIST:
        budget.spend(HELD_MOVE_STEPS * len(options))
    try:
        return iter(options)
    except TypeError:
        raise TypeError(
            f"moves({brief(position)}) gave {brief(options)}. It must return or yield the "
            "positions one move away, and return [] when there are none."
        ) from None


def mex(values: Iterable[int]) -> int:
    """The least of 0, 1, 2, ... that is missing."""
    present, least = set(values), 0
    while least in present:
        least += 1
    return least


def require_game(game: object) -> None:
    if isinstance(game, type):
        name = game.__name__
        raise TypeError(f"{name} is a class. Make a game from it, with brackets: {name}(...).")
    if not callable(getattr(game, "moves", None)):
        raise TypeError(f"A game must have a moves method, as Nim() has. {brief(game)} has none.")


def require_normal_play(game: Rules[Any]) -> None:
    if game.misere:
        raise ValueError(
            "Grundy values exist only in normal play, and this game has misere=True. "
            "Use mover_wins, or a game with misere=False."
        )


def _bytes(position: object, depth: int = 3) -> int:
    size = sys.getsizeof(position)
    if depth and isinstance(position, tuple | frozenset):
        size += sum(_bytes(part, depth - 1) for part in position) // 2  # Parts are often shared.
    return size


def _loop_sentence(path: list[Any]) -> str:
    loop = route(path[path.index(path[-1]) :])
    return f"This game can repeat a position, so it may never end: {loop}."
