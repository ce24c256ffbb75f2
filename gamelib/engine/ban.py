"""Some exercises are about writing the solver. While their answer runs, the library's refuse."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

solvers_banned = ContextVar("solvers_banned", default=False)


class Borrowed(BaseException):
    """It is no Exception, so `except Exception` lets it through."""


def solving(method: Callable[P, T]) -> Callable[P, T]:
    """Marks a formula or a search."""

    @wraps(method)
    def unless_banned(*given: P.args, **named: P.kwargs) -> T:
        if solvers_banned.get():
            raise Borrowed
        return method(*given, **named)

    return unless_banned
