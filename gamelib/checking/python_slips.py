"""Slips in the Python, and not in the game, found by reading a function that has failed."""

import ast
import inspect
import linecache
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeGuard

from gamelib.checking.verdict import Verdict
from gamelib.running.calls import is_learners
from gamelib.text.language import later, say

GAP = later("This is waiting for your function. Replace the ... on line {number}, and run it.")
ALWAYS = later('The test {code} is always true, since no value equals both. Do you mean "and"?')
NEVER = later('The test {code} is never true, since no value equals both. Do you mean "or"?')
BARE = later(
    'The test {code} does not compare with {number}. Each side of "and" or "or" needs a whole '
    "comparison, as in n == 1 or n == 2."
)
SHARED = later(
    "{code} holds the same list many times, so a change to one row changes them all. "
    "Make the rows with a comprehension."
)
POWER = later("In Python, ^ is not a power. Write a power with two stars: 3**2 is 9.")
DIVISION = later(
    "In {code}, the / gives a decimal: 7 / 2 is 3.5. For a whole number, use //: 7 // 2 is 3."
)


def with_slips(verdict: Verdict, function: Any) -> Verdict:
    """A verdict against `function`, with a sentence on each slip that can be seen in it.

    A skeleton that fails with a gap still in it is not yet an answer.
    """
    tree = None if verdict or verdict.status == "waiting" else _definition(function)
    if tree and (gaps := [node.lineno for node in ast.walk(tree) if _is_gap(node)]):
        return Verdict("waiting", say(GAP, number=min(gaps)))
    found = dict.fromkeys(_slips(tree)) if tree else {}
    return replace(verdict, message="\n".join([verdict.message, *found]))


def calls_itself(function: Any) -> bool:
    """It does, or a function inside it does."""
    tree = _definition(function)
    return tree is not None and any(
        isinstance(inner, ast.FunctionDef) and inner.name in _called(inner)
        for inner in ast.walk(tree)
    )


def never_branches(function: Any) -> bool:
    tree = _definition(function)
    branches = ast.If | ast.IfExp | ast.BoolOp
    return tree is not None and not any(isinstance(node, branches) for node in ast.walk(tree))


def _definition(function: Any) -> ast.AST | None:
    """None if its text is not at hand."""
    code = getattr(inspect.unwrap(getattr(function, "__func__", function)), "__code__", None)
    if code is None or not is_learners(code.co_filename):
        return None
    try:
        nodes = ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
    except SyntaxError:
        return None
    found = [
        node
        for node in nodes
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and getattr(node, "name", "<lambda>") == code.co_name
        and [*getattr(node, "decorator_list", []), node][0].lineno == code.co_firstlineno
    ]
    return found[0] if len(found) == 1 else None


def _is_gap(node: ast.AST) -> TypeGuard[ast.Constant]:
    return isinstance(node, ast.Constant) and node.value is ...


def _called(tree: ast.AST) -> set[str]:
    return {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}


def _slips(tree: ast.AST) -> Iterator[str]:
    has_fractions = "Fraction" in _called(tree)
    for node in ast.walk(tree):
        match node:
            case ast.BoolOp():
                yield from _in_condition(node)
            case ast.BinOp(left, ast.BitXor(), right) if _is_number(left) or _is_number(right):
                yield say(POWER)
            case ast.BinOp(ast.List([ast.List() | ast.BinOp(ast.List())]), ast.Mult()):
                yield say(SHARED, code=ast.unparse(node))
            case ast.AugAssign(op=ast.Div()) if not has_fractions:
                yield say(DIVISION, code=ast.unparse(node))
        for part in [] if has_fractions else _wanted_whole(node, getattr(tree, "name", "")):
            yield from (say(DIVISION, code=ast.unparse(found)) for found in _divisions(part))


def _in_condition(node: ast.BoolOp) -> Iterator[str]:
    is_or, code = isinstance(node.op, ast.Or), ast.unparse(node)
    compared: dict[str, object] = {}
    for part in node.values:
        match part:
            case ast.Compare(left, [test], [ast.Constant(value)]):
                clashes = isinstance(test, ast.NotEq if is_or else ast.Eq)
                if clashes and compared.setdefault(ast.unparse(left), value) != value:
                    yield say(ALWAYS if is_or else NEVER, code=code)
            case ast.Constant(number) if type(number) is int:
                if isinstance(node.values[0], ast.Compare):
                    yield say(BARE, code=code, number=number)


def _is_number(node: ast.expr) -> bool:
    """Other than 0 and 1, which a nim-sum may well be taken with."""
    return isinstance(node, ast.Constant) and node.value not in (0, 1)


def _wanted_whole(node: ast.AST, own_name: str) -> list[ast.expr]:
    """Its parts in which a float does harm. A ratio beside < or > is not one."""
    match node:
        case ast.BinOp(left, ast.Mod() | ast.BitXor(), right):
            return [left, right]
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
            return [left, right]
        case ast.Return(ast.expr() as value) | ast.Yield(ast.expr() as value):
            return [value]
        case ast.Lambda(body=value) | ast.Subscript(slice=value):
            return [value]
        case ast.List(items) | ast.Call(ast.Name("range") | ast.Attribute(attr="append"), items):
            return items
        case ast.Call(ast.Name(name), items) if name == own_name:
            return items
        case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(same)) as value) if name == same:
            return [value]
    return []


def _divisions(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.BinOp(op=ast.Div()):
            yield node
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult(), right):
            yield from _divisions(left)
            yield from _divisions(right)
        case ast.Tuple(items):
            yield from (found for item in items for found in _divisions(item))
