import pytest

from conformance.iree.toolchain import HostCpu
from conformance.targets.archs import arch_mismatch
from conformance.targets.configs import make_config


@pytest.mark.parametrize(
    ("target", "arch", "device", "fits"),
    [
        ("cuda", "sm_80", "sm_100", True),
        ("cuda", "sm_120", "sm_90", False),
        ("rocm", "gfx90a", "gfx942", False),
        ("rocm", "mi300x", "gfx942", True),
        ("rocm", "w7900", "gfx942", False),
        ("llvm-cpu", "x86-64-v3", "", True),
        ("llvm-cpu", "x86-64-v4", "", False),
    ],
)
def test_a_device_executes_only_code_for_an_arch_that_fits_it(monkeypatch, target, arch, device, fits):
    monkeypatch.setattr("conformance.targets.archs.host_cpu", lambda: HostCpu("a CPU", "a CPU sse4_2 avx2"))
    assert (arch_mismatch(make_config(target, arch), device) is None) == fits


@pytest.mark.parametrize(
    ("flags", "arch"),
    [("sse4_2 avx2 avx512f", "x86-64-v3"), ("sse4_2 avx2", "x86-64-v3"), ("sse4_2", "x86-64-v2"), ("asimd", "host")],
)
def test_the_default_cpu_is_the_same_wherever_it_can_be_executed(monkeypatch, flags, arch):
    monkeypatch.setattr("conformance.targets.archs.host_cpu", lambda: HostCpu("a CPU", flags))
    assert make_config().arch == arch
