"""Instructions on integers and vectors, against Python's own integers."""

import math
import operator
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kernels import each_lane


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
def test_integer_instructions_match_pythons_integers(bits):
    pairs = pairs_of(bits)
    for text, reference in INTEGER.items():
        for (a, b), got in zip(pairs, on_integers(f"%z = {text}", bits, pairs), strict=True):
            if (expected := reference(a, b, bits)) is not None:  # otherwise it is undefined
                assert got == int(expected) % (1 << bits), (text, a, b)


@pytest.mark.parametrize("bits", [8, 24, 64, 128])
def test_comparisons_and_the_overflow_flag_match_pythons_integers(bits):
    pairs = pairs_of(bits)
    for predicate in ["eq", "ne", *(sign + name for sign in "us" for name in ("lt", "le", "gt", "ge"))]:
        read = (lambda x: signed(x, bits)) if predicate[0] == "s" else int
        expected = [getattr(operator, predicate[-2:])(read(a), read(b)) * ((1 << bits) - 1) for a, b in pairs]
        assert on_integers(f"%c = icmp {predicate} $i %x, %y\n%z = sext i1 %c to $i", bits, pairs) == expected
    overflow = """%both = call { $i, i1 } @llvm.umul.with.overflow.$i($i %x, $i %y)
        %c = extractvalue { $i, i1 } %both, 1
        %z = zext i1 %c to $i"""
    assert on_integers(overflow, bits, pairs) == [a * b >> bits != 0 for a, b in pairs]


def test_amd_masks_an_oversized_shift_count_and_nvidia_clamps_it():
    a, count = np.array([1, 1], np.uint32), np.array([33, 4], np.uint32)
    assert each_lane("%r = shl $a %a, %b", a, count).tolist() == [2, 16]
    assert each_lane("%r = shl $a %a, %b", a, count, arch="sm_80").tolist() == [0, 16]


@given(
    st.binary(min_size=12, max_size=12), st.sampled_from(["i96", "<96 x i1>", "<4 x i24>", "<6 x half>", "<24 x i4>"])
)
def test_a_bitcast_keeps_every_bit(data, through):
    words = np.frombuffer(data, np.uint32)[None]
    body = f"%x = bitcast $a %a to {through}\n%r = bitcast {through} %x to $r"
    assert each_lane(body, words, result=(np.uint8, 12)).tobytes() == data


@given(st.lists(st.lists(st.integers(0, 7), min_size=4, max_size=4), min_size=1, max_size=5), st.integers(0, 3))
def test_chains_of_vector_shuffles_match_numpys_indexing(masks, position):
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


def test_each_lane_may_extract_and_insert_at_its_own_index():
    vectors, index = np.arange(8, dtype=np.uint32).reshape(2, 4), np.array([3, 1], np.uint32)
    assert each_lane("%r = extractelement $a %a, i32 %b", vectors, index).tolist() == [3, 5]
    got = each_lane("%r = insertelement $a %a, i32 9, i32 %b", vectors, index, result=(np.uint32, 4))
    assert got.tolist() == [[0, 1, 2, 9], [4, 9, 6, 7]]
