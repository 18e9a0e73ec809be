"""The dialect `iree_linalg_ext`: attention, gathers and scatters, im2col, scan and FFT. `sorting.py` has the rest.

IREE's documentation leaves two things open about attention. A row that is fully masked gives zeros here, as it does in
the PyTorch op that is lowered to `attention`. The region gets scores in base 2 unless `use_exp2` is off, as IREE's own
tests expect.
"""

import math
from collections.abc import Sequence
from typing import Any

from conformance.ir.builder import Builder, dtype_of, unpromoted
from conformance.ir.decompositions.arith import as_signed, truncate
from conformance.ir.decompositions.linalg import Combine, FlatWrites, combiner_of, index_put, running_extreme
from conformance.ir.decompositions.loop_nest import Body, IterationSpace, loop_sizes
from conformance.ir.decompositions.tensor import mixed_sizes
from conformance.ir.indices import Shape, Size, delinearize, in_bounds, keepdim, maximum, parse_map, product
from conformance.ir.program import Accumulation, ProgramError, Value
from conformance.ir.reader import Reader, decomposition
from conformance.ir.syntax import attribute, block_of, integers, mixed, optional, parse_type, segments, type_of
from conformance.model.tensor import DType

_ATTENTION_ATTRIBUTES = ("indexing_maps", "decomposition_config", "lowering_config", "compilation_info", "root_op")


@decomposition("iree_linalg_ext.attention")
def _attention(b: Reader, op: Any, *operands: Value) -> list[Value]:
    """Uses PyTorch's own attention, unless the region changes the scores or the operands differ in type."""
    given = _Attention(b, op, operands)
    dtype = dtype_of(given.query)
    wide = DType.F64 if dtype is DType.F64 else DType.F32
    if given.changes_scores or {dtype_of(given.key), dtype_of(given.value)} != {dtype}:
        scores = given.scores(wide)
        largest = given.row_max(scores)
        is_masked = b.test("isneginf", largest)
        weights = given.exp(scores, b.where(is_masked, b.like(scores, 0), largest))
        total = b.where(is_masked, b.like(scores, 1), given.row_sum(weights))
        return given.results(b.pointwise("div.Tensor", given.weighted_values(weights), total))

    def heads(value: Value, rows: list[int], columns: list[int]) -> Value:
        return b.merge(value, [[], given.batch, rows, columns], given.sizes)

    query, key = heads(given.query, given.m, given.k1), heads(given.key, given.k2, given.k1)
    value, mask = heads(given.value, given.k2, given.n), given.mask
    if mask and dtype_of(mask) not in (DType.BOOL, dtype):
        mask = b.cast(mask, wide)
    shape = [*b.shape(query)[:-1], b.shape(value)[-1]]
    options = mask and heads(mask, given.m, given.k2), 0.0, False, b.number(given.scale), False
    found = b.aten("scaled_dot_product_attention", dtype, shape, query, key, value, *options)
    return given.results(b.split(found, [given.batch, given.m, given.n], given.sizes))


@decomposition("iree_linalg_ext.online_attention")
def _online_attention(b: Reader, op: Any, *operands: Value) -> list[Value]:
    """The outs hold a running result, maximum and sum, which the op continues from."""
    given = _Attention(b, op, operands)
    dtype = dtype_of(given.outs[0])
    running, old_max, old_sum = (b.cast(each, dtype) for each in given.outs)
    scores = given.scores(dtype)
    new_max = b.pointwise("maximum", old_max, given.row_max(scores))
    weights, decay = given.exp(scores, new_max), given.exp(old_max, new_max)

    def updated(old: Value, new: Value) -> Value:
        return b.accumulate(b.pointwise("mul.Tensor", old, decay), new, product(given.sizes, given.k2))

    result = updated(running, given.weighted_values(weights))
    return given.results(result, new_max, updated(old_sum, given.row_sum(weights)))


