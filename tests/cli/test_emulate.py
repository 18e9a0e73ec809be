"""--emulate and the command `emulate`, with the real compiler, runtime and drivers."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from conformance import ConformanceError, NotCheckedError, assert_conforms
from conformance.cli.main import main
from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from tests import handmade as h
from tests.commands import COMPILER, RUNTIME, TOOLS_PATH, install_iree

ARCHS = {"gfx942": "rocm", "gfx1100": "rocm", "sm_80": "cuda"}
MATRIX_INSTRUCTIONS = {"gfx942": "amdgcn.mfma", "gfx1100": "amdgcn.wmma", "sm_80": "nvvm.mma"}
TOOLS = {**os.environ, "PATH": TOOLS_PATH}
ROCM = ("--target", "rocm", "--emulate")


def matmul():
    """Its sums are small whole numbers, so every order of summation is exact."""
    a, b = np.random.default_rng(0).integers(-2, 3, (2, 128, 128)).astype(np.float16)
    return h.made("matmul", [a, b], a @ b, "%r = torch.aten.mm %a0, %a1 : $0, $1 -> $r")


def tampering(tmp_path, pattern, replacement, count=0):
    """An IREE whose compiler edits the LLVM IR that it dumps, so that the emulator executes a kernel with that bug."""
    script = f"""#!{sys.executable}
import pathlib, re, subprocess, sys
code = subprocess.run([{str(COMPILER)!r}, *sys.argv[1:]]).returncode
for folder in [word.partition("=")[2] for word in sys.argv if "intermediates-to" in word]:
    for path in pathlib.Path(folder).glob("*.optimized.ll"):
        path.write_text(re.sub({pattern!r}, {replacement!r}, path.read_text(), count={count}))
