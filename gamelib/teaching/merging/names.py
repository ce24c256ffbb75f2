"""Which names a cell needs and defines, so that a merge leaves none undefined. No code is run."""

import ast
import builtins
import re
import symtable
import warnings
from typing import NamedTuple

MAGIC = re.compile(r"^[%!].*", re.MULTILINE)
FILLS = {"append", "extend", "add", "update"}


class Code(NamedTuple):
    statements: list[ast.stmt]
    defines: set[str]
    needs: set[str]


def read_code(source: str) -> Code | None:
    """None if it is not Python."""
    source = MAGIC.sub("", source)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree, table = ast.parse(source), symtable.symtable(source, "cell", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    defines = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    return Code(tree.body, defines, _globals_read(table) - defines - set(vars(builtins)))


def _globals_read(table: symtable.SymbolTable) -> set[str]:
    here = {s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global()}
    return here.union(*map(_globals_read, table.get_children()))


def first_line(statement: ast.stmt) -> int:
    """Counted from 0, and with its decorators."""
    return int(min(n.lineno for n in [statement, *getattr(statement, "decorator_list", [])])) - 1


def definitions(names: set[str], sources: list[str], defined: set[str]) -> list[str]:
    """The statements of these cells that make the names, and whatever those need in turn."""
    wanted, found = names - defined, list[str]()
    for source in reversed(sources):
        code = read_code(source) if wanted else None
        for statement in reversed(code.statements if code else []):
            text = "\n".join(source.split("\n")[first_line(statement) : statement.end_lineno])
            if (part := read_code(text)) and wanted & (part.defines | _filled(statement)):
                found.insert(0, text)
                wanted = (wanted - part.defines | part.needs | _filled(statement)) - defined
    return found


def _filled(statement: ast.stmt) -> set[str]:
    """The names that it adds to, as `table[n] = ...` and `table.append(...)` do."""
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()) | ast.AugAssign(ast.Name(name)):
                names.add(name)
            case ast.Attribute(ast.Name(name), method) if method in FILLS:
                names.add(name)
    return set() if isinstance(statement, ast.FunctionDef | ast.ClassDef) else names
