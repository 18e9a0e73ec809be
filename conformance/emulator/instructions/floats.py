"""Floating-point instructions and intrinsics. Functions that hardware approximates are rounded from float64."""

import functools
from collections.abc import Callable
from typing import Any

import ml_dtypes
import numpy as np

from conformance.emulator.instructions.meaning import arithmetic, elementwise, operand_type, result_type
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import container
from conformance.emulator.native import floats as native
from conformance.emulator.native.floats import converted, extreme
from conformance.emulator.values import signed, wrapped
from conformance.model.arrays import Array

_FLOAT, _DOUBLE = np.dtype(np.float32), np.dtype(np.float64)
_BASIC = {"fadd": np.add, "fsub": np.subtract, "fmul": np.multiply, "fdiv": np.divide, "frem": np.fmod}
_ORDERED = {"eq": np.equal, "gt": np.greater, "ge": np.greater_equal, "lt": np.less, "le": np.less_equal}
_NEGATED = {"eq": "ne", "ne": "eq", "gt": "le", "ge": "lt", "lt": "ge", "le": "gt", "no": "rd"}


def round_half_away(x: Array) -> Any:
    whole = np.trunc(x)
    return np.where(np.abs(x - whole) >= 0.5, whole + np.sign(x), whole)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in "sqrt exp exp2 log log2 log10 sin cos tan tanh floor ceil trunc".split()},
    **{"rint": np.rint, "nearbyint": np.rint, "roundeven": np.rint, "round": round_half_away, "pow": np.power},
    **{"exp10": functools.partial(np.power, 10.0), "canonicalize": np.positive},
}


def rounded(function: Callable[..., Any], *operands: Array) -> Array:
    result: Array = function(*(converted(x, _DOUBLE) for x in operands)).astype(operands[0].dtype)
    return result


@arithmetic(*_BASIC)
def basic(op: Instruction, a: Array, b: Array) -> Any:
    return _basic(op.name, a, b)


def _basic(name: str, a: Array, b: Array) -> Any:
    """float32 has over twice the precision of the 16-bit formats, so rounding twice gives what rounding once would."""
    return converted(_BASIC[name](_widened(a), _widened(b)), a.dtype)


def _widened(x: Array) -> Array:
    return converted(x, _FLOAT) if x.itemsize == 2 else x


@arithmetic(*(f"llvm.{name}" for name in _FUNCTIONS))
def function(op: Instruction, *operands: Array) -> Array:
    return rounded(_FUNCTIONS[op.name.split(".")[1]], *operands)


def fused(a: Array, b: Array, c: Array) -> Array:
    return rounded(lambda a, b, c: a * b + c, a, b, c) if a.itemsize == 2 else native.fused(a, b, c)


@arithmetic("llvm.fma", "llvm.fmuladd")
def fma(op: Instruction, a: Array, b: Array, c: Array) -> Array:
    return fused(a, b, c)


def _patterns(x: Array) -> tuple[Array, Any]:
    """The bits, and the one that is the sign."""
    bits = x.view(container(x.itemsize * 8))
    return bits, bits.dtype.type(1 << x.itemsize * 8 - 1)


@elementwise("fneg")
def fneg(op: Instruction, x: Array) -> Any:
    bits, sign = _patterns(x)
    return (bits ^ sign).view(x.dtype)


@elementwise("llvm.fabs", "llvm.nvvm.fabs")
def fabs(op: Instruction, x: Array) -> Any:
    bits, sign = _patterns(x)
    return (bits & ~sign).view(x.dtype)


@elementwise("llvm.copysign")
def copysign(op: Instruction, x: Array, y: Array) -> Any:
    bits, sign = _patterns(x)
    return (bits & ~sign | _patterns(y)[0] & sign).view(x.dtype)


@arithmetic(*(f"llvm.{side}{kind}" for side in ("min", "max") for kind in ("num", "imum", "imumnum")))
def min_max(op: Instruction, a: Array, b: Array) -> Array:
    name = op.name.split(".")[1]
    return extreme(a, b, name.startswith("max"), name.endswith("imum"))


@arithmetic("fcmp")
def fcmp(op: Instruction, a: Array, b: Array) -> Any:
    def ordered(relation: str) -> Any:
        if relation in _ORDERED:
            return _ORDERED[relation](a, b)
        return (a < b) | (a > b) if relation == "ne" else ~(np.isnan(a) | np.isnan(b))

    predicate, a, b = op.words[0], _widened(a), _widened(b)
    if predicate in ("true", "false"):
        return np.full((1, a.shape[1]), predicate == "true")
    return ordered(predicate[1:]) if predicate[0] == "o" else ~ordered(_NEGATED[predicate[1:]])


