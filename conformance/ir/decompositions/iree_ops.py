"""What IREE puts around a computation: calls, constants and globals, hints, buffer views and dispatches."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

from conformance.ir import syntax
from conformance.ir.constants import static_type, view_weight
from conformance.ir.decompositions.arith import truncate
from conformance.ir.decompositions.tensor import extract_slice, insert_slice, reinterpret, shape_of
from conformance.ir.indices import Size
from conformance.ir.program import LITERAL, NUMBERS, ProgramError, Value, tensor_type
from conformance.ir.reader import DispatchCall, Reader, decomposition
from conformance.ir.syntax import BuiltinType, attribute, block_of, parse_type, segments, top_level_ops, type_of
from conformance.model.case import PARAMETER
from conformance.model.tensor import DType, numpy_dtype

_BINDING = re.compile(r"!\w+\.dispatch\.tensor<(\w+):")
_IDENTITIES = """
    tensor.cast util.optimization_barrier hal.tensor.barrier hal.tensor.transients flow.tensor.barrier flow.tensor.clone
    flow.tensor.encode flow.tensor.transfer flow.dispatch.tie_shape bufferization.materialize_in_destination
    iree_codegen.fusion_barrier iree_encoding.set_encoding iree_encoding.unset_encoding iree_gpu.buffer_resource_cast
    iree_gpu.value_barrier iree_tensor_ext.compute_barrier iree_tensor_ext.compute_barrier.start
    iree_tensor_ext.compute_barrier.end iree_tensor_ext.dispatch.workload.ordinal
""".split()
_WITHOUT_DATA = """
    util.null hal.devices.get hal.element_type hal.encoding_type hal.buffer_view.assert hal.fence.await hal.fence.create
    hal.fence.join hal.fence.signal flow.tensor.trace
