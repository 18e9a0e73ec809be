"""The dialects `arith`, `math`, `complex` and `affine`, on scalars and on tensors."""

import functools
import math
import operator
from collections.abc import Callable
from typing import Any

import ml_dtypes

from conformance.ir import indices
from conformance.ir.builder import Builder, dtype_of
from conformance.ir.indices import Size
from conformance.ir.program import ProgramError, Value
from conformance.ir.reader import decomposition
from conformance.ir.syntax import BuiltinType, attribute, attribute_value, flags, integers, mixed, segments, type_of
from conformance.model.tensor import DType, numpy_dtype

# In the order of MLIR's enums.
_PREDICATES = {
    "arith.cmpf": "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split(),
    "arith.cmpi": "eq ne slt sle sgt sge ult ule ugt uge".split(),
}
_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}

# These ops of `math` and `complex` have the names of their ATen ops.
_MATH = """acos acosh asin asinh atan atan2 atanh ceil cos cosh erf erfc exp exp2 expm1 floor isfinite isinf isnan log
    log10 log1p log2 rsqrt sin sinh sqrt tan tanh trunc""".split()
_COMPLEX = "abs angle cos exp expm1 log log1p neg rsqrt sin sqrt tan tanh".split()
_ATEN_OPS = {
    **{f"math.{name}": name for name in _MATH},
    **{f"complex.{name}": name for name in _COMPLEX},
    **{f"arith.{name}f": f"{name}.Tensor" for name in ("add", "sub", "mul", "div")},
    **{f"complex.{name}": f"{name}.Tensor" for name in ("add", "sub", "mul", "div")},
    "arith.negf": "neg",
    "arith.remf": "fmod.Tensor",
    "arith.maximumf": "maximum",
    "arith.minimumf": "minimum",
    "arith.maxnumf": "fmax",
    "arith.minnumf": "fmin",
    "math.absf": "abs",
    "math.copysign": "copysign.Tensor",
    "math.powf": "pow.Tensor_Tensor",
    "math.roundeven": "round",
    "complex.conj": "conj_physical",
    "complex.create": "complex",
    "complex.eq": "eq.Tensor",
    "complex.im": "imag",
    "complex.neq": "ne.Tensor",
    "complex.pow": "pow.Tensor_Tensor",
    "complex.re": "real",
    "complex.sign": "sgn",
}
_ON_INDICES: dict[str, Callable[[Size, Size], Size]] = {
    **{f"arith.{name}i": getattr(operator, name) for name in ("add", "sub", "mul")},
    "arith.minsi": indices.minimum,
    "arith.maxsi": indices.maximum,
}
_SHIFT_RIGHT = "bitwise_right_shift.Tensor_Scalar"


def predicate_of(op: Any) -> str:
    """Returns the predicate of a comparison, such as `ogt`, and an empty string for any other op."""
    return _PREDICATES[op.name][attribute(op, "predicate").value] if op is not None and op.name in _PREDICATES else ""


@decomposition("complex.constant")
def _complex_constant(b: Builder, op: Any) -> Value:
    return b.constant(complex(*(part.value for part in attribute(op, "value"))), type_of(op.result).dtype)


@decomposition("ub.poison")
def _poison(b: Builder, op: Any) -> Value:
    return b.undefined(type_of(op.result).signed, [size or 0 for size in type_of(op.result).shape])


@decomposition("arith.select")
def _select(b: Builder, op: Any, condition: Value, chosen: Value, other: Value) -> Value:
    return b.where(b.index(condition), b.tensor(chosen), b.tensor(other))


# Floats


def widen_fp8(b: Builder, value: Value) -> Value:
    """Casts fp8 to f32, since PyTorch has no arithmetic on fp8."""
    value = b.tensor(value)
    return b.cast(value, DType.F32) if dtype_of(value).is_float and dtype_of(value).itemsize == 1 else value


def _to_float(b: Builder, value: Value, dtype: DType) -> Value:
    if dtype_of(value) is dtype:
        return value
    if (known := b.known(value)) is not None and abs(known) < 2**53:  # folded, so that the bounds add no error to it
        return b.expand(b.constant(float(known), dtype), b.shape(value))
    if dtype is DType.F8E4M3FN:  # PyTorch saturates, and MLIR overflows to NaN
        value = widen_fp8(b, value) if dtype_of(value).is_float else b.cast(value, DType.F32)
        value = b.where(b.test("gt.Scalar", b.pointwise("abs", value), 464), b.like(value, math.nan), value)
    return b.cast(value, dtype)


