"""Addresses, loads, stores, atomics, fences and barriers.

native/memory.c checks each access, and native/barriers.c explains what fences and barriers order.
"""

import enum
import functools
from collections.abc import Callable, Iterator

from conformance.emulator.builder import Node, OpBuilder, Region, cut_widths
from conformance.emulator.errors import not_modelled
from conformance.emulator.instructions.handlers import broadcast, handler_for, handles, immediate
from conformance.emulator.llvm_ir import ArrayType, Instruction, SimpleType, StructType, Type
from conformance.emulator.native.library import MemorySpace
from conformance.emulator.values import Pointer, Value, from_bits, make_pointer, make_value, map_nodes, nodes_of, widths

_MAX_PRIVATE_BYTES = 512 << 10  # NVIDIA's limit for a thread. AMD's is lower
_MAX_UNROLLED_BYTES = 1024
_LOCAL_SPACES = (3, 5)  # shared and private


class AccessKind(enum.IntEnum):
    PLAIN = 0
    ATOMIC = 1
    ASYNC = 2


# Addresses


def advance(b: OpBuilder, pointer: Pointer, distance: Node | int, scale: int = 1) -> Pointer:
    offset, *rest = pointer
    return offset + (distance if isinstance(distance, int) else b.resize(distance, offset.bits, True)) * scale, *rest


def pointer_of_lane(b: OpBuilder, pointer: Pointer, source: Node) -> Pointer:
    return tuple(part if part.is_uniform else b.shuffle(part, source, 0) for part in pointer)


