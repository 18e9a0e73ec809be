"""What `torch.bind_symbolic_shape` says about the dynamic sizes of a function's arguments."""

import ast
import operator
from collections.abc import Callable, Mapping
from typing import NamedTuple

from conformance.ir.program import BINDING, SYMBOL, Program

_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Div: lambda a, b: -(-a // b),  # stands for ceildiv
}


class Size(NamedTuple):
    """An affine expression in which `s0`, or `d0`, is the first of `symbols`."""

    expression: ast.expr
    symbols: tuple[str, ...]

    @classmethod
    def parse(cls, expression: str, symbols: tuple[str, ...]) -> "Size":
        spelled = expression.replace("floordiv", "//").replace("ceildiv", "/").replace("mod", "%")
        return cls(ast.parse(spelled, mode="eval").body, symbols)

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


def symbol_ranges(program: Program) -> dict[str, range]:
    symbols = {f"%{op.results[0].id}": op.constant for op in program.ops if op.name == SYMBOL}
    return {name: range(max(symbol.least, 0), min(symbol.most, 2**31) + 1) for name, symbol in symbols.items()}


def bound_sizes(program: Program) -> dict[tuple[int, int], Size]:
    """By argument and axis."""
    sizes, positions = {}, {argument: position for position, argument in enumerate(program.arguments)}
    for op in program.ops:
        if op.name == BINDING and op.operands[0] in positions:
            symbols = tuple(f"%{operand.id}" for operand in op.operands[1:])
            for axis, expression in enumerate(op.constant):
                sizes[positions[op.operands[0]], axis] = Size.parse(expression, symbols)
    return sizes