def _float_decomposition(*names: str) -> Callable[[Callable[..., Value]], None]:
    """Like `decomposition`. It also computes fp8 in f32, and gives poison where a fastmath flag is violated."""

    def register(compute: Callable[..., Value]) -> None:
        @decomposition(*names)
        def decompose(b: Builder, op: Any, *operands: Value) -> Value:
            tensors, dtype = [widen_fp8(b, operand) for operand in operands], type_of(op.result).dtype
            result = compute(b, op, *tensors)
            for flag, test in (("nnan", "isnan"), ("ninf", "isinf")):
                for each in (*tensors, result) if {flag, "fast"} & flags(op, "fastmath") else ():
                    result = b.where(b.test(test, each), b.undefined(dtype_of(result)), result)
            return _to_float(b, result, dtype) if dtype.is_float else result

    return register


@_float_decomposition(*_ATEN_OPS)
def _one_aten_op(b: Builder, op: Any, *operands: Value) -> Value:
    source, target = type_of(op.operands[0]).dtype, type_of(op.result).dtype
    return b.pointwise(_ATEN_OPS[op.name], *operands, dtype=None if source is target else target)


@_float_decomposition("math.fma")
def _fma(b: Builder, op: Any, left: Value, right: Value, addend: Value) -> Value:
    return b.pointwise("add.Tensor", b.pointwise("mul.Tensor", left, right), addend)  # the bounds allow for fusing


@_float_decomposition("math.fpowi")
def _fpowi(b: Builder, op: Any, base: Value, exponent: Value) -> Value:
    # An exponent that the base's type can't hold would lose its parity, and the result its sign.
    size = b.pointwise("pow.Tensor_Tensor", b.pointwise("abs", base), b.cast(exponent, dtype_of(base)))
    return b.where(low_bit(b, exponent), b.pointwise("copysign.Tensor", size, base), size)


@_float_decomposition("math.cbrt")
def _cbrt(b: Builder, op: Any, value: Value) -> Value:
    return b.pointwise("copysign.Tensor", b.pointwise("pow.Tensor_Scalar", b.pointwise("abs", value), 1 / 3), value)


@_float_decomposition("math.round")
def _round_half_away(b: Builder, op: Any, value: Value) -> Value:
    whole = b.pointwise("trunc", value)
    is_up = b.test("ge.Scalar", b.pointwise("abs", b.pointwise("frac", value)), 0.5)
    return b.where(is_up, b.pointwise("add.Tensor", whole, b.pointwise("sign", value)), whole)


@_float_decomposition("math.clampf")
def _clamp(b: Builder, op: Any, value: Value, low: Value, high: Value) -> Value:
    clamped = b.pointwise("maximum", b.pointwise("minimum", value, high), low)
    return b.poison_unless(b.test("le.Tensor", low, high), clamped)


@_float_decomposition("math.isnormal")
def _is_normal(b: Builder, op: Any, value: Value) -> Value:
    smallest = float(ml_dtypes.finfo(numpy_dtype(type_of(op.operands[0]).dtype)).smallest_normal)
    return b.test("logical_and", b.test("isfinite", value), b.test("ge.Scalar", b.pointwise("abs", value), smallest))


@decomposition("math.sincos")
def _sincos(b: Builder, op: Any, value: Value) -> list[Value]:
    wide = widen_fp8(b, value)
    return [_to_float(b, b.pointwise(name, wide), dtype_of(value)) for name in ("sin", "cos")]


@_float_decomposition("arith.cmpf")
def _cmpf(b: Builder, op: Any, left: Value, right: Value) -> Value:
    def holds(predicate: str) -> Value:
        match predicate:
            case "false":
                return b.expand(b.tensor(False), b.broadcast([left, right]))
            case "one":
                return b.test("logical_or", holds("olt"), holds("ogt"))
            case "ord":
                return b.test("logical_and", b.test("eq.Tensor", left, left), b.test("eq.Tensor", right, right))
            case "uno" | "true":
                return b.test("logical_not", holds("ord" if predicate == "uno" else "false"))
        if predicate[0] == "u":
            return b.test("logical_not", holds(f"o{_OPPOSITE[predicate[1:]]}"))
        return b.test(f"{predicate[1:]}.Tensor", left, right)

    return holds(predicate_of(op))


