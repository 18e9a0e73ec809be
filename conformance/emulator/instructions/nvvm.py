"""NVIDIA's intrinsics, from LLVM's NVPTX user guide and the PTX manual."""

from collections.abc import Callable

from conformance.emulator.builder import Node, OpBuilder
from conformance.emulator.errors import not_modelled
from conformance.emulator.instructions import floats
from conformance.emulator.instructions.amdgpu import axis_of
from conformance.emulator.instructions.floats import FLOAT
from conformance.emulator.instructions.handlers import elementwise, handles, immediate
from conformance.emulator.instructions.memory import advance, pointer_of_lane, read_bytes
from conformance.emulator.llvm_ir import Instruction
from conformance.emulator.native.library import BLOCK, GRID
from conformance.emulator.values import Value

_SHUFFLES = {"up": "sub", "down": "add", "bfly": "xor"}
_REDUCTIONS = {**{name: name for name in "add and or xor umin umax".split()}, "min": "smin", "max": "smax"}


@elementwise("llvm.nvvm.read.ptx.sreg.ntid.*", "llvm.nvvm.read.ptx.sreg.nctaid.*")
def launch_size(b: OpBuilder, op: Instruction) -> Node:
    return b.uniform(32, (BLOCK if ".ntid." in op.name else GRID) + axis_of(op))


@elementwise("llvm.nvvm.read.ptx.sreg.laneid")
def lane_id(b: OpBuilder, op: Instruction) -> Node:
    return b.lane


@elementwise("llvm.nvvm.shfl.sync.*")
def shuffle(
    b: OpBuilder, op: Instruction, members: Node, x: Node, which: Node, limits: Node
) -> Node | tuple[Node, Node]:
    """`limits` holds a bound, and a mask that cuts the warp into segments. An inactive lane's value is undefined."""
    lane, mode, which, segment = b.lane, op.name.split(".")[4], which & 31, limits >> 8 & 31
    bound = lane & segment | limits & 31 & ~segment
    source = lane & segment | which & ~segment if mode == "idx" else b.integer(_SHUFFLES[mode], lane, which)
    is_valid = b.compare("sge" if mode == "up" else "sle", source, bound)
    moved = b.shuffle(x, b.select(is_valid, source, lane), b.undefined(x.bits))
    return (moved, is_valid) if op.name.endswith("p") else moved


@elementwise(*(f"llvm.nvvm.redux.sync.{name}" for name in _REDUCTIONS))
def redux(b: OpBuilder, op: Instruction, x: Node, members: Node) -> Node:
    b.require_whole_wave(op.name)
    b.require(b.compare("eq", members, -1), f"{op.name} on part of a warp")
    for distance in (1, 2, 4, 8, 16):
        x = b.integer(_REDUCTIONS[op.name.rpartition(".")[2]], x, b.shuffle(x, b.lane ^ distance, 0))
    return x


