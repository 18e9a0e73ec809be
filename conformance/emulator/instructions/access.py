"""Instructions that compute addresses, and that load and store."""

import functools
from typing import TYPE_CHECKING

import numpy as np

from conformance.emulator.instructions.meaning import elementwise, number, operand_type, result_type, sees_taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Repeated, Simple, Struct, Type, container
from conformance.emulator.memory import Access
from conformance.emulator.native.library import ABSENT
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
    loaded = read(machine, _element(type), pointer, type.count, mask)
    return tainted(choose(mask, loaded, rest[-1]), origin)


@sees_taint("llvm.masked.store", "llvm.masked.scatter")
def masked_store(machine: "Machine", op: Instruction, value: Value, pointer: Value, *rest: Value) -> Value:
    type, (mask, origin) = operand_type(op), parts(rest[-1])
    return write(machine, _element(type), pointer, tainted(value, origin), type.count, mask)


@sees_taint("llvm.memset")
def memset(machine: "Machine", op: Instruction, pointer: Value, byte: Value, length: Value, _: Value) -> Value:
    (data, origin), (count, mask) = parts(byte), _extent(machine, length)
    type, columns = (_bytes(count), 1) if mask is None else (_bytes(1), count)
    return write(machine, type, pointer, tainted(data.repeat(count, axis=1), origin), columns, mask)


@sees_taint("llvm.memcpy", "llvm.memmove")
def memcpy(machine: "Machine", op: Instruction, target: Value, source: Value, length: Value, _: Value) -> Value:
    count, mask = _extent(machine, length)
    type, columns = (_bytes(count), 1) if mask is None else (_bytes(1), count)
    return write(machine, type, target, read(machine, type, source, columns, mask), columns, mask)


def read(machine: "Machine", type: Simple, pointer: Value, columns: int = 1, mask: Array | None = None) -> Value:
    """That many values of `type`, side by side. `pointer` has a column for each, or one if they are neighbours."""
    pointers, pointer_origin = parts(pointer)
    access, rows = _access(machine, type, pointers, columns, mask), slice(None)
    if pointers.size == 1 and mask is None and machine.memory.is_common(int(pointers[0, 0])):
        lane = int(access.active.argmax())  # reads for all
        waves_so_far = lane // machine.lanes.launch.wave_size + 1
        access = access._replace(active=np.arange(waves_so_far * machine.lanes.launch.wave_size) == lane)
        rows = slice(lane, lane + 1)

    def typed(x: Array) -> Array:
        return reinterpreted(x[rows].reshape(-1, access.size), _bytes(access.size), type).reshape(
            -1, columns * type.count
        )

    data, origin = machine.memory.load(access)
    return tainted(tainted(typed(data), None if origin is None else typed(origin)), pointer_origin)


def write(
    machine: "Machine", type: Simple, pointer: Value, value: Value, columns: int = 1, mask: Array | None = None
) -> Value:
    pointers, pointer_origin = parts(pointer)
    data, origin = parts(tainted(value, joined([pointer_origin, machine.doubt])))
    access = _access(machine, type, pointers, columns, mask)

    def as_bytes(x: Array) -> Array:
        return reinterpreted(x.reshape(-1, type.count), type, _bytes(access.size)).reshape(len(x), -1)

    machine.memory.store(access, as_bytes(data), None if origin is None else as_bytes(origin))
    return ()


def _access(machine: "Machine", type: Simple, pointers: Array, columns: int, mask: Array | None) -> Access:
    if pointers.shape[1] != columns and type.bits % 8:
        raise not_modelled(f"masked access to a vector of i{type.bits}")
    return Access(pointers, machine.lanes.active, ABSENT if mask is None else mask, columns, type.stored_size)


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


@functools.cache
def _bytes(count: int) -> Simple:
    return Simple(container(8), 8, count)
