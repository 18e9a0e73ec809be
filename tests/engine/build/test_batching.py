"""The real compiler, behind a script that counts its calls and can misbehave."""

import pytest

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.engine.batching import join
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import first_error
from conformance.iree.compiler import Binary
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


def test_a_link_error_is_placed_without_halving(compiler):
    found = compiler.run([h.good(2), h.fails_to_link(), h.good(3), h.good(5)], compile_only=True)
    assert [result.status.is_failure for result in found] == [False, True, False, False]
    assert compiler.calls == 7  # the screen, the canary, the culprit, and two steps each for the batch and the rest


def test_a_damaged_cache_heals(compiler):
    pairs = [h.good(2), h.good(3)]
    cold = compiler.run(pairs)
    files = sorted((path for path in compiler.cache.rglob("*") if path.is_file()), key=lambda path: path.stat().st_size)
    files[-1].write_bytes(files[-1].read_bytes()[:-9] + b"overwrite")
    files[0].write_bytes(b"")
    assert compiler.run(pairs) == cold and compiler.calls > 0
    assert (compiler.run(pairs), compiler.calls) == (cold, 0)


def test_the_key_covers_the_binary_the_flags_and_the_cpu(compiler, monkeypatch):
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


def test_a_batch_that_fails_though_its_cases_do_not_is_a_finding(compiler):
    compiler.rebuild('*@case1*) echo "error: too many symbols" >&2; exit 1 ;;')
    for _ in ("cold", "cached"):
        first, second = compiler.run([h.good(2), h.good(3)])
        assert (first.status, second.status) == (Status.PASS, Status.PASS)
        assert "too many symbols" in first.batch_failure


def test_a_broken_installation_is_not_blamed_on_the_cases(compiler):
    compiler.rebuild('*) echo "error: no linker" >&2; exit 1 ;;')
    with pytest.raises(InputError, match=r"even a trivial graph.*no linker"):
        compiler.run([h.good()])


def test_the_screen_places_errors_and_crashes():
    graphs = [pair[0].mlir for pair in (h.good(), h.crashes_compiler(), h.bystander(), h.good(5), h.unsupported())]
    with Runner(make_config()) as runner:
        assert runner.compiler.screen(graphs, "input").keys() == {2, 4}
        found = runner.compiler.screen(graphs, "flow")
    assert {number: error and first_error(error.log)[:18] for number, error in found.items()} == {
        1: None,
        2: "failed to legalize",
        4: "failed to legalize",
    }


def test_a_batch_that_is_killed_from_outside_is_no_finding(compiler):
    compiler.rebuild(
        '*--compile-from*) echo "error: bad bytecode" >&2; exit 1 ;;\n*--compile-to*) ;;\n*@case1*) kill -9 $$ ;;'
    )
    found = compiler.run([h.good(2), h.good(3)])
    assert [(result.status, result.batch_failure) for result in found] == [(Status.PASS, None)] * 2


def test_a_failure_that_only_our_stages_cause_is_no_finding(compiler):
    compiler.rebuild('*--compile-from*) echo "error: bad bytecode" >&2; exit 1 ;;')
    found = compiler.run([h.good(2), h.good(3)])
    assert [(result.status, result.batch_failure) for result in found] == [(Status.PASS, None)] * 2


@pytest.mark.parametrize(("target", "others"), [("llvm-cpu", []), ("rocm", []), ("llvm-cpu", ["modules/Linear/f32-0"])])
def test_stages_give_the_module_of_one_process(target, others):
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


def test_a_diagnostic_that_every_graph_gets_ends_no_batch(compiler):
    compiler.rebuild('*) echo "warning: an old flag" >&2 ;;')
    found = compiler.run([h.good(size) for size in range(2, 8)], compile_only=True)
    assert {result.diagnostics for result in found} == {("warning: an old flag",)}
    assert compiler.calls == 4  # the screen, the canary, and one batch in two steps
