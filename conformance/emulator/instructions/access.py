"""Instructions that compute addresses, and that load and store. native/memory.c checks each access."""

import enum
import functools
from collections.abc import Callable, Iterator

from conformance.emulator.code import bits
from conformance.emulator.code.builder import Node
from conformance.emulator.instructions.meaning import Context, Region, operand_type, result_type, spread, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Repeated, Simple, Struct, Type
from conformance.emulator.native.structs import Space
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Pointer, Value, each_node, from_bits, nodes_of, widths

_MOST_PRIVATE_BYTES = 512 << 10  # NVIDIA's limit for a thread. AMD's is lower
_MOST_UNROLLED_BYTES = 1024
_LOCAL_SPACES = (3, 5)  # shared and private


class Kind(enum.IntEnum):
    PLAIN = 0
    ATOMIC = 1
    ASYNC = 2


# Addresses


def moved(b: Context, pointer: Pointer, distance: Node | int, scale: int = 1) -> Pointer:
    offset, *rest = pointer
    return offset + (distance if isinstance(distance, int) else b.resize(distance, offset.bits, True)) * scale, *rest


def of_lane(b: Context, pointer: Pointer, source: Node) -> Pointer:
    """The pointer that the lane `source` has."""
    return tuple(part if part.is_uniform else b.shuffle(part, source, 0) for part in pointer)


