"""What a lessons folder remembers about how it was made."""

import json
import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path

from gamelib.files.whole import write_whole
from gamelib.text.language import say

# Not hidden, so that it goes along when a teacher hands the folder out.
FILE = "course-settings.toml"
FORMAT = 1


@dataclass(frozen=True)
class Settings:
    solutions: bool = True
    language: str | None = None  # With none, the lessons themselves tell.


def read_settings(folder: Path) -> Settings:
    """A file that cannot be read is refused: a guess might hand out the solutions."""
    path = folder / FILE
    try:
        found = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return Settings()
    except ValueError:
        found = {}
    match found:
        case {"format": int(version)} if version > FORMAT:
            raise ValueError(say("{path} needs a newer version of the course.", path=path))
        case {"format": int(), "solutions": bool(solutions)}:
            return Settings(solutions, str(found["language"]) if "language" in found else None)
    raise ValueError(
        say(
            "{path} cannot be read. It should be UTF-8 text with the line format = 1, "
            "and the line solutions = true or solutions = false.",
            path=path,
        )
    )


def write_settings(folder: Path, settings: Settings) -> None:
    values = {"format": FORMAT, **asdict(settings)}
    text = "".join(f"{k} = {json.dumps(v)}\n" for k, v in values.items() if v is not None)
    write_whole({folder / FILE: text.encode()})
