"""Ops of `iree_linalg_ext` that read or write elements at computed indices."""

from typing import Any, NamedTuple

from conformance.ir.linalg.builder import Builder, Shape, dtype_of
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import Size, delinearize, greatest, inside, linearize, product
from conformance.ir.linalg.nests import Body
from conformance.ir.linalg.reductions import Kind, combiner_of
from conformance.ir.linalg.scalars import signed, wrap
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import attribute, block_of, integers, mixed, parse_type, segments
from conformance.model.dtype import DType

MEANINGS = Meanings()


class Writes(NamedTuple):
    """Flat tensors. `target` has a spare last element, to which the writes go that are masked."""

    target: Value
    positions: Value
    updates: Value
    shape: Shape  # of the result


def writes(b: Builder, target: Value, indices: Shape, updates: Value, mask: Size = True) -> Writes:
    shape, sizes = b.shape(target), b.shape(updates)
    size, zero = product(shape), b.like(target, 0)
    is_inside = b.where(mask, b.tensor(inside(indices, shape)), b.tensor(True))
    b.require(b.index(is_inside), "an index is out of bounds")
    positions = b.where(mask, b.tensor(linearize(indices, shape)), b.tensor(size))
    flat = [b.reshape(b.expand(each, sizes), [product(sizes)]) for each in (positions, b.where(mask, updates, zero))]
    return Writes(b.concatenate([b.reshape(target, [size]), b.reshape(zero, [1])], 0), flat[0], flat[1], shape)


def put(b: Builder, found: Writes, accumulate: bool = False) -> Value:
    """There is no golden if it overwrites one element with different values."""
    return _unflattened(b, _put(b, found.target, found.positions, found.updates, accumulate), found.shape)


def _put(b: Builder, target: Value, positions: Value, updates: Value, accumulate: bool = False) -> Value:
    return b.aten("index_put", dtype_of(target), b.shape(target), target, [positions], updates, accumulate)


def _unflattened(b: Builder, flat: Value, shape: Shape) -> Value:
    return b.reshape(b.narrow(flat, 0, 0, product(shape)), shape)


def _flag(b: Builder, value: Value) -> Size:
    return b.index(wrap(b, value, parse_type("i1")))


def _indexed(b: Builder, op: Any, whole: Value, slices: Value, given: list[Value]) -> tuple[list[Size], Size]:
    """For each element of the slices of a scatter or a gather: its indices in `whole`, and its mask."""
    (table, *mask), order, shape = given, integers(op, "dimension_map"), b.shape(slices)
    rank, grid = len(b.shape(whole)), b.grid(shape)
    batch = len(shape) - (rank - len(order))
    if batch < 0 or len(b.shape(table)) not in (batch, batch + 1):
        raise ProgramError("slices that overlap the indexed axes can't be evaluated")

    def by_batch(value: Value) -> Value:
        return b.reshape(value, [*shape[:batch], *[1] * (len(shape) - batch)])

    table = b.reshape(b.cast(signed(b, table), DType.I64), [*shape[:batch], len(order)])
    indices: list[Size] = [*[0] * len(order), *grid[batch:]]
    for column, axis in enumerate(order):
        indices[axis] += b.index(by_batch(b.narrow(table, batch, column, 1)))
    return indices[:rank], _flag(b, by_batch(mask[0])) if mask else True


@MEANINGS.of("iree_linalg_ext.gather")
def _gather(b: Context, op: Any, operands: list[Value]) -> Value:
    source, *given, output = operands
    indices, mask = _indexed(b, op, source, output, given)
    return b.expand(b.where(mask, b.gather(source, indices, mask), output), b.shape(output))


