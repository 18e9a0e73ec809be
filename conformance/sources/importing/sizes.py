"""What `torch.bind_symbolic_shape` says about the dynamic sizes of a function's arguments."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

_SYMBOL = re.compile(r"(%\w+) = torch\.symbolic_int .*?min_val = (-?\d+).*?max_val = (-?\d+)")
_BINDING = re.compile(r"torch\.bind_symbolic_shape %arg(\d+), \[(.*?)\], affine_map<.*?-> \((.*)\)> :")
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Div: lambda a, b: -(-a // b),  # stands for ceildiv
}


class Size(NamedTuple):
    """An affine expression in which `s0` is the first of `symbols`."""

    expression: ast.expr
    symbols: tuple[str, ...]

    def at(self, values: Mapping[str, int]) -> int:
        def value(node: ast.expr) -> int:
            match node:
                case ast.Name(name):
                    return values[self.symbols[int(name[1:])]]
                case ast.BinOp(left, op, right):
                    return _OPERATORS[type(op)](value(left), value(right))
                case ast.UnaryOp(_, operand):
                    return -value(operand)
            return int(ast.literal_eval(node))

        return value(self.expression)

    @property
    def symbol(self) -> str | None:
        """The symbol that the size depends on, if there is just one."""
        used = {self.symbols[int(node.id[1:])] for node in ast.walk(self.expression) if isinstance(node, ast.Name)}
        return used.pop() if len(used) == 1 else None


def symbol_ranges(mlir: str) -> dict[str, range]:
    return {name: range(max(int(low), 0), min(int(high), 2**31) + 1) for name, low, high in _SYMBOL.findall(mlir)}


def bound_sizes(mlir: str) -> dict[tuple[int, int], Size]:
    """By argument and axis. `mlir` is in canonical form."""
    sizes = {}
    for argument, symbols, expressions in _BINDING.findall(mlir):
        spelled = expressions.replace("floordiv", "//").replace("ceildiv", "/").replace("mod", "%")
        for axis, expression in enumerate(filter(None, spelled.split(", "))):
            sizes[int(argument), axis] = Size(ast.parse(expression, mode="eval").body, tuple(symbols.split(", ")))
    return sizes
