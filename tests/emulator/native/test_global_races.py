"""Races on global memory, and that the number of the host's threads changes no result."""

import numpy as np
import pytest

from conformance.emulator import launch as launch_module
from conformance.emulator.errors import Hazard, HazardFound
from tests.kernels import ACQUIRE, BARE_BARRIER, BARRIER, RELEASE, kernel, launch

GROUPS = 40
X = np.arange(1, GROUPS * 128 + 1, dtype=np.int32)
START = f"""%first = mul i32 %g, 128
    %n = add i32 %first, %t
    %value = add i32 %n, 1
    %mine = getelementptr i32, ptr addrspace(1) %p0, i32 %n
    %beyond = add i32 %n, 128
    %wrapped = urem i32 %beyond, {len(X)}
    %neighbours = getelementptr i32, ptr addrspace(1) %p0, i32 %wrapped
    %across = xor i32 %n, 64
    %other_waves = getelementptr i32, ptr addrspace(1) %p0, i32 %across"""
WRITE = "store i32 %value, ptr addrspace(1) %mine"


@pytest.fixture(params=[1, 4])
def run(request, monkeypatch):
    monkeypatch.setattr(launch_module, "_SINGLE_THREAD_SECONDS", 0)

    def run(*lines, buffer=(np.int32, X.shape)):
        ir = kernel("\n".join([START, *lines]), 1, above='\n!0 = !{!"amdgpu-synchronize-as", !"local"}')
        return launch(ir, buffer, threads=128, groups=GROUPS, jobs=request.param)

    return run


def race(run, *lines, **options):
    with pytest.raises(HazardFound) as error:
        run(*lines, **options)
    assert error.value.hazard is Hazard.GLOBAL_RACE, error.value
    return str(error.value)


def test_zeroing_a_neighbouring_workgroups_tile_is_a_race(run):
    assert (run("store i32 0, ptr addrspace(1) %mine", WRITE) == X).all()
    assert "wrote in the same launch" in race(run, "store i32 0, ptr addrspace(1) %neighbours", BARRIER, WRITE)


def test_an_update_in_place_may_read_only_its_own_elements(run):
    def update(source):
        return [
            f"%old = load i32, ptr addrspace(1) {source}",
            "%new = mul i32 %old, 3",
            WRITE.replace("%value", "%new"),
        ]

    assert (run(*update("%mine"), buffer=X) == 3 * X).all()
    race(run, *update("%neighbours"), buffer=X)


def test_workgroups_may_write_one_place_if_they_agree(run):
    agreeing = ["%theirs = add i32 %wrapped, 1", "store i32 %theirs, ptr addrspace(1) %neighbours"]
    assert (run(*agreeing, WRITE, "%back = load i32, ptr addrspace(1) %mine") == X).all()


def test_all_may_read_what_nobody_changes(run):
    assert (run("%x = load i32, ptr addrspace(1) %p0", WRITE, buffer=X) == X).all()
    race(run, "%x = load i32, ptr addrspace(1) %p0", WRITE, buffer=X + 1)


def test_neighbouring_bytes_are_no_race(run):
    lines = [
        f"%row = mul i32 %t, {GROUPS}",
        "%at = add i32 %row, %g",
        "%to = getelementptr i8, ptr addrspace(1) %p0, i32 %at",
    ]
    lines += ["%byte = trunc i32 %g to i8", "store i8 %byte, ptr addrspace(1) %to"]
    assert (run(*lines, buffer=(np.uint8, (128, GROUPS))) == np.arange(GROUPS)).all()


def test_waves_need_a_barrier_whose_fences_cover_global_memory(run):
    read = "%x = load i32, ptr addrspace(1) %other_waves"
    assert (run(WRITE, BARRIER, read) == X).all()
    assert "another of its waves" in race(run, WRITE, read)
    assert "another of its waves" in race(run, WRITE, f"{RELEASE}, !mmra !0", BARE_BARRIER, ACQUIRE, read)


def test_the_fault_that_is_reported_is_that_of_the_first_workgroup(run):
    stray = ["%late = icmp uge i32 %g, 17", "%far = select i1 %late, i32 100000, i32 0"]
    stray += ["%to = getelementptr i32, ptr addrspace(1) %mine, i32 %far", WRITE.replace("%mine", "%to")]
    with pytest.raises(HazardFound, match=r"lane 0 .*of workgroup 17,0,0"):
        run(*stray)
