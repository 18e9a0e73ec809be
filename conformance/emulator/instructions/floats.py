"""Floating-point instructions and intrinsics. Functions that hardware approximates are rounded from double."""

import functools
from collections.abc import Callable
from typing import Any

import ml_dtypes
import numpy as np

from conformance.emulator.code.builder import Node, Taint
from conformance.emulator.instructions.meaning import (
    Context,
    arithmetic,
    elementwise,
    flushing,
    operand_type,
    result_type,
    whole,
)
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import FLOATS, Simple, Struct, simple_type
from conformance.emulator.values import Value
from conformance.model.arrays import Array

FLOAT, DOUBLE = simple_type("float"), simple_type("double")

_LESS, _EQUAL, _GREATER, _UNORDERED = 1, 2, 4, 8  # as in native/floats.c, and so are the next two
_IS_MAX, _KEEPS_NAN = 1, 2
_RELATIONS = {"eq": _EQUAL, "gt": _GREATER, "ge": _GREATER | _EQUAL, "lt": _LESS, "le": _LESS | _EQUAL}
_RELATIONS["ne"] = _LESS | _GREATER
_PREDICATES = {
    **{f"o{name}": mask for name, mask in _RELATIONS.items()},
    **{f"u{name}": mask | _UNORDERED for name, mask in _RELATIONS.items()},
    **{"false": 0, "ord": 7, "uno": _UNORDERED, "true": 15},
}

# Formats


def primitive(b: Context, name: str, *operands: Node, x: int = 0) -> Node:
    """One whose result has the format of its first operand, which is float or double."""
    return b.pure(f"{name}_{operands[0].bits}", Taint.FLOAT, operands[0].bits, operands, x)


def _converted(b: Context, name: str, bits: int, x: Node) -> Node:
    return b.pure(name, Taint.FLOAT, bits, (x,))


def _name(type: Simple) -> str:
    return "half" if type.dtype == FLOATS["half"] else "bfloat"


def widened(b: Context, x: Node, type: Simple) -> Node:
    """As a float, unless it is a double."""
    return _converted(b, f"{_name(type)}_to_float", 32, x) if type.bits == 16 else x


def to_double(b: Context, x: Node, type: Simple) -> Node:
    return x if type.bits == 64 else _converted(b, "float_to_double", 64, widened(b, x, type))


def rounded(b: Context, x: Node, type: Simple) -> Node:
    """A float or a double, rounded once to that format."""
    if type.bits == 64:
        return to_double(b, x, DOUBLE if x.bits == 64 else FLOAT)
    if x.bits == 64:
        x = _converted(b, "double_to_float" if type.bits == 32 else "double_to_odd_float", 32, x)
    return _converted(b, f"float_to_{_name(type)}", 16, x) if type.bits == 16 else x


def constant(b: Context, value: float, type: Simple = DOUBLE) -> Node:
    return b.constant(type.bits, int.from_bytes(np.array(value, type.dtype).tobytes(), "little"))


def in_double(b: Context, type: Simple, function: Callable[..., Node], *operands: Node) -> Node:
    return rounded(b, function(*(to_double(b, x, type) for x in operands)), type)


def from_small(b: Context, x: Node, dtype: np.dtype[Any], type: Simple = FLOAT) -> Node:
    """`x` is a number of 8 bits or fewer, in any format of numpy's."""
    table = _values(dtype, x.bits, type.dtype)
    return b.pure(f"lookup_{type.bits}", Taint.FLOAT, type.bits, (x,), table.ctypes.data, x.bits)


def to_small(b: Context, x: Node, dtype: np.dtype[Any]) -> Node:
    """Rounds a float to a format of 8 bits or fewer. Its upper half decides that, and whether the rest is zero."""
    index = b.field(x, 16, 16) | b.resize(b.compare("ne", b.field(x, 0, 16), 0), 16)
    return b.pure("lookup_32", Taint.FLOAT, ml_dtypes.finfo(dtype).bits, (index,), _encodings(dtype).ctypes.data, 16)


@functools.cache  # which also keeps the tables where they are
def _values(dtype: np.dtype[Any], bits: int, wide: np.dtype[Any]) -> Array:
    return np.arange(1 << bits, dtype=np.uint8).view(dtype).astype(wide)


