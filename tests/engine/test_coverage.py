import json

import pytest

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.engine.coverage import quick_tenth, reached, read_table
from conformance.engine.runner import Runner
from conformance.failures.known import KnownFailures
from conformance.iree.dispatches import is_code_path
from conformance.model.case import Case
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h


def test_a_tenth_of_the_corpus_has_95_percent_of_the_causes_and_of_the_ops_that_pass():
    corpus, config = builtin_corpus(), make_config()
    cases, known, blind = select(corpus), KnownFailures(corpus), read_table("llvm-cpu").blind
    quick = quick_tenth(cases, corpus, config)

    def causes(some):
        return {s.cause.name for c in some if c.mlir for s in known.failures_of(c.id, config.key) if s.cause}

    def ops(some):
        return {op for c in some if c.id not in blind and not known.failures_of(c.id, config.key) for op in c.ops}

    assert len(quick) == -(-len(cases) // 10)
    assert len(causes(quick)) >= 0.95 * len(causes(cases)) > 0
    assert len(ops(quick)) >= 0.95 * len(ops(cases))


@pytest.mark.parametrize(("target", "preset"), [("llvm-cpu", None), ("rocm", "boo")])
def test_a_tenth_of_the_corpus_reaches_every_code_path_of_the_workloads_that_pass(target, preset):
    corpus, config = builtin_corpus(), make_config(target, preset=preset)
    known, table = KnownFailures(corpus), read_table(target)

    def paths(some):
        return {n for c in some if not known.failures_of(c.id, config.key) for n in table.of(c.id) if is_code_path(n)}

    assert paths(quick_tenth(select(corpus), corpus, config)) >= paths(select(corpus, ["workloads"])) != set()


def test_quick_picks_the_one_case_with_another_op_from_a_users_corpus(cli, tmp_path):
    h.write_corpus(tmp_path, *(h.good(size, f"good{size}") for size in range(2, 16)), h.wrong())
    assert cli("run", "--corpus", tmp_path, "--quick", "--json", tmp_path / "r.json").returncode == 1
    assert [r["status"] for r in json.loads((tmp_path / "r.json").read_text())["results"]] == ["pass", "mismatch"]


def test_the_codegen_choices_of_a_graph_are_the_same_in_a_batch_alone_and_from_the_cache():
    (attention,) = select(builtin_corpus(), ["attention/matrix_core/f16-32x32x32-none"])
    graphs = [h.good(8)[0].mlir, attention.mlir, h.good(8)[0].mlir + "\n", h.unsupported()[0].mlir]
    config = make_config("rocm")
    with Runner(config, Settings(jobs=1)) as runner:
        built = [built for _, built in runner.builder.build([Case("s/case", graph) for graph in graphs[:3]])]
        assert all(executable.batch for executable in built)
        together = reached(config, graphs)
        assert [executable.codegen_choices for executable in built] == [together[graph] for graph in graphs[:3]]
        assert runner.builder.build_alone(attention).codegen_choices == together[attention.mlir]
    assert together[graphs[0]] == together[graphs[2]] >= {"elementwise by TileAndFuse on f32"}
    assert any("with MFMA_" in name for name in together[attention.mlir]) and not together[graphs[3]]