sys.exit(code)
"""
    return install_iree(tmp_path / "iree", script)


@pytest.mark.parametrize("arch", ["gfx90a", "gfx950", "gfx1201", "gfx1250"])
def test_a_matmul_passes_on_the_further_archs(run, tmp_path, arch):
    corpus = h.write_corpus(tmp_path / "corpus", matmul())
    assert run("--corpus", corpus.root, *ROCM, "--arch", arch, "--opt-level", "O3").statuses == {"matmul": "pass"}


@pytest.mark.parametrize("arch", ARCHS)
def test_each_arch_executes_and_says_that_it_is_emulated(run, tmp_path, arch):
    corpus = h.write_corpus(tmp_path / "corpus", matmul(), h.wrong(), h.good(0))
    reports = {name: tmp_path / f"report.{name}" for name in ("html", "junit", "markdown")}
    options = [word for name, path in reports.items() for word in (f"--{name}", path)]
    done = run(
        "--corpus", corpus.root, "--target", ARCHS[arch], "--arch", arch, "--emulate", "--keep", tmp_path, *options
    )
    assert (done.code, done.statuses) == (1, {"good/0": "pass", "matmul": "pass", "wrong": "mismatch"})
    (setup,) = done.report["configs"]
    assert (setup["name"], setup["emulated"]) == (f"{ARCHS[arch]} {arch} emulated", True)
    assert all(result["emulated"] for result in done.report["results"]) and "on no GPU" in done.out
    assert all(setup["name"] in path.read_text() for path in reports.values())
    assert "--emulate" in shlex.split(done.results["wrong"]["command"])
    (ir,) = (tmp_path / "s/matmul").glob("*.ll")
    assert MATRIX_INSTRUCTIONS[arch] in ir.read_text()
    kept = subprocess.run([tmp_path / "s/wrong/commands.sh"], env=TOOLS, capture_output=True, text=True)
    assert "4xf32=1 2 3 4" in kept.stdout, kept.stderr


def test_the_module_is_the_one_that_hardware_gets(run, tmp_path):
    corpus = h.write_corpus(tmp_path / "corpus", matmul())
    run("--corpus", corpus.root, "--target", "rocm", "--compile-only", "--keep", tmp_path / "real")
    run("--corpus", corpus.root, *ROCM, "--keep", tmp_path / "emulated")
    real, emulated = ((tmp_path / name / "s/matmul/module.vmfb").read_bytes() for name in ("real", "emulated"))
    assert real == emulated


@pytest.mark.parametrize(
    ("arch", "pattern", "replacement", "count", "signature"),
    [
        ("gfx942", r".*call void @llvm\.amdgcn\.s\.barrier.*", "", 0, "crash: kernel: race on shared memory"),
        ("gfx942", r".*fence .* release.*", "", 0, "crash: kernel: barrier without fences"),
        ("sm_80", r".*call void @llvm\.nvvm\.barrier.*", "", 0, "crash: kernel: race on shared memory"),
        ("gfx942", r"(mfma\S+\()(<4 x half> %\w+), (<4 x half> %\w+)", r"\1\3, \2", 1, "mismatch: value: float"),
        ("gfx1100", r"(wmma\S+\()(<16 x half> %\w+), (<16 x half> %\w+)", r"\1\3, \2", 1, "mismatch: value: float"),
        (
            "sm_80",
            r"(%\w+) = (getelementptr .* ptr addrspace\(1\) %0, .*)",
            r"\1.right = \2\n  \1 = getelementptr half, ptr addrspace(1) \1.right, i64 1",
            0,
            "crash: kernel: out-of-bounds read",
        ),
        ("gfx942", r"  store <\d+ x half> %\w+, ptr addrspace\(3\).*", "", 1, "crash: kernel: use of unwritten memory"),
    ],
    ids=[
        "dropped-barrier",
        "dropped-fence",
        "dropped-bar",
        "swapped-mfma",
        "swapped-wmma",
        "index-off-by-one",
        "dropped-store",
    ],
)
def test_bugs_injected_into_a_real_kernel_are_caught(run, tmp_path, arch, pattern, replacement, count, signature):
    corpus, iree = h.write_corpus(tmp_path / "corpus", matmul()), tampering(tmp_path, pattern, replacement, count)
    done = run("--corpus", corpus.root, "--target", ARCHS[arch], "--arch", arch, "--emulate", "--iree", iree)
    result = done.results["matmul"]
    assert (done.code, result["signature"]) == (1, f"{signature}: aten.mm")
    assert result["kind"] or re.search(r"kernel main\S+matmul\S+, lane \d+ .* address 0x", result["message"])


@pytest.mark.parametrize(
    ("replacement", "said"),
    [
        (r"call \1 @llvm.amdgcn.mystery(", "llvm.amdgcn.mystery is not modelled"),
        (r"call \1 @llvm.fma.f32(\1 ", "the emulator itself failed"),
    ],
)
def test_what_the_emulator_cannot_do_is_neither_a_pass_nor_a_failure(run, tmp_path, replacement, said):
    corpus = h.write_corpus(tmp_path / "corpus", h.good(), h.wrong())
    iree = tampering(tmp_path, r"fneg (<\d+ x float>)", replacement + r"\1" * ("mystery" in replacement))
    done = run("--corpus", corpus.root, *ROCM, "--iree", iree, "--update-known")
    assert done.statuses == {"good/4": "compiled", "wrong": "mismatch"}
    assert said in done.results["good/4"]["not_emulated"] and said in done.results["good/4"]["notes"][0]
    assert "1 compiled but not executed" in done.out and said in done.out
    failures = "".join(path.read_text() for path in corpus.runners.rglob("*.toml") if path.name != "ran.toml")
    assert "wrong" in failures and "s/good" not in failures
    arguments = "--corpus", corpus.root, *ROCM, "--iree", iree, "s/good"
    assert (done.code, run(*arguments, "--strict").code) == (0, 3)


@pytest.mark.parametrize(
    ("module", "victim", "status"),
    [("conformance.emulator.gpu", "Gpu.launch", "compiled"), ("conformance.devices.worker", "_load", "crash")],
)
def test_a_crash_is_irees_only_if_it_is_in_irees_process(run, tmp_path, monkeypatch, module, victim, status):
    (tmp_path / "sitecustomize.py").write_text(f"""import ctypes, sys
if "conformance.devices.worker" in sys.orig_argv:
    import {module} as module
    module.{victim} = lambda *_: ctypes.string_at(8)
""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run("--corpus", h.write_corpus(tmp_path / "corpus", h.good()).root, *ROCM)
    assert done.statuses == {"good/4": status}
    assert ("the emulator itself crashed" in done.out) == (status == "compiled")


