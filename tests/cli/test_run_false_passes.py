"""The ways in which `run` could exit 0 without having checked a case, or could let a known failure excuse a new one."""

import json
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.engine.batching import needed_graphs
from conformance.model.case import Case, Golden
from conformance.report.json_file import read_report
from tests import handmade as h
from tests.commands import COMPILER, RUNTIME, install_iree

PICKY_WORKER = """
import os
from conformance.devices import bindings
from conformance.backend.protocol import CannotExecute

def open_device(uri):
    device = bindings.open_device("local-sync")
    call = device.call
    def picky(function, inputs):
        if inputs[0].data[:4] == bytes(4):
            raise CannotExecute(os.environ["OBSTACLE"])
        return call(function, inputs)
    device.call = picky
    return device
"""


@pytest.fixture
def picky(run, tmp_path, monkeypatch):
    """Runs on a device that can't execute a call whose input starts with 0."""
    zeros, (wrong, wrong_golden) = np.zeros(4, np.float32), h.wrong("half")
    half = wrong, Golden((*wrong_golden.calls, *h.golden([zeros], [zeros]).calls), wrong_golden.provenance)
    corpus = h.write_corpus(tmp_path / "corpus", h.good(), h.unary("zeros", "abs", zeros, zeros), half)
    (tmp_path / "picky_worker.py").write_text(PICKY_WORKER)
    corpus.runners.mkdir(exist_ok=True)
    flags = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]
    (corpus.runners / "picky.toml").write_text(f'compile_flags = {flags}\ndevice = "any"\nworker = "picky_worker"\n')
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("OBSTACLE", "it lacks an intrinsic")
    return lambda *args: run("--corpus", corpus.root, "--target", "picky", "-j1", *args)


def test_one_case_that_is_not_executed_exits_3_unless_the_record_expects_just_that(picky, monkeypatch, tmp_path):
    cases = "s/good", "s/zeros"
    done = picky(*cases, "--junit", tmp_path / "junit.xml")
    assert (done.code, done.statuses) == (3, {"good/4": "pass", "zeros": "compiled"})
    assert "NOT CHECKED" in done.out and done.results["zeros"]["not_executed"] == "it lacks an intrinsic"
    assert 'errors="1"' in (tmp_path / "junit.xml").read_text()
    assert picky(*cases, "--compile-only", "--update-known").code == 0
    assert picky(*cases).code == 3
    assert picky(*cases, "--update-known").code == picky(*cases).code == 0
    assert picky(*cases, "--strict").code == 3
    monkeypatch.setenv("OBSTACLE", "it lacks another")
    assert picky(*cases).code == 3


def test_a_known_failure_of_one_call_does_not_excuse_a_call_that_is_not_executed(picky):
    done = picky("s/half", "--update-known")
    assert (done.code, done.results["half"]["known"]) == (3, True)


def test_a_stored_result_that_has_the_reason_only_in_a_note_is_not_green(tmp_path):
    result = {"id": "s/a", "status": "compiled", "notes": ["not executed: it has state"]}
    (path := tmp_path / "old.json").write_text(json.dumps({"schema": 1, "results": [result]}))
    assert read_report(path).results[0].not_executed == "it has state"
    assert main(["merge", str(path)]) == 3


def editing_compiler(change):
    """A compiler that first runs `change`, which is Python that edits the `text` that the real compiler will read."""
    return f"""#!{sys.executable} -IS
import subprocess, sys
named = [word for word in sys.argv if word.endswith('.mlir')]
text = open(named[0], 'rb').read() if named else sys.stdin.buffer.read() if '-' in sys.argv else b''
{change}
command = [{str(COMPILER)!r}, *('-' if word in named else word for word in sys.argv[1:])]
sys.exit(subprocess.run(command, input=text).returncode)"""