@whole("getelementptr")
def getelementptr(b: Context, op: Instruction, pointers: Value, *indices: Value) -> Value:
    type: Type = Repeated(op.subject, 0)
    for index in indices:
        if isinstance(type, Struct):
            pointers = [moved(b, pointer, type.offsets[index[0].value]) for pointer in pointers]
            type = type.members[index[0].value]
        else:
            type = type.element if isinstance(type, Repeated) else Simple(type.dtype, type.bits)
            pointers = [moved(b, pointer, steps, type.size) for pointer, steps in spread([pointers, index])]
    return pointers * (result_type(op).count // len(pointers))


@whole("addrspacecast")
def addrspacecast(b: Context, op: Instruction, pointers: Value) -> Value:
    wanted = widths(result_type(op))
    if len(wanted) != len(pointers[0]):
        raise not_modelled("addrspacecast to or from a buffer descriptor")
    return [(b.resize(offset, wanted[0], is_signed=True), *rest) for offset, *rest in pointers]


@whole("alloca")
def alloca(b: Context, op: Instruction) -> Value:
    if op.subject.size > _MOST_PRIVATE_BYTES:
        raise not_modelled(f"a private array of {op.subject.size:,} bytes, which is more than a GPU gives a thread,")
    return [b.pointer_to(Region(Space.PRIVATE, f"the private array {op.result}", op.subject.size), result_type(op))]


# Bytes


def _pieces(size: int) -> Iterator[tuple[int, int]]:
    """The starts and sizes of the accesses that hardware makes."""
    start = 0
    while start < size:
        length = min(16, 1 << (size - start).bit_length() - 1)
        yield start, length
        start += length


def _access(
    b: Context, name: str, pointer: Pointer, start: int, data: list[Node], mask: Node | None, kind: Kind
) -> Node:
    offset, region, *descriptor = pointer
    offset, displacement = b.split_constant(offset)
    displacement += start - (displacement >> offset.bits - 1 << offset.bits)
    node = b.effect(name, offset, region, mask or b.constant(32, 0), *descriptor, *(data if name == "store" else ()))
    node.details = [
        *(sum(each.bits for each in data) // 8, displacement, offset.bits == 64, kind),
        *(mask is not None, all(each.is_uniform for each in pointer[1:]), bool(descriptor), *(descriptor or (0, 0))),
        *data,
    ]
    return node


def read_bytes(
    b: Context, pointer: Pointer, size: int, mask: Node | None = None, kind: Kind = Kind.PLAIN
) -> list[Node]:
    """In the lanes where `mask` holds. The others get zeros."""
    data = []
    for start, length in _pieces(size):
        results = [b.result_of(width) for width in bits.cut(8 * length, 32)]
        _access(b, "load", pointer, start, results, mask, kind).results = results
        data += results
    return data


def write_bytes(
    b: Context, pointer: Pointer, data: list[Node], mask: Node | None = None, kind: Kind = Kind.PLAIN
) -> None:
    pieces = [(start, bits.cut(8 * length, 32)) for start, length in _pieces(-(-sum(x.bits for x in data) // 8))]
    words = iter(bits.regrouped(b, data, (width for _, each in pieces for width in each)))
    for start, each in pieces:
        _access(b, "store", pointer, start, [next(words) for _ in each], mask, kind)


def note_store(b: Context, pointer_type: Simple, element_bits: int) -> None:
    """Races on global memory are looked for in pieces as small as the smallest element that is stored there."""
    if pointer_type.space not in _LOCAL_SPACES:
        size = element_bits // 8 if element_bits % 8 == 0 else 1
        b.smallest_store = min(b.smallest_store, size & -size)


# Values


def storable(type: Type) -> Simple:
    if not isinstance(type, Simple) or type.space is not None:
        raise not_modelled("a pointer or an aggregate in memory")
    return type


def _kind(b: Context, op: Instruction) -> Kind:
    if op.words != ("atomic",):
        return Kind.PLAIN
    note_atomic(b, operand_type(op, -1))
    return Kind.ATOMIC


def note_atomic(b: Context, pointer_type: Simple) -> None:
    b.has_global_atomics |= pointer_type.space not in _LOCAL_SPACES


@whole("load")
def load(b: Context, op: Instruction, pointer: Value) -> Value:
    type = storable(op.type)
    return from_bits(b, read_bytes(b, pointer[0], type.stored_size, kind=_kind(b, op)), type)


@whole("store")
def store(b: Context, op: Instruction, value: Value, pointer: Value) -> None:
    note_store(b, operand_type(op, 1), storable(op.operands[0].type).bits)
    write_bytes(b, pointer[0], [*nodes_of(value)], kind=_kind(b, op))


def _element_pointers(b: Context, type: Simple, pointers: Value) -> Value:
    if len(pointers) == type.count:
        return pointers
    if type.bits % 8:
        raise not_modelled(f"masked access to a vector of i{type.bits}")
    return [moved(b, pointers[0], n, type.bits // 8) for n in range(type.count)]


@whole("llvm.masked.load", "llvm.masked.gather")
def masked_load(b: Context, op: Instruction, pointers: Value, *rest: Value) -> Value:
    """Before LLVM 22, these had an alignment before the mask."""
    type, elements = storable(op.type), []
    scalar = Simple(type.dtype, type.bits, 1, type.is_float)
    for pointer, mask, otherwise in zip(_element_pointers(b, type, pointers), *rest[-2:], strict=True):
        (loaded,) = from_bits(b, read_bytes(b, pointer, scalar.stored_size, mask), scalar)
        elements.append(each_node(functools.partial(b.select, mask), loaded, otherwise))
    return elements


@whole("llvm.masked.store", "llvm.masked.scatter")
def masked_store(b: Context, op: Instruction, vector: Value, pointers: Value, *rest: Value) -> None:
    """Of the elements of a scatter that have one address, the last stays."""
    type = storable(op.operands[0].type)
    note_store(b, operand_type(op, 1), type.bits)
    for element, pointer, mask in zip(vector, _element_pointers(b, type, pointers), rest[-1], strict=True):
        write_bytes(b, pointer, [*nodes_of(element)], mask)


@whole("llvm.memset")
def memset(b: Context, op: Instruction, target: Value, byte: Value, length: Value, _: Value) -> None:
    _fill(b, op, target[0], length[0], lambda start, size, mask: byte * size)


@whole("llvm.memcpy", "llvm.memmove")
def memcpy(b: Context, op: Instruction, target: Value, source: Value, length: Value, _: Value) -> None:
    if "move" in op.name and not _is_unrolled(length[0]):
        overlaps = b.compare("eq", target[0][1], source[0][1]) & b.compare(
            "sgt", *(_offset(b, x) for x in (target, source))
        )
        b.require(~overlaps, "a long llvm.memmove to a higher address in one buffer")
    _fill(b, op, target[0], length[0], lambda start, size, mask: read_bytes(b, moved(b, source[0], start), size, mask))


def _offset(b: Context, pointer: Value) -> Node:
    return b.resize(pointer[0][0], 64, is_signed=True)


def _is_unrolled(length: Node) -> bool:
    return length.value is not None and length.value <= _MOST_UNROLLED_BYTES


def _fill(
    b: Context, op: Instruction, target: Pointer, length: Node, data: Callable[[Node, int, Node | None], list[Node]]
) -> None:
    """`data` takes an offset, a number of bytes, and the lanes that need them."""
    if length.value is not None and _is_unrolled(length):
        note_store(b, operand_type(op), 8 * length.value or 32)
        return write_bytes(b, target, data(b.constant(length.bits, 0), length.value, None))
    step = min(16, length.value & -length.value) if length.value else 1
    note_store(b, operand_type(op), 8 * step)
    b.assign(done := b.variable(length.bits), b.constant(length.bits, 0))
    with b.repeat() as go_on_if:
        is_left = b.compare("ult", done, length)
        write_bytes(b, moved(b, target, done), data(done, step, is_left), is_left)
        b.assign(done, done + step)
        go_on_if(is_left)
    return None
