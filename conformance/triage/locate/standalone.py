"""Makes a standalone function on tensors out of a dispatch, or out of its kernel in early code generation.

Each buffer that is read becomes an argument, and each that is written becomes a result. IR that can't be expressed so
raises `ProgramError`. IREE's Python bindings can crash on unexpected IR, so call these functions in a sandbox.
"""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from iree.compiler import ir
from iree.compiler.dialects import arith, func, tensor
from iree.compiler.passmanager import PassManager

from conformance.ir.module import parse_with_iree
from conformance.ir.program import ProgramError
from conformance.ir.syntax import block_of, ops_in, symbol_name, walk
from conformance.model.case import ENTRY_POINT
from conformance.model.tensor import Array
from conformance.triage.reduce.linalg.unwrapping import (
    BINDING_TYPE,
    LOAD,
    ORDINAL,
    STORE,
    TIE_SHAPE,
    accesses_whole,
    slice_like,
    tensor_type_of,
    unannotated,
)
from conformance.triage.reduce.main_function import erase_unused, has_uses, require

_LOADS, _STORES = (LOAD, "iree_codegen.load_from_buffer"), (STORE, "iree_codegen.store_to_buffer")
_RESHAPES = ("memref.expand_shape", "memref.collapse_shape")
# Each of these ops gives the elements of its first operand, in the same order.
_VIEWS = (TIE_SHAPE, "amdgpu.fat_raw_buffer_cast", "memref.assume_alignment", *_RESHAPES)


class _Buffer(NamedTuple):
    """An argument of a dispatch."""

    type: str  # the type of the tensor in it
    is_read: bool
    is_written: bool


class Standalone(NamedTuple):
    mlir: str
    buffers: tuple[_Buffer, ...]
    inputs: tuple[Array, ...]
    workload: dict[int, int]  # the sizes that the kernel gets from the host, by their ordinal


def of_dispatch(flow: str, name: str, operands: Sequence[Array] | None, as_region: bool = False) -> Standalone:
    """Without `operands`, the function can be compiled but not executed.

    `as_region` wraps the work in a dispatch region, so that IREE can't split it up or fuse it differently.
    """
    module = parse_with_iree(flow)
    with module.context, ir.Location.unknown():
        function = next(op for op in walk(module.operation) if op.name == "func.func" and symbol_name(op) == name)
        arguments = list(block_of(function).arguments)
        handles = [argument for argument in arguments if str(argument.type).startswith(BINDING_TYPE)]
        buffers = tuple(_buffer(str(handle.type)) for handle in handles)
        builder = _FunctionBuilder(function, dict(zip(handles, buffers, strict=True)))
        given = dict(zip(arguments, operands or (), strict=False))  # the results follow the operands
        numbers = {each: given[each].item() if given else 1 for each in arguments if each not in handles}
        ordinals = {op.attributes["ordinal"].value: op.result for op in walk(function) if op.name == ORDINAL}
        workload = {n: numbers[unannotated(size)] for n, size in ordinals.items() if unannotated(size) in numbers}
        inputs = tuple(given[each] for each, buffer in zip(handles, buffers, strict=True) if given and buffer.is_read)
        for argument, number in numbers.items():
            argument.replace_all_uses_with(builder.size_that_is(argument) or builder.opaque(argument.type, number))
        return Standalone(builder.finish(as_region), buffers, inputs, workload)


def of_kernel(kernel: str, dispatch: Standalone) -> str:
    """A kernel of that dispatch as a function with the same arguments and results."""
    module = parse_with_iree(kernel)
    with module.context, ir.Location.unknown():
        function = module.body.operations[0].operation
        subspans = [op.result for op in walk(function) if op.name == "hal.interface.binding.subspan" and has_uses(op)]
        handles: dict[Any, _Buffer] = {}
        for buffer in dispatch.buffers:  # bindings get fused and renumbered, but those of one size keep their order
            type = re.sub(r"(?<=[x<])i1>", "i8>", buffer.type)  # a boolean takes a byte
            size = _size(ir.Type.parse(type))
            fitting = [each for each in subspans if each not in handles and _size(tensor_type_of(each)) == size]
            require(fitting, f"no binding is a {buffer.type}")
            handles[fitting[0]] = buffer._replace(type=type)
        builder = _FunctionBuilder(function, handles)
        for op in [op for op in walk(function) if op.name == ORDINAL]:
            if (number := dispatch.workload.get(op.attributes["ordinal"].value)) is not None:
                op.result.replace_all_uses_with(builder.constant(op.result.type, number))
        return builder.finish()


def after_pass(mlir: str, textual_pass: str, target: str) -> str | None:
    """A standalone function after one pass of code generation for `target`. None if the pass changes nothing."""
    module = parse_with_iree(mlir)
    with module.context:
        function = module.body.operations[0]
        function.attributes["hal.executable.target"] = ir.Attribute.parse(target)
        before = str(module)
        try:
            PassManager.parse(f"builtin.module(func.func({textual_pass}))").run(module.operation)
        except (ValueError, ir.MLIRError) as error:  # the pass runs on another op, or needs what earlier passes add
            raise ProgramError(str(error)) from None
        return None if str(module) == before else str(module)


