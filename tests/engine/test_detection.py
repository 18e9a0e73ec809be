import msgspec
import pytest

from conformance.backend.protocol import Opened, Refused
from conformance.devices.advice import advise
from conformance.devices.bindings import arch_in
from conformance.devices.executor import Died
from conformance.engine.runner import Runner, with_detected_arch
from conformance.failures.diagnosis import execution_failure
from conformance.iree.toolchain import HostCpu, Toolchain
from conformance.model.result import Status
from conformance.targets.archs import arch_mismatch
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h

NO_HIP = "HIP runtime library 'libamdhip64.so' not available: \n  Tried: {0}\n    a.c:1: NOT_FOUND; (search path): {1}"


@pytest.mark.parametrize(("capability", "arch"), [("9.0", "sm_80"), ("8.6", "sm_86"), ("10.0", "sm_80")])
def test_an_nvidia_gpu_takes_the_best_arch_that_compiles(monkeypatch, capability, arch):
    monkeypatch.setattr(Runner, "probe", Opened("a GPU", arch_in(f"\n- gpu-compute-capability: {capability}\n")))
    assert with_detected_arch(make_config("cuda"), Toolchain()).arch == arch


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
def test_which_code_a_device_executes(monkeypatch, target, arch, device, fits):
    monkeypatch.setattr("conformance.targets.archs.host_cpu", lambda: HostCpu("a CPU", "a CPU sse4_2 avx2"))
    assert (arch_mismatch(make_config(target, arch), device) is None) == fits


@pytest.mark.parametrize(
    ("flags", "arch"),
    [("sse4_2 avx2 avx512f", "x86-64-v3"), ("sse4_2 avx2", "x86-64-v3"), ("sse4_2", "x86-64-v2"), ("asimd", "host")],
)
def test_the_default_cpu_is_the_same_wherever_it_can_be_executed(monkeypatch, flags, arch):
    monkeypatch.setattr("conformance.targets.archs.host_cpu", lambda: HostCpu("a CPU", flags))
    assert make_config().arch == arch


def test_advice_names_the_library_that_is_there(tmp_path):
    absent = NO_HIP.format("libamdhip64.so", "libamdhip64.so: cannot open shared object file")
    assert advise("hip", absent, tmp_path).fix == "install ROCm's HIP runtime"
    (folder := tmp_path / "opt/rocm-7.0/lib").mkdir(parents=True)
    (folder / "libamdhip64.so.7").touch()
    assert f"ln -s {folder}/libamdhip64.so.7" in advise("hip", absent, tmp_path).fix
    (folder / "libamdhip64.so").touch()
    assert advise("hip", absent, tmp_path).fix == f"export IREE_HIP_DYLIB_PATH={folder}"
    unmet = NO_HIP.format("/x/libamdhip64.so", "libnuma.so.1: cannot open shared object file")
    assert "does not load: libnuma.so.1" in advise("hip", unmet, tmp_path).cause


def test_advice_names_a_variable_that_hides_gpus(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert "CUDA_VISIBLE_DEVICES=''" in advise("cuda://0", "CUDA_ERROR_NO_DEVICE").fix


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Refused("a.c:1: INTERNAL; CUDA error 'CUDA_ERROR_ILLEGAL_ADDRESS' (700)", False), "GPU memory fault"),
        (
            Died(1, None, "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\nREAD of size 4 at 0x60"),
            "AddressSanitizer: heap-buffer-overflow (read)",
        ),
        (
            Died(1, None, "/src/vm/ops.h:12:3: runtime error: shift exponent 40 is too large\nSUMMARY: Undefined"),
            "UndefinedBehaviorSanitizer: ops.h: shift exponent N is too large",
        ),
    ],
)
def test_a_report_of_a_fault_is_a_crash_that_names_it(reply, cause):
    if isinstance(reply, Died):
        reply = msgspec.structs.replace(reply, log="noise\n" + reply.log + "\nmore" * 999)
    failure = execution_failure(h.good()[0], reply, Settings())
    assert (failure.status, str(failure.signature)) == (Status.CRASH, f"crash: runtime: {cause}: aten.neg")
    assert "more" not in failure.message.splitlines()[0] and "noise" not in failure.message