@elementwise("llvm.is.fpclass", "llvm.amdgcn.class")
def is_class(op: Instruction, x: Array, classes: Array) -> Any:
    """From bit 0: signalling NaN, quiet NaN, then from -inf through normal, subnormal and both zeros to +inf."""
    info, size = ml_dtypes.finfo(x.dtype), np.abs(x.astype(np.float64))
    rank = (size > 0).astype(int) + (size >= float(info.smallest_normal)) + np.isinf(size)
    is_quiet = (_patterns(x)[0] >> info.nmant - 1 & 1).astype(int)
    return (
        classes.astype(int) >> np.where(np.isnan(size), is_quiet, np.where(np.signbit(x), 5 - rank, 6 + rank)) & 1 == 1
    )


@arithmetic("llvm.ldexp")
def ldexp(op: Instruction, x: Array, exponent: Array) -> Array:
    return rounded(lambda wide: np.ldexp(wide, signed(exponent, operand_type(op, 1).bits).astype(np.int32)), x)


@arithmetic("llvm.frexp")
def frexp(op: Instruction, x: Array) -> tuple[Array, Array]:
    fraction, exponent = np.frexp(x.astype(np.float64))
    return fraction.astype(x.dtype), np.where(np.isfinite(fraction), exponent, 0).astype(container(int(op.name[-2:])))


@arithmetic("fptrunc", "fpext")
def convert(op: Instruction, x: Array) -> Array:
    return _nearest(_widened(x), result_type(op).dtype)


@elementwise("sitofp", "uitofp")
def to_float(op: Instruction, x: Array) -> Array:
    x, dtype = signed(x, operand_type(op).bits) if op.name == "sitofp" else x, result_type(op).dtype
    return _nearest(x.astype(np.float64) if dtype.itemsize == 2 else x, dtype)


def _nearest(x: Array, dtype: np.dtype[Any]) -> Array:
    """ml_dtypes goes from float64 to bfloat16 by way of float32. With an odd last bit there, that rounds only once."""
    if dtype != ml_dtypes.bfloat16 or x.dtype != np.float64:
        return converted(x, dtype)
    narrow = x.astype(np.float32)
    towards_zero = narrow.view(np.uint32) - (np.abs(narrow) > np.abs(x))
    odd: Array = (towards_zero | (narrow != x)).view(np.float32)
    return odd.astype(dtype)


def saturated(x: Array, bits: int, is_signed: bool) -> Array:
    """Towards zero, into that range, and NaN to 0."""
    wide = np.nan_to_num(x.astype(np.float64))
    low, high = (-(1 << bits - 1), (1 << bits - 1) - 1) if is_signed else (0, (1 << bits) - 1)
    inside = np.where(wide >= high + 1, 0, np.maximum(wide, low)).astype(np.int64 if is_signed else np.uint64)
    return np.where(wide >= high + 1, inside.dtype.type(high), inside)


@elementwise("fptosi", "fptoui")
def to_integer(op: Instruction, x: Array) -> Array:
    """Out of range it is poison. Both vendors saturate, in a register of 32 bits or more."""
    return wrapped(saturated(x, max(result_type(op).bits, 32), op.name == "fptosi"), result_type(op))


@elementwise("llvm.fptosi.sat", "llvm.fptoui.sat")
def to_integer_saturating(op: Instruction, x: Array) -> Array:
    return wrapped(saturated(x, result_type(op).bits, "fptosi" in op.name), result_type(op))


@arithmetic("llvm.vector.reduce.fadd", "llvm.vector.reduce.fmul")
def reduce_in_order(op: Instruction, start: Array, x: Array) -> Array:
    return functools.reduce(functools.partial(_basic, op.name.split(".")[3]), x.T[:, :, None], start)


@arithmetic(*(f"llvm.vector.reduce.f{side}{kind}" for side in ("min", "max") for kind in ("", "imum")))
def reduce_extreme(op: Instruction, x: Array) -> Array:
    name = op.name.split(".")[3]
    while (width := x.shape[1]) > 1:  # with an odd width the middle element meets itself
        x = extreme(x[:, : -(width // 2)], x[:, width // 2 :], name.startswith("fmax"), name.endswith("imum"))
    return x
