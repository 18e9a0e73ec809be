"""Most of these use the real compiler, behind a script that counts its calls and can misbehave."""

import os

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.engine.batching import join
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import first_error
from conformance.iree.compiler import Binary
from conformance.iree.kernels import amd_kernels, find_ptxas
from conformance.iree.toolchain import Toolchain, file_identity
from conformance.model.case import has_weights
from conformance.model.errors import InputError
from conformance.model.result import Stage, Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h


class Wrapped:
    def __init__(self, folder):
        self.binary, self.log, self.cache = folder / "iree-compile", folder / "calls", folder / "cache"
        self.rebuild()

    def rebuild(self, cases=""):
        """`cases` are branches of a shell `case` on the flags and the IR."""
        self.binary.write_text(
            f'#!/bin/sh\nir=$(mktemp)\ncat > "$ir"\necho >> {self.log}\n'
            f'case "$* $(tr -d "\\0" < "$ir")" in\n{cases}\nesac\n'
            f'exec {Toolchain().find_compiler()} "$@" < "$ir"\n'
        )
        self.binary.chmod(0o755)

    def run(self, pairs, flags=(), **settings):
        self.log.write_text("")
        with Runner(make_config(flags=flags), Settings(jobs=1, **settings), Toolchain(self.binary)) as runner:
            found = [outcome.result for outcome in runner.check_all(pairs)]
        self.calls = len(self.log.read_text())
        return found


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("conformance.iree.compiler.build_identity", file_identity)  # as if it were the compiler itself
    return Wrapped(tmp_path)


def test_one_module_serves_many_cases_and_the_cache_serves_the_next_run(compiler):
    pairs = [*(h.good(size) for size in range(2, 8)), h.good(2, "twin"), h.unsupported(), h.bystander()]
    cold = compiler.run(pairs)
    assert compiler.calls == 6  # the screen, two failures alone, the canary, and one batch in two steps
    assert (compiler.run(pairs), compiler.calls) == (cold, 0)


def test_a_link_error_finds_its_graph_without_halving_the_batch(compiler):
    found = compiler.run([h.good(2), h.fails_to_link(), h.good(3), h.good(5)], compile_only=True)
    assert [result.status.is_failure for result in found] == [False, True, False, False]
    assert compiler.calls == 7  # the screen, the canary, the culprit, and two steps each for the batch and the rest


def test_a_damaged_cache_entry_is_compiled_and_stored_again(compiler):
    pairs = [h.good(2), h.good(3)]
    cold = compiler.run(pairs)
    files = sorted((path for path in compiler.cache.rglob("*") if path.is_file()), key=lambda path: path.stat().st_size)
    files[-1].write_bytes(files[-1].read_bytes()[:-9] + b"overwrite")
    files[0].write_bytes(b"")
    assert compiler.run(pairs) == cold and compiler.calls > 0
    assert (compiler.run(pairs), compiler.calls) == (cold, 0)


def test_another_binary_flag_or_cpu_misses_the_cache(compiler, monkeypatch):
    def compiles(**options):
        compiler.run([h.crashes_compiler()], **options)
        return compiler.calls > 0

    assert compiles() and not compiles()
    assert compiles(cache=False)
    assert compiles(flags=["--iree-opt-level=O1"])
    compiler.rebuild()
    assert compiles()
    monkeypatch.setattr("conformance.engine.cache.host_cpu", lambda: type("Cpu", (), {"identity": "other"}))
    assert compiles()


@pytest.mark.parametrize(
    ("limit", "signature"),
    [
        ({"timeout": 0.01}, "timeout: compiler: aten.neg"),
        ({"memory_mb": 5}, "crash: compiler: out of memory: aten.neg"),
    ],
)
def test_a_compiler_that_overruns_is_killed_and_not_cached(compiler, limit, signature):
    (stopped,) = compiler.run([h.good()], compile_only=True, **limit)
    assert (stopped.signature, stopped.stage) == (signature, Stage.COMPILE)
    assert compiler.run([h.good()])[0].status is Status.PASS


def test_a_hang_in_a_batch_costs_one_case(compiler):
    compiler.rebuild("*--split-input-file*) ;;\n*aten.abs*) sleep 600 ;;")
    found = compiler.run([h.good(2), h.wrong()], timeout=5, compile_only=True)
    assert [result.status for result in found] == [Status.COMPILED, Status.TIMEOUT]


