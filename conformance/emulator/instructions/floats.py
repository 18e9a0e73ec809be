"""Floating-point instructions and intrinsics. A function that hardware approximates is computed in double."""

import functools
import math

import ml_dtypes
import numpy as np

from conformance.emulator.builder import Node, OpBuilder, TaintRule
from conformance.emulator.instructions.handlers import arithmetic, elementwise, flushing, handles
from conformance.emulator.llvm_ir import FLOATS, Instruction, SimpleType, StructType
from conformance.emulator.values import Value
from conformance.model.tensor import Array

FLOAT, DOUBLE = SimpleType(32, format="float"), SimpleType(64, format="double")

_LESS, _EQUAL, _GREATER, _UNORDERED = 1, 2, 4, 8  # these and the next two match native/floats.c
_IS_MAX, _KEEPS_NAN = 1, 2
_RELATIONS = {"eq": _EQUAL, "gt": _GREATER, "ge": _GREATER | _EQUAL, "lt": _LESS, "le": _LESS | _EQUAL}
_RELATIONS["ne"] = _LESS | _GREATER
_PREDICATES = {
    **{f"o{name}": mask for name, mask in _RELATIONS.items()},
    **{f"u{name}": mask | _UNORDERED for name, mask in _RELATIONS.items()},
    **{"false": 0, "ord": 7, "uno": _UNORDERED, "true": 15},
}

# Formats


def primitive(b: OpBuilder, name: str, *operands: Node, x: int = 0) -> Node:
    """Calls a primitive whose result has the format of its first operand, which is float or double."""
    return b.pure(f"{name}_{operands[0].bits}", TaintRule.FLOAT, operands[0].bits, operands, x)


def _convert(b: OpBuilder, name: str, bits: int, x: Node) -> Node:
    return b.pure(name, TaintRule.FLOAT, bits, (x,))


def widen(b: OpBuilder, x: Node, type: SimpleType) -> Node:
    """Converts a 16-bit format to float. A float or a double stays as it is."""
    return _convert(b, f"{type.format}_to_float", 32, x) if type.bits == 16 else x


def to_double(b: OpBuilder, x: Node, type: SimpleType) -> Node:
    return x if type.bits == 64 else _convert(b, "float_to_double", 64, widen(b, x, type))


def round_to(b: OpBuilder, x: Node, type: SimpleType) -> Node:
    """Converts a float or a double to that format, with a single rounding."""
    if type.bits == 64:
        return to_double(b, x, DOUBLE if x.bits == 64 else FLOAT)
    if x.bits == 64:
        x = _convert(b, "double_to_float" if type.bits == 32 else "double_to_odd_float", 32, x)
    return _convert(b, f"float_to_{type.format}", 16, x) if type.bits == 16 else x


def constant(b: OpBuilder, value: float, type: SimpleType = DOUBLE) -> Node:
    return b.constant(type.bits, int.from_bytes(np.array(value, FLOATS[type.format]).tobytes(), "little"))


def from_narrow_float(b: OpBuilder, x: Node, dtype: type, type: SimpleType = FLOAT) -> Node:
    """Converts from `dtype`, which is any numpy format of at most 8 bits."""
    table = _decoding_table(dtype, x.bits, FLOATS[type.format])
    return b.pure(f"lookup_{type.bits}", TaintRule.FLOAT, type.bits, (x,), table.ctypes.data, x.bits)


def to_narrow_float(b: OpBuilder, x: Node, dtype: type) -> Node:
    """Rounds a float to at most 8 bits. Only its upper half matters, and whether its lower half is zero."""
    index = b.field(x, 16, 16) | b.resize(b.compare("ne", b.field(x, 0, 16), 0), 16)
    table = _encoding_table(dtype)
    return b.pure("lookup_32", TaintRule.FLOAT, ml_dtypes.finfo(dtype).bits, (index,), table.ctypes.data, 16)


@functools.cache  # the cache also keeps a table alive while the engine has its address
def _decoding_table(dtype: type, bits: int, wide: type) -> Array:
    return np.arange(1 << bits, dtype=np.uint8).view(dtype).astype(wide)


@functools.cache
def _encoding_table(dtype: type) -> Array:
    with np.errstate(all="ignore"):
        floats = (np.arange(1 << 16, dtype=np.uint32) << 16).view(np.float32)
        return floats.astype(dtype).view(np.uint8).astype(np.uint32)


# Arithmetic


