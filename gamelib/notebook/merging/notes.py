"""Where an update keeps a learner's cell in place of the course's, a note above it says so."""

from hashlib import sha256

from gamelib.notebook.merging.ids import Cells
from gamelib.notebook.reading import Cell
from gamelib.text.language import say

ABOUT = "gamelib_about"  # In a note's metadata: the id of its cell.
NOTED = "gamelib_noted"  # In that cell's: the id of its last note, which may then be deleted.


def with_notes(
    cells: list[Cell], new: Cells, uncorrected: set[str], dropped: set[str]
) -> list[Cell]:
    notes = {key: _note(key, new.get(key)) for key in uncorrected | dropped}
    own, result = {cell["id"] for cell in cells} - {*new, *notes}, []
    for cell in cells:
        note, about = notes.get(cell["id"]), cell["metadata"].get(ABOUT)
        if note and cell["metadata"].get(NOTED) != note["id"]:
            result += [note, cell | {"metadata": cell["metadata"] | {NOTED: note["id"]}}]
        elif not about or about in own or cell["id"] == notes.get(about, {}).get("id"):
            result.append(cell)  # All but a note that no longer holds.
    return result


def _note(key: str, now: Cell | None) -> Cell:
    if now is None:
        text = say(
            "**The lesson no longer has the cell below.** It is kept because you wrote in it, "
            "but it may not answer the question above it."
        )
    else:
        words = say(
            "**The course has changed the cell below, and your own version is kept.** "
            "It may not fit the text above it any more."
        )
        shown = f"```python\n{now['source']}\n```" if now["cell_type"] == "code" else now["source"]
        title = say("The course's version")
        text = f"{words}\n\n<details>\n<summary>{title}</summary>\n\n{shown}\n\n</details>"
    name = sha256(f"{key} {now and now['source']}".encode()).hexdigest()[:8]
    metadata = {ABOUT: key, "editable": False}
    return {"id": name, "cell_type": "markdown", "source": text, "metadata": metadata}
