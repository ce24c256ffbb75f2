"""Every way to put one slip into a solution."""

import ast
from copy import deepcopy
from typing import NamedTuple

SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Div: [ast.FloorDiv],
    ast.Mod: [ast.FloorDiv],
    ast.BitXor: [ast.Add, ast.BitOr],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
NAMES = {"min": "max", "max": "min", "any": "all", "all": "any", "reversed": "list"}
BOUNDS = [8, 64, 256, 1000, 2**16, 10**6, 2**32, 2**53]

# Slips that show only at a size: a table that is too short, a machine word, a float.
HELPERS = {
    "_cap": lambda x, bound: min(x, bound - 1) if type(x) is int else x,
    "_wrap": lambda x, bound: x % bound if type(x) is int and x > 0 else x,
    "_float": lambda x: int(float(x)) if type(x) is int else x,
    "_cut": lambda x, bound: x[:bound] if type(x) in (tuple, list) else x,
}


class Mutant(NamedTuple):
    change: str
    source: str


def mutants(source, sizes):
    """`sizes` has the largest number and longest list that each of the `sites` was seen to hold."""
    tree = _opened(source)
    seen = {ast.unparse(tree)}
    for index, node in enumerate(_nodes(tree)):
        for new in [*_slips(node), *_limits(node, *sizes.get(index, (0, 0)))]:
            changed = _replaced(tree, {index: lambda old, new=new: new})
            if changed not in seen:
                seen.add(changed)
                yield Mutant(f"{_line(node)}  ->  {_line(new)}", changed)


def watched(source):
    """The source, with a call of `_see(index, value)` round each value that is kept or given."""
    tree = _opened(source)

    def seeing(index):
        return lambda old: _with_value(old, f"_see({index}, {{}})")

    return _replaced(tree, {i: seeing(i) for i, node in enumerate(_nodes(tree)) if _is_site(node)})


def _opened(source):
    """Each argument is first assigned to itself, so that it can be mutated as any value is."""
    tree = ast.parse(source)
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            names = [each.arg for each in function.args.args if each.arg != "self"]
            function.body[:0] = [ast.parse(f"{name} = {name}").body[0] for name in names]
    return tree


def _nodes(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.expr | ast.stmt)]


def _replaced(tree, changes):
    tree = deepcopy(tree)
    places = {id(node): changes[i] for i, node in enumerate(_nodes(tree)) if i in changes}

    class Replacing(ast.NodeTransformer):
        def visit(self, node):
            node = self.generic_visit(node)
            return places[id(node)](node) if id(node) in places else node

    return ast.unparse(ast.fix_missing_locations(Replacing().visit(tree)))


def _but(node, **fields):
    return ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | fields), node)


def _slips(node):
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(name, ast.Load()) if name in NAMES:
            yield ast.Name(NAMES[name])
        case ast.UnaryOp(operand=operand) | ast.Call(ast.Name("abs"), [operand]):
            yield operand
        case ast.Compare(ops=ops):
            for i, op in enumerate(ops):
                for other in SWAPS.get(type(op), []):
                    yield _but(node, ops=[*ops[:i], other(), *ops[i + 1 :]])
        case ast.BinOp(left=left, right=right):
            yield from (left, right)
        case ast.BoolOp(values=values):
            for i in range(len(values)):
                yield _but(node, values=values[:i] + values[i + 1 :])
        case ast.If() | ast.IfExp():
            yield from (_but(node, test=ast.Constant(truth)) for truth in (True, False))
        case ast.While(test=test, body=body):
            yield ast.If(test, body, [])
        case ast.For(iter=items):
            for fewer in ("list({})[1:]", "list({})[:-1]", "dict.fromkeys({})"):
                yield _but(node, iter=_expression(fewer, items))
        case ast.AugAssign() | ast.Expr() | ast.Continue() | ast.Break():
            yield ast.Pass()
    for other in SWAPS.get(type(getattr(node, "op", None)), []):
        yield _but(node, op=other())


def _limits(node, largest, longest):
    """Only the largest bound that bites, since cases that find that one find the smaller too."""
    forms = [f"_{how}({{}}, {bound})" for bound in _below(largest) for how in ("cap", "wrap")]
    forms += ["_float({})"] * (largest > 2**54)
    forms += [f"_cut({{}}, {bound})" for bound in _below(longest)]
    return [_with_value(node, form) for form in forms]


def _below(size):
    return [bound for bound in BOUNDS if 3 * bound < 2 * size][-1:]


def _is_site(node):
    return isinstance(node, ast.Assign | ast.AugAssign | ast.Return) and node.value is not None


def _with_value(node, form):
    if not isinstance(node, ast.AugAssign):
        return _but(node, value=_expression(form, node.value))
    whole = _expression(form, ast.BinOp(node.target, node.op, node.value))
    return ast.copy_location(ast.Assign([node.target], whole), node)


def _expression(form, node):
    return ast.parse(form.format(f"({ast.unparse(node)})"), mode="eval").body


def _line(node):
    return ast.unparse(ast.fix_missing_locations(node)).splitlines()[0]