def test_a_batch_that_fails_though_its_cases_do_not_is_reported(compiler):
    compiler.rebuild('*@case1*) echo "error: too many symbols" >&2; exit 1 ;;')
    for _ in ("cold", "cached"):
        first, second = compiler.run([h.good(2), h.good(3)])
        assert (first.status, second.status) == (Status.PASS, Status.PASS)
        assert "too many symbols" in first.batch_failure


def test_a_broken_installation_is_not_blamed_on_the_cases(compiler):
    compiler.rebuild('*) echo "error: no linker" >&2; exit 1 ;;')
    with pytest.raises(InputError, match=r"even a trivial graph.*no linker"):
        compiler.run([h.good()])


def test_screening_says_which_graphs_get_an_error_or_crash():
    graphs = [pair[0].mlir for pair in (h.good(), h.crashes_compiler(), h.bystander(), h.good(5), h.unsupported())]
    with Runner(make_config()) as runner:
        assert runner.compiler.screen(graphs, "input").keys() == {2, 4}
        found = runner.compiler.screen(graphs, "flow")
    assert {number: error and first_error(error.log)[:18] for number, error in found.items()} == {
        1: None,
        2: "failed to legalize",
        4: "failed to legalize",
    }


def test_a_batch_that_is_killed_from_outside_is_not_reported(compiler):
    compiler.rebuild(
        '*--compile-from*) echo "error: bad bytecode" >&2; exit 1 ;;\n*--compile-to*) ;;\n*@case1*) kill -9 $$ ;;'
    )
    found = compiler.run([h.good(2), h.good(3)])
    assert [(result.status, result.batch_failure) for result in found] == [(Status.PASS, None)] * 2


def test_a_batch_that_fails_only_when_compiled_in_stages_is_not_reported(compiler):
    compiler.rebuild('*--compile-from*) echo "error: bad bytecode" >&2; exit 1 ;;')
    found = compiler.run([h.good(2), h.good(3)])
    assert [(result.status, result.batch_failure) for result in found] == [(Status.PASS, None)] * 2


@pytest.mark.parametrize(("target", "others"), [("llvm-cpu", []), ("rocm", []), ("llvm-cpu", ["modules/Linear/f32-0"])])
def test_compiling_in_stages_gives_the_same_module_as_one_process(target, others):
    weighted = [case.mlir for case in select(builtin_corpus(), others)] if others else []
    batch = join([*(h.good(size)[0].mlir for size in range(2, 10)), *weighted]).mlir
    assert has_weights(batch) == bool(others)
    with Runner(make_config(target)) as runner:
        staged, whole = (runner.compiler.compile(batch, 8, staged) for staged in (True, False))
    assert isinstance(whole, Binary) and staged == whole


def test_an_error_of_a_compiler_that_exits_0_is_kept():
    (padded,) = select(builtin_corpus(), ["attention/dynamic/f32-keys-none"])
    config = make_config("rocm", flags=["--compile-to=executable-targets"])  # LLVM takes a minute over this kernel
    with Runner(config, Settings(jobs=1, compile_only=True)) as runner:
        (said,) = runner.check(padded, None).result.diagnostics
    assert said == "line 8: error: Padding OnlineAttention without existing mask is not yet supported"


def test_a_diagnostic_in_a_batch_goes_to_the_case_whose_line_it_names(compiler):
    line = '$(grep -an torch.aten.abs "$ir" | cut -d: -f1)'
    compiler.rebuild(f'*--split-input-file*) ;;\n*torch.aten.abs*) echo "<stdin>:{line}:3: error: a guess" >&2 ;;')
    for calls in (3, 0):  # the screen and one batch in two steps, and then the cache
        found = compiler.run([h.good(), h.wrong()], compile_only=True)
        assert ([result.diagnostics for result in found], compiler.calls) == ([(), ("line 2: error: a guess",)], calls)


def test_a_diagnostic_that_names_no_line_goes_to_the_case_that_gets_it_alone(compiler):
    compiler.rebuild('*aten.abs*) echo "warning: a guess" >&2 ;;')
    found = compiler.run([h.good(), h.wrong()], compile_only=True)
    assert [result.diagnostics for result in found] == [(), ("warning: a guess",)]