def test_an_empty_input_is_executed_through_the_tool_on_hip(run, tmp_path):
    empty = np.zeros((0, 3), np.float32)
    corpus = h.write_corpus(
        tmp_path / "corpus", h.made("empty", [h.X, empty], -h.X, "%r = torch.aten.neg %a0 : $0 -> $r")
    )
    done = run("--corpus", corpus.root, "--iree", install_iree(tmp_path / "iree"), "--target", "rocm", "--emulate")
    assert (done.code, done.statuses) == (0, {"empty": "pass"})


def test_a_function_that_is_wrong_only_beside_another_fails_with_a_repro_of_the_two(run, tmp_path, monkeypatch):
    culprit = h.unary("culprit", "abs", h.X, abs(h.X))
    others = [
        h.unary(name, op, h.X, value) for name, op, value in [("a", "relu", h.X.clip(0)), ("b", "sign", np.sign(h.X))]
    ]
    corpus = h.write_corpus(tmp_path / "corpus", h.good(), culprit, *others)
    change = "if b'aten.abs' in text and b'@case' in text: text = text.replace(b'aten.neg', b'aten.abs')"
    iree = install_iree(tmp_path / "iree", editing_compiler(change))
    done = run("--corpus", corpus.root, "--iree", iree, "-j1")
    result = done.results["good/4"]
    assert (done.code, result["status"], result["module"]) == (1, "mismatch", ["s/culprit", "s/good/4"])
    assert "--in-module s/culprit,s/good/4" in result["command"] and result["ir"].count("func.func") == 2
    assert run(*result["command"].split()[2:], "--update-known").results["good/4"]["signature"] == result["signature"]
    alone = run("s/good", "--corpus", corpus.root, "--iree", iree)
    assert (alone.code, alone.results["good/4"]["change"]) == (0, "absent")
    monkeypatch.setattr("conformance.triage.blame.run_experiments", lambda *_, **__: ())  # slow, and tested elsewhere
    assert main(["reduce", *result["command"].split()[2:], "-o", str(tmp_path / "repro"), "--budget", "1"]) == 0
    assert (tmp_path / "repro" / "repro.mlir").read_text().count("func.func") == 2


@given(st.sets(st.integers(0, 46), min_size=1, max_size=3), st.integers(0, 47))
def test_only_the_functions_that_a_failure_needs_are_kept(needed, place):
    graphs = [str(number) for number in range(47)]
    graphs.insert(place, "own")
    wanted = {"own", *map(str, needed)}
    assert needed_graphs(graphs, "own", wanted.issubset) == tuple(graph for graph in graphs if graph in wanted)


def test_a_compiler_that_is_wrong_only_for_one_function_is_not_trusted_in_batches(run, tmp_path, monkeypatch):
    monkeypatch.setattr("conformance.engine.run._MIN_SPOT_CHECKS", 1)
    corpus = h.write_corpus(tmp_path / "corpus", *map(h.good, (5, 6, 7)))
    change = "if b'@main' in text: text = text.replace(b'aten.neg', b'aten.abs')"
    iree = install_iree(tmp_path / "iree", editing_compiler(change))
    done = run("--corpus", corpus.root, "--iree", iree, "-j1")
    assert (done.code, [*done.statuses.values()]) == (1, ["mismatch"] * 3)
    assert "another verdict alone than in a batch" in done.err


@pytest.mark.parametrize("choice", [["--dtype", "f32"], ["--op", "neg"], ["--op", "abs", "--dtype", "i8"], ["--quick"]])
def test_no_filter_drops_an_export_error_that_is_not_known(run, tmp_path, choice):
    corpus = h.write_corpus(tmp_path / "corpus", h.good(), (Case("s/lost", "", "it can't be traced"), None))
    done = run("--corpus", corpus.root, "--compile-only", *choice)
    assert (done.code, done.statuses["lost"]) == (1, "export-error")


def test_a_known_export_error_is_filtered_by_its_id(capsys):
    assert main(["list", "opinfo/allclose", "opinfo/cov", "opinfo/neg", "--op", "allclose", "--dtype", "bf16"]) == 0
    assert capsys.readouterr().out == "opinfo/allclose/bf16-0\n"


