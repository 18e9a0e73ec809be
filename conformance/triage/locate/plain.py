"""Makes one plain function on tensors of a dispatch, or of its kernel in early code generation.

Each buffer that is read becomes an argument, and each that is written a result. IREE's bindings can crash on IR that
they were not made for, so call these in a process that may die. They raise `ProgramError` for what they can't express.
"""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from iree.compiler import ir
from iree.compiler.dialects import arith, func, tensor
from iree.compiler.passmanager import PassManager

from conformance.ir.module import parse_with_iree
from conformance.ir.program import ProgramError
from conformance.model.arrays import Array
from conformance.model.case import ENTRY_POINT

_LOAD, _STORE = "iree_tensor_ext.dispatch.tensor.load", "iree_tensor_ext.dispatch.tensor.store"
_LOADS, _STORES = (_LOAD, "iree_codegen.load_from_buffer"), (_STORE, "iree_codegen.store_to_buffer")
_SUBSPAN, _TIE = "hal.interface.binding.subspan", "flow.dispatch.tie_shape"
_ORDINAL, _ASSUME = "iree_tensor_ext.dispatch.workload.ordinal", "util.assume.int"
# Each gives the elements of its first operand, in the same order.
_VIEWS = (_TIE, "amdgpu.fat_raw_buffer_cast", "memref.assume_alignment", "memref.expand_shape", "memref.collapse_shape")
_SLICE = ("static_offsets", "static_sizes", "static_strides")


class Buffer(NamedTuple):
    """An argument of a dispatch."""

    type: str  # of its tensor
    is_read: bool
    is_written: bool


class Plain(NamedTuple):
    mlir: str
    buffers: tuple[Buffer, ...]
    inputs: tuple[Array, ...]
    workload: dict[int, int]  # by ordinal: the sizes that its kernel gets from the host


def of_dispatch(flow: str, name: str, operands: Sequence[Array] | None, as_region: bool = False) -> Plain:
    """Without `operands` it is only fit to be compiled.

    In a region, IREE can't cut it up or fuse it otherwise.
    """
    module = parse_with_iree(flow)
    with module.context, ir.Location.unknown():
        function = next(op for op in _walk(module.operation) if op.name == "func.func" and _name(op) == name)
        arguments = list(function.regions[0].blocks[0].arguments)
        handles = [argument for argument in arguments if "dispatch.tensor<" in str(argument.type)]
        buffers = tuple(_buffer(str(handle.type)) for handle in handles)
        body = _Body(function, dict(zip(handles, buffers, strict=True)))
        given = dict(zip(arguments, operands or (), strict=False))  # the results follow the operands
        numbers = {each: given[each].item() if given else 1 for each in arguments if each not in handles}
        ordinals = {op.attributes["ordinal"].value: op.result for op in _walk(function) if op.name == _ORDINAL}
        workload = {n: numbers[_unwrapped(size)] for n, size in ordinals.items() if _unwrapped(size) in numbers}
        inputs = tuple(given[each] for each, buffer in zip(handles, buffers, strict=True) if given and buffer.is_read)
        for argument, number in numbers.items():
            body.replace(argument, body.size_that_is(argument) or body.opaque(argument.type, number))
        return Plain(body.finish(as_region), buffers, inputs, workload)


def of_kernel(kernel: str, dispatch: Plain) -> str:
    """With the arguments and results of the dispatch that it is the code of."""
    module = parse_with_iree(kernel)
    with module.context, ir.Location.unknown():
        function = module.body.operations[0].operation
        subspans = [op.result for op in _walk(function) if op.name == _SUBSPAN and _is_used(op)]
        handles = {}
        for buffer in dispatch.buffers:  # bindings are fused and numbered anew, but those of one size keep their order
            type = re.sub(r"(?<=[x<])i1>", "i8>", buffer.type)  # a boolean takes a byte
            size = _size(ir.Type.parse(type))
            subspan = next((each for each in subspans if each not in handles and _size(_tensor(each)) == size), None)
            if subspan is None:
                raise ProgramError(f"no binding is a {buffer.type}")
            handles[subspan] = buffer._replace(type=type)
        body = _Body(function, handles)
        for op in [op for op in _walk(function) if op.name == _ORDINAL]:
            if (number := dispatch.workload.get(op.attributes["ordinal"].value)) is not None:
                body.replace(op.result, body.constant(op.result.type, number))
        return body.finish()


