"""A translated lesson has the English cells and ids. Each notes the English that it translates."""

import re
from pathlib import Path

from gamelib.files.whole import write_whole
from gamelib.notebook.editions import LESSON
from gamelib.notebook.following import (
    TRANSLATES,
    fingerprint,
    fingerprints,
    followed,
    translation_in,
    without_opening,
)
from gamelib.notebook.reading import Cell, notebook_bytes, read_notebook
from tools.translate import code, prose
from tools.translate.sheets import SAME, Piece

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"
FOLD = re.compile(r"<details[^>]*>(?=\s*<summary>(.*?)</summary>)")


def names() -> list[str]:
    return sorted(path.name for path in NOTEBOOKS.glob(LESSON))


def _cells(path: Path) -> dict[str, Cell]:
    cells = read_notebook(path.read_bytes())["cells"] if path.exists() else []
    return {cell["id"]: cell for cell in cells}


def _has_words(cell: Cell) -> bool:
    return cell["cell_type"] != "code" or code.has_words(cell["source"])


def _is_level(english: Cell, translated: Cell | None) -> bool:
    return bool(translated and translated["metadata"].get(TRANSLATES) == fingerprints(english))


def _named(name: str, english: Cell) -> str:
    return f"{name} {fingerprint(english['source'])} {english['source'][:50]!r}"


def export(language: str, name: str, everything: bool) -> list[Piece]:
    theirs, pieces = _cells(NOTEBOOKS / language / name), []
    is_new = not any(cell["metadata"].get(TRANSLATES) for cell in theirs.values())
    for key, cell in _cells(NOTEBOOKS / name).items():
        if not _has_words(cell):
            if everything or is_new:
                pieces.append(Piece(cell["source"], ""))
        elif everything or not _is_level(cell, theirs.get(key)):
            earlier = translation_in(theirs.get(key), language) or {"source": ""}
            pieces.append(Piece(cell["source"], cell["cell_type"], earlier["source"]))
    return pieces


def take(language: str, name: str, written: dict[str, str]) -> list[str]:
    """Brings the lesson after its English, with a translator's work. Gives the keys left over."""
    english, path = read_notebook((NOTEBOOKS / name).read_bytes()), NOTEBOOKS / language / name
    theirs = _cells(path)
    for cell in english["cells"]:
        if text := written.get(fingerprint(cell["source"])):
            old = theirs.get(cell["id"])
            if text == SAME:
                text = (translation_in(old, language) or cell)["source"]
            noted = {"metadata": {TRANSLATES: fingerprints(cell)}}
            theirs[cell["id"]] = (old or cell) | noted | {"source": _with_folds(text, cell)}
    path.parent.mkdir(exist_ok=True)
    write_whole({path: notebook_bytes(followed(english, [*theirs.values()], language))})
    keys = {fingerprint(cell["source"]) for cell in english["cells"]}
    return [key for key in written if key not in keys]


def _with_folds(translated: str, english: Cell) -> str:
    """Marks the solutions, so that whatever must find them need not know the language's word."""
    titles = iter(FOLD.findall(english["source"]))
    return FOLD.sub(
        lambda _: '<details class="solution">' if next(titles, "") == "Solution" else "<details>",
        translated,
    )


def behind(language: str, name: str) -> list[str]:
    theirs, found = _cells(NOTEBOOKS / language / name), []
    for key, cell in _cells(NOTEBOOKS / name).items():
        if _has_words(cell) and not _is_level(cell, theirs.get(key)):
            had = translation_in(theirs.get(key), language)
            why = "the English has changed since it was translated" if had else "it is new"
            found.append(f"{_named(name, cell)}: {why}")
    return found


def faults(language: str, name: str) -> list[str]:
    """What is wrong. Being behind is not."""
    english = read_notebook((NOTEBOOKS / name).read_bytes())
    theirs, found = _cells(NOTEBOOKS / language / name), []
    due = followed(english, [*theirs.values()], language)["cells"]
    shown = [c for c in due if c["id"] in theirs or c["cell_type"] == "code"]  # New prose can wait.
    if [(c["id"], c["source"]) for c in shown] != [(k, c["source"]) for k, c in theirs.items()]:
        return [
            f"{language}/{name}: the English has other cells, code, formulas or figures now. "
            f"To carry them over, run: python run.py refresh notebooks/{name}"
        ]
    for cell in english["cells"]:
        if _is_level(cell, level := theirs.get(cell["id"])) and level:
            text = without_opening(level["source"], language)
            found += [f"{_named(name, cell)}: {fault}" for fault in _compare(cell, text)]
    if not behind(language, name):  # Until then, a link and its heading may differ in language.
        text = "\n".join(cell["source"] for cell in theirs.values())
        headings = {title.replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text)}
        for anchor in set(re.findall(r"\]\(#(.*?)\)", text)) - headings:
            found.append(f"{name}: the link #{anchor} must name a heading, with - for each space")
    return found


def _compare(english: Cell, text: str) -> list[str]:
    if english["cell_type"] == "code":
        return prose.compare_code(english["source"], text)
    if text != _with_folds(text, english):
        return ['a solution, and nothing else, must begin <details class="solution">']
    return prose.compare(english["source"], text)
