"""The outs of a structured op that several iterations write to.

A body that adds, multiplies, takes an extreme or picks an element becomes PyTorch's own reduction. Its terms are
computed in chunks if they would take more memory than the operands. Any other body runs one step after another.
"""

import enum
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.linalg.builder import Builder, dtype_of, unpromoted
from conformance.ir.linalg.contractions import contract
from conformance.ir.linalg.indices import Size, ceildiv, delinearize, greatest, least, product
from conformance.ir.linalg.nests import MOST_AT_ONCE, Body, Evaluation, Nest, Space, joined
from conformance.ir.linalg.scalars import FLOAT_PREDICATES, INTEGER_PREDICATES, in_order
from conformance.ir.program import Accumulation, Value
from conformance.ir.syntax import flags, type_of


class Kind(enum.Enum):
    SUM = enum.auto()
    PRODUCT = enum.auto()
    MAX = enum.auto()
    MIN = enum.auto()
    LAST = enum.auto()  # the last term for which a condition holds


class Combiner(NamedTuple):
    """How an iteration changes an out. The values are MLIR's, and none of them depends on that out."""

    kind: Kind
    terms: tuple[Any, ...]  # one, or the two factors of an fma; for LAST a condition may follow
    is_unsigned: bool = False
    skips_nan: bool = False
    is_negated: bool = False  # of the condition


_KINDS = {
    **dict.fromkeys(("arith.addf", "arith.addi", "complex.add"), Kind.SUM),
    **dict.fromkeys(("arith.mulf", "arith.muli", "complex.mul"), Kind.PRODUCT),
    **dict.fromkeys(("arith.maximumf", "arith.maxnumf", "arith.maxsi", "arith.maxui", "arith.ori"), Kind.MAX),
    **dict.fromkeys(("arith.minimumf", "arith.minnumf", "arith.minsi", "arith.minui", "arith.andi"), Kind.MIN),
}
_SIDES = {"gt": Kind.MAX, "ge": Kind.MAX, "lt": Kind.MIN, "le": Kind.MIN}


def combiner_of(body: Body, out: int, result: Any) -> Combiner | None:
    """`out` is the argument of the body that `result` replaces."""
    if out not in body.needs(result).operands:
        return Combiner(Kind.LAST, (result,))
    running, op, type = body.arguments[out], body.producer(result), type_of(result)
    if op is None or type.is_odd or (type.dtype.is_float and type.bits == 8):
        return None
    operands = [*op.operands]
    others = tuple(each for each in operands if out not in body.needs(each).operands)
    if op.name == "arith.select" and running in operands[1:]:
        is_negated, term = operands[1] == running, operands[2 if operands[1] == running else 1]
        if len(others) == 2:
            return Combiner(Kind.LAST, (term, operands[0]), is_negated=is_negated)
        return _selected_extreme(body.producer(operands[0]), term, running, is_negated) if others else None
    if running not in operands or len(others) != len(operands) - 1 or {"nsw", "nuw"} & {*flags(op, "overflowFlags")}:
        return None
    if op.name == "math.fma" and operands[2] == running:
        return Combiner(Kind.SUM, others)
    kind, is_bitwise = _KINDS.get(op.name), op.name in ("arith.andi", "arith.ori")
    if kind is None or (is_bitwise and type.bits > 1) or (type.bits == 1 and kind in (Kind.SUM, Kind.PRODUCT)):
        return None
    return Combiner(kind, others, is_bitwise or op.name.endswith("ui"), op.name.endswith("numf"))


def _selected_extreme(test: Any, term: Any, running: Any, is_negated: bool) -> Combiner | None:
    """For `select(term > running, term, running)` and the like, unless a NaN term would be selected."""
    if test is None or test.name not in ("arith.cmpf", "arith.cmpi") or {*test.operands} != {term, running}:
        return None
    is_float = test.name == "arith.cmpf"
    predicate = (FLOAT_PREDICATES if is_float else INTEGER_PREDICATES)[test.attributes["predicate"].value]
    if (kind := _SIDES.get(predicate[1:])) is None or (is_float and (predicate[0] == "u") != is_negated):
        return None
    if (test.operands[0] == running) != is_negated:
        kind = Kind.MIN if kind is Kind.MAX else Kind.MAX
    return Combiner(kind, (term,), not is_float and predicate[0] == "u", is_float)


