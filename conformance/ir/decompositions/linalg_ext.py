"""The dialect `iree_linalg_ext`: attention, gathers and scatters, im2col, scan, FFT and sorting.

IREE's documentation leaves two things open about attention. A row that is fully masked gives zeros here, as it does in
the PyTorch op that is lowered to `attention`. The region gets scores in base 2 unless `use_exp2` is off, as IREE's own
tests expect.
"""

import itertools
import math
import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.builder import Builder, dtype_of, unpromoted
from conformance.ir.decompositions.arith import as_signed, low_bit, predicate_of, sort_key, truncate, widen_fp8
from conformance.ir.decompositions.linalg import Combine, Combiner, combiner_of, extreme, running_extreme
from conformance.ir.decompositions.loop_nest import Body, BodyValues, loop_sizes
from conformance.ir.decompositions.tensor import FlatWrites
from conformance.ir.indices import Shape, Size, delinearize, in_bounds, keepdim, maximum, minimum, parse_map, product
from conformance.ir.program import FIXED_ORDER, Accumulation, ProgramError, Value
from conformance.ir.reader import IterationSpace, Reader, decomposition
from conformance.ir.syntax import attribute, attribute_value, block_of, integers, mixed, optional, segments, type_of
from conformance.model.tensor import DType

_ATTENTION_ATTRIBUTES = ("indexing_maps", "decomposition_config", "lowering_config", "compilation_info", "root_op")


# Attention


@decomposition("iree_linalg_ext.attention")
def _attention(b: Reader, op: Any, *operands: Value) -> list[Value]:
    """Uses PyTorch's own attention, unless the region changes the scores or the operands differ in type."""
    given = _Attention(b, op, operands)
    dtype = dtype_of(given.query)
    wide = DType.F64 if dtype is DType.F64 else DType.F32
    if given.changes_scores or {dtype_of(given.key), dtype_of(given.value)} != {dtype}:
        scores = given.scores(wide)
        largest = b.reduce("amax", scores, given.k2)
        is_masked = b.test("isneginf", largest)
        weights = given.exp(scores, b.where(is_masked, b.like(scores, 0), largest))
        total = b.where(is_masked, b.like(scores, 1), b.sum(weights, given.k2))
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
    new_max = b.pointwise("maximum", old_max, b.reduce("amax", scores, given.k2))
    weights, decay = given.exp(scores, new_max), given.exp(old_max, new_max)

    def updated(old: Value, new: Value) -> Value:
        return b.accumulate(b.pointwise("mul.Tensor", old, decay), new, product(given.sizes, given.k2))

    result = updated(running, given.weighted_values(weights))
    return given.results(result, new_max, updated(old_sum, b.sum(weights, given.k2)))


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
            self.mask = low_bit(b, self.mask)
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

    if attribute_value(op, "unique_indices", True):
        if kind is Combine.LAST:
            return writes.put(updates)
        hits = b.index_put(b.expand(b.tensor(0), [size + 1]), positions, b.tensor(1), accumulate=True)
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
        return [b.index_put(running[0], places, combined(values, running[0], places))]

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
    return indices[:rank], b.index(low_bit(b, b.reshape(mask, per_slice))) if mask else True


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
        return mixed(integers(op, f"static_{name}"), b.sizes(dynamic)) or [0] * length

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


# Sorting. PyTorch sorts by keys, not by comparators. So a comparator region is evaluated for each way in which its keys
# can compare, and that truth table shows which order it means.

_MAX_KEYS = 4
_MAX_OPS = 64
_LOGIC: dict[str, Callable[..., Any]] = {
    **{f"arith.{name}i": getattr(operator, f"__{name}__") for name in ("and", "or", "xor")},
    "arith.select": lambda condition, chosen, other: chosen if condition else other,
}

_Keys = Sequence[tuple[Value, bool]]  # tensors to sort by, each with whether its order is descending


@decomposition("iree_linalg_ext.sort")
def _sort(b: Reader, op: Any, *operands: Value) -> list[Value]:
    inputs, outs = segments(op, operands)
    tensors, axis = inputs or outs, attribute(op, "dimension").value  # older releases sort the outs in place
    keys, shape = _keys(b, op, tensors), b.shape(tensors[0])
    if 0 in shape:
        return tensors
    positions = _stable_argsort(b, keys, shape, axis)
    results = [b.take_along(tensor, axis, positions) for tensor in tensors]
    if not attribute_value(op, "is_stable"):
        _require_no_ties(b, keys, positions, results, axis)
    return results


@decomposition("iree_linalg_ext.topk")
def _topk(b: Reader, op: Any, values: Value, *operands: Value) -> list[Value]:
    """The initial contents of the outs compete too. Of equal values, the one with the lower index wins."""
    (*given, best, best_indices), axis = operands, attribute(op, "dimension").value
    indices = _indices(b, op, given, b.shape(values), axis)
    tensors = [b.concatenate(pair, axis) for pair in ((best, values), (best_indices, indices))]
    positions = _stable_argsort(b, [*_keys(b, op, tensors), (tensors[1], False)], b.shape(tensors[0]), axis)
    return [b.take_along(tensor, axis, b.narrow(positions, axis, 0, b.shape(best)[axis])) for tensor in tensors]


