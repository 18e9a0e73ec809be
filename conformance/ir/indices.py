"""Arithmetic on sizes and indices, and affine maps. Integers are computed at once, and an `Index` emits ops."""

import ast
import functools
import operator
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from conformance.ir.program import ProgramError, Value

Size: TypeAlias = "int | Index"
Shape = Sequence[Size]

_IDENTITY = {"add": 0, "sub": 0, "mul": 1, "floordiv": 1, "and": True, "or": False}
_ABSORBING = {"mul": 0, "and": False, "or": True}


def _operator(name: str, reflected: bool = False) -> Callable[["Index", Size], Size]:
    return lambda self, other: _apply(name, other, self) if reflected else _apply(name, self, other)


@dataclass(frozen=True)
class Index:
    """A number or a condition that is not known until the program runs. In a body it may be a tensor of them."""

    value: Value
    emit: Callable[[str, Size, Size], "Index"] = field(compare=False, repr=False)

    __add__ = __radd__ = _operator("add")
    __mul__ = __rmul__ = _operator("mul")
    __and__ = __rand__ = _operator("and")
    __or__ = __ror__ = _operator("or")
    __sub__, __rsub__ = _operator("sub"), _operator("sub", reflected=True)
    __floordiv__, __rfloordiv__ = _operator("floordiv"), _operator("floordiv", reflected=True)
    __mod__, __rmod__ = _operator("remainder"), _operator("remainder", reflected=True)
    __lt__, __gt__ = _operator("lt"), _operator("lt", reflected=True)
    __le__, __ge__ = _operator("le"), _operator("le", reflected=True)

    def __bool__(self) -> bool:
        raise RuntimeError("an Index has no value until the program runs")


def _apply(name: str, left: Size, right: Size) -> Size:
    if right == _IDENTITY.get(name):
        return left
    if right == _ABSORBING.get(name):
        return right
    return next(each for each in (left, right) if isinstance(each, Index)).emit(name, left, right)


def equal(left: Size, right: Size) -> Size:
    is_known = left == right or (isinstance(left, int) and isinstance(right, int))
    return left == right if is_known else _apply("eq", left, right)


def minimum(left: Size, right: Size) -> Size:
    return min(left, right) if isinstance(left, int) and isinstance(right, int) else _apply("min", left, right)


def maximum(left: Size, right: Size) -> Size:
    return max(left, right) if isinstance(left, int) and isinstance(right, int) else _apply("max", left, right)


def ceildiv(left: Size, right: Size) -> Size:
    return (left + (right - 1)) // right


def product(shape: Shape, axes: Iterable[int] | None = None) -> Size:
    return functools.reduce(operator.mul, shape if axes is None else [shape[axis] for axis in axes], 1)


def keepdim(shape: Shape, axes: Collection[int]) -> list[Size]:
    """Returns the shape that a reduction over `axes` has if it keeps them, with size 1."""
    return [1 if axis in axes else size for axis, size in enumerate(shape)]


def in_bounds(indices: Shape, shape: Shape) -> Size:
    found: Size = True
    for index, size in zip(indices, shape, strict=True):
        found = found & (index >= 0) & (index < size)
    return found


def linearize(indices: Shape, shape: Shape) -> Size:
    flat: Size = 0
    for index, size in zip(indices, shape, strict=True):
        flat = flat * size + index
    return flat


def delinearize(flat: Size, shape: Shape) -> list[Size]:
    """The first index takes whatever is left, so the first size is not read."""
    found = []
    for size in reversed(shape[1:]):
        found.append(0 if size == 1 else flat % size)
        flat = flat // size
    return [flat, *reversed(found)][: len(shape)]


class AffineExpr(NamedTuple):
    tree: ast.expr
    loops: frozenset[int]
    coefficients: dict[int, int] | None  # the factor of each loop, if the expression is linear in the loops
    offset: int

    @property
    def loop(self) -> int | None:
        """The loop's number, if the expression is just one loop, such as `d2`."""
        return min(self.loops, default=None) if isinstance(self.tree, ast.Name) else None

    def evaluate(self, loops: Callable[[int], Size], symbols: Shape = ()) -> Size:
        return _evaluate(self.tree, lambda name: loops(int(name[1:])) if name[0] == "d" else symbols[int(name[1:])])


class AffineMap(NamedTuple):
    rank: int  # how many loops it takes
    results: tuple[AffineExpr, ...]

    @property
    def loops(self) -> frozenset[int]:
        return frozenset(loop for result in self.results for loop in result.loops)


# MLIR's operators have the same precedence as these of Python's, so Python's parser can read an affine map.
_PYTHON_OPERATORS = {"floordiv": "//", "ceildiv": "/", "mod": "%"}
_OPERATORS: dict[type, Callable[[Size, Size], Size]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Div: ceildiv,
    ast.Mod: operator.mod,
}


@functools.cache
def parse_map(text: str) -> AffineMap:
    head, _, results = text.removeprefix("affine_map<").removesuffix(">").partition(" -> ")
    source = re.sub("|".join(_PYTHON_OPERATORS), lambda word: _PYTHON_OPERATORS[word[0]], results[1:-1])
    listed = ast.parse(f"[{source}]", mode="eval").body
    assert isinstance(listed, ast.List)
    return AffineMap(head.count("d"), tuple(map(_expression, listed.elts)))


def _expression(tree: ast.expr) -> AffineExpr:
    nodes = [*ast.walk(tree)]
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    loops = frozenset(int(name[1:]) for name in names if name[0] == "d")
    if len(loops) < len(names) or any(isinstance(node, ast.FloorDiv | ast.Div | ast.Mod) for node in nodes):
        return AffineExpr(tree, loops, None, 0)

    def at_unit_vector(loop: int | None) -> Any:
        return _evaluate(tree, lambda name: int(name == f"d{loop}"))

    offset = at_unit_vector(None)
    return AffineExpr(tree, loops, {loop: at_unit_vector(loop) - offset for loop in loops}, offset)


def _evaluate(tree: ast.expr, lookup: Callable[[str], Size]) -> Size:
    match tree:
        case ast.Name(name):
            return lookup(name)
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return 0 - _evaluate(operand, lookup)
        case ast.BinOp(left, sign, right):
            first, second = _evaluate(left, lookup), _evaluate(right, lookup)
            if isinstance(sign, ast.FloorDiv | ast.Div | ast.Mod) and isinstance(second, int) and second <= 0:
                raise ProgramError(f"an affine map divides by {second}")
            return _OPERATORS[type(sign)](first, second)
    raise ProgramError(f"the affine expression {ast.unparse(tree)} can't be evaluated")
