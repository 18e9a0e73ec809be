"""AMD's intrinsics, from LLVM's AMDGPU user guide and the CDNA and RDNA instruction set manuals."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.emulator.instructions import floats
from conformance.emulator.instructions.meaning import elementwise, moves, number, result_type
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.lanes import Lanes
from conformance.emulator.memory import Region
from conformance.emulator.native.arrays import shuffle
from conformance.emulator.native.floats import extreme, flush
from conformance.emulator.stops import not_modelled
from conformance.emulator.storage import Storage, Whereabouts
from conformance.emulator.values import Value, signed, wrapped
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine

_ROW = 16  # lanes


def axis_of(op: Instruction) -> int:
    return "xyz".index(op.name[-1])


@elementwise("llvm.amdgcn.workitem.id.*", "llvm.nvvm.read.ptx.sreg.tid.*")
def thread_id(machine: "Machine", op: Instruction) -> Array:
    return machine.lanes.thread_id(axis_of(op))


@elementwise("llvm.amdgcn.workgroup.id.*", "llvm.nvvm.read.ptx.sreg.ctaid.*")
def group_id(machine: "Machine", op: Instruction) -> Array:
    return machine.lanes.group_id(axis_of(op))


@elementwise("llvm.amdgcn.s.barrier")
def barrier(machine: "Machine", op: Instruction) -> Value:
    machine.barrier()
    return ()


@elementwise("llvm.amdgcn.implicitarg.ptr")
def implicit_arguments(machine: "Machine", op: Instruction) -> Array:
    """The numbers of workgroups, their sizes, and the sizes of partial ones, of which HIP launches none."""
    launch = machine.lanes.launch
    content = np.array(launch.grid, np.uint32).tobytes() + np.array([*launch.block, 0, 0, 0], np.uint16).tobytes()
    return machine.memory.add(
        Region(Whereabouts("the implicit arguments", 256), Storage(256, content.ljust(256, b"\0")))
    )


@elementwise("llvm.amdgcn.make.buffer.rsrc")
def make_descriptor(
    machine: "Machine", op: Instruction, base: Array, stride: Array, size: Array, flags: Array
) -> Array:
    """RDNA checks as CDNA does only if bits 28 and 29 say so. Without bit 23, a stride only swizzles the cache."""
    is_checked = not machine.lanes.launch.arch.has_oob_select or (flags >> 28 & 3 == 3).all()
    if not is_checked or (flags >> 23 & 1).any() or (stride >> 15).any():
        raise not_modelled("a buffer descriptor that is swizzled, or not checked by byte offset")
    pairs = np.hstack(np.broadcast_arrays(base, size.astype(np.uint64) & 0xFFFFFFFF))
    if len(pairs) > 1:
        pairs = np.where(machine.lanes.active[:, None], pairs, pairs[machine.lanes.active.argmax()])
    distinct, which = np.unique(pairs, axis=0, return_inverse=True) if len(pairs) > 1 else (pairs, np.zeros(1, int))
    return np.vstack([machine.memory.descriptor(*pair) for pair in distinct.tolist()])[which.reshape(-1)]


# Across the lanes of a wave


def _from_lanes(lanes: Lanes, x: Array, source: Array, otherwise: Array | None = None) -> Array:
    """Each lane's value from position `source` of its wave. If that lane is idle, `otherwise` or 0.

    `source` is for one wave if all are alike, or else for all lanes.
    """
    size, missing = lanes.launch.wave_size, _zeros_like(x) if otherwise is None else otherwise
    return shuffle(x, (source & size - 1).reshape(-1, size), lanes.active, missing, missing)


def _from_any_lanes(lanes: Lanes, x: Array, source: Array) -> Array:
    """As `_from_lanes`, but idle lanes can be read too."""
    size = lanes.launch.wave_size
    return shuffle(x, (source & size - 1).reshape(-1, size), np.ones(lanes.count, bool), x, x)


def _zeros_like(x: Array) -> Array:
    return np.zeros((1, x.shape[1]), x.dtype)


def _dpp_source(control: int, lane: Array, wave_size: int) -> tuple[Array, Any]:
    """Where each lane reads, and whether there is such a lane."""
    kind, n = control >> 4, control & 15
    row, column = lane & -_ROW, lane % _ROW
    if control < 0x100:
        return lane & -4 | control >> lane % 4 * 2 & 3, True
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
        0x143: (np.full_like(lane, 31), lane > 31),  # row_bcast:31
    }
    if found := sources.get(kind) or singles.get(control):
        return found
    raise not_modelled(f"the DPP control {control:#x}")


@functools.cache
def _dpp_sources(control: int, rows: int, banks: int, wave_size: int) -> Array:
    """In the form that `shuffle` takes. The masks `rows` and `banks` say which lanes are written."""
    lane = np.arange(wave_size)
    source, valid = _dpp_source(control, lane, wave_size)
    is_written = rows >> lane // _ROW & banks >> lane % _ROW // 4 & 1
    return np.where(is_written, np.where(valid, source % wave_size, wave_size), -1).astype(np.int32)[None]


@moves("llvm.amdgcn.update.dpp", operands=(0, 1))
def update_dpp(
    machine: "Machine", op: Instruction, old: Array, x: Array, control: Array, rows: Array, banks: Array, zeroes: Array
) -> Array:
    sources = _dpp_sources(number(control), number(rows), number(banks), machine.lanes.launch.wave_size)
    return shuffle(x, sources, machine.lanes.active, old, _zeros_like(x) if number(zeroes) else old)


@moves("llvm.amdgcn.ds.swizzle")
def swizzle(machine: "Machine", op: Instruction, x: Array, pattern: Array) -> Array:
    lane, bits = np.arange(machine.lanes.launch.wave_size), number(pattern)
    if bits >> 8 == 0x80:
        return _from_lanes(machine.lanes, x, lane & -4 | bits >> lane % 4 * 2 & 3)
    if bits >> 15:
        raise not_modelled(f"the swizzle pattern {bits:#x}")
    return _from_lanes(machine.lanes, x, lane & 32 | (lane & bits | bits >> 5) & 31 ^ bits >> 10)


@moves("llvm.amdgcn.ds.bpermute", operands=(1,))
def bpermute(machine: "Machine", op: Instruction, address: Array, x: Array) -> Array:
    lanes, source = machine.lanes, machine.lanes.spread(address)[:, 0].view(np.int32) >> 2
    reach = lanes.launch.arch.bpermute_lanes
    return _from_lanes(lanes, x, lanes.in_wave & -reach | source & reach - 1)


@moves("llvm.amdgcn.permlane16", "llvm.amdgcn.permlanex16", operands=(0, 1))
def permlane(
    machine: "Machine", op: Instruction, old: Array, x: Array, low: Array, high: Array, idle_too: Array, zeroes: Array
) -> Array:
    lanes = machine.lanes
    lane = np.arange(lanes.launch.wave_size) if len(low) == len(high) == 1 else lanes.in_wave
    column = np.where(lane & 8, high[:, 0], low[:, 0]).astype(int) >> lane % 8 * 4 & 15
    source = (lane & -_ROW ^ _ROW * ("permlanex" in op.name)) + column
    if number(idle_too):
        return _from_any_lanes(lanes, x, source)
    return _from_lanes(lanes, x, source, None if number(zeroes) else old)


@moves("llvm.amdgcn.permlane16.swap", "llvm.amdgcn.permlane32.swap", operands=(0, 1))
def permlane_swap(machine: "Machine", op: Instruction, a: Array, b: Array, *_: Array) -> tuple[Array, Array]:
    """In each pair of runs of 16 or 32 lanes, the second run of `a` changes places with the first run of `b`."""
    lanes, run = machine.lanes, 16 if "16" in op.name else 32
    lanes.require_whole_waves(op.name)
    lane = np.arange(lanes.launch.wave_size)[None]
    return (
        shuffle(b, np.where(lane & run, lane - run, -1), lanes.active, a, a),
        shuffle(a, np.where(lane & run, -1, lane + run), lanes.active, b, b),
    )


@moves("llvm.amdgcn.readlane")
def readlane(machine: "Machine", op: Instruction, x: Array, lane: Array) -> Array:
    lanes = machine.lanes
    return _from_any_lanes(lanes, x, lane.repeat(lanes.launch.wave_size) if len(lane) == 1 else lane[:, 0])


@moves("llvm.amdgcn.readfirstlane")
def readfirstlane(machine: "Machine", op: Instruction, x: Array) -> Array:
    lanes, size = machine.lanes, machine.lanes.launch.wave_size
    return x if len(x) == 1 else x[lanes.of_wave(lanes.active.reshape(-1, size).argmax(axis=1).repeat(size))]


@elementwise("llvm.amdgcn.ballot", "llvm.nvvm.vote.ballot.sync")
def ballot(machine: "Machine", op: Instruction, *operands: Array) -> Array:
    """A bit for each lane of the wave that is active and votes yes. NVIDIA's first operand only names those lanes."""
    lanes, size = machine.lanes, machine.lanes.launch.wave_size
    votes = (lanes.spread(operands[-1])[:, 0].astype(bool) & lanes.active).reshape(-1, size)
    masks = (votes.astype(np.uint64) << np.arange(size, dtype=np.uint64)).sum(axis=1, dtype=np.uint64)
    return wrapped(masks.repeat(size)[:, None], result_type(op))


