"""NVIDIA's intrinsics, from LLVM's NVPTX user guide and the PTX manual."""

import functools
from collections.abc import Callable

from conformance.emulator.code import bits
from conformance.emulator.code.builder import Node
from conformance.emulator.instructions import access, floats
from conformance.emulator.instructions.amdgpu import axis_of
from conformance.emulator.instructions.floats import DOUBLE, FLOAT
from conformance.emulator.instructions.meaning import Context, elementwise, number, operand_type, result_type, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.native.structs import BLOCK, GRID
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value


@elementwise("llvm.nvvm.read.ptx.sreg.ntid.*", "llvm.nvvm.read.ptx.sreg.nctaid.*")
def launch_size(b: Context, op: Instruction) -> Node:
    return b.uniform(32, (BLOCK if ".ntid." in op.name else GRID) + axis_of(op))


@elementwise("llvm.nvvm.read.ptx.sreg.laneid")
def lane_id(b: Context, op: Instruction) -> Node:
    return b.lane


@elementwise("llvm.nvvm.shfl.sync.*")
def shuffle(b: Context, op: Instruction, members: Node, x: Node, which: Node, limits: Node) -> Node | tuple[Node, Node]:
    """`limits` holds a bound, and a mask that cuts the warp into segments. What an idle lane gives is undefined."""
    lane, mode, which, segment = b.lane, op.name.split(".")[4], which & 31, limits >> 8 & 31
    bound = lane & segment | limits & 31 & ~segment
    source = lane & segment | which & ~segment if mode == "idx" else b.integer(_SHUFFLES[mode], lane, which)
    is_valid = b.compare("sge" if mode == "up" else "sle", source, bound)
    moved = b.shuffle(x, b.select(is_valid, source, lane), b.undefined(x.bits))
    return (moved, is_valid) if op.name.endswith("p") else moved


_SHUFFLES = {"up": "sub", "down": "add", "bfly": "xor"}
_REDUCTIONS = {**{name: name for name in "add and or xor umin umax".split()}, "min": "smin", "max": "smax"}


@elementwise(*(f"llvm.nvvm.redux.sync.{name}" for name in _REDUCTIONS))
def redux(b: Context, op: Instruction, x: Node, members: Node) -> Node:
    b.require_whole_wave(op.name)
    b.require(b.compare("eq", members, -1), f"{op.name} on part of a warp")
    for distance in (1, 2, 4, 8, 16):
        x = b.integer(_REDUCTIONS[op.name.rpartition(".")[2]], x, b.shuffle(x, b.lane ^ distance, 0))
    return x


