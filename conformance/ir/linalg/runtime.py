"""What IREE puts around a computation: buffer views, fences, dispatches and their bindings, barriers and hints."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from conformance.ir.linalg.context import Context, Dispatch, Meanings
from conformance.ir.linalg.indices import Size
from conformance.ir.linalg.tensors import insert_slice, kept_sizes, reinterpret, shape_of, slice_of
from conformance.ir.program import BUFFER_VIEW, ProgramError, Value, tensor_type
from conformance.ir.syntax import Type, attribute, block_of, optional, parse_type, plain_type, segments, type_of
from conformance.model.dtype import DType

MEANINGS = Meanings()

_BINDING = re.compile(r"!\w+\.dispatch\.tensor<(\w+):")


def buffer_type(argument: Any, symbol: Callable[[str], Any]) -> str:
    """The tensor that an argument of type `!hal.buffer_view` holds. Its own type, if nothing says."""
    found, is_written, waiting, seen = None, False, [argument], set()
    while waiting:
        for use in () if (value := waiting.pop()) in seen else value.uses:
            op = use.owner.operation
            if op.name == "hal.tensor.import":
                found = plain_type(str(attribute(op, "target_encoding").value))
            elif op.name == "hal.tensor.alias":
                found, is_written = found or type_of(op.result), True
            elif op.name in ("util.call", "func.call") and len(symbol(op.attributes["callee"].value).regions[0].blocks):
                waiting.append(symbol(op.attributes["callee"].value).regions[0].blocks[0].arguments[use.operand_number])
        seen.add(value)
    return tensor_type(found.shape, found.dtype, is_written) if found else BUFFER_VIEW


@MEANINGS.of(
    "tensor.cast",
    "util.optimization_barrier",
    "hal.tensor.barrier",
    "hal.tensor.transients",
    "flow.tensor.barrier",
    "flow.tensor.clone",
    "flow.tensor.encode",
    "flow.tensor.transfer",
    "flow.dispatch.tie_shape",
    "bufferization.materialize_in_destination",
    "iree_codegen.fusion_barrier",
    "iree_encoding.set_encoding",
    "iree_encoding.unset_encoding",
    "iree_gpu.buffer_resource_cast",
    "iree_gpu.value_barrier",
    "iree_tensor_ext.compute_barrier",
    "iree_tensor_ext.compute_barrier.start",
    "iree_tensor_ext.compute_barrier.end",
    "iree_tensor_ext.dispatch.workload.ordinal",
)
def _same(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    return operands[: len(op.results)]


@MEANINGS.of(
    "util.null",
    "hal.devices.get",
    "hal.element_type",
    "hal.encoding_type",
    "hal.buffer_view.assert",
    "hal.fence.await",
    "hal.fence.create",
    "hal.fence.join",
    "hal.fence.signal",
    "flow.tensor.trace",
)
def _nothing_to_compute(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """A wait has the status 0."""
    types = [str(result.type) for result in op.results]
    return [b.constant(0, DType.I32) if op.name == "hal.fence.await" else Value(-1, type) for type in types]


@MEANINGS.of("flow.tensor.tie_shape")
def _tie_shape(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.assume_shape(operands[0], shape_of(b, op.result, operands))


@MEANINGS.of("cf.assert")
def _assert(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    b.require(b.index(operands[0]), attribute(op, "msg").value, "runtime.assert")
    return []


@MEANINGS.of("util.assume.int")
def _assume(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """Each operand meets one of its assumptions, or the compiler may do anything."""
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


# Buffer views. Each is the tensor that it holds.


def _as_type(b: Context, value: Value, source: Type, target: Type, dynamic: Sequence[Value], like: Any) -> Value:
    if {source.held, target.held} == {DType.BOOL, DType.I8}:  # an i1 is stored as a byte
        value, source = b.cast(value, target.held), target
    if source.bits == target.bits and source.shape == target.shape:
        return b.bitcast(value, target.held)
    return reinterpret(b, value, source, target, shape_of(b, like, dynamic))


@MEANINGS.of("hal.buffer_view.dim")
def _buffer_dim(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.value(b.dimension(operands[0], attribute(op, "index").value))


@MEANINGS.of("hal.tensor.import")
def _import(b: Context, op: Any, operands: list[Value]) -> Value:
    (buffer,), sizes, _, *offset = segments(op, operands)
    if buffer.dtype is None or buffer.shape is None or any(offset):
        raise ProgramError("only the whole of a buffer view that is an argument can be evaluated")
    if buffer.is_mutable:
        buffer = b.emit("copy.to_vtensor", tensor_type(buffer.shape, buffer.dtype), buffer)
    stored = parse_type(str(attribute(op, "target_encoding").value))
    tensor = _as_type(b, b.bitcast(buffer, stored.held), stored, type_of(op.result), sizes, op.result)
    return b.assume_shape(tensor, shape_of(b, op.result, sizes))


@MEANINGS.of("hal.tensor.export")
def _export(b: Context, op: Any, operands: list[Value]) -> Value:
    encoding = attribute(op, "source_encoding")
    stored = plain_type(str(encoding.value))
    return b.bitcast(_as_type(b, operands[0], type_of(op.operands[0]), stored, operands, encoding.value), stored.dtype)


@MEANINGS.of("hal.tensor.alias")
def _alias(b: Context, op: Any, operands: list[Value]) -> Value:
    (tensor,), _, (buffer,), _ = segments(op, operands)
    if not buffer.is_mutable or buffer.dtype is None or b.writer.depth:
        raise ProgramError("only a write to a buffer view that is an argument can be evaluated")
    contents = b.reshape(b.bitcast(tensor, buffer.dtype), b.shape(buffer))
    b.writer.write("overwrite.tensor.contents", [contents, buffer], [])
    return tensor


# Dispatches. A binding is a value that stands for its entry in `b.bindings`.


def _is_binding(value: Any) -> bool:
    return bool(_BINDING.match(str(value.type)))


def _launch(b: Context, op: Any, block: Any, operands: list[Value], sizes: Sequence[Value]) -> list[Value]:
    """The block takes the operands, and then each result that is not tied to one. `sizes` are the results'."""
    tied = [each.value for each in optional(op, "tied_operands", ())]
    contents, places, rest = [*operands], [], [*sizes]
    for number, result in enumerate(op.results):
        count = type_of(result).shape.count(None)
        shape, rest = shape_of(b, result, rest[:count]), rest[count:]
        is_tied = number < len(tied) and tied[number] >= 0
        places.append((tied[number] if is_tied else len(contents), shape))
        contents += [] if is_tied else [b.undefined(type_of(result).held, shape)]
    if len(contents) != len(block.arguments):
        raise ProgramError("its operands and results are not those of the function that it runs")
    arguments = []
    for value, declared in zip(contents, block.arguments, strict=True):
        arguments.append(b.writer.new("binding") if _is_binding(declared) else value)
        if _is_binding(declared):
            b.bindings[arguments[-1].id] = value
    b.source.read_block(block, arguments)
    written = [b.bindings.pop(argument.id, argument) for argument in arguments]
    return [b.reshape(written[place], shape) for place, shape in places]


