"""The order of the passes. Those that take away most come first, and rounds repeat until one finds nothing."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from conformance.triage.reduce.candidate import Edit
from conformance.triage.reduce.linalg import passes as linalg
from conformance.triage.reduce.passes import attributes, control_flow, cuts, shapes, values
from conformance.triage.reduce.problem import Problem

_Pass = Callable[[Problem], Iterable[Edit]]

_OPS = (cuts.isolate_suspects, cuts.drop_results, cuts.drop_writes, cuts.make_static, cuts.drop_ops, cuts.bypass_ops)
# What is left after one of these computes on the values that it had before.
_CUTS = (
    *_OPS,
    control_flow.inline_blocks,
    cuts.pass_weights_as_inputs,
    cuts.fold_numbers,
    cuts.inline_resources,
    cuts.drop_function_attribute,
)
_CHANGES = (shapes.shrink_sizes, attributes.simplify_attributes, shapes.shrink_ranks, values.simplify_values)


def search(problem: Problem, only_ops: bool = False) -> None:
    """Leaves the outcome in `problem`, also when it is interrupted or runs out of time.

    `only_ops` finds just which ops the failure needs, and whether it needs dynamic sizes.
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
