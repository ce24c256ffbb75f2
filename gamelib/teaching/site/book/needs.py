"""The part of a lesson's code that one cell needs, so that a board never waits for the rest."""

import ast
from collections.abc import Iterator, Sequence

FUNCTIONS = (ast.FunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def program(cell: str, earlier: Sequence[str]) -> str:
    """`cell`, after each earlier statement that sets or changes a name on which it depends."""
    statements = [statement for source in earlier for statement in _not_for_show(source)]
    own = ast.parse(cell).body
    statements += own[:-1]
    wanted, kept = _mentioned(own[-1]), set[ast.stmt]()
    while more := [s for s in statements if s not in kept and wanted.intersection(_changed(s))]:
        kept.update(more)
        wanted = wanted.union(*map(_mentioned, more))
    return "\n".join(map(ast.unparse, [*(s for s in statements if s in kept), own[-1]]))


def _not_for_show(source: str) -> list[ast.stmt]:
    body = ast.parse(source).body
    return body[:-1] if body and isinstance(body[-1], ast.Expr) else body


def _mentioned(node: ast.AST) -> set[str]:
    """The names in it, but for those that are a function's or a comprehension's own."""
    if isinstance(node, ast.Name):
        return {node.id}
    names = set[str]().union(*map(_mentioned, ast.iter_child_nodes(node)))
    if isinstance(node, FUNCTIONS + COMPREHENSIONS):
        for inner in ast.walk(node):
            match inner:
                case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                    names.discard(name)
    return names


def _changed(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
        case ast.Name(id=name, ctx=ast.Store()):
            yield name
        case ast.alias(name=name, asname=other):
            yield other or name.split(".")[0]
        case (
            ast.Subscript(value=target, ctx=ast.Store())
            | ast.Attribute(value=target, ctx=ast.Store())
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=target)))
        ):
            yield from _mentioned(target)
        case _ if not isinstance(node, FUNCTIONS + COMPREHENSIONS):
            for child in ast.iter_child_nodes(node):
                yield from _changed(child)
