"""The order of the passes. Those that take away most come first, and rounds repeat until one finds nothing."""

import functools
import re
from collections.abc import Callable, Hashable, Iterable

from conformance.ir.program import ProgramError
from conformance.model.result import Stage
from conformance.oracle.compare import wrong_elements
from conformance.oracle.freedom import canonical
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate, Edit
from conformance.triage.reduce.passes import cuts
from conformance.triage.reduce.passes.attributes import simplify_attributes
from conformance.triage.reduce.passes.shapes import Focus, shrink_ranks, shrink_sizes
from conformance.triage.reduce.passes.values import simplify_values
from conformance.triage.reduce.problem import Attempt, Problem, as_pair

_SUSPECTS = 3


def search(problem: Problem, suspects: list[int]) -> None:
    """Leaves the outcome in `problem`, also when it is interrupted or runs out of time."""

    @functools.lru_cache(maxsize=1)
    def trace_at(step: int) -> cuts.Trace:
        return problem.sandbox.call(eager.trace, problem.history[step].candidate)

    def trace() -> cuts.Trace:
        return trace_at(len(problem.history) - 1)

    passes: list[tuple[Callable[[Candidate], Iterable[Edit]], bool]] = [
        (lambda best: cuts.isolate_suspects(best, trace(), suspects), True),
        (lambda best: cuts.drop_results(best, wrong_output(problem.best)), True),
        (lambda best: cuts.make_static(best, trace()), True),
        (lambda best: cuts.drop_ops(best, trace()), True),
        (lambda best: cuts.free_operands(best, trace()), True),
        (cuts.drop_function_attribute, True),
        (lambda best: shrink_sizes(best, _focus(problem.best), problem.is_valid), False),
        (simplify_attributes, False),
        (lambda best: shrink_ranks(best, problem.is_valid), False),
        (simplify_values, False),
    ]
    before = 0
    while before < len(problem.history):
        before = len(problem.history)
        spent: set[Hashable] = set()
        for edits, keeps_values in passes:
            while problem.improve(edits(problem.best.candidate), spent, keeps_values):
                pass


def find_suspects(problem: Problem) -> list[int]:
    """Ids of values, the likeliest first: those that go wrong first, or those of the op that an error names."""
    best = problem.best
    steps = cuts.steps(best.candidate)
    if best.result.stage is Stage.COMPILE:
        named = re.findall(r"(?:aten|prims)\.[\w.]*\w", best.result.message)
        return [op.results[0].id for op in steps if op.name in named][:_SUSPECTS]
    if wrong_output(best) is None or len(steps) < 2:
        return []
    program = best.candidate.program
    used = {value.id for op in program.ops for value in op.operands} | {value.id for value in program.results}
    watched = [v for op in steps if "empty" not in op.stem for v in op.results if v.dtype and v.id in used]
    try:
        fitted = problem.sandbox.call(eager.fit, best.candidate.with_ops(program.ops, watched))
        call = problem.sandbox.call(eager.reference, fitted.candidate)
    except ProgramError:
        return []
    observed = problem.runner.check(*as_pair(fitted.mlir, call)).observed
    outputs = observed[0].outputs if observed else ()
    if [(array.shape, array.dtype) for array in outputs] != [(e.values.shape, e.values.dtype) for e in call.outputs]:
        return []
    tainted: set[int] = set()
    wrong = {
        value.id
        for value, actual, expected in zip(watched, outputs, call.outputs, strict=True)
        if wrong_elements(canonical(actual, expected, outputs, call.outputs), expected).any()
    }
    first = []
    for op in program.ops:
        inherits = any(value.id in tainted for value in op.operands)
        first += [value.id for value in op.results if value.id in wrong and not inherits]
        tainted.update(value.id for value in op.results if inherits or value.id in wrong)
    return first[:_SUSPECTS]


def wrong_output(attempt: Attempt) -> int | None:
    found = attempt.result.mismatch and re.fullmatch(r"output (\d+)", attempt.result.mismatch.tensor)
    return int(found[1]) if found and int(found[1]) < len(attempt.call.outputs) else None


def _focus(attempt: Attempt) -> Focus:
    mismatch, position = attempt.result.mismatch, wrong_output(attempt)
    if position is None or mismatch is None or not mismatch.elements:
        return Focus()
    return Focus(attempt.call.outputs[position].values.shape, mismatch.elements[0].index)
