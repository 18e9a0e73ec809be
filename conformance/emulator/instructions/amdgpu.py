"""AMD's intrinsics, from LLVM's AMDGPU user guide and the CDNA and RDNA instruction set manuals."""

import functools
import math
from collections.abc import Callable

from conformance.emulator.code import bits
from conformance.emulator.code.builder import Node
from conformance.emulator.instructions import floats
from conformance.emulator.instructions.meaning import (
    IMPLICIT_ARGUMENTS,
    Context,
    elementwise,
    number,
    operand_type,
    result_type,
    whole,
)
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.native.structs import BLOCK, GROUP_ID
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value, each_node

_ROW = 16  # lanes
_NO_LANE = -1


def axis_of(op: Instruction) -> int:
    return "xyz".index(op.name[-1])


@elementwise("llvm.amdgcn.workitem.id.*", "llvm.nvvm.read.ptx.sreg.tid.*")
def thread_id(b: Context, op: Instruction) -> Node:
    return b.thread_ids[axis_of(op)]


@elementwise("llvm.amdgcn.workgroup.id.*", "llvm.nvvm.read.ptx.sreg.ctaid.*")
def group_id(b: Context, op: Instruction) -> Node:
    return b.uniform(32, GROUP_ID + axis_of(op))


@elementwise("llvm.amdgcn.wave.id")
def wave_id(b: Context, op: Instruction) -> Node:
    x, y, z = b.thread_ids
    return b.integer("udiv", x + b.uniform(32, BLOCK) * (y + b.uniform(32, BLOCK + 1) * z), b.wave_size)


@elementwise("llvm.amdgcn.wavefrontsize")
def wave_size(b: Context, op: Instruction) -> Node:
    return b.constant(32, b.wave_size)


@whole("llvm.amdgcn.implicitarg.ptr")
def implicit_arguments(b: Context, op: Instruction) -> Value:
    return [b.pointer_to(IMPLICIT_ARGUMENTS, result_type(op))]


@whole("llvm.amdgcn.make.buffer.rsrc")
def make_descriptor(b: Context, op: Instruction, base: Value, stride: Value, size: Value, flags: Value) -> Value:
    """RDNA checks as CDNA does only if bits 28 and 29 say so. Without bit 23, a stride only swizzles the cache."""
    is_checked = not b.arch.has_oob_select or number(flags) >> 28 & 3 == 3
    if not is_checked or number(flags) >> 23 & 1 or result_type(op).space != 7:
        raise not_modelled("a buffer descriptor that is swizzled, or not checked by byte offset")
    b.require(b.compare("sge", stride[0], 0), "a buffer descriptor that is swizzled")
    if size[0].bits == 45:  # gfx1250's
        b.require(b.compare("ult", size[0], 1 << 32), "a buffer descriptor of 4 GB or more")
    offset, region = base[0]
    return [(b.constant(32, 0), region, b.resize(offset, 64), b.resize(size[0], 32))]


# Across the lanes of a wave


def _from_lanes(b: Context, x: Value, source: Node, otherwise: Value | None = None, reads_idle: bool = False) -> Value:
    """Each lane's value from the lane `source` of its wave. If that is idle, `otherwise` or 0."""
    zeros = each_node(lambda node: b.constant(node.bits, 0), x)
    moved: Value = each_node(lambda node, other: b.shuffle(node, source, other, reads_idle), x, otherwise or zeros)
    return moved


def _undefined(b: Context, x: Value) -> Value:
    result: Value = each_node(lambda node: b.undefined(node.bits), x)
    return result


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


