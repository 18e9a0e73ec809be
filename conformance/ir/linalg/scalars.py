"""The dialects `arith`, `math`, `complex` and `affine`, on scalars and on tensors."""

import functools
import math
from collections.abc import Callable
from typing import Any

import ml_dtypes

from conformance.ir.linalg import indices
from conformance.ir.linalg.builder import Builder, dtype_of
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import Size
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import Type, attribute, flags, integers, mixed, segments, type_of
from conformance.model.arrays import numpy_dtype
from conformance.model.dtype import DType

MEANINGS = Meanings()

# In the order of MLIR's enums.
FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge".split()

_SAME_NAME = "acos acosh asin asinh atan atan2 atanh ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p log2"
_FLOAT_OPS = {
    **{f"math.{name}": name for name in f"{_SAME_NAME} rsqrt sin sinh sqrt tan tanh trunc".split()},
    **{f"complex.{name}": name for name in "cos exp expm1 log log1p neg rsqrt sin sqrt tan tanh".split()},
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
    "complex.pow": "pow.Tensor_Tensor",
    "complex.sign": "sgn",
}
_OF_OTHER_TYPE = {
    "complex.abs": "abs",
    "complex.angle": "angle",
    "complex.create": "complex",
    "complex.eq": "eq.Tensor",
    "complex.im": "imag",
    "complex.neq": "ne.Tensor",
    "complex.re": "real",
    "math.isfinite": "isfinite",
    "math.isinf": "isinf",
    "math.isnan": "isnan",
}
_ON_INDICES: dict[str, Callable[[Size, Size], Size]] = {
    "arith.addi": lambda left, right: left + right,
    "arith.subi": lambda left, right: left - right,
    "arith.muli": lambda left, right: left * right,
    "arith.minsi": indices.least,
    "arith.maxsi": indices.greatest,
}
_WRAPPING = {"arith.addi": "add.Tensor", "arith.subi": "sub.Tensor", "arith.muli": "mul.Tensor"}
_BITWISE = {f"arith.{name}i": f"bitwise_{name}.Tensor" for name in ("and", "or", "xor")}


@MEANINGS.of("arith.constant", "util.unfoldable_constant", "flow.tensor.constant", "flow.tensor.dynamic_constant")
def _constant(b: Context, op: Any, operands: list[Value]) -> Value:
    value, type = b.source.stated(op, "value"), type_of(op.result)
    return wrap(b, value, type) if type.is_odd else value


