"""`linalg.generic`, and the named ops, to which MLIR gives a body and indexing maps too.

A sum of products becomes `convolution` or `bmm`, whatever the order of its loops and operands. Any other sum, a
product, a maximum, a minimum or an argmax becomes PyTorch's own reduction, in chunks if its terms would take more
memory than the operands. A reduction that is none of these runs one step after another.
"""

import enum
import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.builder import Builder, dtype_of, unpromoted
from conformance.ir.decompositions.arith import predicate_of, sort_key
from conformance.ir.decompositions.loop_nest import Body, BodyValues, LoopNest
from conformance.ir.decompositions.tensor import FlatWrites
from conformance.ir.indices import Size, ceildiv, delinearize, keepdim, maximum, minimum, parse_map, product
from conformance.ir.program import Accumulation, ProgramError, Value
from conformance.ir.reader import IterationSpace, Reader, decomposition
from conformance.ir.syntax import attribute, block_of, flags, optional, type_of
from conformance.model.tensor import DType

_MAX_AT_ONCE = 1 << 21  # how many iterations of a reduction are held in memory, unless an operand is as large
_MAX_SPATIAL_AXES = 3  # PyTorch has no convolution over more


@decomposition("linalg.generic")
def _structured(b: Reader, op: Any, *operands: Value) -> list[Value]:
    from iree.compiler.dialects import linalg

    if (attributes := linalg.get_indexing_maps(op)) is None or not len(op.results):
        raise ProgramError("it can't be evaluated")
    block, maps = block_of(op), [parse_map(str(each)) for each in attributes]
    if b.iterations:
        if maps[0].rank:
            raise ProgramError("loops inside the body of another op can't be evaluated")
        return b.read_block(block, operands[: len(block.arguments)])
    nest = LoopNest(b, block, operands, maps, len(op.results))
    if 0 in nest.sizes:
        return [nest.operands[out] for out in nest.yields]
    slices = {out: part for out in nest.yields if (part := nest.space.slice_of(maps[out]))}
    groups: dict[tuple[int, ...], list[int]] = {}  # the outs, by the loops that they reduce
    for out in slices:
        groups.setdefault(tuple(nest.reduced_loops(out)), []).append(out)
    _check_independent(nest, groups)
    values = nest.values()
    for needs in nest.body.assertions:
        values.emit(needs)
    for out in nest.yields:
        _require_no_race(nest, op, out)
    found = {out: _scatter_out(nest, out) for out in nest.yields if out not in slices}
    for reduced, outs in groups.items():
        starts = {out: nest.space.read(nest.operands[out], maps[out]) for out in outs}
        results = _reduce(nest, starts, reduced) if reduced else [values[nest.yields[out]] for out in outs]
        for out, result in zip(outs, results, strict=True):
            found[out] = nest.space.write(result, nest.operands[out], slices[out])
    return [found[out] for out in nest.yields]


def _check_independent(nest: LoopNest, groups: Mapping[tuple[int, ...], Sequence[int]]) -> None:
    """An out that changes from iteration to iteration may be read only for the outs of its own group."""
    changing = nest.yields.keys() - {*groups.get((), ())}
    if any(needs.operands & changing for needs in nest.body.assertions):
        raise ProgramError("an assertion about a running result can't be evaluated")
    for out, result in nest.yields.items():
        group = next((outs for outs in groups.values() if out in outs), [out])
        if nest.body.needs(result).operands & changing - {*group}:
            raise ProgramError("a result that reads another, whose loops differ, can't be evaluated")


def _require_no_race(nest: LoopNest, op: Any, out: int) -> None:
    result, kinds = nest.yields[out], optional(op, "iterator_types", None)
    reads_itself = out in nest.body.needs(result).operands
    for loop in nest.reduced_loops(out) if kinds else ():
        if "parallel" in str(kinds[loop]) and (reads_itself or loop in nest.loops_of(result)):
            nest.b.require(nest.sizes[loop] <= 1, f"the parallel loop d{loop} writes several values to one element")


def _fits_in_memory(nest: LoopNest, loops: Collection[int]) -> bool:
    is_small = isinstance(count := nest.count(loops), int) and count <= _MAX_AT_ONCE
    return is_small or any({*loops} <= {result.loop for result in map.results} for map in nest.maps)


