"""Locating with the real compiler, on bugs of IREE's whose location is known. Nothing is reduced first."""

import contextlib
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch

from conformance import Graph
from conformance.cli.main import main
from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.engine.runner import Runner
from conformance.model.dispatch import Phase
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from conformance.triage.experiments import VariantStatus, Variation, run_experiments
from conformance.triage.failing_case import Prober
from conformance.triage.locate.evaluation import search_dispatches
from conformance.triage.locate.locator import describe_location, locate_bug
from conformance.triage.reduce.eager import Sandbox
from conformance.triage.repro.regression import extra_files
from conformance.triage.start import start_from

TOOLS = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
DEMOTION = "--iree-global-opt-demote-contraction-inputs"
CURE = "--iree-codegen-llvmgpu-use-reduction-vector-distribution=false"


def stored(case_id):
    case = select_one(builtin_corpus(), case_id)
    return case, read_golden(builtin_corpus(), case)


@contextlib.contextmanager
def started(case, golden, config=None, seconds=600):
    settings = Settings(jobs=1, batch=False)
    with Runner(config or make_config(), settings) as runner, Sandbox(settings.limits) as sandbox:
        failing = start_from(runner.check(case, golden), golden, runner, print).failing
        yield failing, Prober(runner, sandbox, time.monotonic() + seconds)


def located(*arguments, **options):
    with started(*arguments, **options) as (failing, prober):
        return locate_bug(failing, prober)


@pytest.mark.parametrize(
    ("case_id", "guilty", "why"),
    [
        ("found/uint8_above_127/abs", "convert-torch-to-linalg", ""),
        ("opinfo/grid_sample/f32-0", "convert-torch-to-linalg", "out of bounds"),
    ],
)
def test_a_wrong_lowering_is_found_before_any_dispatch(case_id, guilty, why):
    found = located(*stored(case_id))
    assert (found.location.phase, found.location.passes) == (Phase.BEFORE_DISPATCHES, (guilty,))
    assert why in found.undefined and bool(why) == bool(found.undefined)
    assert "by bisection" in dict(describe_location(found))["pass"] and not found.location.switches


def test_the_wrong_one_of_three_dynamic_dispatches_is_found_with_a_pass_that_bisection_cannot_reach(make):
    def graph():
        inputs = -torch.ones(2, 3), torch.ones(3, 2), torch.tensor([2.0, 3.0]).expand(2, 2).contiguous()
        rows = {0: torch.export.Dim("rows")}
        return Graph(lambda a, b, c: (a @ b).cumsum(1) ** c, *inputs, dynamic_shapes=(rows, None, rows))

    found = located(*make(graph))
    assert "dispatch_2_elementwise" in found.location.dispatch and found.location.pipeline == "DoubleTilingExpert"
    assert (
        found.location.passes == ("iree-codegen-math-transform",) and "alone" in dict(describe_location(found))["pass"]
    )
    function = found.dispatch.function
    assert "tensor<?xf32>" in function.mlir and not any(word in function.mlir for word in ("hal.", "flow.", "torch"))
    assert {"convert-torch-to-linalg", "iree-llvmcpu-select-lowering-strategy"} <= found.location.cleared
    assert not found.location.cleared & {"canonicalize", *found.location.passes}
    assert [-3, -6] * 2 in [array.tolist() for array in function.inputs]


def test_bisection_reaches_the_implicit_gemm(make):
    def convolution(x, weight):  # the slice becomes a subview of the kernel's buffer
        return torch.nn.functional.conv2d(x[..., :6], weight.permute(0, 3, 1, 2))

    pair = make(lambda: Graph(convolution, torch.randn(1, 16, 6, 7).half(), torch.randn(16, 3, 3, 16).half()))
    location = located(*pair, make_config("rocm", emulate=True)).location
    assert (location.pipeline, location.passes) == ("TileAndFuse", ("iree-codegen-convolution-to-igemm",))


def test_a_crash_of_the_compiler_has_its_dispatch_and_the_pass_that_was_running():
    found = located(*stored("found/matmul_of_complex_numbers"), make_config("cuda"))
    assert found.location.passes == ("iree-codegen-gpu-apply-tiling-level",)
    assert "matmul" in found.dispatch.name and "complex.mul" in found.dispatch.function.mlir


def test_when_the_time_is_up_nothing_is_claimed():
    found = located(*stored("opinfo/softshrink/f16-2"), seconds=-1)
    assert describe_location(found) == [("searched", "the time ran out")]


