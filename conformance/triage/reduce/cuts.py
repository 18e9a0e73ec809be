"""The passes that remove ops, results and annotations.

The result of a dropped op becomes an input that holds the value which the op computed. The remaining ops therefore see
the same values as before, and a bug that depends on those values survives the cut.
"""

from collections.abc import Collection, Iterator, Sequence

from conformance.ir.program import BINDING, LOOP, Op, Program, Value, blocks_of
from conformance.triage.reduce.candidate import READ, WRITE, Candidate, CandidateBuilder, is_effect, is_literal
from conformance.triage.reduce.eager import Trace
from conformance.triage.reduce.problem import Edit, Problem, chunks, edit

_SIZED_BY_DATA = ("nonzero", "masked_select", "unique", "bincount", "argwhere", "repeat_interleave")


def steps(candidate: Candidate) -> list[Op]:
    """The ops at which a graph can be cut. A list, a constant or a size stays or goes with the op that uses it."""
    return [
        op
        for op in candidate.program.ops
        if any(value.dtype for value in op.results)
        and not (is_literal(op) or op.name == READ or any(value.is_mutable for value in (*op.operands, *op.results)))
    ]


def isolate_suspects(problem: Problem) -> Iterator[Edit]:
    """Keeps nothing but one of the ops that are likeliest to be wrong."""
    for op in steps(problem.candidate):
        if any(value.id in problem.suspects for value in op.results):
            yield edit(("alone", op.results[0].id), _keep_only, problem.candidate, problem.trace, [op])


def drop_ops(problem: Problem) -> Iterator[Edit]:
    found = steps(problem.candidate)
    for chunk in chunks(len(found)):
        kept = [op for n, op in enumerate(found) if n not in chunk]
        names = ", ".join(f"`{found[n].name}`" for n in chunk)
        description = f"without {names}" if len(chunk) == 1 and found[chunk[0]].is_aten else ""
        key = ("drop", tuple(found[n].results[0].id for n in chunk))
        yield edit(key, _keep_only, problem.candidate, problem.trace, kept, description=description)


def _keep_only(candidate: Candidate, trace: Trace, kept: Sequence[Op]) -> Candidate:
    """The graph of those steps. It returns the values that they gave to the caller or to dropped ops."""
    program = candidate.program
    given = {value.id: value for op in kept for value in op.results if value.dtype}
    dropped = {value.id for op in steps(candidate) for value in op.results} - given.keys()
    returned = {value.id for value in program.results}
    needed = returned | _used(program.ops)
    ops = [op for op in program.ops if op.name != WRITE or op.operands[0].id not in dropped]
    whole = candidate.with_ops(ops, [value for id, value in given.items() if id in needed])
    cut = whole.as_inputs({id: trace[id] for id in sorted(dropped & needed)})
    inner = _used(cut.program.ops) - returned
    return cut.with_ops(cut.program.ops, [value for value in cut.program.results if value.id not in inner])


def _used(ops: Sequence[Op]) -> set[int]:
    return {value.id for op in ops if op.name != BINDING for value in op.operands}


def bypass_ops(problem: Problem) -> Iterator[Edit]:
    """Replaces an op by one of its operands that has the type of its result."""
    found = steps(problem.candidate)
    for op in found:
        for operand in op.operands:
            if len(found) > 1 and len(op.results) == 1 and operand.type == op.results[0].type:
                yield edit(("bypass", op.results[0].id, operand.id), _bypass, problem.candidate, op, operand)


def _bypass(candidate: Candidate, dropped: Op, operand: Value) -> Candidate:
    result = dropped.results[0]
    ops = [op for op in candidate.program.ops if op is not dropped and (op.name, *op.operands[:1]) != (BINDING, result)]
    return candidate.with_ops(ops).with_values(lambda value: operand if value == result else value).without_dead_code()


def drop_results(problem: Problem) -> Iterator[Edit]:
    candidate, wrong = problem.candidate, problem.wrong.output
    ops, results = candidate.program.ops, candidate.program.results
    if wrong is not None:
        pure = [op for op in ops if not is_effect(op)]
        yield edit(("result", results[wrong].id), _returning, candidate, pure, [results[wrong]])
    for chunk in chunks(len(results)):
        kept = [value for n, value in enumerate(results) if n not in chunk]
        yield edit(("results", tuple(results[n].id for n in chunk)), _returning, candidate, ops, kept)


def drop_writes(problem: Problem) -> Iterator[Edit]:
    candidate, description = problem.candidate, "without the write to the argument"
    ops, results = candidate.program.ops, candidate.program.results
    for write in (op for op in ops if op.name == WRITE):
        rest, written = [op for op in ops if op is not write], write.operands[0]
        yield edit(("write", written.id), _returning, candidate, rest, results, description=description)
        yield edit(("return", written.id), _returning, candidate, rest, [written])
        yield edit(("write alone", written.id), _returning, candidate, ops, [])


def _returning(candidate: Candidate, ops: Sequence[Op], results: Sequence[Value]) -> Candidate:
    return candidate.with_ops(ops, results).without_dead_code()


