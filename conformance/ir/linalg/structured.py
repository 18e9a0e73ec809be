"""`linalg.generic`, and each named op that stands for one: MLIR gives them all a body and indexing maps."""

from collections.abc import Mapping, Sequence
from typing import Any

from conformance.ir.linalg import scatters
from conformance.ir.linalg.builder import dtype_of
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import map_of
from conformance.ir.linalg.nests import Nest
from conformance.ir.linalg.reductions import Kind, combiner_of, reduce
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import attribute, block_of, optional

MEANINGS = Meanings()


def structured(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    from iree.compiler.dialects import linalg

    maps = linalg.get_indexing_maps(op)
    if maps is None or not len(op.results):
        raise ProgramError("it can't be evaluated")
    if b.iterations:
        if map_of(maps[0]).rank:
            raise ProgramError("loops inside the body of another op can't be evaluated")
        block = block_of(op)
        return b.source.read_block(block, operands[: len(block.arguments)])
    nest = Nest(b, block_of(op), operands, [*map(map_of, maps)], len(op.results))
    if 0 in nest.sizes:
        return [nest.operands[out] for out in nest.yields]
    views = {out: view for out in nest.yields if (view := nest.whole.view(nest.maps[out]))}
    groups: dict[tuple[int, ...], list[int]] = {}  # by the loops that they reduce
    for out in views:
        groups.setdefault(tuple(nest.reduced(out)), []).append(out)
    _require_independent(nest, groups)
    values = nest.within(nest.whole)
    for needs in nest.body.checks:
        values.run(needs)
    for out in nest.yields:
        _require_no_race(nest, op, out)
    found = {out: _scattered(nest, out) for out in nest.yields if out not in views}
    for reduced, outs in groups.items():
        starts = {out: nest.whole.read(nest.operands[out], nest.maps[out]) for out in outs}
        results = reduce(nest, starts, reduced) if reduced else [values[nest.yields[out]] for out in outs]
        for out, result in zip(outs, results, strict=True):
            found[out] = nest.whole.write(result, nest.operands[out], views[out])
    return [found[out] for out in nest.yields]


def _require_independent(nest: Nest, groups: Mapping[tuple[int, ...], Sequence[int]]) -> None:
    """An out that changes from iteration to iteration may be read only for the outs of its own group."""
    changing = nest.yields.keys() - {*groups.get((), ())}
    if any(needs.operands & changing for needs in nest.body.checks):
        raise ProgramError("an assertion about a running result can't be evaluated")
    for out, result in nest.yields.items():
        group = next((outs for outs in groups.values() if out in outs), [out])
        if nest.body.needs(result).operands & changing - {*group}:
            raise ProgramError("a result that reads another, whose loops differ, can't be evaluated")


def _require_no_race(nest: Nest, op: Any, out: int) -> None:
    needs, kinds = nest.body.needs(nest.yields[out]), optional(op, "iterator_types", None)
    for loop in nest.reduced(out) if kinds else ():
        if "parallel" in str(kinds[loop]) and (out in needs.operands or loop in nest.loops_of(needs)):
            nest.b.require(nest.sizes[loop] <= 1, f"the parallel loop d{loop} writes several values to one element")


def _scattered(nest: Nest, out: int) -> Value:
    """An out whose map is no slice, such as `d0 + d1`."""
    b, values = nest.b, nest.within(nest.whole)
    combiner = combiner_of(nest.body, out, nest.yields[out])
    if combiner is None or combiner.kind not in (Kind.SUM, Kind.LAST) or len(combiner.terms) > 1:
        raise ProgramError("a result with such a map can be evaluated only if it is overwritten or added to")
    loops = nest.whole.varying(range(len(nest.sizes)))
    if isinstance(nest.count(loops), int) and not nest.fits(loops):
        raise ProgramError("a result with such a map can't be evaluated for so many iterations")
    indices = [result.at(nest.whole.index) for result in nest.maps[out].results]
    writes = scatters.writes(b, nest.operands[out], indices, b.expand(values[combiner.terms[0]], nest.sizes))
    return scatters.put(b, writes, accumulate=combiner.kind is Kind.SUM)


@MEANINGS.of("linalg.index", "iree_linalg_ext.index")
def _index(b: Context, op: Any, operands: list[Value]) -> Value:
    if b.iterations is None:
        raise ProgramError("it is outside any loop")
    return b.value(b.iterations.index_of(attribute(op, "dim").value))


@MEANINGS.of("linalg.softmax")
def _softmax(b: Context, op: Any, operands: list[Value]) -> Value:
    scores, axes = b.assume_shape(operands[0], b.shape(operands[1])), [attribute(op, "dimension").value]
    if dtype_of(scores) is not dtype_of(operands[1]):
        raise ProgramError("a softmax that changes the element type can't be evaluated")
    weights = b.pointwise("exp", b.pointwise("sub.Tensor", scores, b.reduce("amax", scores, axes)))
    return b.pointwise("div.Tensor", weights, b.sum(weights, axes))
