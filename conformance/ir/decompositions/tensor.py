"""Ops that make, reshape, slice and join tensors, in the dialects `tensor`, `flow` and `linalg`."""

from collections.abc import Sequence
from typing import Any

from conformance.ir import syntax
from conformance.ir.builder import Builder, dtype_of
from conformance.ir.decompositions.arith import truncate, zero_extend
from conformance.ir.indices import Shape, Size, equal, in_bounds, linearize, product
from conformance.ir.program import ProgramError, Value
from conformance.ir.reader import Reader, decomposition
from conformance.ir.syntax import BuiltinType, attribute, block_of, integers, mixed, parse_type, segments, type_of


def shape_of(b: Builder, type: BuiltinType, operands: Sequence[Value] = ()) -> list[Size]:
    """Returns the shape of a type whose dynamic sizes are the last of `operands`."""
    sizes = mixed(type.shape, b.sizes(operands[len(operands) - type.shape.count(None) :]))
    for size in sizes:
        b.require(size >= 0, "a size is negative")
    return sizes


def mixed_sizes(b: Builder, op: Any, names: Sequence[str], operands: Sequence[Value]) -> list[list[Size]]:
    """Returns the list in each of the attributes `names`. Each dynamic place takes the next of `operands`."""
    rest = map(b.size, operands)
    return [mixed(integers(op, name), rest) for name in names]


@decomposition("tensor.empty", "flow.tensor.empty", "flow.tensor.alloca")
def _empty(b: Builder, op: Any, *sizes: Value) -> Value:
    return b.undefined(type_of(op.result).signed, shape_of(b, type_of(op.result), sizes))


@decomposition("bufferization.alloc_tensor")
def _alloc_tensor(b: Builder, op: Any, *operands: Value) -> Value | list[Value]:
    sizes, copied, _ = segments(op, operands)
    return copied or _empty(b, op, *sizes)


@decomposition("tensor.splat", "flow.tensor.splat")
def _splat(b: Builder, op: Any, element: Value, *sizes: Value) -> Value:
    return b.expand(b.tensor(element), shape_of(b, type_of(op.result), sizes))


@decomposition("tensor.from_elements")
def _from_elements(b: Builder, op: Any, *elements: Value) -> Value:
    if not elements:
        return _empty(b, op)
    if not (shape := shape_of(b, type_of(op.result))):
        return b.tensor(elements[0])
    return b.reshape(b.concatenate([b.reshape(b.tensor(each), [1]) for each in elements], 0), shape)


@decomposition("tensor.generate")
def _generate(b: Reader, op: Any, *sizes: Value) -> Value:
    shape = shape_of(b, type_of(op.result), sizes)
    return b.expand(b.map_block(block_of(op), b.grid(shape), shape)[0], shape)


@decomposition("tensor.dim")
def _dim(b: Builder, op: Any, source: Value, number: Value) -> Value:
    shape, axis = b.shape(source), b.size(number)
    b.require(in_bounds([axis], [len(shape)]), "the tensor has no such axis")
    return b.value(shape[axis] if isinstance(axis, int) and 0 <= axis < len(shape) else b.dimension(source, axis))


@decomposition("tensor.rank")
def _rank(b: Builder, op: Any, source: Value) -> Value:
    return b.value(len(b.shape(source)))


@decomposition("tensor.extract", "flow.tensor.load")
def _extract(b: Builder, op: Any, source: Value, *rest: Value) -> Value:
    rank = len(type_of(op.operands[0]).shape)
    return b.gather(source, [*map(b.index, rest[-rank:])]) if rank else source


@decomposition("tensor.insert", "flow.tensor.store")
def _insert(b: Builder, op: Any, element: Value, whole: Value, *rest: Value) -> Value:
    rank = len(b.shape(whole))
    return b.insert(b.reshape(b.tensor(element), [1] * rank), whole, b.sizes(rest[len(rest) - rank :]))


@decomposition("tensor.concat")
def _concat(b: Builder, op: Any, *parts: Value) -> Value:
    return b.concatenate(parts, attribute(op, "dim").value)


# Reshapes and bitcasts


@decomposition("tensor.collapse_shape", "tensor.expand_shape")
def _reassociate(b: Builder, op: Any, source: Value, *sizes: Value) -> Value:
    is_collapse = op.name == "tensor.collapse_shape"
    expanded = b.shape(source) if is_collapse else mixed(integers(op, "static_output_shape"), b.sizes(sizes))
    collapsed = [product(expanded, [axis.value for axis in group]) for group in attribute(op, "reassociation")]
    return b.reshape(source, collapsed) if is_collapse else b.reshape(b.assume_shape(source, collapsed), expanded)


