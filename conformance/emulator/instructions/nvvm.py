"""NVIDIA's intrinsics, from LLVM's NVPTX user guide and the PTX manual."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.emulator.instructions import access, floats
from conformance.emulator.instructions.amdgpu import axis_of
from conformance.emulator.instructions.meaning import elementwise, moves, number, result_type, sees_taint
from conformance.emulator.ir.literals import FILLER
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import simple_type
from conformance.emulator.native.floats import extreme, flush
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import ORIGIN, Value, parts, reinterpreted, signed, tainted, wrapped
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine


@elementwise("llvm.nvvm.read.ptx.sreg.ntid.*", "llvm.nvvm.read.ptx.sreg.nctaid.*")
def launch_size(machine: "Machine", op: Instruction) -> Array:
    launch = machine.lanes.launch
    return np.array([[(launch.block if ".ntid." in op.name else launch.grid)[axis_of(op)]]], np.uint32)


@elementwise("llvm.nvvm.read.ptx.sreg.laneid")
def lane_id(machine: "Machine", op: Instruction) -> Array:
    return machine.lanes.in_wave.astype(np.uint32)[:, None]


@elementwise("llvm.nvvm.barrier0", "llvm.nvvm.barrier.cta.sync.all", "llvm.nvvm.barrier.cta.sync.aligned.all")
def barrier(machine: "Machine", op: Instruction, *_: Array) -> Value:
    machine.barrier()
    return ()


@moves("llvm.nvvm.shfl.sync.*", operands=(1,))
def shuffle(machine: "Machine", op: Instruction, members: Array, x: Array, b: Array, c: Array) -> Value:
    """`c` holds a bound, and a mask that cuts the warp into segments. What an idle lane gives is undefined."""
    lanes, mode = machine.lanes, op.name.split(".")[4]
    lane, b, c = lanes.in_wave, b[:, 0].astype(int) & 31, c[:, 0].astype(int)
    segment = c >> 8 & 31
    bound = lane & segment | c & 31 & ~segment
    source = {"up": lane - b, "down": lane + b, "bfly": lane ^ b, "idx": lane & segment | b & ~segment}[mode]
    valid = source >= bound if mode == "up" else source <= bound
    numbers = lanes.of_wave(np.where(valid, source, lane))
    undefined = np.full((1, x.itemsize), FILLER * (x.dtype != ORIGIN), np.uint8).view(x.dtype)
    moved = np.where(lanes.active[numbers, None], lanes.spread(x)[numbers], undefined)
    return (moved, valid[:, None]) if op.name.endswith("p") else moved


_REDUCTIONS: dict[str, np.ufunc] = {
    **{"add": np.add, "and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
    **{"min": np.minimum, "max": np.maximum, "umin": np.minimum, "umax": np.maximum},
}


@moves(*(f"llvm.nvvm.redux.sync.{name}" for name in _REDUCTIONS))
def redux(machine: "Machine", op: Instruction, x: Array, members: Array) -> Array:
    lanes, name = machine.lanes, op.name.rpartition(".")[2]
    lanes.require_whole_waves(op.name)
    if (members != 0xFFFFFFFF).any():
        raise not_modelled(f"{op.name} on part of a warp")
    warps = lanes.spread(signed(x, 32) if name in ("min", "max") and x.dtype != ORIGIN else x).reshape(-1, 32)
    reduced: Array = (np.maximum if x.dtype == ORIGIN else _REDUCTIONS[name]).reduce(warps, axis=1)
    return reduced.astype(x.dtype).repeat(32)[:, None]


@sees_taint("llvm.nvvm.ldmatrix.sync.aligned.m8n8.*")
def ldmatrix(machine: "Machine", op: Instruction, pointer: Value) -> Value:
    """Lanes 8m to 8m + 7 point at the rows of matrix m, and each lane gets two neighbours in a row, or in a column."""
    lanes, (pointers, origin) = machine.lanes, parts(pointer)
    quad, within = np.divmod(lanes.in_wave[:, None], 4)
    row, column = (2 * within + np.arange(2), quad) if ".trans" in op.name else (quad, 2 * within + np.arange(2))
    row, column = np.broadcast_arrays(row, column)
    halves, word = simple_type("<2 x i16>"), simple_type("i32")
    matrices = []
    for matrix in range(int(op.name.split(".")[6][1:])):
        owners = lanes.of_wave(np.zeros(1, int))[:, None] + 8 * matrix + row
        addresses = lanes.spread(pointers)[owners, 0] + (2 * column).astype(np.uint64)
        loaded = access.read(
            machine,
            simple_type("i16"),
            tainted(addresses, None if origin is None else lanes.spread(origin)[owners, 0]),
            2,
        )
        data, taint = parts(loaded)
        matrices.append(tainted(reinterpreted(data, halves, word), taint))
    return tuple(matrices) if len(matrices) > 1 else matrices[0]


# Arithmetic. A name goes on with modifiers: a rounding or `approx`, `ftz`, and a letter for the type.

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{"ex2": np.exp2, "lg2": np.log2, "sin": np.sin, "cos": np.cos, "tanh": np.tanh, "sqrt": np.sqrt},
    **{"rsqrt": lambda x: 1 / np.sqrt(x), "rcp": np.reciprocal, "div": np.divide, "add": np.add, "mul": np.multiply},
    **{"floor": np.floor, "ceil": np.ceil, "trunc": np.trunc, "round": np.rint},
    "saturate": lambda x: np.clip(np.nan_to_num(x), 0, 1),
    "fmin": lambda a, b: extreme(a, b, False),
    "fmax": lambda a, b: extreme(a, b, True),
    "fma": lambda a, b, c: a * b + c,
}
_MODIFIERS = {"approx", "full", "ftz", "rn", "f", "d", "f32", "f64"}
_DIRECTIONS = {"rm": -np.inf, "rp": np.inf, "rz": 0.0}
_MODES = ("rz", "rn", "rp", "rm")  # as an operand


@elementwise(*(f"llvm.nvvm.{name}.*" for name in (*_FUNCTIONS, "fadd", "fmul")))
def function(op: Instruction, *operands: Array) -> Array:
    _, _, name, *modifiers = op.name.split(".")
    if operands[-1].dtype == np.uint32:  # since LLVM 24, a rounding is no part of the name
        name = {"fadd": "add", "fmul": "mul"}.get(name, name)
        modifiers, operands = [*modifiers, _MODES[number(operands[-1])]], operands[:-1]
    directed = [_DIRECTIONS[word] for word in modifiers if word in _DIRECTIONS]
    is_float32 = operands[0].dtype == np.float32
    if {*modifiers} - _MODIFIERS - {*_DIRECTIONS} or (directed and not (is_float32 and name in ("add", "mul", "fma"))):
        raise not_modelled(op.name)
    flushes = "ftz" in modifiers and is_float32
    operands = tuple(map(flush, operands)) if flushes else operands
    if directed:
        result = _rounded_towards(directed[0], name, [x.astype(np.float64) for x in operands])
    elif name == "div" and "approx" in modifiers:  # it multiplies by a reciprocal that has no subnormals
        result = np.where(np.abs(operands[1]) > 2.0**126, operands[0] * (0 / operands[1]), np.divide(*operands))
    else:
        result = floats.fused(*operands) if name == "fma" else floats.rounded(_FUNCTIONS[name], *operands)
    return flush(result) if flushes else result


def _rounded_towards(goal: float, name: str, operands: list[Array]) -> Array:
    """A product of floats is exact in float64, and Knuth's two-sum gives what a sum loses there."""
    a = operands[0] if name == "add" else operands[0] * operands[1]
    b = np.copysign(0.0, a) if name == "mul" else operands[-1]
    total = a + b
    lost = np.nan_to_num((a - (total - (total - a))) + (b - (total - a)))
    nearest = total.astype(np.float32)
    excess = (nearest - total) - lost
    is_beyond = excess * (np.sign(total) if goal == 0 else -np.sign(goal)) > 0
    return np.where(is_beyond, np.nextafter(nearest, np.float32(goal)), nearest)