def after_pass(mlir: str, textual_pass: str, target: str) -> str | None:
    """A plain function after one pass of code generation for that target. None if the pass leaves it as it is."""
    module = parse_with_iree(mlir)
    with module.context:
        function = module.body.operations[0]
        function.attributes["hal.executable.target"] = ir.Attribute.parse(target)
        before = str(module)
        try:
            PassManager.parse(f"builtin.module(func.func({textual_pass}))").run(module.operation)
        except (ValueError, ir.MLIRError) as error:  # it runs on another op, or needs what earlier passes add
            raise ProgramError(str(error)) from None
        return None if str(module) == before else str(module)


class _Body:
    """Moves the ops of `function` into a new one. `handles` are the values through which they reach the buffers."""

    def __init__(self, function: Any, handles: dict[Any, Buffer]) -> None:
        if len(function.regions[0].blocks) != 1:
            raise ProgramError("the function has branches")
        self._ops = [view.operation for view in function.regions[0].blocks[0]][:-1]
        self._handles, self._module = handles, ir.Module.create()
        read = [handle for handle, buffer in handles.items() if buffer.is_read]
        types = [ir.Type.parse(handles[handle].type) for handle in read]
        results = [ir.Type.parse(buffer.type) for buffer in handles.values() if buffer.is_written]
        self._main = func.FuncOp(ENTRY_POINT, (types, results), ip=ir.InsertionPoint(self._module.body))
        self._block = self._main.add_entry_block()
        self._contents = dict(zip(read, self._block.arguments, strict=True))

    def replace(self, old: Any, new: Any) -> None:
        old.replace_all_uses_with(new)

    def constant(self, type: Any, number: int | float) -> Any:
        value = float(number) if isinstance(type, ir.FloatType) else int(number)
        return arith.ConstantOp(type, value, ip=ir.InsertionPoint(self._block)).result

    def opaque(self, type: Any, number: int | float) -> Any:
        """A number that the compiler can't fold."""
        operands, end = [self.constant(type, number)], ir.InsertionPoint(self._block)
        return ir.Operation.create("util.optimization_barrier", [type], operands, ip=end).result

    def size_that_is(self, number: Any) -> Any:
        """The same number as the dynamic size of an argument, if it is one."""
        for op in self._ops:
            if op.name == _TIE and op.operands[0] in self._contents:
                content = self._contents[op.operands[0]]
                axes = [axis for axis in range(content.type.rank) if content.type.is_dynamic_dim(axis)]
                for axis, size in zip(axes, list(op.operands)[1:], strict=True):
                    if _unwrapped(size) == number:
                        position = self.constant(ir.IndexType.get(), axis)
                        return tensor.DimOp(content, position, ip=ir.InsertionPoint(self._block)).result
        return None

    def finish(self, as_region: bool = False) -> str:
        written = [handle for handle, buffer in self._handles.items() if buffer.is_written]
        for op in self._ops:
            self._block.append(op)
            with ir.InsertionPoint(op):
                if op.name in _LOADS:
                    self.replace(op.result, self._load(op))
                elif op.name in _STORES:
                    self._store(op)
                elif op.name == _ORDINAL:
                    self.replace(op.result, op.operands[0])
        if not all(handle in self._contents for handle in written):
            raise ProgramError("a result is not stored from a tensor")
        func.ReturnOp([self._contents[handle] for handle in written], ip=ir.InsertionPoint(self._block))
        for op in reversed([view.operation for view in self._block][:-1]):
            if op.name in _STORES or (len(op.results) and not _is_used(op)):
                op.erase()
        if left := next((op.name for op in _walk(self._main) if op.name.startswith(("hal.", "memref.", *_VIEWS))), ""):
            raise ProgramError(f"{left} is no op on tensors")
        if as_region:
            self._wrap()
        try:
            self._main.verify()
        except ir.MLIRError as error:
            raise ProgramError(str(error)) from None
        return f"{self._main.get_asm(use_local_scope=True).rstrip()}\n"

    def _load(self, op: Any) -> Any:
        whole = self._content(op.operands[0])
        return whole if _is_whole(op, whole.type, op.result.type) else _sliced(op, [whole], op.result.type)

    def _content(self, buffer: Any) -> Any:
        base, type = self._base(buffer), _tensor(buffer)
        if base not in self._handles:
            return _reshaped(_sliced(base.owner, [self._content(base.owner.operands[0])], _tensor(base)), type)
        if base in self._contents:
            return _reshaped(self._contents[base], type)
        if not type.has_static_shape:
            raise ProgramError("a result of dynamic size is read before it is written")
        return tensor.EmptyOp(type.shape, type.element_type).result

    def _store(self, op: Any) -> None:
        value, handle, type = op.operands[0], self._base(op.operands[1]), _tensor(op.operands[1])
        if handle not in self._handles:
            raise ProgramError("a result is stored through a subview")
        if not _is_whole(op, type, value.type):
            if handle not in self._contents:
                raise ProgramError("only a part of a result is written")
            value = _sliced(op, [value, _reshaped(self._contents[handle], type)], type)
        self._contents[handle] = _reshaped(value, ir.Type.parse(self._handles[handle].type))

    def _base(self, value: Any) -> Any:
        """The handle or the subview that has the same elements."""
        while value not in self._handles:
            name = value.owner.name if isinstance(value, ir.OpResult) else ""
            if name == "memref.subview":
                break
            if name not in _VIEWS:
                raise ProgramError("a buffer is not a binding")
            value = value.owner.operands[0]
        return value

    def _wrap(self) -> None:
        """Puts the work into a `flow.dispatch.region`, which takes the dynamic sizes of its results as operands."""
        *ops, end = (view.operation for view in self._block)
        results = list(end.operands)
        if not all(result.type.has_static_shape for result in results):
            raise ProgramError("a result has a dynamic size")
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


