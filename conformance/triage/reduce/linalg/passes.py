"""The passes for a candidate that has MLIR `text`, and the cost of such a candidate.

Each pass is followed by the changes that it proposes. A change runs in the sandbox on a freshly parsed copy of the
module, so a pass names an op by its position.
"""

import functools
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from typing import Any

from iree.compiler import ir

from conformance.ir.constants import Weights
from conformance.ir.printer import print_options_of
from conformance.ir.program import ProgramError
from conformance.ir.syntax import block_of, ops_in, walk
from conformance.model.case import is_lowered
from conformance.model.tensor import Array
from conformance.triage.reduce import eager, operands, shapes
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable
from conformance.triage.reduce.linalg import sizes, unwrapping
from conformance.triage.reduce.main_function import (
    MainFunction,
    as_candidate,
    create,
    delete_attributes,
    edited,
    erase_unused,
    is_used,
    operands_within,
    replace_op,
    require,
    shape_of,
)
from conformance.triage.reduce.problem import Edit, Problem, chunks

_Change = Callable[..., None]  # takes a `MainFunction`, followed by the edit's own arguments

_RESHAPES = ("tensor.collapse_shape", "tensor.expand_shape")
_HINTS = ("lowering_config", "compilation_info", "translation_info", "preprocessing_pipeline", "decomposition_config")
_HINT_PREFIXES = ("iree", "torch.assume", "stream.")


def cost(candidate: Candidate) -> tuple[int, ...]:
    function = _function(candidate)
    return (
        not function.is_plain,
        sum(op.name in unwrapping.DISPATCHES for op in walk(function.module.operation)),
        any(op.name in unwrapping.CALLS for op in function.ops),
        len(function.steps),
        len(function.results) + 2 * len(function.effects),
        _dynamic_sizes(function),
        sum(1 for _ in walk(function.module.operation)),
        sum(array.size + sum(array.shape) + 1 for array in candidate.inputs),
        function.largest,
        len(_hints(function)),
        *operands.value_cost(candidate),
    )


def without_parameters(mlir: str, inputs: Sequence[Array], weights: Weights) -> Runnable:
    """Turns the weights into further inputs. Call this in a sandbox."""
    candidate = edited(mlir, inputs, unwrapping.pass_globals_as_inputs, weights=weights)
    return eager.make_runnable(as_candidate(str(candidate.text), candidate.inputs))


def leave_to_torch(problem: Problem) -> Iterator[Edit]:
    """Hands a module with only torch ops left to the passes on programs, which know more about those ops."""
    candidate, text = problem.candidate, str(problem.candidate.text)
    if "torch.aten." in text and not is_lowered(text):
        options = print_options_of(candidate.program, text)
        yield Edit("torch", lambda: [candidate._replace(print_options=options, text=None)])