_ROUNDINGS = {"rn": np.rint, "rz": np.trunc, "rm": np.floor, "rp": np.ceil}


@elementwise(*(f"llvm.nvvm.{source}2{target}.*" for source in "fd" for target in ("i", "ui", "ll", "ull")))
def to_integer(op: Instruction, x: Array) -> Array:
    """Or, as `d2i.hi` and `d2i.lo`, half of the bits."""
    _, _, name, how, *rest = op.name.split(".")
    if how in ("hi", "lo"):
        return np.ascontiguousarray(x).view(np.uint32)[:, how == "hi" :][:, :1]
    whole = _ROUNDINGS[how](flush(x) if "ftz" in rest and x.dtype == np.float32 else x)
    type = result_type(op)
    result = wrapped(floats.saturated(whole, type.bits, name[2] != "u"), type)
    return np.where(np.isnan(x) & (name[0] == "d" or type.bits == 64), type.dtype.type(1 << type.bits - 1), result)


@elementwise("llvm.nvvm.lohi.i2d")
def from_halves(op: Instruction, low: Array, high: Array) -> Any:
    return (high.astype(np.uint64) << 32 | low).view(np.float64)


@elementwise("llvm.nvvm.mulhi.*")
def high_product(op: Instruction, a: Array, b: Array) -> Array:
    bits = result_type(op).bits
    a, b = ((x if ".u" in op.name else signed(x, bits)).astype(object) for x in (a, b))
    return wrapped(a * b >> bits, result_type(op))
