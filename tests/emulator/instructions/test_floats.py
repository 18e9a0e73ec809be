"""Floating-point instructions, against exact fractions and Python's own functions."""

import math
import operator
import struct
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.kernels import BF16, each_lane, same_floats

FLOAT32 = st.floats(width=32, allow_nan=False, allow_infinity=False)
SPECIAL = [math.nan, -math.inf, -2.5, -0.0, 0.0, 1e-40, 0.5, 1.5, 2.5, math.inf]


def nearest(exact, dtype):
    """Rounds a fraction once, ties to even."""
    info = ml_dtypes.finfo(dtype)
    exponent = abs(exact).numerator.bit_length() - exact.denominator.bit_length()
    exponent -= abs(exact) < Fraction(2) ** exponent
    spacing = Fraction(2) ** (max(exponent, info.minexp) - info.nmant)
    result = round(exact / spacing) * spacing
    return float(result) if abs(result) <= Fraction(float(info.max)) else math.inf if exact > 0 else -math.inf


@pytest.mark.parametrize("dtype", [np.float16, BF16, np.float32, np.float64])
def test_float_arithmetic_rounds_once(dtype):
    rng = np.random.default_rng(0)
    a, b, c = ((rng.standard_normal(256) * 2.0 ** rng.integers(-8, 8, 256)).astype(dtype) for _ in range(3))
    c[::2] = -(a * b)[::2]  # all that is left then is what an unfused product would lose
    texts = {f"f{name} $a %a, %b": getattr(operator, name) for name in ("add", "sub", "mul")}
    texts["fdiv $a %a, %b"] = operator.truediv
    exact = [[Fraction(float(x)) for x in row] for row in zip(a, b, c, strict=True)]
    for text, function in texts.items():
        got = each_lane(f"%r = {text}", a, b)
        assert got.astype(float).tolist() == [nearest(function(x, y), dtype) for x, y, _ in exact], text
    got = each_lane("%r = call $a @llvm.fma.f32($a %a, $a %b, $a %c)", a, b, c)
    assert got.astype(float).tolist() == [nearest(x * y + z, dtype) for x, y, z in exact]


@given(FLOAT32, FLOAT32, FLOAT32)
@example(1 + 2.0**-12, 1 + 2.0**-12, 2.0**-80)  # float64 would round the sum to a tie
def test_fma_rounds_correctly_in_every_mode(a, b, c):
    operands = [np.array([x], np.float32) for x in (a, b, c)]
    exact = Fraction(a) * Fraction(b) + Fraction(c)
    got = {
        mode: float(each_lane(f"%r = call $a @llvm.nvvm.fma.{mode}.f($a %a, $a %b, $a %c)", *operands)[0])
        for mode in ("rn", "rm", "rp", "rz")
    }
    assert got["rn"] == nearest(exact, np.float32)
    assert got["rm"] <= exact <= got["rp"] and got["rz"] == got["rm" if exact > 0 else "rp"]
    with np.errstate(over="ignore"):
        next_up = np.nextafter(np.float32(got["rm"]), np.float32(np.inf))
    assert got["rp"] == (got["rm"] if got["rm"] == exact else next_up)


def test_nvidias_arithmetic_may_have_a_rounding_operand_or_be_inline_assembly():
    a, b = np.array([[1, -1], [2**-30, 2**-30]], np.float32)
    got = each_lane("%r = call $a @llvm.nvvm.fadd.f32($a %a, $a %b, /* rnd=rz */ i32 0)", a, b)
    assert got.tolist() == [1, -1 + 2**-24]
    assert each_lane('%r = call $a asm "rcp.approx.ftz.f32 $0,$1;", "=f,f"($a %b) #2, !srcloc !1', a, b)[0] == 2**30


def test_every_fcmp_predicate_is_right_on_special_values():
    a, b = (x.reshape(-1).astype(np.float32) for x in np.meshgrid(SPECIAL, SPECIAL))
    pairs = list(zip(a.tolist(), b.tolist(), strict=True))
    for predicate in ["ord", "uno", *(side + name for side in "ou" for name in "eq ne lt le gt ge".split())]:
        relation = {"rd": lambda *_: True, "no": lambda *_: False}.get(predicate[1:]) or getattr(
            operator, predicate[1:]
        )
        expected = [predicate[0] == "u" if math.isnan(x) or math.isnan(y) else relation(x, y) for x, y in pairs]
        got = each_lane(f"%c = fcmp {predicate} $a %a, %b\n%r = zext i1 %c to i8", a, b, result=np.uint8)
        assert got.tolist() == expected, predicate


