"""Loads straight into shared memory, the waits for them, and transposing reads."""

import numpy as np
import pytest

from conformance.emulator.errors import Hazard, HazardFound, NotEmulated
from tests.kernels import BARE_BARRIER, BARRIER, each_lane, kernel, launch

X = np.arange(1, 257, dtype=np.float32)
TILE = "@tile = private addrspace(3) global [512 x float] undef, align 16"
MARK = "call void @llvm.amdgcn.asyncmark(i32 0)"


def load(half, source="%in", size=4, name="load.async.to.lds"):
    """Each of two waves fills its part of one half of the tile."""
    operands = f"ptr addrspace(7) {source}, ptr addrspace(3) %half{half}, i32 {size}, i32 0, i32 0"
    return f"call void @llvm.amdgcn.{name}.p7({operands})"


def wait(outstanding):
    return f"call void @llvm.amdgcn.wait.asyncmark(i16 {outstanding}, i32 0)"


def read(half, flip=64):
    """What the other wave loaded, or with a `flip` of 0 the lane itself."""
    return f"""%n = xor i32 %t, {128 * half + flip}
        %from = getelementptr float, ptr addrspace(3) @tile, i32 %n
        %r = load float, ptr addrspace(3) %from"""


def run(*lines, threads=128):
    body = """%b = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1.i32(ptr addrspace(1) %p0, i16 0, i32 1000, i32 159744)
        %in = getelementptr float, ptr addrspace(7) %b, i32 %t
        %later = getelementptr float, ptr addrspace(7) %in, i32 128
        %half0 = getelementptr float, ptr addrspace(3) @tile, i32 %t
        %half1 = getelementptr float, ptr addrspace(3) %half0, i32 128
        %out = getelementptr float, ptr addrspace(1) %p1, i32 %t"""
    ir = kernel("\n".join([body, *lines, "store float %r, ptr addrspace(1) %out"]), above=TILE)
    return launch(ir, X, (np.float32, threads), threads=threads, groups=2, arch="gfx950").tolist()


def hazard(*lines):
    with pytest.raises(HazardFound) as error:
        run(*lines)
    return error.value.hazard


def test_lanes_store_side_by_side_from_the_first_lanes_pointer():
    lines = [load(0, size=16, name="load.to.lds"), read(0, flip=0)]
    assert run(*lines, threads=64) == [X[n // 4 + n % 4] for n in range(64)]


def test_what_is_out_of_the_buffers_range_arrives_as_zero():
    assert run(load(0, "%later"), MARK, wait(0), read(0, flip=0)) == [*X[128:250], *[0] * 6]


def test_a_wait_completes_only_the_loads_before_the_marks_that_it_waits_for():
    start = [load(0), MARK, load(1), MARK]
    assert run(*start, wait(1), BARRIER, read(0)) == run(*start, wait(0), BARRIER, read(1)) == [*X[64:128], *X[:64]]
    with pytest.raises(HazardFound, match="an asynchronous load that nothing has waited for"):
        run(*start, wait(1), BARRIER, read(1))
    assert hazard(load(0), wait(0), BARRIER, read(0)) is Hazard.UNWRITTEN


def test_other_waves_need_a_barrier_after_the_wait():
    assert hazard(load(0), MARK, BARRIER, wait(0), read(0)) is Hazard.RACE


def test_a_load_may_overwrite_the_old_values_as_soon_as_it_starts():
    filled, refill = [load(0), MARK, wait(0), BARRIER], load(0, "%later")
    assert run(*filled, read(0), BARRIER, refill)[0] == 65
    assert hazard(*filled, read(0), refill) is Hazard.RACE
    assert hazard(*filled, refill, BARRIER, read(0)) is Hazard.UNWRITTEN


def test_a_counter_wait_for_an_asynchronous_load_is_not_emulated():
    with pytest.raises(NotEmulated, match="as a wait for asynchronous loads"):
        run(load(0), "call void @llvm.amdgcn.s.waitcnt(i32 0)", BARRIER, read(0))


@pytest.mark.parametrize(
    ("name", "dtype", "carrier", "source"),
    [
        ("tr16.b64.v4i16", np.uint16, np.uint16, lambda lane, n: (lane // 4 % 4 + 4 * n, lane % 4)),
        ("tr8.b64.v2i32", np.uint8, np.uint32, lambda lane, n: (lane // 8 % 2 + 2 * n, lane % 8)),
    ],
)
def test_a_transposing_read_gives_each_lane_a_column(name, dtype, carrier, source):
    x = np.random.default_rng(0).integers(0, 256, (64, 8), np.uint8).view(dtype)
    body = f"%r = call $r @llvm.amdgcn.ds.read.{name}(ptr addrspace(1) %ata)"
    result = each_lane(body, x.view(carrier), result=(carrier, x.view(carrier).shape[1]), arch="gfx950").view(dtype)
    assert result.tolist() == [[x[lane & -16 :][source(lane, n)] for n in range(x.shape[1])] for lane in range(64)]


def test_a_transposing_read_of_4_bits_transposes_each_block():
    x = np.random.default_rng(0).integers(0, 16, (4, 16, 16), np.uint8)
    packed, expected = ((m[..., ::2] | m[..., 1::2] << 4).reshape(64, 8).view(np.uint32) for m in (x, x.mT.copy()))
    body = "%r = call $r @llvm.amdgcn.ds.read.tr4.b64.v2i32(ptr addrspace(1) %ata)"
    assert (each_lane(body, packed, result=(np.uint32, 2), arch="gfx950") == expected).all()


@pytest.mark.parametrize(
    ("name", "dtype", "carrier", "corner"),
    [
        ("b128.v8i16", np.uint16, np.uint16, lambda s: (s // 16 * 8 + s % 8, s // 8 % 2 * 8)),
        ("b64.v2i32", np.uint8, np.uint32, lambda s: (s // 16 * 8 + s // 8 % 2 * 4 + s % 4, s // 4 % 2 * 8)),
    ],
)
def test_a_transposing_load_of_rdna4_gives_each_lane_half_a_column(name, dtype, carrier, corner):
    matrix = np.arange(256, dtype=dtype).reshape(16, 16)
    rows = np.array([matrix[row, column : column + 8] for row, column in map(corner, range(32))]).view(carrier)
    body = f"%r = call $r @llvm.amdgcn.global.load.tr.{name}(ptr addrspace(1) %ata)"
    result = each_lane(body, rows, result=(carrier, rows.shape[1]), arch="gfx1201").view(dtype)
    assert result.tolist() == [matrix[lane // 16 * 8 :, lane % 16][:8].tolist() for lane in range(32)]


def test_a_wait_on_a_hardware_counter_publishes_a_load_that_is_not_asynchronous():
    start, counter = load(0, name="load.to.lds"), "call void @llvm.amdgcn.s.waitcnt(i32 3952)"
    assert run(start, counter, BARE_BARRIER, read(0)) == [*X[64:128], *X[:64]]
    assert hazard(start, BARE_BARRIER, read(0)) is Hazard.UNFENCED