@MEANINGS.of("flow.dispatch")
def _dispatch(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    _, arguments, _, sizes = segments(op, operands)
    if len(entries := attribute(op, "entry_points")) != 1:
        raise ProgramError("a choice of entry points can't be evaluated")
    outer, *_, name = entries[0].value
    members = [view.operation for view in block_of(b.source.symbol(outer))]
    inner = [view.operation for module in members if module.name == "builtin.module" for view in block_of(module)]
    exported = [each.attributes["function_ref"].value for each in _named(members, "flow.executable.export", name)]
    functions = _named(inner, "func.func", exported[0]) if exported else []
    if not functions:
        raise ProgramError(f"@{name} is not a function of a flow.executable, so it can't be evaluated")
    results = _launch(b, op, block_of(functions[0]), arguments, sizes)
    b.dispatches.append(Dispatch(exported[0], b.writer.line, tuple(arguments), tuple(results)))
    b.hides_dispatches |= b.writer.depth > 0
    return results


def _named(ops: Sequence[Any], kind: str, name: str) -> list[Any]:
    return [op for op in ops if op.name == kind and op.attributes["sym_name"].value == name]


@MEANINGS.of("flow.dispatch.workgroups")
def _workgroups(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    _, arguments, _, sizes = segments(op, operands)
    return _launch(b, op, block_of(op), arguments, sizes)


@MEANINGS.of("flow.dispatch.region", "scf.execute_region")
def _region(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    return b.source.read_block(block_of(op), [])


def _bound(b: Context, binding: Value, declared: Any, sizes: Sequence[Value]) -> Value:
    """A dispatch may see its operand in another shape."""
    if binding.id not in b.bindings:
        raise ProgramError("only a binding that is an argument of a dispatch can be evaluated")
    return b.reshape(b.bitcast(b.bindings[binding.id], type_of(declared).held), shape_of(b, declared, sizes))


@MEANINGS.of("iree_tensor_ext.dispatch.tensor.load", "flow.dispatch.tensor.load")
def _load(b: Context, op: Any, operands: list[Value]) -> Value:
    (binding,), dynamic, *where = segments(op, operands)
    offsets, sizes, strides = slice_of(b, op, where)
    whole = _bound(b, binding, op.operands[0], dynamic)
    return b.reshape(b.slice(whole, offsets, sizes, strides), kept_sizes(op, op.result, sizes)) if sizes else whole


@MEANINGS.of("iree_tensor_ext.dispatch.tensor.store", "flow.dispatch.tensor.store")
def _store(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    (part,), (binding,), dynamic, *where = segments(op, operands)
    whole = _bound(b, binding, op.operands[1], dynamic)
    b.bindings[binding.id] = insert_slice(b, op, part, whole, where) if len(op.attributes["static_sizes"]) else part
    return []