# Integers


def as_signed(b: Builder, value: Value) -> Value:
    """Reads an i1 that is set as -1. Wider integers are held as signed already."""
    value = b.tensor(value)
    return b.pointwise("neg", b.cast(value, DType.I8)) if dtype_of(value) is DType.BOOL else value


def zero_extend(b: Builder, value: Value, type: BuiltinType, dtype: DType = DType.I64) -> Value:
    """Widens to `dtype`. An integer that is already so wide keeps its bits, and may then read as negative."""
    wide = b.cast(b.tensor(value), dtype)
    is_extended = 1 < type.bits < 8 * dtype.itemsize
    return b.pointwise("bitwise_and.Scalar", wide, 2**type.bits - 1) if is_extended else wide


def low_bit(b: Builder, value: Value) -> Value:
    return value if dtype_of(value) is DType.BOOL else b.cast(b.pointwise("bitwise_and.Scalar", value, 1), DType.BOOL)


def truncate(b: Builder, value: Value, type: BuiltinType) -> Value:
    """Keeps the low bits that `type` has room for."""
    if type.bits == 1:
        return low_bit(b, value)
    value, spare = b.cast(value, type.signed), 8 * type.dtype.itemsize - type.bits
    if spare:
        value = b.pointwise(_SHIFT_RIGHT, b.pointwise("bitwise_left_shift.Tensor_Scalar", value, spare), spare)
    return value


def sort_key(b: Builder, value: Value, is_unsigned: bool) -> Value:
    """Maps integers to keys that PyTorch compares as MLIR compares the integers. The map is its own inverse."""
    value, dtype = b.tensor(value), dtype_of(value)
    if dtype is DType.BOOL:
        return value if is_unsigned else b.test("logical_not", value)
    return b.pointwise("bitwise_xor.Scalar", value, -(2 ** (8 * dtype.itemsize - 1))) if is_unsigned else value


def _as_f64(b: Builder, value: Value, type: BuiltinType, is_unsigned: bool) -> Value:
    wide = b.cast(zero_extend(b, value, type) if is_unsigned else as_signed(b, value), DType.F64)
    if is_unsigned and type.bits == 64:
        return b.where(b.test("lt.Scalar", wide, 0), b.pointwise("add.Scalar", wide, 2.0**64), wide)
    return wide


def _poison_on_overflow(b: Builder, op: Any, result: Value, in_f64: Callable[[bool], Value]) -> Value:
    """Applies `nsw` and `nuw`. `in_f64` computes the unwrapped result, and is told if the operands are unsigned."""
    type = type_of(op.result)
    for flag in sorted({"nsw", "nuw"} & flags(op, "overflowFlags")) if str(op.result.type) != "index" else ():
        lost = b.pointwise("sub.Tensor", in_f64(flag == "nuw"), _as_f64(b, result, type, flag == "nuw"))
        result = b.poison_unless(b.test("lt.Scalar", b.pointwise("abs", lost), 2.0 ** (type.bits - 1)), result)
    return result


def _on_indices(b: Builder, op: Any, operands: tuple[Value, ...]) -> Value | None:
    """Computes an op on `index` so that sizes stay numbers and constants fold. Returns None if a constant wraps."""
    if str(op.result.type) != "index" or op.name not in _ON_INDICES:
        return None
    found = _ON_INDICES[op.name](*map(b.index, operands))
    return None if isinstance(found, int) and not -(2**63) <= found < 2**63 else b.value(found)


@decomposition("arith.addi", "arith.subi", "arith.muli")
def _wrapping(b: Builder, op: Any, *operands: Value) -> Value:
    if found := _on_indices(b, op, operands):
        return found
    name, type = f"{op.name.removeprefix('arith.')[:-1]}.Tensor", type_of(op.result)
    result = truncate(b, b.pointwise(name, *(as_signed(b, each) for each in operands)), type)
    return _poison_on_overflow(
        b, op, result, lambda is_unsigned: b.pointwise(name, *(_as_f64(b, x, type, is_unsigned) for x in operands))
    )