@decomposition("tensor.reshape", "flow.tensor.reshape")
def _reshape(b: Builder, op: Any, source: Value, *sizes: Value) -> Value:
    if op.name == "tensor.reshape":
        shape = b.sizes([b.gather(sizes[0], [axis]) for axis in range(len(type_of(op.result).shape))])
    else:
        shape = shape_of(b, type_of(op.result), sizes)
    b.require(equal(product(b.shape(source)), product(shape)), "a reshape changes the number of elements")
    return b.reshape(source, shape)


@decomposition("flow.tensor.bitcast", "iree_tensor_ext.bitcast")
def _bitcast(b: Builder, op: Any, source: Value, *sizes: Value) -> Value:
    for value in (op.operands[0], op.result):
        if type_of(value).bits == 1 and "packed_storage" not in str(value.type):
            raise ProgramError("the bits of an i1 that is not packed are left open")
    return reinterpret(b, source, type_of(op.operands[0]), type_of(op.result), shape_of(b, type_of(op.result), sizes))


def reinterpret(b: Builder, value: Value, source: BuiltinType, target: BuiltinType, shape: Shape) -> Value:
    """Reads the same bits as other elements. Elements of less than a byte are packed, the first in the lowest bits."""
    if source.dtype.is_complex:
        part = parse_type(f"f{source.bits // 2}")
        return reinterpret(b, b.aten("view_as_real", part.dtype, [*b.shape(value), 2], value), part, target, shape)
    if target.dtype.is_complex:
        pairs = reinterpret(b, value, source, parse_type(f"f{target.bits // 2}"), [*shape, 2])
        return b.aten("view_as_complex", target.dtype, shape, pairs)
    if source.bits == target.bits:
        return b.reshape(b.bitcast(value, target.signed), shape)
    narrow, wide = sorted((source.bits, target.bits))
    if wide % narrow:
        raise ProgramError(f"a cast of {source.bits} bits to {target.bits} can't be evaluated")
    count, ratio = product(b.shape(value)), wide // narrow
    value = zero_extend(b, b.bitcast(value, syntax.INTEGERS.get(source.bits, source.signed)), source)
    shifts = b.tensor(b.iota([1, ratio], 1) * narrow)
    if source.bits > target.bits:
        bits = b.pointwise("bitwise_right_shift.Tensor", b.reshape(value, [count, 1]), shifts)
    else:
        bits = b.sum(b.pointwise("bitwise_left_shift.Tensor", b.reshape(value, [count // ratio, ratio]), shifts), [1])
    integer = target._replace(dtype=syntax.INTEGERS.get(target.bits, target.signed))
    return b.reshape(b.bitcast(truncate(b, bits, integer), target.signed), shape)


# Slices


@decomposition("tensor.extract_slice")
def extract_slice(b: Builder, op: Any, whole: Value, *dynamic: Value) -> Value:
    offsets, sizes, strides = slice_of(b, op, dynamic)
    return b.reshape(b.slice(whole, offsets, sizes, strides), _rank_reduced(op, op.result, sizes))


@decomposition("tensor.insert_slice")
def insert_slice(b: Builder, op: Any, part: Value, whole: Value, *dynamic: Value) -> Value:
    offsets, sizes, strides = slice_of(b, op, dynamic)
    part = b.assume_shape(part, _rank_reduced(op, op.operands[0], sizes))
    return b.insert(b.reshape(part, sizes), whole, offsets, strides)


def slice_of(b: Builder, op: Any, dynamic: Sequence[Value]) -> list[list[Size]]:
    """Returns the offsets, the sizes and the strides. `dynamic` has those that are operands, in that order."""
    return mixed_sizes(b, op, ("static_offsets", "static_sizes", "static_strides"), dynamic)


def _rank_reduced(op: Any, part: Any, sizes: Shape) -> list[Size]:
    """Returns the sizes of a slice without the axes of size 1 that the type of the MLIR value `part` drops."""
    wanted, kept = [*type_of(part).shape], []
    for static, size in zip(integers(op, "static_sizes"), sizes, strict=True):
        if static != 1 or wanted[:1] == [1]:
            kept.append(size)
            del wanted[0]
    return kept


@decomposition("flow.tensor.slice")
def _flow_slice(b: Builder, op: Any, *operands: Value) -> Value:
    (whole,), _, starts, lengths, _ = segments(op, operands)
    return b.slice(whole, b.sizes(starts), b.sizes(lengths))


@decomposition("flow.tensor.update")
def _flow_update(b: Builder, op: Any, *operands: Value) -> Value:
    (whole,), _, starts, (part,), _ = segments(op, operands)
    return b.insert(part, whole, b.sizes(starts))


# Padding and packing


@decomposition("tensor.pad")
def _pad(b: Reader, op: Any, source: Value, *dynamic: Value) -> Value:
    low, high = mixed_sizes(b, op, ("static_low", "static_high"), dynamic)
    shape = [before + size + after for before, size, after in zip(low, b.shape(source), high, strict=True)]
    return _padded(b, source, low, high, shape, b.map_block(block_of(op), b.grid(shape), shape)[0])


def _padded(b: Builder, value: Value, low: Shape, high: Shape, shape: Shape, filler: Value) -> Value:
    if all(each == 0 for each in (*low, *high)):
        return value
    for each in (*low, *high):
        b.require(each >= 0, "the padding is negative")
    if not isinstance(known := b.known(filler), int | float):
        return b.insert(value, b.expand(filler, shape), low)
    amounts = [each for pair in reversed([*zip(low, high, strict=True)]) for each in pair]
    return b.aten("constant_pad_nd", dtype_of(value), shape, value, amounts, known)


@decomposition("linalg.pack")
def _pack(b: Builder, op: Any, *operands: Value) -> Value:
    (source,), (packed,), filler, tiles = segments(op, operands)
    groups, shape = _tiling(b, op, packed, tiles)
    padded = [product(shape, group) for group in groups]
    if filler:
        high = [whole - size for whole, size in zip(padded, b.shape(source), strict=True)]
        source = _padded(b, source, [0] * len(high), high, padded, b.tensor(filler[0]))
    return b.split(b.assume_shape(source, padded), groups, shape)


@decomposition("linalg.unpack")
def _unpack(b: Builder, op: Any, packed: Value, unpacked: Value, *tiles: Value) -> Value:
    groups, shape = _tiling(b, op, packed, tiles)
    return b.slice(b.merge(packed, groups, shape), [0] * len(groups), b.shape(unpacked))


def _tiling(b: Builder, op: Any, packed: Value, dynamic: Sequence[Value]) -> tuple[list[list[int]], list[Size]]:
    """Returns the axes of the packed tensor that each unpacked axis is split into, and the packed shape."""
    tiled, tiles = integers(op, "inner_dims_pos"), mixed(integers(op, "static_inner_tiles"), b.sizes(dynamic))
    rank = len(b.shape(packed)) - len(tiled)
    outer = integers(op, "outer_dims_perm") or [*range(rank)]
    groups = [[outer.index(axis), *([rank + tiled.index(axis)] if axis in tiled else [])] for axis in range(rank)]
    return groups, b.shape(b.assume_shape(packed, [*[None] * rank, *tiles]))


# Scattered writes, for linalg and iree_linalg_ext


class FlatWrites:
    """A scatter on flat tensors. `target` has a spare last element, which receives the writes that are masked off."""

    def __init__(self, b: Builder, target: Value, indices: Shape, updates: Value, mask: Size = True) -> None:
        self._b, self.shape = b, b.shape(target)
        self.size, sizes, zero = product(self.shape), b.shape(updates), b.like(target, 0)
        is_inside = b.where(mask, b.tensor(in_bounds(indices, self.shape)), b.tensor(True))
        b.require(b.index(is_inside), "an index is out of bounds")
        positions = b.where(mask, b.tensor(linearize(indices, self.shape)), b.tensor(self.size))
        self.positions = b.reshape(b.expand(positions, sizes), [product(sizes)])
        self.updates = b.reshape(b.expand(b.where(mask, updates, zero), sizes), [product(sizes)])
        self.target = b.concatenate([b.reshape(target, [self.size]), b.reshape(zero, [1])], 0)

    def put(self, updates: Value, accumulate: bool = False) -> Value:
        """The program has no golden if this overwrites one element with different values."""
        return self.unflatten(self._b.index_put(self.target, self.positions, updates, accumulate))

    def unflatten(self, flat: Value) -> Value:
        return self._b.reshape(self._b.narrow(flat, 0, 0, self.size), self.shape)
