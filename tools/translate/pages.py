"""The translated pages of docs/. Their sources.json notes the English that each translates."""

import json
from pathlib import Path

from gamelib.files.whole import write_whole
from gamelib.notebook.following import fingerprint

DOCS = Path(__file__).resolve().parents[2] / "docs"
GUIDES = ["command.md", "glossary.md", "learn.md", "plan.md", "practice.md", "teach.md"]
SOURCES = "sources.json"


def names() -> list[str]:
    return sorted([*GUIDES, *(f"lessons/{path.name}" for path in DOCS.glob("lessons/*.md"))])


def _english(name: str) -> str:
    return fingerprint((DOCS / name).read_text(encoding="utf-8"))


def _noted(language: str) -> dict[str, str]:
    path = DOCS / language / SOURCES
    return json.loads(path.read_bytes()) if path.exists() else {}


def renew(language: str, renewed: list[str]) -> None:
    """Notes that these pages translate the English as it is now."""
    noted = _noted(language) | {name: _english(name) for name in renewed}
    text = json.dumps({name: noted[name] for name in names() if name in noted}, indent=2)
    write_whole({DOCS / language / SOURCES: f"{text}\n".encode()})


def behind(language: str, name: str) -> list[str]:
    theirs = f"docs/{language}/{name}"
    if not (DOCS / language / name).exists():
        return [f"docs/{name}: it has no translation, {theirs}"]
    if _noted(language).get(name) != _english(name):
        return [
            f"docs/{name}: the English is new or has changed. Bring {theirs} level, and run: "
            f"python run.py translate {language} renew {name}"
        ]
    return []
