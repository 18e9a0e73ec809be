"""Writes ATen ops on tensors whose rank is known, and follows their sizes, dynamic ones included."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from conformance.ir.linalg.indices import Index, Size, equal, greatest, inside, least, product
from conformance.ir.program import (
    LITERAL,
    LOOP,
    MOST_STEPS,
    NUMBERS,
    REQUIREMENT,
    SCALAR_TYPES,
    Accumulation,
    ProgramError,
    Value,
    tensor_type,
)
from conformance.ir.writer import Writer
from conformance.model.arrays import Array, numpy_dtype, type_of
from conformance.model.dtype import DType

INT, BOOL = "!torch.int", "!torch.bool"

Shape = Sequence[Size]
Operand: TypeAlias = "Value | Size | float | str | DType | Sequence[Value | Size] | None"

_MOST_UNROLLED = 4
_CONDITIONS = ("lt", "le", "eq", "and", "or")
_ON_NUMBERS = {"and": "aten.__and__.bool", "or": "aten.__or__.bool", "min": "prim.min.int", "max": "prim.max.int"}
_ON_TENSORS = {"and": "logical_and", "or": "logical_or", "min": "minimum", "max": "maximum", "floordiv": "floor_divide"}


def dtype_of(value: Value) -> DType:
    if (dtype := value.dtype or NUMBERS.get(value.type)) is None:
        raise ProgramError(f"a value of type {value.type} can't be evaluated")
    return dtype


def unpromoted(value: Value) -> DType | None:
    """The `dtype` to give a sum or a product, which PyTorch would otherwise compute in i64."""
    return dtype_of(value) if dtype_of(value).is_integer else None


class Builder:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self.guard: Size = True  # in a body, the iterations that reach the op being read
        self._shapes: dict[int, Shape] = {}
        self._splats: dict[int, Any] = {}

    # Ops in general

    def emit(self, name: str, type: str, *operands: Operand, constant: Any = None) -> Value:
        return self.writer.emit(name, [*map(self.operand, operands)], type, constant)

    def aten(self, name: str, dtype: DType, shape: Shape, *operands: Operand, constant: Any = None) -> Value:
        return self._shaped(self.emit(f"aten.{name}", _type(shape, dtype), *operands, constant=constant), shape)

    def with_positions(self, name: str, value: Value, *operands: Operand) -> tuple[Value, Value]:
        """For an op such as `sort`, which gives values and where they came from."""
        shape = self.shape(value)
        types = [_type(shape, dtype) for dtype in (dtype_of(value), DType.I64)]
        values, positions = self.writer.write(f"aten.{name}", [*map(self.operand, (value, *operands))], types)
        return self._shaped(values, shape), self._shaped(positions, shape)

    def pointwise(self, name: str, *operands: Operand, dtype: DType | None = None) -> Value:
        tensors = [each for each in operands if isinstance(each, Value)]
        return self.aten(name, dtype or dtype_of(tensors[0]), self.broadcast(tensors), *operands)

    def test(self, name: str, *operands: Operand) -> Value:
        return self.pointwise(name, *operands, dtype=DType.BOOL)

    def reduce(self, name: str, value: Value, axes: Sequence[int], *more: Operand, constant: Any = None) -> Value:
        """The axes are kept, with size 1."""
        shape = [1 if axis in axes else size for axis, size in enumerate(self.shape(value))]
        return self.aten(name, dtype_of(value), shape, value, [*axes], True, *more, constant=constant)

    def operand(self, given: Operand) -> Value:
        match given:
            case Value():
                return given
            case Index(value):
                return self.number(value)
            case DType():
                if given not in SCALAR_TYPES:
                    raise ProgramError(f"a cast to {given} can't be evaluated")
                return self.operand(SCALAR_TYPES[given])
            case list() | tuple():
                items = [*map(self.operand, given)]
                kind = "vtensor" if items and items[0].dtype else "int"
                return self.writer.emit("prim.ListConstruct", items, f"!torch.list<{kind}>")
        kind = "none" if given is None else type(given).__name__
        return self.writer.emit(f"constant.{kind}", [], f"!torch.{kind}", given)

    # Numbers and constants

    def known(self, value: Value) -> Any:
        """The number that a constant is in every element, or else None."""
        if value.id in self._splats or (op := self.writer.producer(value)) is None:
            return self._splats.get(value.id)
        if op.name == LITERAL and not op.parameter and op.constant.size:
            return op.constant.item(0) if op.constant.size == 1 or not any(op.constant.strides) else None
        return op.constant if op.name.startswith("constant.") else None

    def literal(self, array: Array) -> Value:
        return self.writer.emit(LITERAL, [], tensor_type(*type_of(array)), array)

    def constant(self, number: complex, dtype: DType) -> Value:
        with np.errstate(all="ignore"):
            return self.literal(np.array(number).astype(numpy_dtype(dtype)))

    def like(self, value: Value, number: complex) -> Value:
        return self.constant(number, dtype_of(value))

    def tensor(self, given: "Value | Size") -> Value:
        """A number becomes a tensor of no dimensions."""
        if isinstance(given, int):
            return self.constant(given, DType.BOOL if isinstance(given, bool) else DType.I64)
        value = given.value if isinstance(given, Index) else given
        if value.type not in NUMBERS:
            return value
        if (known := self.known(value)) is not None:
            return self.constant(known, NUMBERS[value.type])
        return self.emit("prim.NumToTensor.Scalar", tensor_type((), NUMBERS[value.type]), value)

    def number(self, value: Value) -> Value:
        if value.dtype is None:
            return value
        if value.shape != ():
            raise ProgramError("a size or a bound that differs between iterations can't be evaluated")
        kind = "bool" if value.dtype is DType.BOOL else "float" if value.dtype.is_float else "int"
        known = self.known(value)
        return (
            self.emit(f"aten.{kind.title()}.Tensor", f"!torch.{kind}", value) if known is None else self.operand(known)
        )

    def index(self, value: Value) -> Size:
        """An i64 or an i1, for arithmetic with Python's operators."""
        known = None if value.shape else self.known(value)
        return Index(value, self._on_indices) if known is None else known

    def size(self, value: Value) -> Size:
        """An index that is the same in every iteration."""
        return self.index(self.number(value))

    def sizes(self, values: Sequence[Value]) -> list[Size]:
        return [*map(self.size, values)]

    def value(self, size: Size) -> Value:
        return size.value if isinstance(size, Index) else self.operand(size)

    def iota(self, size: Size, axis: int, rank: int) -> Size:
        """Counts along one axis."""
        if size == 1:
            return 0
        counted = self.aten("arange", DType.I64, [size], size, DType.I64, None, None, None)
        return self.index(self.reshape(counted, [size if each == axis else 1 for each in range(rank)]))

    def grid(self, shape: Shape) -> list[Size]:
        return [self.iota(size, axis, len(shape)) for axis, size in enumerate(shape)]

    def _on_indices(self, name: str, left: Size, right: Size) -> Index:
        if any(isinstance(each, Index) and each.value.dtype for each in (left, right)):
            dtype = DType.BOOL if name in _CONDITIONS else DType.I64
            value = self.pointwise(
                _ON_TENSORS.get(name, f"{name}.Tensor"), *map(self.tensor, (left, right)), dtype=dtype
            )
        else:
            value = self.emit(
                _ON_NUMBERS.get(name, f"aten.{name}.int"), BOOL if name in _CONDITIONS else INT, left, right
            )
        return Index(value, self._on_indices)

    # What MLIR leaves undefined

    def require(self, condition: Size, otherwise: str, name: str = REQUIREMENT) -> None:
        """The program has no result unless the condition holds, in each iteration that gets here."""
        if self.guard is not True:
            condition = condition | self.index(self.test("logical_not", self.tensor(self.guard)))
        if condition is not True:
            self.writer.write(name, [self.value(condition)], [], otherwise)

    def undefined(self, dtype: DType, shape: Shape = ()) -> Value:
        """A program has no golden if this changes one of its results."""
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

    def broadcast(self, values: Sequence[Value]) -> list[Size]:
        """Each value has the full rank, or no dimensions."""
        shapes = [shape for shape in map(self.shape, values) if shape]
        return [
            min(sizes, key=lambda size: (size == 1, isinstance(size, Index))) for sizes in zip(*shapes, strict=True)
        ]

    def assume_shape(self, value: Value, shape: Sequence["Size | None"]) -> Value:
        """The same tensor, of which more sizes may then be known. None says nothing of a size."""
        own, found = self.shape(value), []
        for ours, theirs in zip(own, shape, strict=True):
            if theirs is not None:
                self.require(equal(ours, theirs), "a tensor does not have the size that is stated or needed")
            found.append(ours if theirs is None or isinstance(ours, int) else theirs)
        if found == own:
            return value
        return self._moved(value, self.emit("tensor_static_info_cast", _type(found, dtype_of(value)), value), found)

    def _shaped(self, value: Value, shape: Shape) -> Value:
        self._shapes[value.id] = shape
        return value

    def _moved(self, source: Value, value: Value, shape: Shape) -> Value:
        self._splats[value.id] = self.known(source)
        return self._shaped(value, shape)

    def _move(self, name: str, shape: Shape, value: Value, *operands: Operand) -> Value:
        return self._moved(value, self.aten(name, dtype_of(value), shape, value, *operands), shape)

    # Moving elements

    def reshape(self, value: Value, shape: Shape) -> Value:
        return value if self.shape(value) == [*shape] else self._move("reshape", shape, value, [*shape])

    def expand(self, value: Value, shape: Shape) -> Value:
        return value if self.shape(value) == [*shape] else self._move("expand", shape, value, [*shape], False)

    def permute(self, value: Value, order: Sequence[int]) -> Value:
        shape = self.shape(value)
        return value if [*order] == sorted(order) else self._move("permute", [shape[n] for n in order], value, [*order])

    def merge(self, value: Value, groups: Sequence[Sequence[int]], sizes: Shape) -> Value:
        """One axis for each group of axes, which have these `sizes` or are broadcast. Other axes have size 1."""
        order = [axis for group in groups for axis in group]
        whole = self.expand(value, [size if axis in order else 1 for axis, size in enumerate(sizes)])
        arranged = self.permute(whole, [*order, *(axis for axis in range(len(sizes)) if axis not in order)])
        return self.reshape(arranged, [product([sizes[axis] for axis in group]) for group in groups])

    def split(self, value: Value, groups: Sequence[Sequence[int]], sizes: Shape) -> Value:
        """The inverse of `merge`."""
        order = [axis for group in groups for axis in group]
        apart = self.reshape(value, [sizes[axis] for axis in order])
        arranged = self.permute(apart, [order.index(axis) for axis in sorted(order)])
        return self.reshape(arranged, [size if axis in order else 1 for axis, size in enumerate(sizes)])

    def slice(self, value: Value, offsets: Shape, sizes: Shape, strides: Shape | None = None) -> Value:
        for axis, start, end, step in self._cuts(value, offsets, sizes, strides):
            value = self._cut(value, axis, start, end, step, sizes[axis])
        return value

    def narrow(self, value: Value, axis: int, start: Size, size: Size) -> Value:
        return self._cut(value, axis, start, start + size, 1, size)

    def insert(self, part: Value, whole: Value, offsets: Shape, strides: Shape | None = None) -> Value:
        sizes, outer = self.shape(part), []
        for axis, start, end, step in self._cuts(whole, offsets, sizes, strides):
            outer.append((whole, axis, start, end, step))
            whole = self._cut(whole, axis, start, end, step, sizes[axis])
        for whole, *where in reversed(outer):
            part = self.aten("slice_scatter", dtype_of(whole), self.shape(whole), whole, part, *where)
        return part

    def _cut(self, value: Value, axis: int, start: Size, end: Size, step: Size, size: Size) -> Value:
        shape = [size if each == axis else own for each, own in enumerate(self.shape(value))]
        return self._move("slice.Tensor", shape, value, axis, start, end, step)

    def _cuts(
        self, whole: Value, offsets: Shape, sizes: Shape, strides: Shape | None
    ) -> list[tuple[int, Size, Size, Size]]:
        """The axis, start, end and step of each axis that a slice does not take whole."""
        cuts = []
        slices = zip(self.shape(whole), offsets, sizes, strides or [1] * len(sizes), strict=True)
        for axis, (length, start, size, step) in enumerate(slices):
            if (start, size, step) != (0, length, 1):
                step = 1 if size == 1 else step
                end = start + size * step
                fits = (size > 0) & (start >= 0) & (end - step < length)
                self.require(fits | equal(size, 0), "a slice is out of bounds")
                cuts.append((axis, start, end, step))
        return cuts

    def concatenate(self, values: Sequence[Value], axis: int) -> Value:
        shapes = [*map(self.shape, values)]
        shape = [sum(sizes) if each == axis else sizes[0] for each, sizes in enumerate(zip(*shapes, strict=True))]
        return self.aten("cat", dtype_of(values[0]), shape, [*values], axis)

    def pad(self, value: Value, low: Shape, high: Shape, filler: Value) -> Value:
        if all(each == 0 for each in (*low, *high)):
            return value
        for each in (*low, *high):
            self.require(each >= 0, "the padding is negative")
        shape = [before + size + after for before, size, after in zip(low, self.shape(value), high, strict=True)]
        if not isinstance(known := self.known(filler), int | float):
            return self.insert(value, self.expand(filler, shape), low)
        amounts = [each for pair in reversed([*zip(low, high, strict=True)]) for each in pair]
        return self.aten("constant_pad_nd", dtype_of(value), shape, value, amounts, known)

    def gather(self, value: Value, indices: Shape, needed: Size = True) -> Value:
        """One element for each element of the indices. Those that are not `needed` may be out of bounds."""
        shape, outer = self.shape(value), self.guard
        self.guard = outer & needed
        self.require(inside(indices, shape), "an index is out of bounds")
        if self.guard is not True:
            indices = [greatest(least(index, size - 1), 0) for index, size in zip(indices, shape, strict=True)]
        self.guard = outer
        tensors = [*map(self.tensor, indices)]
        return self._move("index.Tensor", self.broadcast(tensors), value, tensors) if tensors else value

    def take(self, value: Value, axis: int, positions: Value) -> Value:
        """The elements at these positions along one axis."""
        indices = self.grid(self.shape(positions))
        indices[axis] = self.index(positions)
        return self._move("index.Tensor", self.shape(positions), value, [*map(self.tensor, indices)])

    def where(self, condition: "Value | Size", chosen: Value, other: Value) -> Value:
        if isinstance(condition, int):
            return chosen if condition else other
        return self.pointwise("where.self", self.tensor(condition), chosen, other, dtype=dtype_of(chosen))

    # Computing

    def cast(self, value: Value, dtype: DType) -> Value:
        if dtype_of(value) is dtype:
            return value
        return self.pointwise("to.dtype", value, dtype, False, False, None, dtype=dtype)

    def bitcast(self, value: Value, dtype: DType) -> Value:
        """To a type of the same width."""
        if dtype_of(value) is dtype:
            return value
        if isinstance(known := self.known(value), int) and dtype.is_integer:
            return self.expand(self.constant(known, dtype), self.shape(value))
        return self.pointwise("view.dtype", value, dtype, dtype=dtype)

    def sum(self, terms: Value, axes: Sequence[int]) -> Value:
        return self.reduce("sum.dim_IntList", terms, axes, unpromoted(terms), constant=Accumulation())

    def accumulate(self, running: Value, total: Value, terms: Size) -> Value:
        """A running sum after `terms` more terms, whose sum is `total`."""
        shape = self.broadcast([running, total])
        if self.known(running) == 0:
            return self.expand(total, shape)
        return self.aten("add.Tensor", dtype_of(total), shape, running, total, 1, terms, constant=Accumulation())

    def loop(
        self, count: Size, carried: Sequence[Value], step: Callable[[Size, list[Value]], Sequence[Value]]
    ) -> list[Value]:
        """`step` takes the number of the iteration and the carried values, and gives new ones of the same shapes."""
        if isinstance(count, int) and count <= _MOST_UNROLLED:
            for number in range(count):
                carried = step(number, [*carried])
            return [*carried]
        if isinstance(count, int) and count > MOST_STEPS:
            raise ProgramError(f"it takes {count:,} steps, one after another, and the limit is {MOST_STEPS:,}")
        shapes = [*map(self.shape, carried)]

        def shaped(values: Sequence[Value]) -> list[Value]:
            return [self._shaped(*pair) for pair in zip(values, shapes, strict=True)]

        def block(arguments: list[Value]) -> list[Value]:
            results = step(self.index(arguments[0]), shaped(arguments[1:]))
            pairs = zip(results, carried, shapes, strict=True)
            return [self.operand(True), *(self._as_carried(*each) for each in pairs)]

        types = [value.type for value in carried]
        operands = [self.operand(count), self.operand(True), *carried]
        return shaped(self.writer.control_flow(LOOP, operands, [([INT, *types], block)], types))

    def _as_carried(self, value: Value, first: Value, shape: Shape) -> Value:
        return self.number(value) if first.type in NUMBERS else self.assume_shape(self.tensor(value), shape)


def _type(shape: Shape, dtype: DType) -> str:
    # A negative size fails a requirement before any op makes the tensor.
    return tensor_type([size if isinstance(size, int) and size >= 0 else None for size in shape], dtype)
