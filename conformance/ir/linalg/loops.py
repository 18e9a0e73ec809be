"""The dialect `scf`, around structured ops or inside their bodies."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from typing import Any

from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import Size, ceildiv, delinearize, greatest, product
from conformance.ir.linalg.tensors import insert_slice, slice_of
from conformance.ir.program import BRANCH, MOST_STEPS, ProgramError, Value, tensor_type
from conformance.ir.syntax import block_of, integers, mixed, segments, type_of, walk

MEANINGS = Meanings()

_WITH_EFFECTS = ("util.global.store", "iree_tensor_ext.dispatch.tensor.store", "flow.dispatch")

Step = Callable[[Size, list[Value]], Sequence[Value]]


def _count(b: Context, start: Size, end: Size, stride: Size) -> Size:
    b.require(stride > 0, "the step of a loop is not positive")
    return greatest(ceildiv(end - start, greatest(stride, 1)), 0)


def _repeat(b: Context, op: Any, count: Size, carried: Sequence[Value], step: Step) -> list[Value]:
    """A loop with effects is unrolled, so that each store and each dispatch is an op of the program itself."""
    if isinstance(count, int) and count <= MOST_STEPS and any(inner.name in _WITH_EFFECTS for inner in walk(op)):
        for number in range(count):
            carried = step(number, [*carried])
        return [*carried]
    if isinstance(count, int) and count <= 1:
        return b.loop(count, carried, step)

    def spread(values: Sequence[Value]) -> list[Value]:
        """In a body, a carried scalar may come to differ between its iterations."""
        return [b.expand(b.tensor(value), b.iterations.shape) if b.iterations else value for value in values]

    return _without_effects(b, lambda: b.loop(count, spread(carried), lambda *given: spread(step(*given))))


def _without_effects(b: Context, write: Callable[[], Sequence[Value]]) -> list[Value]:
    globals, bindings = {**b.source.globals}, {**b.bindings}
    results = [*write()]
    stored = {name for name, value in b.source.globals.items() if globals.get(name) != value}
    if stored or any(b.bindings[id] != value for id, value in bindings.items()):
        raise ProgramError("a store that depends on a value of the program can't be evaluated")
    return results


@MEANINGS.of("scf.for")
def _for(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    (start, end, stride), type = b.sizes(operands[:3]), type_of(op.operands[0])
    if "unsignedCmp" in op.attributes:
        raise ProgramError("unsigned bounds can't be evaluated")

    def step(number: Size, carried: list[Value]) -> list[Value]:
        index = start + number * stride
        counter = b.value(index) if type.bits == 64 else b.cast(b.tensor(index), type.held)
        return b.source.read_block(block_of(op), [counter, *carried])

    return _repeat(b, op, _count(b, start, end, stride), operands[3:], step)


@MEANINGS.of("scf.forall")
def _forall(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """Each iteration reads the shared outs as they were at first, since none may depend on another."""
    *dynamic, outs = segments(op, operands)
    names = ("staticLowerBound", "staticUpperBound", "staticStep")
    starts, ends, strides = (mixed(integers(op, n), b.sizes(each)) for n, each in zip(names, dynamic, strict=True))
    counts = [_count(b, *each) for each in zip(starts, ends, strides, strict=True)]
    block = block_of(op)
    shared, (*body, terminator) = [*block.arguments][len(counts) :], (view.operation for view in block)

    def step(number: Size, carried: list[Value]) -> list[Value]:
        steps = zip(starts, delinearize(number, counts), strides, strict=True)
        indices = [b.value(start + n * stride) for start, n, stride in steps]
        scope = ChainMap(dict(zip(block.arguments, [*indices, *outs], strict=True)), b.source.scope)
        for inner in body:
            b.source.read_op(inner, scope)
        for write in (view.operation for view in block_of(terminator)):
            if write.name != "tensor.parallel_insert_slice":
                raise ProgramError(f"{write.name} can't be evaluated")
            given, out = [scope[each] for each in write.operands], shared.index(write.operands[1])
            where, marks = segments(write, given)[2:], carried[len(outs) + out]
            is_first = b.test("logical_not", b.slice(marks, *slice_of(b, write, where)))
            b.require(b.index(is_first), "no two iterations write to one element", "runtime.assert")
            carried[out] = insert_slice(b, write, given[0], carried[out], where)
            carried[len(outs) + out] = insert_slice(b, write, b.expand(b.tensor(True), b.shape(given[0])), marks, where)
        return carried

    unwritten = [b.expand(b.tensor(False), b.shape(out)) for out in outs]
    return _repeat(b, op, product(counts), [*outs, *unwritten], step)[: len(outs)]


@MEANINGS.of("scf.if")
def _if(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    def branch(region: int) -> list[Value]:
        return b.source.read_block(block_of(op, region), []) if len(op.regions[region].blocks) else []

    condition = b.index(operands[0])
    if isinstance(condition, int):
        return branch(0 if condition else 1)
    if b.iterations:  # both branches are computed, each for the iterations that take it
        outer, found = b.guard, []
        for region, taken in enumerate((condition, b.index(b.test("logical_not", b.tensor(condition))))):
            b.guard = outer & taken
            found.append([*map(b.tensor, branch(region))])
        b.guard = outer
        return [b.where(condition, *pair) for pair in zip(*found, strict=True)]
    types = [tensor_type(type.shape, type.held) for type in map(type_of, op.results)]
    blocks = [((), lambda _: [*map(b.tensor, branch(0))]), ((), lambda _: [*map(b.tensor, branch(1))])]
    return _without_effects(b, lambda: b.writer.control_flow(BRANCH, [b.number(operands[0])], blocks, types))