def test_a_diagnostic_that_every_graph_gets_does_not_split_the_batch(compiler):
    compiler.rebuild('*) echo "warning: an old flag" >&2 ;;')
    found = compiler.run([h.good(size) for size in range(2, 8)], compile_only=True)
    assert {result.diagnostics for result in found} == {("warning: an old flag",)}
    assert compiler.calls == 4  # the screen, the canary, and one batch in two steps


NEEDS_PTXAS = pytest.mark.skipif(find_ptxas() is None, reason="ptxas is not installed")


@pytest.fixture
def compiled(run, tmp_path):
    rows = np.ones((2, 4096), np.float32)
    total = h.made(
        "total",
        [rows],
        rows.sum(),
        "%none = torch.constant.none",
        "%r = torch.aten.sum %a0, %none : $0, !torch.none -> $r",
    )
    corpus = h.write_corpus(tmp_path / "corpus", h.good(4), h.wrong(), total)
    return lambda *args: run("--corpus", corpus.root, "--compile-only", "-j1", *args)


@pytest.mark.parametrize("target", ["rocm", pytest.param("cuda", marks=NEEDS_PTXAS)])
def test_each_case_of_a_batch_gets_its_own_kernels(compiled, target):
    done = compiled("--target", target, "-v")
    [negation], [reduction] = done.results["good/4"]["kernels"], done.results["total"]["kernels"]
    assert negation["name"] == "dispatch_0_elementwise_4_f32" and negation["registers"] > 0
    assert negation["shared_bytes"] == negation["spills"] == 0 and (reduction["shared_bytes"] > 0 or target == "cuda")
    assert "s/total: dispatch_0_reduction" in done.out and "3 kernels: at most" in done.out


def test_spills_are_warnings(run, tmp_path):
    heads = np.zeros((1, 1, 1024, 512), np.float16)
    attention = h.made(
        "attention",
        [heads] * 3,
        heads,
        "%none = torch.constant.none",
        "%zero = torch.constant.float 0.0",
        "%no = torch.constant.bool false",
        "%r = torch.aten.scaled_dot_product_attention %a0, %a1, %a2, %none, %zero, %no, %none, %no"
        " : $0, $1, $2, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> $r",
    )
    corpus = h.write_corpus(tmp_path / "corpus", attention)
    done = run("--corpus", corpus.root, "--target", "rocm", "--arch", "gfx1100", "--compile-only")
    assert (done.code, done.statuses) == (0, {"attention": "compiled"})
    assert any(kernel["spills"] and kernel["scratch_bytes"] for kernel in done.results["attention"]["kernels"])
    assert "Warning: kernels that spill registers\n  s/attention: dispatch_" in done.out


def spoil_ptx(tmp_path, monkeypatch, instruction):
    """IREE writes no bad PTX on demand, so the real ptxas gets a misspelt instruction."""
    real = find_ptxas()
    (tmp_path / "ptxas").write_text(f'#!/bin/sh\nsed s/{instruction}/wrong.f32/ | {real} "$@"\n')
    (tmp_path / "ptxas").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)


@NEEDS_PTXAS
def test_ptx_that_does_not_assemble_fails_its_own_case(compiled, tmp_path, monkeypatch):
    spoil_ptx(tmp_path, monkeypatch, "abs.f32")
    done = compiled("--target", "cuda")
    assert done.statuses == {"good/4": "compiled", "total": "compiled", "wrong": "compile-error"}
    assert done.results["wrong"]["signature"].startswith("compile-error: ptxas: Not a name of any known instruction")


@NEEDS_PTXAS
def test_a_ptxas_that_refuses_everything_fails_no_case(compiled, tmp_path, monkeypatch):
    spoil_ptx(tmp_path, monkeypatch, "ret")
    done = compiled("--target", "cuda")
    assert done.code == 0 and "warning: the PTX was not validated" in done.err


@given(st.binary(max_size=64))
def test_bytes_that_only_look_like_a_note_hold_no_kernel(content):
    note = b"\x07\0\0\0" + len(content).to_bytes(4, "little") + b"\x20\0\0\0AMDGPU\0\0" + content
    assert list(amd_kernels(note)) == []