@functools.cache
def _encodings(dtype: np.dtype[Any]) -> Array:
    with np.errstate(all="ignore"):
        return (
            (np.arange(1 << 16, dtype=np.uint32) << 16).view(np.float32).astype(dtype).view(np.uint8).astype(np.uint32)
        )


# Arithmetic


def basic(b: Context, name: str, type: Simple, x: Node, y: Node) -> Node:
    """A float has over twice the precision of the 16-bit formats, so rounding twice gives what rounding once would."""
    return rounded(b, primitive(b, name, widened(b, x, type), widened(b, y, type)), type)


@arithmetic("fadd", "fsub", "fmul", "fdiv")
def binary(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return basic(b, op.name, result_type(op), x, y)


_FUNCTIONS = {
    **{name: name for name in "sqrt exp exp2 log log2 log10 sin cos tan tanh floor ceil trunc rint round pow".split()},
    **{"nearbyint": "rint", "roundeven": "rint"},
}


@arithmetic("frem", *(f"llvm.{name}" for name in _FUNCTIONS))
def function(b: Context, op: Instruction, *operands: Node) -> Node:
    name = op.name if op.name == "frem" else _FUNCTIONS[op.name.split(".")[1]]
    return in_double(b, result_type(op), functools.partial(primitive, b, name), *operands)


@arithmetic("llvm.exp10")
def exp10(b: Context, op: Instruction, x: Node) -> Node:
    return in_double(b, result_type(op), functools.partial(primitive, b, "pow", constant(b, 10)), x)


@arithmetic("llvm.canonicalize")
def canonicalize(b: Context, op: Instruction, x: Node) -> Node:
    return in_double(b, result_type(op), lambda wide: wide, x)


@arithmetic("llvm.fma", "llvm.fmuladd")
def fma(b: Context, op: Instruction, x: Node, y: Node, z: Node) -> Node:
    fused = functools.partial(primitive, b, "fma")
    return in_double(b, result_type(op), fused, x, y, z) if x.bits == 16 else fused(x, y, z)


def _sign(x: Node) -> int:
    return 1 << x.bits - 1


@elementwise("fneg")
def fneg(b: Context, op: Instruction, x: Node) -> Node:
    return x ^ _sign(x)


@elementwise("llvm.fabs", "llvm.nvvm.fabs")
def fabs(b: Context, op: Instruction, x: Node) -> Node:
    return x & ~_sign(x)


@elementwise("llvm.copysign")
def copysign(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return x & ~_sign(x) | y & _sign(y)


def extreme(b: Context, type: Simple, x: Node, y: Node, is_max: bool, keeps_nan: bool = False) -> Node:
    """The greater or the lesser, where -0 is less than +0. Of a NaN and a number, the NaN only if `keeps_nan`."""
    how = _IS_MAX * is_max | _KEEPS_NAN * keeps_nan
    return rounded(b, primitive(b, "extreme", widened(b, x, type), widened(b, y, type), x=how), type)


@arithmetic(*(f"llvm.{side}{kind}" for side in ("min", "max") for kind in ("num", "imum", "imumnum")))
def min_max(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    name = op.name.split(".")[1]
    return extreme(b, result_type(op), x, y, name.startswith("max"), name.endswith("imum"))


def compare(b: Context, predicate: str, x: Node, y: Node) -> Node:
    """Of two floats or two doubles."""
    return b.pure(f"fcmp_{x.bits}", Taint.FLOAT, 1, (x, y), _PREDICATES[predicate])


@arithmetic("fcmp")
def fcmp(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return compare(b, op.words[0], widened(b, x, operand_type(op)), widened(b, y, operand_type(op)))


@elementwise("llvm.is.fpclass", "llvm.amdgcn.class")
def is_class(b: Context, op: Instruction, x: Node, classes: Node) -> Node:
    """From bit 0: signalling NaN, quiet NaN, then from -inf through normal, subnormal and both zeros to +inf."""
    fraction_bits, size = int(ml_dtypes.finfo(operand_type(op).dtype).nmant), fabs(b, op, x)
    infinity = _sign(x) - (1 << fraction_bits)
    steps = (b.resize(b.compare("uge", size, least), 32) for least in (1, 1 << fraction_bits, infinity))
    rank = functools.reduce(Node.__add__, steps)
    of_number = b.select(b.field(x, x.bits - 1, 1), b.constant(32, 5) - rank, rank + 6)
    index = b.select(b.compare("ugt", size, infinity), b.resize(b.field(x, fraction_bits - 1, 1), 32), of_number)
    return b.field(classes >> index, 0, 1)


@arithmetic("llvm.ldexp")
def ldexp(b: Context, op: Instruction, x: Node, exponent: Node) -> Node:
    steps = b.resize(exponent, 32, is_signed=True)
    return in_double(b, result_type(op), lambda wide: primitive(b, "ldexp", wide, steps), x)


def fraction_and_exponent(b: Context, x: Node, type: Simple, exponent_bits: int) -> tuple[Node, Node]:
    wide = to_double(b, x, type)
    exponent = b.resize(_converted(b, "exponent_64", 32, wide), exponent_bits, is_signed=True)
    return rounded(b, primitive(b, "fraction", wide), type), exponent


@arithmetic("llvm.frexp")
def frexp(b: Context, op: Instruction, x: Node) -> tuple[Node, Node]:
    assert isinstance(op.type, Struct) and isinstance(op.type.members[1], Simple)
    return fraction_and_exponent(b, x, operand_type(op), op.type.members[1].bits)


# Conversions


@arithmetic("fptrunc", "fpext")
def convert(b: Context, op: Instruction, x: Node) -> Node:
    return rounded(b, widened(b, x, operand_type(op)), result_type(op))


def from_integer(b: Context, x: Node, is_signed: bool, type: Simple) -> Node:
    source = "i32" if x.bits < 32 + is_signed else "i64" if x.bits < 64 + is_signed else "u64"
    target, bits = ("float", 32) if type.bits == 32 else ("double", 64)
    b.require(b.constant(1, x.bits <= 64), f"a conversion of i{x.bits} to a float")
    return rounded(
        b, b.pure(f"{source}_to_{target}", Taint.INTEGER, bits, (b.resize(x, int(source[1:]), is_signed),)), type
    )


@elementwise("sitofp", "uitofp")
def to_float(b: Context, op: Instruction, x: Node) -> Node:
    return from_integer(b, x, op.name == "sitofp", result_type(op))


def saturated(b: Context, x: Node, bits: int, is_signed: bool) -> Node:
    """A double, towards zero and into that range. NaN gives 0."""
    b.require(b.constant(1, bits <= 64), f"a conversion of a float to i{bits}")
    return b.resize(b.pure("double_to_integer", Taint.FLOAT, 64, (x,), is_signed, min(bits, 64)), bits)


@elementwise("fptosi", "fptoui")
def to_integer(b: Context, op: Instruction, x: Node) -> Node:
    """Out of range it is poison. Both vendors saturate, in a register of 32 bits or more."""
    bits = result_type(op).bits
    return b.resize(saturated(b, to_double(b, x, operand_type(op)), max(bits, 32), op.name == "fptosi"), bits)


@elementwise("llvm.fptosi.sat", "llvm.fptoui.sat")
def to_integer_saturating(b: Context, op: Instruction, x: Node) -> Node:
    return saturated(b, to_double(b, x, operand_type(op)), result_type(op).bits, "fptosi" in op.name)


# Reductions


@whole("llvm.vector.reduce.fadd", "llvm.vector.reduce.fmul")
@flushing
def reduce_in_order(b: Context, op: Instruction, start: Value, vector: Value) -> Value:
    return [functools.reduce(functools.partial(basic, b, op.name.split(".")[3], result_type(op)), vector, start[0])]


@whole(*(f"llvm.vector.reduce.f{side}{kind}" for side in ("min", "max") for kind in ("", "imum")))
@flushing
def reduce_extreme(b: Context, op: Instruction, vector: Value) -> Value:
    name = op.name.split(".")[3]
    is_max, keeps_nan = name.startswith("fmax"), name.endswith("imum")
    return [functools.reduce(lambda x, y: extreme(b, result_type(op), x, y, is_max, keeps_nan), vector)]
