"""Instructions that span a wave, against the manuals' formulas, one lane and one element at a time."""

import numpy as np
import pytest

from conformance.emulator.errors import NotEmulated
from tests.kernels import each_lane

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
def test_dpp_reads_the_documented_lane_and_obeys_its_masks(control, source):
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
def test_each_cross_lane_move_reads_the_documented_lane(arch, body, source):
    assert moved(body, arch=arch) == from_lanes(source, 64 if arch == "gfx942" else 32)


@pytest.mark.parametrize(
    ("name", "first", "second"), [("16", "a0 b0 a2 b2", "a1 b1 a3 b3"), ("32", "a0 a1 b0 b1", "a2 a3 b2 b3")]
)
def test_permlane_swap_exchanges_runs_of_lanes(name, first, second):
    rows = {
        f"{x}{n}": [*range(start + 16 * n, start + 16 * n + 16)]
        for x, start in (("a", 0), ("b", 100))
        for n in range(4)
    }
    a = np.arange(64, dtype=np.uint32)
    for member, expected in enumerate((first, second)):
        body = f"""%s = call {{ i32, i32 }} @llvm.amdgcn.permlane{name}.swap(i32 %a, i32 %b, i1 false, i1 false)
            %r = extractvalue {{ i32, i32 }} %s, {member}"""
        assert each_lane(body, a, a + 100, arch="gfx950").tolist() == [n for row in expected.split() for n in rows[row]]


def test_mbcnt_counts_the_lower_lanes():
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


def test_dpp_keeps_the_old_value_if_its_source_lane_is_inactive():
    body = f"%r = call i32 @llvm.amdgcn.update.dpp.i32(i32 {OLD}, i32 %a, i32 177, i32 15, i32 15, i1 false)"
    assert moved(body, lanes=3) == [2, 1, OLD]


@pytest.mark.parametrize("transposed", [False, True])
def test_ldmatrix_gives_each_lane_two_neighbouring_elements(transposed):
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
        ("@llvm.amdgcn.mfma.f32.16x16x8.xf32(float %a, float %a, $r poison, i32 0, i32 0, i32 0)", 64, "xf32"),
        ("@llvm.amdgcn.s.barrier.signal(i32 3)", 64, "s.barrier.signal"),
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


def test_readlane_of_an_inactive_lane_gives_only_what_that_lane_computed():
    def read(before, within):
        return moved(f"""{before}
            %first = icmp eq i32 %t, 0
            br i1 %first, label %alone, label %end
            alone:
            {within}
            %y = call i32 @llvm.amdgcn.readlane.i32(i32 %x, i32 5)
            br label %end
            end:
            %r = phi i32 [ %y, %alone ], [ 0, %entry ]""")[0]

    assert (read("%x = mul i32 %a, 3", ""), read("", "%x = mul i32 %a, 3")) == (18, 0xCDCDCDCD)


@pytest.mark.parametrize(("arch", "reach"), [("gfx942", 64), ("gfx1100", 32), ("gfx1201", 64)])
def test_bpermute_in_a_wave_of_64_stays_within_a_half_only_on_rdna3(arch, reach):
    body = "%r = call i32 @llvm.amdgcn.ds.bpermute(i32 132, i32 %a)"
    assert moved(body, arch=arch, wave_size=64) == from_lanes(lambda n: n // reach * reach + 33 % reach, 64)
