"""Matrix instructions: D = A x B + C, with the elements of each spread over the lanes of a wave.

Each function only undoes a layout and applies it again. Products and sums are exact to float64, and rounded once.
"""

import re
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.emulator.instructions.amdgpu import fp8_type
from conformance.emulator.instructions.meaning import moves, number
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import FLOATS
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
_MFMA = re.compile(
    r"llvm\.amdgcn\.mfma\.(\w+)\.(16|32)x\2x(\d+)\.?(f16|bf16|f32|f64|i8|[fb][pf]8)(?:\.1k|\.([fb][pf]8))?"
)
_WMMA = re.compile(r"llvm\.amdgcn\.wmma\.(\w+)\.16x16x16\.(f16|bf16|iu8)(\.v\w+)*")
_MMA = re.compile(r"llvm\.nvvm\.mma\.m16n8k(\d+)\.row\.col\.(?:(f16|f32)\.\2|(bf16|tf32|s8|u8))")


@moves("llvm.amdgcn.mfma.*", operands=(0, 1, 2))
def mfma(machine: "Machine", op: Instruction, a: Array, b: Array, c: Array, *modifiers: Array) -> Array:
    """A lane has neighbours along K, of one row of A and one column of B. It has runs of four rows of D."""
    found = _MFMA.fullmatch(op.name)
    if not found or c.shape[1] * 64 != int(found[2]) ** 2 or any(map(number, modifiers)):
        raise not_modelled(op.name)
    size, arch, run = int(found[2]), machine.lanes.launch.arch, 1 if found[1] == "f64" else 4
    names = found[4], found[5] or found[4]

    def factor(x: Array, name: str) -> Array:
        x = _elements(machine, op, x, _TYPES.get(name) or fp8_type(arch, name), int(found[3]) * size // 64)
        return x.reshape(len(x), -1, size, x.shape[2]).swapaxes(1, 2).reshape(len(x), size, -1)

    start = _elements(machine, op, c, _TYPES[found[1]], c.shape[1])
    waves, shape = len(start), (64 // size, size, c.shape[1] // run, run)
    start = start.reshape(waves, *shape).transpose(0, 3, 1, 4, 2).reshape(waves, size, size)
    d = _multiply_add(factor(a, names[0]), factor(b, names[1]), start)
    return _packed(d.reshape(waves, shape[2], shape[0], run, size).transpose(0, 2, 4, 1, 3), c)


@moves("llvm.amdgcn.wmma.f32.*", "llvm.amdgcn.wmma.f16.*", "llvm.amdgcn.wmma.bf16.*", operands=(0, 1, 2))
def wmma(machine: "Machine", op: Instruction, a: Array, b: Array, c: Array, upper: Array | None = None) -> Array:
    """A result of 16 bits takes one half of each register."""
    if not (found := _WMMA.fullmatch(op.name)) or a.shape[1] != 16:
        raise not_modelled(op.name)
    used = slice(None) if upper is None else slice(number(upper), None, 2)
    result = machine.lanes.spread(c).copy()
    result[:, used] = _wmma(machine, op, (a, b, c[:, used]), [_TYPES[name] for name in (found[2], found[2], found[1])])
    return result


@moves("llvm.amdgcn.wmma.i32.*", operands=(1, 3, 4))
def wmma_integer(
    machine: "Machine", op: Instruction, a_sign: Array, a: Array, b_sign: Array, b: Array, c: Array, clamps: Array
) -> Array:
    if not _WMMA.fullmatch(op.name) or a.shape[1] != 4 or number(clamps):
        raise not_modelled(op.name)
    return _wmma(
        machine, op, (a, b, c), [*(_TYPES["s8" if number(s) else "u8"] for s in (a_sign, b_sign)), _TYPES["i32"]]
    )


def _wmma(machine: "Machine", op: Instruction, operands: tuple[Array, ...], dtypes: list[np.dtype[Any]]) -> Array:
    """RDNA 3. Every 16 lanes hold all of A and B, a row or a column each, and the rows of D go round them in turn."""
    counts = (16, 16, operands[2].shape[1])
    a, b, c = (_elements(machine, op, *each) for each in zip(operands, dtypes, counts, strict=True))
    copies = machine.lanes.launch.wave_size // 16
    a, b = a.reshape(-1, copies, 16, 16), b.reshape(-1, copies, 16, 16)
    rows = np.stack([a[:, copy, copy::copies] for copy in range(copies)], axis=1)
    d = _multiply_add(rows, b, c.reshape(len(c), copies, 16, -1).swapaxes(2, 3))
    return _packed(d.swapaxes(2, 3), operands[2])


@moves("llvm.nvvm.mma.*", operands=range(10))
def mma(machine: "Machine", op: Instruction, *registers: Array) -> tuple[Array, ...]:
    """Four lanes share a row of A or D, or a column of B. Registers go down by 8 rows first, then along K."""
    if not (found := _MMA.fullmatch(op.name)):
        raise not_modelled(op.name)
    k, name, sum_name = int(found[1]), found[3] or "f16", found[2] or ("s32" if found[3] in ("s8", "u8") else "f32")
    per_register = 4 // _TYPES[name].itemsize
    steps = k // (4 * per_register)

    def joined(first: int, last: int | None, name: str, count: int) -> Array:
        whole = np.hstack([machine.lanes.spread(x) for x in registers[first:last]])
        if name == "tf32" and whole.dtype != ORIGIN:
            whole = whole & np.uint32(0xFFFFE000)
        return _elements(machine, op, whole, _TYPES[name], count)

    a = joined(0, 2 * steps, name, k // 2).reshape(-1, 8, 4, steps, 2, per_register).transpose(0, 4, 1, 3, 2, 5)
    b = joined(2 * steps, 3 * steps, name, k // 4).reshape(-1, 8, 4, steps, per_register).swapaxes(2, 3)
    c = joined(3 * steps, None, sum_name, 4).reshape(-1, 8, 4, 2, 2).transpose(0, 3, 1, 2, 4)
    d = _multiply_add(a.reshape(-1, 16, k), b.reshape(-1, 8, k), c.reshape(-1, 16, 8))
    result = d.reshape(-1, 2, 8, 4, 2).transpose(0, 2, 3, 1, 4).reshape(machine.lanes.count, 4)
    return tuple(np.hsplit(result.view(registers[-1].dtype), len(registers) - 3 * steps))


def _elements(machine: "Machine", op: Instruction, x: Array, dtype: np.dtype[Any], count: int) -> Array:
    """By wave and lane, the `count` elements that are packed into an operand."""
    lanes = machine.lanes
    if not lanes.has_whole_waves:
        raise not_modelled(f"{op.name} on part of a wave")
    x = x.repeat(count // x.shape[1], axis=1) if x.dtype == ORIGIN else np.ascontiguousarray(x).view(dtype)
    return lanes.spread(x).reshape(-1, lanes.launch.wave_size, count)


def _multiply_add(a: Array, b_transposed: Array, c: Array) -> Any:
    if c.dtype == ORIGIN:
        return np.maximum(np.maximum(a.max(axis=-1)[..., :, None], b_transposed.max(axis=-1)[..., None, :]), c)
    total = a.astype(np.float64) @ b_transposed.astype(np.float64).swapaxes(-1, -2) + c.astype(np.float64)
    return (total.astype(np.int64) if c.dtype.kind == "i" else total).astype(c.dtype)


def _packed(d: Array, like: Array) -> Array:
    return d.reshape(-1, like.shape[1]).view(like.dtype)