class _Attention:
    """The operands, each with an axis for every loop. The loops have IREE's names: `batch`, `m`, `n`, `k1` and `k2`."""

    def __init__(self, b: Reader, op: Any, operands: Sequence[Value]) -> None:
        self._b, self._block, config = b, block_of(op), optional(op, "decomposition_config", {})
        self._is_base_2 = "use_exp2" not in config or config["use_exp2"].value
        *ops, terminator = self._block
        self.changes_scores = bool(ops) or terminator.operands[0] != self._block.arguments[0]
        names = (op.attributes[n].name for n in range(len(op.attributes)))
        if unknown := [name for name in names if "." not in name and name not in _ATTENTION_ATTRIBUTES]:
            raise ProgramError(f"the attribute {unknown[0]} can't be evaluated")
        maps = [parse_map(str(each)) for each in attribute(op, "indexing_maps")]
        if any(result.loop is None for each in maps for result in each.results):
            raise ProgramError("only maps that permute loops can be evaluated")
        self.sizes, operands = loop_sizes(b, operands, maps)
        self._space, count = IterationSpace(b, self.sizes), len(op.results)
        self._outs = [*zip(operands[-count:], maps[-count:], strict=True)]
        read = [self._space.read(*pair) for pair in zip(operands, maps, strict=True)]
        (self.query, self.key, self.value, self.scale, *mask), self.outs = read[:-count], read[-count:]
        self.mask = mask[0] if mask else None
        if self.mask and not dtype_of(self.mask).is_float:
            self.mask = truncate(b, self.mask, parse_type("i1"))
        if any(dtype_of(each).itemsize == 1 for each in read[:3]):
            raise ProgramError("attention in fp8 has no stated accuracy, so it can't be evaluated")

        query, key, value, out = ({*self._space.varying(each.loops)} for each in (*maps[:3], maps[-count]))
        masked = {*self._space.varying(maps[4].loops)} if mask else set()
        self.m, self.n = sorted(out - key - value), sorted(out & value - query - key - masked)
        self.batch = sorted(out - {*self.m, *self.n})
        self.k1, self.k2 = sorted((query | key) - value - out), sorted(value - out)
        if query & {*self.k2} or not masked <= {*self.batch, *self.m, *self.k2}:
            raise ProgramError("its maps are not those of an attention")

    def scores(self, dtype: DType) -> Value:
        """The query is scaled in its own type, as a kernel may do."""
        b, unit = self._b, math.log2(math.e) if self._is_base_2 else 1.0
        factor = b.cast(b.pointwise("mul.Scalar", self.scale, unit), dtype_of(self.query))
        query, key = b.cast(b.pointwise("mul.Tensor", self.query, factor), dtype), b.cast(self.key, dtype)
        scores = b.matmul(query, key, self.sizes, self.batch, self.m, self.k2, self.k1)
        if self.changes_scores:
            absent = [*self.k1, *self.n]
            if any(op.name == "iree_linalg_ext.index" and op.attributes["dim"].value in absent for op in self._block):
                raise ProgramError("its region reads the index of a loop that the scores do not have")
            shape, declared = keepdim(self.sizes, absent), b.cast(scores, type_of(self._block.arguments[0]).dtype)
            scores = b.expand(b.cast(b.map_block(self._block, [declared], shape)[0], dtype), shape)
        if self.mask is None:
            return scores
        if dtype_of(self.mask) is DType.BOOL:
            return b.where(self.mask, scores, b.like(scores, -math.inf))
        return b.pointwise("add.Tensor", scores, b.pointwise("mul.Scalar", b.cast(self.mask, dtype), unit))

    def exp(self, scores: Value, largest: Value) -> Value:
        return self._b.pointwise("exp2" if self._is_base_2 else "exp", self._b.pointwise("sub.Tensor", scores, largest))

    def row_max(self, scores: Value) -> Value:
        return self._b.reduce("amax", scores, self.k2) if self.k2 else scores

    def row_sum(self, weights: Value) -> Value:
        return self._b.sum(weights, self.k2) if self.k2 else weights

    def weighted_values(self, weights: Value) -> Value:
        """The weights are first rounded to the type of the values, as a kernel may do."""
        b, dtype = self._b, dtype_of(weights)
        rounded = b.cast(b.cast(weights, dtype_of(self.value)), dtype)
        return b.matmul(rounded, b.cast(self.value, dtype), self.sizes, self.batch, self.m, self.n, self.k2)

    def results(self, *values: Value) -> list[Value]:
        found = []
        for value, (out, map) in zip(values, self._outs, strict=True):
            if (part := self._space.slice_of(map)) is None:
                raise ProgramError("only maps that permute loops can be evaluated")
            found.append(self._space.write(self._b.cast(value, dtype_of(out)), out, part))
        return found


# Gathers and scatters


@decomposition("iree_linalg_ext.gather")
def _gather(b: Builder, op: Any, source: Value, *operands: Value) -> Value:
    *given, output = operands
    indices, mask = _indices_and_mask(b, op, source, output, *given)
    return b.expand(b.where(mask, b.gather(source, indices, mask), output), b.shape(output))


