"""Passes that take away ops, results and annotations. What a dropped op gave becomes an input, with its real value."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from conformance.ir.generic import PrintOptions
from conformance.ir.program import BINDING, LOOP, Op, Value, tensor_type
from conformance.triage.reduce.candidate import (
    READ,
    WRITE,
    Candidate,
    Edit,
    as_inputs,
    chunks,
    edit,
    is_effect,
    is_literal,
    without_dead_code,
)
from conformance.triage.reduce.passes.attributes import constant
from conformance.triage.reduce.problem import Problem

Trace = Mapping[int, Any]  # eager's arrays and numbers, by id

_SIZED_BY_DATA = ("nonzero", "masked_select", "unique", "bincount", "argwhere", "repeat_interleave")


def steps(candidate: Candidate) -> list[Op]:
    """The ops at which a graph can be cut. Lists, constants and sizes go with the ops that use them."""
    return [
        op
        for op in candidate.program.ops
        if any(value.dtype for value in op.results)
        and not (is_literal(op) or op.name == READ or any(value.is_mutable for value in (*op.operands, *op.results)))
    ]


def only(candidate: Candidate, trace: Trace, kept: Sequence[Op]) -> Candidate:
    """The graph of those steps. It returns what they gave to the caller or to dropped ops."""
    program = candidate.program
    given = {value.id: value for op in kept for value in op.results if value.dtype}
    dropped = {value.id for op in steps(candidate) for value in op.results} - given.keys()
    wanted = {value.id for value in program.results} | _used(program.ops)
    ops = [op for op in program.ops if op.name != WRITE or op.operands[0].id not in dropped]
    whole = candidate.with_ops(ops, [value for id, value in given.items() if id in wanted])
    cut = as_inputs(whole, {id: trace[id] for id in sorted(dropped & wanted)})
    inner = _used(cut.program.ops) - {value.id for value in program.results}
    return cut.with_ops(cut.program.ops, [value for value in cut.program.results if value.id not in inner])


def isolate_suspects(problem: Problem) -> Iterator[Edit]:
    for op in steps(problem.candidate):
        if any(value.id in problem.suspects for value in op.results):
            yield edit(("alone", op.results[0].id), only, problem.candidate, problem.trace, [op])


def drop_ops(problem: Problem) -> Iterator[Edit]:
    found = steps(problem.candidate)
    for chunk in chunks(len(found)):
        kept = [op for n, op in enumerate(found) if n not in chunk]
        names = ", ".join(f"`{found[n].name}`" for n in chunk)
        description = f"without {names}" if len(chunk) == 1 and found[chunk[0]].is_aten else ""
        key = ("drop", tuple(found[n].results[0].id for n in chunk))
        yield edit(key, only, problem.candidate, problem.trace, kept, description=description)


def bypass_ops(problem: Problem) -> Iterator[Edit]:
    """An operand stands in for a result of its type."""
    found = steps(problem.candidate)
    for op in found:
        for operand in op.operands:
            if len(found) > 1 and len(op.results) == 1 and operand.type == op.results[0].type:
                yield edit(("bypass", op.results[0].id, operand.id), _bypass, problem.candidate, op, operand)


def drop_results(problem: Problem) -> Iterator[Edit]:
    candidate, wrong = problem.candidate, problem.clue.output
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


def pass_weights_as_inputs(problem: Problem) -> Iterator[Edit]:
    """Arguments that are no longer written to become plain inputs too."""
    ops = problem.candidate.program.ops
    written = {value.id for op in ops if is_effect(op) for value in op.operands}
    loads = [op for op in ops if is_literal(op) or (op.name == READ and op.operands[0].id not in written)]
    for chunk in [range(len(loads)), *chunks(len(loads))] if loads else []:
        arrays = {loads[n].results[0].id: problem.trace[loads[n].results[0].id] for n in chunk}
        description = "with the constant passed as an argument" if is_literal(loads[chunk[0]]) else ""
        yield edit(("input", tuple(arrays)), as_inputs, problem.candidate, arrays, description=description)


def fold_numbers(problem: Problem) -> Iterator[Edit]:
    """Computed numbers become constants."""
    ops, trace = problem.candidate.program.ops, problem.trace
    numbers = [op for op in ops if op.is_aten and len(op.results) == 1 and _is_number(trace.get(op.results[0].id))]
    # A loop that starts with a constant true is lowered as a counted one, which ignores its condition and never ends.
    conditions = {op.operands[1] for op in ops if op.name == LOOP}
    numbers = [op for op in numbers if op.results[0] not in conditions]
    for chunk in [range(len(numbers)), *chunks(len(numbers))] if numbers else []:
        ids = tuple(numbers[n].results[0].id for n in chunk)
        yield edit(("fold", ids), _fold, problem.candidate, trace, ids)


def inline_resources(problem: Problem) -> Iterator[Edit]:
    if (candidate := problem.candidate).print_options.resources:
        inline = candidate._replace(print_options=candidate.print_options._replace(resources=frozenset()))
        yield Edit("inline", lambda: [inline], "with the constants inline, not in `dense_resource`")


def make_static(problem: Problem) -> Iterator[Edit]:
    candidate, trace = problem.candidate, problem.trace
    plain = without_dead_code(candidate.with_ops(op for op in candidate.program.ops if op.name != BINDING))
    sizes = sorted(
        {
            real
            for value, array in zip(candidate.program.arguments, candidate.inputs, strict=True)
            for size, real in zip(value.shape or (), array.shape, strict=False)
            if size is None
        }
    )
    if sizes:
        yield edit("static", _static, plain, trace, None, description="with static shapes")
    if len(plain.program.ops) < len(candidate.program.ops):
        yield Edit("unbound", lambda: [plain], "without `torch.bind_symbolic_shape`")
    for size in sizes if len(sizes) > 1 else ():
        yield edit(("static", size), _static, plain, trace, size, description=f"with the size of {size} static")


def drop_function_attribute(problem: Problem) -> Iterator[Edit]:
    candidate = problem.candidate
    if candidate.print_options.strict_shapes and not candidate.is_dynamic:
        yield Edit(
            "lax", lambda: [candidate._replace(print_options=PrintOptions(False, candidate.print_options.resources))]
        )


def _returning(candidate: Candidate, ops: Sequence[Op], results: Sequence[Value]) -> Candidate:
    return without_dead_code(candidate.with_ops(ops, results))


def _used(ops: Sequence[Op]) -> set[int]:
    return {value.id for op in ops if op.name != BINDING for value in op.operands}


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _bypass(candidate: Candidate, dropped: Op, operand: Value) -> Candidate:
    result = dropped.results[0]
    ops = [op for op in candidate.program.ops if op is not dropped and (op.name, *op.operands[:1]) != (BINDING, result)]
    return without_dead_code(candidate.with_ops(ops).with_values(lambda value: operand if value == result else value))


def _fold(candidate: Candidate, trace: Trace, ids: Collection[int]) -> Candidate:
    folded = {id: constant(id, trace[id]) for id in ids}
    ops = [folded.get(op.results[0].id, op) if op.results else op for op in candidate.program.ops]
    retyped = candidate.with_ops(ops).with_values(lambda v: folded[v.id].results[0] if v.id in folded else v)
    return without_dead_code(retyped)


def _static(candidate: Candidate, trace: Trace, which: int | None) -> Candidate:
    """Fixes the dynamic sizes that equal `which`, or all of them."""
    unknown: set[int] = set()
    for op in candidate.program.ops:
        if any(word in op.stem for word in _SIZED_BY_DATA) or any(value.id in unknown for value in op.operands):
            unknown.update(value.id for value in op.results)

    def fix(value: Value) -> Value:
        if value.dtype is None or value.shape is None or value.id in unknown or None not in value.shape:
            return value
        real = getattr(trace.get(value.id), "shape", value.shape)
        shape = [now if which in (None, now) else size for size, now in zip(value.shape, real, strict=False)]
        return Value(value.id, tensor_type(shape, value.dtype, value.is_mutable))

    return candidate.with_values(fix)