@decomposition("linalg.index", "iree_linalg_ext.index")
def _index(b: Reader, op: Any) -> Value:
    if b.iterations is None:
        raise ProgramError("it is outside any loop")
    return b.value(b.iterations.index(attribute(op, "dim").value))


@decomposition("linalg.softmax")
def _softmax(b: Builder, op: Any, source: Value, out: Value) -> Value:
    scores, axes = b.assume_shape(source, b.shape(out)), [attribute(op, "dimension").value]
    if dtype_of(scores) is not dtype_of(out):
        raise ProgramError("a softmax that changes the element type can't be evaluated")
    weights = b.pointwise("exp", b.pointwise("sub.Tensor", scores, b.reduce("amax", scores, axes)))
    return b.pointwise("div.Tensor", weights, b.sum(weights, axes))


# Recognizing what a body does to an out


class Combine(enum.Enum):
    SUM = enum.auto()
    PRODUCT = enum.auto()
    MAX = enum.auto()
    MIN = enum.auto()
    LAST = enum.auto()  # keeps the last term for which a condition holds


class Combiner(NamedTuple):
    """How an iteration changes an out. `terms` are MLIR values, and none of them depends on that out."""

    kind: Combine
    terms: tuple[Any, ...]  # one term, or the two factors of an fma; for LAST a condition may follow the term
    is_unsigned: bool = False
    skips_nan: bool = False
    is_negated: bool = False  # whether LAST takes the term where the condition is false


_COMBINING_OPS = {
    **dict.fromkeys(("arith.addf", "arith.addi", "complex.add"), Combine.SUM),
    **dict.fromkeys(("arith.mulf", "arith.muli", "complex.mul"), Combine.PRODUCT),
    **dict.fromkeys(("arith.maximumf", "arith.maxnumf", "arith.maxsi", "arith.maxui", "arith.ori"), Combine.MAX),
    **dict.fromkeys(("arith.minimumf", "arith.minnumf", "arith.minsi", "arith.minui", "arith.andi"), Combine.MIN),
}


def combiner_of(body: Body, out: int, result: Any) -> Combiner | None:
    """Recognizes how the body computes the MLIR value `result` from its argument at position `out`."""
    if out not in body.needs(result).operands:
        return Combiner(Combine.LAST, (result,))
    running, op, type = body.arguments[out], body.producer(result), type_of(result)
    if op is None or type.has_odd_width or (type.dtype.is_float and type.bits == 8):
        return None
    operands = [*op.operands]
    others = tuple(each for each in operands if out not in body.needs(each).operands)
    if op.name == "arith.select" and running in operands[1:]:
        is_negated, term = operands[1] == running, operands[2 if operands[1] == running else 1]
        if len(others) == 2:
            return Combiner(Combine.LAST, (term, operands[0]), is_negated=is_negated)
        return _select_as_extreme(body.producer(operands[0]), term, running, is_negated) if others else None
    if running not in operands or len(others) != len(operands) - 1 or {"nsw", "nuw"} & flags(op, "overflowFlags"):
        return None
    if op.name == "math.fma" and operands[2] == running:
        return Combiner(Combine.SUM, others)
    kind, is_bitwise = _COMBINING_OPS.get(op.name), op.name in ("arith.andi", "arith.ori")
    if kind is None or (is_bitwise and type.bits > 1) or (type.bits == 1 and kind in (Combine.SUM, Combine.PRODUCT)):
        return None
    return Combiner(kind, others, is_bitwise or op.name.endswith("ui"), op.name.endswith("numf"))


def _select_as_extreme(test: Any, term: Any, running: Any, is_negated: bool) -> Combiner | None:
    """Recognizes `select(term > running, term, running)` and the like, unless that would select a NaN term."""
    predicate = predicate_of(test)
    if predicate[1:] not in ("gt", "ge", "lt", "le") or {*test.operands} != {term, running}:
        return None
    is_float = test.name == "arith.cmpf"
    if is_float and (predicate[0] == "u") != is_negated:
        return None
    is_max = (predicate[1] == "g") == ((test.operands[0] == running) == is_negated)
    return Combiner(Combine.MAX if is_max else Combine.MIN, (term,), not is_float and predicate[0] == "u", is_float)


# Reductions

_Plan = Mapping[int, Combiner]  # the combiner of each out, in an order in which their terms can be computed


