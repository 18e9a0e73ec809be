"""The edits that bring all the work into one function on tensors, with no calls, dispatches, buffers or fences."""

from collections.abc import Sequence
from typing import Any

from iree.compiler import ir

from conformance.ir.syntax import (
    block_of,
    ops_in,
    optional,
    referenced_symbols,
    segments,
    symbol_name,
    top_level_ops,
    walk,
)
from conformance.triage.reduce.main_function import (
    MainFunction,
    create,
    delete_attributes,
    has_uses,
    replace_op,
    require,
    shape_of,
)

CALLS = ("func.call", "util.call")
DISPATCHES = ("flow.dispatch", "flow.dispatch.workgroups", "flow.dispatch.region")
LOAD, STORE = "iree_tensor_ext.dispatch.tensor.load", "iree_tensor_ext.dispatch.tensor.store"
TIE_SHAPE, ORDINAL = "flow.dispatch.tie_shape", "iree_tensor_ext.dispatch.workload.ordinal"
BINDING_TYPE = "!iree_tensor_ext.dispatch.tensor<"


def inline_calls(function: MainFunction) -> None:
    while call := next((op for op in function.ops if op.name in CALLS), None):
        copy = _copy(function.member(call.attributes["callee"].value), function)
        replace_op(call, _move_body(copy, [*call.operands], before=call))
        copy.erase()


def pass_globals_as_inputs(function: MainFunction) -> None:
    inline_calls(function)
    remove_abi(function)
    function.pass_as_inputs([op.result for op in function.steps if op.name == "util.global.load"])


def remove_abi(function: MainFunction) -> None:
    """Replaces buffers by tensors. A tensor that was written to an argument becomes a result."""
    if function.is_plain:
        return
    inline_calls(function)
    function.set_results(value.owner.operands[0] if _is_export(value) else value for value in function.results)
    for op in function.ops:
        if op.name == "hal.tensor.alias":
            function.set_results([*function.results, op.operands[0]])
        if op.name in ("hal.tensor.alias", "hal.tensor.barrier"):
            replace_op(op, [*op.operands][: len(op.results)])
    for op in (op for op in function.ops if op.name == "hal.tensor.import"):
        buffer = op.operands[0]
        require(isinstance(buffer.owner, ir.Block), "a buffer is not an argument")
        buffer.set_type(op.result.type)
        replace_op(op, [buffer])
    for op in function.ops:
        if op.name == "hal.buffer_view.dim":
            index = create("arith.constant", op.result.type, [], op, value=op.attributes["index"])
            replace_op(op, [create("tensor.dim", op.result.type, [op.operands[0], index], op)])
    for op in reversed(function.ops):
        if op.name.startswith("hal.") and not has_uses(op):
            op.erase()
    delete_attributes(function.op, "iree.abi.stub", "iree.reflection")


def inline_dispatches(function: MainFunction) -> None:
    """Leaves IREE to form dispatches of its own."""
    for op in (op for op in function.ops if op.name in DISPATCHES):
        if op.name == "flow.dispatch.region":
            replace_op(op, _move_body(op, [], before=op))
            continue
        workload, count, *_ = op.attributes["operandSegmentSizes"]
        holder = _copy(_kernel(op, function), function) if op.name == "flow.dispatch" else op
        results = _inline_kernel(holder, [*op.operands][workload : workload + count], op)
        if holder is not op:
            holder.erase()
        replace_op(op, results)