def test_minimum_and_maximum_differ_in_nan_and_order_the_zeros():
    a, b = np.array([[np.nan, 1, -0.0, 0.0, 2], [1, np.nan, 0.0, -0.0, 3]], np.float32)
    expected = {
        "minnum": [1, 1, -0.0, -0.0, 2],
        "maxnum": [1, 1, 0.0, 0.0, 3],
        "minimum": [np.nan, np.nan, -0.0, -0.0, 2],
        "maximum": [np.nan, np.nan, 0.0, 0.0, 3],
    }
    for name, values in expected.items():
        assert same_floats(each_lane(f"%r = call $a @llvm.{name}.f32($a %a, $a %b)", a, b), values), name
    rows = np.array([[1, np.nan, 7, 3, 2], [4, 1, 9, 3, 2]], np.float32)
    assert same_floats(each_lane("%r = call $r @llvm.vector.reduce.fmax.v5f32($a %a)", rows), [7, 9])
    assert same_floats(each_lane("%r = call $r @llvm.vector.reduce.fminimum.v5f32($a %a)", rows), [np.nan, 1])


def test_a_sum_of_a_vector_goes_in_order():
    rows = np.array([[1, 1, 2**24, 0], [2**24, 1, 1, 0]], np.float32)
    got = each_lane("%r = call $r @llvm.vector.reduce.fadd.v4f32(float 0.000000e+00, $a %a)", rows)
    assert got.tolist() == [2**24 + 2, 2**24]


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("llvm.exp.f32", math.exp),
        ("llvm.log2.f32", math.log2),
        ("llvm.sqrt.f32", math.sqrt),
        ("llvm.floor.f32", math.floor),
        ("llvm.roundeven.f32", round),
        ("llvm.round.f32", lambda x: math.floor(x + 0.5)),
        ("llvm.amdgcn.log.f32", math.log2),
        ("llvm.amdgcn.rsq.f32", lambda x: x**-0.5),
        ("llvm.amdgcn.sin.f32", lambda x: math.sin(math.tau * x)),
        ("llvm.amdgcn.fract.f32", lambda x: math.modf(x)[0]),
        ("llvm.nvvm.ex2.approx.ftz.f", lambda x: 2**x),
        ("llvm.nvvm.rsqrt.approx.f", lambda x: x**-0.5),
    ],
)
def test_math_functions_match_pythons(name, reference):
    x = np.array([0.125, 0.5, 1.5, 2.5, 7.3], np.float32)
    expected = [reference(float(value)) for value in x]
    assert each_lane(f"%r = call $a @{name}($a %a)", x).tolist() == pytest.approx(expected, rel=1e-7, abs=1e-12)


def test_each_class_bit_matches_only_its_own_kind_of_float():
    signalling = struct.unpack("I", struct.pack("f", math.inf))[0] + 1
    x = np.array([0, math.nan, -math.inf, -1, -1e-40, -0.0, 0, 1e-40, 1, math.inf], np.float32)
    x.view(np.uint32)[0] = signalling
    for bit in range(10):
        body = f"%c = call i1 @llvm.is.fpclass.f32($a %a, i32 {1 << bit})\n%r = zext i1 %c to i8"
        assert np.flatnonzero(each_lane(body, x, result=np.uint8)).tolist() == [bit]


def test_subnormals_are_flushed_only_where_the_kernel_says():
    a, b = np.array([[-1e-40, 1e-30], [1e10, 1e-10]], np.float32)
    assert each_lane("%r = fmul $a %a, %b", a, b).all()
    assert each_lane("%r = fmul $a %a, %b", a, b, attributes="denormal_fpenv(float: positivezero)").all()
    flushing = "denormal_fpenv(float: preservesign)"
    assert same_floats(each_lane("%r = fmul $a %a, %b", a, b, attributes=flushing), [-0.0, 0.0])


def test_conversions_saturate_keep_the_sign_and_round_once():
    x = np.array([-1.9, 2.9, 3e10, -3e10, np.nan], np.float32)
    assert each_lane("%r = fptosi $a %a to $r", x, result=np.int32).tolist() == [-1, 2, 2**31 - 1, -(2**31), 0]
    assert each_lane("%r = call $r @llvm.fptoui.sat.i8.f32($a %a)", x, result=np.uint8).tolist() == [0, 2, 255, 0, 0]
    assert each_lane("%r = sitofp $a %a to $r", np.array([-3], np.int8), result=np.float32).tolist() == [-3]
    assert each_lane("%r = uitofp $a %a to $r", np.array([-3], np.int8), result=np.float32).tolist() == [253]
    above_a_tie = np.array([1 + 2**-8 + 2**-40])
    assert each_lane("%r = fptrunc $a %a to $r", above_a_tie, result=BF16).tolist() == [1 + 2**-7]


def test_fp8_of_gfx942_has_a_bias_of_eight():
    packed = np.array([0x00_40_7F_00], np.uint32)
    for byte, expected in [(1, 240), (2, 1)]:
        body = f"%r = call float @llvm.amdgcn.cvt.f32.fp8(i32 %a, i32 {byte})"
        assert each_lane(body, packed, result=np.float32).tolist() == [expected]
    body = "%r = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %a, float 2.400000e+02, i32 4660, i1 true)"
    assert each_lane(body, np.ones(1, np.float32), result=np.uint32).tolist() == [0x7F40_1234]