def _reduce(nest: LoopNest, starts: Mapping[int, Value], reduced: Sequence[int]) -> list[Value]:
    """Returns the final value of each out from its initial one. Both have an axis for each loop."""
    b, plan, (first, *others) = nest.b, _plan(nest, [*starts]), starts
    if plan and not others and (total := _contraction(nest, plan[first], reduced)):
        return [b.accumulate(starts[first], total, nest.count(reduced))]
    loops = nest.loops_of(*(nest.yields[out] for out in starts)) | {*reduced}
    is_ordered = any(each.kind is Combine.LAST or _outs_read(nest, each, plan) for each in plan.values())
    if plan and _fits_in_memory(nest, loops) and (len(reduced) == 1 or not is_ordered):
        return _combine(nest, plan, nest.values(), starts, reduced)

    count, kept, axis = nest.count(reduced), keepdim(nest.sizes, reduced), reduced[-1]
    chunk = maximum(_MAX_AT_ONCE // maximum(nest.count(loops - {*reduced}), 1), 1) if plan else 1

    def step(number: Size, running: list[Value]) -> list[Value]:
        shape = [*kept]
        shape[axis] = 1 if chunk == 1 else minimum(chunk, count - number * chunk)
        indices = delinearize(number * chunk + b.iota(shape, axis), [nest.sizes[loop] for loop in reduced])
        values = nest.values(IterationSpace(b, shape, dict(zip(reduced, indices, strict=True))))
        if plan:
            found = _combine(nest, plan, values, dict(zip(starts, running, strict=True)), [axis])
        else:
            values.scope.update(zip((nest.body.arguments[out] for out in starts), running, strict=True))
            found = [values[nest.yields[out]] for out in starts]
        return [b.expand(value, kept) for value in found]

    return b.loop(ceildiv(count, chunk), [b.expand(value, kept) for value in starts.values()], step)


def _plan(nest: LoopNest, outs: Sequence[int]) -> _Plan:
    """The plan is empty unless every out is recognized. A term may read a running extreme, as in argmax."""
    found = {out: combiner for out in outs if (combiner := combiner_of(nest.body, out, nest.yields[out]))}
    if len(found) < len(outs):
        return {}
    read = {out: _outs_read(nest, combiner, outs) for out, combiner in found.items()}
    for other in frozenset().union(*read.values()):
        is_extreme = found[other].kind in (Combine.MAX, Combine.MIN)
        if not is_extreme or read[other] or nest.body.producer(nest.yields[other]).name.endswith("numf"):
            return {}
    return {out: found[out] for out in sorted(outs, key=lambda out: len(read[out]))}


def _outs_read(nest: LoopNest, combiner: Combiner, outs: Collection[int]) -> frozenset[int]:
    return nest.body.needs(*combiner.terms).operands.intersection(outs)


def _combine(
    nest: LoopNest, plan: _Plan, values: BodyValues, starts: Mapping[int, Value], axes: Sequence[int]
) -> list[Value]:
    """Returns the outs as they are after the iterations of `values`, which are reduced along `axes`."""
    b, body, shape, found = nest.b, nest.body, values.space.shape, {}

    def expanded(value: Value) -> Value:
        own = b.shape(value) or [1] * len(shape)
        return b.expand(value, [shape[axis] if axis in axes else size for axis, size in enumerate(own)])

    def one_step(out: int, term: Value) -> Value:
        """Applies the body to the out's initial value and one term."""
        step, needs = nest.values(values.space), body.needs(nest.yields[out])
        step.scope.update({body.arguments[out]: starts[out], plan[out].terms[0]: term})
        step.emit(needs._replace(operands=frozenset(), ops=needs.ops - body.needs(plan[out].terms[0]).ops))
        return step[nest.yields[out]]

    for out, combiner in plan.items():
        terms, start = [expanded(values[term]) for term in combiner.terms], starts[out]
        if combiner.kind is Combine.SUM:
            term = terms[0] if len(terms) == 1 else b.pointwise("mul.Tensor", *terms)
            found[out] = b.accumulate(start, b.sum(term, axes), product(shape, axes))
        elif combiner.kind is Combine.PRODUCT:
            found[out] = one_step(out, _prod(b, terms[0], axes))
        elif combiner.kind is Combine.LAST:
            found[out] = _last(b, combiner, terms, start, axes[0])
        else:
            found[out] = one_step(out, extreme(b, combiner, terms[0], axes))
            if any(out in _outs_read(nest, other, plan) for other in plan.values()):
                (axis,) = axes
                after = one_step(out, running_extreme(b, combiner, terms[0], axis))
                first = b.expand(start, keepdim(b.shape(after), axes))
                values.scope[body.arguments[out]] = b.narrow(b.concatenate([first, after], axis), axis, 0, shape[axis])
    return [found[out] for out in starts]


def _prod(b: Builder, terms: Value, axes: Sequence[int]) -> Value:
    shape = b.shape(terms)
    others = [[axis] for axis in range(len(shape)) if axis not in axes]
    rows = b.merge(terms, [*others, axes], shape)
    operands = rows, -1, False, unpromoted(rows)
    found = b.aten("prod.dim_int", dtype_of(rows), b.shape(rows)[:-1], *operands, constant=Accumulation())
    return b.split(found, others, shape)


def _last(b: Builder, combiner: Combiner, terms: Sequence[Value], start: Value, axis: int) -> Value:
    shape = b.broadcast(terms)
    if len(terms) == 1:
        return b.narrow(terms[0], axis, shape[axis] - 1, 1)
    chosen = b.test("logical_not", terms[1]) if combiner.is_negated else terms[1]
    positions = b.where(chosen, b.tensor(b.iota(shape, axis)), b.tensor(-1))
    last = b.index(b.reduce("amax", b.expand(positions, shape), [axis]))
    return b.where(last >= 0, b.take_along(b.expand(terms[0], shape), axis, b.tensor(maximum(last, 0))), start)


def extreme(b: Builder, combiner: Combiner, terms: Value, axes: Sequence[int]) -> Value:
    best = b.reduce("amax" if combiner.kind is Combine.MAX else "amin", _keys(b, combiner, terms), axes)
    if combiner.skips_nan:
        return b.where(b.reduce("amin", b.test("isnan", terms), axes), b.like(best, math.nan), best)
    return _keys(b, combiner, best)


def running_extreme(b: Builder, combiner: Combiner, terms: Value, axis: int) -> Value:
    """Where NaNs are skipped and no other term has come yet, the result is infinite."""
    best, _ = b.with_positions("cummax" if combiner.kind is Combine.MAX else "cummin", _keys(b, combiner, terms), axis)
    return best if dtype_of(best).is_float else _keys(b, combiner, best)


def _keys(b: Builder, combiner: Combiner, terms: Value) -> Value:
    """Maps terms to values that PyTorch orders as the combiner does. On integers, the map is its own inverse."""
    if not dtype_of(terms).is_float:
        return sort_key(b, terms, combiner.is_unsigned)
    worst = b.like(terms, -math.inf if combiner.kind is Combine.MAX else math.inf)
    return b.where(b.test("isnan", terms), worst, terms) if combiner.skips_nan else terms


# Sums of products


class _Window(NamedTuple):
    """An axis of an image that is read at `stride * output + dilation * kernel` plus a constant."""

    output: int
    kernel: int
    stride: int
    dilation: int


def _contraction(nest: LoopNest, combiner: Combiner, reduced: Sequence[int]) -> Value | None:
    """Returns the sum over the `reduced` loops, if its terms are products and neither factor is too large to hold."""
    if combiner.kind is not Combine.SUM:
        return None
    op = nest.body.producer(combiner.terms[0])
    if len(combiner.terms) == 1 and (op is None or _COMBINING_OPS.get(op.name) is not Combine.PRODUCT):
        return None
    left, right = op.operands if len(combiner.terms) == 1 else combiner.terms
    if total := _convolution(nest, left, right, reduced) or _convolution(nest, right, left, reduced):
        return total
    ours, theirs, values = nest.loops_of(left), nest.loops_of(right), nest.values()
    if any(loops >= ours | theirs and not _fits_in_memory(nest, loops) for loops in (ours, theirs)):
        return None
    batch, m, n = (sorted(loops - {*reduced}) for loops in (ours & theirs, ours - theirs, theirs - ours))
    return nest.b.matmul(values[left], values[right], nest.sizes, batch, m, n, reduced)


def _convolution(nest: LoopNest, image: Any, filter: Any, reduced: Sequence[int]) -> Value | None:
    """Returns None unless `image` is computed from single elements of one operand, over which `filter` slides."""
    b, sizes, needs, filter_loops = nest.b, nest.sizes, nest.body.needs(image), nest.loops_of(filter)
    varying = [n for n in needs.operands if nest.maps[n].results]
    if needs.loops or len(varying) != 1:
        return None
    results = nest.maps[varying[0]].results
    axes = [found for found in map(nest.space.coefficients, results) if found is not None]
    image_loops = [loop for found in axes for loop in found]
    if len(axes) < len(results) or len(image_loops) != len({*image_loops}) or not {*reduced} <= {*image_loops}:
        return None
    windows: dict[int, _Window] = {}
    for axis, found in enumerate(axes):
        kernels, outputs = [loop for loop in found if loop in reduced], [loop for loop in found if loop not in reduced]
        if len(kernels) == len(outputs) == 1 and outputs[0] not in filter_loops and found[outputs[0]] > 0:
            windows[axis] = _Window(outputs[0], kernels[0], found[outputs[0]], found[kernels[0]])
        elif len(found) > 1 or min(found.values(), default=1) < 0:
            return None
    if not 0 < len(windows) <= _MAX_SPATIAL_AXES:
        return None

    # Slice out the part of the image that is read, and flip a kernel that runs backwards.
    offsets: list[Size] = [result.offset for result in results]
    lengths = [nest.count(found) for found in axes]
    steps = [1 if axis in windows else max(found.values(), default=1) for axis, found in enumerate(axes)]
    for axis, (output, kernel, stride, dilation) in windows.items():
        offsets[axis] += min(dilation, 0) * (sizes[kernel] - 1)
        lengths[axis] = (sizes[output] - 1) * stride + (sizes[kernel] - 1) * abs(dilation) + 1
    operands = {
        **dict(enumerate(nest.operands)),
        varying[0]: b.slice(nest.operands[varying[0]], offsets, lengths, steps),
    }
    pixels = BodyValues(b, nest.body, IterationSpace(b, lengths), operands.__getitem__)[image]
    weights = b.expand(nest.values()[filter], [size if n in filter_loops else 1 for n, size in enumerate(sizes)])
    if backwards := [window.kernel for window in windows.values() if window.dilation < 0]:
        weights = b.pointwise("flip", weights, backwards)

    # Bring both operands into PyTorch's layout.
    axis_of = {loop: axis for axis, found in enumerate(axes) if axis not in windows for loop in found}
    channels = [loop for loop in axis_of if loop in reduced]
    groups = [loop for loop in axis_of if loop in filter_loops and loop not in reduced]
    batch = [loop for loop in axis_of if loop not in (*channels, *groups)]
    features = sorted(filter_loops - {*image_loops})
    outputs, kernels, strides, dilations = ([*each] for each in zip(*windows.values(), strict=True))
    image_axes = [[axis_of[loop] for loop in loops] for loops in (batch, groups + channels)]
    pixels = b.merge(pixels, [*image_axes, *([axis] for axis in windows)], lengths)
    weights = b.merge(weights, [groups + features, channels, *([loop] for loop in kernels)], sizes)

    dtype, dilations, zeros = dtype_of(pixels), [*map(abs, dilations)], [0] * len(windows)
    wide = DType.I64 if dtype.is_integer and max(dilations) > 1 else dtype  # PyTorch dilates no other integers
    layout = [batch, groups + features, *([loop] for loop in outputs)]
    arguments = b.cast(pixels, wide), b.cast(weights, wide), None, strides, zeros, dilations, False, zeros
    shape = [*map(nest.count, layout)]
    total = b.aten("convolution", wide, shape, *arguments, nest.count(groups), constant=Accumulation())
    return b.split(b.cast(total, dtype), layout, sizes)


# Scattered writes


def _scatter_out(nest: LoopNest, out: int) -> Value:
    """Computes an out whose indexing map is not a slice, such as `d0 + d1`."""
    b, combiner = nest.b, combiner_of(nest.body, out, nest.yields[out])
    if combiner is None or combiner.kind not in (Combine.SUM, Combine.LAST) or len(combiner.terms) > 1:
        raise ProgramError("a result with such a map can be evaluated only if it is overwritten or added to")
    loops = nest.space.varying(range(len(nest.sizes)))
    if isinstance(nest.count(loops), int) and not _fits_in_memory(nest, loops):
        raise ProgramError("a result with such a map can't be evaluated for so many iterations")
    indices = [result.evaluate(nest.space.index) for result in nest.maps[out].results]
    writes = FlatWrites(b, nest.operands[out], indices, b.expand(nest.values()[combiner.terms[0]], nest.sizes))
    return writes.put(writes.updates, accumulate=combiner.kind is Combine.SUM)
