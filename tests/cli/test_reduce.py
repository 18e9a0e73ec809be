"""`reduce` with the real compiler and runtime. It is called in this process, which has torch loaded already."""

import json
import os
import re
import runpy
import signal
import subprocess

import numpy as np
import pytest

from conformance.backend.protocol import Refused
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden, write_group
from conformance.failures.diagnosis import execution_failure
from conformance.ir.parsing import parse
from conformance.model.case import Call, Case, Expected, Golden, Origin, Provenance
from conformance.model.result import Failure, Kind, Mismatch, Signature, Stage, Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from conformance.triage import failing_case, reduction
from conformance.triage.locate.locator import Located
from conformance.triage.repro.script import RunMethod, repro_script
from conformance.triage.request import ReductionRequest
from tests.commands import TOOLS_PATH, command

FAILS_TO_COMPILE = "reported/conv_transpose_depthwise"


def run_script(folder, path=TOOLS_PATH):
    return subprocess.run([folder / "repro.sh"], env={"PATH": path}, capture_output=True, cwd="/").returncode


def with_tool(tmp_path, name, body):
    """Returns a PATH on which the tool `name` is a shell script."""
    (tmp_path / "bin").mkdir(exist_ok=True)
    (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
    (tmp_path / "bin" / name).chmod(0o755)
    return f"{tmp_path / 'bin'}{os.pathsep}{TOOLS_PATH}"


def ops(folder):
    return [op.stem for op in parse((folder / "repro.mlir").read_text()).ops if op.is_aten]


@pytest.fixture(scope="module")
def block(tmp_path_factory):
    folder = tmp_path_factory.mktemp("it's a folder") / "block"
    assert command("reduce", "reported/masked_row_in_block", "-o", folder, "-j1") == 0
    return folder


def test_a_transformer_block_is_reduced_to_one_attention_op_on_tiny_tensors(block):
    text = (block / "repro.mlir").read_text()
    assert ops(block) == ["scaled_dot_product_attention"]
    assert all(np.prod(value.shape) <= 4 for value in parse(text).arguments)
    assert "%query" in text and "loc(" not in text


def test_the_draft_has_the_form_the_blame_and_commands_that_work(block):
    draft = (block / "ISSUE.md").read_text()
    assert "scaled_dot_product_attention" in draft.partition("\n")[0] and "gives nan" in draft.partition("\n")[0]
    for part in ("### What happened?", "### Version information", "iree-org/iree", "first to go wrong", "drafted"):
        assert part in draft
    assert "**Pass:** `iree-linalg-ext-convert-attention-to-online-attention`, by bisection" in draft
    assert "issues/24175" in draft and "a person to write" in draft and "unfinished" not in draft
    assert (block / "repro.mlir").read_text() in draft and str(block.parent) not in draft
    commands = re.search(r"```sh\n(.*?)```", draft, re.S)[1]
    done = subprocess.run(["sh", "-c", commands], cwd=block, env={"PATH": TOOLS_PATH}, capture_output=True, text=True)
    assert "[FAILED]" in done.stdout and "NAN" in done.stdout


def test_the_script_tells_a_bug_from_a_fix_and_from_a_broken_tool(block, tmp_path):
    assert run_script(block) == 1
    assert run_script(block, with_tool(tmp_path, "iree-compile", "exit 1")) == 125
    assert run_script(block, with_tool(tmp_path, "iree-compile", "exit 0")) == 125  # there is no module
    assert run_script(block, with_tool(tmp_path, "iree-run-module", "exit 0")) == 0
    assert run_script(block, with_tool(tmp_path, "iree-run-module", "echo 1xf32=NAN")) == 1  # as 3.11 passes it


def test_the_python_file_prints_the_right_answer(block, capsys):
    runpy.run_path(str(block / "repro.py"))
    assert re.fullmatch(r"result 0: tensor\(\[+0\.\]+\)\n", capsys.readouterr().out)


def test_a_repro_becomes_a_regression_case(block, tmp_path, capsys):
    assert command("add", block, "--corpus", tmp_path) == 0
    assert command("run", "imported/block", "--corpus", tmp_path) == 1
    assert "mismatch: nan" in capsys.readouterr().out


def run_lit_test(folder, path=TOOLS_PATH):
    """Runs each RUN line in a shell until one fails, as lit does."""
    test = folder / "regression_test.mlir"
    names = {"%s": test.name, "%t": "output", "%%": "%"}
    lines = re.findall(r"^// RUN: (.*)", re.sub(r"%[st%]", lambda found: names[found[0]], test.read_text()), re.M)
    return subprocess.run(["sh", "-c", " && ".join(lines)], cwd=folder, env={"PATH": path}, capture_output=True)


def test_a_wrong_lowering_gets_a_lit_test_that_fails(tmp_path):
    assert command("reduce", "opinfo/softshrink/f16-2", "--budget", "0.001", "-o", tmp_path, "-j1") == 0
    draft = (tmp_path / "ISSUE.md").read_text()
    assert "**Pass:** `torch-decompose-complex-ops`, by bisection" in draft and "llvm/torch-mlir" in draft
    done = run_lit_test(tmp_path)
    assert done.returncode == 1 and b"[FAILED]" in done.stdout


def test_an_overwritten_argument_is_shown_by_the_python_runtime(tmp_path):
    assert command("reduce", "reported/index_put_out_of_place", "-o", tmp_path, "-j1") == 0
    assert "overwrites its input" in (draft := (tmp_path / "ISSUE.md").read_text())
    assert "the bug is between them" in draft and "no switch cures it" in draft and "**Pass:**" not in draft
    assert not (tmp_path / "dispatch.mlir").exists() and not (tmp_path / "regression_test.mlir").exists()
    assert "check.py" in (tmp_path / "repro.sh").read_text()


def test_a_stray_write_is_not_cleared_by_inputs_that_are_all_ones(tmp_path, capsys):
    assert command("reduce", "reported/index_put_negative", "-o", tmp_path, "-j1") == 0
    printed = capsys.readouterr().out
    assert "crashes the runtime" in printed and "llvm/torch-mlir" in printed


def test_a_bug_of_torch_mlirs_pipeline_is_blamed_on_it(tmp_path, capsys):
    case = "reported/conv_weight_grad_grouped"
    assert command("reduce", case, "-o", tmp_path) == 2
    assert "passes on llvm-cpu x86-64-v3, so there is nothing to reduce" in capsys.readouterr().err
    assert command("reduce", case, "--frontend", "torch-mlir", "--budget", "0.001", "-o", tmp_path) == 0
    printed = capsys.readouterr().out
    assert "llvm/torch-mlir" in printed and "the budget ran out" in printed
    assert "torch-mlir-opt" in (tmp_path / "repro.sh").read_text()
    assert "The reduction is unfinished" in (tmp_path / "ISSUE.md").read_text()


def test_another_backend_is_tried_with_the_users_flags(tmp_path, monkeypatch):
    tried, real = {}, failing_case.Runner

    def recording(config, *rest):
        tried[config.target.name] = config.flags
        return real(config, *rest)

    monkeypatch.setattr(failing_case, "Runner", recording)
    monkeypatch.setattr(reduction, "locate_bug", lambda failing, prober, _: Located(failing, prober.runner.config))
    flags = ["--iree-opt-const-eval=false", "--iree-hal-local-target-device-backends=llvm-cpu"]
    options = [*(f"--compile-flag={flag}" for flag in flags), "--budget", "0.001", "-o", tmp_path]
    assert command("reduce", "reported/argmax_nan", *options) == 0
    assert [flag in tried["vmvx"] for flag in flags] == [True, False]


def test_each_cause_of_a_run_with_no_gpu_gets_one_repro(tmp_path, capsys):
    cases = [FAILS_TO_COMPILE, "reported/masked_rank2_mask", "regressions/masked_attention_rank2/f32"]
    results, folder = tmp_path / "results.json", tmp_path / "repros"
    command("run", *cases, "--target", "rocm", "--compile-only", "--json", results)
    report = json.loads(results.read_text())
    for result in report["results"]:
        result["known"] = result["id"] != FAILS_TO_COMPILE
    results.write_text(json.dumps(report))
    assert command("reduce", "--from", results, "-o", folder, "-j1") == 0
    (only,) = folder.glob("*/repro.sh")
    assert "--iree-rocm-target=gfx942" in only.read_text()
    assert re.search(rf"\| 1 \|.*\({only.parent.name}/ISSUE.md\) \| torch-mlir's", (folder / "README.md").read_text())
    assert run_script(only.parent, with_tool(tmp_path, "iree-compile", "echo 'error: other'; exit 1")) == 125
    assert command("reduce", "--from", results, "--include-known", "--budget", "0.001", "-o", folder) == 0
    assert len(list(folder.glob("*/ISSUE.md"))) == 2 and "| 2 |" in (folder / "README.md").read_text()


def test_an_interruption_keeps_the_best_so_far():
    def interrupt(problem):
        if len(problem.history) > 1:
            signal.raise_signal(signal.SIGINT)

    case = select_one(builtin_corpus(), FAILS_TO_COMPILE)
    request = ReductionRequest(config=make_config(), settings=Settings(jobs=1))
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        done = reduction.reduce_case(case, read_golden(builtin_corpus(), case), request, interrupt)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert done.interruption and done.repro.confirmed
    assert done.repro.failing.mlir != done.start.mlir


def test_a_golden_that_the_ir_does_not_give_is_blamed_on_the_export(tmp_path, capsys):
    type, x = "!torch.vtensor<[2],f32>", np.float32([1, -2])
    mlir = (
        f"func.func @main(%x: {type}) -> {type} {{\n%0 = torch.aten.abs %x : {type} -> {type}\nreturn %0 : {type}\n}}\n"
    )
    golden = Golden((Call((x,), (Expected(x),)),), Provenance(Origin.IMPORTED, "a test"))
    write_group(Corpus(tmp_path), "s/abs", [(Case("s/abs", mlir), golden)])
    assert command("reduce", "s/abs", "--corpus", tmp_path, "-o", tmp_path / "repro") == 2
    assert "the bug is in the export" in capsys.readouterr().err


def test_a_device_that_is_absent_is_named(tmp_path, capsys):
    target = (builtin_corpus().runners / "llvm-cpu.toml").read_text().replace("local-sync", "no-such-driver")
    corpus = Corpus(tmp_path / "corpus")
    corpus.runners.mkdir(parents=True)
    (corpus.runners / "absent.toml").write_text(target)
    case = select_one(builtin_corpus(), "reported/uint8_result")
    write_group(corpus, case.id, [(case, read_golden(builtin_corpus(), case))])
    assert command("reduce", case.id, "--corpus", corpus.root, "--target", "absent", "-o", tmp_path / "repro") == 3
    assert "no device" in capsys.readouterr().err and not (tmp_path / "repro").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "name one case"),
        (["reported/masked_row_bool", "--from", "x.json"], "name one case"),
        (["reported/masked_row_bool", "--include-known"], "goes with --from"),
        (["reported"], "name one, such as"),
        (["--from", "missing.json"], "missing.json"),
        (["reported/masked_row_bool"], "would be overwritten"),
    ],
)
def test_bad_usage_is_refused(words, message, tmp_path, capsys):
    (tmp_path / "ISSUE.md").write_text("mine")
    assert command("reduce", *words, "-o", tmp_path) == 2
    assert message in capsys.readouterr().err and (tmp_path / "ISSUE.md").read_text() == "mine"