def test_the_intended_effect_of_a_flag_is_not_a_bug(tmp_path, capsys):
    a, b, result = (f"!torch.vtensor<[{shape}],f32>" for shape in ("4,8", "8,3", "4,3"))
    (tmp_path / "mm.mlir").write_text(
        f"func.func @main(%a: {a}, %b: {b}) -> {result} {{\n"
        f"%y = torch.aten.mm %a, %b : {a}, {b} -> {result}\nreturn %y : {result}\n}}\n"
    )
    corpus = ["--corpus", str(tmp_path / "corpus")]
    assert main(["add", str(tmp_path / "mm.mlir"), *corpus]) == 0
    flags = [f"{DEMOTION}-type=bf16", f"{DEMOTION}-operations=matmul", "--iree-opt-outer-dim-concat"]
    options = [*(f"--compile-flag={flag}" for flag in flags), "--budget", "0.001", "-j1", "-o", str(tmp_path / "repro")]
    assert main(["reduce", "imported/mm", *corpus, *options]) == 0
    printed, draft = capsys.readouterr().out, (tmp_path / "repro/ISSUE.md").read_text()
    assert f"  flag:     it needs {flags[1]} {flags[0]}" in printed.splitlines()
    assert "blame:    not a bug" in printed and "file at" not in printed and "nothing to file" in draft
    assert flags[2] not in printed + draft + (tmp_path / "repro/repro.sh").read_text()
    assert not (tmp_path / "repro/regression_test.mlir").exists()


def test_a_second_bug_of_torch_mlirs_is_not_blamed_for_the_first(make):
    """IREE approximates atan too coarsely. torch-mlir's pi in rad2deg is too short, which shows without IREE too."""
    x = torch.tensor(stored("opinfo/atan/f32-0")[1].calls[0].inputs[0])
    with started(*make(lambda: Graph(lambda x: (x.atan(), x.rad2deg()), x))) as (failing, prober):
        assert failing.failure.mismatch.tensor_ref.position == 0
        (experiment,) = run_experiments(failing, prober, True, skipped={*Variation} - {Variation.NO_IREE})
    assert (experiment.variation, experiment.status) == (Variation.NO_IREE, VariantStatus.OTHER)


def test_the_stock_tools_show_a_dispatch_whose_error_their_default_tolerance_hides(make):
    with started(*make(lambda: Graph(torch.atan, torch.tensor(0.65960026)))) as (failing, prober):
        flow = prober.flow(config := prober.runner.config, failing.mlir)
        dispatch = search_dispatches(flow, failing.call, failing.failure, config, prober).wrong
        found = extra_files(None, dispatch, prober)
    assert found.is_shown and found.is_relative


@pytest.fixture(scope="module")
def first_wave(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first_wave")
    options = ["--target", "rocm", "--emulate", "--budget", "0.001", "-j1", "-o", str(folder)]
    assert main(["reduce", "found/weighted_sum_of_short_rows", *options]) == 0
    return folder


def test_the_draft_leads_with_the_dispatch_the_cure_the_cause_and_stock_commands(first_wave):
    draft = (first_wave / "ISSUE.md").read_text()
    lead = draft.partition("### What happened?\n\n")[2].partition("\n\n")[0]
    for part in ("matvec_like_128x20_f32", "`VectorDistribute`", "subgroup_basis", CURE, "only the first wave's part"):
        assert part in lead
    assert "**Pass:** not found; by trying switches" in lead
    first, second, emulated = (block.partition("```")[0] for block in draft.split("```sh\n")[1:])
    assert "dispatch.mlir" in first and "--device=hip" in first and "repro.mlir" in second
    assert "iree-conformance" not in first + second and "iree-conformance emulate" in emulated
    assert (first_wave / "dispatch.mlir").read_text() in draft and "stock tools did not" not in draft


@pytest.mark.parametrize(("more_flags", "status"), [([], 1), ([CURE], 0)])
def test_the_regression_test_fails_until_the_bug_is_gone(first_wave, more_flags, status, tmp_path):
    command = shlex.split((first_wave / "regression_test.mlir").read_text().partition("\n")[0].removeprefix("// "))
    dumps = [f"--iree-hal-dump-executable-{what}-to={tmp_path}" for what in ("intermediates", "binaries")]
    environment = {**os.environ, "PATH": TOOLS}
    subprocess.run([*command, *more_flags, *dumps], cwd=first_wave, env=environment, check=True)
    checking = [sys.executable, Path(__file__).with_name("check_module.py"), "hip", first_wave / "test.vmfb"]
    emulating = [sys.executable, "-m", "conformance", "emulate", "--arch", "gfx942", "--dumps", tmp_path, "--"]
    done = subprocess.run([*emulating, *checking], capture_output=True, text=True)
    assert done.returncode == status and done.stdout.endswith(f"1 checked, {status} failed\n"), done.stderr