def _walk(op: Any) -> Iterator[Any]:
    for region in op.regions:
        for block in region.blocks:
            for view in block:
                yield view.operation
                yield from _walk(view.operation)


def _is_used(op: Any) -> bool:
    return any(True for result in op.results for _ in result.uses)


def _name(op: Any) -> str:
    return str(op.attributes["sym_name"].value)


def _buffer(type: str) -> Buffer:
    access, _, inside = type.partition("<")[2].removesuffix(">").partition(":")
    return Buffer(inside, access != "writeonly", access != "readonly")


def _tensor(buffer: Any) -> Any:
    """The type of what a memref or a `dispatch.tensor` holds."""
    if isinstance(buffer.type, ir.MemRefType):
        return ir.RankedTensorType.get(buffer.type.shape, buffer.type.element_type)
    return ir.Type.parse(_buffer(str(buffer.type)).type)


def _size(type: Any) -> tuple[str, object]:
    """What stays the same when a reshape is folded into a binding."""
    return str(type.element_type), math.prod(type.shape) if type.has_static_shape else type.shape


def _reshaped(value: Any, type: Any) -> Any:
    if value.type == type:
        return value
    if not (value.type.has_static_shape and type.has_static_shape):
        raise ProgramError("a buffer of dynamic size is reshaped")
    sizes = {"operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 0, 0])}
    return ir.Operation.create("flow.tensor.reshape", [type], [value], sizes).result


def _unwrapped(number: Any) -> Any:
    while isinstance(number, ir.OpResult) and number.owner.name in (_ORDINAL, _ASSUME):
        number = number.owner.operands[number.result_number]
    return number


def _segments(op: Any) -> list[list[Any]]:
    """The operands of a load or a store end with the buffer's dynamic sizes, and the slice's three kinds."""
    operands = iter(op.operands)
    return [[next(operands) for _ in range(count)] for count in op.attributes["operandSegmentSizes"]][-4:]


def _is_whole(op: Any, buffer: Any, part: Any) -> bool:
    if op.name not in (_LOAD, _STORE):
        return True
    dynamic, _, sizes, _ = ([*map(_unwrapped, values)] for values in _segments(op))
    offsets, _, strides = (set(op.attributes[name]) for name in _SLICE)
    return buffer == part and dynamic == sizes and offsets <= {0} and strides <= {1}


def _sliced(op: Any, tensors: list[Any], type: Any) -> Any:
    """The slice of a load or a subview, from one tensor, or of a store, from the first of two into the second."""
    _, *dynamic = _segments(op)
    attributes = {name: op.attributes[name] for name in _SLICE}
    attributes["operandSegmentSizes"] = ir.DenseI32ArrayAttr.get([*[1] * len(tensors), *map(len, dynamic)])
    name = "tensor.extract_slice" if len(tensors) == 1 else "tensor.insert_slice"
    return ir.Operation.create(name, [type], [*tensors, *(x for each in dynamic for x in each)], attributes).result
