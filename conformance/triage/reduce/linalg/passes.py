"""Proposes the edits of a candidate that has `text`, and says which of two such candidates is the simpler."""

import functools
from collections.abc import Callable, Hashable, Iterator, Sequence

from conformance.ir.constants import Weights
from conformance.ir.printer import print_options_of
from conformance.ir.program import ProgramError
from conformance.ir.syntax import top_level_ops, walk
from conformance.model.arrays import Array
from conformance.model.case import is_lowered
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate, Edit, chunks
from conformance.triage.reduce.linalg import cuts, sizes, unwrapping
from conformance.triage.reduce.linalg.function import Function, as_candidate, edited
from conformance.triage.reduce.passes import shapes, values
from conformance.triage.reduce.problem import Problem, Specimen

Change = Callable[..., None]  # takes a `Function`, and then the edit's own arguments


def specimen_of(mlir: str, inputs: Sequence[Array]) -> Specimen:
    """Of the module as it is. Raises `ProgramError`."""
    fitted = eager.fit(as_candidate(mlir, inputs))
    return Specimen(fitted, eager.reference(fitted.candidate))


def without_parameters(mlir: str, inputs: Sequence[Array], weights: Weights) -> Specimen:
    """The weights are further inputs. Call it in the sandbox."""
    candidate = edited(Function(mlir, inputs, weights), unwrapping.pass_globals_as_inputs)
    return specimen_of(str(candidate.text), candidate.inputs)


def cost(candidate: Candidate) -> tuple[int, ...]:
    function = _function(candidate)
    return (
        not function.is_plain,
        sum(
            op.name in unwrapping.DISPATCHES
            for member in top_level_ops(function.module.operation)
            for op in walk(member)
        ),
        any(op.name in unwrapping.CALLS for op in function.ops),
        len(function.steps),
        len(function.results) + 2 * len(cuts.effects(function)),
        cuts.dynamic_sizes(function),
        sum(1 for _ in walk(function.module.operation)),
        sum(array.size + sum(array.shape) + 1 for array in candidate.inputs),
        function.largest,
        len(cuts.hints(function)),
        *values.complexity(candidate),
    )


def unwrap(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    names = {op.name for op in function.ops}
    if not function.is_plain:
        yield _edit(
            problem, unwrapping.remove_abi, description="as a function on tensors, with no write to an argument"
        )
    if not names.isdisjoint(unwrapping.CALLS):
        yield _edit(problem, unwrapping.inline_calls, description="with the calls inlined")
    if not names.isdisjoint(unwrapping.DISPATCHES):
        yield _edit(problem, unwrapping.inline_dispatches, description="with the dispatches left for IREE to form")


def drop_results(problem: Problem) -> Iterator[Edit]:
    function, wrong = _function(problem.candidate), problem.clue.output
    if not function.is_plain:
        return
    count, effects = len(function.results), len(cuts.effects(function))
    for chunk in [range(effects), *chunks(effects)] if effects else []:
        yield _edit(problem, cuts.drop_effects, chunk)
    if wrong is not None and count > 1:
        yield _edit(problem, cuts.keep_results, (wrong,))
    for chunk in chunks(count):
        yield _edit(problem, cuts.keep_results, tuple(n for n in range(count) if n not in chunk))


def drop_ops(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    steps = function.steps if function.is_plain else []
    for chunk in chunks(len(steps)):
        description = f"without `{steps[chunk[0]].name}`" if len(chunk) == 1 else ""
        yield _edit(problem, cuts.drop_steps, chunk, description=description, key=len(steps))


def bypass_ops(problem: Problem) -> Iterator[Edit]:
    """An operand stands in for a result of its type."""
    function = _function(problem.candidate)
    steps = function.steps
    for position, op in enumerate(steps if steps[1:] else []):
        if len(op.results) == 1 and len(op.operands) and op.operands[0].type == op.result.type:
            yield _edit(problem, cuts.bypass_step, position, 0, key=len(steps))


def simplify_function(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    if function.is_plain:
        if cuts.dynamic_sizes(function):
            yield _edit(problem, cuts.make_static, description="with static shapes")
        yield _edit(problem, cuts.canonicalize)
        for name in cuts.hints(function):
            yield _edit(problem, cuts.drop_hint, name, description=f"without `{name}`")


def simplify_bodies(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    found = [*cuts.scalar_bypasses(function)]
    for position, (op, _) in enumerate(found):
        yield _edit(problem, cuts.bypass_scalar, position, description=f"without `{op.name}`", key=len(found))


def shrink_sizes(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    if not function.is_plain or any(op.name in unwrapping.DISPATCHES for op in function.ops):
        return  # nothing would hold the sizes inside a dispatch to those of its operands
    groups = sizes.Groups(function)
    found = [(n, size, groups.least(group)) for n, (group, size) in enumerate(groups.sizes.items())]
    found.sort(key=lambda each: -each[1])
    places = dict.fromkeys([sizes.Place(False, *problem.clue), sizes.Place(), sizes.Place(last=True)])
    wrapping = (False, True) if any(map(sizes.is_index, function.inputs)) else (False,)

    def attempt(targets: dict[int, int]) -> Iterator[Candidate]:
        for place in places:
            tries = (each for wraps in wrapping for each in _tried(problem, sizes.shrink, (targets, place, wraps)))
            if (valid := next(filter(problem.is_valid, tries), None)) is None:
                return
            yield valid

    for limit in 1, 2:
        yield Edit(("cap", limit), functools.partial(attempt, {n: max(limit, least) for n, _, least in found}))
    for n, size, least in found:
        for target in (targets := shapes.smaller_sizes(size, least)):
            description = f"with a size of {target} in place of {size}" if target == targets[-1] else ""
            yield Edit(("size", n, target), functools.partial(attempt, {n: target}), description)


def shrink_ranks(problem: Problem) -> Iterator[Edit]:
    if _function(problem.candidate).is_plain and any(1 in array.shape for array in problem.candidate.inputs):
        yield _edit(problem, cuts.drop_unit_loops, description="without the axes of size 1")


def leave_to_torch(problem: Problem) -> Iterator[Edit]:
    """If only torch ops are left, the passes on programs know more about them."""
    candidate, text = problem.candidate, str(problem.candidate.text)
    if "torch.aten." in text and not is_lowered(text):
        yield Edit(
            "torch", lambda: [candidate._replace(print_options=print_options_of(candidate.program, text), text=None)]
        )


OPS = (unwrap, drop_results, drop_ops, bypass_ops)
CUTS = (*OPS, simplify_function)  # what is left after one of these computes on the values that it had before
CHANGES = (shrink_sizes, simplify_bodies, shrink_ranks, values.simplify_values)


def _edit(problem: Problem, change: Change, *arguments: Hashable, description: str = "", key: int = 0) -> Edit:
    """`key` tells apart the edits at one position of different functions."""
    return Edit((change, arguments, key), functools.partial(_tried, problem, change, arguments), description)


def _tried(problem: Problem, change: Change, arguments: Sequence[object]) -> list[Candidate]:
    try:
        return [problem.sandbox.call(_apply, str(problem.candidate.text), problem.candidate.inputs, change, arguments)]
    except ProgramError:
        return []


def _apply(mlir: str, inputs: Sequence[Array], change: Change, arguments: Sequence[object]) -> Candidate:
    return edited(Function(mlir, inputs), change, *arguments)


def _function(candidate: Candidate) -> Function:
    assert candidate.text is not None
    return Function(candidate.text, candidate.inputs)
