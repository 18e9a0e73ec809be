"""Arithmetic on sizes and indices. With Python's integers it is done at once, and with an `Index` it writes an op."""

import ast
import functools
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from conformance.ir.program import ProgramError, Value

Size: TypeAlias = "int | Index"


def _operator(name: str, reflected: bool = False) -> Callable[["Index", Size], Size]:
    return lambda self, other: _apply(name, other, self) if reflected else _apply(name, self, other)


@dataclass(frozen=True)
class Index:
    """A number or a condition that is not known until the program runs. In a body it may be a tensor of them."""

    value: Value
    write: Callable[[str, Size, Size], "Index"] = field(compare=False, repr=False)

    __add__ = __radd__ = _operator("add")
    __mul__ = __rmul__ = _operator("mul")
    __and__ = __rand__ = _operator("and")
    __or__ = __ror__ = _operator("or")
    __sub__, __rsub__ = _operator("sub"), _operator("sub", reflected=True)
    __floordiv__, __rfloordiv__ = _operator("floordiv"), _operator("floordiv", reflected=True)
    __mod__, __rmod__ = _operator("remainder"), _operator("remainder", reflected=True)
    __lt__, __gt__ = _operator("lt"), _operator("lt", reflected=True)
    __le__, __ge__ = _operator("le"), _operator("le", reflected=True)

    def __neg__(self) -> Size:
        return 0 - self

    def __bool__(self) -> bool:
        raise TypeError("an Index has no value until the program runs")


_NEUTRAL = {"add": 0, "sub": 0, "mul": 1, "floordiv": 1, "and": True, "or": False}
_ABSORBING = {"mul": 0, "and": False, "or": True}


def _apply(name: str, left: Size, right: Size) -> Size:
    if right == _NEUTRAL.get(name):
        return left
    if right == _ABSORBING.get(name):
        return right
    return next(each for each in (left, right) if isinstance(each, Index)).write(name, left, right)


def equal(left: Size, right: Size) -> Size:
    is_plain = left == right or (isinstance(left, int) and isinstance(right, int))
    return left == right if is_plain else _apply("eq", left, right)


def least(left: Size, right: Size) -> Size:
    return min(left, right) if isinstance(left, int) and isinstance(right, int) else _apply("min", left, right)


def greatest(left: Size, right: Size) -> Size:
    return max(left, right) if isinstance(left, int) and isinstance(right, int) else _apply("max", left, right)


def ceildiv(left: Size, right: Size) -> Size:
    return (left + (right - 1)) // right


def product(sizes: Sequence[Size]) -> Size:
    total: Size = 1
    for size in sizes:
        total = total * size
    return total


def inside(indices: Sequence[Size], sizes: Sequence[Size]) -> Size:
    found: Size = True
    for index, size in zip(indices, sizes, strict=True):
        found = found & (index >= 0) & (index < size)
    return found


def linearize(indices: Sequence[Size], sizes: Sequence[Size]) -> Size:
    flat: Size = 0
    for index, size in zip(indices, sizes, strict=True):
        flat = flat * size + index
    return flat


def delinearize(flat: Size, sizes: Sequence[Size]) -> list[Size]:
    """The first index takes whatever is left, so the first size is not read."""
    found = []
    for size in reversed(sizes[1:]):
        found.append(0 if size == 1 else flat % size)
        flat = flat // size
    return [flat, *reversed(found)][: len(sizes)]


class Expression(NamedTuple):
    """A result of an affine map."""

    tree: ast.expr
    loops: frozenset[int]
    coefficients: dict[int, int] | None  # by loop; None unless it is a sum of multiples of loops and a constant
    offset: int

    @property
    def loop(self) -> int | None:
        """None unless it is a loop and nothing else."""
        return min(self.loops, default=None) if isinstance(self.tree, ast.Name) else None

    def at(self, loops: Callable[[int], Size], symbols: Sequence[Size] = ()) -> Size:
        return _evaluate(self.tree, lambda name: loops(int(name[1:])) if name[0] == "d" else symbols[int(name[1:])])


class Map(NamedTuple):
    rank: int  # how many loops it takes
    results: tuple[Expression, ...]

    @property
    def loops(self) -> frozenset[int]:
        return frozenset(loop for result in self.results for loop in result.loops)


# MLIR's operators have the precedence of these in Python, whose parser therefore reads them.
_SPELLINGS = {"floordiv": "//", "ceildiv": "/", "mod": "%"}
_OPERATORS: dict[type, Callable[[Size, Size], Size]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Div: ceildiv,
    ast.Mod: operator.mod,
}


def map_of(attribute: Any) -> Map:
    return _parse_map(str(attribute))


@functools.cache
def _parse_map(text: str) -> Map:
    head, _, results = text.removeprefix("affine_map<").removesuffix(">").partition(" -> ")
    listed = ast.parse(f"[{re.sub('|'.join(_SPELLINGS), lambda word: _SPELLINGS[word[0]], results[1:-1])}]").body[0]
    assert isinstance(listed, ast.Expr) and isinstance(listed.value, ast.List)
    return Map(head.count("d"), tuple(map(_expression, listed.value.elts)))


def _expression(tree: ast.expr) -> Expression:
    nodes = [*ast.walk(tree)]
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    loops = frozenset(int(name[1:]) for name in names if name[0] == "d")
    if len(loops) < len(names) or any(isinstance(node, ast.FloorDiv | ast.Div | ast.Mod) for node in nodes):
        return Expression(tree, loops, None, 0)

    def where_only(loop: int | None) -> Any:
        return _evaluate(tree, lambda name: int(name == f"d{loop}"))

    offset = where_only(None)
    return Expression(tree, loops, {loop: where_only(loop) - offset for loop in loops}, offset)


def _evaluate(tree: ast.expr, named: Callable[[str], Size]) -> Size:
    match tree:
        case ast.Name(name):
            return named(name)
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand, named)
        case ast.BinOp(left, sign, right):
            first, second = _evaluate(left, named), _evaluate(right, named)
            if isinstance(sign, ast.FloorDiv | ast.Div | ast.Mod) and isinstance(second, int) and second <= 0:
                raise ProgramError(f"an affine map divides by {second}")
            return _OPERATORS[type(sign)](first, second)
    raise ProgramError(f"the affine expression {ast.unparse(tree)} can't be evaluated")
