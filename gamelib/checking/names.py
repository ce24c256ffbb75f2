"""Find an exercise or a problem by the name that a learner typed."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from gamelib.positions import brief
from gamelib.text.language import say

T = TypeVar("T")


def look_up(table: Mapping[str, T], name: str) -> T:
    if not isinstance(name, str) or name not in table:
        [nearest] = get_close_matches(str(name), table, n=1, cutoff=0)
        raise ValueError(
            say(
                "Nothing here is named {name}. The nearest name is {nearest}.",
                name=brief(name),
                nearest=brief(nearest),
            )
        )
    return table[name]
