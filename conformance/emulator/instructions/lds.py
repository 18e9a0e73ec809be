"""AMD's loads straight into shared memory (LDS), and its transposing loads."""

from collections.abc import Callable

from conformance.emulator.instructions import access
from conformance.emulator.instructions.access import Kind
from conformance.emulator.instructions.amdgpu import readfirstlane
from conformance.emulator.instructions.meaning import Context, number, result_type, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value, from_bits

_ROW = 16  # lanes


@whole("llvm.amdgcn.load.to.lds", "llvm.amdgcn.load.async.to.lds")
def load_to_lds(
    b: Context, op: Instruction, source: Value, base: Value, length: Value, offset: Value, _: Value
) -> None:
    """A wave has one LDS pointer, and its lanes store side by side from there. `offset` is added to both pointers.

    LLVM itself waits for the form that is not asynchronous, so that one is complete at once.
    """
    if (size := number(length)) not in (4, 16):
        raise not_modelled(f"{op.name} of {size} bytes")
    b.loads_to_lds = True
    data = access.read_bytes(b, access.moved(b, source[0], offset[0]), size)
    target = access.moved(b, access.moved(b, readfirstlane(b, op, base)[0], b.lane, size), offset[0])
    access.write_bytes(b, target, data, kind=Kind.ASYNC if ".async." in op.name else Kind.PLAIN)


@whole("llvm.amdgcn.ds.read.tr16.b64", "llvm.amdgcn.ds.read.tr8.b64", "llvm.amdgcn.ds.read.tr4.b64")
def transposing_read(b: Context, op: Instruction, pointer: Value) -> Value:
    """CDNA 4's. The 8 bytes of each of 16 lanes, in order, form rows of 16 elements, and each lane gets a column."""
    width = int(op.name.split(".")[4].removeprefix("tr"))
    count = 64 // width
    return _transposed(b, op, pointer, width, count, lambda lane, n: lane & -_ROW | (n * _ROW + lane % _ROW) // count)


@whole("llvm.amdgcn.global.load.tr.b128", "llvm.amdgcn.ds.load.tr16.b128")
def transposing_load_of_16_bits(b: Context, op: Instruction, pointer: Value) -> Value:
    """Of gfx12. Every 8 lanes transpose a block of 8 by 8 elements."""
    return _transposed(b, op, pointer, 16, 8, lambda lane, n: lane & -8 | n)


@whole("llvm.amdgcn.global.load.tr.b64")
def transposing_load_of_8_bits(b: Context, op: Instruction, pointer: Value) -> Value:
    """Every 16 lanes transpose two blocks of 8 by 8 elements, whose rows alternate between the lanes in runs of 4."""
    return _transposed(b, op, pointer, 8, 8, lambda lane, n: lane & -_ROW | n // 4 * 8 + lane // 8 % 2 * 4 + n % 4)


def _transposed(
    b: Context, op: Instruction, pointer: Value, width: int, count: int, owner: Callable[[int, int], int]
) -> Value:
    """Each lane points at `count` elements. Its element n is number `lane % count` of those of `owner(lane, n)`."""
    type = result_type(op)
    if type.bits * type.count != width * count:
        raise not_modelled(f"{op.name} in a wave of {b.wave_size}")
    b.require_whole_wave(op.name)
    start, column = b.by_lane(32, lambda lane: lane % count * width // 8), []
    for n in range(count):
        row = access.of_lane(b, pointer[0], b.by_lane(32, lambda lane: owner(lane, n)))  # noqa: B023
        (element,) = access.read_bytes(b, access.moved(b, row, start), -(-width // 8))
        if width == 4:
            element = b.select(b.by_lane(1, int), b.field(element, 4, 4), b.field(element, 0, 4))
        column.append(element)
    return from_bits(b, column, type)