@MEANINGS.of("iree_linalg_ext.scatter", "tm_tensor.scatter")
def _scatter(b: Context, op: Any, operands: list[Value]) -> Value:
    updates, *given, original = operands
    indices, mask = _indexed(b, op, original, updates, given)
    found, block = writes(b, original, indices, updates, mask), block_of(op)
    target, positions, updates, shape = found
    body, (count,), size = Body(block), b.shape(positions), product(shape)
    combiner = combiner_of(body, 1, body.yielded[0])
    kind = combiner.kind if combiner and combiner.terms == (body.arguments[0],) else None
    is_unique = "unique_indices" not in op.attributes or op.attributes["unique_indices"].value
    if is_unique and kind is Kind.LAST:
        return put(b, found)
    if is_unique:
        hits = _put(b, b.expand(b.tensor(0), [size + 1]), positions, b.tensor(1), accumulate=True)
        b.require(b.index(b.narrow(hits, 0, 0, size)) <= 1, "indices repeat that are declared unique")
        (combined,) = b.apply(block, [updates, b.take(target, 0, positions)])
        return put(b, found._replace(updates=b.where(b.index(positions) < size, combined, b.like(target, 0))))
    if kind is Kind.SUM:
        return put(b, found, accumulate=True)
    if kind is Kind.LAST:
        order, none = b.expand(b.tensor(b.iota(count, 0, 1)), [count]), b.expand(b.tensor(-1), [size + 1])
        last = b.index(b.aten("scatter_reduce.two", DType.I64, [size + 1], none, 0, positions, order, "amax"))
        return _unflattened(b, b.where(last >= 0, b.take(updates, 0, b.tensor(greatest(last, 0))), target), shape)

    # One slice after another. The elements of a slice go to different places.
    width = product(shape[len(integers(op, "dimension_map")) :])

    def step(number: Size, running: list[Value]) -> list[Value]:
        places, values = (b.narrow(each, 0, number * width, width) for each in (positions, updates))
        (combined,) = b.apply(block, [values, b.take(running[0], 0, places)])
        return [_put(b, running[0], places, b.where(b.index(places) < size, combined, b.like(target, 0)))]

    return _unflattened(b, b.loop(count // greatest(width, 1), [target], step)[0], shape)


@MEANINGS.of("iree_linalg_ext.map_store", "iree_linalg_ext.map_scatter")
def _map_store(b: Context, op: Any, operands: list[Value]) -> Value:
    shape = b.shape(operands[0])
    *indices, mask = map(b.index, b.apply(block_of(op), b.grid(shape), shape))
    return put(b, writes(b, operands[1], indices, operands[0], mask))


@MEANINGS.of("iree_linalg_ext.map_load", "iree_linalg_ext.map_gather")
def _map_load(b: Context, op: Any, operands: list[Value]) -> Value:
    shape = b.shape(operands[1])
    *indices, filler = b.apply(block_of(op), b.grid(shape), shape)
    return b.expand(_padded(b, operands[0], [*map(b.index, indices)], filler), shape)


def _padded(b: Builder, source: Value, indices: Shape, filler: Value, mask: Size = True) -> Value:
    is_read = mask & inside(indices, b.shape(source))
    return b.where(is_read, b.gather(source, indices, is_read), filler)


@MEANINGS.of("iree_linalg_ext.im2col")
def _im2col(b: Context, op: Any, operands: list[Value]) -> Value:
    (source,), (output,), _, offsets, sizes, low, _, before, after, filler = segments(op, operands)
    shape, rank = b.shape(output), len(b.shape(source))

    def listed(name: str, dynamic: list[Value], length: int) -> list[Size]:
        return mixed(integers(op, f"static_{name}"), b.sizes(dynamic)) or [0] * length

    if any(each != 0 for each in listed("output_pad_low", before, 0)):
        raise ProgramError("padding at the start of the result can't be evaluated")
    grid, layout, dynamic = b.grid(shape), integers(op, "output_perm"), iter(b.sizes(sizes))
    starts, parts = listed("offsets", offsets, len(shape)), attribute(op, "static_output_sizes")
    coordinates = [
        coordinate
        for axis, (start, part) in enumerate(zip(starts, parts, strict=True))
        for coordinate in delinearize(start + grid[layout.index(axis)], mixed(part, dynamic))
    ]
    batch, spatial, order = (integers(op, name) for name in ("batch_pos", "m_pos", "input_k_perm"))
    if len(coordinates) != len(spatial) + rank or len(order) != rank - len(batch):
        raise ProgramError("its sizes do not give one coordinate for each axis of the input")
    inner = coordinates[len(batch) + len(spatial) :]
    others = [axis for axis in range(rank) if axis not in batch]
    in_input_order = {axis: inner[order.index(n)] for n, axis in enumerate(others)}
    windows = [in_input_order[axis] for axis in others if axis in spatial]
    channels = [in_input_order[axis] for axis in others if axis not in spatial]
    found = dict(zip((*batch, *integers(op, "k_pos")), (*coordinates[: len(batch)], *channels), strict=True))
    for n, (stride, dilation) in enumerate(zip(integers(op, "strides"), integers(op, "dilations"), strict=True)):
        found[spatial[n]] = coordinates[len(batch) + n] * stride + windows[n] * dilation
    indices = [found[axis] - padding for axis, padding in enumerate(listed("input_pad_low", low, rank))]
    if not filler:
        return b.expand(b.gather(source, indices), shape)
    valid = [size - padding for size, padding in zip(shape, listed("output_pad_high", after, len(shape)), strict=True)]
    return b.expand(_padded(b, source, indices, b.tensor(filler[0]), inside(grid, valid)), shape)
