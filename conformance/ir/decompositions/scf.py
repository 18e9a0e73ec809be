"""The dialect `scf`, around structured ops or inside their bodies."""

from collections import ChainMap
from collections.abc import Sequence
from typing import Any

from conformance.ir.builder import Builder, LoopBody
from conformance.ir.decompositions.tensor import insert_slice, mixed_sizes, slice_of
from conformance.ir.indices import Size, ceildiv, delinearize, maximum, product
from conformance.ir.program import BRANCH, MAX_STEPS, ProgramError, Value, tensor_type
from conformance.ir.reader import Reader, decomposition
from conformance.ir.syntax import block_of, ops_in, segments, type_of, walk

_WITH_EFFECTS = ("util.global.store", "iree_tensor_ext.dispatch.tensor.store", "flow.dispatch")


@decomposition("scf.for")
def _for(b: Reader, op: Any, *operands: Value) -> list[Value]:
    (start, end, stride), type = b.sizes(operands[:3]), type_of(op.operands[0])
    if "unsignedCmp" in op.attributes:
        raise ProgramError("unsigned bounds can't be evaluated")

    def body(number: Size, carried: list[Value]) -> list[Value]:
        index = start + number * stride
        counter = b.value(index) if type.bits == 64 else b.cast(b.tensor(index), type.signed)
        return b.read_block(block_of(op), [counter, *carried])

    return _repeat(b, op, _trip_count(b, start, end, stride), operands[3:], body)


@decomposition("scf.forall")
def _forall(b: Reader, op: Any, *operands: Value) -> list[Value]:
    """Each iteration reads the shared outs as they were at first, since no iteration may depend on another."""
    starts, ends, strides = mixed_sizes(b, op, ("staticLowerBound", "staticUpperBound", "staticStep"), operands)
    *_, outs = segments(op, operands)
    counts = [_trip_count(b, *each) for each in zip(starts, ends, strides, strict=True)]
    arguments, (*ops, terminator) = [*block_of(op).arguments], ops_in(block_of(op))

    def body(number: Size, carried: list[Value]) -> list[Value]:
        """After the outs, `carried` has a mask for each of them that tells which elements have been written."""
        steps = zip(starts, delinearize(number, counts), strides, strict=True)
        indices = [b.value(start + n * stride) for start, n, stride in steps]
        scope = ChainMap(dict(zip(arguments, [*indices, *outs], strict=True)), b.scope)
        for inner in ops:
            b.read_op(inner, scope)
        for write in ops_in(block_of(terminator)):
            if write.name != "tensor.parallel_insert_slice":
                raise ProgramError(f"{write.name} can't be evaluated")
            part, _, *where = (scope[each] for each in write.operands)
            out = arguments[len(counts) :].index(write.operands[1])
            mask = carried[len(outs) + out]
            is_first = b.test("logical_not", b.slice(mask, *slice_of(b, write, where)))
            b.require(b.index(is_first), "no two iterations write to one element", "runtime.assert")
            carried[out] = insert_slice(b, write, part, carried[out], *where)
            carried[len(outs) + out] = insert_slice(b, write, b.expand(b.tensor(True), b.shape(part)), mask, *where)
        return carried

    unwritten = [b.expand(b.tensor(False), b.shape(out)) for out in outs]
    return _repeat(b, op, product(counts), [*outs, *unwritten], body)[: len(outs)]


def _trip_count(b: Builder, start: Size, end: Size, stride: Size) -> Size:
    b.require(stride > 0, "the step of a loop is not positive")
    return maximum(ceildiv(end - start, maximum(stride, 1)), 0)


def _repeat(b: Reader, op: Any, count: Size, carried: Sequence[Value], body: LoopBody) -> list[Value]:
    """Unrolls a loop that has effects, so that each store and each dispatch is an op of the program itself."""
    if isinstance(count, int) and count <= (MAX_STEPS if any(each.name in _WITH_EFFECTS for each in walk(op)) else 1):
        return b.loop(count, carried, body, unroll=True)

    def expanded(values: Sequence[Value]) -> list[Value]:
        """Inside the body of a structured op, a carried scalar may come to differ between that op's iterations."""
        return [b.expand(b.tensor(value), b.iterations.shape) if b.iterations else value for value in values]

    return b.loop(count, expanded(carried), lambda *given: expanded(body(*given)))


@decomposition("scf.if")
def _if(b: Reader, op: Any, flag: Value) -> Sequence[Value]:
    def branch(region: int) -> list[Value]:
        return b.read_block(block_of(op, region)) if len(op.regions[region].blocks) else []

    if isinstance(condition := b.index(flag), int):
        return branch(0 if condition else 1)
    if b.iterations:  # both branches are computed, each guarded by the iterations that take it
        outer, found = b.guard, []
        for region, taken in enumerate((condition, b.negated(condition))):
            b.guard = outer & taken
            found.append([*map(b.tensor, branch(region))])
        b.guard = outer
        return [b.where(condition, *pair) for pair in zip(*found, strict=True)]
    types = [tensor_type(type.shape, type.signed) for type in map(type_of, op.results)]
    blocks = [((), lambda _: [*map(b.tensor, branch(0))]), ((), lambda _: [*map(b.tensor, branch(1))])]
    return b.control_flow(BRANCH, types, [b.number(flag)], blocks)
