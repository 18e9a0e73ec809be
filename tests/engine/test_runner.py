import pytest

from conformance.backend.protocol import Opened
from conformance.devices.bindings import arch_in
from conformance.engine.runner import Runner, with_detected_arch
from conformance.iree.toolchain import Toolchain
from conformance.targets.configs import make_config


@pytest.mark.parametrize(("capability", "arch"), [("9.0", "sm_80"), ("8.6", "sm_86"), ("10.0", "sm_80")])
def test_an_nvidia_gpu_takes_the_best_arch_that_compiles(monkeypatch, capability, arch):
    monkeypatch.setattr(Runner, "probe", Opened("a GPU", arch_in(f"\n- gpu-compute-capability: {capability}\n")))
    assert with_detected_arch(make_config("cuda"), Toolchain()).arch == arch
