"""`run` on GPUs: pretend ones behind IREE's real HIP driver, and lavapipe behind its Vulkan driver."""

import shlex

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.corpus.selection import select
from conformance.engine.batching import chunks
from tests import handmade as h
from tests.commands import NO_GPU, missing


def starting_with(first, name):
    """The first element tells the pretend GPU how to misbehave; see pretend_hip.c."""
    x = np.array([first, 1, 2, 3], np.float32)
    return h.unary(name, "neg", x, -x)


@pytest.fixture
def rocm(run, tmp_path):
    cases = [h.good(4), starting_with(666, "fault"), starting_with(667, "kill"), starting_with(0, "later")]
    cases += [starting_with(668, "hang"), starting_with(669, "adds")]
    corpus = h.write_corpus(tmp_path / "corpus", *cases, *(starting_with(n, f"many/{n}") for n in range(8)))
    return lambda *args: run("--corpus", corpus.root, "--target", "rocm", *args)


def test_the_arch_is_detected_from_the_device(rocm, pretend_gpus):
    pretend_gpus("gfx942:sramecc+:xnack-", "gfx1100")
    first, second = rocm("s/good"), rocm("s/good", "--device", "1")
    assert (first.code, first.statuses) == (second.code, second.statuses) == (0, {"good/4": "pass"})
    assert "rocm gfx942, IREE" in first.out and "hip (Pretend GPU 0), which is gfx942" in first.out
    assert "rocm gfx1100, IREE" in second.out and "hip://1 (Pretend GPU 1)" in second.out


def test_of_several_archs_only_the_devices_is_executed(rocm, pretend_gpus):
    pretend_gpus("gfx1100")
    done = rocm("s/good", "--arch", "gfx942", "--arch", "gfx1100,gfx942:xnack-")
    statuses = {result["config"]: result["status"] for result in done.report["results"]}
    assert (done.code, statuses) == (3, {"rocm gfx942": "compiled", "rocm gfx1100": "pass"})
    assert "the one here is gfx1100, which can't execute code for gfx942" in done.out


@pytest.mark.parametrize(
    ("archs", "args", "code", "said"),
    [
        (["gfx942", "gfx1100"], ["--device", "0,1"], 2, "hip://0 is gfx942, hip://1 is gfx1100"),
        (["gfx942"], ["--device", "0,3"], 2, "--device hip://3: the driver lists only 0: Pretend GPU 0"),
        (["gfx942"], ["--device", "3"], 3, "no hip://3 device"),
        (["gfx803"], [], 2, "can't compile for hip (Pretend GPU 0, gfx803)"),
        (["gfx942"], ["--device", "0,"], 2, "empty item"),
        (["gfx942"], ["--device", "hipp"], 2, "--device hipp: "),
        (["gfx942"], ["--target", "torch", "--compile-only"], 2, "takes no --compile-only"),
        (["gfx942"], ["--opt-level", "O4"], 2, "not O0, O1, O2 or O3"),
    ],
)
def test_a_device_or_an_option_that_cannot_be_used_is_explained(rocm, pretend_gpus, archs, args, code, said):
    pretend_gpus(*archs)
    done = rocm("s/good", *args)
    assert done.code == code and said in done.out + done.err


def test_only_the_named_gpus_are_used_and_guard_sets_their_environment(rocm, pretend_gpus):
    log = pretend_gpus("gfx942", "gfx942", "gfx942")
    done = rocm("s/many", "--device", "1,2", "--guard", "--arch", "gfx942")
    assert done.code == 0 and set(done.statuses.values()) == {"pass"}
    assert done.report["configs"][0]["device_name"] == "Pretend GPU 1, Pretend GPU 2"
    assert set() < set(log.read_text().splitlines()) <= {"1 3", "2 3"}


def test_a_gpu_fault_fails_only_its_own_case(rocm, pretend_gpus):
    pretend_gpus("gfx942")
    done = rocm("s/fault", "s/later", "--device", "0", "-j1")
    assert (done.code, done.statuses) == (1, {"fault": "crash", "later": "pass"})
    assert done.results["fault"]["signature"] == "crash: runtime: GPU memory fault: aten.neg"
    assert done.results["fault"]["command"].endswith("--target rocm --device hip://0")


