"""Run a cell outside a notebook."""

import ast
import linecache
from typing import Any


def file_of(source: str) -> str:
    """A name under which errors, verdicts and the record can look up the cell's lines."""
    name = f"<cell {hash(source):x}>"
    linecache.cache[name] = len(source), None, f"{source}\n".splitlines(keepends=True), name
    return name


def value_of(source: str, names: dict[str, Any]) -> Any:
    """As in a notebook, a cell's value is that of its last line."""
    file = file_of(source)
    body = ast.parse(source, file).body
    last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body, []), file, "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), file, "eval"), names)
    return None