""".split()


# Calls, constants and globals


@decomposition("func.call", "util.call")
def _call(b: Reader, op: Any, *arguments: Value) -> list[Value]:
    return b.call(op.attributes["callee"].value, arguments)


@decomposition("arith.constant", "util.unfoldable_constant", "flow.tensor.constant", "flow.tensor.dynamic_constant")
def _constant(b: Reader, op: Any, *_: Value) -> Value:
    return _attribute_as(b, op, "value", op.result)


@decomposition("util.global.store")
def _store_global(b: Reader, op: Any, value: Value) -> list[Value]:
    b.globals[op.attributes["global"].value] = value
    return []


@decomposition("util.global.load")
def _load_global(b: Reader, op: Any) -> Value:
    name = op.attributes["global"].value
    if (type := str(op.result.type)).startswith("!hal."):  # such as the device
        return Value(-1, type)
    if found := b.globals.get(name) or b.initial_values.get(name):
        return found
    initial = syntax.attribute_text(b.symbols[name], "initial_value")
    if not initial or "uninitialized" in initial[:40]:
        raise ProgramError(f"@{name} is read before anything is stored in it; give it a value, as in dense<0>")
    value = _attribute_as(b, b.symbols[name], "initial_value", op.result)
    if not b.depth:  # a value that is made in a loop's block can't be used outside it
        b.initial_values[name] = value
    return value


def _attribute_as(b: Reader, op: Any, name: str, result: Any) -> Value:
    """Emits the constant or the parameter that an attribute of `op` holds, with the type of the MLIR value `result`."""
    like = Value(-1, syntax.torch_type(result))
    if like.type in NUMBERS:
        return b.operand(op.attributes[name].value)
    if like.dtype is None:
        raise ProgramError(f"a constant of type {like.type} can't be evaluated")
    if parameter := PARAMETER.match(text := syntax.attribute_text(op, name)):
        stored = syntax.attribute_text(op, "type") or text.rpartition(" : ")[2]
        type = static_type(stored)._replace(dtype=like.dtype)
        array = None if b.weights is None else view_weight(b.weights, parameter["key"], type)
        (value,) = b.add_op(LITERAL, [like.type], constant=array, parameter=parameter["name"])
    elif text.startswith(("dense", "sparse", "#")):
        if (printed := parse_type(text[text.rfind(" : tensor<") :])).has_odd_width:  # it has a byte for each element
            text = re.sub(r"[su]?i\d+>$", f"i{8 * printed.dtype.itemsize}>", text)
        value = b.literal(b.read_dense(text).view(numpy_dtype(like.dtype)))
    else:
        value = b.constant(op.attributes[name].value, like.dtype)
    has_odd_width = not str(result.type).startswith("!") and type_of(result).has_odd_width
    return truncate(b, value, type_of(result)) if has_odd_width else value


# Hints and assertions


@decomposition(*_IDENTITIES)
def _identity(b: Reader, op: Any, *operands: Value) -> Sequence[Value]:
    return operands[: len(op.results)]


@decomposition(*_WITHOUT_DATA)
def _placeholder(b: Reader, op: Any, *_: Value) -> list[Value]:
    if op.name == "hal.fence.await":
        return [b.constant(0, DType.I32)]  # the status of a wait that succeeded
    return [Value(-1, str(result.type)) for result in op.results]


@decomposition("flow.tensor.tie_shape")
def _tie_shape(b: Reader, op: Any, source: Value, *sizes: Value) -> Value:
    return b.assume_shape(source, shape_of(b, type_of(op.result), sizes))


@decomposition("cf.assert")
def _assert(b: Reader, op: Any, condition: Value) -> list[Value]:
    b.require(b.index(condition), attribute(op, "msg").value, "runtime.assert")
    return []


@decomposition("util.assume.int")
def _assume(b: Reader, op: Any, *operands: Value) -> Sequence[Value]:
    """Each operand has to meet one of its assumptions, or else the compiler may do anything."""
    for operand, declared, assumptions in zip(operands, op.operands, attribute(op, "assumptions"), strict=True):
        if operand.shape or type_of(declared).bits < 64:
            continue
        number = b.size(operand)
        holds: Size = len(assumptions) == 0
        for assumption in assumptions:
            stated = {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)", str(assumption))}
            low, high = (min(stated.get(name, default), 2**63 - 1) for name, default in (("umin", 0), ("umax", 2**63)))
            meets = (number >= low) & (number <= high) & (number % (stated.get("udiv") or 1) <= 0)
            holds = holds | meets | (number < 0) & (high == 2**63 - 1)
        b.require(holds, "a number is not as it is assumed to be")
    return operands


# Buffer views. In the program, a buffer view is the tensor that it holds.


@decomposition("hal.buffer_view.dim")
def _buffer_dim(b: Reader, op: Any, buffer: Value) -> Value:
    return b.value(b.dimension(buffer, attribute(op, "index").value))


@decomposition("hal.tensor.import")
def _import(b: Reader, op: Any, *operands: Value) -> Value:
    (buffer,), sizes, _, *offset = segments(op, operands)
    if buffer.dtype is None or buffer.shape is None or any(offset):
        raise ProgramError("only the whole of a buffer view that is an argument can be evaluated")
    if buffer.is_mutable:
        buffer = b.emit("copy.to_vtensor", tensor_type(buffer.shape, buffer.dtype), buffer)
    stored = parse_type(str(attribute(op, "target_encoding").value))
    tensor = _reencode(b, b.bitcast(buffer, stored.signed), stored, type_of(op.result), sizes)
    return b.assume_shape(tensor, shape_of(b, type_of(op.result), sizes))


@decomposition("hal.tensor.export")
def _export(b: Reader, op: Any, source: Value, *sizes: Value) -> Value:
    stored = syntax.parse_interface_type(str(attribute(op, "source_encoding").value))
    return b.bitcast(_reencode(b, source, type_of(op.operands[0]), stored, sizes), stored.dtype)


def _reencode(b: Reader, value: Value, source: BuiltinType, target: BuiltinType, sizes: Sequence[Value]) -> Value:
    if {source.signed, target.signed} == {DType.BOOL, DType.I8}:  # an i1 is stored as a byte
        value, source = b.cast(value, target.signed), target
    if source.bits == target.bits and source.shape == target.shape:
        return b.bitcast(value, target.signed)
    return reinterpret(b, value, source, target, shape_of(b, target, sizes))


@decomposition("hal.tensor.alias")
def _alias(b: Reader, op: Any, *operands: Value) -> Value:
    (tensor,), _, (buffer,), _ = segments(op, operands)
    if not buffer.is_mutable or buffer.dtype is None or b.depth:
        raise ProgramError("only a write to a buffer view that is an argument can be evaluated")
    b.add_op("overwrite.tensor.contents", [], b.reshape(b.bitcast(tensor, buffer.dtype), b.shape(buffer)), buffer)
    return tensor


# Dispatches, which are inlined. A binding is a value that stands for its entry in `b.bindings`.


@decomposition("flow.dispatch")
def _dispatch(b: Reader, op: Any, *operands: Value) -> list[Value]:
    if len(entries := attribute(op, "entry_points")) != 1:
        raise ProgramError("a choice of entry points can't be evaluated")
    executable, *_, name = entries[0].value
    members = top_level_ops(b.symbols[executable])
    exports = [each for each in members if each.name == "flow.executable.export" and syntax.symbol_name(each) == name]
    inner = [each for module in members if module.name == "builtin.module" for each in top_level_ops(module)]
    functions = {syntax.symbol_name(each): each for each in inner if each.name == "func.func"}
    if not exports or (function := exports[0].attributes["function_ref"].value) not in functions:
        raise ProgramError(f"@{name} is not a function of a flow.executable, so it can't be evaluated")
    results = _inline_dispatch(b, op, *operands, function=functions[function])
    b.dispatches.append(DispatchCall(function, tuple(segments(op, operands)[1]), tuple(results)))
    b.has_nested_dispatches |= b.depth > 0
    return results


@decomposition("flow.dispatch.workgroups")
def _inline_dispatch(b: Reader, op: Any, *operands: Value, function: Any = None) -> list[Value]:
    """The body takes the op's arguments, and then each result that is not tied to an argument."""
    _, contents, _, sizes = segments(op, operands)
    block, places = block_of(op if function is None else function), []
    tied = [each.value for each in syntax.optional(op, "tied_operands", ())]
    for number, result in enumerate(op.results):
        count = type_of(result).shape.count(None)
        shape, sizes = shape_of(b, type_of(result), sizes[:count]), sizes[count:]
        is_tied = number < len(tied) and tied[number] >= 0
        places.append((tied[number] if is_tied else len(contents), shape))
        contents += [] if is_tied else [b.undefined(type_of(result).signed, shape)]
    if len(contents) != len(block.arguments):
        raise ProgramError("its operands and results are not those of the function that it runs")
    arguments = [*contents]
    for n, declared in enumerate(block.arguments):
        if _BINDING.match(str(declared.type)):
            arguments[n] = b.new_value("binding")
            b.bindings[arguments[n].id] = contents[n]
    b.read_block(block, arguments)
    written = [b.bindings.pop(argument.id, argument) for argument in arguments]
    return [b.reshape(written[place], shape) for place, shape in places]