@whole("llvm.amdgcn.update.dpp")
def update_dpp(
    b: Context, op: Instruction, old: Value, x: Value, control: Value, rows: Value, banks: Value, zeroes: Value
) -> Value:
    """The masks `rows` and `banks` say which lanes are written."""
    source = b.by_lane(32, functools.partial(_dpp_source, number(control), b.wave_size))
    row_mask, bank_mask = number(rows), number(banks)
    is_written = b.by_lane(1, lambda lane: row_mask >> lane // _ROW & bank_mask >> lane % _ROW // 4)
    moved = _from_lanes(b, x, source, None if number(zeroes) else old)
    result: Value = each_node(functools.partial(b.select, is_written), moved, old)
    return result


@whole("llvm.amdgcn.ds.swizzle")
def swizzle(b: Context, op: Instruction, x: Value, pattern: Value) -> Value:
    masks = number(pattern)
    if masks >> 8 == 0x80:
        return _from_lanes(b, x, b.by_lane(32, lambda lane: lane & -4 | masks >> lane % 4 * 2 & 3))
    if masks >> 15:
        raise not_modelled(f"the swizzle pattern {masks:#x}")
    return _from_lanes(b, x, b.by_lane(32, lambda lane: lane & 32 | (lane & masks | masks >> 5) & 31 ^ masks >> 10))


@whole("llvm.amdgcn.ds.bpermute")
def bpermute(b: Context, op: Instruction, address: Value, x: Value) -> Value:
    reach = min(b.arch.bpermute_lanes, b.wave_size)
    return _from_lanes(b, x, address[0] >> 2 & reach - 1 | b.by_lane(32, lambda lane: lane & -reach))


@whole("llvm.amdgcn.permlane16", "llvm.amdgcn.permlanex16")
def permlane(
    b: Context, op: Instruction, old: Value, x: Value, low: Value, high: Value, idle_too: Value, zeroes: Value
) -> Value:
    selectors = b.select(b.by_lane(1, lambda lane: lane >> 3), high[0], low[0])
    column = selectors >> b.by_lane(32, lambda lane: lane % 8 * 4) & 15
    source = column + b.by_lane(32, lambda lane: lane & -_ROW ^ _ROW * ("permlanex" in op.name))
    if number(idle_too):
        return _from_lanes(b, x, source, _undefined(b, x), reads_idle=True)
    return _from_lanes(b, x, source, None if number(zeroes) else old)


@whole("llvm.amdgcn.permlane16.swap", "llvm.amdgcn.permlane32.swap")
def permlane_swap(b: Context, op: Instruction, x: Value, y: Value, *_: Value) -> Value:
    """In each pair of runs of 16 or 32 lanes, the second run of `x` changes places with the first run of `y`."""
    run = 16 if "16" in op.name else 32
    b.require_whole_wave(op.name)
    return [
        _from_lanes(b, y, b.by_lane(32, lambda lane: lane - run if lane & run else _NO_LANE), x),
        _from_lanes(b, x, b.by_lane(32, lambda lane: _NO_LANE if lane & run else lane + run), y),
    ]


@whole("llvm.amdgcn.readlane")
def readlane(b: Context, op: Instruction, x: Value, lane: Value) -> Value:
    """It reads an idle lane too. One that did not compute the value has some other in that register."""
    return _from_lanes(b, x, lane[0] & b.wave_size - 1, _undefined(b, x), reads_idle=True)


@whole("llvm.amdgcn.readfirstlane")
def readfirstlane(b: Context, op: Instruction, x: Value) -> Value:
    result: Value = each_node(lambda node: node if node.is_uniform else b.shuffle(node, b.first_active_lane(), 0), x)
    return result


@elementwise("llvm.amdgcn.ballot", "llvm.nvvm.vote.ballot.sync")
def ballot(b: Context, op: Instruction, *operands: Node) -> Node:
    """NVIDIA's first operand only names the active lanes."""
    return b.resize(b.ballot(operands[-1]), result_type(op).bits)


@elementwise("llvm.amdgcn.mbcnt.lo", "llvm.amdgcn.mbcnt.hi")
def mbcnt(b: Context, op: Instruction, mask: Node, base: Node) -> Node:
    """Counts the bits of one half of a mask that stand for lanes before this one."""
    before = b.by_lane(32, lambda lane: (1 << lane) - 1 >> 32 * op.name.endswith("hi"))
    return base + b.integer("ctpop", mask & before, 0)


# Arithmetic


def _approximation(b: Context, name: str, x: Node) -> Node:
    """Of a double. The sine and the cosine take turns, not radians."""
    apply: Callable[..., Node] = functools.partial(floats.primitive, b)
    if name in ("rcp", "rsq"):
        return apply("fdiv", floats.constant(b, 1), apply("sqrt", x) if name == "rsq" else x)
    if name in ("sin", "cos"):
        return apply(name, apply("fmul", apply("fsub", x, apply("floor", x)), floats.constant(b, math.tau)))
    return apply("log2" if name == "log" else name, x)


@elementwise(*(f"llvm.amdgcn.{name}" for name in "rcp rsq sqrt exp2 log sin cos tanh".split()))
def approximated(b: Context, op: Instruction, x: Node) -> Node:
    """These instructions have no subnormal floats, whatever the kernel's mode."""
    function, flushes = (
        functools.partial(_approximation, b, op.name.split(".")[2]),
        x.bits == 32 and "tanh" not in op.name,
    )
    result = floats.in_double(b, result_type(op), function, b.flush(x) if flushes else x)
    return b.flush(result) if flushes else result


@elementwise("llvm.amdgcn.fract")
def fract(b: Context, op: Instruction, x: Node) -> Node:
    type = result_type(op)
    rest = floats.basic(
        b, "fsub", type, x, floats.in_double(b, type, functools.partial(floats.primitive, b, "floor"), x)
    )
    return floats.extreme(b, type, rest, floats.constant(b, 1, type) + -1, is_max=False, keeps_nan=True)


@elementwise("llvm.amdgcn.frexp.mant", "llvm.amdgcn.frexp.exp")
def frexp(b: Context, op: Instruction, x: Node) -> Node:
    return floats.fraction_and_exponent(b, x, operand_type(op), result_type(op).bits)[".exp" in op.name]


@elementwise("llvm.amdgcn.fmed3")
def median(b: Context, op: Instruction, *operands: Node) -> Node:
    """With a NaN among them, the least of the others."""
    type = result_type(op)
    extreme = functools.partial(floats.extreme, b, floats.FLOAT)
    x, y, z = (floats.widened(b, each, type) for each in operands)
    low, high = extreme(x, y, False), extreme(x, y, True)
    has_nan = floats.compare(b, "uno", x, y) | floats.compare(b, "uno", z, z)
    return floats.rounded(
        b, b.select(has_nan, extreme(low, z, False), extreme(low, extreme(high, z, False), True)), type
    )


@elementwise("llvm.amdgcn.sdot4", "llvm.amdgcn.udot4", "llvm.amdgcn.sudot4")
def dot4(b: Context, op: Instruction, *operands: Node) -> Node:
    *factors, start, clamps = operands
    if "sudot" in op.name:
        signs, factors = [bool(number(sign)) for sign in factors[::2]], factors[1::2]
    else:
        signs = ["sdot" in op.name] * 2
    xs, ys = ([b.resize(x, 64, s) for x in bits.split(b, [each], 8)] for each, s in zip(factors, signs, strict=True))
    is_signed = ".udot" not in op.name
    total = sum((x * y for x, y in zip(xs, ys, strict=True)), b.resize(start, 64, is_signed))
    if number(clamps):
        total = b.integer("smax", b.integer("smin", total, (1 << 32 - is_signed) - 1), -(is_signed << 31))
    return b.resize(total, 32)


@whole(*(f"llvm.amdgcn.cvt.{form}f32.{name}" for form in ("", "pk.") for name in ("fp8", "bf8")))
def from_fp8(b: Context, op: Instruction, packed: Value, which: Value) -> Value:
    count, dtype = result_type(op).count, b.arch.fp8_type(op.name[-3:])
    return [floats.from_small(b, x, dtype) for x in bits.split(b, packed, 8)[number(which) * count :][:count]]


@elementwise("llvm.amdgcn.cvt.pk.fp8.f32", "llvm.amdgcn.cvt.pk.bf8.f32")
def to_fp8(b: Context, op: Instruction, x: Node, y: Node, old: Node, upper: Node) -> Node:
    """Into one half of `old`. What is too large becomes NaN, or infinite in a format that has that."""
    dtype, halves = b.arch.fp8_type(op.name.split(".")[4]), bits.split(b, [old], 16)
    halves[number(upper)] = b.pack(floats.to_small(b, x, dtype), floats.to_small(b, y, dtype))
    return bits.joined(b, halves)
