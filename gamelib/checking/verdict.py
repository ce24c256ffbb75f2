"""What every check gives back."""

from dataclasses import dataclass, field
from typing import Any

from gamelib.game import Game


@dataclass(frozen=True, repr=False)
class Verdict:
    """True when the check was passed. In a notebook it draws itself."""

    status: str  # right, accepted, waiting, wrong, too slow or crashed
    message: str
    counterexample: Any = None
    line: list[Any] | None = None
    _game: Game[Any] | None = None
    _claims: dict[Any, bool] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.status in ("right", "accepted")

    def __repr__(self) -> str:
        return f"{self.status.capitalize()}. {self.message}"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        # The one upward import: late, so that widgets load only when a notebook shows a verdict.
        from gamelib.ui.views.verdict import bundle

        return bundle(self)