@handles("llvm.nvvm.ldmatrix.sync.aligned.m8n8.*")
def ldmatrix(b: OpBuilder, op: Instruction, pointer: Value) -> Value:
    """Lanes 8m to 8m + 7 point at the rows of matrix m, and each lane gets two neighbours in a row, or in a column."""
    b.require_whole_wave(op.name)

    def read(owner: Callable[[int], int], column: Callable[[int], int], size: int) -> list[Node]:
        row = pointer_of_lane(b, pointer[0], b.lane_constant(32, owner))
        return read_bytes(b, advance(b, row, b.lane_constant(32, column), 2), size)

    def matrix(first: int) -> Value:
        if ".trans" not in op.name:
            return read(lambda lane: first + lane // 4, lambda lane: lane % 4 * 2, 4)
        low = read(lambda lane: first + lane % 4 * 2, lambda lane: lane // 4, 2)
        high = read(lambda lane: first + lane % 4 * 2 + 1, lambda lane: lane // 4, 2)
        return [b.join(low + high)]

    matrices = [matrix(8 * n) for n in range(int(op.name.split(".")[6][1:]))]
    return matrices if len(matrices) > 1 else matrices[0]


# Arithmetic. The name of an intrinsic ends in modifiers: a rounding mode or `approx`, `ftz`, and the type.

_FUNCTIONS = {  # the function that each intrinsic computes
    **{name: name for name in "sin cos tanh sqrt rcp rsqrt floor ceil trunc fmin fmax saturate fma fadd fmul".split()},
    **{"ex2": "exp2", "lg2": "log2", "round": "rint", "div": "fdiv", "add": "fadd", "mul": "fmul"},
}
_MODIFIERS = {"approx", "full", "ftz", "rn", "f", "d", "f32", "f64"}
_DIRECTIONS = {"rm": -1, "rp": 1, "rz": 0}
_MODES = ("rz", "rn", "rp", "rm")  # the rounding modes, by the value of the operand


@elementwise(*(f"llvm.nvvm.{name}.*" for name in _FUNCTIONS))
def function(b: OpBuilder, op: Instruction, *operands: Node) -> Node:
    _, _, intrinsic, *modifiers = op.name.split(".")
    name, type = _FUNCTIONS[intrinsic], op.result_type
    if not op.operand_type(-1).format:  # since LLVM 24, the rounding mode is an operand
        modifiers, operands = [*modifiers, _MODES[immediate(operands[-1])]], operands[:-1]
    directed = [_DIRECTIONS[word] for word in modifiers if word in _DIRECTIONS]
    can_be_directed = type.bits == 32 and name in ("fadd", "fmul", "fma")
    if {*modifiers} - _MODIFIERS - {*_DIRECTIONS} or (directed and not can_be_directed):
        raise not_modelled(op.name)
    flushes = "ftz" in modifiers and type.bits == 32
    operands = tuple(map(b.flush, operands)) if flushes else operands
    if directed:
        result = floats.primitive(b, "fma_towards", *_as_fma(b, name, *operands), x=directed[0])
    elif name == "fdiv" and "approx" in modifiers:
        result = _approximate_quotient(b, op, *operands)
    elif name == "fma":
        result = floats.fma(b, op, *operands)
    else:
        result = floats.in_double(b, name, type, *operands)
    return b.flush(result) if flushes else result


def _as_fma(b: OpBuilder, name: str, x: Node, y: Node, *z: Node) -> tuple[Node, ...]:
    if name == "fadd":
        return x, floats.constant(b, 1, FLOAT), y
    return (x, y, (x ^ y) & 1 << 31) if name == "fmul" else (x, y, *z)  # adding a zero of the product's sign is exact


def _approximate_quotient(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    """`div.approx` multiplies by the reciprocal of `y`, and flushes a subnormal reciprocal to zero."""
    is_huge = floats.compare(b, "ogt", floats.fabs(b, op, y), floats.constant(b, 2.0**126, FLOAT))
    return b.select(is_huge, floats.primitive(b, "fmul", x, y & 1 << 31), floats.primitive(b, "fdiv", x, y))


_ROUNDINGS = {"rn": "rint", "rz": "trunc", "rm": "floor", "rp": "ceil"}


@elementwise(*(f"llvm.nvvm.{source}2{target}.*" for source in "fd" for target in ("i", "ui", "ll", "ull")))
def to_integer(b: OpBuilder, op: Instruction, x: Node) -> Node:
    """Converts a float to an integer. `d2i.hi` and `d2i.lo` extract half of a double's bits instead."""
    _, _, name, how, *rest = op.name.split(".")
    if how in ("hi", "lo"):
        return b.field(x, 32 * (how == "hi"), 32)
    wide = floats.to_double(b, b.flush(x) if "ftz" in rest and x.bits == 32 else x, op.operand_type())
    width = op.result_type.bits
    result = floats.saturating_integer(b, floats.primitive(b, _ROUNDINGS[how], wide), width, name[2] != "u")
    of_nan = b.constant(width, 1 << width - 1 if name[0] == "d" or width == 64 else 0)
    return b.select(floats.compare(b, "uno", wide, wide), of_nan, result)


@elementwise("llvm.nvvm.lohi.i2d")
def from_halves(b: OpBuilder, op: Instruction, low: Node, high: Node) -> Node:
    return b.pack(low, high)


@elementwise("llvm.nvvm.mulhi.*")
def high_product(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    wide_x, wide_y = (b.resize(each, 2 * x.bits, is_signed=".u" not in op.name) for each in (x, y))
    return b.field(wide_x * wide_y, x.bits, x.bits)
