"""AMD's loads straight into shared memory (LDS), and its transposing reads."""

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
    data = access.read_bytes(b, access.moved(b, source[0], offset[0]), size)
    target = access.moved(b, access.moved(b, readfirstlane(b, op, base)[0], b.lane, size), offset[0])
    access.write_bytes(b, target, data, kind=Kind.ASYNC if ".async." in op.name else Kind.PLAIN)


@whole("llvm.amdgcn.ds.read.tr16.b64", "llvm.amdgcn.ds.read.tr8.b64", "llvm.amdgcn.ds.read.tr4.b64")
def transposing_read(b: Context, op: Instruction, pointer: Value) -> Value:
    """Each lane reads 8 bytes. Those of 16 lanes, in order, form rows of 16 elements, and each lane gets a column."""
    b.require_whole_wave(op.name)
    width = int(op.name.split(".")[4].removeprefix("tr"))
    count, size, column = 64 // width, -(-width // 8), []
    start = b.by_lane(32, lambda lane: lane % count * width // 8)
    for row in range(count):
        owner = b.by_lane(32, lambda lane: lane & -_ROW | (row * _ROW + lane % _ROW) // count)  # noqa: B023
        (element,) = access.read_bytes(b, access.moved(b, access.of_lane(b, pointer[0], owner), start), size)
        if width == 4:
            element = b.select(b.by_lane(1, int), b.field(element, 4, 4), b.field(element, 0, 4))
        column.append(element)
    return from_bits(b, column, result_type(op))
