"""Edits that take away ops, results, attributes and dynamic sizes. An op is given by its position."""

from collections.abc import Collection, Iterator
from typing import Any

from iree.compiler import ir

from conformance.ir.syntax import walk
from conformance.triage.reduce.linalg.function import (
    Function,
    body_of,
    create,
    delete_attributes,
    is_used,
    operands_within,
    ops_in,
    replace,
    require,
    shape_of,
)

_RESHAPES = ("tensor.collapse_shape", "tensor.expand_shape")
_HINTS = ("lowering_config", "compilation_info", "translation_info", "preprocessing_pipeline", "decomposition_config")


def drop_steps(function: Function, positions: Collection[int]) -> None:
    """What they gave becomes an input, and what they took from the other steps becomes a result."""
    steps = function.steps
    kept = [op for n, op in enumerate(steps) if n not in positions]
    dropped = [steps[n] for n in sorted(positions)]
    wanted = {*function.results, *(value for op in dropped for value in operands_within(op))}
    inner = {value for op in kept for value in operands_within(op)}
    results = [
        value for op in kept for value in op.results if value in wanted or (is_used(value) and value not in inner)
    ]
    live = {*results}
    for op in reversed(function.ops):
        if op not in dropped and (not len(op.results) or not live.isdisjoint(op.results)):
            live.update(operands_within(op))
    function.set_results(results)
    function.pass_as_inputs([value for op in dropped for value in op.results if value in live])


def keep_results(function: Function, positions: Collection[int]) -> None:
    function.set_results([value for n, value in enumerate(function.results) if n in positions])
    _prune_generics(function)


def effects(function: Function) -> list[Any]:
    """Assertions, promises about sizes, and writes to arguments."""
    return [op for op in function.ops if not len(op.results)]


def drop_effects(function: Function, positions: Collection[int]) -> None:
    for op in [op for n, op in enumerate(effects(function)) if n in positions]:
        if op.name == "torch.overwrite.tensor.contents":
            function.set_results([*function.results, op.operands[0]])
        op.erase()


def bypass_step(function: Function, position: int, operand: int) -> None:
    op = function.steps[position]
    replace(op, [op.operands[operand]])


def scalar_bypasses(function: Function) -> Iterator[tuple[Any, Any]]:
    """An op in the body of a generic, and a value that may stand for its result. The last op comes first.

    What depends on an accumulator is left alone: any other way to combine may depend on the order of the terms.
    """
    for generic in (op for op in function.ops if op.name == "linalg.generic"):
        block, count = body_of(generic), _inputs_of(generic)
        inputs, reduces = [*block.arguments][:count], "reduction" in str(generic.attributes["iterator_types"])
        accumulated = {*block.arguments} - {*inputs} if reduces else set()
        for op in ops_in(block):
            if not accumulated.isdisjoint(operands_within(op)):
                accumulated.update(op.results)
        for op in reversed(ops_in(block)):
            if len(op.results) == 1 and op.result not in accumulated:
                stand_ins = dict.fromkeys([*op.operands, *inputs[:1]])
                yield from ((op, value) for value in stand_ins if value.type == op.result.type)


def bypass_scalar(function: Function, position: int) -> None:
    op, value = [*scalar_bypasses(function)][position]
    replace(op, [value])
    _prune_generics(function)


def hints(function: Function) -> list[str]:
    """The attributes that tell the compiler how to compile, and not what."""
    names = (name for op in walk(function.op) for name in op.attributes)
    is_hint = lambda name: name in _HINTS or name.startswith(("iree", "torch.assume", "stream."))  # noqa: E731
    return [*dict.fromkeys(filter(is_hint, names))]


def drop_hint(function: Function, name: str) -> None:
    for op in walk(function.op):
        delete_attributes(op, name)


