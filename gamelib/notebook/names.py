"""Which names a cell makes, changes and needs. No code is run."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

MAGIC = re.compile(r"^[%!].*", re.MULTILINE)
IN_PLACE = {"append", "extend", "insert", "add", "update", "setdefault"}
IN_PLACE |= {"remove", "discard", "pop", "clear", "sort", "reverse"}
DEFINITIONS = ast.FunctionDef | ast.ClassDef


class Code(NamedTuple):
    source: str
    defines: set[str]
    changes: set[str]  # In place, as `table[n] = ...` and `table.append(...)` do.
    reads: set[str]
    reads_later: set[str]  # What its functions and classes read, whenever they are called.

    @property
    def needs(self) -> set[str]:
        """What another cell must have made."""
        return self.reads - self.defines - vars(builtins).keys()

    def spans(self) -> list[tuple[int, int]]:
        """The lines of each statement, with its decorators, as the ends of a slice."""
        return [
            (min(n.lineno for n in [s, *getattr(s, "decorator_list", [])]) - 1, s.end_lineno or 0)
            for s in _parsed(self.source).body
        ]


@cache
def read_code(source: str) -> Code | None:
    """None if it is not Python."""
    source = MAGIC.sub("", source)
    try:
        tree = _Scoped().visit(_parsed(source))
        with warnings.catch_warnings(action="ignore"):
            table = symtable.symtable(ast.unparse(tree), "cell", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    defines = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    named = {node.name for node in tree.body if isinstance(node, DEFINITIONS)}
    bodies = [inner for inner in table.get_children() if inner.get_name() in named]
    return Code(source, defines, {*_changed(tree)}, _globals_read([table]), _globals_read(bodies))


def statements(sources: Iterable[str]) -> list[Code]:
    """Each statement of these cells on its own. A cell that is not Python has none."""
    texts = (
        "\n".join(code.source.split("\n")[start:stop])
        for code in filter(None, map(read_code, sources))
        for start, stop in dict.fromkeys(code.spans())
    )
    return [*filter(None, map(read_code, texts))]


def needed(names: set[str], before: Sequence[Code]) -> list[Code]:
    """Those of these statements that make or change the names, and what those need in turn."""
    kept = set[int]()
    while more := {i for i, s in enumerate(before) if names & (s.defines | s.changes)} - kept:
        kept |= more
        names = names.union(*(before[i].reads for i in more))
    return [before[i] for i in sorted(kept)]


def _parsed(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


class _Scoped(ast.NodeTransformer):
    """From Python 3.12 on, a symbol table lists a comprehension's variables with the cell's."""

    def visit(self, node: Any) -> Any:
        match self.generic_visit(node):
            case ast.ListComp(item, loops) | ast.SetComp(item, loops):
                return ast.GeneratorExp(item, loops)
            case ast.DictComp(key, value, loops):
                return ast.GeneratorExp(ast.Tuple([key, value], ast.Load()), loops)
        return node


def _globals_read(tables: Iterable[symtable.SymbolTable]) -> set[str]:
    found = set()
    for table in tables:
        found |= {s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global()}
        found |= _globals_read(table.get_children())
    return found


def _changed(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Subscript(target, ctx=ast.Store()) | ast.Attribute(target, ctx=ast.Store()):
            yield from _owner(target)
        case ast.AugAssign(target):
            yield from _owner(target)
        case ast.Call(ast.Attribute(target, method)) if method in IN_PLACE:
            yield from _owner(target)
    if not isinstance(node, DEFINITIONS | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from _changed(child)


def _owner(node: ast.expr) -> list[str]:
    """`table`, for `table[n].rows`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []
