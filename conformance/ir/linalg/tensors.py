"""Ops that make, reshape, cut and join tensors, in the dialects `tensor`, `flow` and `linalg`."""

from collections.abc import Sequence
from typing import Any

from conformance.ir.linalg.builder import Builder, Shape
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import Size, equal, inside, product
from conformance.ir.linalg.scalars import unsigned, wrap
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import INTEGERS, Type, attribute, block_of, integers, mixed, parse_type, segments, type_of

MEANINGS = Meanings()


def shape_of(b: Builder, value: Any, dynamic: Sequence[Value]) -> list[Size]:
    """Of an MLIR value, with the last of these operands as its dynamic sizes."""
    shape = type_of(value).shape
    sizes = mixed(shape, b.sizes(dynamic[len(dynamic) - shape.count(None) :]))
    for size in sizes:
        b.require(size >= 0, "a size is negative")
    return sizes


def slice_of(b: Builder, op: Any, dynamic: Sequence[Sequence[Value]]) -> list[list[Size]]:
    """The offsets, the sizes and the strides."""
    pairs = zip(("offsets", "sizes", "strides"), dynamic, strict=True)
    return [mixed(integers(op, f"static_{name}"), b.sizes(values)) for name, values in pairs]


def kept_sizes(op: Any, part: Any, sizes: Shape) -> list[Size]:
    """Those of a slice that the type of `part` has. It may lack some of size 1."""
    wanted, kept = [*type_of(part).shape], []
    for static, size in zip(integers(op, "static_sizes"), sizes, strict=True):
        if static != 1 or wanted[:1] == [1]:
            kept.append(size)
            del wanted[0]
    return kept


def reinterpret(b: Builder, value: Value, source: Type, target: Type, shape: Shape) -> Value:
    """The same bits as other elements. Those of less than a byte are packed, the first in the lowest bits."""
    if source.dtype.is_complex:
        part = _part_of(source)
        return reinterpret(b, b.aten("view_as_real", part.dtype, [*b.shape(value), 2], value), part, target, shape)
    if target.dtype.is_complex:
        pairs = reinterpret(b, value, source, _part_of(target), [*shape, 2])
        return b.aten("view_as_complex", target.dtype, shape, pairs)
    if source.bits == target.bits:
        return b.reshape(b.bitcast(value, target.held), shape)
    narrow, wide = sorted((source.bits, target.bits))
    if wide % narrow:
        raise ProgramError(f"a cast of {source.bits} bits to {target.bits} can't be evaluated")
    count, ratio = product(b.shape(value)), wide // narrow
    value = unsigned(b, b.bitcast(value, INTEGERS.get(source.bits, source.held)), source)
    shifts = b.tensor(b.iota(ratio, 1, 2) * narrow)
    if source.bits > target.bits:
        bits = b.pointwise("bitwise_right_shift.Tensor", b.reshape(value, [count, 1]), shifts)
    else:
        bits = b.sum(b.pointwise("bitwise_left_shift.Tensor", b.reshape(value, [count // ratio, ratio]), shifts), [1])
    integer = target._replace(dtype=INTEGERS.get(target.bits, target.held))
    return b.reshape(b.bitcast(wrap(b, bits, integer), target.held), shape)


def _part_of(complex: Type) -> Type:
    return parse_type(f"f{complex.bits // 2}")


@MEANINGS.of("tensor.empty", "flow.tensor.empty", "flow.tensor.alloca")
def _empty(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.undefined(type_of(op.result).held, shape_of(b, op.result, operands))


@MEANINGS.of("bufferization.alloc_tensor")
def _allocate(b: Context, op: Any, operands: list[Value]) -> "Value | list[Value]":
    sizes, copied, _ = segments(op, operands)
    return copied or _empty(b, op, sizes)


@MEANINGS.of("tensor.splat", "flow.tensor.splat")
def _splat(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.expand(b.tensor(operands[0]), shape_of(b, op.result, operands))


@MEANINGS.of("tensor.from_elements")
def _from_elements(b: Context, op: Any, operands: list[Value]) -> Value:
    if not type_of(op.result).shape:
        return b.tensor(operands[0])
    if not operands:
        return b.undefined(type_of(op.result).held, shape_of(b, op.result, []))
    return b.reshape(
        b.concatenate([b.reshape(b.tensor(each), [1]) for each in operands], 0), shape_of(b, op.result, [])
    )


@MEANINGS.of("tensor.generate")
def _generate(b: Context, op: Any, operands: list[Value]) -> Value:
    shape = shape_of(b, op.result, operands)
    return b.expand(b.apply(block_of(op), b.grid(shape), shape)[0], shape)


@MEANINGS.of("tensor.dim")
def _dim(b: Context, op: Any, operands: list[Value]) -> Value:
    shape, axis = b.shape(operands[0]), b.size(operands[1])
    b.require(inside([axis], [len(shape)]), "the tensor has no such axis")
    return b.value(shape[axis] if isinstance(axis, int) and 0 <= axis < len(shape) else b.dimension(operands[0], axis))


@MEANINGS.of("tensor.rank")
def _rank(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.value(len(b.shape(operands[0])))


@MEANINGS.of("tensor.extract", "flow.tensor.load")
def _extract(b: Context, op: Any, operands: list[Value]) -> Value:
    source, *rest = operands
    rank = len(type_of(op.operands[0]).shape)
    return b.gather(source, [*map(b.index, rest[-rank:])]) if rank else source


@MEANINGS.of("tensor.insert", "flow.tensor.store")
def _insert(b: Context, op: Any, operands: list[Value]) -> Value:
    element, whole, *rest = operands
    rank = len(b.shape(whole))
    return b.insert(b.reshape(b.tensor(element), [1] * rank), whole, b.sizes(rest[len(rest) - rank :]))


@MEANINGS.of("tensor.collapse_shape")
def _collapse(b: Context, op: Any, operands: list[Value]) -> Value:
    shape, groups = b.shape(operands[0]), attribute(op, "reassociation")
    return b.reshape(operands[0], [product([shape[axis.value] for axis in group]) for group in groups])


@MEANINGS.of("tensor.expand_shape")
def _expand(b: Context, op: Any, operands: list[Value]) -> Value:
    shape, groups = mixed(integers(op, "static_output_shape"), b.sizes(operands[1:])), attribute(op, "reassociation")
    collapsed = [product([shape[axis.value] for axis in group]) for group in groups]
    return b.reshape(b.assume_shape(operands[0], collapsed), shape)


@MEANINGS.of("tensor.reshape")
def _reshape(b: Context, op: Any, operands: list[Value]) -> Value:
    rank = len(type_of(op.result).shape)
    return _resized(b, operands[0], b.sizes([b.gather(operands[1], [axis]) for axis in range(rank)]))


@MEANINGS.of("flow.tensor.reshape")
def _flow_reshape(b: Context, op: Any, operands: list[Value]) -> Value:
    return _resized(b, operands[0], shape_of(b, op.result, operands))


def _resized(b: Builder, value: Value, shape: Shape) -> Value:
    b.require(equal(product(b.shape(value)), product(shape)), "a reshape changes the number of elements")
    return b.reshape(value, shape)


@MEANINGS.of("flow.tensor.bitcast", "iree_tensor_ext.bitcast")
def _bitcast(b: Context, op: Any, operands: list[Value]) -> Value:
    for value in (op.operands[0], op.result):
        if type_of(value).bits == 1 and "packed_storage" not in str(value.type):
            raise ProgramError("the bits of an i1 that is not packed are left open")
    return reinterpret(b, operands[0], type_of(op.operands[0]), type_of(op.result), shape_of(b, op.result, operands))


@MEANINGS.of("tensor.extract_slice")
def _extract_slice(b: Context, op: Any, operands: list[Value]) -> Value:
    offsets, sizes, strides = slice_of(b, op, segments(op, operands)[1:])
    return b.reshape(b.slice(operands[0], offsets, sizes, strides), kept_sizes(op, op.result, sizes))


@MEANINGS.of("tensor.insert_slice")
def _insert_slice(b: Context, op: Any, operands: list[Value]) -> Value:
    return insert_slice(b, op, operands[0], operands[1], segments(op, operands)[2:])


def insert_slice(b: Builder, op: Any, part: Value, whole: Value, dynamic: Sequence[Sequence[Value]]) -> Value:
    offsets, sizes, strides = slice_of(b, op, dynamic)
    part = b.assume_shape(part, kept_sizes(op, op.operands[0], sizes))
    return b.insert(b.reshape(part, sizes), whole, offsets, strides)


@MEANINGS.of("flow.tensor.slice")
def _flow_slice(b: Context, op: Any, operands: list[Value]) -> Value:
    _, _, starts, lengths, _ = segments(op, operands)
    return b.slice(operands[0], b.sizes(starts), b.sizes(lengths))


@MEANINGS.of("flow.tensor.update")
def _flow_update(b: Context, op: Any, operands: list[Value]) -> Value:
    (whole,), _, starts, (part,), _ = segments(op, operands)
    return b.insert(part, whole, b.sizes(starts))


@MEANINGS.of("tensor.concat")
def _concat(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.concatenate(operands, attribute(op, "dim").value)


@MEANINGS.of("tensor.pad")
def _pad(b: Context, op: Any, operands: list[Value]) -> Value:
    (source,), *dynamic = segments(op, operands)
    pairs = zip(("static_low", "static_high"), dynamic, strict=True)
    low, high = (mixed(integers(op, name), b.sizes(values)) for name, values in pairs)
    shape = [before + size + after for before, size, after in zip(low, b.shape(source), high, strict=True)]
    return b.pad(source, low, high, b.apply(block_of(op), b.grid(shape), shape)[0])


def _tiling(b: Builder, op: Any, packed: Value, dynamic: Sequence[Value]) -> tuple[list[list[int]], list[Size]]:
    """For each axis of the plain tensor the axes of the packed one that it is cut into, and the packed shape."""
    tiled = integers(op, "inner_dims_pos")
    rank = len(b.shape(packed)) - len(tiled)
    outer = integers(op, "outer_dims_perm") or [*range(rank)]
    tiles = mixed(integers(op, "static_inner_tiles"), b.sizes(dynamic))
    groups = [[outer.index(axis), *([rank + tiled.index(axis)] if axis in tiled else [])] for axis in range(rank)]
    return groups, b.shape(b.assume_shape(packed, [*[None] * rank, *tiles]))


@MEANINGS.of("linalg.pack")
def _pack(b: Context, op: Any, operands: list[Value]) -> Value:
    (source,), (packed,), filler, tiles = segments(op, operands)
    groups, shape = _tiling(b, op, packed, tiles)
    padded = [product([shape[axis] for axis in group]) for group in groups]
    if filler:
        high = [whole - size for whole, size in zip(padded, b.shape(source), strict=True)]
        source = b.pad(source, [0] * len(high), high, b.tensor(filler[0]))
    return b.split(b.assume_shape(source, padded), groups, shape)


@MEANINGS.of("linalg.unpack")
def _unpack(b: Context, op: Any, operands: list[Value]) -> Value:
    packed, plain, *tiles = operands
    groups, shape = _tiling(b, op, packed, tiles)
    return b.slice(b.merge(packed, groups, shape), [0] * len(groups), b.shape(plain))