@pytest.mark.parametrize(
    ("status", "stage", "kind", "tool", "fault"),
    [
        (Status.TIMEOUT, Stage.COMPILE, None, "iree-compile", "exec sleep 30"),
        (Status.CRASH, Stage.COMPILE, None, "iree-compile", "exit 248"),
        (Status.CRASH, Stage.EXECUTE, None, "iree-run-module", "kill -KILL $$"),
        (Status.RUN_ERROR, Stage.EXECUTE, None, "iree-run-module", "echo 'b.c:9: OUT_OF_RANGE; too far: 7'; exit 1"),
        (Status.MISMATCH, Stage.EXECUTE, Kind.UNSTABLE, "iree-run-module", "echo $$"),
    ],
)
def test_the_script_recognizes_a_timeout_a_crash_an_error_and_an_unstable_result(
    status, stage, kind, tool, fault, tmp_path
):
    failure = Failure(stage, Signature(status), "", kind and Mismatch(kind, "outputs", "", ""))
    if status is Status.RUN_ERROR:
        failure = execution_failure(
            Case("", ""), Refused("a.c:1: OUT_OF_RANGE; too far: 3; in main", False), Settings()
        )
    (tmp_path / "repro.sh").write_text(repro_script(failure, make_config(), Settings(timeout=1), RunMethod.STOCK, []))
    (tmp_path / "repro.sh").chmod(0o755)
    (tmp_path / "run_module_io_flags.txt").touch()
    for name in ("iree-compile", "iree-run-module"):
        path = with_tool(tmp_path, name, "exit 0")
    assert run_script(tmp_path, path) == 0
    assert run_script(tmp_path, with_tool(tmp_path, tool, fault)) == 1
    assert run_script(tmp_path, with_tool(tmp_path, tool, "echo something else; exit 1")) == 125
