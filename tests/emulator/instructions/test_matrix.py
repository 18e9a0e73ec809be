"""Matrix instructions, against the vendors' tables of which element each register of each lane holds."""

import itertools

import ml_dtypes
import numpy as np
import pytest

from conformance.emulator.errors import NotEmulated
from tests.kernels import BF16, each_lane

E4M3, E5M2 = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2


def check_product(body, sizes, dtype, sum_dtype, places, lanes, counts, carrier=None, **options):
    """`places` gives, for A, B and D, the element that each register of each lane holds."""
    rng, (*blocks, m, n, k) = np.random.default_rng(0), sizes
    waves = [[rng.integers(-4, 5, (*blocks, *shape)) for shape in ((m, k), (k, n), (m, n))] for _ in range(2)]

    def spread(matrices, place, count, dtype):
        rows = [[x[place(lane, r)] for r in range(count)] for x, lane in itertools.product(matrices, range(lanes))]
        return np.array(rows).astype(dtype)

    dtypes = dtype if isinstance(dtype, tuple) else (dtype, dtype)
    a, b, c = map(spread, zip(*waves, strict=True), places, counts, (*dtypes, sum_dtype))
    a, b = (x.view(carrier or x.dtype) for x in (a, b))
    a, b = (x[:, 0] if x.shape[1] == 1 else x for x in (a, b))
    c = c[:, 0] if counts[2] == 1 else c
    expected = spread([x @ y + z for x, y, z in waves], places[2], counts[2], sum_dtype)
    result = each_lane(body, a, b, c, result=(sum_dtype, counts[2]) if counts[2] > 1 else sum_dtype, **options)
    assert result.ravel().tolist() == expected.ravel().tolist()


