"""Matrix instructions: D = A x B + C, with the elements of each spread over the lanes of a wave.

Each instruction is a `Layout`, which says where the elements are. native/matrix.c does the arithmetic for all of them:
products and sums in float64, rounded once.
"""

import functools
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from conformance.emulator.archs import Arch
from conformance.emulator.instructions.meaning import moves, number
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import FLOATS
from conformance.emulator.native.arrays import Arrangement
from conformance.emulator.native.floats import converted
from conformance.emulator.native.library import ABSENT, functions
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import ORIGIN
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine

_TYPES = {
    **{"f16": FLOATS["half"], "bf16": FLOATS["bfloat"], "f32": FLOATS["float"], "f64": FLOATS["double"]},
    **{"i8": np.dtype("i1"), "s8": np.dtype("i1"), "u8": np.dtype("u1"), "i32": np.dtype("i4"), "s32": np.dtype("i4")},
    "tf32": FLOATS["float"],
}
_FORMATS = [_TYPES[name] for name in ("f16", "bf16", "f32", "f64", "i32")]  # as in matrix.c, where 8-bit ones are next
_MFMA = re.compile(
    r"llvm\.amdgcn\.(?:mfma|smfmac)\.(\w+)\.(4|16|32)x\2x(\d+)\.?(f16|bf16|f32|f64|i8|[fb][pf]8)(?:\.1k|\.([fb][pf]8))?"
)
_SCALED_MFMA = re.compile(r"llvm\.amdgcn\.mfma\.scale\.f32\.(16|32)x\1x(\d+)\.f8f6f4\.v8i32\.v8i32")
_WMMA = re.compile(r"llvm\.amdgcn\.wmma\.(\w+)\.16x16x16\.(f16|bf16|iu8|[fb][pf]8)(?:\.([fb][pf]8))?(?:\.v\w+)*")
_MMA = re.compile(r"llvm\.nvvm\.mma\.m16n8k(\d+)\.row\.col\.(?:(f16|f32)\.\2|(bf16|tf32|s8|u8))")


class Layout(NamedTuple):
    """A wave multiplies one or more blocks. A place is an index into the wave's elements, counted lane by lane."""

    a: Array  # the place of each element, by block, row and K
    b: Array  # by block, K and column
    d: Array  # for each place of C and D, the element's index by block, row and column
    counts: tuple[int, ...]  # of the elements that a lane has of A, B and C


_Holder = Callable[[Array, Array, Array], tuple[Array, Array]]  # from a block, row and column to a lane and an element