@decomposition("iree_linalg_ext.topk_v2")
def _topk_v2(b: Reader, op: Any, *operands: Value) -> list[Value]:
    (values,), given, (best,), wants_indices = segments(op, operands)
    axis, shape = attribute(op, "dimension").value, b.shape(values)
    count, keys = b.shape(best)[axis], _keys(b, op, [values])
    if "is_sorted" not in op.attributes:
        b.require(count <= 1, "without is_sorted, the order of the result is left open", FIXED_ORDER)
    tensors = [values, _indices(b, op, given, shape, axis)] if wants_indices else [values]
    # The first element that is left out must not tie with the last that is taken.
    positions = b.narrow(_stable_argsort(b, keys, shape, axis), axis, 0, minimum(count + 1, shape[axis]))
    results = [b.take_along(tensor, axis, positions) for tensor in tensors]
    _require_no_ties(b, keys, positions, results, axis)
    return [b.narrow(result, axis, 0, count) for result in results]


@decomposition("iree_linalg_ext.arg_compare")
def _arg_compare(b: Reader, op: Any, *operands: Value) -> list[Value]:
    """An element replaces the best one so far if the comparator holds for the two."""
    (values,), given, (best,), (best_index,), base = segments(op, operands)
    axis, shape, block = attribute(op, "dimension").value, b.shape(values), block_of(op)
    tensors = values, _indices(b, op, given, shape, axis, b.size(base[0]) if base else 0)

    def better(new: Sequence[Value], running: Sequence[Value]) -> list[Value]:
        (wins,) = b.map_block(block, [new[0], running[0]])
        return [b.where(wins, *pair) for pair in zip(new, running, strict=True)]

    running = [b.reshape(each, keepdim(shape, [axis])) for each in (best, best_index)]
    if shape[axis] != 0 and (positions := _best_positions(b, Body(block), values, axis)):
        running = better([b.take_along(each, axis, positions) for each in tensors], running)
    else:
        running = b.loop(shape[axis], running, lambda n, old: better([b.narrow(x, axis, n, 1) for x in tensors], old))
    return [b.reshape(each, b.shape(best)) for each in running]


def _best_positions(b: Reader, body: Body, values: Value, axis: int) -> Value | None:
    """Finds the best element of each row at once, if the comparator is one comparison that NaN never passes."""
    order, test, shape = _order_of(body), body.producer(body.yielded[0]), b.shape(values)
    if order is None or len(order.keys) != 1 or not (predicate := predicate_of(test)):
        return None
    if (is_float := test.name == "arith.cmpf") and predicate[0] == "u":
        return None
    (key,) = order.keys
    keys = b.expand(widen_fp8(b, BodyValues(b, body, IterationSpace(b, shape), lambda _: values)[key.value]), shape)
    combiner = Combiner(Combine.MAX if key.is_descending else Combine.MIN, (), key.is_unsigned, is_float)
    is_best = b.test("eq.Tensor", keys, extreme(b, combiner, keys, [axis]))
    name, otherwise = ("amax", 0) if order.holds_for_ties else ("amin", shape[axis] - 1)
    return b.reduce(name, b.where(is_best, b.tensor(b.iota(shape, axis)), b.tensor(otherwise)), [axis])


def _indices(b: Builder, op: Any, given: Sequence[Value], shape: Shape, axis: int, base: Size = 0) -> Value:
    """Returns the op's optional operand of indices, or else counts along `axis`."""
    if given:
        return given[0]
    return b.expand(truncate(b, b.tensor(base + b.iota(shape, axis)), type_of(op.results[1])), shape)