def test_a_gpu_that_runs_out_of_memory_is_a_shortage(run, tmp_path, pretend_gpus):
    pretend_gpus("gfx942")
    done = run("--corpus", h.write_corpus(tmp_path / "corpus", h.eats_memory()).root, "--target", "rocm")
    assert done.code == 2 and "s/eats_memory: the machine ran out of GPU memory" in done.err


def rewriting(edit):
    return f"sed -E '{edit}' | {COMPILER} \"$@\""


def negating(op):
    """A compiler that negates the result of `op`."""
    result = rf"%(\w+)( = torch.aten.{op} .* -> (.*))"
    return rewriting(rf"s/{result}/%right\2\n%\1 = torch.aten.neg %right : \3 -> \3/")


@pytest.fixture
def run_wrapped(run, tmp_path):
    """Runs with shell scripts in the place of IREE's tools. Returns the exit status and the results."""

    def execute(*args, compiler=f'exec {COMPILER} "$@"', runtime=f'exec {RUNTIME} "$@"'):
        version = f'case "$*" in *--version*) exec {COMPILER} "$@";; esac'
        iree = install_iree(tmp_path, f"#!/bin/sh\n{version}\n{compiler}\n", f"#!/bin/sh\n{runtime}\n")
        done = run(*args, "--iree", iree, "--no-cache", "-j1")
        return done.code, done.report["results"]

    return execute


@pytest.mark.parametrize(
    ("case", "compiler", "note"),
    [
        ("opinfo/atan/f32-0", rewriting("s/aten.atan/aten.neg/"), "was 'mismatch: precision"),
        (
            "opinfo/atan/f32-0",
            f'ir=$(cat); case "$ir" in *atan*) kill -SEGV $$;; esac; echo "$ir" | {COMPILER} "$@"',
            "was",
        ),
        ("opinfo/grid_sample/f32-1", negating("grid_sampler"), "worse than recorded"),
        ("reported/masked_row_bool", negating("scaled_dot_product_attention"), "worse than recorded"),
    ],
    ids=["another kind", "another stage", "intermittent", "more elements"],
)
def test_a_known_failure_that_gets_worse_fails_the_run(run_wrapped, case, compiler, note):
    code, (result,) = run_wrapped(case, compiler=compiler)
    assert (code, result["change"]) == (1, "changed") and result["notes"][0].startswith(note)


def test_a_sound_compiler_behind_the_same_wrapper_changes_nothing(run_wrapped):
    cases = ["opinfo/atan/f32-0", "opinfo/grid_sample/f32-1", "reported/masked_row_bool"]
    assert run_wrapped(*cases, "--no-batch", compiler=rewriting(""))[0] == 0


@pytest.mark.parametrize("batching", [[], ["--no-batch"]])
def test_a_runtime_that_dies_on_every_other_call_fails_the_run(run_wrapped, tmp_path, batching):
    corpus, flag = h.write_corpus(tmp_path / "corpus", *map(h.good, (4, 5, 6))), tmp_path / "flag"
    dying = f'case "$*" in *--function*) rm {flag} 2>/dev/null && kill -SEGV $$; touch {flag};; esac'
    code, results = run_wrapped("--corpus", corpus.root, *batching, runtime=f'{dying}\nexec {RUNTIME} "$@"')
    assert code == 1 and {result["signature"] for result in results} - {None} == {"crash: runtime: aten.neg"}


def test_a_compile_failure_that_is_fixed_shows_without_the_gpu(run_wrapped):
    case, *options = "opinfo/isclose/bool-0", "--target", "rocm", "--compile-only"
    code, (result,) = run_wrapped(
        case, *options, compiler=rewriting(r"s/isclose (%\w+, %\w+)[^:]*: ([^>]*>, [^>]*>).* ->/eq.Tensor \1 : \2 ->/")
    )
    assert (code, result["status"], result["change"]) == (1, "compiled", "fixed")
