"""Walks through MLIR blocks, and emits for each op the ATen ops that its decomposition gives.

A builtin integer is held as a signed one, an `index` as an i64, and a scalar as a number or a tensor of no dimensions.
The body of an op such as `linalg.generic` is emitted once for all of its iterations: each scalar in it is a tensor
with one axis for each loop, of size 1 where the scalar does not depend on that loop.
"""

import contextlib
from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, MutableMapping, Sequence
from typing import Any, NamedTuple, TypeVar

from conformance.ir.builder import BlockSpec, Builder, Values
from conformance.ir.constants import Weights, read_dense
from conformance.ir.indices import AffineExpr, AffineMap, Shape, Size, product
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import FUNCTIONS, SIGNED, line_of, ops_in, type_of
from conformance.model.errors import first_line
from conformance.model.tensor import Array

Scope = MutableMapping[Any, Value]  # from MLIR values to those of the program
Decomposition = TypeVar("Decomposition", bound=Callable[..., Any])

_MAX_OPS = 100_000
_MAX_CALL_DEPTH = 100
_TORCH = ("torch.", "torch_c.")
_PASS_VALUES_ON = ("func.call", "util.call", "util.global.load", "util.global.store")
_DECOMPOSITIONS: dict[str, Callable[..., Any]] = {}


def decomposition(*names: str) -> Callable[[Decomposition], Decomposition]:
    """Registers a function that takes the reader, an MLIR op and its operands, and returns the result or results.

    `torch.operator` also stands for every torch op that is not registered, and `linalg.generic` for every named op.
    """

    def register(function: Decomposition) -> Decomposition:
        _DECOMPOSITIONS.update(dict.fromkeys(names, function))
        return function

    return register


class DispatchCall(NamedTuple):
    """One execution of a `flow.dispatch`. Its operands are tensors and numbers, without the workload."""

    function: str
    operands: tuple[Value, ...]
    results: tuple[Value, ...]


class StridedSlice(NamedTuple):
    """The part of an operand that an indexing map reaches, where it reaches each element once."""

    offsets: list[Size]
    strides: list[Size]
    loops: list[list[int]]  # for each axis of the operand, one loop or none


class IterationSpace:
    """Iterations of a body, laid out with an axis for each loop. Loops whose indices are `given` share one axis."""

    def __init__(self, b: Builder, shape: Shape, given: Mapping[int, Size] | None = None) -> None:
        self._b, self.shape, self._given = b, shape, given or {}

    def index(self, loop: int) -> Size:
        return self._given[loop] if loop in self._given else self._b.iota(self.shape, loop)

    def varying(self, loops: Collection[int]) -> list[int]:
        """Leaves out the loops that have only one iteration."""
        return sorted(loop for loop in loops if self.shape[loop] != 1 or loop in self._given)

    def coefficients(self, result: AffineExpr) -> dict[int, int] | None:
        """Returns the expression's coefficients for the `varying` loops only."""
        if result.coefficients is None:
            return None
        return {loop: result.coefficients[loop] for loop in self.varying(result.loops) if result.coefficients[loop]}

    def slice_of(self, map: AffineMap) -> StridedSlice | None:
        part = StridedSlice([], [], [])
        for result in map.results:
            if (found := self.coefficients(result)) is None or len(found) > 1 or [*found] in filter(None, part.loops):
                return None
            if any(step < 0 or loop in self._given for loop, step in found.items()):
                return None
            part.offsets.append(result.offset)
            part.strides.append(next(iter(found.values()), 1))
            part.loops.append([*found])
        return part

    def read(self, operand: Value, map: AffineMap) -> Value:
        if not map.results:
            return operand
        if (part := self.slice_of(map)) is None:
            return self._b.gather(operand, [result.evaluate(self.index) for result in map.results])
        sizes = [product(self.shape, loops) for loops in part.loops]
        return self._b.split(self._b.slice(operand, part.offsets, sizes, part.strides), part.loops, self.shape)

    def write(self, value: Value, operand: Value, part: StridedSlice) -> Value:
        return self._b.insert(self._b.merge(value, part.loops, self.shape), operand, part.offsets, part.strides)


