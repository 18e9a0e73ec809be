"""Instructions that span a wave, against the manuals' formulas, one lane and one element at a time."""

import itertools

import ml_dtypes
import numpy as np
import pytest

from conformance.emulator.stops import NotEmulated
from tests.kernels import BF16, each_lane

OLD = 999


def moved(body, lanes=128, **options):
    """Each lane holds its number plus 1, in two waves or more."""
    return each_lane(body, np.arange(1, lanes + 1, dtype=np.uint32), **options).tolist()


def from_lanes(source, size, otherwise=OLD):
    sources = [(lane - lane % size, source(lane % size)) for lane in range(128)]
    return [otherwise if n is None else first + n + 1 for first, n in sources]


@pytest.mark.parametrize(
    ("control", "source"),
    [
        (0xB1, lambda n: n + 1 if n % 2 == 0 else n - 1),
        (0x4E, lambda n: n + 2 if n % 4 < 2 else n - 2),
        (0x103, lambda n: n + 3 if n % 16 < 13 else None),
        (0x112, lambda n: n - 2 if n % 16 >= 2 else None),
        (0x121, lambda n: n - 1 if n % 16 else n + 15),
        (0x130, lambda n: n + 1 if n < 63 else None),
        (0x13C, lambda n: n - 1 if n else 63),
        (0x140, lambda n: n // 16 * 16 + 15 - n % 16),
        (0x141, lambda n: n // 8 * 8 + 7 - n % 8),
        (0x142, lambda n: n // 16 * 16 - 1 if n > 15 else None),
        (0x143, lambda n: 31 if n > 31 else None),
    ],
)
def test_dpp(control, source):
    call = f"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 {OLD}, i32 %a, i32 {control}, i32 {{}}, i32 {{}}, i1 {{}})"
    assert moved(call.format(15, 15, "false")) == from_lanes(source, 64)
    assert moved(call.format(15, 15, "true")) == from_lanes(source, 64, 0)
    odd_rows_first_bank = from_lanes(lambda n: source(n) if n // 16 % 2 and n % 16 < 4 else None, 64)
    assert moved(call.format(10, 1, "false")) == odd_rows_first_bank


@pytest.mark.parametrize(
    ("arch", "body", "source"),
    [
        ("gfx942", "%r = call i32 @llvm.amdgcn.ds.swizzle(i32 %a, i32 16415)", lambda n: n ^ 16),
        ("gfx942", "%r = call i32 @llvm.amdgcn.ds.swizzle(i32 %a, i32 120)", lambda n: n // 8 * 8 + 3),
        ("gfx942", "%r = call i32 @llvm.amdgcn.ds.swizzle(i32 %a, i32 32795)", lambda n: n // 4 * 4 + 3 - n % 4),
        ("gfx942", "%x = mul i32 %t, 12\n%r = call i32 @llvm.amdgcn.ds.bpermute(i32 %x, i32 %a)", lambda n: 3 * n % 64),
        ("gfx942", "%r = call i32 @llvm.amdgcn.readlane.i32(i32 %a, i32 63)", lambda n: 63),
        ("gfx942", "%r = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %a)", lambda n: 0),
        (
            "gfx1100",
            "%r = call i32 @llvm.amdgcn.permlanex16.i32(i32 0, i32 %a, i32 1985229328, i32 -1, i1 true, i1 false)",
            lambda n: (16 if n < 16 else 0) + (n % 16 if n % 16 < 8 else 15),
        ),
        ("sm_80", "%r = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %a, i32 4, i32 31)", lambda n: n ^ 4),
        ("sm_80", "%r = call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %a, i32 2, i32 0)", lambda n: n - 2 * (n > 1)),
        (
            "sm_80",
            "%r = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %a, i32 3, i32 6175)",  # a width of 8
            lambda n: n + 3 if n % 8 < 5 else n,
        ),
        (
            "sm_80",
            "%r = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %a, i32 1, i32 4127)",
            lambda n: n // 16 * 16 + 1,
        ),
        ("sm_80", "%r = call i32 @llvm.nvvm.redux.sync.max(i32 %a, i32 -1)", lambda n: 31),
    ],
)
def test_other_moves(arch, body, source):
    assert moved(body, arch=arch) == from_lanes(source, 64 if arch == "gfx942" else 32)


def test_a_lane_counts_those_before_it():
    body = "%x = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)\n%r = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %x)"
    assert moved(body) == [*range(64)] * 2


@pytest.mark.parametrize(
    ("arch", "size", "call"),
    [
        ("gfx942", 64, "%m = call i64 @llvm.amdgcn.ballot.i64(i1 %v)\n%h = lshr i64 %m, 32\n%r = trunc i64 %h to i32"),
        ("gfx1100", 32, "%r = call i32 @llvm.amdgcn.ballot.i32(i1 %v)"),
        ("sm_80", 32, "%r = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %v)"),
    ],
)
def test_a_ballot_has_a_bit_for_each_active_lane_that_says_yes(arch, size, call):
    def last_32_bits(first):
        return sum(1 << bit for bit in range(32) if (n := first + size - 32 + bit) < 110 and (n + 1) % 3)

    body = f"%k = urem i32 %a, 3\n%v = icmp ne i32 %k, 0\n{call}"
    assert moved(body, lanes=110, arch=arch) == [last_32_bits(lane - lane % size) for lane in range(110)]


def test_an_idle_lane_gives_nothing():
    body = f"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 {OLD}, i32 %a, i32 177, i32 15, i32 15, i1 false)"
    assert moved(body, lanes=3) == [2, 1, OLD]


def check_product(body, sizes, dtype, sum_dtype, places, lanes, counts, carrier=None, **options):
    """`places` gives, for A, B and D, the element that each register of each lane holds."""
    rng, (m, n, k) = np.random.default_rng(0), sizes
    waves = [[rng.integers(-4, 5, shape) for shape in ((m, k), (k, n), (m, n))] for _ in range(2)]

    def spread(matrices, place, count, dtype):
        rows = [[x[place(lane, r)] for r in range(count)] for x, lane in itertools.product(matrices, range(lanes))]
        return np.array(rows).astype(dtype)

    a, b, c = map(spread, zip(*waves, strict=True), places, counts, (dtype, dtype, sum_dtype))
    a, b = (x.view(carrier or dtype) for x in (a, b))
    a, b = (x[:, 0] if x.shape[1] == 1 else x for x in (a, b))
    expected = spread([x @ y + z for x, y, z in waves], places[2], counts[2], sum_dtype)
    assert each_lane(body, a, b, c, result=(sum_dtype, counts[2]), **options).tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("name", "size", "k", "dtype", "carrier", "sum_dtype"),
    [
        ("f32.16x16x4f32", 16, 4, np.float32, None, np.float32),
        ("f32.16x16x16f16", 16, 16, np.float16, None, np.float32),
        ("f32.32x32x8f16", 32, 8, np.float16, None, np.float32),
        ("f32.16x16x16bf16.1k", 16, 16, BF16, np.uint16, np.float32),
        ("i32.16x16x32.i8", 16, 32, np.int8, np.uint64, np.int32),
        ("f32.16x16x32.fp8.fp8", 16, 32, ml_dtypes.float8_e4m3fnuz, np.uint64, np.float32),
        ("f64.16x16x4f64", 16, 4, np.float64, None, np.float64),
    ],
)
def test_mfma(name, size, k, dtype, carrier, sum_dtype):
    each = k * size // 64

    def of_d(lane, r):
        if sum_dtype is np.float64:
            return 4 * r + lane // 16, lane % 16
        return (4 * (lane // 16) + r if size == 16 else 8 * (r // 4) + 4 * (lane // 32) + r % 4), lane % size

    places = [
        lambda lane, r: (lane % size, each * (lane // size) + r),
        lambda lane, r: (each * (lane // size) + r, lane % size),
        of_d,
    ]
    body = f"%r = call $r @llvm.amdgcn.mfma.{name}($a %a, $b %b, $c %c, i32 0, i32 0, i32 0)"
    check_product(body, (size, size, k), dtype, sum_dtype, places, 64, (each, each, size * size // 64), carrier)


@pytest.mark.parametrize(
    ("call", "dtype", "carrier", "sum_dtype"),
    [
        ("f32.16x16x16.f16.v8f32.v16f16($a %a, $b %b, $c %c)", np.float16, None, np.float32),
        ("f32.16x16x16.bf16.v8f32.v16i16($a %a, $b %b, $c %c)", BF16, np.uint16, np.float32),
        ("i32.16x16x16.iu8.v8i32.v4i32(i1 true, $a %a, i1 true, $b %b, $c %c, i1 false)", np.int8, np.uint32, np.int32),
    ],
)
def test_wmma(call, dtype, carrier, sum_dtype):
    places = [
        lambda lane, r: (lane % 16, r),
        lambda lane, r: (r, lane % 16),
        lambda lane, r: (2 * r + lane // 16, lane % 16),
    ]
    body = f"%r = call $r @llvm.amdgcn.wmma.{call}"
    check_product(body, (16, 16, 16), dtype, sum_dtype, places, 32, (16, 16, 8), carrier, arch="gfx1100")


@pytest.mark.parametrize(("name", "dtype", "register"), [("f32.f32", np.float16, "<2 x half>"), ("bf16", BF16, "i32")])
def test_mma(name, dtype, register):
    places = [
        lambda lane, i: (lane // 4 + (0 if i in (0, 1, 4, 5) else 8), lane % 4 * 2 + i % 2 + (8 if i >= 4 else 0)),
        lambda lane, i: (lane % 4 * 2 + i % 2 + (8 if i >= 2 else 0), lane // 4),
        lambda lane, i: (lane // 4 + (8 if i >= 2 else 0), lane % 4 * 2 + i % 2),
    ]
    lines, arguments, sums = [], [], "{ float, float, float, float }"
    for x, n in [*(("a", n) for n in range(4)), ("b", 0), ("b", 1), *(("c", n) for n in range(4))]:
        element, type = ("float", "float") if x == "c" else ("i32", register)
        lines += [f"%w{x}{n} = extractelement ${x} %{x}, i64 {n}", f"%{x}{n} = bitcast {element} %w{x}{n} to {type}"]
        arguments.append(f"{type} %{x}{n}")
    lines.append(f"%d = call {sums} @llvm.nvvm.mma.m16n8k16.row.col.{name}({', '.join(arguments)})")
    for n, (before, after) in enumerate(itertools.pairwise(["poison", "%v0", "%v1", "%v2", "%r"])):
        lines += [f"%d{n} = extractvalue {sums} %d, {n}", f"{after} = insertelement $r {before}, float %d{n}, i64 {n}"]
    check_product("\n".join(lines), (16, 8, 16), dtype, np.float32, places, 32, (8, 4, 4), np.uint32, arch="sm_80")


@pytest.mark.parametrize("transposed", [False, True])
def test_ldmatrix(transposed):
    rows = np.arange(32 * 8, dtype=np.uint16).reshape(32, 8)
    body = f"""%m = call {{ i32, i32 }} @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2{".trans" * transposed}.b16.p1(ptr addrspace(1) %ata)
        %x = extractvalue {{ i32, i32 }} %m, 1
        %r = bitcast i32 %x to $r"""
    second = rows[8:16].T if transposed else rows[8:16]
    assert each_lane(body, rows, result=(np.uint16, 2), arch="sm_80").tolist() == second.reshape(32, 2).tolist()


@pytest.mark.parametrize(
    ("call", "lanes", "said"),
    [
        (
            "@llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, $r poison, i32 1, i32 0, i32 0)",
            64,
            "mfma.f32.16x16x4f32",
        ),
        ("@llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, $r poison, i32 0, i32 0, i32 0)", 40, "part of a wave"),
        ("@llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, $r poison, i32 0, i32 0, i32 0)", 64, "mfma.f32.4x4x1f32"),
        ("@llvm.amdgcn.image.load.v4f32(float %a)", 64, "llvm.amdgcn.image.load.v4f32 is not modelled"),
        ('asm "v_mov_b32 $0, 0", "=v"()', 64, "inline assembly"),
    ],
)
def test_what_is_not_modelled_is_named(call, lanes, said):
    with pytest.raises(NotEmulated, match=said):
        each_lane(f"%r = call $r {call}", np.ones(lanes, np.float32), result=(np.float32, 4))


def test_a_private_array_that_no_gpu_could_hold_is_named():
    body = "%p = alloca [9007199254740991 x float], addrspace(5)\n%r = load float, ptr addrspace(5) %p"
    with pytest.raises(NotEmulated, match="a private array of 36,028,797,018,963,964 bytes"):
        each_lane(body, np.ones(64, np.float32))