@decomposition("arith.andi", "arith.ori", "arith.xori")
def _bitwise(b: Builder, op: Any, *operands: Value) -> Value:
    return b.pointwise(f"bitwise_{op.name.removeprefix('arith.')[:-1]}.Tensor", *map(b.tensor, operands))


@decomposition("arith.maxsi", "arith.minsi", "arith.maxui", "arith.minui")
def _min_or_max(b: Builder, op: Any, *operands: Value) -> Value:
    if found := _on_indices(b, op, operands):
        return found
    name, is_unsigned = "maximum" if "max" in op.name else "minimum", op.name.endswith("ui")
    return sort_key(b, b.pointwise(name, *(sort_key(b, each, is_unsigned) for each in operands)), is_unsigned)


@decomposition("arith.cmpi")
def _cmpi(b: Builder, op: Any, *operands: Value) -> Value:
    predicate = predicate_of(op)
    return b.test(f"{predicate[-2:]}.Tensor", *(sort_key(b, each, predicate[0] == "u") for each in operands))


@decomposition(*(f"arith.{name}" for name in "divsi divui ceildivsi ceildivui floordivsi remsi remui".split()))
def _divide(b: Builder, op: Any, *operands: Value) -> Value:
    type, name = type_of(op.result), op.name.removeprefix("arith.")
    dividend, divisor = map(b.known, operands)
    is_safe = divisor is not None and divisor > 0 and type.bits > 1
    if is_safe and str(op.result.type) == "index" and (dividend or -1) > 0 and "isExact" not in op.attributes:
        whole = indices.ceildiv(dividend, divisor) if "ceil" in name else dividend // divisor
        return b.value(dividend % divisor if "rem" in name else whole)
    left, right = (zero_extend(b, each, type) if name.endswith("ui") else as_signed(b, each) for each in operands)
    if not is_safe:
        is_defined = b.index(b.test("ne.Scalar", right, 0))
        b.require(is_defined, "an integer is divided by zero")
        if name.endswith("si"):
            fits = b.index(b.test("ne.Scalar", left, -(2 ** (type.bits - 1)))) | b.index(b.test("ne.Scalar", right, -1))
            b.require(fits | (name == "remsi"), "a signed division overflows")
            is_defined = is_defined & fits
        right = b.where(is_defined, right, b.like(right, 1))
    if name.endswith("ui") and type.bits == 64:
        quotient = _divide_u64(b, left, right)
    else:
        rounding = "floor" if name.startswith(("floor", "ceil")) else "trunc"
        quotient = b.pointwise("div.Tensor_mode", left, right, rounding)
    rest = b.pointwise("sub.Tensor", left, b.pointwise("mul.Tensor", quotient, right))
    if "ceil" in name:
        quotient = b.pointwise("add.Tensor", quotient, b.cast(b.test("ne.Scalar", rest, 0), dtype_of(quotient)))
    if "isExact" in op.attributes:
        quotient = b.poison_unless(b.test("eq.Scalar", rest, 0), quotient)
    return truncate(b, rest if "rem" in name else quotient, type)


def _divide_u64(b: Builder, left: Value, right: Value) -> Value:
    """Half of `left` fits a signed division, and twice that quotient is at most one too small."""
    half = b.pointwise("bitwise_and.Scalar", b.pointwise(_SHIFT_RIGHT, left, 1), 2**63 - 1)
    doubled = b.pointwise("mul.Scalar", b.pointwise("div.Tensor_mode", half, right, "trunc"), 2)
    estimate = b.where(b.test("lt.Scalar", right, 0), b.like(left, 0), doubled)
    rest = b.pointwise("sub.Tensor", left, b.pointwise("mul.Tensor", estimate, right))
    is_short = b.test("ge.Tensor", sort_key(b, rest, True), sort_key(b, right, True))
    return b.pointwise("add.Tensor", estimate, b.cast(is_short, DType.I64))


