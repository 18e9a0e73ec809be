"""Broken compilers and runtimes behind --iree. Known failures must excuse none of them."""

import json

import pytest

from conformance.cli.main import main
from conformance.iree.toolchain import Toolchain
from tests import handmade as h

COMPILER, RUNTIME = Toolchain().find_compiler(), Toolchain().find_run_module()


def rewriting(edit):
    return f"sed -E '{edit}' | {COMPILER} \"$@\""


def negating(op):
    """Of the last op of its kind, which gives the result."""
    result = rf"%(\w+)( = torch.aten.{op} .* -> (.*))"
    return rewriting(rf"s/{result}/%right\2\n%\1 = torch.aten.neg %right : \3 -> \3/")


@pytest.fixture
def run(tmp_path):
    def run(*args, compiler=f'exec {COMPILER} "$@"', runtime=f'exec {RUNTIME} "$@"'):
        version = f'case "$*" in *--version*) exec {COMPILER} "$@";; esac'
        for name, body in (("iree-compile", f"{version}\n{compiler}"), ("iree-run-module", runtime)):
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        options = ["--iree", tmp_path, "--no-cache", "-j1", "--json", tmp_path / "r.json"]
        code = main(["run", *map(str, [*args, *options])])
        return code, json.loads((tmp_path / "r.json").read_text())["results"]

    return run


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
def test_a_known_failure_that_gets_worse_fails_the_run(run, case, compiler, note):
    code, (result,) = run(case, compiler=compiler)
    assert (code, result["change"]) == (1, "changed") and result["notes"][0].startswith(note)


def test_a_sound_compiler_behind_the_same_wrapper_changes_nothing(run):
    cases = ["opinfo/atan/f32-0", "opinfo/grid_sample/f32-1", "reported/masked_row_bool"]
    assert run(*cases, "--no-batch", compiler=rewriting(""))[0] == 0


@pytest.mark.parametrize("batching", [[], ["--no-batch"]])
def test_a_runtime_that_dies_on_every_other_call_fails_the_run(run, tmp_path, batching):
    corpus, flag = h.write_corpus(tmp_path / "corpus", *map(h.good, (4, 5, 6))), tmp_path / "flag"
    dying = f'case "$*" in *--function*) rm {flag} 2>/dev/null && kill -SEGV $$; touch {flag};; esac'
    code, results = run("--corpus", corpus.root, *batching, runtime=f'{dying}\nexec {RUNTIME} "$@"')
    assert code == 1 and {result["signature"] for result in results} - {None} == {"crash: runtime: aten.neg"}


def test_a_compile_failure_that_is_fixed_shows_without_the_gpu(run):
    case, *options = "opinfo/isclose/bool-0", "--target", "rocm", "--compile-only"
    code, (result,) = run(
        case, *options, compiler=rewriting(r"s/isclose (%\w+, %\w+)[^:]*: ([^>]*>, [^>]*>).* ->/eq.Tensor \1 : \2 ->/")
    )
    assert (code, result["status"], result["change"]) == (1, "compiled", "fixed")