class _FunctionBuilder:
    """Moves the ops of `function` into a new function. `handles` are the values through which they reach buffers."""

    def __init__(self, function: Any, handles: dict[Any, _Buffer]) -> None:
        self._ops = ops_in(block_of(function))[:-1]
        self._handles, self._module = handles, ir.Module.create()
        read = [handle for handle, buffer in handles.items() if buffer.is_read]
        types = [ir.Type.parse(handles[handle].type) for handle in read]
        results = [ir.Type.parse(buffer.type) for buffer in handles.values() if buffer.is_written]
        self._main = func.FuncOp(ENTRY_POINT, (types, results), ip=ir.InsertionPoint(self._module.body))
        self._block = self._main.add_entry_block()
        self._contents = dict(zip(read, self._block.arguments, strict=True))

    def constant(self, type: Any, number: int | float) -> Any:
        value = float(number) if isinstance(type, ir.FloatType) else int(number)
        return arith.ConstantOp(type, value, ip=ir.InsertionPoint(self._block)).result

    def opaque(self, type: Any, number: int | float) -> Any:
        """A number that the compiler can't fold."""
        operands, end = [self.constant(type, number)], ir.InsertionPoint(self._block)
        return ir.Operation.create("util.optimization_barrier", [type], operands, ip=end).result

    def size_that_is(self, number: Any) -> Any:
        """A `tensor.dim` that gives this number, if the number is a dynamic size of an argument."""
        for op in self._ops:
            if op.name == TIE_SHAPE and op.operands[0] in self._contents:
                content = self._contents[op.operands[0]]
                axes = [axis for axis in range(content.type.rank) if content.type.is_dynamic_dim(axis)]
                for axis, size in zip(axes, list(op.operands)[1:], strict=True):
                    if unannotated(size) == number:
                        position = self.constant(ir.IndexType.get(), axis)
                        return tensor.DimOp(content, position, ip=ir.InsertionPoint(self._block)).result
        return None

    def finish(self, as_region: bool = False) -> str:
        written = [handle for handle, buffer in self._handles.items() if buffer.is_written]
        for op in self._ops:
            self._block.append(op)
            with ir.InsertionPoint(op):
                if op.name in _LOADS:
                    op.result.replace_all_uses_with(self._load(op))
                elif op.name in _STORES:
                    self._store(op)
                elif op.name == ORDINAL:
                    op.result.replace_all_uses_with(op.operands[0])
            if op.name in _STORES:
                op.erase()
        require(all(handle in self._contents for handle in written), "a result is not stored from a tensor")
        func.ReturnOp([self._contents[handle] for handle in written], ip=ir.InsertionPoint(self._block))
        erase_unused(ops_in(self._block))
        for op in walk(self._main.operation):
            require(not op.name.startswith(("hal.", "memref.", *_VIEWS)), f"{op.name} is not an op on tensors")
        if as_region:
            self._wrap()
        try:
            self._main.verify()
        except ir.MLIRError as error:
            raise ProgramError(str(error)) from None
        return f"{self._main.get_asm(use_local_scope=True).rstrip()}\n"

    def _load(self, op: Any) -> Any:
        whole = self._content(op.operands[0], op)
        is_part = op.name == LOAD and not accesses_whole(op, whole.type, op.result.type)
        return slice_like(op, [whole], op.result.type, op) if is_part else whole

    def _content(self, buffer: Any, before: Any) -> Any:
        base, type = self._base(buffer), tensor_type_of(buffer)
        if base not in self._handles:
            whole = self._content(base.owner.operands[0], before)
            return _reshaped(slice_like(base.owner, [whole], tensor_type_of(base), before), type)
        if base in self._contents:
            return _reshaped(self._contents[base], type)
        require(type.has_static_shape, "a result of dynamic size is read before it is written")
        return tensor.EmptyOp(type.shape, type.element_type).result

    def _store(self, op: Any) -> None:
        value, handle, type = op.operands[0], self._base(op.operands[1]), tensor_type_of(op.operands[1])
        require(handle in self._handles, "a result is stored through a subview")
        if op.name == STORE and not accesses_whole(op, type, value.type):
            require(handle in self._contents, "only a part of a result is written")
            value = slice_like(op, [value, _reshaped(self._contents[handle], type)], type, op)
        self._contents[handle] = _reshaped(value, ir.Type.parse(self._handles[handle].type))

    def _base(self, value: Any) -> Any:
        """Follows views back to the handle or the subview that has the same elements."""
        while value not in self._handles:
            name = value.owner.name if isinstance(value, ir.OpResult) else ""
            if name == "memref.subview":
                break
            require(name in _VIEWS, "a buffer is not a binding")
            value = value.owner.operands[0]
        return value

    def _wrap(self) -> None:
        """Puts the work into a `flow.dispatch.region`, which takes the dynamic sizes of its results as operands."""
        *ops, end = ops_in(self._block)
        results = list(end.operands)
        require(all(result.type.has_static_shape for result in results), "a result has a dynamic size")
        sizes = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([0, 0])}
        types, before_end = [result.type for result in results], ir.InsertionPoint(end)
        region = ir.Operation.create("flow.dispatch.region", types, [], sizes, regions=2, ip=before_end)
        block = region.regions[0].blocks.append()
        for op in ops:
            if op.name not in ("arith.constant", "util.optimization_barrier"):
                block.append(op)
        ir.Operation.create("flow.return", [], results, ip=ir.InsertionPoint(block))
        for position, result in enumerate(region.results):
            end.operands[position] = result


def _buffer(type: str) -> _Buffer:
    access, _, inside = type.partition("<")[2].removesuffix(">").partition(":")
    return _Buffer(inside, access != "writeonly", access != "readonly")


def _size(type: Any) -> tuple[str, object]:
    """What stays the same about a type when a reshape is folded into a binding."""
    return str(type.element_type), math.prod(type.shape) if type.has_static_shape else type.shape


def _reshaped(value: Any, type: Any) -> Any:
    if value.type == type:
        return value
    require(value.type.has_static_shape and type.has_static_shape, "a buffer of dynamic size is reshaped")
    sizes = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 0, 0])}
    return ir.Operation.create("flow.tensor.reshape", [type], [value], sizes).result