class Reader(Builder):
    def __init__(self, symbols: dict[str, Any], weights: Weights | None, resources: Callable[[], Weights]) -> None:
        super().__init__()
        self.symbols, self.weights, self._resources = symbols, weights, resources
        self.scope: Scope = {}
        self.iterations: IterationSpace | None = None  # those that the current body is emitted for
        self.is_ranked = True  # False in a function that is declared on single elements and is given whole tensors
        self.globals: dict[str, Value] = {}  # the value last stored in each global
        self.initial_values: dict[str, Value] = {}  # the globals that were loaded before any store
        self.bindings: dict[int, Value] = {}  # the tensor that each binding of the current dispatch holds
        self.dispatches: list[DispatchCall] = []
        self.has_nested_dispatches = False  # the values of a dispatch in a loop or a branch are not the program's
        self._call_depth = self._ops_read = 0

    def function_body(self, function: str) -> Any:
        op = self.symbols.get(function)
        if op is None or op.name not in FUNCTIONS or not len(op.regions[0].blocks):
            raise ProgramError(f"there is no function @{function} with a body of one block")
        if len(op.regions[0].blocks) > 1:
            *_, jump = op.regions[0].blocks[0]
            raise ProgramError("a jump to another block can't be evaluated").at(line_of(jump.location), jump.name)
        return op.regions[0].blocks[0]

    def call(self, function: str, arguments: Sequence[Value], ranked: bool = True) -> list[Value]:
        """Inlines a function. Unless it is `ranked`, the shapes in its types are ignored."""
        callee, was_ranked = self.symbols.get(function), self.is_ranked
        if callee is None or not len(callee.regions[0].blocks) or self._call_depth > _MAX_CALL_DEPTH:
            raise ProgramError("the function that is called has no body, or calls itself")
        self._call_depth, self.is_ranked = self._call_depth + 1, ranked and was_ranked
        results = self.read_block(self.function_body(function), arguments, is_isolated=True)
        self._call_depth, self.is_ranked = self._call_depth - 1, was_ranked
        return results

    def read_block(self, block: Any, arguments: Sequence[Value] = (), is_isolated: bool = False) -> list[Value]:
        """Returns the operands of the block's terminator. An isolated block sees no values but its arguments."""
        scope = ChainMap(dict(zip(block.arguments, arguments, strict=True)), {} if is_isolated else self.scope)
        *ops, terminator = ops_in(block)
        for op in ops:
            self.read_op(op, scope)
        return [scope[operand] for operand in terminator.operands]

    def map_block(self, block: Any, arguments: Sequence["Value | Size"], shape: Shape | None = None) -> list[Value]:
        """Applies a block of scalar ops to all elements of its arguments at once."""
        tensors = [*map(self.tensor, arguments)]
        with self.iterating(IterationSpace(self, self.broadcast(tensors) if shape is None else shape)):
            return [*map(self.tensor, self.read_block(block, tensors))]

    @contextlib.contextmanager
    def iterating(self, space: IterationSpace) -> Iterator[None]:
        outer, self.iterations = self.iterations, space
        yield
        self.iterations = outer

    def control_flow(self, name: str, types: Iterable[str], operands: Values, blocks: Iterable[BlockSpec]) -> Values:
        """Globals and bindings are resolved while reading, so they can't depend on which blocks run."""
        before = {**self.globals}, {**self.bindings}
        results = super().control_flow(name, types, operands, blocks)
        if (self.globals, self.bindings) != before:
            error = ProgramError("a store to a global or a binding in a loop or a branch can't be evaluated")
            raise error.at(self.line, self.origin or f"torch.{name}")
        return results

    def read_dense(self, attribute: str) -> Array:
        return read_dense(attribute, self._resources() if attribute.startswith("dense_resource") else {})

    def read_op(self, op: Any, scope: Scope) -> None:
        """Emits the op's decomposition, and puts its results in `scope`."""
        outer = self.scope, self.line, self.origin
        origin = "" if op.name.startswith(_TORCH) or op.name in _PASS_VALUES_ON else op.name
        self.scope, self.line, self.origin = scope, line_of(op.location) or self.line, origin
        self._ops_read += 1
        try:
            if self._ops_read > _MAX_OPS:
                raise ProgramError(f"the limit is {_MAX_OPS:,} ops")
            decompose, operands = _decomposition_of(op), [scope[operand] for operand in op.operands]
            found = self._read_builtin_op(op, decompose, operands) if origin else decompose(self, op, *operands)
            scope.update(zip(op.results, [found] if isinstance(found, Value) else found, strict=True))
        except ProgramError as error:
            raise error.at(self.line, origin) from None
        self.scope, self.line, self.origin = outer

    def _read_builtin_op(self, op: Any, decompose: Callable[..., Any], operands: list[Value]) -> list[Value]:
        """Decomposes an op on builtin types, and requires its tensors to have the shapes that it declares."""
        types = [str(value.type) for value in (*op.operands, *op.results)]
        if other := next((type for type in types if type.startswith(("memref<", "vector<"))), None):
            raise ProgramError(f"a value of type {other} can't be evaluated")
        tensors = [result for result in op.results if str(result.type).startswith("tensor<")]
        # Inside a body, a tensor of no dimensions is held as the scalar in it. flex_attention's functions have those.
        if self.iterations and operands and any(type_of(result).shape for result in tensors):
            raise ProgramError("a tensor that is made inside the body of another op can't be evaluated")
        operands = [
            self.bitcast(value, SIGNED[value.dtype]) if value.dtype in SIGNED and type[0] != "!" else value
            for value, type in zip(operands, types, strict=False)
        ]
        shaped = [] if self.iterations else tensors
        if shaped and op.name.startswith(("arith.", "math.")):  # PyTorch would broadcast a size of 1
            shape = next((self.shape(value) for value in reversed(operands) if value.shape), [])
            operands = [self.assume_shape(value, shape) if value.shape else value for value in operands]
        try:
            found = decompose(self, op, *operands)
        except (TypeError, ValueError, LookupError) as error:  # another release of IREE may give an op other operands
            raise ProgramError(f"this form of it can't be evaluated ({first_line(error)})") from None
        return [
            self.assume_shape(self.tensor(value), type_of(result).shape) if result in shaped else value
            for value, result in zip([found] if isinstance(found, Value) else found, op.results, strict=True)
        ]


def _decomposition_of(op: Any) -> Callable[..., Any]:
    if op.name in _DECOMPOSITIONS:
        return _DECOMPOSITIONS[op.name]
    if op.name.startswith(_TORCH):
        return _DECOMPOSITIONS["torch.operator"]
    if op.name.startswith("linalg.") and len(op.regions) == 1:
        return _DECOMPOSITIONS["linalg.generic"]
    raise ProgramError("it can't be evaluated")