@decomposition("flow.dispatch.region", "scf.execute_region")
def _region(b: Reader, op: Any, *_: Value) -> list[Value]:
    return b.read_block(block_of(op))


@decomposition("iree_tensor_ext.dispatch.tensor.load", "flow.dispatch.tensor.load")
def _load(b: Reader, op: Any, *operands: Value) -> Value:
    (binding,), sizes, *where = segments(op, operands)
    whole = _contents(b, binding, op.operands[0], sizes)
    return extract_slice(b, op, whole, *chain(*where)) if syntax.integers(op, "static_sizes") else whole


@decomposition("iree_tensor_ext.dispatch.tensor.store", "flow.dispatch.tensor.store")
def _store(b: Reader, op: Any, *operands: Value) -> list[Value]:
    (part,), (binding,), sizes, *where = segments(op, operands)
    whole = _contents(b, binding, op.operands[1], sizes)
    is_slice = bool(syntax.integers(op, "static_sizes"))
    b.bindings[binding.id] = insert_slice(b, op, part, whole, *chain(*where)) if is_slice else part
    return []


def _contents(b: Reader, binding: Value, declared: Any, sizes: Sequence[Value]) -> Value:
    """Returns a binding's tensor with the type that the dispatch declares, which may differ from the operand's."""
    if binding.id not in b.bindings:
        raise ProgramError("only a binding that is an argument of a dispatch can be evaluated")
    return b.reshape(b.bitcast(b.bindings[binding.id], type_of(declared).signed), shape_of(b, type_of(declared), sizes))