def binary_op(b: OpBuilder, name: str, type: SimpleType, x: Node, y: Node) -> Node:
    """Computes 16-bit formats in float. Float has over twice their precision, so rounding twice is harmless."""
    return round_to(b, primitive(b, name, widen(b, x, type), widen(b, y, type)), type)


@arithmetic("fadd", "fsub", "fmul", "fdiv")
def binary(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return binary_op(b, op.name, op.result_type, x, y)


def in_double(b: OpBuilder, name: str, type: SimpleType, *operands: Node) -> Node:
    """Computes the function `name` on doubles, and rounds the result to the operands' `type`."""
    return round_to(b, _function_of_doubles(b, name, *(to_double(b, x, type) for x in operands)), type)


def _function_of_doubles(b: OpBuilder, name: str, x: Node, *others: Node) -> Node:
    match name:
        case "canonicalize":
            return x
        case "nearbyint" | "roundeven":
            return primitive(b, "rint", x)
        case "exp10":
            return primitive(b, "pow", constant(b, 10), x)
        case "rcp" | "rsqrt":
            return primitive(b, "fdiv", constant(b, 1), primitive(b, "sqrt", x) if name == "rsqrt" else x)
        case "sin_of_turns" | "cos_of_turns":
            fraction = primitive(b, "fsub", x, primitive(b, "floor", x))
            return primitive(b, name.removesuffix("_of_turns"), primitive(b, "fmul", fraction, constant(b, math.tau)))
        case "fmin" | "fmax":
            return extreme(b, DOUBLE, x, others[0], is_max=name == "fmax")
        case "saturate":
            at_least_zero = extreme(b, DOUBLE, x, constant(b, 0), is_max=True)
            return extreme(b, DOUBLE, at_least_zero, constant(b, 1), is_max=False)
    return primitive(b, name, x, *others)


@arithmetic(*(f"llvm.{name}" for name in "sqrt pow exp exp2 exp10 log log2 log10 sin cos tan tanh".split()), "frem")
@arithmetic(*(f"llvm.{name}" for name in "floor ceil trunc round rint nearbyint roundeven canonicalize".split()))
def function(b: OpBuilder, op: Instruction, *operands: Node) -> Node:
    return in_double(b, op.name.removeprefix("llvm.").partition(".")[0], op.result_type, *operands)


@arithmetic("llvm.fma", "llvm.fmuladd")
def fma(b: OpBuilder, op: Instruction, x: Node, y: Node, z: Node) -> Node:
    return in_double(b, "fma", op.result_type, x, y, z) if x.bits == 16 else primitive(b, "fma", x, y, z)


def _sign_bit(x: Node) -> int:
    return 1 << x.bits - 1


@elementwise("fneg")
def fneg(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return x ^ _sign_bit(x)


@elementwise("llvm.fabs", "llvm.nvvm.fabs")
def fabs(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return x & ~_sign_bit(x)


@elementwise("llvm.copysign")
def copysign(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return x & ~_sign_bit(x) | y & _sign_bit(y)


def extreme(b: OpBuilder, type: SimpleType, x: Node, y: Node, is_max: bool, keeps_nan: bool = False) -> Node:
    """The maximum or the minimum, with -0 below +0. A NaN wins over a number only if `keeps_nan`."""
    how = _IS_MAX * is_max | _KEEPS_NAN * keeps_nan
    return round_to(b, primitive(b, "extreme", widen(b, x, type), widen(b, y, type), x=how), type)


@arithmetic(*(f"llvm.{side}{kind}" for side in ("min", "max") for kind in ("num", "imum", "imumnum")))
def min_max(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    name = op.name.split(".")[1]
    return extreme(b, op.result_type, x, y, name.startswith("max"), name.endswith("imum"))


def compare(b: OpBuilder, predicate: str, x: Node, y: Node) -> Node:
    """Compares two floats or two doubles."""
    return b.pure(f"fcmp_{x.bits}", TaintRule.FLOAT, 1, (x, y), _PREDICATES[predicate])


@arithmetic("fcmp")
def fcmp(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return compare(b, op.words[0], widen(b, x, op.operand_type()), widen(b, y, op.operand_type()))


@elementwise("llvm.is.fpclass", "llvm.amdgcn.class")
def is_class(b: OpBuilder, op: Instruction, x: Node, classes: Node) -> Node:
    """The bits of `classes` are: signalling NaN, quiet NaN, then the eight classes from -inf up to +inf."""
    fraction_bits, size = int(ml_dtypes.finfo(FLOATS[op.operand_type().format]).nmant), fabs(b, op, x)
    infinity = _sign_bit(x) - (1 << fraction_bits)
    steps = (b.resize(b.compare("uge", size, least), 32) for least in (1, 1 << fraction_bits, infinity))
    rank = functools.reduce(Node.__add__, steps)
    of_number = b.select(b.field(x, x.bits - 1, 1), b.constant(32, 5) - rank, rank + 6)
    index = b.select(b.compare("ugt", size, infinity), b.resize(b.field(x, fraction_bits - 1, 1), 32), of_number)
    return b.field(classes >> index, 0, 1)


@arithmetic("llvm.ldexp")
def ldexp(b: OpBuilder, op: Instruction, x: Node, exponent: Node) -> Node:
    steps = b.resize(exponent, 32, is_signed=True)
    return round_to(b, primitive(b, "ldexp", to_double(b, x, op.result_type), steps), op.result_type)


def fraction_and_exponent(b: OpBuilder, x: Node, type: SimpleType, exponent_bits: int) -> tuple[Node, Node]:
    wide = to_double(b, x, type)
    exponent = b.resize(_convert(b, "exponent_64", 32, wide), exponent_bits, is_signed=True)
    return round_to(b, primitive(b, "fraction", wide), type), exponent


@arithmetic("llvm.frexp")
def frexp(b: OpBuilder, op: Instruction, x: Node) -> tuple[Node, Node]:
    assert isinstance(op.type, StructType) and isinstance(op.type.members[1], SimpleType)
    return fraction_and_exponent(b, x, op.operand_type(), op.type.members[1].bits)


# Conversions


@arithmetic("fptrunc", "fpext")
def convert(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return round_to(b, widen(b, x, op.operand_type()), op.result_type)


def from_integer(b: OpBuilder, x: Node, is_signed: bool, type: SimpleType) -> Node:
    source = "i32" if x.bits < 32 + is_signed else "i64" if x.bits < 64 + is_signed else "u64"
    target, bits = ("float", 32) if type.bits == 32 else ("double", 64)
    b.require(b.constant(1, x.bits <= 64), f"a conversion of i{x.bits} to a float")
    wide = b.resize(x, int(source[1:]), is_signed)
    return round_to(b, b.pure(f"{source}_to_{target}", TaintRule.INTEGER, bits, (wide,)), type)


@elementwise("sitofp", "uitofp")
def to_float(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return from_integer(b, x, op.name == "sitofp", op.result_type)


def saturating_integer(b: OpBuilder, x: Node, bits: int, is_signed: bool) -> Node:
    """Truncates a double to an integer, clamped to the range of that many bits. NaN gives 0."""
    b.require(b.constant(1, bits <= 64), f"a conversion of a float to i{bits}")
    return b.resize(b.pure("double_to_integer", TaintRule.FLOAT, 64, (x,), is_signed, min(bits, 64)), bits)


@elementwise("fptosi", "fptoui")
def to_integer(b: OpBuilder, op: Instruction, x: Node) -> Node:
    """A result out of range is poison. Both vendors saturate it, in a register of 32 bits or more."""
    bits = op.result_type.bits
    return b.resize(saturating_integer(b, to_double(b, x, op.operand_type()), max(bits, 32), op.name == "fptosi"), bits)


@elementwise("llvm.fptosi.sat", "llvm.fptoui.sat")
def to_integer_saturating(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return saturating_integer(b, to_double(b, x, op.operand_type()), op.result_type.bits, "fptosi" in op.name)


# Reductions


@handles("llvm.vector.reduce.fadd", "llvm.vector.reduce.fmul")
@flushing
def reduce_in_order(b: OpBuilder, op: Instruction, start: Value, vector: Value) -> Value:
    return [functools.reduce(functools.partial(binary_op, b, op.name.split(".")[3], op.result_type), vector, start[0])]


@handles(*(f"llvm.vector.reduce.f{side}{kind}" for side in ("min", "max") for kind in ("", "imum")))
@flushing
def reduce_extreme(b: OpBuilder, op: Instruction, vector: Value) -> Value:
    name = op.name.split(".")[3]
    is_max, keeps_nan = name.startswith("fmax"), name.endswith("imum")
    return [functools.reduce(lambda x, y: extreme(b, op.result_type, x, y, is_max, keeps_nan), vector)]