def test_a_case_that_is_too_slow_is_no_timeout_of_irees(run, tmp_path):
    x = np.zeros((2048, 2048), np.float32)
    corpus = h.write_corpus(tmp_path / "corpus", h.made("slow", [x], x, "%r = torch.aten.mm %a0, %a0 : $0, $0 -> $r"))
    done = run("--corpus", corpus.root, *ROCM, "--execute-timeout", "1")
    assert (done.code, done.statuses) == (3, {"slow": "compiled"})
    assert "still going after 1 s" in done.results["slow"]["notes"][0]


def test_a_kernel_that_never_ends_is_a_timeout(run, tmp_path):
    corpus = h.write_corpus(tmp_path / "corpus", h.good())
    done = run(
        "--corpus", corpus.root, *ROCM, "--iree", tampering(tmp_path, "  ret void", "  br label %x\nx:\n  br label %x")
    )
    assert (done.code, done.statuses) == (1, {"good/4": "timeout"})
    assert "does not end" in done.results["good/4"]["message"]


def test_a_hang_in_irees_runtime_is_a_timeout(run, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("""import sys, time
if "conformance.devices.worker" in sys.orig_argv:
    import conformance.devices.emulated, conformance.devices.worker as worker
    conformance.devices.emulated._MIN_RUNTIME_SECONDS = 0
    load = worker._load
    worker._load = lambda device, module, *_: time.sleep(600) if b"_1234_" in module else load(device, module, *_)
""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run("--corpus", h.write_corpus(tmp_path / "corpus", h.good(1234)).root, *ROCM, "--execute-timeout", "2")
    assert done.statuses == {"good/1234": "timeout"} and "with no kernel" in done.results["good/1234"]["message"]


def test_the_time_that_dumping_takes_is_no_timeout_of_irees(run, tmp_path):
    corpus, iree = h.write_corpus(tmp_path / "corpus", h.good()), tampering(tmp_path, "$^", "")
    script = (iree / "iree-compile").read_text()
    slow = 'if any("intermediates-to" in word for word in sys.argv): __import__("time").sleep(600)\nsys.exit(code)'
    (iree / "iree-compile").write_text(script.replace("sys.exit(code)", slow))
    assert run("--corpus", corpus.root, *ROCM, "--iree", iree, "--timeout", "8").statuses == {"good/4": "pass"}


def test_a_write_from_one_temporary_into_another_is_caught(run, tmp_path):
    """The kernel of %y is made to write into %x too. It writes the value that is there, so the result stays right."""
    a, b = np.ones((4, 8), np.float32), np.ones((8, 8), np.float32)
    body = """%x = torch.aten.mm %a0, %a1 : $0, $1 -> $0
        %y = torch.aten.mm %a1, %a1 : $1, $1 -> $1
        %z = torch.aten.mm %x, %a2 : $0, $2 -> !torch.vtensor<[4,8],f32>
        %r = torch.aten.mm %z, %y : $0, $1 -> $r"""
    corpus = h.write_corpus(tmp_path / "corpus", h.made("chain", [a, b, b], a @ b @ b @ (b @ b), body))
    options = "--corpus", corpus.root, "--target", "cuda", "--emulate"
    assert run(*options).statuses == {"chain": "pass"}
    iree = tampering(tmp_path, "define .*dispatch_1_.*", r"\g<0>\n  store float 8.0, ptr addrspace(1) %1")
    result = run(*options, "--iree", iree).results["chain"]
    assert result["signature"] == "crash: kernel: out-of-bounds write: aten.mm"
    assert "the kernel's tensors have only offsets 128 to 384" in result["message"]


def test_a_read_out_of_bounds_is_caught_with_and_without_guard(run, tmp_path):
    corpus = h.write_corpus(tmp_path / "corpus", h.gather("inside", [3]), h.gather("outside", [4]))
    for more, signature in [([], "crash: kernel: out-of-bounds read"), (["--guard"], "mismatch: out-of-bounds read")]:
        done = run("--corpus", corpus.root, "--target", "cuda", "--emulate", *more)
        assert done.statuses["inside"] == "pass" and done.results["outside"]["signature"].startswith(signature)


def test_two_nan_bugs_of_the_gpu_pipeline_are_known_failures(run):
    done = run("opinfo/amin/f32-nonfinite", "modules/AdaptiveAvgPool2d/f32-0", *ROCM)
    assert done.code == 0 and [(r["known"], r["kind"]) for r in done.report["results"]] == [(True, "nan")] * 2


def test_last_failed_stays_on_the_emulator(run, tmp_path):
    corpus = h.write_corpus(tmp_path / "corpus", h.good(), h.wrong())
    run("--corpus", corpus.root, *ROCM)
    shutil.copy(tmp_path / "results.json", tmp_path / "last.json")
    done = run("--corpus", corpus.root, "--last-failed", tmp_path / "last.json")
    assert (done.statuses, done.report["configs"][0]["name"]) == ({"wrong": "mismatch"}, "rocm gfx942 emulated")


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["--emulate"], "--emulate is for the targets rocm and cuda"),
        ([*ROCM, "--device", "1"], "does not go with --device"),
        ([*ROCM, "--arch", "sm_80"], "needs an arch such as gfx942"),
        ([*ROCM, "--compile-flag=--iree-hal-dump-executable-files-to=x"], "see --keep"),
    ],
)
def test_options_that_do_not_go_with_emulate_are_refused(run, args, said):
    done = run("reported/uint8_result", *args)
    assert done.code == 2 and said in done.err


def test_assert_conforms_passes_fails_and_gives_up_on_the_emulator():
    x = torch.tensor([[1.0, float("nan"), 3.0]] * 5)
    assert_conforms(torch.neg, x, target="cuda", emulate=True)
    with pytest.raises(ConformanceError, match="on rocm gfx942 emulated: mismatch: nan"):
        assert_conforms(torch.amin, x, target="rocm", emulate=True)
    with pytest.raises(NotCheckedError, match="still going after"):
        assert_conforms(torch.neg, x, target="rocm", emulate=True, execute_timeout=1e-6)


@pytest.mark.parametrize(
    ("id", "target", "said"),
    [
        ("opinfo/amin/f32-nonfinite", "rocm", "where PyTorch gives nan"),
        ("opinfo/grid_sample/f32-0", "cuda", "bounds read"),
    ],
)
def test_a_repro_shows_the_failure_on_the_emulator_and_its_draft_says_so(tmp_path, id, target, said):
    assert main(["reduce", id, "--target", target, "--emulate", "--budget", "2", "-o", str(tmp_path)]) == 0
    draft = (tmp_path / "ISSUE.md").read_text()
    assert f"{said} (emulated " in draft.partition("\n")[0] and "and not on hardware" in draft
    assert subprocess.run([tmp_path / "repro.sh"], env=TOOLS, capture_output=True).returncode == 1


def test_iree_hangs_on_an_empty_result_unless_its_allocator_is_ours(run, tmp_path):
    """hipMalloc gives NULL for 0 bytes. The emulator's stand-in for the library must do the same."""
    assert run("opinfo/eye/f32-0", *ROCM, "--keep", tmp_path).statuses == {"opinfo/eye/f32-0": "pass"}
    folder = tmp_path / "opinfo/eye/f32-0"
    stock = [RUNTIME, "--device=hip", f"--module={folder}/module.vmfb", "--function=main"]
    emulate = ["emulate", "--arch", "gfx942", "--dumps", folder, "--", "timeout"]
    assert main([*map(str, [*emulate, "60", *stock, "--device_allocator=debug"])]) == 0
    assert main([*map(str, [*emulate, "2", *stock])]) == 124


def test_an_empty_input_is_never_handed_to_the_stock_tool_on_hip(run, tmp_path):
    case = select_one(builtin_corpus(), "reported/uint8_result")
    corpus = h.write_corpus(tmp_path / "corpus", h.good(0), (case, read_golden(builtin_corpus(), case)))
    done = run("--corpus", corpus.root, *ROCM, "--iree", tampering(tmp_path, "$^", ""))
    assert done.statuses == {"good/0": "pass", "reported/uint8_result": "pass"}
    assert main(["export", "--corpus", str(corpus.root), "--target=rocm", "--arch=gfx942", f"-o{tmp_path}/suite"]) == 0
    assert json.loads((tmp_path / "suite/rocm_gfx942.json").read_text())["skip_run_tests"] == ["s/good/0"]