def test_a_hang_fails_only_its_own_case(rocm, pretend_gpus):
    pretend_gpus("gfx942")
    done = rocm("s/hang", "s/later", "-j1", "--no-cache", "--execute-timeout", "2")
    assert done.statuses == {"hang": "timeout", "later": "pass"}
    assert done.results["hang"]["message"].endswith("after 2 s (--execute-timeout)")
    assert done.results["hang"]["command"].endswith("--execute-timeout 2.0")


def test_a_kernel_that_adds_to_its_output_fails_though_new_memory_is_zero(rocm, pretend_gpus):
    pretend_gpus("gfx942")
    assert rocm("s/adds").statuses == {"adds": "mismatch"}


def test_an_empty_result_does_not_hang(run, pretend_gpus):
    pretend_gpus("gfx942")
    done = run("opinfo/eye/f32-0", "--target", "rocm", "--execute-timeout", "20")
    assert (done.code, done.statuses) == (0, {"opinfo/eye/f32-0": "pass"})


def test_jobs_that_share_a_gpu_load_each_module_once(run, pretend_gpus, tmp_path, monkeypatch):
    monkeypatch.setattr("conformance.engine.run._MIN_SPOT_CHECKS", 0)  # those would be modules of their own
    pretend_gpus("gfx942")
    corpus, loads = h.write_corpus(tmp_path / "corpus", *(h.good(size) for size in range(101, 133))), []
    for _ in ("fresh", "cached"):
        assert run("--corpus", corpus.root, "--target", "rocm", "-j8").code == 0
        loads.append(len((tmp_path / "loads.log").read_text()) - sum(loads))
    assert loads == [len(chunks(select(corpus), 8))] * 2 and loads[0] < 32 / 2


@NO_GPU
def test_without_a_gpu_the_command_for_the_emulator_is_printed(rocm, monkeypatch, tmp_path):
    monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(tmp_path))
    done = rocm("s/good", "--device", "0")
    assert (done.code, done.statuses) == (3, {"good/4": "compiled"})
    command = done.out.rpartition("to execute without a GPU: iree-conformance ")[2]
    assert command.endswith("s/good --emulate\n") and main(shlex.split(command)) == 0


def test_a_lost_gpu_stops_the_run(rocm, pretend_gpus, monkeypatch):
    monkeypatch.setattr("conformance.devices.worker_pool._RECOVERY_PAUSES", (0, 0))
    pretend_gpus("gfx942")
    done = rocm("s/good", "s/kill", "s/later", "-j1")
    assert (done.code, done.statuses, done.report["partial"]) == (2, {"good/4": "pass"}, True)
    assert "the device hip is gone since s/kill (crash: runtime: GPU memory fault" in done.err


def test_each_opt_level_is_a_configuration(run, tmp_path, capsys):
    corpus = h.write_corpus(tmp_path / "corpus", h.wrong())
    done = run("--corpus", corpus.root, "--opt-level", "O1", "--opt-level", "3")
    assert [setup["flags"][-1] for setup in done.report["configs"]] == ["--iree-opt-level=O1", "--iree-opt-level=O3"]
    assert main(shlex.split(done.report["results"][1]["command"])[1:]) == 1
    assert "llvm-cpu x86-64-v3 --iree-opt-level=O3, IREE" in capsys.readouterr().out


def test_vulkan_executes_through_staged_copies(run, tmp_path):
    halves = np.array([0.5, -3, 100], np.float16)
    pairs = [h.good(), h.wrong(), h.unary("half", "neg", halves, -halves), h.scatter_in_place("put", 2)]
    corpus = h.write_corpus(tmp_path / "corpus", *pairs)
    for more in ([], ["--guard", "--device", "0"]):
        done = run("--corpus", corpus.root, "--target", "vulkan", "-j1", *more)
        if done.report["configs"][0]["no_device"]:
            missing("lavapipe")
        assert done.statuses == {"good/4": "pass", "half": "pass", "put": "pass", "wrong": "mismatch"}
