"""AMD's intrinsics, from LLVM's AMDGPU user guide and the CDNA and RDNA instruction set manuals.

The few NVIDIA intrinsics that do exactly the same share their handlers.
"""

import functools
from collections.abc import Callable

from conformance.emulator.builder import IMPLICIT_ARGUMENTS, Node, OpBuilder
from conformance.emulator.errors import not_modelled
from conformance.emulator.instructions import floats
from conformance.emulator.instructions.handlers import elementwise, handles, immediate
from conformance.emulator.instructions.memory import AccessKind, advance, pointer_of_lane, read_bytes, write_bytes
from conformance.emulator.llvm_ir import Instruction
from conformance.emulator.native.library import BLOCK, GROUP_ID
from conformance.emulator.values import Value, from_bits, make_pointer, map_nodes

_ROW = 16  # the lanes in a row of DPP
_NO_LANE = -1


def axis_of(op: Instruction) -> int:
    return "xyz".index(op.name[-1])


@elementwise("llvm.amdgcn.workitem.id.*", "llvm.nvvm.read.ptx.sreg.tid.*")
def thread_id(b: OpBuilder, op: Instruction) -> Node:
    return b.thread_ids[axis_of(op)]


@elementwise("llvm.amdgcn.workgroup.id.*", "llvm.nvvm.read.ptx.sreg.ctaid.*")
def group_id(b: OpBuilder, op: Instruction) -> Node:
    return b.uniform(32, GROUP_ID + axis_of(op))


@elementwise("llvm.amdgcn.wave.id")
def wave_id(b: OpBuilder, op: Instruction) -> Node:
    x, y, z = b.thread_ids
    return b.integer("udiv", x + b.uniform(32, BLOCK) * (y + b.uniform(32, BLOCK + 1) * z), b.wave_size)


@elementwise("llvm.amdgcn.wavefrontsize")
def wave_size(b: OpBuilder, op: Instruction) -> Node:
    return b.constant(32, b.wave_size)


@handles("llvm.amdgcn.implicitarg.ptr")
def implicit_arguments(b: OpBuilder, op: Instruction) -> Value:
    return [make_pointer(b, IMPLICIT_ARGUMENTS, op.result_type)]


@handles("llvm.amdgcn.make.buffer.rsrc")
def make_descriptor(b: OpBuilder, op: Instruction, base: Value, stride: Value, size: Value, flags: Value) -> Value:
    """RDNA checks bounds as CDNA does only if bits 28 and 29 are set. Without bit 23, a stride changes no address."""
    is_checked = not b.arch.has_oob_select or immediate(flags) >> 28 & 3 == 3
    if not is_checked or immediate(flags) >> 23 & 1 or op.result_type.space != 7:
        raise not_modelled("a buffer descriptor that is swizzled, or not checked by byte offset")
    b.require(b.compare("sge", stride[0], 0), "a buffer descriptor that is swizzled")
    if size[0].bits == 45:  # as on gfx1250
        b.require(b.compare("ult", size[0], 1 << 32), "a buffer descriptor of 4 GB or more")
    offset, region = base[0]
    return [(b.constant(32, 0), region, b.resize(offset, 64), b.resize(size[0], 32))]


# Across the lanes of a wave


def _from_lanes(b: OpBuilder, x: Value, source: Node, otherwise: Value | None = None) -> Value:
    """Gives each lane the `x` of the lane `source`. If `source` is inactive, the lane gets `otherwise`, or 0."""
    zeros = map_nodes(lambda node: b.constant(node.bits, 0), x)
    return map_nodes(lambda node, other: b.shuffle(node, source, other), x, otherwise or zeros)


def _from_any_lanes(b: OpBuilder, x: Value, source: Node) -> Value:
    """Reads an inactive lane too. If that lane did not compute the value, the result is undefined."""
    return map_nodes(lambda node: b.shuffle(node, source, b.undefined(node.bits), reads_inactive=True), x)


