"""A translated lesson has the English cells and ids. Each notes the English that it translates."""

import re
from pathlib import Path

from gamelib.files import write_whole
from gamelib.teaching.editions import LESSON, TRANSLATES
from gamelib.teaching.notebook import Cell, notebook_bytes, read_notebook
from tools.translate import code, prose
from tools.translate.sheets import SAME, Piece, fingerprint

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"
OPENING = 'from gamelib import set_language\n\nset_language("{}")\n'
FOLD = re.compile(r"<details[^>]*>(?=\s*<summary>(.*?)</summary>)")


def names() -> list[str]:
    return sorted(path.name for path in NOTEBOOKS.glob(LESSON))


def _cells(path: Path) -> dict[str, Cell]:
    cells = read_notebook(path.read_bytes())["cells"] if path.exists() else []
    return {cell["id"]: cell for cell in cells}


def _has_words(cell: Cell) -> bool:
    return cell["cell_type"] != "code" or code.has_words(cell["source"])


def _is_level(english: Cell, translated: Cell | None) -> bool:
    noted = translated and translated["metadata"].get(TRANSLATES)
    return noted == fingerprint(english["source"])


def _text(cell: Cell, language: str) -> str:
    """What the translator wrote."""
    return str(cell["source"].removeprefix(OPENING.format(language)))


def export(language: str, name: str, everything: bool) -> list[Piece]:
    theirs, pieces = _cells(NOTEBOOKS / language / name), []
    for key, cell in _cells(NOTEBOOKS / name).items():
        old = theirs.get(key)
        if not _has_words(cell):
            if everything or not theirs:
                pieces.append(Piece(cell["source"], ""))
        elif everything or not _is_level(cell, old):
            earlier = _text(old, language) if old and TRANSLATES in old["metadata"] else ""
            pieces.append(Piece(cell["source"], cell["cell_type"], earlier))
    return pieces


def take(language: str, name: str, written: dict[str, str]) -> list[str]:
    """Builds the lesson from the English, its translation so far and a translator's work.

    Gives the keys that fit nothing in it.
    """
    english, path = read_notebook((NOTEBOOKS / name).read_bytes()), NOTEBOOKS / language / name
    theirs, cells, opening = _cells(path), [], OPENING.format(language)
    for cell in english["cells"]:
        key, old = fingerprint(cell["source"]), theirs.get(cell["id"], {"metadata": {}})
        if not _has_words(cell) or written.get(key) == SAME:
            source, noted = _with_folds(cell["source"], cell["source"]), {TRANSLATES: key}
        elif key in written:
            source, noted = _with_folds(written[key], cell["source"]), {TRANSLATES: key}
        elif TRANSLATES in old["metadata"]:
            source, noted = _text(old, language), {TRANSLATES: old["metadata"][TRANSLATES]}
        else:
            source, noted = cell["source"], {}
        new = cell | {"source": source, "metadata": cell["metadata"] | noted}
        if cell["cell_type"] == "code":
            new["source"], opening = opening + source.removeprefix(opening), ""
            ran = old if old.get("source") == new["source"] else {}
            new |= {
                "outputs": ran.get("outputs", []),
                "execution_count": ran.get("execution_count"),
            }
        cells.append(new)
    path.parent.mkdir(exist_ok=True)
    write_whole({path: notebook_bytes(english | {"cells": cells})})
    keys = {fingerprint(cell["source"]) for cell in english["cells"]}
    return [key for key in written if key not in keys]


def _with_folds(translated: str, english: str) -> str:
    """Marks the solutions, so that whatever must find them need not know the language's word."""
    titles = iter(FOLD.findall(english))
    return FOLD.sub(
        lambda _: '<details class="solution">' if next(titles, "") == "Solution" else "<details>",
        translated,
    )


def faults(language: str, name: str) -> list[str]:
    ours, theirs = _cells(NOTEBOOKS / name), _cells(NOTEBOOKS / language / name)
    if not theirs:
        return [f"{name}: it has no translation"]
    found = []
    if list(ours) != list(theirs):
        found.append(f"{name}: its cells are not those of the English. Run update.")
    first = next(cell for cell in theirs.values() if cell["cell_type"] == "code")
    if not first["source"].startswith(OPENING.format(language)):
        found.append(f"{name}: its first code does not set the language. Run update.")
    text = "\n".join(cell["source"] for cell in theirs.values())
    headings = {title.replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.MULTILINE)}
    for anchor in set(re.findall(r"\]\(#(.*?)\)", text)) - headings:
        found.append(f"{name}: the link #{anchor} must name a heading, with - for each space")
    for key, cell in ours.items():
        found += [
            f"{name} {fingerprint(cell['source'])} {cell['source'][:50]!r}: {fault}"
            for fault in _compare(cell, theirs.get(key), language)
        ]
    return found


def _compare(english: Cell, translated: Cell | None, language: str) -> list[str]:
    if not translated or TRANSLATES not in translated["metadata"]:
        return ["it has no translation"]
    if not _is_level(english, translated):
        return ["the English has changed since it was translated"]
    if translated["metadata"] != english["metadata"] | {TRANSLATES: fingerprint(english["source"])}:
        return ["its slide type or tags are not those of the English. Run update."]
    text = _text(translated, language)
    if english["cell_type"] == "code":
        return prose.compare_code(english["source"], text)
    if text != _with_folds(text, english["source"]):
        return ['a solution, and nothing else, must begin <details class="solution">']
    return prose.compare(english["source"], text)