@handles("getelementptr")
def getelementptr(b: OpBuilder, op: Instruction, pointers: Value, *indices: Value) -> Value:
    type: Type = ArrayType(op.pointee, 0)
    for index in indices:
        if isinstance(type, StructType):
            pointers = [advance(b, pointer, type.offsets[index[0].value]) for pointer in pointers]
            type = type.members[index[0].value]
        else:
            type = type.element
            pointers = [advance(b, pointer, steps, type.size) for pointer, steps in broadcast([pointers, index])]
    return pointers * (op.result_type.count // len(pointers))


@handles("addrspacecast")
def addrspacecast(b: OpBuilder, op: Instruction, pointers: Value) -> Value:
    wanted = widths(op.result_type)
    if len(wanted) != len(pointers[0]):
        raise not_modelled("addrspacecast to or from a buffer descriptor")
    return [(b.resize(offset, wanted[0], is_signed=True), *rest) for offset, *rest in pointers]


@handles("alloca")
def alloca(b: OpBuilder, op: Instruction) -> Value:
    if op.pointee.size > _MAX_PRIVATE_BYTES:
        raise not_modelled(f"a private array of {op.pointee.size:,} bytes, which is more than a GPU gives a thread,")
    region = Region(MemorySpace.PRIVATE, f"the private array {op.result}", op.pointee.size)
    return [make_pointer(b, region, op.result_type)]


# Bytes


def _pieces(size: int) -> Iterator[tuple[int, int]]:
    """Splits an access as hardware does, into powers of two of up to 16 bytes. Yields each start and size."""
    start = 0
    while start < size:
        length = min(16, 1 << (size - start).bit_length() - 1)
        yield start, length
        start += length


def _access(
    b: OpBuilder, name: str, pointer: Pointer, start: int, data: list[Node], mask: Node | None, kind: AccessKind
) -> Node:
    offset, region, *descriptor = pointer
    offset, displacement = b.split_constant(offset)
    displacement += start - (displacement >> offset.bits - 1 << offset.bits)
    node = b.effect(name, offset, region, mask or b.constant(32, 0), *descriptor, *(data if name == "store" else ()))
    node.details = [  # the fields of `Access` in native/memory.c
        *(sum(each.bits for each in data) // 8, displacement, offset.bits == 64, kind),
        *(mask is not None, all(each.is_uniform for each in pointer[1:]), bool(descriptor), *(descriptor or (0, 0))),
        *data,
    ]
    return node


def read_bytes(
    b: OpBuilder, pointer: Pointer, size: int, mask: Node | None = None, kind: AccessKind = AccessKind.PLAIN
) -> list[Node]:
    """Reads in the lanes where `mask` holds. The other lanes get zeros."""
    data = []
    for start, length in _pieces(size):
        results = [b.result_of(width) for width in cut_widths(8 * length, 32)]
        _access(b, "load", pointer, start, results, mask, kind).results = results
        data += results
    return data


def write_bytes(
    b: OpBuilder, pointer: Pointer, data: list[Node], mask: Node | None = None, kind: AccessKind = AccessKind.PLAIN
) -> None:
    pieces = [(start, cut_widths(8 * length, 32)) for start, length in _pieces(-(-sum(x.bits for x in data) // 8))]
    words = iter(b.regroup(data, (width for _, each in pieces for width in each)))
    for start, each in pieces:
        _access(b, "store", pointer, start, [next(words) for _ in each], mask, kind)


def _record_store(b: OpBuilder, pointer_type: SimpleType, element_bits: int) -> None:
    """Races on global memory are tracked in granules as small as the smallest element that is stored there."""
    if pointer_type.space not in _LOCAL_SPACES:
        size = element_bits // 8 if element_bits % 8 == 0 else 1
        b.smallest_store = min(b.smallest_store, size & -size)


# Loads and stores


def _storable(type: Type) -> SimpleType:
    if not isinstance(type, SimpleType) or type.space is not None:
        raise not_modelled("a pointer or an aggregate in memory")
    return type


def _access_kind(b: OpBuilder, op: Instruction) -> AccessKind:
    if op.words != ("atomic",):
        return AccessKind.PLAIN
    _record_atomic(b, op.operand_type(-1))
    return AccessKind.ATOMIC


def _record_atomic(b: OpBuilder, pointer_type: SimpleType) -> None:
    b.has_global_atomics |= pointer_type.space not in _LOCAL_SPACES


@handles("load")
def load(b: OpBuilder, op: Instruction, pointer: Value) -> Value:
    type = _storable(op.type)
    return from_bits(b, read_bytes(b, pointer[0], type.stored_size, kind=_access_kind(b, op)), type)


@handles("store")
def store(b: OpBuilder, op: Instruction, value: Value, pointer: Value) -> None:
    _record_store(b, op.operand_type(1), _storable(op.operands[0].type).bits)
    write_bytes(b, pointer[0], nodes_of(value), kind=_access_kind(b, op))


def _element_pointers(b: OpBuilder, type: SimpleType, pointers: Value) -> Value:
    if len(pointers) == type.count:
        return pointers
    if type.bits % 8:
        raise not_modelled(f"masked access to a vector of i{type.bits}")
    return [advance(b, pointers[0], n, type.bits // 8) for n in range(type.count)]


@handles("llvm.masked.load", "llvm.masked.gather")
def masked_load(b: OpBuilder, op: Instruction, pointers: Value, *rest: Value) -> Value:
    """Before LLVM 22, these intrinsics had an alignment operand before the mask."""
    type, elements = _storable(op.type), []
    for pointer, mask, otherwise in zip(_element_pointers(b, type, pointers), *rest[-2:], strict=True):
        loaded = from_bits(b, read_bytes(b, pointer, type.element.stored_size, mask), type.element)
        elements += map_nodes(functools.partial(b.select, mask), loaded, [otherwise])
    return elements


@handles("llvm.masked.store", "llvm.masked.scatter")
def masked_store(b: OpBuilder, op: Instruction, vector: Value, pointers: Value, *rest: Value) -> None:
    """If several elements of a scatter have one address, the last one wins."""
    type = _storable(op.operands[0].type)
    _record_store(b, op.operand_type(1), type.bits)
    for element, pointer, mask in zip(vector, _element_pointers(b, type, pointers), rest[-1], strict=True):
        write_bytes(b, pointer, nodes_of(element), mask)


@handles("llvm.memset")
def memset(b: OpBuilder, op: Instruction, target: Value, byte: Value, length: Value, _: Value) -> None:
    _fill(b, op, target[0], length[0], lambda at, size, mask: byte * size)


@handles("llvm.memcpy", "llvm.memmove")
def memcpy(b: OpBuilder, op: Instruction, target: Value, source: Value, length: Value, _: Value) -> None:
    if "move" in op.name and not _is_unrolled(length[0]):
        target_at, source_at = (b.resize(pointer[0][0], 64, is_signed=True) for pointer in (target, source))
        is_upwards = b.compare("eq", target[0][1], source[0][1]) & b.compare("sgt", target_at, source_at)
        b.require(~is_upwards, "a long llvm.memmove to a higher address in one buffer")
    _fill(b, op, target[0], length[0], lambda at, size, mask: read_bytes(b, advance(b, source[0], at), size, mask))


def _is_unrolled(length: Node) -> bool:
    return length.value is not None and length.value <= _MAX_UNROLLED_BYTES


def _fill(
    b: OpBuilder, op: Instruction, target: Pointer, length: Node, data: Callable[[Node, int, Node | None], list[Node]]
) -> None:
    """Writes `length` bytes at `target`. `data` makes them, from an offset, a number of bytes and a lane mask."""
    if length.value is not None and _is_unrolled(length):
        _record_store(b, op.operand_type(), 8 * length.value or 32)
        write_bytes(b, target, data(b.constant(length.bits, 0), length.value, None))
        return
    step = min(16, length.value & -length.value) if length.value else 1
    _record_store(b, op.operand_type(), 8 * step)
    b.assign(done := b.variable(length.bits), b.constant(length.bits, 0))
    with b.repeat() as continue_if:
        is_left = b.compare("ult", done, length)
        write_bytes(b, advance(b, target, done), data(done, step, is_left), is_left)
        b.assign(done, done + step)
        continue_if(is_left)


# Atomics

_ATOMIC_OPERATIONS = {
    **{name: name for name in ("add", "sub", "and", "or", "xor", "fadd", "fsub")},
    **{"max": "llvm.smax", "min": "llvm.smin", "umax": "llvm.umax", "umin": "llvm.umin"},
    **{"fmax": "llvm.maxnum", "fmin": "llvm.minnum", "fmaximum": "llvm.maximum", "fminimum": "llvm.minimum"},
}


@handles("atomicrmw")
def read_modify_write(b: OpBuilder, op: Instruction, pointer: Value, value: Value) -> Value:
    """IREE stores a sub-byte element with `and` and `or`, so these two make an unwritten byte count as written."""
    if (kind := op.words[0]) == "xchg":
        return _atomic_update(b, op, pointer, lambda old, turn: (value, turn))
    if kind not in _ATOMIC_OPERATIONS:
        raise not_modelled(f"atomicrmw {kind}")
    operation = Instruction(_ATOMIC_OPERATIONS[kind], op.type, op.operands[1:] * 2)

    def new(old: Value, turn: Node) -> tuple[Value, Node]:
        old = map_nodes(b.untainted, old) if kind in ("and", "or") else old
        return handler_for(operation.name)(b, operation, old, value), turn

    return _atomic_update(b, op, pointer, new)


@handles("cmpxchg")
def compare_exchange(b: OpBuilder, op: Instruction, pointer: Value, expected: Value, value: Value) -> Value:
    def is_expected(old: Value) -> Node:
        pairs = zip(nodes_of(old), nodes_of(expected), strict=True)
        return functools.reduce(Node.__and__, (b.compare("eq", *pair) for pair in pairs))

    def new(old: Value, turn: Node) -> tuple[Value, Node]:
        for node in nodes_of(old):  # a loop around cmpxchg may set only some bits, but taint is tracked per byte
            b.require(~b.is_tainted(node), "cmpxchg on memory that was never written")
        return value, turn & is_expected(old)

    old = _atomic_update(b, op, pointer, new)
    return [old, [is_expected(old)]]


def _atomic_update(
    b: OpBuilder, op: Instruction, pointer: Value, new: Callable[[Value, Node], tuple[Value, Node]]
) -> Value:
    """Updates memory one lane at a time, the lowest first, and returns the old value that each lane found.

    `new` takes the old value and the mask of the lane whose turn it is. It returns the value and the mask to store.
    """
    type = _storable(op.operands[1].type)
    _record_atomic(b, op.operand_type())
    found = make_value(type, b.variable)
    with b.repeat() as continue_if:
        turn = b.compare("eq", b.lane, b.first_active_lane())
        old = from_bits(b, read_bytes(b, pointer[0], type.stored_size, turn, AccessKind.ATOMIC), type)
        value, is_stored = new(old, turn)
        write_bytes(b, pointer[0], nodes_of(value), is_stored, AccessKind.ATOMIC)
        for variable, node in zip(nodes_of(found), nodes_of(old), strict=True):
            b.assign(variable, node)
        continue_if(~turn)
    return found


# Fences, barriers and waits

_OF_SHARED, _OF_GLOBAL, _BY_COUNTER = 1, 2, 4  # as in native/barriers.c
_FENCE_SPACES = {"local": _OF_SHARED, "global": _OF_GLOBAL}


@handles("fence")
def fence(b: OpBuilder, op: Instruction) -> None:
    """The instruction's words are its ordering, its scope, and any address spaces that it is limited to."""
    ordering, scope, *spaces = op.words
    if scope.startswith(("singlethread", "wavefront")):
        return
    what = sum(_FENCE_SPACES.get(space, 0) for space in set(spaces)) or _OF_SHARED | _OF_GLOBAL
    if ordering != "acquire":
        b.effect("release", x=what)
    if ordering != "release":
        b.effect("acquire", x=what)


@handles("llvm.amdgcn.s.barrier")
def barrier(b: OpBuilder, op: Instruction) -> None:
    b.effect("signal_barrier")
    b.effect("wait_barrier", x=b.block.number)


@handles("llvm.amdgcn.s.barrier.signal", "llvm.amdgcn.s.barrier.wait")
def half_of_barrier(b: OpBuilder, op: Instruction, which: Value) -> None:
    """Only the workgroup's own barrier is modelled. Its number is -1."""
    if immediate(which) != (1 << which[0].bits) - 1:
        raise not_modelled(f"{op.name} for a named barrier or a cluster")
    b.effect("signal_barrier" if op.name.endswith("signal") else "wait_barrier", x=b.block.number)


@handles("llvm.nvvm.barrier0", "llvm.nvvm.barrier.cta.sync.all", "llvm.nvvm.barrier.cta.sync.aligned.all")
def barrier_with_fences(b: OpBuilder, op: Instruction, *_: Value) -> None:
    b.effect("release", x=_OF_SHARED | _OF_GLOBAL)
    barrier(b, op)
    b.effect("acquire", x=_OF_SHARED | _OF_GLOBAL)


@handles("llvm.amdgcn.asyncmark")
def mark(b: OpBuilder, op: Instruction, *omitted_stages: Value) -> None:
    _require_all_stages(op, omitted_stages)
    b.effect("mark_async")


@handles("llvm.amdgcn.wait.asyncmark")
def wait_for_marks(b: OpBuilder, op: Instruction, outstanding: Value, *omitted_stages: Value) -> None:
    _require_all_stages(op, omitted_stages)
    b.effect("wait_async", x=immediate(outstanding))


def _require_all_stages(op: Instruction, omitted: tuple[Value, ...]) -> None:
    """Older versions of LLVM lack the operand that omits stages."""
    if any(map(immediate, omitted)):
        raise not_modelled(f"{op.name} for only some kinds of load")


@handles(
    "llvm.amdgcn.s.waitcnt", "llvm.amdgcn.s.wait.loadcnt", "llvm.amdgcn.s.wait.storecnt", "llvm.amdgcn.s.wait.dscnt"
)
def wait_for_counter(b: OpBuilder, op: Instruction, counts: Value) -> None:
    """A wave that has waited for all its accesses to shared memory needs no fences around its next barrier.

    Which loads a counter covers depends on the instructions that LLVM selects. In a kernel that loads straight to LDS,
    every such wait is therefore assumed to cover those loads.
    """
    b.effect("require_none_in_flight", x=b.requirement(f"{op.name} as a wait for asynchronous loads"))
    mask = b.arch.lds_counter_mask if op.name.endswith("waitcnt") else -1 if op.name.endswith("dscnt") else 0
    if b.loads_to_lds or (mask and not immediate(counts) & mask):
        b.effect("release", x=_OF_SHARED | _BY_COUNTER)
