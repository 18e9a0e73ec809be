"""Emits the ops of a `Program`. It tracks the shape of each tensor, dynamic sizes included, and folds constants."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from conformance.ir import program
from conformance.ir.indices import Index, Shape, Size, equal, in_bounds, keepdim, maximum, minimum, product
from conformance.ir.program import NUMBERS, Accumulation, Blocks, Op, Program, ProgramError, Value, tensor_type
from conformance.model.tensor import Array, DType, numpy_dtype, type_of

INT, FLOAT, BOOL = "!torch.int", "!torch.float", "!torch.bool"

OperandLike: TypeAlias = "Value | Size | float | str | DType | Sequence[Value | Size] | None"
Axes = Sequence[int]
Values = Sequence[Value]
BlockSpec = tuple[Sequence[str], Callable[[list[Value]], Values]]  # argument types, and what emits the ops
LoopBody = Callable[[Size, list[Value]], Values]  # from the iteration and the carried values to new ones

_MAX_UNROLLED = 4
_CONDITIONS = ("lt", "le", "eq", "and", "or")
_ON_NUMBERS = {"and": "aten.__and__.bool", "or": "aten.__or__.bool", "min": "prim.min.int", "max": "prim.max.int"}
_ON_TENSORS = {"and": "logical_and", "or": "logical_or", "min": "minimum", "max": "maximum", "floordiv": "floor_divide"}


def dtype_of(value: Value) -> DType:
    if (dtype := value.dtype or NUMBERS.get(value.type)) is None:
        raise ProgramError(f"a value of type {value.type} can't be evaluated")
    return dtype


def unpromoted(value: Value) -> DType | None:
    """Returns the `dtype` operand that keeps PyTorch from computing an integer sum or product in i64."""
    return dtype_of(value) if dtype_of(value).is_integer else None


class Builder:
    def __init__(self) -> None:
        self.line, self.origin = 0, ""  # each op gets the values that these have when it is emitted
        self.depth = 0  # how many loops and branches are open
        self.guard: Size = True  # in a body, the mask of the iterations that reach the current op
        self._ops: list[Op] = []
        self._next_id = 0
        self._producers: dict[int, Op] = {}
        self._shapes: dict[int, Shape] = {}
        self._splats: dict[int, Any] = {}

    def finish(self, arguments: Values, results: Values, kept: Iterable[Value] = ()) -> Program:
        """Returns the program. An op from a decomposition is dropped unless a result, a check or `kept` needs it."""
        ops = program.needed_ops(self._ops, [*results, *kept], keeps=lambda op: not op.origin or not op.results)
        return Program(tuple(arguments), ops, tuple(results))

    # Any op

    def new_value(self, type: str) -> Value:
        self._next_id += 1
        return Value(self._next_id - 1, type)

    def add_op(
        self, name: str, types: Iterable[str], *operands: OperandLike, constant: Any = None, parameter: str = ""
    ) -> tuple[Value, ...]:
        values = tuple(map(self.operand, operands))
        op = Op(name, values, tuple(map(self.new_value, types)), constant, self.line, parameter, self.origin)
        self._ops.append(op)
        self._producers.update((value.id, op) for value in op.results)
        return op.results

    def emit(self, name: str, type: str, *operands: OperandLike, constant: Any = None) -> Value:
        return self.add_op(name, [type], *operands, constant=constant)[0]

    def aten(self, name: str, dtype: DType, shape: Shape, *operands: OperandLike, constant: Any = None) -> Value:
        return self._shaped(self.emit(f"aten.{name}", _type(shape, dtype), *operands, constant=constant), shape)

    def with_positions(self, name: str, value: Value, *operands: OperandLike) -> list[Value]:
        """Emits an op such as `sort`, which returns values and the positions that they came from."""
        shape = self.shape(value)
        types = [_type(shape, dtype) for dtype in (dtype_of(value), DType.I64)]
        return [self._shaped(result, shape) for result in self.add_op(f"aten.{name}", types, value, *operands)]

    def pointwise(self, name: str, *operands: OperandLike, dtype: DType | None = None) -> Value:
        tensors = [each for each in operands if isinstance(each, Value)]
        return self.aten(name, dtype or dtype_of(tensors[0]), self.broadcast(tensors), *operands)

    def test(self, name: str, *operands: OperandLike) -> Value:
        return self.pointwise(name, *operands, dtype=DType.BOOL)

    def reduce(self, name: str, value: Value, axes: Axes, *more: OperandLike, constant: Any = None) -> Value:
        if not axes:  # PyTorch would reduce every axis
            return value
        shape = keepdim(self.shape(value), axes)
        return self.aten(name, dtype_of(value), shape, value, [*axes], True, *more, constant=constant)

    def operand(self, given: OperandLike) -> Value:
        match given:
            case Value():
                return given
            case Index(value):
                return self.number(value)
            case DType():
                if given.is_complex:
                    raise ProgramError(f"a cast to {given} can't be evaluated")
                return self.operand(given.code)
            case list() | tuple():
                items = [*map(self.operand, given)]
                kind = "vtensor" if items and items[0].dtype else "int"
                return self.emit("prim.ListConstruct", f"!torch.list<{kind}>", *items)
        kind = "none" if given is None else type(given).__name__
        return self.emit(f"constant.{kind}", f"!torch.{kind}", constant=given)

    # Constants, numbers and indices

    def known(self, value: Value) -> Any:
        """Returns the value of a constant number or of a splat, and None for any other value."""
        if value.id in self._splats or (op := self._producers.get(value.id)) is None:
            return self._splats.get(value.id)
        if op.name == program.LITERAL and not op.parameter and op.constant.size:
            return op.constant.item(0) if op.constant.size == 1 or not any(op.constant.strides) else None
        return op.constant if op.name.startswith("constant.") else None

    def known_items(self, value: Value) -> list[Any] | None:
        """Returns what is `known` of each item of a list, or None if the list is not built from its items."""
        op = self._producers.get(value.id)
        return [*map(self.known, op.operands)] if op and op.name == "prim.ListConstruct" else None

    def literal(self, array: Array) -> Value:
        return self.emit(program.LITERAL, tensor_type(*type_of(array)), constant=array)

    def constant(self, number: complex, dtype: DType) -> Value:
        with np.errstate(all="ignore"):
            return self.literal(np.array(number).astype(numpy_dtype(dtype)))

    def like(self, value: Value, number: complex) -> Value:
        return self.constant(number, dtype_of(value))

    def tensor(self, given: "Value | Size") -> Value:
        """Turns a number into a tensor of no dimensions, and leaves a tensor as it is."""
        if isinstance(given, int):
            return self.constant(given, DType.BOOL if isinstance(given, bool) else DType.I64)
        value = self.value(given) if isinstance(given, Index) else given
        if value.type not in NUMBERS:
            return value
        if (known := self.known(value)) is not None:
            return self.constant(known, NUMBERS[value.type])
        return self.emit("prim.NumToTensor.Scalar", tensor_type((), NUMBERS[value.type]), value)

    def number(self, value: Value) -> Value:
        """Turns a tensor of no dimensions into a number, and leaves a number as it is."""
        if value.dtype is None:
            return value
        if value.shape != ():
            raise ProgramError("a size or a bound that differs between iterations can't be evaluated")
        if (known := self.known(value)) is not None:
            return self.operand(known)
        kind = "bool" if value.dtype is DType.BOOL else "float" if value.dtype.is_float else "int"
        return self.emit(f"aten.{kind.title()}.Tensor", f"!torch.{kind}", value)

    def index(self, value: Value) -> Size:
        """Wraps an i64 or an i1, so that Python's operators work on it. `value` is the inverse."""
        known = None if value.shape else self.known(value)
        return Index(value, self._on_indices) if known is None else known

    def value(self, size: Size) -> Value:
        return size.value if isinstance(size, Index) else self.operand(size)

    def size(self, value: Value) -> Size:
        """Like `index`, for a value that has to be the same in every iteration."""
        return self.index(self.number(value))

    def sizes(self, values: Values) -> list[Size]:
        return [*map(self.size, values)]

    def negated(self, condition: Size) -> Size:
        return self.index(self.test("logical_not", self.tensor(condition)))

    def iota(self, shape: Shape, axis: int) -> Size:
        """Returns the index along `axis` of each element of a tensor, in a form that broadcasts to `shape`."""
        if (size := shape[axis]) == 1:
            return 0
        counted = self.aten("arange", DType.I64, [size], size, DType.I64, None, None, None)
        return self.index(self.reshape(counted, [size if each == axis else 1 for each in range(len(shape))]))

    def grid(self, shape: Shape) -> list[Size]:
        return [self.iota(shape, axis) for axis in range(len(shape))]

    def _on_indices(self, name: str, *operands: Size) -> Index:
        if any(isinstance(each, Index) and each.value.dtype for each in operands):
            dtype = DType.BOOL if name in _CONDITIONS else DType.I64
            value = self.pointwise(_ON_TENSORS.get(name, f"{name}.Tensor"), *map(self.tensor, operands), dtype=dtype)
        else:
            type = BOOL if name in _CONDITIONS else INT
            value = self.emit(_ON_NUMBERS.get(name, f"aten.{name}.int"), type, *operands)
        return Index(value, self._on_indices)

    # Undefined behaviour and poison

    def require(self, condition: Size, otherwise: str, name: str = program.REQUIREMENT) -> None:
        """Emits a check that `condition` holds in each iteration that gets here. `otherwise` is its message."""
        if self.guard is not True:
            condition = condition | self.negated(self.guard)
        if condition is not True:
            self.add_op(name, [], self.value(condition), constant=otherwise)

    def undefined(self, dtype: DType, shape: Shape = ()) -> Value:
        """Emits `aten.empty`. A program has no golden if the contents of that tensor can change a result."""
        if dtype.is_complex:
            part = self.undefined(DType.F32 if dtype is DType.C64 else DType.F64)
            return self.expand(self.pointwise("complex", part, part, dtype=dtype), shape)
        return self.expand(self.aten("empty.memory_format", dtype, (), [], dtype, None, None, None, None), shape)

    def poison_unless(self, condition: Value, value: Value) -> Value:
        return self.where(condition, value, self.undefined(dtype_of(value)))

    # Shapes

    def shape(self, value: Value) -> list[Size]:
        if value.id in self._shapes or value.type in NUMBERS:
            return [*self._shapes.get(value.id, ())]
        if value.shape is None:
            raise ProgramError(f"a value of type {value.type} can't be evaluated")
        return [self.dimension(value, axis) if size is None else size for axis, size in enumerate(value.shape)]

    def dimension(self, value: Value, axis: Size) -> Size:
        return self.index(self.emit("aten.size.int", INT, value, axis))

    def broadcast(self, values: Values) -> list[Size]:
        """Returns the common shape of values that each have either the full rank or no dimensions."""
        axes = zip(*filter(None, map(self.shape, values)), strict=True)
        return [min(sizes, key=lambda size: (size == 1, isinstance(size, Index))) for sizes in axes]

    def assume_shape(self, value: Value, shape: Sequence["Size | None"]) -> Value:
        """Requires the tensor to have the sizes that are not None, and returns it with those sizes known."""
        own, found = self.shape(value), []
        for ours, theirs in zip(own, shape, strict=True):
            if theirs is not None:
                self.require(equal(ours, theirs), "a tensor does not have the size that is stated or needed")
            found.append(ours if theirs is None or isinstance(ours, int) else theirs)
        if found == own:
            return value
        cast = self.emit("tensor_static_info_cast", _type(found, dtype_of(value)), value)
        self._splats[cast.id] = self.known(value)
        return self._shaped(cast, found)

    def _shaped(self, value: Value, shape: Shape) -> Value:
        self._shapes[value.id] = shape
        return value

    # Moving elements

    def _move(self, name: str, shape: Shape, value: Value, *operands: OperandLike) -> Value:
        moved = self.aten(name, dtype_of(value), shape, value, *operands)
        self._splats[moved.id] = self.known(value)
        return moved

    def reshape(self, value: Value, shape: Shape) -> Value:
        return value if self.shape(value) == [*shape] else self._move("reshape", shape, value, [*shape])

    def expand(self, value: Value, shape: Shape) -> Value:
        return value if self.shape(value) == [*shape] else self._move("expand", shape, value, [*shape], False)

    def permute(self, value: Value, order: list[int]) -> Value:
        shape = self.shape(value)
        return value if order == sorted(order) else self._move("permute", [shape[n] for n in order], value, order)

    def merge(self, value: Value, groups: Sequence[Axes], sizes: Shape) -> Value:
        """Broadcasts the axes in `groups` to `sizes`, and makes one axis of each group. Other axes must have size 1."""
        order = [axis for group in groups for axis in group]
        others = [axis for axis in range(len(sizes)) if axis not in order]
        arranged = self.permute(self.expand(value, keepdim(sizes, others)), order + others)
        return self.reshape(arranged, [product(sizes, group) for group in groups])

    def split(self, value: Value, groups: Sequence[Axes], sizes: Shape) -> Value:
        """Undoes `merge`."""
        order = [axis for group in groups for axis in group]
        separate = self.reshape(value, [sizes[axis] for axis in order])
        arranged = self.permute(separate, [order.index(axis) for axis in sorted(order)])
        return self.reshape(arranged, [size if axis in order else 1 for axis, size in enumerate(sizes)])

    def narrow(self, value: Value, axis: int, start: Size, size: Size, step: Size = 1) -> Value:
        shape = [size if each == axis else own for each, own in enumerate(self.shape(value))]
        return self._move("slice.Tensor", shape, value, axis, start, start + size * step, step)

    def slice(self, value: Value, offsets: Shape, sizes: Shape, strides: Shape | None = None) -> Value:
        for cut in self._cuts(value, offsets, sizes, strides):
            value = self.narrow(value, *cut)
        return value

    def insert(self, part: Value, whole: Value, offsets: Shape, strides: Shape | None = None) -> Value:
        outer = []
        for axis, start, size, step in self._cuts(whole, offsets, self.shape(part), strides):
            outer.append((whole, axis, start, start + size * step, step))
            whole = self.narrow(whole, axis, start, size, step)
        for whole, *where in reversed(outer):
            part = self.aten("slice_scatter", dtype_of(whole), self.shape(whole), whole, part, *where)
        return part

    def _cuts(
        self, whole: Value, offsets: Shape, sizes: Shape, strides: Shape | None
    ) -> list[tuple[int, Size, Size, Size]]:
        """Checks a slice's bounds. Returns the arguments of `narrow` for each axis that it does not take whole."""
        cuts = []
        slices = zip(self.shape(whole), offsets, sizes, strides or [1] * len(sizes), strict=True)
        for axis, (length, start, size, step) in enumerate(slices):
            if (start, size, step) != (0, length, 1):
                step = 1 if size == 1 else step
                fits = (size > 0) & (start >= 0) & (start + size * step - step < length)
                self.require(fits | equal(size, 0), "a slice is out of bounds")
                cuts.append((axis, start, size, step))
        return cuts

    def concatenate(self, values: Values, axis: int) -> Value:
        shapes = [*map(self.shape, values)]
        shape = [sum(sizes) if each == axis else sizes[0] for each, sizes in enumerate(zip(*shapes, strict=True))]
        return self.aten("cat", dtype_of(values[0]), shape, [*values], axis)

    def gather(self, value: Value, indices: Shape, needed: Size = True) -> Value:
        """Reads one element for each element of the indices. Indices that are not `needed` may be out of bounds."""
        shape, outer = self.shape(value), self.guard
        self.guard = outer & needed
        self.require(in_bounds(indices, shape), "an index is out of bounds")
        if self.guard is not True:
            indices = [maximum(minimum(index, size - 1), 0) for index, size in zip(indices, shape, strict=True)]
        self.guard = outer
        tensors = [*map(self.tensor, indices)]
        return self._move("index.Tensor", self.broadcast(tensors), value, tensors) if tensors else value

    def take_along(self, value: Value, axis: int, positions: Value) -> Value:
        indices = self.grid(self.shape(positions))
        indices[axis] = self.index(positions)
        return self._move("index.Tensor", self.shape(positions), value, [*map(self.tensor, indices)])

    def index_put(self, target: Value, positions: Value, updates: Value, accumulate: bool = False) -> Value:
        return self.aten("index_put", dtype_of(target), self.shape(target), target, [positions], updates, accumulate)

    def where(self, condition: "Value | Size", chosen: Value, other: Value) -> Value:
        if isinstance(condition, int):
            return chosen if condition else other
        return self.pointwise("where.self", self.tensor(condition), chosen, other, dtype=dtype_of(chosen))

    # Casts and sums

    def cast(self, value: Value, dtype: DType) -> Value:
        if dtype_of(value) is dtype:
            return value
        return self.pointwise("to.dtype", value, dtype, False, False, None, dtype=dtype)

    def bitcast(self, value: Value, dtype: DType) -> Value:
        """Reads the same bits as `dtype`, which must have the width of the value's type."""
        if dtype_of(value) is dtype:
            return value
        if isinstance(known := self.known(value), int) and dtype.is_integer:
            return self.expand(self.constant(known, dtype), self.shape(value))
        return self.pointwise("view.dtype", value, dtype, dtype=dtype)

    def sum(self, terms: Value, axes: Axes) -> Value:
        return self.reduce("sum.dim_IntList", terms, axes, unpromoted(terms), constant=Accumulation())

    def matmul(self, left: Value, right: Value, sizes: Shape, batch: Axes, m: Axes, n: Axes, k: Axes) -> Value:
        """Sums products over the axes `k`. The operands and the result have an axis for each of `sizes`."""
        first, second = self.merge(left, [batch, m, k], sizes), self.merge(right, [batch, k, n], sizes)
        shape = [product(sizes, axes) for axes in (batch, m, n)]
        total = self.aten("bmm", dtype_of(first), shape, first, second, constant=Accumulation())
        return self.split(total, [batch, m, n], sizes)

    def accumulate(self, running: Value, total: Value, terms: Size) -> Value:
        """Adds `total` to a running sum. The bounds allow for its `terms` terms being added one by one."""
        shape = self.broadcast([running, total])
        if self.known(running) == 0:
            return self.expand(total, shape)
        return self.aten("add.Tensor", dtype_of(total), shape, running, total, 1, terms, constant=Accumulation())

    # Control flow

    def control_flow(self, name: str, types: Iterable[str], operands: Values, blocks: Iterable[BlockSpec]) -> Values:
        """Emits a loop or a branch. Each outer value that a block reads becomes a further argument of every block."""
        outer, programs, captured = self._ops, [], dict[Value, None]()
        self.depth += 1
        for argument_types, emit_block in blocks:
            self._ops, arguments = [], [*map(self.new_value, argument_types)]
            programs.append(block := self.finish(arguments, emit_block(arguments)))
            own = {*arguments, *(value for op in block.ops for value in op.results)}
            read = [*(value for op in block.ops for value in op.operands), *block.results]
            captured |= dict.fromkeys(value for value in read if value not in own)
        self._ops, self.depth = outer, self.depth - 1
        closed = tuple(block._replace(arguments=(*block.arguments, *captured)) for block in programs)
        return self.add_op(name, types, *operands, *captured, constant=Blocks(closed))

    def loop(self, count: Size, carried: Values, body: LoopBody, unroll: bool = False) -> list[Value]:
        """Emits a loop, and unrolls it if it is short. `body` must keep the shapes of the carried values."""
        if isinstance(count, int) and count > program.MAX_STEPS:
            raise ProgramError(f"it takes {count:,} steps, one after another, and the limit is {program.MAX_STEPS:,}")
        if isinstance(count, int) and (unroll or count <= _MAX_UNROLLED):
            for number in range(count):
                carried = body(number, [*carried])
            return [*carried]
        shapes, types = [*map(self.shape, carried)], [value.type for value in carried]

        def as_carried(value: Value, type: str, shape: Shape) -> Value:
            return self.number(value) if type in NUMBERS else self.assume_shape(self.tensor(value), shape)

        def block(arguments: list[Value]) -> list[Value]:
            results = body(self.index(arguments[0]), [*map(self._shaped, arguments[1:], shapes)])
            return [self.operand(True), *map(as_carried, results, types, shapes)]

        operands = [self.operand(count), self.operand(True), *carried]
        return [*map(self._shaped, self.control_flow(program.LOOP, types, operands, [([INT, *types], block)]), shapes)]


def _type(shape: Shape, dtype: DType) -> str:
    # A negative size fails a requirement before any op makes the tensor.
    return tensor_type([size if isinstance(size, int) and size >= 0 else None for size in shape], dtype)