@decomposition("iree_linalg_ext.scatter", "tm_tensor.scatter")
def _scatter(b: Reader, op: Any, slices: Value, *operands: Value) -> Value:
    *given, original = operands
    indices, mask = _indices_and_mask(b, op, original, slices, *given)
    writes, body = FlatWrites(b, original, indices, slices, mask), Body(block_of(op))
    target, positions, updates, size = writes.target, writes.positions, writes.updates, writes.size
    (count,), combiner = b.shape(positions), combiner_of(body, 1, body.yielded[0])
    kind = combiner.kind if combiner and combiner.terms == (body.arguments[0],) else None

    def combined(new: Value, flat: Value, places: Value) -> Value:
        (result,) = b.map_block(block_of(op), [new, b.take_along(flat, 0, places)])
        return b.where(b.index(places) < size, result, b.like(target, 0))

    if "unique_indices" not in op.attributes or op.attributes["unique_indices"].value:
        if kind is Combine.LAST:
            return writes.put(updates)
        hits = index_put(b, b.expand(b.tensor(0), [size + 1]), positions, b.tensor(1), accumulate=True)
        b.require(b.index(b.narrow(hits, 0, 0, size)) <= 1, "indices repeat that are declared unique")
        return writes.put(combined(updates, target, positions))
    if kind is Combine.SUM:
        return writes.put(updates, accumulate=True)
    if kind is Combine.LAST:
        order, none = b.expand(b.tensor(b.iota([count], 0)), [count]), b.expand(b.tensor(-1), [size + 1])
        last = b.index(b.aten("scatter_reduce.two", DType.I64, [size + 1], none, 0, positions, order, "amax"))
        return writes.unflatten(b.where(last >= 0, b.take_along(updates, 0, b.tensor(maximum(last, 0))), target))

    # Any other region is applied to one slice after another. The elements of one slice never collide.
    width = product(writes.shape[len(integers(op, "dimension_map")) :])

    def step(number: Size, running: list[Value]) -> list[Value]:
        places, values = (b.narrow(each, 0, number * width, width) for each in (positions, updates))
        return [index_put(b, running[0], places, combined(values, running[0], places))]

    return writes.unflatten(b.loop(count // maximum(width, 1), [target], step)[0])


def _indices_and_mask(
    b: Builder, op: Any, whole: Value, slices: Value, table: Value, mask: Value | None = None
) -> tuple[list[Size], Size]:
    """Returns, for each element of the slices of a scatter or a gather, its indices in `whole` and its mask."""
    order, shape, rank = integers(op, "dimension_map"), b.shape(slices), len(b.shape(whole))
    batch = len(shape) - (rank - len(order))
    if batch < 0 or len(b.shape(table)) not in (batch, batch + 1):
        raise ProgramError("slices that overlap the indexed axes can't be evaluated")
    indices: list[Size] = [*[0] * len(order), *b.grid(shape)[batch:]]
    per_slice = keepdim(shape, range(batch, len(shape)))
    table = b.reshape(b.cast(as_signed(b, table), DType.I64), [*shape[:batch], len(order)])
    for column, axis in enumerate(order):
        indices[axis] += b.index(b.reshape(b.narrow(table, batch, column, 1), per_slice))
    return indices[:rank], b.index(truncate(b, b.reshape(mask, per_slice), parse_type("i1"))) if mask else True


@decomposition("iree_linalg_ext.map_store", "iree_linalg_ext.map_scatter")
def _map_store(b: Reader, op: Any, source: Value, output: Value) -> Value:
    shape = b.shape(source)
    *indices, mask = map(b.index, b.map_block(block_of(op), b.grid(shape), shape))
    writes = FlatWrites(b, output, indices, source, mask)
    return writes.put(writes.updates)


@decomposition("iree_linalg_ext.map_load", "iree_linalg_ext.map_gather")
def _map_load(b: Reader, op: Any, source: Value, output: Value) -> Value:
    shape = b.shape(output)
    *indices, filler = b.map_block(block_of(op), b.grid(shape), shape)
    return b.expand(_gather_or_fill(b, source, [*map(b.index, indices)], filler), shape)


def _gather_or_fill(b: Builder, source: Value, indices: Shape, filler: Value, mask: Size = True) -> Value:
    is_read = mask & in_bounds(indices, b.shape(source))
    return b.where(is_read, b.gather(source, indices, is_read), filler)


@decomposition("iree_linalg_ext.im2col")
def _im2col(b: Builder, op: Any, *operands: Value) -> Value:
    (source,), (output,), _, offsets, sizes, low, _, before, after, filler = segments(op, operands)
    shape, rank = b.shape(output), len(b.shape(source))

    def sizes_or_zeros(name: str, dynamic: list[Value], length: int) -> list[Size]:
        return mixed_sizes(b, op, f"static_{name}", dynamic) or [0] * length

    if any(each != 0 for each in sizes_or_zeros("output_pad_low", before, 0)):
        raise ProgramError("padding at the start of the result can't be evaluated")
    grid, layout, dynamic = b.grid(shape), integers(op, "output_perm"), iter(b.sizes(sizes))
    starts, parts = sizes_or_zeros("offsets", offsets, len(shape)), attribute(op, "static_output_sizes")
    coordinates = []
    for axis, (start, part) in enumerate(zip(starts, parts, strict=True)):
        coordinates += delinearize(start + grid[layout.index(axis)], mixed(part, dynamic))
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
    indices = [found[axis] - padding for axis, padding in enumerate(sizes_or_zeros("input_pad_low", low, rank))]
    if not filler:
        return b.expand(b.gather(source, indices), shape)
    valid = [size - pad for size, pad in zip(shape, sizes_or_zeros("output_pad_high", after, len(shape)), strict=True)]
    return b.expand(_gather_or_fill(b, source, indices, b.tensor(filler[0]), in_bounds(grid, valid)), shape)


# Scan and FFT


@decomposition("iree_linalg_ext.scan", "tm_tensor.scan")
def _scan(b: Reader, op: Any, terms: Value, output: Value, accumulator: Value) -> list[Value]:
    axis, shape, body = attribute(op, "dimension").value, b.shape(terms), Body(block_of(op))
    if 0 in shape:
        return [output, accumulator]
    if not attribute(op, "inclusive").value:  # only an exclusive scan reads the accumulator
        first = b.reshape(accumulator, keepdim(shape, [axis]))
        terms = b.narrow(b.concatenate([first, terms], axis), axis, 0, shape[axis])

    def step(number: Size, running: list[Value]) -> list[Value]:
        previous, term = (b.narrow(running[0], axis, number + n, 1) for n in (0, 1))
        combined = b.expand(b.map_block(block_of(op), [previous, term])[0], b.shape(term))
        return [b.insert(combined, running[0], [number + 1 if n == axis else 0 for n in range(len(shape))])]

    combiner = combiner_of(body, 0, body.yielded[0])
    kind = combiner.kind if combiner and combiner.terms == (body.arguments[1],) and not combiner.skips_nan else None
    if kind in (Combine.SUM, Combine.PRODUCT):
        name = "cumsum" if kind is Combine.SUM else "cumprod"
        scanned = b.aten(name, dtype_of(terms), shape, terms, axis, unpromoted(terms), constant=Accumulation())
    elif combiner and kind in (Combine.MAX, Combine.MIN):
        scanned = running_extreme(b, combiner, terms, axis)
    else:
        (scanned,) = b.loop(shape[axis] - 1, [terms], step)
    return [scanned, b.reshape(b.narrow(scanned, axis, shape[axis] - 1, 1), b.shape(accumulator))]


@decomposition("iree_linalg_ext.fft")
def _fft(b: Builder, op: Any, number: Value, *operands: Value) -> list[Value]:
    """Computes one stage of butterflies along the last axis."""
    *twiddles, real, imaginary = operands
    if not isinstance(stage := b.size(number), int) or not 0 < stage < 32:
        raise ProgramError("only a stage that is a constant from 1 to 31 can be evaluated")
    shape, half = b.shape(real), 2 ** (stage - 1)
    if not twiddles:
        angles = b.pointwise("mul.Scalar", b.cast(b.tensor(b.iota([half], 0)), dtype_of(real)), -math.pi / half)
        twiddles = [b.pointwise(name, angles) for name in ("cos", "sin")]
    cosine, sine = (b.reshape(each, [1, 1, half]) for each in twiddles)
    pairs = [b.reshape(each, [product(shape) // (2 * half), 2, half]) for each in (real, imaginary)]
    x, y = (b.narrow(each, 1, 1, 1) for each in pairs)
    rotated = [
        b.pointwise("sub.Tensor", b.pointwise("mul.Tensor", cosine, x), b.pointwise("mul.Tensor", sine, y)),
        b.pointwise("add.Tensor", b.pointwise("mul.Tensor", cosine, y), b.pointwise("mul.Tensor", sine, x)),
    ]
    halves = [
        [b.pointwise(name, b.narrow(pair, 1, 0, 1), other) for name in ("add.Tensor", "sub.Tensor")]
        for pair, other in zip(pairs, rotated, strict=True)
    ]
    return [b.reshape(b.concatenate(each, 1), shape) for each in halves]
