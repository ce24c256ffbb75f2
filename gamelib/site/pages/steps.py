"""A lesson cut into steps, which steps.js shows one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markupsafe import Markup

from gamelib.text.language import say
from gamelib.ui.svg import tag

HEADING = re.compile(r"^#{2,3} ", re.MULTILINE)


@dataclass
class Step:
    key: str  # From a cell's id, so that a learner's place outlasts a correction or a translation.
    parts: list[Markup] = field(default_factory=list)
    exercise: str = ""  # The one that it ends with.
    ends_main_path: bool = False


def halves(markdown: str) -> tuple[str, str]:
    """Up to its first heading, which starts a step, and from there on."""
    at = heading.start() if (heading := HEADING.search(markdown)) else len(markdown)
    return markdown[:at], markdown[at:]


def sections(steps: list[Step]) -> Iterator[Markup]:
    main = 1 + next(i for i, step in enumerate(steps) if step.ends_main_path)
    for number, step in enumerate(steps, 1):
        count = tag("small", f"{number} / {main}" if number < main else "")
        onward = tag("div", count, _button(step), class_="onward") if number < len(steps) else None
        shown = "step open" if number == 1 else "step"
        yield tag("section", *step.parts, onward, class_=shown, data_step=step.key, tabindex=-1)


def _button(step: Step) -> Markup:
    if step.exercise:
        return tag("button", say("Skip for now"), class_="button")
    if step.ends_main_path:
        return tag("button", say("Go on to the extras"), class_="button")
    return tag("button", say("Continue"), class_="button main")