def _layout(blocks: int, m: int, n: int, k: int, a: _Holder, b: _Holder, d: _Holder, is_sparse: bool = False) -> Layout:
    places, counts = [], []
    for holder, shape in ((a, (m, k // 2 if is_sparse else k)), (b, (k, n)), (d, (m, n))):
        lane, element = holder(*np.indices((blocks, *shape)))
        counts.append(int(element.max()) + 1)
        places.append((lane * counts[-1] + element).astype(np.int32))
    return Layout(places[0], places[1], np.argsort(places[2], axis=None).astype(np.int32), tuple(counts))


def _along_k(k: Array, groups: int, run: int) -> tuple[Array, Array]:
    """K is dealt to groups of lanes in runs of `run` elements. Returns the group, and the element within a lane."""
    return k // run % groups, k // (run * groups) * run + k % run


def _dtype(arch: Arch, name: str) -> np.dtype[Any]:
    return _TYPES[name] if name in _TYPES else arch.fp8_type(name)


# CDNA


@functools.cache
def _mfma_layout(blocks: int, size: int, k: int, itemsize: int, is_sparse: bool = False) -> Layout:
    """A lane has runs of up to 16 bytes along K, of one row of A and one column of B, and runs of a column of D.

    The blocks of A and B lie side by side in the lanes. Those of D follow each other in the registers, unless they are
    too small to fill the lanes.
    """
    groups, d_blocks = 64 // (size * blocks), blocks if size == 4 else 1

    def factor(block: Array, index: Array, step: Array, length: int) -> tuple[Array, Array]:
        group, element = _along_k(step, groups, min(length // groups, 16 // itemsize))
        return (group * blocks + block) * size + index, element

    def result(block: Array, i: Array, j: Array) -> tuple[Array, Array]:
        group, element = _along_k(i, 64 // (size * d_blocks), 1 if itemsize == 8 else 4)
        return (group * d_blocks + block % d_blocks) * size + j, block // d_blocks * (size * size // 64) + element

    return _layout(
        *(blocks, size, size, k),
        lambda block, i, step: factor(block, i, step, k // 2 if is_sparse else k),
        lambda block, step, j: factor(block, j, step, k),
        result,
        is_sparse,
    )


@functools.cache
def _mfma_form(name: str, arch: Arch, sums: int) -> tuple[Layout, list[np.dtype[Any]]]:
    """Each lane has `sums` elements of D, which tells how many blocks there are."""
    if not (found := _MFMA.fullmatch(name)):
        raise not_modelled(name)
    size, k = int(found[2]), int(found[3])
    dtypes = [_dtype(arch, each) for each in (found[4], found[5] or found[4], found[1])]
    return _mfma_layout(64 * sums // size**2, size, k, dtypes[0].itemsize, "smfmac" in name), dtypes


@moves("llvm.amdgcn.mfma.*", operands=(0, 1, 2))
def mfma(machine: "Machine", op: Instruction, a: Array, b: Array, c: Array, *modifiers: Array) -> Array:
    if any(map(number, modifiers)):
        raise not_modelled(op.name)
    return _multiply_add(machine, op, *_mfma_form(op.name, machine.lanes.launch.arch, c.shape[1]), a, b, c)


@moves("llvm.amdgcn.mfma.scale.*", operands=(0, 1, 2))
def scaled_mfma(
    machine: "Machine", op: Instruction, a: Array, b: Array, c: Array, a_format: Array, b_format: Array, *_: Array
) -> Array:
    """Only the 8-bit formats, with the constant 0 for both scales, for which LLVM selects the form without scales."""
    formats, found = (number(a_format), number(b_format)), _SCALED_MFMA.fullmatch(op.name)
    if not found or max(formats) > 1:
        raise not_modelled(f"{op.name} with elements of fewer than 8 bits")
    if any(not isinstance(scale, np.ndarray) or scale.any() for _, scale in op.operands[6::2]):
        raise not_modelled(f"{op.name} with scales")
    dtypes = [*(machine.lanes.launch.arch.fp8_types[n] for n in formats), _TYPES["f32"]]
    return _multiply_add(machine, op, _mfma_layout(1, int(found[1]), int(found[2]), 1), dtypes, a, b, c)


@moves("llvm.amdgcn.smfmac.*", operands=(0, 1, 2, 3))
def sparse_mfma(
    machine: "Machine", op: Instruction, a: Array, b: Array, c: Array, indices: Array, cbsz: Array, abid: Array
) -> Array:
    """A holds two of every four elements along K, and two bits of `indices` say which each is.

    A register has room for several sets of indices, of which ABID selects one if CBSZ is 0.
    """
    layout, dtypes = _mfma_form(op.name, machine.lanes.launch.arch, c.shape[1])
    count = layout.counts[0]
    if number(cbsz) or number(abid) >= 16 // count:
        raise not_modelled(op.name)
    if c.dtype == ORIGIN:  # the positions are not known here, so an element of D depends on a whole column of B
        return _multiply_add(machine, op, layout, dtypes, np.maximum(a, indices), b, c)
    positions = (indices >> 2 * (count * number(abid) + np.arange(count, dtype=np.uint32))).astype(np.uint8) & 3
    return _multiply_add(machine, op, layout, dtypes, a, b, c, positions)


# RDNA


@functools.cache
def _rdna3_layout(wave_size: int) -> Layout:
    """Every 16 lanes hold all of A and B, a row or a column each, and the rows of D go round them in turn."""
    copies = wave_size // 16
    return _layout(
        *(copies, 16 // copies, 16, 16),
        lambda copy, i, k: (16 * copy + copies * i + copy, k),
        lambda copy, k, j: (16 * copy + j, k),
        lambda copy, i, j: (16 * copy + j, i),
    )


@functools.cache
def _rdna4_layout(run: int) -> Layout:
    """Each half of a wave of 32 holds half of K, in runs of `run` elements, and half of the rows of D."""

    def holder(index: Array, step: Array, run: int) -> tuple[Array, Array]:
        half, element = _along_k(step, 2, run)
        return 16 * half + index, element

    return _layout(
        *(1, 16, 16, 16),
        lambda _, i, k: holder(i, k, run),
        lambda _, k, j: holder(j, k, run),
        lambda _, i, j: holder(j, i, 8),
    )


def _wmma_layout(machine: "Machine", op: Instruction, factor_type: np.dtype[Any]) -> Layout:
    launch = machine.lanes.launch
    if launch.arch.wmma_version == 3:
        return _rdna3_layout(launch.wave_size)
    if launch.arch.wmma_version == 4 and launch.wave_size == 32:
        return _rdna4_layout(8 // factor_type.itemsize)
    raise not_modelled(f"{op.name} in a wave of {launch.wave_size} on this arch")


@moves("llvm.amdgcn.wmma.f32.*", "llvm.amdgcn.wmma.f16.*", "llvm.amdgcn.wmma.bf16.*", operands=(0, 1, 2))
def wmma(machine: "Machine", op: Instruction, a: Array, b: Array, c: Array, *modifiers: Array) -> Array:
    """On RDNA 3 a result of 16 bits takes one half of each register, and the modifier says which."""
    if not (found := _WMMA.fullmatch(op.name)):
        raise not_modelled(op.name)
    dtypes = [_dtype(machine.lanes.launch.arch, each) for each in (found[2], found[3] or found[2], found[1])]
    layout = _wmma_layout(machine, op, dtypes[0])
    if c.shape[1] == layout.counts[2]:
        return _multiply_add(machine, op, layout, dtypes, a, b, c)
    used, result = slice(number(*modifiers), None, 2), machine.lanes.spread(c).copy()
    result[:, used] = _multiply_add(machine, op, layout, dtypes, a, b, c[:, used])
    return result


@moves("llvm.amdgcn.wmma.i32.*", operands=(1, 3, 4))
def wmma_integer(
    machine: "Machine", op: Instruction, a_sign: Array, a: Array, b_sign: Array, b: Array, c: Array, clamps: Array
) -> Array:
    if not _WMMA.fullmatch(op.name) or number(clamps):
        raise not_modelled(op.name)
    dtypes = [*(_TYPES["s8" if number(sign) else "u8"] for sign in (a_sign, b_sign)), _TYPES["i32"]]
    return _multiply_add(machine, op, _wmma_layout(machine, op, dtypes[0]), dtypes, a, b, c)


# NVIDIA


@functools.cache
def _mma_layout(k: int, packed: int) -> Layout:
    """Four lanes share a row of A or D, or a column of B. Registers go down by 8 rows first, then along K.

    A register has `packed` elements of A or B.
    """
    return _layout(
        *(1, 16, 8, k),
        lambda _, i, k: (i % 8 * 4 + k // packed % 4, (k // (4 * packed) * 2 + i // 8) * packed + k % packed),
        lambda _, k, j: (j * 4 + k // packed % 4, k // (4 * packed) * packed + k % packed),
        lambda _, i, j: (i % 8 * 4 + j // 2, i // 8 * 2 + j % 2),
    )


@functools.cache
def _side_by_side(registers: int, columns: int) -> Arrangement:
    return Arrangement([(register, column) for register in range(registers) for column in range(columns)])


@moves("llvm.nvvm.mma.*", operands=range(10))
def mma(machine: "Machine", op: Instruction, *registers: Array) -> tuple[Array, ...]:
    if not (found := _MMA.fullmatch(op.name)):
        raise not_modelled(op.name)
    k, name, sum_name = int(found[1]), found[3] or "f16", found[2] or ("s32" if found[3] in ("s8", "u8") else "f32")
    packed = 4 // _TYPES[name].itemsize
    steps = k // (4 * packed)
    operands = registers[: 2 * steps], registers[2 * steps : 3 * steps], registers[3 * steps :]
    a, b, c = (_side_by_side(len(each), each[0].shape[1])(*each) for each in operands)
    if name == "tf32" and c.dtype != ORIGIN:
        a, b = a & np.uint32(0xFFFFE000), b & np.uint32(0xFFFFE000)
    d = _multiply_add(machine, op, _mma_layout(k, packed), [_TYPES[name], _TYPES[name], _TYPES[sum_name]], a, b, c)
    columns = registers[-1].shape[1]
    return tuple(d[:, first : first + columns] for first in range(0, d.shape[1], columns))


# The arithmetic


def _multiply_add(
    machine: "Machine",
    op: Instruction,
    layout: Layout,
    dtypes: list[np.dtype[Any]],
    a: Array,
    b: Array,
    c: Array,
    positions: Array | None = None,
) -> Array:
    """`dtypes` are those of the elements that are packed into A, B and C. The result has the shape and type of C."""
    lanes, size = machine.lanes, machine.lanes.launch.wave_size

    def by_wave(x: Array, dtype: np.dtype[Any], count: int) -> Array:
        x = x.repeat(count // x.shape[1], axis=1) if x.dtype == ORIGIN else np.ascontiguousarray(x).view(dtype)
        if x.shape[1] != count or len(layout.d) != size * layout.counts[2]:
            raise not_modelled(op.name)
        return (x.repeat(size, axis=0) if len(x) == 1 else x).reshape(-1, size * count)

    a, b, start = map(by_wave, (a, b, c), dtypes, layout.counts)
    if c.dtype == ORIGIN:
        rows, columns = a[:, layout.a].max(axis=3), b[:, layout.b].max(axis=2)
        products = np.maximum(rows[..., None], columns[:, :, None]).reshape(-1, len(layout.d))
        return np.broadcast_to(np.maximum(products[:, layout.d], start), (lanes.count // size, len(layout.d))).reshape(
            lanes.count, -1
        )
    start = converted(start, _TYPES["f64"]) if start.itemsize == 2 else start
    d = np.empty((lanes.count // size, len(layout.d)), start.dtype)
    sparsity = ABSENT if positions is None else by_wave(positions, positions.dtype, layout.counts[0])
    if functions().multiply(
        *(a, *_format(a.dtype), layout.a, sparsity, b, *_format(b.dtype), layout.b),
        *(start, _format(start.dtype)[0], layout.d, lanes.active, d),
    ):
        raise not_modelled(f"{op.name} on part of a wave")
    return d.astype(dtypes[2], copy=False).reshape(lanes.count, -1).view(c.dtype)


@functools.cache
def _format(dtype: np.dtype[Any]) -> tuple[int, Array]:
    """Its number in matrix.c and, for a format of 8 bits, the value of each byte."""
    if dtype.itemsize > 1:
        return _FORMATS.index(dtype), ABSENT
    return len(_FORMATS), np.arange(256, dtype=np.uint8).view(dtype).astype(np.float64)
