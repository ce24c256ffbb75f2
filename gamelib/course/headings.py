"""What a lesson calls each of its exercises, read from the learner's own copy of it."""

import json
import re
from contextlib import suppress
from pathlib import Path

HANDS_IN = re.compile(r"""\b(?:check|judge|think)\(\s*["']([\w-]+)["']""")


def exercise_in(source: str) -> str | None:
    """The name of the exercise that a cell of code hands in."""
    found = HANDS_IN.search(source)
    return found[1] if found else None


def anchor(heading: str) -> str:
    """The id that Jupyter gives it."""
    return heading.replace(" ", "-")


def headings(notebook: Path) -> dict[str, str]:
    """The heading above each exercise, by its name. Empty if the file cannot be read."""
    found, heading = {}, ""
    with suppress(OSError, ValueError, LookupError, TypeError):
        for cell in json.loads(notebook.read_bytes())["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown":
                prose = re.sub(r"(?s)```.*?```", "", source)
                heading = [heading, *re.findall(r"(?m)^#+ (.+)", prose)][-1].strip()
            elif heading and (name := exercise_in(source)):
                found[name] = heading
    return found
