"""Each instruction against Python's own integers and fractions."""

import math
import operator
import struct
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.kernels import BF16, each_lane, llvm_type

FLOAT32 = st.floats(width=32, allow_nan=False, allow_infinity=False)
SPECIAL = [math.nan, -math.inf, -2.5, -0.0, 0.0, 1e-40, 0.5, 1.5, 2.5, math.inf]


def signed(x, bits):
    return x - (x >> bits - 1 << bits)


def towards_zero(a, b):
    return math.trunc(Fraction(a, b))


INTEGER = {
    "add $i %x, %y": lambda a, b, n: a + b,
    "sub nsw $i %x, %y": lambda a, b, n: a - b,
    "mul $i %x, %y": lambda a, b, n: a * b,
    "and $i %x, %y": lambda a, b, n: a & b,
    "or disjoint $i %x, %y": lambda a, b, n: a | b,
    "xor $i %x, %y": lambda a, b, n: a ^ b,
    "udiv $i %x, %y": lambda a, b, n: a // b if b else None,
    "urem $i %x, %y": lambda a, b, n: a % b if b else None,
    "sdiv $i %x, %y": lambda a, b, n: towards_zero(signed(a, n), signed(b, n)) if b else None,
    "srem $i %x, %y": lambda a, b, n: a - towards_zero(signed(a, n), signed(b, n)) * b if b else None,
    "shl $i %x, %y": lambda a, b, n: a << b if b < n else None,
    "lshr $i %x, %y": lambda a, b, n: a >> b if b < n else None,
    "ashr $i %x, %y": lambda a, b, n: signed(a, n) >> b if b < n else None,
    "call $i @llvm.smin.$i($i %x, $i %y)": lambda a, b, n: min(signed(a, n), signed(b, n)),
    "call $i @llvm.umax.$i($i %x, $i %y)": lambda a, b, n: max(a, b),
    "call $i @llvm.abs.$i($i %x, i1 false)": lambda a, b, n: abs(signed(a, n)),
    "call $i @llvm.usub.sat.$i($i %x, $i %y)": lambda a, b, n: max(a - b, 0),
    "call $i @llvm.sadd.sat.$i($i %x, $i %y)": lambda a, b, n: sorted(
        [-(1 << n - 1), signed(a, n) + signed(b, n), (1 << n - 1) - 1]
    )[1],
    "call $i @llvm.ctpop.$i($i %x)": lambda a, b, n: a.bit_count(),
    "call $i @llvm.bitreverse.$i($i %x)": lambda a, b, n: int(f"{a:0{n}b}"[::-1], 2),
    "call $i @llvm.ctlz.$i($i %x, i1 false)": lambda a, b, n: n - a.bit_length(),
    "call $i @llvm.cttz.$i($i %x, i1 false)": lambda a, b, n: (a & -a).bit_length() - 1 if a else n,
    "call $i @llvm.fshl.$i($i %x, $i %y, $i %y)": lambda a, b, n: (a << n | b) << b % n >> n,
    "call $i @llvm.fshr.$i($i %x, $i %y, $i %y)": lambda a, b, n: (a << n | b) >> b % n,
    "call $i @llvm.scmp.$i.$i($i %x, $i %y)": lambda a, b, n: np.sign(signed(a, n) - signed(b, n)),
}


def wide(numbers):
    return np.array([[x & (1 << 64) - 1, x >> 64] for x in numbers], np.uint64)


def on_integers(lines, bits, pairs):
    """`lines` makes %z from %x and %y, all of that width. They travel as 128 bits."""
    cut, grow = ("bitcast", "bitcast") if bits == 128 else ("trunc", "zext")
    body = f"""
        %wa = bitcast $a %a to i128
        %wb = bitcast $b %b to i128
        %x = {cut} i128 %wa to $i
        %y = {cut} i128 %wb to $i
        {lines}
        %wz = {grow} $i %z to i128
        %r = bitcast i128 %wz to $r"""
    got = each_lane(body.replace("$i", f"i{bits}"), *map(wide, zip(*pairs, strict=True)), result=(np.uint64, 2))
    return [low | high << 64 for low, high in got.tolist()]