@functools.cache
def _dpp_source(control: int, wave_size: int, lane: int) -> int:
    kind, n = control >> 4, control & 15
    row, column = lane & -_ROW, lane % _ROW
    if control < 0x100:
        return lane & -4 | control >> lane % 4 * 2 & 3
    sources = {
        0x10: (lane + n, column + n < _ROW),  # row_shl
        0x11: (lane - n, column >= n),  # row_shr
        0x12: (row + (column - n) % _ROW, True),  # row_ror
        0x15: (row + n, True),  # row_share
        0x16: (lane ^ n, True),  # row_xmask
    }
    singles = {
        0x130: (lane + 1, lane + 1 < wave_size),  # wave_shl
        0x134: (lane + 1, True),  # wave_rol
        0x138: (lane - 1, lane > 0),  # wave_shr
        0x13C: (lane - 1, True),  # wave_ror
        0x140: (lane ^ 15, True),  # row_mirror
        0x141: (lane ^ 7, True),  # row_half_mirror
        0x142: (row - 1, lane > 15),  # row_bcast:15
        0x143: (31, lane > 31),  # row_bcast:31
    }
    if not (found := sources.get(kind) or singles.get(control)):
        raise not_modelled(f"the DPP control {control:#x}")
    return found[0] % wave_size if found[1] else _NO_LANE