def _inline_kernel(kernel: Any, operands: Sequence[Any], dispatch: Any) -> list[Any]:
    """A kernel's arguments are the dispatch's operands, followed by each result that is not tied to an operand."""
    block = block_of(kernel)
    for op in ops_in(block):
        if op.name in (TIE_SHAPE, ORDINAL):
            replace_op(op, [op.operands[0]])
    arguments = [*block.arguments]
    contents = dict(zip(arguments, operands, strict=False))
    for op in ops_in(block):
        if op.name == LOAD:
            require((binding := op.operands[0]) in contents, "it reads a result before it writes it")
            whole = _cast(contents[binding], tensor_type_of(binding), op)
            is_whole = accesses_whole(op, whole.type, op.result.type)
            replace_op(op, [whole if is_whole else slice_like(op, [whole], op.result.type, op)])
        elif op.name == STORE:
            value, binding, type = op.operands[0], op.operands[1], tensor_type_of(op.operands[1])
            if not accesses_whole(op, type, value.type):
                require(binding in contents, "it writes only a part of a result")
                value = slice_like(op, [value, _cast(contents[binding], type, op)], type, op)
            contents[binding] = value
            op.erase()
    inner = (value for op in walk(kernel) if op != kernel for value in op.operands)
    require(not any(str(value.type).startswith(BINDING_TYPE) for value in inner), "it uses a binding in another way")
    tied = [each.value for each in optional(dispatch, "tied_operands", ())]
    fresh = iter(arguments[len(operands) :])
    written = [arguments[n] if n >= 0 else next(fresh) for n in tied or [-1] * len(dispatch.results)]
    require(all(binding in contents for binding in written), "it leaves a result unwritten")
    _move_body(kernel, operands, before=dispatch)
    pairs = zip(written, dispatch.results, strict=True)
    return [_cast(contents[binding], result.type, dispatch) for binding, result in pairs]


def tensor_type_of(buffer: Any) -> Any:
    """The type of the tensor that a dispatch's binding or a memref holds."""
    if isinstance(buffer.type, ir.MemRefType):
        return ir.RankedTensorType.get(buffer.type.shape, buffer.type.element_type)
    return ir.Type.parse(str(buffer.type).partition(":")[2].removesuffix(">"))


def accesses_whole(access: Any, whole_type: Any, part_type: Any) -> bool:
    """Whether a load or a store covers all of its binding. Its dynamic sizes must then be the binding's own."""
    own, _, sizes, _ = ([*map(unannotated, values)] for values in segments(access, [*access.operands])[-4:])
    starts_at_zero = not any(access.attributes["static_offsets"]) and set(access.attributes["static_strides"]) <= {1}
    return bool(starts_at_zero and whole_type == part_type and sizes == own)


def slice_like(access: Any, tensors: Sequence[Any], type: Any, before: Any) -> Any:
    """Extracts the slice of a load or a subview from one tensor, or inserts the first of two as a store does."""
    dynamic = segments(access, [*access.operands])[-3:]
    attributes = {name: access.attributes[name] for name in ("static_offsets", "static_sizes", "static_strides")}
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([*[1] * len(tensors), *map(len, dynamic)])
    name = "tensor.extract_slice" if len(tensors) == 1 else "tensor.insert_slice"
    return create(name, type, [*tensors, *(value for each in dynamic for value in each)], before, **attributes)


def unannotated(number: Any) -> Any:
    """Follows a number back through the ops that only annotate it."""
    while isinstance(number, ir.OpResult) and number.owner.name in (ORDINAL, "util.assume.int"):
        number = number.owner.operands[number.result_number]
    return number


def _cast(value: Any, type: Any, before: Any) -> Any:
    require(shape_of(value) is not None or value.type == type, "the types differ")
    return value if value.type == type else create("tensor.cast", type, [value], before)


def _kernel(dispatch: Any, function: MainFunction) -> Any:
    executable = function.member(next(referenced_symbols(dispatch)))
    export = dispatch.attributes["entry_points"][0].value[1]
    name = next(op for op in top_level_ops(executable) if symbol_name(op) == export).attributes["function_ref"].value
    return next(op for op in walk(executable) if op.name == "func.func" and symbol_name(op) == name)


def _copy(callee: Any, function: MainFunction) -> Any:
    return callee.clone(ir.InsertionPoint(function.module.body)).operation


def _move_body(holder: Any, operands: Sequence[Any], before: Any) -> list[Any]:
    """Moves the ops of `holder` in front of `before`, and returns the values that `holder` returned."""
    for argument, operand in zip(block_of(holder).arguments, operands, strict=False):
        argument.replace_all_uses_with(operand)
    *ops, terminator = ops_in(block_of(holder))
    for op in ops:
        op.move_before(before)
    return [*terminator.operands]


def _is_export(value: Any) -> bool:
    return not isinstance(value.owner, ir.Block) and bool(value.owner.operation.name == "hal.tensor.export")