@decomposition("arith.shli", "arith.shrsi", "arith.shrui")
def _shift(b: Builder, op: Any, operand: Value, amount: Value) -> Value:
    type, value, amount = type_of(op.result), as_signed(b, operand), as_signed(b, amount)
    count = b.pointwise("clamp", amount, 0, type.bits - 1)
    if op.name == "arith.shli":
        result = truncate(b, b.pointwise("bitwise_left_shift.Tensor", value, count), type)
        factor = b.pointwise("exp2", b.cast(count, DType.F64))
        result = _poison_on_overflow(
            b, op, result, lambda is_unsigned: b.pointwise("mul.Tensor", _as_f64(b, operand, type, is_unsigned), factor)
        )
    else:
        result = b.pointwise("bitwise_right_shift.Tensor", value, count)
        if op.name == "arith.shrui":  # clear the copies of the sign bit
            kept = b.pointwise("sub.Tensor", b.like(count, type.bits - 1), count)
            copies = b.pointwise("bitwise_left_shift.Tensor", b.like(value, -2), kept)
            result = b.pointwise("bitwise_and.Tensor", result, b.pointwise("bitwise_not", copies))
        if "isExact" in op.attributes:
            back = truncate(b, b.pointwise("bitwise_left_shift.Tensor", result, count), type)
            result = b.poison_unless(b.test("eq.Tensor", back, b.tensor(operand)), result)
        result = truncate(b, result, type)
    is_safe = (known := b.known(amount)) is not None and 0 <= known < type.bits
    return result if is_safe else b.poison_unless(b.test("eq.Tensor", count, amount), result)


@decomposition("arith.mulsi_extended", "arith.mului_extended", "arith.addui_extended")
def _extended(b: Builder, op: Any, *operands: Value) -> list[Value]:
    if (type := type_of(op.results[0])).bits > 32:
        raise ProgramError("it can be evaluated only on integers of up to 32 bits")
    wide = [b.cast(as_signed(b, x), DType.I64) if "mulsi" in op.name else zero_extend(b, x, type) for x in operands]
    whole = b.pointwise("add.Tensor" if "add" in op.name else "mul.Tensor", *wide)
    high = b.pointwise(_SHIFT_RIGHT, whole, type.bits)
    return [truncate(b, whole, type), truncate(b, high, type_of(op.results[1]))]


@decomposition("math.absi")
def _absi(b: Builder, op: Any, value: Value) -> Value:
    return truncate(b, b.pointwise("abs", as_signed(b, value)), type_of(op.result))


@decomposition("math.ipowi")
def _ipowi(b: Builder, op: Any, base: Value, exponent: Value) -> Value:
    base, exponent = as_signed(b, base), as_signed(b, exponent)
    is_defined = b.index(b.test("ne.Scalar", base, 0)) | b.index(b.test("ge.Scalar", exponent, 0))
    b.require(is_defined, "zero is raised to a negative power")
    return truncate(b, b.pointwise("pow.Tensor_Tensor", base, exponent), type_of(op.result))


@decomposition("math.ctlz", "math.cttz", "math.ctpop")
def _count_bits(b: Builder, op: Any, operand: Value) -> Value:
    type = type_of(op.result)
    bits = zero_extend(b, operand, type)
    if op.name == "math.cttz":  # set only the bits below the lowest one that is set
        bits = b.pointwise("bitwise_and.Tensor", b.pointwise("bitwise_not", bits), b.pointwise("sub.Scalar", bits, 1))
    for distance in (1, 2, 4, 8, 16, 32) if op.name == "math.ctlz" else ():  # set all bits below the highest one
        bits = b.pointwise("bitwise_or.Tensor", bits, b.pointwise(_SHIFT_RIGHT, bits, distance))
    count = sum(b.index(b.pointwise(_SHIFT_RIGHT, bits, bit)) % 2 for bit in range(type.bits))
    return truncate(b, b.tensor(type.bits - count if op.name == "math.ctlz" else count), type)


# Casts


@decomposition("arith.extf", "arith.truncf", "arith.convertf")
def _float_to_float(b: Builder, op: Any, value: Value) -> Value:
    if attribute_value(op, "roundingmode"):
        raise ProgramError("only rounding to the nearest even can be evaluated")
    return _to_float(b, b.tensor(value), type_of(op.result).dtype)