@whole("llvm.nvvm.ldmatrix.sync.aligned.m8n8.*")
def ldmatrix(b: Context, op: Instruction, pointer: Value) -> Value:
    """Lanes 8m to 8m + 7 point at the rows of matrix m, and each lane gets two neighbours in a row, or in a column."""
    b.require_whole_wave(op.name)

    def read(owner: Callable[[int], int], column: Callable[[int], int], size: int) -> list[Node]:
        row = access.of_lane(b, pointer[0], b.by_lane(32, owner))
        return access.read_bytes(b, access.moved(b, row, b.by_lane(32, column), 2), size)

    def matrix(first: int) -> Value:
        if ".trans" not in op.name:
            return read(lambda lane: first + lane // 4, lambda lane: lane % 4 * 2, 4)
        low = read(lambda lane: first + lane % 4 * 2, lambda lane: lane // 4, 2)
        high = read(lambda lane: first + lane % 4 * 2 + 1, lambda lane: lane // 4, 2)
        return [bits.joined(b, low + high)]

    matrices = [matrix(8 * n) for n in range(int(op.name.split(".")[6][1:]))]
    return matrices if len(matrices) > 1 else matrices[0]


# Arithmetic. A name goes on with modifiers: a rounding or `approx`, `ftz`, and a letter for the type.

_PRIMITIVES = {
    **{name: name for name in "sin cos tanh sqrt floor ceil trunc".split()},
    **{"ex2": "exp2", "lg2": "log2", "round": "rint", "div": "fdiv", "add": "fadd", "mul": "fmul"},
}
_MODIFIERS = {"approx", "full", "ftz", "rn", "f", "d", "f32", "f64"}
_DIRECTIONS = {"rm": -1, "rp": 1, "rz": 0}
_MODES = ("rz", "rn", "rp", "rm")  # as an operand


def _of_doubles(b: Context, name: str, x: Node, *others: Node) -> Node:
    match name:
        case "rcp" | "rsqrt":
            divisor = floats.primitive(b, "sqrt", x) if name == "rsqrt" else x
            return floats.primitive(b, "fdiv", floats.constant(b, 1), divisor)
        case "fmin" | "fmax":
            return floats.extreme(b, DOUBLE, x, others[0], name == "fmax")
        case "saturate":
            return floats.extreme(
                b, DOUBLE, floats.extreme(b, DOUBLE, x, floats.constant(b, 0), True), floats.constant(b, 1), False
            )
    return floats.primitive(b, _PRIMITIVES[name], x, *others)


@elementwise(*(f"llvm.nvvm.{name}.*" for name in (*_PRIMITIVES, *"rcp rsqrt fmin fmax saturate fma fadd fmul".split())))
def function(b: Context, op: Instruction, *operands: Node) -> Node:
    _, _, name, *modifiers = op.name.split(".")
    type = result_type(op)
    if not operand_type(op, -1).is_float:  # since LLVM 24, a rounding is no part of the name
        name = {"fadd": "add", "fmul": "mul"}.get(name, name)
        modifiers, operands = [*modifiers, _MODES[number(operands[-1])]], operands[:-1]
    directed = [_DIRECTIONS[word] for word in modifiers if word in _DIRECTIONS]
    if {*modifiers} - _MODIFIERS - {*_DIRECTIONS} or (
        directed and not (type.bits == 32 and name in ("add", "mul", "fma"))
    ):
        raise not_modelled(op.name)
    flushes = "ftz" in modifiers and type.bits == 32
    operands = tuple(map(b.flush, operands)) if flushes else operands
    if directed:
        result = floats.primitive(b, "fma_towards", *_as_fma(b, name, *operands), x=directed[0])
    elif name == "div" and "approx" in modifiers:
        result = _approximate_quotient(b, op, *operands)
    elif name == "fma":
        result = floats.fma(b, op, *operands)
    else:
        result = floats.in_double(b, type, functools.partial(_of_doubles, b, name), *operands)
    return b.flush(result) if flushes else result


def _as_fma(b: Context, name: str, x: Node, y: Node, *z: Node) -> tuple[Node, ...]:
    if name == "add":
        return x, floats.constant(b, 1, FLOAT), y
    return (x, y, (x ^ y) & 1 << 31) if name == "mul" else (x, y, *z)  # a zero of the product's sign changes nothing


def _approximate_quotient(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    """It multiplies by a reciprocal that has no subnormals."""
    is_huge = floats.compare(b, "ogt", floats.fabs(b, op, y), floats.constant(b, 2.0**126, FLOAT))
    return b.select(is_huge, floats.primitive(b, "fmul", x, y & 1 << 31), floats.primitive(b, "fdiv", x, y))


_ROUNDINGS = {"rn": "rint", "rz": "trunc", "rm": "floor", "rp": "ceil"}


@elementwise(*(f"llvm.nvvm.{source}2{target}.*" for source in "fd" for target in ("i", "ui", "ll", "ull")))
def to_integer(b: Context, op: Instruction, x: Node) -> Node:
    """Or, as `d2i.hi` and `d2i.lo`, half of the bits."""
    _, _, name, how, *rest = op.name.split(".")
    if how in ("hi", "lo"):
        return b.field(x, 32 * (how == "hi"), 32)
    wide = floats.to_double(b, b.flush(x) if "ftz" in rest and x.bits == 32 else x, operand_type(op))
    width = result_type(op).bits
    result = floats.saturated(b, floats.primitive(b, _ROUNDINGS[how], wide), width, name[2] != "u")
    of_nan = b.constant(width, 1 << width - 1 if name[0] == "d" or width == 64 else 0)
    return b.select(floats.compare(b, "uno", wide, wide), of_nan, result)


@elementwise("llvm.nvvm.lohi.i2d")
def from_halves(b: Context, op: Instruction, low: Node, high: Node) -> Node:
    return b.pack(low, high)


@elementwise("llvm.nvvm.mulhi.*")
def high_product(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    wide_x, wide_y = (b.resize(each, 2 * x.bits, is_signed=".u" not in op.name) for each in (x, y))
    return b.field(wide_x * wide_y, x.bits, x.bits)