def make_static(problem: Problem) -> Iterator[Edit]:
    candidate, trace = problem.candidate, problem.trace
    plain = candidate.without_bindings()
    arguments = zip(candidate.program.arguments, candidate.inputs, strict=True)
    axes = (axis for value, array in arguments for axis in zip(value.shape or (), array.shape, strict=False))
    sizes = sorted({real for declared, real in axes if declared is None})
    if sizes:
        yield edit("static", _static, plain, trace, None, description="with static shapes")
    if len(plain.program.ops) < len(candidate.program.ops):
        yield Edit("unbound", lambda: [plain], "without `torch.bind_symbolic_shape`")
    for size in sizes if len(sizes) > 1 else ():
        yield edit(("static", size), _static, plain, trace, size, description=f"with the size of {size} static")


def _static(candidate: Candidate, trace: Trace, which: int | None) -> Candidate:
    """Makes static the dynamic sizes that equal `which`, or all of them if `which` is None."""
    unknown: set[int] = set()
    for op in candidate.program.ops:
        if any(word in op.stem for word in _SIZED_BY_DATA) or any(value.id in unknown for value in op.operands):
            unknown.update(value.id for value in op.results)

    def fix(value: Value) -> Value:
        if value.dtype is None or value.shape is None or value.id in unknown or None not in value.shape:
            return value
        real = getattr(trace.get(value.id), "shape", value.shape)
        shape = [now if which in (None, now) else size for size, now in zip(value.shape, real, strict=False)]
        return value.with_shape(shape)

    return candidate.with_values(fix)


def inline_blocks(problem: Problem) -> Iterator[Edit]:
    """Replaces a loop by its first step, or a branch by one of its sides. No other pass looks inside a block."""
    for op in problem.candidate.program.ops:
        for number, block in enumerate(blocks_of(op)):
            description = "with one step of the loop, and no loop" if op.name == LOOP else ""
            yield edit(("inline", op.results, number), _inlined, problem.candidate, op, block, description=description)


def _inlined(candidate: Candidate, outer: Op, block: Program) -> Candidate:
    b = CandidateBuilder(candidate)
    returned = b.inline(block, [b.operand(0), *outer.operands[2:]] if outer.name == LOOP else outer.operands[1:])
    # A loop's block first returns whether to go on.
    replaced = dict(zip(outer.results, returned[1:] if outer.name == LOOP else returned, strict=True))
    whole = [each for op in candidate.program.ops for each in (b.ops if op is outer else [op])]
    return candidate.with_ops(whole).with_values(lambda value: replaced.get(value, value)).without_dead_code()


def pass_weights_as_inputs(problem: Problem) -> Iterator[Edit]:
    """Turns weights into plain inputs, and also mutable arguments that are no longer written to."""
    ops = problem.candidate.program.ops
    written = {value.id for op in ops if is_effect(op) for value in op.operands}
    loads = [op for op in ops if is_literal(op) or (op.name == READ and op.operands[0].id not in written)]
    for chunk in chunks(len(loads), whole=True):
        arrays = {loads[n].results[0].id: problem.trace[loads[n].results[0].id] for n in chunk}
        description = "with the constant passed as an argument" if is_literal(loads[chunk[0]]) else ""
        yield edit(("input", tuple(arrays)), problem.candidate.as_inputs, arrays, description=description)


def fold_numbers(problem: Problem) -> Iterator[Edit]:
    """Replaces computed numbers by constants."""
    ops, trace = problem.candidate.program.ops, problem.trace
    # A loop that starts with a constant true is lowered as a counted one, which ignores its condition and never ends.
    conditions = {op.operands[1] for op in ops if op.name == LOOP}
    results = [op.results[0] for op in ops if op.is_aten and len(op.results) == 1 and op.results[0] not in conditions]
    numbers = [value.id for value in results if isinstance(trace.get(value.id), int | float)]
    for chunk in chunks(len(numbers), whole=True):
        ids = tuple(numbers[n] for n in chunk)
        yield edit(("fold", ids), _fold, problem.candidate, trace, ids)


def _fold(candidate: Candidate, trace: Trace, ids: Collection[int]) -> Candidate:
    kinds = {id: type(trace[id]).__name__ for id in ids}
    folded = {id: Op(f"constant.{kind}", (), (Value(id, f"!torch.{kind}"),), trace[id]) for id, kind in kinds.items()}
    ops = [folded.get(op.results[0].id, op) if op.results else op for op in candidate.program.ops]
    retyped = candidate.with_ops(ops).with_values(lambda v: folded[v.id].results[0] if v.id in folded else v)
    return retyped.without_dead_code()


def inline_resources(problem: Problem) -> Iterator[Edit]:
    if (candidate := problem.candidate).print_options.resources:
        inline = candidate._replace(print_options=candidate.print_options._replace(resources=frozenset()))
        yield Edit("inline", lambda: [inline], "with the constants inline, not in `dense_resource`")


def drop_function_attribute(problem: Problem) -> Iterator[Edit]:
    if (candidate := problem.candidate).print_options.strict_shapes and not candidate.is_dynamic:
        lax = candidate._replace(print_options=candidate.print_options._replace(strict_shapes=False))
        yield Edit("lax", lambda: [lax])
