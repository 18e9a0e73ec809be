import re
import shutil
from pathlib import Path

import pytest

from conformance.cli.doctor import advise
from conformance.cli.main import main
from tests.commands import NO_GPU, missing

REAL_HIP = Path(__file__).parents[2] / ".hip" / "lib"


def doctor(capsys, *args):
    code = main(["doctor", *args])
    return code, capsys.readouterr().out


def test_doctor_says_that_the_cpu_and_a_gpu_execute(capsys, pretend_gpus):
    pretend_gpus("gfx1100")
    code, out = doctor(capsys, "--target", "llvm-cpu", "--target", "rocm")
    assert code == 0 and "The compiler and the runtime match" in out and out.count("executes: yes") == 2
    assert "rocm gfx1100\n  compiles: yes" in out


def test_doctor_sees_a_runtime_of_another_release(capsys, monkeypatch):
    monkeypatch.setattr("conformance.iree.toolchain.Toolchain.runtime_version", lambda _: "3.1.0")
    code, out = doctor(capsys, "--target", "llvm-cpu")
    assert code == 1 and "do not match" in out and "pip install iree-base-runtime==3." in out


@NO_GPU
def test_doctor_tells_no_library_from_no_device(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(tmp_path))
    code, out = doctor(capsys, "--target", "rocm")
    assert code == 1 and "compiles: yes\n  executes: no\n  cause:    no library" in out
    if not REAL_HIP.exists():
        (missing if shutil.which("micromamba") else pytest.skip)("conda-forge's hip-runtime-amd")
    monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(REAL_HIP))
    monkeypatch.setenv("LD_PRELOAD", str(REAL_HIP / "libstdc++.so.6"))
    code, out = doctor(capsys, "--target", "rocm")
    assert code == 1 and "cause:    no device" in out and "fix:      /dev/kfd is missing" in out


def test_doctor_checks_the_emulator_and_names_a_missing_c_compiler(capsys, monkeypatch, run):
    assert main(["doctor", "--emulate"]) == 0
    said = capsys.readouterr().out
    assert "all that IREE generates for gfx90a, gfx942, gfx950, gfx1100, gfx1201, sm_80." in said
    assert re.findall(r"(.*) emulated\n.*\n  executes: yes", said) == ["cuda sm_80", "rocm gfx942"]
    monkeypatch.setenv("CC", "no-such-cc")
    assert main(["doctor", "--emulate", "--target", "rocm"]) == 1
    assert "needs a C compiler, and no-such-cc was not found\n  fix:" in capsys.readouterr().out
    assert run("reported/uint8_result", "--target", "rocm", "--emulate").code == 3


NO_HIP = "HIP runtime library 'libamdhip64.so' not available: \n  Tried: {0}\n    a.c:1: NOT_FOUND; (search path): {1}"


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
