"""A cell must not lean on a name that an answer, or running a cell again, can change."""

import builtins
from collections import defaultdict

from gamelib.notebook.names import read_code, statements
from tests.lessons import name_in, solution_in


def fragile(cells):
    """Each such name, with its cell. An exercise's printed solution counts as part of its cell."""
    codes, exercises = {}, set()
    for index, cell in enumerate(cells):
        if name_in(cell):
            exercises.add(index)
            solution = solution_in(cells[index + 1].source) or ""
            codes[index] = read_code(f"{cell.source}\n{solution}")
        elif cell.cell_type == "code":
            codes[index] = read_code(cell.source)
    binders = defaultdict(list)
    for index, code in codes.items():
        for name in code.defines:
            binders[name].append(index)

    def imports(index, name):
        lines = statements([codes[index].source])
        return any(name in s.defines and s.source.startswith(("from ", "import ")) for s in lines)

    def safe(name, index):
        if not binders[name]:
            return hasattr(builtins, name)
        first = binders[name][0]
        once = len(binders[name]) == 1 or all(imports(i, name) for i in binders[name])
        return once and first <= index and (first == index or first not in exercises)

    found = []
    for index, code in codes.items():
        needed = code.reads - code.defines | (set() if index in exercises else code.reads_later)
        found += [(index, name) for name in sorted(needed) if not safe(name, index)]
    return found
