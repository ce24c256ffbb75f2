"""Which names a cell takes from other cells."""

import ast
import builtins
import symtable
from collections import defaultdict

from tests.lessons import name_in, solution_in


def scan(code):
    """The names that code binds, that it reads, and that its functions read when called later."""
    top = symtable.symtable(code, "cell", "exec")
    tree = ast.parse(code)
    # From Python 3.12 on, the table lists a comprehension's own variables with the cell's.
    loops = [node.target for node in ast.walk(tree) if isinstance(node, ast.comprehension)]
    inner = {id(node) for target in loops for node in ast.walk(target)}
    stores = [node for node in ast.walk(tree) if isinstance(getattr(node, "ctx", 0), ast.Store)]
    named = [node for node in stores if isinstance(node, ast.Name)]
    private = {n.id for n in named if id(n) in inner} - {n.id for n in named if id(n) not in inner}
    symbols = [symbol for symbol in top.get_symbols() if symbol.get_name() not in private]
    bound = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    read = {s.get_name() for s in symbols if s.is_referenced()} | _globals(top.get_children())
    late = _globals(table for table in top.get_children() if table.get_name() in defined)
    return bound, read, late


def _globals(tables):
    found = set()
    for table in tables:
        found |= {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
        found |= _globals(table.get_children())
    return found


def _imports(code):
    imports = [n for n in ast.parse(code).body if isinstance(n, ast.Import | ast.ImportFrom)]
    return {alias.asname or alias.name for node in imports for alias in node.names}


def fragile(cells):
    """Each name that a cell relies on, and that an exercise or a second cell can change.

    An exercise's printed solution counts as part of its cell.
    """
    codes, exercises = {}, set()
    for index, cell in enumerate(cells):
        if cell.cell_type == "code":
            codes[index] = cell.source
        if name_in(cell):
            exercises.add(index)
            codes[index] += "\n" + (solution_in(cells[index + 1].source) or "")
    binders = defaultdict(list)
    for index, code in codes.items():
        for name in scan(code)[0]:
            binders[name].append(index)

    def safe(name, index):
        if not binders[name]:
            return hasattr(builtins, name)
        first = binders[name][0]
        once = len(binders[name]) == 1 or all(name in _imports(codes[i]) for i in binders[name])
        return once and first <= index and (first == index or first not in exercises)

    found = []
    for index, code in codes.items():
        bound, read, late = scan(code)
        needed = read - bound if index in exercises else (read - bound) | late
        found += [(index, name) for name in sorted(needed) if not safe(name, index)]
    return found