def make_static(function: Function) -> None:
    """The arguments get the shapes of their inputs, and MLIR's canonicalizer carries those through."""
    for argument, array in zip(function.block.arguments, function.inputs, strict=True):
        if isinstance(dynamic := argument.type, ir.RankedTensorType) and not dynamic.has_static_shape:
            argument.set_type(ir.RankedTensorType.get(array.shape, dynamic.element_type))
            cast = create("tensor.cast", dynamic, [argument], ops_in(function.block)[0])
            argument.replace_all_uses_except(cast, cast.owner.operation)
    canonicalize(function)


def canonicalize(function: Function) -> None:
    function.run_passes("canonicalize,cse")
    casts = {op.result: op.operands[0] for op in function.ops if op.name == "tensor.cast"}
    function.set_results(casts.get(value, value) for value in function.results)
    _prune_generics(function)


def drop_unit_loops(function: Function) -> None:
    """Loops of one step go. That leaves reshapes of the arguments and the results, which are cut off."""
    function.run_passes("linalg-fold-unit-extent-dims,canonicalize")
    arguments, results = {*function.block.arguments}, {*function.results}
    reshapes = [(n, op) for n, op in enumerate(function.steps) if op.name in _RESHAPES]
    outermost = [n for n, op in reshapes if op.operands[0] in arguments or op.result in results]
    require(outermost, "no argument and no result has fewer axes")
    drop_steps(function, outermost)


def _prune_generics(function: Function) -> None:
    """Of unused ops in their bodies, and of the operands that are then unused."""
    for generic in reversed([op for op in function.ops if op.name == "linalg.generic"]):
        block, count = body_of(generic), _inputs_of(generic)
        arguments, terminator = [*block.arguments], ops_in(block)[-1]
        results = [n for n, value in enumerate(generic.results) if is_used(value) or is_used(arguments[count + n])]
        if not results:
            continue
        yielded = [terminator.operands[n] for n in results]
        ir.Operation.create(terminator.name, operands=yielded, ip=ir.InsertionPoint(terminator))
        terminator.erase()
        for op in reversed(ops_in(block)[:-1]):
            if len(op.results) and not any(map(is_used, op.results)):
                op.erase()
        kept = [n for n in range(count) if is_used(arguments[n]) or _gives_a_loop_its_size(generic, n)]
        _keep_operands(generic, kept, results)


def _gives_a_loop_its_size(generic: Any, position: int) -> bool:
    """As the window of a pooling does, whose values are unused."""
    loops = [{str(expression) for expression in each.value.results} for each in generic.attributes["indexing_maps"]]
    read = [n for n, value in enumerate(body_of(generic).arguments) if is_used(value) or n >= _inputs_of(generic)]
    own = {loop for loop in loops[position] if loop[1:].isdecimal() and loop[0] == "d"}
    return not own <= {loop for n in read for loop in loops[n]}


def _keep_operands(generic: Any, inputs: list[int], results: list[int]) -> None:
    kept, block = [*inputs, *(_inputs_of(generic) + n for n in results)], body_of(generic)
    if len(kept) == len(generic.operands):
        return
    attributes = {name: generic.attributes[name] for name in generic.attributes}
    attributes["indexing_maps"] = ir.ArrayAttr.get([attributes["indexing_maps"][n] for n in kept])
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([len(inputs), len(results)])
    types, operands = [generic.results[n].type for n in results], [generic.operands[n] for n in kept]
    new = ir.Operation.create(generic.name, types, operands, attributes, regions=1, ip=ir.InsertionPoint(generic))
    for position in reversed([n for n in range(len(generic.operands)) if n not in kept]):
        block.erase_argument(position)
    block.append_to(new.regions[0])
    for position, value in zip(results, new.results, strict=True):
        generic.results[position].replace_all_uses_with(value)
    generic.erase()


def _inputs_of(generic: Any) -> int:
    return len(generic.operands) - len(generic.results)


def dynamic_sizes(function: Function) -> int:
    return sum((shape_of(argument) or ()).count(None) for argument in function.block.arguments)