def _unwrap(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    names = {op.name for op in function.ops}
    if not function.is_plain:
        description = "as a function on tensors, with no write to an argument"
        yield _edit(problem, unwrapping.remove_abi, description=description)
    if not names.isdisjoint(unwrapping.CALLS):
        yield _edit(problem, unwrapping.inline_calls, description="with the calls inlined")
    if not names.isdisjoint(unwrapping.DISPATCHES):
        yield _edit(problem, unwrapping.inline_dispatches, description="with the dispatches left for IREE to form")


def _drop_results(problem: Problem) -> Iterator[Edit]:
    function, wrong = _function(problem.candidate), problem.wrong.output
    if not function.is_plain:
        return
    count = len(function.results)
    for chunk in chunks(len(function.effects), whole=True):
        yield _edit(problem, _drop_effects, chunk)
    if wrong is not None and count > 1:
        yield _edit(problem, _keep_results, (wrong,))
    for chunk in chunks(count):
        yield _edit(problem, _keep_results, tuple(n for n in range(count) if n not in chunk))


def _drop_effects(function: MainFunction, positions: Collection[int]) -> None:
    for op in [op for n, op in enumerate(function.effects) if n in positions]:
        if op.name == "torch.overwrite.tensor.contents":
            function.set_results([*function.results, op.operands[0]])
        op.erase()


def _keep_results(function: MainFunction, positions: Collection[int]) -> None:
    function.set_results([value for n, value in enumerate(function.results) if n in positions])
    _prune_generics(function)


def _drop_ops(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    steps = function.steps if function.is_plain else []
    for chunk in chunks(len(steps)):
        description = f"without `{steps[chunk[0]].name}`" if len(chunk) == 1 else ""
        yield _edit(problem, _drop_steps, chunk, description=description, key=len(steps))


def _drop_steps(function: MainFunction, positions: Collection[int]) -> None:
    """The results of the dropped steps become inputs, and the values that they took from other steps become results."""
    steps = function.steps
    kept = [op for n, op in enumerate(steps) if n not in positions]
    dropped = [steps[n] for n in sorted(positions)]
    needed = {*function.results, *(value for op in dropped for value in operands_within(op))}
    inner = {value for op in kept for value in operands_within(op)}
    results = [
        value for op in kept for value in op.results if value in needed or (is_used(value) and value not in inner)
    ]
    live = {*results}
    for op in reversed(function.ops):
        if op not in dropped and (not len(op.results) or not live.isdisjoint(op.results)):
            live.update(operands_within(op))
    function.set_results(results)
    function.pass_as_inputs([value for op in dropped for value in op.results if value in live])


def _bypass_ops(problem: Problem) -> Iterator[Edit]:
    """Replaces an op by its first operand, if that has the type of its result."""
    function = _function(problem.candidate)
    steps = function.steps
    for position, op in enumerate(steps if steps[1:] else []):
        if len(op.results) == 1 and len(op.operands) and op.operands[0].type == op.result.type:
            yield _edit(problem, _bypass_step, position, key=len(steps))


def _bypass_step(function: MainFunction, position: int) -> None:
    op = function.steps[position]
    replace_op(op, [op.operands[0]])


def _simplify_function(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    if function.is_plain:
        if _dynamic_sizes(function):
            yield _edit(problem, _make_static, description="with static shapes")
        yield _edit(problem, _canonicalize)
        for name in _hints(function):
            yield _edit(problem, _drop_hint, name, description=f"without `{name}`")


def _dynamic_sizes(function: MainFunction) -> int:
    return sum((shape_of(argument) or ()).count(None) for argument in function.block.arguments)


def _make_static(function: MainFunction) -> None:
    """Gives the arguments the shapes of their inputs, which MLIR's canonicalizer then propagates."""
    for argument, array in zip(function.block.arguments, function.inputs, strict=True):
        if isinstance(dynamic := argument.type, ir.RankedTensorType) and not dynamic.has_static_shape:
            argument.set_type(ir.RankedTensorType.get(array.shape, dynamic.element_type))
            cast = create("tensor.cast", dynamic, [argument], ops_in(function.block)[0])
            argument.replace_all_uses_except(cast, cast.owner.operation)
    _canonicalize(function)


def _canonicalize(function: MainFunction) -> None:
    function.run_passes("canonicalize,cse")
    casts = {op.result: op.operands[0] for op in function.ops if op.name == "tensor.cast"}
    function.set_results(casts.get(value, value) for value in function.results)
    _prune_generics(function)


def _hints(function: MainFunction) -> list[str]:
    """The names of the attributes that tell the compiler how to compile, rather than what to compute."""
    names = (name for op in walk(function.op) for name in op.attributes)
    return [*dict.fromkeys(name for name in names if name in _HINTS or name.startswith(_HINT_PREFIXES))]


def _drop_hint(function: MainFunction, name: str) -> None:
    for op in walk(function.op):
        delete_attributes(op, name)


def _simplify_bodies(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    found = [*_scalar_bypasses(function)]
    for position, (op, _) in enumerate(found):
        yield _edit(problem, _bypass_scalar, position, description=f"without `{op.name}`", key=len(found))


def _scalar_bypasses(function: MainFunction) -> Iterator[tuple[Any, Any]]:
    """Pairs each op in the body of a generic, from last to first, with each value that could replace its result.

    Ops that depend on an accumulator are left alone, since another combiner may depend on the order of the terms.
    """
    for generic in (op for op in function.ops if op.name == "linalg.generic"):
        block, count = block_of(generic), _inputs_of(generic)
        inputs, reduces = [*block.arguments][:count], "reduction" in str(generic.attributes["iterator_types"])
        accumulated = {*block.arguments} - {*inputs} if reduces else set()
        for op in ops_in(block):
            if not accumulated.isdisjoint(operands_within(op)):
                accumulated.update(op.results)
        for op in reversed(ops_in(block)):
            if len(op.results) == 1 and op.result not in accumulated:
                stand_ins = dict.fromkeys([*op.operands, *inputs[:1]])
                yield from ((op, value) for value in stand_ins if value.type == op.result.type)


def _bypass_scalar(function: MainFunction, position: int) -> None:
    op, value = [*_scalar_bypasses(function)][position]
    replace_op(op, [value])
    _prune_generics(function)


def _shrink_sizes(problem: Problem) -> Iterator[Edit]:
    function = _function(problem.candidate)
    if not function.is_plain or any(op.name in unwrapping.DISPATCHES for op in function.ops):
        return  # nothing would tie the sizes inside a dispatch to the sizes of its operands
    groups = sizes.AxisGroups(function)
    found = [(n, size, groups.least(group)) for n, (group, size) in enumerate(groups.sizes.items())]
    found.sort(key=lambda each: -each[1])
    kept_parts = dict.fromkeys([sizes.KeptPart(wrong=problem.wrong), sizes.KeptPart(), sizes.KeptPart(last=True)])
    wrapping = (False, True) if any(map(shapes.may_be_indices, function.inputs)) else (False,)

    def attempt(targets: dict[int, int]) -> Iterator[Candidate]:
        for kept in kept_parts:
            tries = (each for wraps in wrapping for each in _tried(problem, sizes.shrink, (targets, kept, wraps)))
            if (valid := next(filter(problem.is_valid, tries), None)) is None:
                return
            yield valid

    for limit in 1, 2:
        yield Edit(("cap", limit), functools.partial(attempt, {n: max(limit, least) for n, _, least in found}))
    for n, size, least in found:
        for target in (targets := shapes.smaller_sizes(size, least)):
            description = f"with a size of {target} in place of {size}" if target == targets[-1] else ""
            yield Edit(("size", n, target), functools.partial(attempt, {n: target}), description)


def _shrink_ranks(problem: Problem) -> Iterator[Edit]:
    if _function(problem.candidate).is_plain and any(1 in array.shape for array in problem.candidate.inputs):
        yield _edit(problem, _drop_unit_loops, description="without the axes of size 1")


def _drop_unit_loops(function: MainFunction) -> None:
    """Folds away loops of one step, and cuts off the reshapes that this leaves at the arguments and the results."""
    function.run_passes("linalg-fold-unit-extent-dims,canonicalize")
    arguments, results = {*function.block.arguments}, {*function.results}
    reshapes = [(n, op) for n, op in enumerate(function.steps) if op.name in _RESHAPES]
    outermost = [n for n, op in reshapes if op.operands[0] in arguments or op.result in results]
    require(outermost, "no argument and no result has fewer axes")
    _drop_steps(function, outermost)


OPS = (_unwrap, _drop_results, _drop_ops, _bypass_ops)
CUTS = (*OPS, _simplify_function)  # the ops that remain after these compute on the same values as before
CHANGES = (_shrink_sizes, _simplify_bodies, _shrink_ranks, operands.simplify_values)


def _edit(problem: Problem, change: _Change, *arguments: Hashable, description: str = "", key: int = 0) -> Edit:
    """`key` tells apart two edits that have the same position in different functions."""
    return Edit((change, arguments, key), functools.partial(_tried, problem, change, arguments), description)


def _tried(problem: Problem, change: _Change, arguments: Sequence[object]) -> list[Candidate]:
    try:
        return [problem.sandbox.call(edited, str(problem.candidate.text), problem.candidate.inputs, change, *arguments)]
    except ProgramError:
        return []


def _function(candidate: Candidate) -> MainFunction:
    assert candidate.text is not None
    return MainFunction(candidate.text, candidate.inputs)


def _prune_generics(function: MainFunction) -> None:
    """Removes unused ops from the body of each generic, and then its unused operands."""
    for generic in reversed([op for op in function.ops if op.name == "linalg.generic"]):
        block, count = block_of(generic), _inputs_of(generic)
        arguments, terminator = [*block.arguments], ops_in(block)[-1]
        results = [n for n, value in enumerate(generic.results) if is_used(value) or is_used(arguments[count + n])]
        if not results:
            continue
        yielded = [terminator.operands[n] for n in results]
        ir.Operation.create(terminator.name, operands=yielded, ip=ir.InsertionPoint(terminator))
        terminator.erase()
        erase_unused(ops_in(block))
        kept = [n for n in range(count) if is_used(arguments[n]) or _gives_a_loop_its_size(generic, n)]
        _keep_operands(generic, kept, results)


def _gives_a_loop_its_size(generic: Any, position: int) -> bool:
    """The window of a pooling is such an operand: its values are unused, but its shape is needed."""
    loops = [{str(expression) for expression in each.value.results} for each in generic.attributes["indexing_maps"]]
    read = [n for n, value in enumerate(block_of(generic).arguments) if is_used(value) or n >= _inputs_of(generic)]
    own = {loop for loop in loops[position] if loop[1:].isdecimal() and loop[0] == "d"}
    return not own <= {loop for n in read for loop in loops[n]}


def _keep_operands(generic: Any, inputs: list[int], results: list[int]) -> None:
    kept, block = [*inputs, *(_inputs_of(generic) + n for n in results)], block_of(generic)
    if len(kept) == len(generic.operands):
        return
    attributes = {name: generic.attributes[name] for name in generic.attributes}
    attributes["indexing_maps"] = ir.ArrayAttr.get([attributes["indexing_maps"][n] for n in kept])
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([len(inputs), len(results)])
    types, values = [generic.results[n].type for n in results], [generic.operands[n] for n in kept]
    new = ir.Operation.create(generic.name, types, values, attributes, regions=1, ip=ir.InsertionPoint(generic))
    for position in reversed([n for n in range(len(generic.operands)) if n not in kept]):
        block.erase_argument(position)
    block.append_to(new.regions[0])
    for position, value in zip(results, new.results, strict=True):
        generic.results[position].replace_all_uses_with(value)
    generic.erase()


def _inputs_of(generic: Any) -> int:
    return len(generic.operands) - len(generic.results)