@pytest.mark.parametrize(
    ("name", "size", "k", "dtype", "carrier", "sum_dtype"),
    [
        ("f32.16x16x4f32", 16, 4, np.float32, None, np.float32),
        ("f32.16x16x16f16", 16, 16, np.float16, None, np.float32),
        ("f32.32x32x8f16", 32, 8, np.float16, None, np.float32),
        ("f32.16x16x16bf16.1k", 16, 16, BF16, np.uint16, np.float32),
        ("i32.16x16x32.i8", 16, 32, np.int8, np.uint64, np.int32),
        ("f32.16x16x32.fp8.fp8", 16, 32, ml_dtypes.float8_e4m3fnuz, np.uint64, np.float32),
        ("f32.32x32x16.bf16", 32, 16, BF16, None, np.float32),
        ("f64.16x16x4f64", 16, 4, np.float64, None, np.float64),
    ],
)
def test_mfma_matches_the_manuals_layout(name, size, k, dtype, carrier, sum_dtype):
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
def test_wmma_of_rdna3_matches_the_manuals_layout(call, dtype, carrier, sum_dtype):
    places = [
        lambda lane, r: (lane % 16, r),
        lambda lane, r: (r, lane % 16),
        lambda lane, r: (2 * r + lane // 16, lane % 16),
    ]
    body = f"%r = call $r @llvm.amdgcn.wmma.{call}"
    check_product(body, (16, 16, 16), dtype, sum_dtype, places, 32, (16, 16, 8), carrier, arch="gfx1100")


@pytest.mark.parametrize(
    ("name", "dtype", "register"),
    [("f32.f32", np.float16, "<2 x half>"), ("bf16", BF16, "i32"), ("f32.e4m3.e5m2.f32", (E4M3, E5M2), "i32")],
)
def test_mma_matches_the_manuals_layout(name, dtype, register):
    k = 32 if isinstance(dtype, tuple) else 16
    places = [
        lambda lane, i: (lane // 4 + (0 if i in (0, 1, 4, 5) else 8), lane % 4 * 2 + i % 2 + (8 if i >= 4 else 0)),
        lambda lane, i: (lane % 4 * 2 + i % 2 + (8 if i >= 2 else 0), lane // 4),
        lambda lane, i: (lane // 4 + (8 if i >= 2 else 0), lane % 4 * 2 + i % 2),
    ]
    if k == 32:
        places[0] = lambda lane, i: (
            lane // 4 + (0 if i < 4 or 8 <= i < 12 else 8),
            lane % 4 * 4 + i % 4 + 16 * (i >= 8),
        )
        places[1] = lambda lane, i: (lane % 4 * 4 + i % 4 + 16 * (i >= 4), lane // 4)
    lines, arguments, sums = [], [], "{ float, float, float, float }"
    for x, n in [*(("a", n) for n in range(4)), ("b", 0), ("b", 1), *(("c", n) for n in range(4))]:
        element, type = ("float", "float") if x == "c" else ("i32", register)
        lines += [f"%w{x}{n} = extractelement ${x} %{x}, i64 {n}", f"%{x}{n} = bitcast {element} %w{x}{n} to {type}"]
        arguments.append(f"{type} %{x}{n}")
    lines.append(f"%d = call {sums} @llvm.nvvm.mma.m16n8k{k}.row.col.{name}({', '.join(arguments)})")
    for n, (before, after) in enumerate(itertools.pairwise(["poison", "%v0", "%v1", "%v2", "%r"])):
        lines += [f"%d{n} = extractvalue {sums} %d, {n}", f"{after} = insertelement $r {before}, float %d{n}, i64 {n}"]
    check_product(
        "\n".join(lines), (16, 8, k), dtype, np.float32, places, 32, (k // 2, k // 4, 4), np.uint32, arch="sm_89"
    )


@pytest.mark.parametrize(
    ("name", "sizes", "dtype", "sum_dtype", "of_d"),
    [
        ("f32.4x4x4f16", (16, 4, 4, 4), np.float16, np.float32, lambda lane, r: (lane // 4, r, lane % 4)),
        ("f32.4x4x1f32", (16, 4, 4, 1), np.float32, np.float32, lambda lane, r: (lane // 4, r, lane % 4)),
        (
            "f32.16x16x4f16",
            (4, 16, 16, 4),
            np.float16,
            np.float32,
            lambda lane, r: (r // 4, lane // 16 * 4 + r % 4, lane % 16),
        ),
        (
            "f32.32x32x4f16",
            (2, 32, 32, 4),
            np.float16,
            np.float32,
            lambda lane, r: (r // 16, r // 4 % 4 * 8 + lane // 32 * 4 + r % 4, lane % 32),
        ),
        ("f64.4x4x4f64", (4, 4, 4, 4), np.float64, np.float64, lambda lane, r: (lane // 4 % 4, lane // 16, lane % 4)),
    ],
)
def test_mfma_of_several_blocks_matches_the_manuals_layout(name, sizes, dtype, sum_dtype, of_d):
    blocks, size, _, k = sizes
    each = blocks * size * k // 64
    places = [
        lambda lane, r: (lane // size % blocks, lane % size, lane // (size * blocks) + r),
        lambda lane, r: (lane // size % blocks, lane // (size * blocks) + r, lane % size),
        of_d,
    ]
    body = f"%r = call $r @llvm.amdgcn.mfma.{name}($a %a, $b %b, $c %c, i32 0, i32 0, i32 0)"
    check_product(body, sizes, dtype, sum_dtype, places, 64, (each, each, blocks * size * size // 64))


SCALED = [E4M3, E5M2, ml_dtypes.float6_e2m3fn, ml_dtypes.float6_e3m2fn, ml_dtypes.float4_e2m1fn]


@pytest.mark.parametrize(
    ("size", "formats", "is_scaled"), [(16, (0, 1), False), (16, (4, 0), True), (16, (2, 3), True), (32, (1, 4), True)]
)
def test_scaled_mfma_scales_each_block_along_k(size, formats, is_scaled):
    """The scale of a row's block of 32 along K is in the lane `size * block + row`, whichever lanes have its elements."""
    rng, groups = np.random.default_rng(0), 64 // size
    operands, factors = [], []
    for format in formats:
        dtype, x = SCALED[format], rng.integers(-4, 5, (size, 32 * groups))
        bits, scales = ml_dtypes.finfo(dtype).bits, rng.integers(124, 131, (size, groups))
        rows = []
        for group, i in itertools.product(range(groups), range(size)):
            ks = [r // 16 * 16 * groups + 16 * group + r % 16 if bits == 8 else 32 * group + r for r in range(32)]
            packed = sum(int(code) << bits * r for r, code in enumerate(x[i, ks].astype(dtype).view(np.uint8)))
            rows.append([*np.frombuffer(packed.to_bytes(32, "little"), np.uint32), scales[i, group] << 16 | 0xFFFF])
        operands.append(np.array(rows, np.uint32))
        factors.append(x * 2.0 ** ((scales.repeat(32, axis=1) - 127) * is_scaled))
    first_eight = ", ".join(f"i32 {n}" for n in range(8))
    lines = [f"%{x}8 = shufflevector ${x} %{x}, ${x} poison, <8 x i32> <{first_eight}>" for x in "ab"]
    lines += [f"%{x}s = extractelement ${x} %{x}, i32 8" for x in "ab"]
    scaling = "i32 2, i32 %as, i32 2, i32 %bs" if is_scaled else "i32 0, i32 0, i32 0, i32 0"
    name = f"llvm.amdgcn.mfma.scale.f32.{size}x{size}x{32 * groups}.f8f6f4.v8i32.v8i32"
    lines.append(
        f"%r = call $r @{name}(<8 x i32> %a8, <8 x i32> %b8, $r zeroinitializer, i32 {formats[0]}, i32 {formats[1]}, {scaling})"
    )
    count, d = size * size // 64, factors[0] @ factors[1].T
    expected = [
        [d[r // 4 * 4 * groups + lane // size * 4 + r % 4, lane % size] for r in range(count)] for lane in range(64)
    ]
    assert each_lane("\n".join(lines), *operands, result=(np.float32, count), arch="gfx950").tolist() == expected


@pytest.mark.parametrize(("arch", "expected"), [("gfx90a", 0), ("gfx942", 16 * 2.0**-20)])
def test_only_gfx90a_flushes_subnormal_factors(arch, expected):
    body = "%r = call $r @llvm.amdgcn.mfma.f32.16x16x16f16($a %a, $b %b, $r zeroinitializer, i32 0, i32 0, i32 0)"
    a, b = np.full((64, 4), 2.0**-20, np.float16), np.ones((64, 4), np.float16)
    assert (each_lane(body, a, b, result=(np.float32, 4), arch=arch) == expected).all()


@pytest.mark.parametrize(
    ("name", "k", "dtype", "carrier", "abid", "k_of_b"),
    [
        ("f32.16x16x32.f16", 32, np.float16, np.float16, 3, lambda lane, r: lane // 16 * 8 + r),
        ("f32.16x16x64.fp8.fp8", 64, ml_dtypes.float8_e4m3fnuz, np.uint32, 1, lambda lane, r: lane // 16 * 16 + r),
        ("f32.16x16x64.bf16", 64, BF16, BF16, 0, lambda lane, r: r // 8 * 32 + lane // 16 * 8 + r % 8),
    ],
)
def test_sparse_mfma_places_each_element_by_its_index(name, k, dtype, carrier, abid, k_of_b):
    rng, each = np.random.default_rng(0), k // 8
    a, b = rng.integers(-4, 5, (64, each)), rng.integers(-4, 5, (k, 16))
    indices, dense = rng.integers(0, 1 << 32, 64, np.uint32), np.zeros((16, k))
    for lane, r in itertools.product(range(64), range(each)):
        position = int(indices[lane]) >> 2 * (abid * each + r) & 3
        dense[lane % 16, lane // 16 * 2 * each + r // 2 * 4 + position] += a[lane, r]
    held = np.array([[b[k_of_b(lane, r), lane % 16] for r in range(2 * each)] for lane in range(64)])
    body = f"%r = call $r @llvm.amdgcn.smfmac.{name}($a %a, $b %b, $r splat (float 1.0), i32 %c, i32 0, i32 {abid})"
    d = each_lane(body, *(x.astype(dtype).view(carrier) for x in (a, held)), indices, result=(np.float32, 4))
    assert d.tolist() == [[(dense @ b + 1)[lane // 16 * 4 + r, lane % 16] for r in range(4)] for lane in range(64)]


@pytest.mark.parametrize(
    ("call", "dtype", "carrier", "sum_dtype"),
    [
        ("f32.16x16x16.f16.v8f32.v8f16($a %a, $b %b, $c %c)", np.float16, None, np.float32),
        ("f16.16x16x16.f16.v8f16.v8f16($a %a, $b %b, $c %c, i1 false)", np.float16, None, np.float16),
        ("f32.16x16x16.bf8.fp8.v8f32.v2i32($a %a, $b %b, $c %c)", (E5M2, E4M3), np.uint32, np.float32),
        ("i32.16x16x16.iu8.v8i32.v2i32(i1 true, $a %a, i1 true, $b %b, $c %c, i1 false)", np.int8, np.uint32, np.int32),
    ],
)
def test_wmma_of_rdna4_matches_the_manuals_layout(call, dtype, carrier, sum_dtype):
    def k(lane, r):
        return lane // 16 * 8 + r if carrier else r // 4 * 8 + lane // 16 * 4 + r % 4

    places = [
        lambda lane, r: (lane % 16, k(lane, r)),
        lambda lane, r: (k(lane, r), lane % 16),
        lambda lane, r: (lane // 16 * 8 + r, lane % 16),
    ]
    body = f"%r = call $r @llvm.amdgcn.wmma.{call}"
    check_product(body, (16, 16, 16), dtype, sum_dtype, places, 32, (8, 8, 8), carrier, arch="gfx1201")


@pytest.mark.parametrize(
    ("call", "k", "dtype", "carrier", "sum_dtype"),
    [
        ("f32.16x16x4.f32.v8f32.v2f32($a %a, $b %b, i16 0, $c %c, i1 true, i1 false)", 4, np.float32, None, np.float32),
        (
            "f16.16x16x32.f16.v8f16.v16f16($a %a, $b %b, i16 0, $c %c, i1 false, i1 true)",
            32,
            np.float16,
            None,
            np.float16,
        ),
        (
            "f32.16x16x128.fp8.bf8.v8f32.v16i32($a %a, $b %b, i16 0, $c %c, i1 false, i1 false)",
            128,
            (E4M3, E5M2),
            np.uint32,
            np.float32,
        ),
        (
            "i32.16x16x64.iu8.v8i32.v8i32(i1 true, $a %a, i1 true, $b %b, $c %c, i1 false, i1 false, i1 false)",
            64,
            np.int8,
            np.uint32,
            np.int32,
        ),
    ],
)
def test_wmma_of_gfx1250_matches_the_manuals_layout(call, k, dtype, carrier, sum_dtype):
    """A and B have K in the same order, so which order that is changes no product."""
    places = [
        lambda lane, r: (lane % 16, lane // 16 * k // 2 + r),
        lambda lane, r: (lane // 16 * k // 2 + r, lane % 16),
        lambda lane, r: (lane // 16 * 8 + r, lane % 16),
    ]
    body, rest = f"%r = call $r @llvm.amdgcn.wmma.{call}", (dtype, sum_dtype, places, 32, (k // 2, k // 2, 8), carrier)
    check_product(body, (16, 16, k), *rest, arch="gfx1250")
    with pytest.raises(NotEmulated, match="with modifiers"):
        check_product(
            body.replace("i16 0", "i16 1").replace("false, i1 false, i1 false", "false, i1 false, i1 true"),
            (16, 16, k),
            *rest,
            arch="gfx1250",
        )
