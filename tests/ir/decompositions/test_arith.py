"""arith and math against Python's own numbers, on the values where signs, widths and NaN matter."""

import itertools
import math
import operator

import ml_dtypes
import numpy as np
import pytest

from conformance.reference.undefined import NoGolden
from tests.ir.decompositions.snippets import function, results, tensor


def signed(number, bits):
    return (number + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


COMPARISONS = ("lt", "le", "gt", "ge")
ON_SIGNED = {
    "addi": operator.add,
    "subi": operator.sub,
    "muli": operator.mul,
    "andi": operator.and_,
    "ori": operator.or_,
    "xori": operator.xor,
    "maxsi": max,
    "minsi": min,
    "divsi": truncated,
    "floordivsi": operator.floordiv,
    "ceildivsi": lambda a, b: -(-a // b),
    "remsi": lambda a, b: a - truncated(a, b) * b,
    "shrsi": operator.rshift,
    **{f"cmpi s{name},": getattr(operator, name) for name in COMPARISONS},
}
ON_UNSIGNED = {
    "maxui": max,
    "minui": min,
    "divui": operator.floordiv,
    "ceildivui": lambda a, b: -(-a // b),
    "remui": operator.mod,
    "shli": operator.lshift,
    "shrui": operator.rshift,
    **{f"cmpi u{name},": getattr(operator, name) for name in COMPARISONS},
}


def edges(bits):
    return sorted(
        {signed(n, bits) for n in (0, 1, 2, 3, 7, -1, -2, -7, bits - 1, 2 ** (bits - 1), 2 ** (bits - 1) - 1)}
    )


def at_width(bits, op, rows, result=None):
    """The op on integers of that width, with a row of i64 for each operand. Its result is extended to i64."""
    wide, own = f"tensor<{len(rows[0])}xi64>", f"tensor<{len(rows[0])}xi{bits}>"
    given = own.replace(f"xi{bits}", f"xi{result or bits}")
    body = [f"%n{n} = arith.{'trunci' if bits < 64 else 'bitcast'} %a{n} : {wide} to {own}" for n in range(len(rows))]
    body += [f"%v = {op} {', '.join(f'%n{n}' for n in range(len(rows)))} : {own}"]
    body += [f"%r0 = arith.{'bitcast' if given == wide else 'extsi'} %v : {given} to {wide}"]
    return results(function([wide] * len(rows), [wide], "\n".join(body)), *rows)[0].tolist()


@pytest.mark.parametrize("bits", [1, 4, 8, 64])
def test_each_op_reads_signless_integers_with_its_own_sign(bits):
    for name, compute in (ON_SIGNED | ON_UNSIGNED).items():
        pairs = [*itertools.product(edges(bits), repeat=2)]
        if "div" in name or "rem" in name:
            pairs = [(a, b) for a, b in pairs if b and (name[-2] == "u" or (a, b) != (-(2 ** (bits - 1)), -1))]
        if name.startswith("sh"):
            pairs = [(a, b) for a, b in pairs if 0 <= b < bits]
        width = 1 if "cmpi" in name else bits
        read = (lambda n: n % 2**bits) if name in ON_UNSIGNED else int
        expected = [signed(int(compute(read(a), read(b))), width) for a, b in pairs]
        assert at_width(bits, f"arith.{name}", [*zip(*pairs, strict=True)], width) == expected, name


@pytest.mark.parametrize("bits", [4, 32, 64])
def test_bits_are_counted_within_the_width(bits):
    digits = [f"{n % 2**bits:0{bits}b}" for n in edges(bits)]
    assert at_width(bits, "math.ctpop", [edges(bits)]) == [each.count("1") for each in digits]
    assert at_width(bits, "math.ctlz", [edges(bits)]) == [bits - len(each.lstrip("0")) for each in digits]
    assert at_width(bits, "math.cttz", [edges(bits)]) == [bits - len(each.rstrip("0")) for each in digits]


def apply(op, *arrays, to=None):
    types, wanted = [*map(tensor, arrays)], tensor(np.empty(arrays[0].shape, to or arrays[0].dtype))
    operands = ", ".join(f"%a{n}" for n in range(len(arrays)))
    op, _, flags = op.partition("|")
    signature = f"{types[0]} to {wanted}" if to and "cmp" not in op else ", ".join(dict.fromkeys(types))
    return results(function(types, [wanted], f"%r0 = {op} {operands} {flags} : {signature}"), *arrays)[0]


def test_ordered_and_unordered_comparisons_differ_at_nan():
    a, b = np.array([*itertools.product([1, 2, math.nan], repeat=2)], "f4").T.copy()
    unordered = np.isnan(a) | np.isnan(b)
    for name in (*COMPARISONS, "eq", "ne"):
        holds = getattr(operator, name)(a, b)
        assert (apply(f"arith.cmpf o{name},", a, b, to="?") == holds & ~unordered).all()
        assert (apply(f"arith.cmpf u{name},", a, b, to="?") == holds | unordered).all()
    assert (apply("arith.cmpf uno,", a, b, to="?") == unordered).all()
    assert (apply("arith.cmpf ord,", a, b, to="?") == ~unordered).all()
    np.testing.assert_array_equal(apply("arith.maximumf", a, b), np.maximum(a, b))
    np.testing.assert_array_equal(apply("arith.maxnumf", a, b), np.fmax(a, b))


def f32(*numbers):
    return np.array(numbers, "f4")


def i8(*numbers):
    return np.array(numbers, "i1")


@pytest.mark.parametrize(
    ("op", "operands", "to", "expected"),
    [
        ("math.round", [f32(0.5, -2.5, 0.49999997, 8388609)], None, [1, -3, 0, 8388609]),
        ("math.roundeven", [f32(0.5, -2.5, 1.5)], None, [0, -2, 2]),
        ("math.cbrt", [f32(-8, 0)], None, [-2, 0]),
        ("arith.remf", [f32(-7, 7), f32(2, -2)], None, [-1, 1]),
        ("math.fpowi", [np.array([-1, -2], "f2"), np.array([4097, -2], "i4")], None, [-1, 0.25]),
        ("arith.uitofp", [i8(-1, 5)], "f4", [255, 5]),
        ("arith.uitofp", [np.array([-1, 5])], "f4", [2.0**64, 5]),
        ("arith.sitofp", [np.array([True, False])], "f4", [-1, 0]),
        ("arith.extui", [i8(-1, 5)], "i4", [255, 5]),
        ("arith.trunci", [i8(2, 3)], "?", [False, True]),
        ("arith.fptoui", [f32(255.9, -0.5)], "i1", [-1, 0]),
        ("arith.fptoui", [f32(2.0**63)], "i8", [-(2**63)]),
        ("arith.fptosi", [f32(-128.9, 127.9)], "i1", [-128, 127]),
        ("arith.bitcast", [f32(1)], "i4", [0x3F800000]),
        ("arith.truncf", [f32(464, 465)], ml_dtypes.float8_e4m3fn, [448, math.nan]),
        ("arith.addf", [np.array([16], ml_dtypes.float8_e5m2), np.array([3], ml_dtypes.float8_e5m2)], None, [20]),
        ("arith.addi|overflow<nsw>", [i8(100, -1), i8(27, 1)], None, [127, 0]),
    ],
)
def test_an_op_gives_what_mlir_documents(op, operands, to, expected):
    np.testing.assert_array_equal(apply(op, *operands, to=to).astype("f8"), np.array(expected, "f8"))


@pytest.mark.parametrize(
    ("op", "operands", "to", "reason"),
    [
        ("arith.shli", [i8(1), i8(8)], None, "poison"),
        ("arith.shrui", [i8(1), i8(-1)], None, "poison"),
        ("arith.fptosi", [f32(128)], "i1", "poison"),
        ("arith.fptoui", [f32(-1)], "i4", "poison"),
        ("arith.fptosi", [f32(math.nan)], "i4", "poison"),
        ("arith.addi|overflow<nsw>", [i8(100), i8(28)], None, "poison"),
        ("arith.muli|overflow<nuw>", [np.array([2**32]), np.array([2**32])], None, "poison"),
        ("arith.addf|fastmath<nnan>", [f32(math.nan), f32(1)], None, "poison"),
        ("arith.remui", [i8(1), i8(0)], None, "divided by zero"),
        ("arith.divsi", [i8(-128), i8(-1)], None, "overflows"),
    ],
)
def test_poison_and_undefined_behaviour_have_no_golden(op, operands, to, reason):
    with pytest.raises(NoGolden, match=f"line 2: {op.partition('|')[0]}: the result is undefined: .*{reason}"):
        apply(op, *operands, to=to)


def test_poison_counts_only_where_it_reaches_a_result():
    body = """%n = arith.fptosi %a0 : f32 to i8
        %limit = arith.constant 100 : i8
        %r0 = arith.select %a1, %n, %limit : i8
        %r1 = arith.cmpi sgt, %r0, %limit : i8"""
    assert results(function(["f32", "i1"], ["i8", "i1"], body), np.float32(1e9), False) == (100, False)
    with pytest.raises(NoGolden, match="poison"):  # 0 or 1 in its place would give the same answer
        results(function(["f32", "i1"], ["i1"], body.replace("%r0", "%v").replace("%r1", "%r0")), np.float32(1e9), True)
