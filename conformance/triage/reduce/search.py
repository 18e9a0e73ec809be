"""The reducer's loop: the order of the passes, and which of two candidates is the simpler.

The passes that remove most come first. Each runs until it finds nothing, and rounds repeat until one finds nothing.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence

from conformance.ir.program import every_op
from conformance.triage.reduce import cuts, operands, shapes
from conformance.triage.reduce.candidate import Candidate, is_effect
from conformance.triage.reduce.linalg import passes as linalg
from conformance.triage.reduce.problem import Edit, Problem

_Pass = Callable[[Problem], Iterable[Edit]]

_OPS = (cuts.isolate_suspects, cuts.drop_results, cuts.drop_writes, cuts.make_static, cuts.drop_ops, cuts.bypass_ops)
# The ops that remain after one of these passes compute on the same values as before.
_CUTS = (
    *_OPS,
    cuts.inline_blocks,
    cuts.pass_weights_as_inputs,
    cuts.fold_numbers,
    cuts.inline_resources,
    cuts.drop_function_attribute,
)
_CHANGES = (shapes.shrink_sizes, operands.simplify_attributes, shapes.shrink_ranks, operands.simplify_values)


def search(problem: Problem, only_ops: bool = False) -> None:
    """Leaves the best candidate in `problem`, also when the search is interrupted or runs out of time.

    With `only_ops`, it only finds which ops the failure needs, and whether the failure needs dynamic sizes.
    """
    if problem.candidate.text is not None:
        _repeat(problem, linalg.OPS, ())
        if not problem.improve(linalg.leave_to_torch(problem), set(), keeps_values=True):
            return None if only_ops else _repeat(problem, linalg.CUTS, linalg.CHANGES)
    return _repeat(problem, _OPS, ()) if only_ops else _repeat(problem, _CUTS, _CHANGES)


def _repeat(problem: Problem, cutting: Sequence[_Pass], changing: Sequence[_Pass]) -> None:
    before = 0
    while before < len(problem.history):
        before = len(problem.history)
        spent: set[Hashable] = set()
        for edits in (*cutting, *changing):
            while problem.improve(edits(problem), spent, keeps_values=edits in cutting):
                pass


def cost(candidate: Candidate) -> tuple[int, ...]:
    """Each accepted edit lowers the cost, so a reduction ends."""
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
        *operands.attribute_cost(candidate),
        len(candidate.print_options.resources) + candidate.print_options.strict_shapes,
        *operands.value_cost(candidate),
    )
