"""A translated lesson follows its English, so that it may be behind but is never wrong.

Each cell notes two fingerprints of the English that it translates: of its whole text, and of its
facts. While the facts stand, so does the translation. Otherwise the cell is shown in English.
"""

import re
from hashlib import sha256

from gamelib.notebook.reading import Cell, Notebook, is_folded

TRANSLATES = "translates"  # In a cell's metadata: the two fingerprints, or "" if it is in English.
SET_ASIDE = "set_aside"  # There too: a translation that is not shown, kept for the translator.
OPENING = 'from gamelib import set_language\n\nset_language("{}")\n'
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
COMMENT = re.compile(r" *(?:^|(?<= ))# .*", re.MULTILINE)
NUMBER_WORDS = (  # Without "one", which is seldom a figure. A change to or from it still shows.
    "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety "
    "hundred thousand million billion dozen half quarter twice"
)
FACT = re.compile(
    r"`[^`\n]+`|\$\$.+?\$\$|\$[^$]+\$|\]\([^)\s]+\)|</?details"  # Code, formulas, links, folds.
    r"|[-−]?[\d⁰¹²³⁴-⁹]+|(?<= )[-−+×/=<>≤≥≠](?= )"
    rf"|\b(?i:{'|'.join(NUMBER_WORDS.split())})s?\b",
    re.DOTALL,
)


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def fingerprints(english: Cell) -> str:
    source = english["source"]
    is_code = english["cell_type"] == "code"
    blocks = [source] if is_code else [code for _, code in FENCE.findall(source)]
    lines = [line.rstrip() for code in blocks for line in COMMENT.sub("", code).splitlines()]
    facts = [*filter(None, lines), *FACT.findall(FENCE.sub(r"\2", source))]
    return f"{fingerprint(source)} {fingerprint(chr(10).join(facts))}"


def without_opening(source: str, language: str) -> str:
    return source.replace(OPENING.format(language), "", 1)


def with_opening(cell: Cell, language: str) -> str:
    lines = without_opening(cell["source"], language).splitlines(keepends=True)
    # A folded cell shows its first line, which says what it hides.
    lines.insert(1 if is_folded(cell) else 0, OPENING.format(language))
    return "".join(lines)


def translation_in(cell: Cell | None, language: str) -> dict[str, str] | None:
    """What the translator wrote for this cell, shown or not, and what that translates."""
    if cell and (noted := cell["metadata"].get(TRANSLATES)):
        return {TRANSLATES: noted, "source": without_opening(cell["source"], language)}
    return cell["metadata"].get(SET_ASIDE) if cell else None


def followed(english: Notebook, translated: list[Cell], language: str) -> Notebook:
    """The English lesson, with each translation that still holds in place of its cell's text."""
    theirs, cells = {cell["id"]: cell for cell in translated}, []
    first_code = next((cell for cell in english["cells"] if cell["cell_type"] == "code"), None)
    for cell in english["cells"]:
        old = theirs.get(cell["id"])
        source, noted = cell["source"], dict[str, object]({TRANSLATES: ""})
        if words := translation_in(old, language):
            key, _, facts = words[TRANSLATES].partition(" ")
            if fingerprints(cell).endswith(f" {facts}"):
                source, noted = words["source"], {TRANSLATES: words[TRANSLATES]}
            elif fingerprint(words["source"]) != key:  # Unless it was only a copy of the English.
                noted[SET_ASIDE] = words
        new = cell | {"source": source, "metadata": cell["metadata"] | noted}
        if cell["cell_type"] == "code":
            if cell is first_code:
                new["source"] = with_opening(new, language)
            if old and "outputs" in old and old["source"] == new["source"]:
                new |= {key: old[key] for key in ("outputs", "execution_count")}
        cells.append(new)
    return english | {"cells": cells}