@elementwise("llvm.amdgcn.mbcnt.lo", "llvm.amdgcn.mbcnt.hi")
def mbcnt(machine: "Machine", op: Instruction, mask: Array, base: Array) -> Any:
    """Counts the bits of one half of a mask that stand for lanes before this one."""
    before = machine.lanes.in_wave[:, None] - 32 * op.name.endswith("hi") > np.arange(32)
    return base + (before & (mask >> np.arange(32, dtype=np.uint32) & 1 == 1)).sum(
        axis=1, keepdims=True, dtype=np.uint32
    )


# Arithmetic

_APPROXIMATED: dict[str, Callable[[Array], Any]] = {
    **{"rcp": np.reciprocal, "rsq": lambda x: 1 / np.sqrt(x), "sqrt": np.sqrt, "exp2": np.exp2, "log": np.log2},
    **{"sin": lambda x: np.sin(x % 1 * 2 * np.pi), "cos": lambda x: np.cos(x % 1 * 2 * np.pi)},
}


@elementwise(*(f"llvm.amdgcn.{name}" for name in _APPROXIMATED))
def approximated(op: Instruction, x: Array) -> Array:
    """These instructions have no subnormal floats, whatever the kernel's mode."""
    function = _APPROXIMATED[op.name.split(".")[2]]
    return flush(floats.rounded(function, flush(x))) if x.dtype == np.float32 else floats.rounded(function, x)