def pairs_of(bits):
    rng, top = np.random.default_rng(bits), 1 << bits
    edges = [0, 1, 3, bits - 1, top // 2 - 1, top // 2, top - 3, top - 1]
    numbers = [*(x % top for x in edges), *(int.from_bytes(rng.bytes(16)) % top for _ in range(6))]
    return [(a, b) for a in numbers for b in numbers]


@pytest.mark.parametrize("bits", [4, 8, 16, 24, 32, 64, 96, 128])
def test_integer_instructions(bits):
    pairs = pairs_of(bits)
    for text, reference in INTEGER.items():
        for (a, b), got in zip(pairs, on_integers(f"%z = {text}", bits, pairs), strict=True):
            if (expected := reference(a, b, bits)) is not None:  # otherwise it is undefined
                assert got == int(expected) % (1 << bits), (text, a, b)


@pytest.mark.parametrize("bits", [8, 24, 64, 128])
def test_integer_comparisons_and_overflow(bits):
    pairs = pairs_of(bits)
    for predicate in ["eq", "ne", *(sign + name for sign in "us" for name in ("lt", "le", "gt", "ge"))]:
        read = (lambda x: signed(x, bits)) if predicate[0] == "s" else int
        expected = [getattr(operator, predicate[-2:])(read(a), read(b)) * ((1 << bits) - 1) for a, b in pairs]
        assert on_integers(f"%c = icmp {predicate} $i %x, %y\n%z = sext i1 %c to $i", bits, pairs) == expected
    overflow = """%both = call { $i, i1 } @llvm.umul.with.overflow.$i($i %x, $i %y)
        %c = extractvalue { $i, i1 } %both, 1
        %z = zext i1 %c to $i"""
    assert on_integers(overflow, bits, pairs) == [a * b >> bits != 0 for a, b in pairs]


def test_a_shift_by_too_much_is_what_each_vendor_makes_of_it():
    a, count = np.array([1, 1], np.uint32), np.array([33, 4], np.uint32)
    assert each_lane("%r = shl $a %a, %b", a, count).tolist() == [2, 16]
    assert each_lane("%r = shl $a %a, %b", a, count, arch="sm_80").tolist() == [0, 16]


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
def test_fma_in_every_rounding(a, b, c):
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


def test_the_other_spellings_of_nvidias_arithmetic():
    a, b = np.array([[1, -1], [2**-30, 2**-30]], np.float32)
    got = each_lane("%r = call $a @llvm.nvvm.fadd.f32($a %a, $a %b, /* rnd=rz */ i32 0)", a, b)
    assert got.tolist() == [1, -1 + 2**-24]
    assert each_lane('%r = call $a asm "rcp.approx.ftz.f32 $0,$1;", "=f,f"($a %b) #2, !srcloc !1', a, b)[0] == 2**30


def test_float_comparisons():
    a, b = (x.reshape(-1).astype(np.float32) for x in np.meshgrid(SPECIAL, SPECIAL))
    pairs = list(zip(a.tolist(), b.tolist(), strict=True))
    for predicate in ["ord", "uno", *(side + name for side in "ou" for name in "eq ne lt le gt ge".split())]:
        relation = {"rd": lambda *_: True, "no": lambda *_: False}.get(predicate[1:]) or getattr(
            operator, predicate[1:]
        )
        expected = [predicate[0] == "u" if math.isnan(x) or math.isnan(y) else relation(x, y) for x, y in pairs]
        got = each_lane(f"%c = fcmp {predicate} $a %a, %b\n%r = zext i1 %c to i8", a, b, result=np.uint8)
        assert got.tolist() == expected, predicate


def same(got, expected):
    return [repr(float(x)) for x in got] == [repr(float(x)) for x in expected]


def test_minimum_and_maximum_differ_in_nan_and_order_the_zeros():
    a, b = np.array([[np.nan, 1, -0.0, 0.0, 2], [1, np.nan, 0.0, -0.0, 3]], np.float32)
    expected = {
        "minnum": [1, 1, -0.0, -0.0, 2],
        "maxnum": [1, 1, 0.0, 0.0, 3],
        "minimum": [np.nan, np.nan, -0.0, -0.0, 2],
        "maximum": [np.nan, np.nan, 0.0, 0.0, 3],
    }
    for name, values in expected.items():
        assert same(each_lane(f"%r = call $a @llvm.{name}.f32($a %a, $a %b)", a, b), values), name
    rows = np.array([[1, np.nan, 7, 3, 2], [4, 1, 9, 3, 2]], np.float32)
    assert same(each_lane("%r = call $r @llvm.vector.reduce.fmax.v5f32($a %a)", rows), [7, 9])
    assert same(each_lane("%r = call $r @llvm.vector.reduce.fminimum.v5f32($a %a)", rows), [np.nan, 1])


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
def test_functions(name, reference):
    x = np.array([0.125, 0.5, 1.5, 2.5, 7.3], np.float32)
    expected = [reference(float(value)) for value in x]
    assert each_lane(f"%r = call $a @{name}($a %a)", x).tolist() == pytest.approx(expected, rel=1e-7, abs=1e-12)


def test_classes_of_floats():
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
    assert same(each_lane("%r = fmul $a %a, %b", a, b, attributes=flushing), [-0.0, 0.0])


def test_conversions():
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


@given(
    st.binary(min_size=12, max_size=12), st.sampled_from(["i96", "<96 x i1>", "<4 x i24>", "<6 x half>", "<24 x i4>"])
)
def test_a_bitcast_keeps_every_bit(data, through):
    words = np.frombuffer(data, np.uint32)[None]
    body = f"%x = bitcast $a %a to {through}\n%r = bitcast {through} %x to $r"
    assert each_lane(body, words, result=(np.uint8, 12)).tobytes() == data


@given(st.lists(st.lists(st.integers(0, 7), min_size=4, max_size=4), min_size=1, max_size=5), st.integers(0, 3))
def test_chains_of_shuffles(masks, position):
    a, b = np.arange(16, dtype=np.uint32).reshape(2, 2, 4)
    lines, expected = (
        ["%e = extractelement $b %b, i64 2", f"%v0 = insertelement $a %a, i32 %e, i64 {position}"],
        a.copy(),
    )
    expected[:, position] = b[:, 2]
    for n, mask in enumerate(masks):
        indices = ", ".join(f"i32 {index}" for index in mask)
        lines.append(f"%v{n + 1} = shufflevector $a %v{n}, $b %b, <4 x i32> <{indices}>")
        expected = np.hstack([expected, b])[:, mask]
    lines.append(f"%r = freeze $a %v{len(masks)}")
    assert each_lane("\n".join(lines), a, b, result=(np.uint32, 4)).tolist() == expected.tolist()


def test_elements_at_an_index_of_the_lanes_own():
    vectors, index = np.arange(8, dtype=np.uint32).reshape(2, 4), np.array([3, 1], np.uint32)
    assert each_lane("%r = extractelement $a %a, i32 %b", vectors, index).tolist() == [3, 5]
    got = each_lane("%r = insertelement $a %a, i32 9, i32 %b", vectors, index, result=(np.uint32, 4))
    assert got.tolist() == [[0, 1, 2, 9], [4, 9, 6, 7]]


@pytest.mark.parametrize(
    ("dtype", "text", "expected"),
    [
        (np.float32, "f0x3FB8AA3B", np.float32(math.log2(math.e))),
        (np.float32, "0x3FF7154760000000", np.float32(math.log2(math.e))),
        (np.float32, "-inf", -math.inf),
        (np.float32, "+qnan", math.nan),
        (np.float32, "-0.000000e+00", -0.0),
        (np.float16, "0xH3C00", 1),
        (BF16, "1.023440e+00", 1.0234375),
        (np.int16, "-2", -2),
    ],
)
def test_each_spelling_of_a_constant(dtype, text, expected):
    type = llvm_type(dtype)
    for constant in (f"splat ({type} {text})", f"<{type} {text}, {type} {text}>"):
        got = each_lane(f"%r = freeze $r {constant}", np.zeros(1, dtype), result=(dtype, 2))
        assert same(got[0], [expected] * 2)


@given(
    st.lists(st.floats(width=32, allow_nan=False), min_size=1, max_size=6),
    st.sampled_from(["bits", "double", "decimal"]),
)
def test_any_float_survives_the_parser(numbers, spelling):
    spell = {
        "bits": lambda x: f"f0x{struct.pack('>f', x).hex().upper()}",
        "double": lambda x: f"0x{struct.pack('>d', x).hex().upper()}",
        "decimal": lambda x: f"{x:+.9e}",
    }[spelling]
    constant = ", ".join(f"float {spell(x)}" for x in numbers)
    got = each_lane(f"%r = freeze $r <{constant}>", np.zeros(1, np.float32), result=(np.float32, len(numbers)))
    assert same(got[0], numbers)