def _keys(b: Reader, op: Any, operands: Sequence[Value]) -> _Keys:
    body, shape = Body(block_of(op)), b.shape(operands[0])
    if (order := _order_of(body)) is None:
        raise ProgramError("only a comparator that orders by one key after another can be evaluated")
    values, keys = BodyValues(b, body, IterationSpace(b, shape), lambda n: operands[n // 2]), []
    for key in order.keys:
        tensor = b.expand(widen_fp8(b, values[key.value]), shape)
        if dtype_of(tensor).is_float:
            b.require(b.index(b.test("eq.Tensor", tensor, tensor)), "the comparator gives NaN no place in the order")
        keys.append((tensor if dtype_of(tensor).is_float else sort_key(b, tensor, key.is_unsigned), key.is_descending))
    return keys


def _stable_argsort(b: Builder, keys: _Keys, shape: Shape, axis: int) -> Value:
    positions = b.expand(b.tensor(b.iota(shape, axis)), shape)
    for key, is_descending in reversed(keys):
        _, moves = b.with_positions("sort.stable", b.take_along(key, axis, positions), True, axis, is_descending)
        positions = b.take_along(positions, axis, moves)
    return positions


def _require_no_ties(b: Builder, keys: _Keys, positions: Value, results: Sequence[Value], axis: int) -> None:
    """Elements whose keys tie may come in any order, so the result is defined only if those elements are equal."""
    length = b.shape(results[0])[axis]

    def equals_next(tensors: Sequence[Value]) -> Size:
        found: Size = True
        for tensor in tensors:
            neighbours = (b.narrow(widen_fp8(b, tensor), axis, start, length - 1) for start in (0, 1))
            found = found & b.index(b.test("eq.Tensor", *neighbours))
        return found

    differs = b.negated(equals_next([b.take_along(key, axis, positions) for key, _ in keys]))
    b.require(differs | equals_next(results), "different elements tie, and their order is left open", FIXED_ORDER)


class _Key(NamedTuple):
    value: Any  # the MLIR value that is computed from the left element
    is_unsigned: bool
    is_descending: bool


class _Order(NamedTuple):
    keys: list[_Key]  # the most significant comes first
    holds_for_ties: bool


class _NotByKeys(Exception):
    """The comparator does something else than to compare keys and to combine the answers."""


def _order_of(body: Body) -> _Order | None:
    """Returns None unless the comparator orders by one key after another."""
    if len(body.ops) > _MAX_OPS or body.assertions:
        return None
    comparator = _Comparator(body)
    try:
        ties = comparator.result({})
    except _NotByKeys:
        return None
    keys, signs = comparator.keys, comparator.is_unsigned
    if len(keys) > _MAX_KEYS or any(len(each) > 1 for each in signs.values()):
        return None
    cases = [dict(zip(keys, each, strict=True)) for each in itertools.product((-1, 0, 1), repeat=len(keys))]
    results = [*map(comparator.result, cases)]
    first = {key: 1 if comparator.result({key: 1}) else -1 for key in keys}
    for ranking in itertools.permutations(keys):
        if results == [next((case[key] == first[key] for key in ranking if case[key]), ties) for case in cases]:
            return _Order([_Key(keys[key], True in signs.get(key, ()), first[key] > 0) for key in ranking], ties)
    return None


class _Comparator:
    """Evaluates a comparator, whose arguments are the left and the right element of each operand in turn.

    A key is a computation that is done on both elements and then compared. Evaluating finds the keys and numbers them.
    """

    def __init__(self, body: Body) -> None:
        self._body = body
        self._numbers: dict[Any, int] = {}  # by MLIR value
        self._computations: dict[Hashable, int] = {}
        self.keys: dict[int, Any] = {}
        self.is_unsigned: dict[int, set[bool]] = {}  # for each integer key, the ways in which it is compared

    def result(self, relations: Mapping[int, int]) -> bool:
        """`relations` says whether each key of the left element is less (-1), equal (0) or greater (1)."""
        found: dict[Any, bool] = {}

        def holds(value: Any) -> bool:
            if value not in found:
                found[value] = self._holds(getattr(value.owner, "operation", None), holds, relations)
            return found[value]

        return holds(self._body.yielded[0])

    def _holds(self, op: Any, holds: Callable[[Any], bool], relations: Mapping[int, int]) -> bool:
        if op is not None and op.name == "arith.constant":
            return bool(op.attributes["value"].value)
        if op is not None and op.name in _LOGIC:
            return bool(_LOGIC[op.name](*map(holds, op.operands)))
        if (predicate := predicate_of(op))[-2:] not in ("eq", "ne", "lt", "le", "gt", "ge"):
            raise _NotByKeys
        key, other = map(self._number, op.operands)
        sides = [[*{n % 2 for n in self._body.needs(each).operands}] for each in op.operands]
        if key != other or sides not in ([[0], [1]], [[1], [0]]):  # a test for NaN reads one side twice
            raise _NotByKeys
        self.keys[key] = op.operands[sides.index([0])]
        if op.name == "arith.cmpi" and len(predicate) == 3:
            self.is_unsigned.setdefault(key, set()).add(predicate[0] == "u")
        return bool(getattr(operator, predicate[-2:])(relations.get(key, 0) * (1 if sides[0] == [0] else -1), 0))

    def _number(self, value: Any) -> int:
        """The same computation gets the same number, whichever of the two elements it is done on."""
        if value not in self._numbers:
            computation: Hashable = value
            if value in self._body.arguments:
                computation = self._body.arguments.index(value) // 2
            elif (op := self._body.producer(value)) is not None and not len(op.regions):
                attributes = tuple(str(op.attributes[n]) for n in range(len(op.attributes)))
                computation = op.name, str(value.type), attributes, *map(self._number, op.operands)
            self._numbers[value] = self._computations.setdefault(computation, len(self._computations))
        return self._numbers[value]