@elementwise("llvm.amdgcn.fract")
def fract(op: Instruction, x: Array) -> Any:
    return np.minimum(x - np.floor(x), np.nextafter(x.dtype.type(1), x.dtype.type(0)))


@elementwise("llvm.amdgcn.frexp.mant", "llvm.amdgcn.frexp.exp")
def frexp(op: Instruction, x: Array) -> Array:
    fraction, exponent = np.frexp(x)
    return fraction if "mant" in op.name else wrapped(np.where(np.isfinite(x), exponent, 0), result_type(op))


@elementwise("llvm.amdgcn.fmed3")
def median(op: Instruction, a: Array, b: Array, c: Array) -> Array:
    """With a NaN among them, the least of the others."""
    low, high = extreme(a, b, False), extreme(a, b, True)
    middle = extreme(low, extreme(high, c, False), True)
    return np.where(np.isnan(a) | np.isnan(b) | np.isnan(c), extreme(low, c, False), middle)


@elementwise("llvm.amdgcn.sdot4", "llvm.amdgcn.udot4", "llvm.amdgcn.sudot4")
def dot4(op: Instruction, *operands: Array) -> Array:
    *factors, start, clamps = operands
    if "sudot" in op.name:
        signs, factors = [number(sign) for sign in factors[::2]], factors[1::2]
    else:
        signs = ["sdot" in op.name] * 2
    a, b = (np.ascontiguousarray(x).view("i1" if s else "u1").astype(int) for x, s in zip(factors, signs, strict=True))
    is_signed = ".udot" not in op.name
    total = (a * b).sum(axis=1, keepdims=True) + (signed(start, 32) if is_signed else start)
    return wrapped(floats.saturated(total, 32, is_signed) if number(clamps) else total, result_type(op))


@elementwise(*(f"llvm.amdgcn.cvt.{form}f32.{name}" for form in ("", "pk.") for name in ("fp8", "bf8")))
def from_fp8(machine: "Machine", op: Instruction, packed: Array, which: Array) -> Array:
    count, dtype = result_type(op).count, machine.lanes.launch.arch.fp8_type(op.name[-3:])
    every = np.ascontiguousarray(packed).view(dtype)
    return every[:, number(which) * count :][:, :count].astype(np.float32)


@elementwise("llvm.amdgcn.cvt.pk.fp8.f32", "llvm.amdgcn.cvt.pk.bf8.f32")
def to_fp8(machine: "Machine", op: Instruction, a: Array, b: Array, old: Array, upper: Array) -> Any:
    """Into one half of `old`. What is too large becomes NaN, or infinite in a format that has that."""
    dtype, shift = machine.lanes.launch.arch.fp8_type(op.name.split(".")[4]), 16 * number(upper)
    low, high = (x.astype(dtype).view(np.uint8).astype(np.uint32) for x in (a, b))
    return old & np.uint32(0xFFFF0000 >> shift) | (high << 8 | low) << shift