@MEANINGS.of("complex.constant")
def _complex_constant(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.constant(complex(*(part.value for part in attribute(op, "value"))), type_of(op.result).dtype)


@MEANINGS.of("ub.poison")
def _poison(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.undefined(type_of(op.result).held, [size or 0 for size in type_of(op.result).shape])


@MEANINGS.of("arith.select")
def _select(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.where(b.index(operands[0]), b.tensor(operands[1]), b.tensor(operands[2]))


# Floats


def widened(b: Builder, value: Value) -> Value:
    """PyTorch has no arithmetic on fp8."""
    value = b.tensor(value)
    return b.cast(value, DType.F32) if dtype_of(value).is_float and dtype_of(value).itemsize == 1 else value


def to_float(b: Builder, value: Value, dtype: DType) -> Value:
    if dtype_of(value) is dtype:
        return value
    if (known := b.known(value)) is not None and abs(known) < 2**53:  # a constant is rounded once and for all
        return b.expand(b.constant(float(known), dtype), b.shape(value))
    if dtype is DType.F8E4M3FN:  # PyTorch saturates, and MLIR overflows to NaN
        value = value if dtype_of(value).is_float else b.cast(value, DType.F32)
        value = widened(b, value)
        value = b.where(b.test("gt.Scalar", b.pointwise("abs", value), 464), b.like(value, math.nan), value)
    return b.cast(value, dtype)


def _float_op(*names: str) -> Callable[[Callable[..., Value]], None]:
    def register(compute: Callable[..., Value]) -> None:
        @MEANINGS.of(*names)
        def meaning(b: Context, op: Any, operands: list[Value]) -> Value:
            tensors, dtype = [widened(b, operand) for operand in operands], type_of(op.result).dtype
            result = compute(b, op, *tensors)
            for excluded, test in (("nnan", "isnan"), ("ninf", "isinf")):
                for each in (*tensors, result) if {excluded, "fast"} & {*flags(op, "fastmath")} else ():
                    result = b.where(b.test(test, each), b.undefined(dtype_of(result)), result)
            return to_float(b, result, dtype) if dtype.is_float else result

    return register


@_float_op(*_FLOAT_OPS)
def _plain(b: Builder, op: Any, *operands: Value) -> Value:
    return b.pointwise(_FLOAT_OPS[op.name], *operands)


@_float_op(*_OF_OTHER_TYPE)
def _of_other_type(b: Builder, op: Any, *operands: Value) -> Value:
    return b.pointwise(_OF_OTHER_TYPE[op.name], *operands, dtype=type_of(op.result).dtype)


@_float_op("math.fma")
def _fma(b: Builder, op: Any, left: Value, right: Value, addend: Value) -> Value:
    return b.pointwise("add.Tensor", b.pointwise("mul.Tensor", left, right), addend)  # the bounds allow for fusing


@_float_op("math.fpowi")
def _fpowi(b: Builder, op: Any, base: Value, exponent: Value) -> Value:
    # An exponent that the base's type can't hold would lose its parity, and so the sign.
    size = b.pointwise("pow.Tensor_Tensor", b.pointwise("abs", base), b.cast(exponent, dtype_of(base)))
    is_odd = b.cast(b.pointwise("bitwise_and.Scalar", exponent, 1), DType.BOOL)
    return b.where(is_odd, b.pointwise("copysign.Tensor", size, base), size)


@_float_op("math.cbrt")
def _cbrt(b: Builder, op: Any, value: Value) -> Value:
    return b.pointwise("copysign.Tensor", b.pointwise("pow.Tensor_Scalar", b.pointwise("abs", value), 1 / 3), value)


@_float_op("math.round")
def _round_half_away(b: Builder, op: Any, value: Value) -> Value:
    whole = b.pointwise("trunc", value)
    is_up = b.test("ge.Scalar", b.pointwise("abs", b.pointwise("frac", value)), 0.5)
    return b.where(is_up, b.pointwise("add.Tensor", whole, b.pointwise("sign", value)), whole)


@_float_op("math.clampf")
def _clamp(b: Builder, op: Any, value: Value, low: Value, high: Value) -> Value:
    clamped = b.pointwise("maximum", b.pointwise("minimum", value, high), low)
    return b.poison_unless(b.test("le.Tensor", low, high), clamped)


@_float_op("math.isnormal")
def _is_normal(b: Builder, op: Any, value: Value) -> Value:
    smallest = float(ml_dtypes.finfo(numpy_dtype(type_of(op.operands[0]).dtype)).smallest_normal)
    return b.test("logical_and", b.test("isfinite", value), b.test("ge.Scalar", b.pointwise("abs", value), smallest))


@MEANINGS.of("math.sincos")
def _sine_and_cosine(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    value = widened(b, operands[0])
    return [to_float(b, b.pointwise(name, value), dtype_of(operands[0])) for name in ("sin", "cos")]


@_float_op("arith.cmpf")
def _compare_floats(b: Builder, op: Any, left: Value, right: Value) -> Value:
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
        return b.test(f"{predicate[1:]}.Tensor", left, right) if predicate[0] == "o" else negated(predicate)

    def negated(predicate: str) -> Value:
        opposite = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}[predicate[1:]]
        return b.test("logical_not", holds(f"o{opposite}"))

    return holds(FLOAT_PREDICATES[attribute(op, "predicate").value])


# Integers


def signed(b: Builder, value: Value) -> Value:
    """An i1 that is set is -1."""
    value = b.tensor(value)
    return b.pointwise("neg", b.cast(value, DType.I8)) if dtype_of(value) is DType.BOOL else value


def unsigned(b: Builder, value: Value, type: Type, dtype: DType = DType.I64) -> Value:
    """Extended with zeros to `dtype`. An integer that is as wide as that keeps its bits."""
    wide = b.cast(b.tensor(value), dtype)
    is_extended = 1 < type.bits < 8 * dtype.itemsize
    return b.pointwise("bitwise_and.Scalar", wide, 2**type.bits - 1) if is_extended else wide


def wrap(b: Builder, value: Value, type: Type) -> Value:
    """Keeps the low bits."""
    if type.bits == 1:
        is_flag = dtype_of(value) is DType.BOOL
        return value if is_flag else b.cast(b.pointwise("bitwise_and.Scalar", value, 1), DType.BOOL)
    value, spare = b.cast(value, type.held), 8 * type.dtype.itemsize - type.bits
    for name in ("bitwise_left_shift.Tensor_Scalar", "bitwise_right_shift.Tensor_Scalar") if spare else ():
        value = b.pointwise(name, value, spare)
    return value


def in_order(b: Builder, value: Value, is_unsigned: bool) -> Value:
    """Integers that PyTorch orders as MLIR orders these. It is its own inverse."""
    value, dtype = b.tensor(value), dtype_of(value)
    if dtype is DType.BOOL:
        return value if is_unsigned else b.test("logical_not", value)
    return b.pointwise("bitwise_xor.Scalar", value, -(2 ** (8 * dtype.itemsize - 1))) if is_unsigned else value


def _as_float(b: Builder, value: Value, type: Type, is_unsigned: bool) -> Value:
    """In f64, which holds all but the widest integers exactly."""
    wide = b.cast(unsigned(b, value, type) if is_unsigned else signed(b, value), DType.F64)
    if is_unsigned and type.bits == 64:
        return b.where(b.test("lt.Scalar", wide, 0), b.pointwise("add.Scalar", wide, 2.0**64), wide)
    return wide


def _unless_wrapped(b: Builder, op: Any, result: Value, exactly: Callable[[bool], Value]) -> Value:
    """With `nsw` or `nuw` an overflow gives poison. `exactly` computes in f64, on signed or on unsigned operands."""
    type = type_of(op.result)
    for flag in {"nsw", "nuw"} & {*flags(op, "overflowFlags")} if str(op.result.type) != "index" else ():
        lost = b.pointwise("sub.Tensor", exactly(flag == "nuw"), _as_float(b, result, type, flag == "nuw"))
        result = b.poison_unless(b.test("lt.Scalar", b.pointwise("abs", lost), 2.0 ** (type.bits - 1)), result)
    return result


@MEANINGS.of(*_WRAPPING)
def _wrapping(b: Context, op: Any, operands: list[Value]) -> Value:
    if str(op.result.type) == "index" and (found := _on_indices(b, op, operands)):
        return found
    name, type = _WRAPPING[op.name], type_of(op.result)
    result = wrap(b, b.pointwise(name, *(signed(b, each) for each in operands)), type)
    return _unless_wrapped(
        b, op, result, lambda sign: b.pointwise(name, *(_as_float(b, each, type, sign) for each in operands))
    )


def _on_indices(b: Builder, op: Any, operands: list[Value]) -> Value | None:
    """So that sizes stay numbers, and constant ones stay known. None if a constant would wrap."""
    found = _ON_INDICES[op.name](*map(b.index, operands))
    return None if isinstance(found, int) and not -(2**63) <= found < 2**63 else b.value(found)


@MEANINGS.of(*_BITWISE)
def _bitwise(b: Context, op: Any, operands: list[Value]) -> Value:
    return b.pointwise(_BITWISE[op.name], *map(b.tensor, operands))


@MEANINGS.of("arith.maxsi", "arith.minsi", "arith.maxui", "arith.minui")
def _extreme(b: Context, op: Any, operands: list[Value]) -> Value:
    is_unsigned = op.name.endswith("ui")
    if str(op.result.type) == "index" and not is_unsigned and (found := _on_indices(b, op, operands)):
        return found
    ordered = [in_order(b, each, is_unsigned) for each in operands]
    return in_order(b, b.pointwise("maximum" if "max" in op.name else "minimum", *ordered), is_unsigned)


@MEANINGS.of("arith.cmpi")
def _compare_integers(b: Context, op: Any, operands: list[Value]) -> Value:
    predicate = INTEGER_PREDICATES[attribute(op, "predicate").value]
    return b.test(f"{predicate[-2:]}.Tensor", *(in_order(b, each, predicate[0] == "u") for each in operands))


@MEANINGS.of(*(f"arith.{name}" for name in "divsi divui ceildivsi ceildivui floordivsi remsi remui".split()))
def _divide(b: Context, op: Any, operands: list[Value]) -> Value:
    type, name = type_of(op.result), op.name.removeprefix("arith.")
    dividend, divisor = (b.known(each) for each in operands)
    is_safe = divisor is not None and divisor > 0 and type.bits > 1
    if is_safe and str(op.result.type) == "index" and (dividend or -1) > 0 and "isExact" not in op.attributes:
        whole = indices.ceildiv(dividend, divisor) if "ceil" in name else dividend // divisor
        return b.value(dividend % divisor if "rem" in name else whole)
    left, right = (unsigned(b, each, type) if name.endswith("ui") else signed(b, each) for each in operands)
    if not is_safe:
        is_defined = b.index(b.test("ne.Scalar", right, 0))
        b.require(is_defined, "an integer is divided by zero")
        if name.endswith("si"):
            fits = b.index(b.test("ne.Scalar", left, -(2 ** (type.bits - 1)))) | b.index(b.test("ne.Scalar", right, -1))
            b.require(fits | (name == "remsi"), "a signed division overflows")
            is_defined = is_defined & fits
        right = b.where(is_defined, right, b.like(right, 1))
    if name.endswith("ui") and type.bits == 64:
        quotient = _unsigned_quotient(b, left, right)
    else:
        quotient = b.pointwise(
            "div.Tensor_mode", left, right, "floor" if "floor" in name or "ceil" in name else "trunc"
        )
    rest = b.pointwise("sub.Tensor", left, b.pointwise("mul.Tensor", quotient, right))
    if "ceil" in name:
        quotient = b.pointwise("add.Tensor", quotient, b.cast(b.test("ne.Scalar", rest, 0), dtype_of(quotient)))
    if "isExact" in op.attributes:
        quotient = b.poison_unless(b.test("eq.Scalar", rest, 0), quotient)
    return wrap(b, rest if "rem" in name else quotient, type)


def _unsigned_quotient(b: Builder, left: Value, right: Value) -> Value:
    """Of 64 bits. Half of `left` fits a signed division, whose doubled result is at most one too small."""
    half = b.pointwise("bitwise_and.Scalar", b.pointwise("bitwise_right_shift.Tensor_Scalar", left, 1), 2**63 - 1)
    doubled = b.pointwise("mul.Scalar", b.pointwise("div.Tensor_mode", half, right, "trunc"), 2)
    estimate = b.where(b.test("lt.Scalar", right, 0), b.like(left, 0), doubled)
    rest = b.pointwise("sub.Tensor", left, b.pointwise("mul.Tensor", estimate, right))
    is_short = b.test("ge.Tensor", in_order(b, rest, True), in_order(b, right, True))
    return b.pointwise("add.Tensor", estimate, b.cast(is_short, DType.I64))


@MEANINGS.of("arith.shli", "arith.shrsi", "arith.shrui")
def _shift(b: Context, op: Any, operands: list[Value]) -> Value:
    type = type_of(op.result)
    value, given = (signed(b, each) for each in operands)
    count = b.pointwise("clamp", given, 0, type.bits - 1)
    if op.name == "arith.shli":
        result = wrap(b, b.pointwise("bitwise_left_shift.Tensor", value, count), type)
        factor = b.pointwise("exp2", b.cast(count, DType.F64))
        result = _unless_wrapped(
            b, op, result, lambda sign: b.pointwise("mul.Tensor", _as_float(b, operands[0], type, sign), factor)
        )
    else:
        result = b.pointwise("bitwise_right_shift.Tensor", value, count)
        if op.name == "arith.shrui":  # clears the copies of the sign
            kept = b.pointwise("sub.Tensor", b.like(count, type.bits - 1), count)
            copies = b.pointwise("bitwise_left_shift.Tensor", b.like(value, -2), kept)
            result = b.pointwise("bitwise_and.Tensor", result, b.pointwise("bitwise_not", copies))
        if "isExact" in op.attributes:
            back = wrap(b, b.pointwise("bitwise_left_shift.Tensor", result, count), type)
            result = b.poison_unless(b.test("eq.Tensor", back, b.tensor(operands[0])), result)
        result = wrap(b, result, type)
    known = b.known(given)
    is_safe = known is not None and 0 <= known < type.bits
    return result if is_safe else b.poison_unless(b.test("eq.Tensor", count, given), result)


@MEANINGS.of("arith.mulsi_extended", "arith.mului_extended", "arith.addui_extended")
def _extended(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    type = type_of(op.results[0])
    if type.bits > 32:
        raise ProgramError("it can be evaluated only on integers of up to 32 bits")
    wide = [b.cast(signed(b, each), DType.I64) if "mulsi" in op.name else unsigned(b, each, type) for each in operands]
    whole = b.pointwise("add.Tensor" if "add" in op.name else "mul.Tensor", *wide)
    high = b.pointwise("bitwise_right_shift.Tensor_Scalar", whole, type.bits)
    return [wrap(b, whole, type), wrap(b, high, type_of(op.results[1]))]


@MEANINGS.of("math.absi")
def _absolute(b: Context, op: Any, operands: list[Value]) -> Value:
    return wrap(b, b.pointwise("abs", signed(b, operands[0])), type_of(op.result))


@MEANINGS.of("math.ipowi")
def _ipowi(b: Context, op: Any, operands: list[Value]) -> Value:
    base, exponent = (signed(b, each) for each in operands)
    is_defined = b.index(b.test("ne.Scalar", base, 0)) | b.index(b.test("ge.Scalar", exponent, 0))
    b.require(is_defined, "zero is raised to a negative power")
    return wrap(b, b.pointwise("pow.Tensor_Tensor", base, exponent), type_of(op.result))


@MEANINGS.of("math.ctlz", "math.cttz", "math.ctpop")
def _count_bits(b: Context, op: Any, operands: list[Value]) -> Value:
    type = type_of(op.result)
    value = unsigned(b, operands[0], type)
    if op.name == "math.cttz":  # sets the bits below the lowest that is set
        value = b.pointwise(
            "bitwise_and.Tensor", b.pointwise("bitwise_not", value), b.pointwise("sub.Scalar", value, 1)
        )
    for distance in (1, 2, 4, 8, 16, 32) if op.name == "math.ctlz" else ():  # sets those below the highest
        value = b.pointwise(
            "bitwise_or.Tensor", value, b.pointwise("bitwise_right_shift.Tensor_Scalar", value, distance)
        )
    count: Size = 0
    for bit in range(type.bits):
        count = count + b.index(b.pointwise("bitwise_right_shift.Tensor_Scalar", value, bit)) % 2
    return wrap(b, b.tensor(type.bits - count if op.name == "math.ctlz" else count), type)


# Casts


@MEANINGS.of("arith.extf", "arith.truncf", "arith.convertf")
def _between_floats(b: Context, op: Any, operands: list[Value]) -> Value:
    if "roundingmode" in op.attributes and op.attributes["roundingmode"].value != 0:
        raise ProgramError("only rounding to the nearest even can be evaluated")
    return to_float(b, b.tensor(operands[0]), type_of(op.result).dtype)


@MEANINGS.of("arith.extsi", "arith.extui", "arith.trunci", "arith.index_cast", "arith.index_castui")
def _between_integers(b: Context, op: Any, operands: list[Value]) -> Value:
    (value,), source, target = operands, type_of(op.operands[0]), type_of(op.result)
    if source.bits == target.bits:
        return value
    if (known := b.known(value)) is not None and 0 <= known < 2 ** (min(source.bits, target.bits) - 1):
        return b.expand(b.constant(known, target.held), b.shape(value))
    if source.bits > target.bits:
        result = wrap(b, b.tensor(value), target)
        return _unless_wrapped(b, op, result, functools.partial(_as_float, b, value, source))
    if op.name.endswith("ui"):
        return _unless_negative(b, op, value, unsigned(b, value, source, target.held))
    return b.cast(signed(b, value), target.held)


def _unless_negative(b: Builder, op: Any, operand: Value, result: Value) -> Value:
    return b.poison_unless(b.test("ge.Scalar", signed(b, operand), 0), result) if "nonNeg" in op.attributes else result


@MEANINGS.of("arith.sitofp", "arith.uitofp")
def _integer_to_float(b: Context, op: Any, operands: list[Value]) -> Value:
    (value,), source, dtype = operands, type_of(op.operands[0]), type_of(op.result).dtype
    if op.name == "arith.sitofp":
        return to_float(b, signed(b, value), dtype)
    wide = _as_float(b, value, source, True) if source.bits == 64 else unsigned(b, value, source)
    return _unless_negative(b, op, value, to_float(b, wide, dtype))


@MEANINGS.of("arith.fptosi", "arith.fptoui")
def _float_to_integer(b: Context, op: Any, operands: list[Value]) -> Value:
    type = type_of(op.result)
    whole = b.pointwise("trunc", b.cast(b.tensor(operands[0]), DType.F64))
    low = 0.0 if op.name == "arith.fptoui" else -(2.0 ** (type.bits - 1))
    fits = b.test("logical_and", b.test("ge.Scalar", whole, low), b.test("lt.Scalar", whole, low + 2.0**type.bits))
    whole = b.where(fits, whole, b.like(whole, 0))
    if op.name == "arith.fptoui" and type.bits == 64:
        whole = b.where(b.test("lt.Scalar", whole, 2.0**63), whole, b.pointwise("sub.Scalar", whole, 2.0**64))
    return b.poison_unless(fits, wrap(b, b.cast(whole, DType.I64), type))


@MEANINGS.of("arith.bitcast", "complex.bitcast", "tensor.bitcast", "builtin.unrealized_conversion_cast")
def _bitcast(b: Context, op: Any, operands: list[Value]) -> Value:
    if len(operands) != 1 or len(op.results) != 1:
        raise ProgramError("only a cast of one value can be evaluated")
    source, target = type_of(op.operands[0]), type_of(op.result)
    if op.name.startswith("builtin.") and (source.held, source.bits) != (target.held, target.bits):
        raise ProgramError("only a cast that changes the sign of a type can be evaluated")
    return b.bitcast(b.tensor(operands[0]), target.held)


# Affine


@MEANINGS.of("affine.apply", "affine.min", "affine.max")
def _affine(b: Context, op: Any, operands: list[Value]) -> Value:
    map, given = indices.map_of(attribute(op, "map")), [b.index(operand) for operand in operands]
    results = [result.at(given.__getitem__, given[map.rank :]) for result in map.results]
    return b.value(functools.reduce(indices.least if op.name == "affine.min" else indices.greatest, results))


@MEANINGS.of("affine.delinearize_index")
def _delinearize(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    flat, *dynamic = map(b.index, operands)
    basis = [0, *mixed(integers(op, "static_basis"), dynamic)][-len(op.results) :]
    return [*map(b.value, indices.delinearize(flat, basis))]


@MEANINGS.of("affine.linearize_index")
def _linearize(b: Context, op: Any, operands: list[Value]) -> Value:
    parts, dynamic = segments(op, [*map(b.index, operands)])
    return b.value(indices.linearize(parts, [0, *mixed(integers(op, "static_basis"), dynamic)][-len(parts) :]))
