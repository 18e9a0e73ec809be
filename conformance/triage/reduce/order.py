"""Which of two candidates is the simpler."""

from conformance.ir.program import every_op
from conformance.triage.reduce.candidate import Candidate, is_effect
from conformance.triage.reduce.linalg import passes as linalg
from conformance.triage.reduce.passes import attributes, values


def cost(candidate: Candidate) -> tuple[int, ...]:
    """Every accepted edit lowers it, so reduction ends."""
    if candidate.text is not None:
        return 1, *linalg.cost(candidate)
    program, sources = candidate.program, candidate.sources.values()
    return (
        0,
        len(candidate.compute_ops),
        len(program.results) + 2 * sum(map(is_effect, program.ops)),
        sum((value.shape or ()).count(None) for value in program.arguments),
        sum(not op.name.startswith(("constant.", "prim.ListConstruct")) for op in every_op(program)),
        sum(array.size + sum(array.shape) for array in sources),
        *attributes.complexity(candidate),
        len(candidate.print_options.resources) + candidate.print_options.strict_shapes,
        *values.complexity(candidate),
    )