@handles("llvm.amdgcn.update.dpp")
def update_dpp(
    b: OpBuilder, op: Instruction, old: Value, x: Value, control: Value, rows: Value, banks: Value, zeroes: Value
) -> Value:
    """The masks `rows` and `banks` say which lanes are written."""
    source = b.lane_constant(32, functools.partial(_dpp_source, immediate(control), b.wave_size))
    row_mask, bank_mask = immediate(rows), immediate(banks)
    is_written = b.lane_constant(1, lambda lane: row_mask >> lane // _ROW & bank_mask >> lane % _ROW // 4)
    moved = _from_lanes(b, x, source, None if immediate(zeroes) else old)
    return map_nodes(functools.partial(b.select, is_written), moved, old)


@handles("llvm.amdgcn.ds.swizzle")
def swizzle(b: OpBuilder, op: Instruction, x: Value, pattern: Value) -> Value:
    masks = immediate(pattern)
    if masks >> 8 == 0x80:
        return _from_lanes(b, x, b.lane_constant(32, lambda lane: lane & -4 | masks >> lane % 4 * 2 & 3))
    if masks >> 15:
        raise not_modelled(f"the swizzle pattern {masks:#x}")
    source = b.lane_constant(32, lambda lane: lane & 32 | (lane & masks | masks >> 5) & 31 ^ masks >> 10)
    return _from_lanes(b, x, source)


@handles("llvm.amdgcn.ds.bpermute")
def bpermute(b: OpBuilder, op: Instruction, address: Value, x: Value) -> Value:
    reach = min(b.arch.bpermute_lanes, b.wave_size)
    return _from_lanes(b, x, address[0] >> 2 & reach - 1 | b.lane_constant(32, lambda lane: lane & -reach))


@handles("llvm.amdgcn.permlane16", "llvm.amdgcn.permlanex16")
def permlane(
    b: OpBuilder, op: Instruction, old: Value, x: Value, low: Value, high: Value, fetch_inactive: Value, zeroes: Value
) -> Value:
    selectors = b.select(b.lane_constant(1, lambda lane: lane >> 3), high[0], low[0])
    column = selectors >> b.lane_constant(32, lambda lane: lane % 8 * 4) & 15
    source = column + b.lane_constant(32, lambda lane: lane & -_ROW ^ _ROW * ("permlanex" in op.name))
    if immediate(fetch_inactive):
        return _from_any_lanes(b, x, source)
    return _from_lanes(b, x, source, None if immediate(zeroes) else old)


@handles("llvm.amdgcn.permlane16.swap", "llvm.amdgcn.permlane32.swap")
def permlane_swap(b: OpBuilder, op: Instruction, x: Value, y: Value, *_: Value) -> Value:
    """In each pair of runs of 16 or 32 lanes, the second run of `x` changes places with the first run of `y`."""
    run = 16 if "16" in op.name else 32
    b.require_whole_wave(op.name)
    return [
        _from_lanes(b, y, b.lane_constant(32, lambda lane: lane - run if lane & run else _NO_LANE), x),
        _from_lanes(b, x, b.lane_constant(32, lambda lane: _NO_LANE if lane & run else lane + run), y),
    ]


@handles("llvm.amdgcn.readlane")
def readlane(b: OpBuilder, op: Instruction, x: Value, lane: Value) -> Value:
    return _from_any_lanes(b, x, lane[0] & b.wave_size - 1)


@handles("llvm.amdgcn.readfirstlane")
def readfirstlane(b: OpBuilder, op: Instruction, x: Value) -> Value:
    return map_nodes(lambda node: node if node.is_uniform else b.shuffle(node, b.first_active_lane(), 0), x)


@elementwise("llvm.amdgcn.ballot", "llvm.nvvm.vote.ballot.sync")
def ballot(b: OpBuilder, op: Instruction, *operands: Node) -> Node:
    """NVIDIA's extra first operand only names the active lanes, so it is ignored."""
    return b.resize(b.ballot(operands[-1]), op.result_type.bits)


@elementwise("llvm.amdgcn.mbcnt.lo", "llvm.amdgcn.mbcnt.hi")
def mbcnt(b: OpBuilder, op: Instruction, mask: Node, base: Node) -> Node:
    """Counts the bits of lower lanes that are set in one half of a lane mask."""
    before = b.lane_constant(32, lambda lane: (1 << lane) - 1 >> 32 * op.name.endswith("hi"))
    return base + b.integer("ctpop", mask & before, 0)


# Arithmetic


_APPROXIMATED = {  # the function that each intrinsic computes
    **{name: name for name in ("rcp", "sqrt", "exp2", "tanh")},
    **{"rsq": "rsqrt", "log": "log2", "sin": "sin_of_turns", "cos": "cos_of_turns"},
}


@elementwise(*(f"llvm.amdgcn.{name}" for name in _APPROXIMATED))
def approximated(b: OpBuilder, op: Instruction, x: Node) -> Node:
    """These instructions flush subnormal floats, whatever the kernel's mode."""
    flushes = x.bits == 32 and "tanh" not in op.name
    result = floats.in_double(b, _APPROXIMATED[op.name.split(".")[2]], op.result_type, b.flush(x) if flushes else x)
    return b.flush(result) if flushes else result


@elementwise("llvm.amdgcn.fract")
def fract(b: OpBuilder, op: Instruction, x: Node) -> Node:
    type = op.result_type
    rest = floats.binary_op(b, "fsub", type, x, floats.in_double(b, "floor", type, x))
    return floats.extreme(b, type, rest, floats.constant(b, 1, type) + -1, is_max=False, keeps_nan=True)


@elementwise("llvm.amdgcn.frexp.mant", "llvm.amdgcn.frexp.exp")
def frexp(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return floats.fraction_and_exponent(b, x, op.operand_type(), op.result_type.bits)[".exp" in op.name]


@elementwise("llvm.amdgcn.fmed3")
def median(b: OpBuilder, op: Instruction, *operands: Node) -> Node:
    """If an operand is NaN, the result is the least of the others."""
    type = op.result_type
    extreme = functools.partial(floats.extreme, b, floats.FLOAT)
    x, y, z = (floats.widen(b, each, type) for each in operands)
    low, high = extreme(x, y, False), extreme(x, y, True)
    has_nan = floats.compare(b, "uno", x, y) | floats.compare(b, "uno", z, z)
    middle = b.select(has_nan, extreme(low, z, False), extreme(low, extreme(high, z, False), True))
    return floats.round_to(b, middle, type)


@elementwise("llvm.amdgcn.sdot4", "llvm.amdgcn.udot4", "llvm.amdgcn.sudot4")
def dot4(b: OpBuilder, op: Instruction, *operands: Node) -> Node:
    *factors, start, clamps = operands
    if "sudot" in op.name:
        signs, factors = [bool(immediate(sign)) for sign in factors[::2]], factors[1::2]
    else:
        signs = ["sdot" in op.name] * 2
    xs, ys = ([b.resize(x, 64, s) for x in b.split([each], 8)] for each, s in zip(factors, signs, strict=True))
    is_signed = ".udot" not in op.name
    total = sum((x * y for x, y in zip(xs, ys, strict=True)), b.resize(start, 64, is_signed))
    if immediate(clamps):
        total = b.integer("smax", b.integer("smin", total, (1 << 32 - is_signed) - 1), -(is_signed << 31))
    return b.resize(total, 32)


@handles(*(f"llvm.amdgcn.cvt.{form}f32.{name}" for form in ("", "pk.") for name in ("fp8", "bf8")))
def from_fp8(b: OpBuilder, op: Instruction, packed: Value, which: Value) -> Value:
    count, dtype = op.result_type.count, b.arch.fp8_types[op.name[-3:]]
    return [floats.from_narrow_float(b, x, dtype) for x in b.split(packed, 8)[immediate(which) * count :][:count]]


@elementwise("llvm.amdgcn.cvt.pk.fp8.f32", "llvm.amdgcn.cvt.pk.bf8.f32")
def to_fp8(b: OpBuilder, op: Instruction, x: Node, y: Node, old: Node, upper: Node) -> Node:
    """Packs two floats into one half of `old`. An overflow gives infinity, or NaN in a format without infinity."""
    dtype, halves = b.arch.fp8_types[op.name.split(".")[4]], b.split([old], 16)
    halves[immediate(upper)] = b.pack(floats.to_narrow_float(b, x, dtype), floats.to_narrow_float(b, y, dtype))
    return b.join(halves)


# Loads straight into shared memory (LDS), and transposing loads


@handles("llvm.amdgcn.load.to.lds", "llvm.amdgcn.load.async.to.lds")
def load_to_lds(
    b: OpBuilder, op: Instruction, source: Value, base: Value, length: Value, offset: Value, _: Value
) -> None:
    """A wave has one LDS pointer, and its lanes store side by side from there. `offset` is added to both pointers.

    LLVM inserts the waits for the synchronous form itself, so that form completes at once here.
    """
    if (size := immediate(length)) not in (4, 16):
        raise not_modelled(f"{op.name} of {size} bytes")
    b.loads_to_lds = True
    data = read_bytes(b, advance(b, source[0], offset[0]), size)
    target = advance(b, advance(b, readfirstlane(b, op, base)[0], b.lane, size), offset[0])
    write_bytes(b, target, data, kind=AccessKind.ASYNC if ".async." in op.name else AccessKind.PLAIN)


@handles("llvm.amdgcn.ds.read.tr16.b64", "llvm.amdgcn.ds.read.tr8.b64", "llvm.amdgcn.ds.read.tr4.b64")
def transposing_read(b: OpBuilder, op: Instruction, pointer: Value) -> Value:
    """On CDNA 4, the 8 bytes of each of 16 lanes form rows of 16 elements, and each lane gets a column."""
    width = int(op.name.split(".")[4].removeprefix("tr"))
    count = 64 // width
    return _transposed(b, op, pointer, width, count, lambda lane, n: lane & -_ROW | (n * _ROW + lane % _ROW) // count)


@handles("llvm.amdgcn.global.load.tr.b128", "llvm.amdgcn.ds.load.tr16.b128")
def transposing_load_of_16_bits(b: OpBuilder, op: Instruction, pointer: Value) -> Value:
    """On gfx12, every 8 lanes transpose a block of 8 by 8 elements."""
    return _transposed(b, op, pointer, 16, 8, lambda lane, n: lane & -8 | n)


@handles("llvm.amdgcn.global.load.tr.b64")
def transposing_load_of_8_bits(b: OpBuilder, op: Instruction, pointer: Value) -> Value:
    """Every 16 lanes transpose two blocks of 8 by 8 elements, whose rows alternate between the lanes in runs of 4."""
    return _transposed(b, op, pointer, 8, 8, lambda lane, n: lane & -_ROW | n // 4 * 8 + lane // 8 % 2 * 4 + n % 4)


def _transposed(
    b: OpBuilder, op: Instruction, pointer: Value, width: int, count: int, owner: Callable[[int, int], int]
) -> Value:
    """Each lane points at `count` elements. Result n is element `lane % count` of the lane `owner(lane, n)`."""
    type = op.result_type
    if type.bits * type.count != width * count:
        raise not_modelled(f"{op.name} in a wave of {b.wave_size}")
    b.require_whole_wave(op.name)
    start, column = b.lane_constant(32, lambda lane: lane % count * width // 8), []
    for n in range(count):
        row = pointer_of_lane(b, pointer[0], b.lane_constant(32, lambda lane: owner(lane, n)))  # noqa: B023
        (element,) = read_bytes(b, advance(b, row, start), -(-width // 8))
        if width == 4:
            element = b.select(b.lane_constant(1, int), b.field(element, 4, 4), b.field(element, 0, 4))
        column.append(element)
    return from_bits(b, column, type)
