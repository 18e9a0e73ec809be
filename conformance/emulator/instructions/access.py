"""Instructions that compute addresses, and that load and store."""

from typing import TYPE_CHECKING

import numpy as np

from conformance.emulator.instructions.meaning import elementwise, number, operand_type, result_type, sees_taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Repeated, Simple, Struct, Type, container
from conformance.emulator.stops import not_modelled
from conformance.emulator.storage import Whereabouts
from conformance.emulator.values import Value, choose, joined, parts, reinterpreted, signed, tainted
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine

_MOST_PRIVATE_BYTES = 512 << 10  # NVIDIA's limit for a thread. AMD's is lower


@elementwise("getelementptr")
def getelementptr(op: Instruction, pointer: Array, *indices: Array) -> Array:
    type: Type = Repeated(op.subject, 0)
    for position, index in enumerate(indices, 1):
        if isinstance(type, Struct):
            pointer, type = pointer + np.uint64(type.offsets[number(index)]), type.members[number(index)]
        else:
            type = type.element if isinstance(type, Repeated) else Simple(type.dtype, type.bits)
            steps = signed(index, operand_type(op, position).bits).astype(np.int64)
            pointer = pointer + (steps * type.size).view(np.uint64)
    return pointer


@elementwise("alloca")
def alloca(machine: "Machine", op: Instruction) -> Array:
    if op.subject.size > _MOST_PRIVATE_BYTES:
        raise not_modelled(f"a private array of {op.subject.size:,} bytes, which is more than a GPU gives a thread,")
    return machine.memory.add(machine.memory.private(Whereabouts(f"the private array {op.result}", op.subject.size)))


@sees_taint("load")
def load(machine: "Machine", op: Instruction, pointer: Value) -> Value:
    return read(machine, _storable(op.type), pointer)


@sees_taint("store")
def store(machine: "Machine", op: Instruction, value: Value, pointer: Value) -> Value:
    return write(machine, _storable(op.operands[0].type), pointer, value)


@sees_taint("llvm.masked.load", "llvm.masked.gather")
def masked_load(machine: "Machine", op: Instruction, pointer: Value, *rest: Value) -> Value:
    """Before LLVM 22, these had an alignment before the mask."""
    type, (mask, origin) = result_type(op), parts(rest[-2])
    loaded = read(machine, _element(type), _each_element(pointer, type), mask)
    return tainted(choose(mask, loaded, rest[-1]), origin)


@sees_taint("llvm.masked.store", "llvm.masked.scatter")
def masked_store(machine: "Machine", op: Instruction, value: Value, pointer: Value, *rest: Value) -> Value:
    type, (mask, origin) = operand_type(op), parts(rest[-1])
    return write(machine, _element(type), _each_element(pointer, type), tainted(value, origin), mask)


@sees_taint("llvm.memset")
def memset(machine: "Machine", op: Instruction, pointer: Value, byte: Value, length: Value, _: Value) -> Value:
    (data, origin), (count, mask) = parts(byte), _extent(machine, length)
    filling, type = tainted(data.repeat(count, axis=1), origin), _bytes(count)
    if mask is None:
        return write(machine, type, pointer, filling)
    return write(machine, _element(type), _each_element(pointer, type), filling, mask)


@sees_taint("llvm.memcpy", "llvm.memmove")
def memcpy(machine: "Machine", op: Instruction, target: Value, source: Value, length: Value, _: Value) -> Value:
    count, mask = _extent(machine, length)
    type = _bytes(count)
    if mask is not None:
        type, target, source = _element(type), _each_element(target, type), _each_element(source, type)
    return write(machine, type, target, read(machine, type, source, mask), mask)


def read(machine: "Machine", type: Simple, pointer: Value, mask: Array | None = None) -> Value:
    """A value of `type` from each column of `pointer`, side by side."""
    pointers, pointer_origin = parts(pointer)
    rows, columns = machine.lanes.count, pointers.shape[1]
    entries: Array | slice
    if pointers.size == 1 and mask is None and machine.memory.is_common(int(pointers[0, 0])):
        rows, entries, lanes, chosen = 1, slice(None), machine.lanes.active.argmax(0, keepdims=True), pointers[0]
    else:
        entries, lanes = _entries(machine, columns, mask)
        chosen = machine.lanes.spread(pointers).reshape(-1)[entries]

    def placed(found: Array) -> Array:
        result = reinterpreted(found, _bytes(type.stored_size), type) if len(found) else found.astype(type.dtype)[:, :1]
        if len(found) < rows * columns:
            whole = np.zeros((rows * columns, type.count), result.dtype)
            whole[entries], result = result, whole
        return result.reshape(rows, -1)

    data, origin = machine.memory.load(lanes, chosen, type.stored_size)
    return tainted(tainted(placed(data), None if origin is None else placed(origin)), pointer_origin)


def write(machine: "Machine", type: Simple, pointer: Value, value: Value, mask: Array | None = None) -> Value:
    pointers, pointer_origin = parts(pointer)
    data, origin = parts(tainted(value, joined([pointer_origin, machine.doubt])))
    entries, lanes = _entries(machine, pointers.shape[1], mask)

    def chosen(x: Array) -> Array:
        return reinterpreted(machine.lanes.spread(x).reshape(-1, type.count)[entries], type, _bytes(type.stored_size))

    if len(lanes):
        targets = machine.lanes.spread(pointers).reshape(-1)[entries]
        machine.memory.store(lanes, targets, chosen(data), None if origin is None else chosen(origin))
    return ()


def _entries(machine: "Machine", columns: int, mask: Array | None) -> tuple[Array | slice, Array]:
    """Which of the pointers are used, counted row by row, and the lane of each."""
    lanes = machine.lanes
    if mask is None and columns == 1:
        return (slice(None), lanes.numbers) if lanes.active.all() else (np.flatnonzero(lanes.active),) * 2
    entries = np.flatnonzero(lanes.active[:, None] & (np.ones(columns, bool) if mask is None else mask))
    return entries, entries // columns


def _each_element(pointer: Value, type: Simple) -> Value:
    pointers, origin = parts(pointer)
    if pointers.shape[1] == type.count:
        return pointer
    if type.bits % 8:
        raise not_modelled(f"masked access to a vector of i{type.bits}")
    return tainted(pointers + np.arange(type.count, dtype=np.uint64) * np.uint64(type.bits // 8), origin)


def _extent(machine: "Machine", length: Value) -> tuple[int, Array | None]:
    """The most bytes that a lane wants and, unless they all want as many, which of them each does."""
    lengths = parts(length).data
    if len(lengths) == 1 and number(lengths):
        return number(lengths), None
    most = max(1, int(machine.lanes.spread(lengths)[machine.lanes.active].max()))
    return most, np.arange(most) < lengths


def _storable(type: Type) -> Simple:
    if not isinstance(type, Simple) or type.space is not None:
        raise not_modelled("a pointer or an aggregate in memory")
    return type


def _element(type: Simple) -> Simple:
    return Simple(type.dtype, type.bits, 1, type.is_float)


def _bytes(count: int) -> Simple:
    return Simple(container(8), 8, count)