@decomposition("arith.extsi", "arith.extui", "arith.trunci", "arith.index_cast", "arith.index_castui")
def _integer_to_integer(b: Builder, op: Any, value: Value) -> Value:
    source, target = type_of(op.operands[0]), type_of(op.result)
    if source.bits == target.bits:
        return value
    if (known := b.known(value)) is not None and 0 <= known < 2 ** (min(source.bits, target.bits) - 1):
        return b.expand(b.constant(known, target.signed), b.shape(value))
    if source.bits > target.bits:
        result = truncate(b, b.tensor(value), target)
        return _poison_on_overflow(b, op, result, functools.partial(_as_f64, b, value, source))
    if op.name.endswith("ui"):
        return _apply_nneg(b, op, value, zero_extend(b, value, source, target.signed))
    return b.cast(as_signed(b, value), target.signed)


def _apply_nneg(b: Builder, op: Any, value: Value, result: Value) -> Value:
    return b.poison_unless(b.test("ge.Scalar", as_signed(b, value), 0), result) if "nonNeg" in op.attributes else result


@decomposition("arith.sitofp", "arith.uitofp")
def _integer_to_float(b: Builder, op: Any, value: Value) -> Value:
    source, dtype = type_of(op.operands[0]), type_of(op.result).dtype
    if op.name == "arith.sitofp":
        return _to_float(b, as_signed(b, value), dtype)
    wide = _as_f64(b, value, source, True) if source.bits == 64 else zero_extend(b, value, source)
    return _apply_nneg(b, op, value, _to_float(b, wide, dtype))


@decomposition("arith.fptosi", "arith.fptoui")
def _float_to_integer(b: Builder, op: Any, value: Value) -> Value:
    type, whole = type_of(op.result), b.pointwise("trunc", b.cast(b.tensor(value), DType.F64))
    low = 0.0 if op.name == "arith.fptoui" else -(2.0 ** (type.bits - 1))
    fits = b.test("logical_and", b.test("ge.Scalar", whole, low), b.test("lt.Scalar", whole, low + 2.0**type.bits))
    whole = b.where(fits, whole, b.like(whole, 0))
    if op.name == "arith.fptoui" and type.bits == 64:
        whole = b.where(b.test("lt.Scalar", whole, 2.0**63), whole, b.pointwise("sub.Scalar", whole, 2.0**64))
    return b.poison_unless(fits, truncate(b, b.cast(whole, DType.I64), type))


@decomposition("arith.bitcast", "complex.bitcast", "tensor.bitcast", "builtin.unrealized_conversion_cast")
def _bitcast(b: Builder, op: Any, *operands: Value) -> Value:
    if len(operands) != 1 or len(op.results) != 1:
        raise ProgramError("only a cast of one value can be evaluated")
    source, target = type_of(op.operands[0]), type_of(op.result)
    if op.name.startswith("builtin.") and (source.signed, source.bits) != (target.signed, target.bits):
        raise ProgramError("only a cast that changes the sign of a type can be evaluated")
    return b.bitcast(b.tensor(operands[0]), target.signed)


# Affine


@decomposition("affine.apply", "affine.min", "affine.max")
def _affine(b: Builder, op: Any, *operands: Value) -> Value:
    map, given = indices.parse_map(str(attribute(op, "map"))), [b.index(operand) for operand in operands]
    results = [result.evaluate(given.__getitem__, given[map.rank :]) for result in map.results]
    return b.value(functools.reduce(indices.minimum if op.name == "affine.min" else indices.maximum, results))


@decomposition("affine.delinearize_index")
def _delinearize(b: Builder, op: Any, flat: Value, *dynamic: Value) -> list[Value]:
    basis = [0, *mixed(integers(op, "static_basis"), map(b.index, dynamic))][-len(op.results) :]
    return [*map(b.value, indices.delinearize(b.index(flat), basis))]


@decomposition("affine.linearize_index")
def _linearize(b: Builder, op: Any, *operands: Value) -> Value:
    parts, dynamic = segments(op, [*map(b.index, operands)])
    return b.value(indices.linearize(parts, [0, *mixed(integers(op, "static_basis"), dynamic)][-len(parts) :]))
