"""Edits that bring all the work into one function on tensors: without calls, dispatches, buffers and fences."""

from collections.abc import Sequence
from typing import Any

from iree.compiler import ir

from conformance.ir.syntax import referenced_symbols, segments, symbol_name, top_level_ops, walk
from conformance.triage.reduce.linalg.function import (
    Function,
    body_of,
    create,
    delete_attributes,
    is_used,
    ops_in,
    replace,
    require,
    shape_of,
)

CALLS = ("func.call", "util.call")
DISPATCHES = ("flow.dispatch", "flow.dispatch.workgroups", "flow.dispatch.region")

_BINDING = "!iree_tensor_ext.dispatch.tensor<"
_LOAD, _STORE = "iree_tensor_ext.dispatch.tensor.load", "iree_tensor_ext.dispatch.tensor.store"
_PASSES_ON = ("flow.dispatch.tie_shape", "iree_tensor_ext.dispatch.workload.ordinal")


def inline_calls(function: Function) -> None:
    while call := next((op for op in function.ops if op.name in CALLS), None):
        copy = _copy(function.member(call.attributes["callee"].value), function)
        replace(call, _move_body(copy, [*call.operands], before=call))
        copy.erase()


def pass_globals_as_inputs(function: Function) -> None:
    inline_calls(function)
    remove_abi(function)
    function.pass_as_inputs([op.result for op in function.steps if op.name == "util.global.load"])


def remove_abi(function: Function) -> None:
    """What was written to an argument becomes a result."""
    if function.is_plain:
        return
    inline_calls(function)
    function.set_results(value.owner.operands[0] if _is_export(value) else value for value in function.results)
    for op in function.ops:
        if op.name == "hal.tensor.alias":
            function.set_results([*function.results, op.operands[0]])
        if op.name in ("hal.tensor.alias", "hal.tensor.barrier"):
            replace(op, [*op.operands][: len(op.results)])
    for op in (op for op in function.ops if op.name == "hal.tensor.import"):
        buffer = op.operands[0]
        require(isinstance(buffer.owner, ir.Block), "a buffer is no argument")
        buffer.set_type(op.result.type)
        replace(op, [buffer])
    for op in function.ops:
        if op.name == "hal.buffer_view.dim":
            index = create("arith.constant", op.result.type, [], op, value=op.attributes["index"])
            replace(op, [create("tensor.dim", op.result.type, [op.operands[0], index], op)])
    for op in reversed(function.ops):
        if op.name.startswith("hal.") and not any(map(is_used, op.results)):
            op.erase()
    delete_attributes(function.op, "iree.abi.stub", "iree.reflection")


def inline_dispatches(function: Function) -> None:
    """IREE then forms dispatches of its own."""
    for op in (op for op in function.ops if op.name in DISPATCHES):
        if op.name == "flow.dispatch.region":
            replace(op, _move_body(op, [], before=op))
            continue
        workload, count, *_ = op.attributes["operandSegmentSizes"]
        holder = _copy(_kernel(op, function), function) if op.name == "flow.dispatch" else op
        results = _inline_kernel(holder, [*op.operands][workload : workload + count], op)
        if holder is not op:
            holder.erase()
        replace(op, results)


def _inline_kernel(kernel: Any, operands: Sequence[Any], dispatch: Any) -> list[Any]:
    """Its arguments are the operands, and then each result that is not written in the place of an operand."""
    block = body_of(kernel)
    for op in ops_in(block):
        if op.name in _PASSES_ON:
            replace(op, [op.operands[0]])
    arguments = [*block.arguments]
    contents = dict(zip(arguments, operands, strict=False))
    for op in ops_in(block):
        if op.name == _LOAD:
            require((binding := op.operands[0]) in contents, "it reads a result before it writes it")
            whole = _cast(contents[binding], _tensor_in(binding), op)
            replace(op, [whole if _is_whole(op, op.result, binding) else _slice(op, [whole], op.result.type)])
        elif op.name == _STORE:
            value, binding = op.operands[0], op.operands[1]
            if not _is_whole(op, value, binding):
                require(binding in contents, "it writes only a part of a result")
                value = _slice(op, [value, _cast(contents[binding], _tensor_in(binding), op)], _tensor_in(binding))
            contents[binding] = value
            op.erase()
    inner = (value for op in walk(kernel) if op != kernel for value in op.operands)
    require(not any(str(value.type).startswith(_BINDING) for value in inner), "it uses a binding in another way")
    tied = (
        [each.value for each in dispatch.attributes["tied_operands"]] if "tied_operands" in dispatch.attributes else []
    )
    fresh = iter(arguments[len(operands) :])
    written = [arguments[n] if n >= 0 else next(fresh) for n in tied or [-1] * len(dispatch.results)]
    require(all(binding in contents for binding in written), "it leaves a result unwritten")
    _move_body(kernel, operands, before=dispatch)
    pairs = zip(written, dispatch.results, strict=True)
    return [_cast(contents[binding], result.type, dispatch) for binding, result in pairs]


def _is_whole(access: Any, tensor: Any, binding: Any) -> bool:
    """A dynamic size is whole if it is the one that the binding has."""
    *_, own, _, sizes, _ = segments(access, [*access.operands])
    starts_at_zero = not any(access.attributes["static_offsets"]) and set(access.attributes["static_strides"]) <= {1}
    return bool(starts_at_zero and tensor.type == _tensor_in(binding) and sizes == own)


def _slice(access: Any, tensors: Sequence[Any], type: Any) -> Any:
    """The part that a load takes from one tensor, or that a store puts from the first of two into the second."""
    dynamic = segments(access, [*access.operands])[-3:]
    attributes = {name: access.attributes[name] for name in ("static_offsets", "static_sizes", "static_strides")}
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([*[1] * len(tensors), *map(len, dynamic)])
    name = "tensor.extract_slice" if access.name == _LOAD else "tensor.insert_slice"
    return create(name, type, [*tensors, *(value for each in dynamic for value in each)], access, **attributes)


def _tensor_in(binding: Any) -> Any:
    return ir.Type.parse(str(binding.type).partition(":")[2].removesuffix(">"))


def _cast(value: Any, type: Any, before: Any) -> Any:
    require(shape_of(value) is not None or value.type == type, "the types differ")
    return value if value.type == type else create("tensor.cast", type, [value], before)


def _kernel(dispatch: Any, function: Function) -> Any:
    executable, export = (
        function.member(next(referenced_symbols(dispatch))),
        dispatch.attributes["entry_points"][0].value[1],
    )
    name = next(op for op in top_level_ops(executable) if symbol_name(op) == export).attributes["function_ref"].value
    return next(op for op in walk(executable) if op.name == "func.func" and symbol_name(op) == name)


def _copy(callee: Any, function: Function) -> Any:
    return callee.clone(ir.InsertionPoint(function.module.body)).operation


def _move_body(holder: Any, operands: Sequence[Any], before: Any) -> list[Any]:
    """Gives what the body returned."""
    for argument, operand in zip(body_of(holder).arguments, operands, strict=False):
        argument.replace_all_uses_with(operand)
    *ops, terminator = ops_in(body_of(holder))
    for op in ops:
        op.move_before(before)
    return [*terminator.operands]


def _is_export(value: Any) -> bool:
    return not isinstance(value.owner, ir.Block) and bool(value.owner.operation.name == "hal.tensor.export")
