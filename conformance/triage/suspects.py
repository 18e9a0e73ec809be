"""Where in a failing graph to look first."""

from conformance.engine.runner import Runner
from conformance.ir.program import ProgramError
from conformance.model.result import Stage
from conformance.oracle.compare import align_to_golden, wrong_elements
from conformance.triage.failing_case import FailingCase, as_pair
from conformance.triage.reduce import eager
from conformance.triage.reduce.passes import cuts
from conformance.triage.reduce.sandbox import Sandbox

_SUSPECTS = 3


def find_suspects(failing: FailingCase, runner: Runner, sandbox: Sandbox) -> list[int]:
    """Ids of values, the likeliest first: those that go wrong first, or those of the op that an error names."""
    if not failing.is_program:
        return []
    steps = cuts.steps(failing.candidate)
    if failing.failure.stage is Stage.COMPILE:
        return [op.results[0].id for op in steps if op.name in failing.failure.named_ops][:_SUSPECTS]
    if failing.clue.output is None or len(steps) < 2:
        return []
    program = failing.candidate.program
    used = {value.id for op in program.ops for value in op.operands} | {value.id for value in program.results}
    watched = [v for op in steps if "empty" not in op.stem for v in op.results if v.dtype and v.id in used]
    try:
        fitted = sandbox.call(eager.fit, failing.candidate.with_ops(program.ops, watched))
        call = sandbox.call(eager.reference, fitted.candidate)
    except ProgramError:
        return []
    observed = runner.check(*as_pair(fitted.mlir, call)).observed
    outputs = observed[0].outputs if observed else ()
    if [(array.shape, array.dtype) for array in outputs] != [(e.values.shape, e.values.dtype) for e in call.outputs]:
        return []
    tainted: set[int] = set()
    wrong = {
        value.id
        for value, actual, expected in zip(watched, outputs, call.outputs, strict=True)
        if wrong_elements(align_to_golden(actual, expected, outputs, call.outputs), expected).any()
    }
    first = []
    for op in program.ops:
        inherits = any(value.id in tainted for value in op.operands)
        first += [value.id for value in op.results if value.id in wrong and not inherits]
        tainted.update(value.id for value in op.results if inherits or value.id in wrong)
    return first[:_SUSPECTS]