def reduce(nest: Nest, starts: Mapping[int, Value], reduced: Sequence[int]) -> list[Value]:
    """The last value of each out, from its first. Both are laid out as the iterations are."""
    b, body, plan = nest.b, nest.body, _plan(nest, [*starts])
    first, *others = starts
    if plan and not others and (total := _contraction(nest, plan[first], reduced)):
        return [b.accumulate(starts[first], total, nest.count(reduced))]
    loops = nest.loops_of(joined([body.needs(nest.yields[out]) for out in starts])) | {*reduced}
    is_ordered = not plan or any(combiner.kind is Kind.LAST for combiner in plan.values()) or _are_linked(nest, plan)
    if plan and nest.fits(loops) and (len(reduced) == 1 or not is_ordered):
        return _absorb(nest, plan, nest.within(nest.whole), starts, reduced)

    count, kept = nest.count(reduced), [1 if loop in reduced else size for loop, size in enumerate(nest.sizes)]
    chunk = greatest(MOST_AT_ONCE // greatest(nest.count(loops - {*reduced}), 1), 1) if plan else 1
    axis = reduced[-1]

    def step(number: Size, running: list[Value]) -> list[Value]:
        shape = [*kept]
        shape[axis] = 1 if chunk == 1 else least(chunk, count - number * chunk)
        flat = number * chunk + b.iota(shape[axis], axis, len(shape))
        indices = delinearize(flat, [nest.sizes[loop] for loop in reduced])
        values = nest.within(Space(b, shape, dict(zip(reduced, indices, strict=True))))
        if plan:
            found = _absorb(nest, plan, values, dict(zip(starts, running, strict=True)), [axis])
        else:
            values.scope.update(zip((body.arguments[out] for out in starts), running, strict=True))
            found = [values[nest.yields[out]] for out in starts]
        return [b.expand(value, kept) for value in found]

    return b.loop(ceildiv(count, chunk), [b.expand(value, kept) for value in starts.values()], step)


def _plan(nest: Nest, outs: Sequence[int]) -> dict[int, Combiner] | None:
    """The outs in an order in which their terms can be computed. A term may read a running extreme, as in argmax."""
    found = {out: combiner for out in outs if (combiner := combiner_of(nest.body, out, nest.yields[out]))}
    if len(found) < len(outs):
        return None
    read = {out: _outs_read(nest, combiner, outs) for out, combiner in found.items()}
    for other in frozenset().union(*read.values()):
        is_extreme = found[other].kind in (Kind.MAX, Kind.MIN)
        if not is_extreme or read[other] or nest.body.producer(nest.yields[other]).name.endswith("numf"):
            return None
    return {out: found[out] for out in sorted(outs, key=lambda out: len(read[out]))}


def _outs_read(nest: Nest, combiner: Combiner, outs: Iterable[int]) -> frozenset[int]:
    return joined([*map(nest.body.needs, combiner.terms)]).operands.intersection(outs)


def _are_linked(nest: Nest, plan: Mapping[int, Combiner]) -> bool:
    return any(_outs_read(nest, combiner, plan) for combiner in plan.values())


def _contraction(nest: Nest, combiner: Combiner, reduced: Sequence[int]) -> Value | None:
    if combiner.kind is not Kind.SUM:
        return None
    if len(combiner.terms) == 2:
        return contract(nest, combiner.terms, reduced)
    op = nest.body.producer(combiner.terms[0])
    is_product = op is not None and _KINDS.get(op.name) is Kind.PRODUCT
    return contract(nest, [*op.operands], reduced) if is_product else None


def _absorb(
    nest: Nest, plan: Mapping[int, Combiner], values: Evaluation, starts: Mapping[int, Value], axes: Sequence[int]
) -> list[Value]:
    """The outs after the iterations of `values`."""
    b, shape, found = nest.b, values.space.shape, {}

    def spread(value: Value) -> Value:
        own = b.shape(value) or [1] * len(shape)
        return b.expand(value, [shape[axis] if axis in axes else size for axis, size in enumerate(own)])

    def combined(out: int, term: Value) -> Value:
        """What the body makes of the out's first value and one term."""
        step = nest.within(values.space)
        step.scope.update({nest.body.arguments[out]: starts[out], plan[out].terms[0]: term})
        result = nest.yields[out]
        needs = nest.body.needs(result)
        step.run(needs._replace(operands=frozenset(), ops=needs.ops - nest.body.needs(plan[out].terms[0]).ops))
        return step[result]

    for out, combiner in plan.items():
        terms, start = [spread(values[term]) for term in combiner.terms], starts[out]
        if combiner.kind is Kind.SUM:
            term = terms[0] if len(terms) == 1 else b.pointwise("mul.Tensor", *terms)
            found[out] = b.accumulate(start, b.sum(term, axes), product([shape[axis] for axis in axes]))
        elif combiner.kind is Kind.PRODUCT:
            found[out] = combined(out, _product(b, terms[0], axes))
        elif combiner.kind is Kind.LAST:
            found[out] = _last(b, combiner, terms, start, axes[0])
        else:
            found[out] = combined(out, extreme(b, combiner, terms[0], axes))
            if any(out in _outs_read(nest, other, plan) for other in plan.values()):
                (axis,) = axes
                after = combined(out, running_extreme(b, combiner, terms[0], axis))
                first = b.expand(start, [1 if n == axis else size for n, size in enumerate(b.shape(after))])
                before = b.narrow(b.concatenate([first, after], axis), axis, 0, shape[axis])
                values.scope[nest.body.arguments[out]] = before
    return [found[out] for out in starts]


def _product(b: Builder, terms: Value, axes: Sequence[int]) -> Value:
    shape, dtype = b.shape(terms), dtype_of(terms)
    others = [[axis] for axis in range(len(shape)) if axis not in axes]
    rows = b.merge(terms, [*others, axes], shape)
    found = b.aten(
        "prod.dim_int", dtype, b.shape(rows)[:-1], rows, -1, False, unpromoted(rows), constant=Accumulation()
    )
    return b.split(found, others, shape)


def _last(b: Builder, combiner: Combiner, terms: Sequence[Value], start: Value, axis: int) -> Value:
    shape = b.broadcast(terms)
    if len(terms) == 1:
        return b.narrow(terms[0], axis, shape[axis] - 1, 1)
    chosen = b.test("logical_not", terms[1]) if combiner.is_negated else terms[1]
    positions = b.where(chosen, b.tensor(b.iota(shape[axis], axis, len(shape))), b.tensor(-1))
    last = b.index(b.reduce("amax", b.expand(positions, shape), [axis]))
    return b.where(last >= 0, b.take(b.expand(terms[0], shape), axis, b.tensor(greatest(last, 0))), start)


def _ordered(b: Builder, combiner: Combiner, terms: Value) -> Value:
    """Values whose order in PyTorch is the combiner's. For integers it is its own inverse."""
    if not dtype_of(terms).is_float:
        return in_order(b, terms, combiner.is_unsigned)
    worst = b.like(terms, -math.inf if combiner.kind is Kind.MAX else math.inf)
    return b.where(b.test("isnan", terms), worst, terms) if combiner.skips_nan else terms


def extreme(b: Builder, combiner: Combiner, terms: Value, axes: Sequence[int]) -> Value:
    best = b.reduce("amax" if combiner.kind is Kind.MAX else "amin", _ordered(b, combiner, terms), axes)
    if combiner.skips_nan:
        return b.where(b.reduce("amin", b.test("isnan", terms), axes), b.like(best, math.nan), best)
    return best if dtype_of(best).is_float else _ordered(b, combiner, best)


def running_extreme(b: Builder, combiner: Combiner, terms: Value, axis: int) -> Value:
    """Where NaNs are skipped and no other term has come yet, it is infinite."""
    best, _ = b.with_positions("cummax" if combiner.kind is Kind.MAX else "cummin", _ordered(b, combiner, terms), axis)
    return best if dtype_of(best).is_float else _ordered(b, combiner, best)
