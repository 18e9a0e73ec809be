import numpy as np

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from tests import handmade as h


def test_eager_executes_the_stored_cases(run, tmp_path):
    pairs = [h.good(), h.wrong(), h.unsupported(), h.scatter_in_place("put", 2), h.weighted("weighted", h.X)]
    corpus = h.write_corpus(tmp_path / "corpus", *pairs)
    done = run("--corpus", corpus.root, "--target", "torch", "--guard", "-j1")
    failures = {name: status for name, status in done.statuses.items() if status != "pass"}
    assert len(done.results) == 5 and failures == {"wrong": "mismatch", "unsupported": "run-error"}


def test_inductor_compiles_the_stored_cases(run, tmp_path, monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", str(tmp_path / "inductor"))
    monkeypatch.setenv("TORCHINDUCTOR_CPP_CACHE_PRECOMPILE_HEADERS", "0")
    monkeypatch.setenv("ATEN_CPU_CAPABILITY", "default")  # vector headers take most of a minute to compile
    monkeypatch.setenv("TORCHINDUCTOR_VEC_ISA_OK", "0")
    squeezed = h.made(
        "squeezed",
        [h.X[np.newaxis]],
        -h.X,
        "%zero = torch.constant.int 0",
        "%dims = torch.prim.ListConstruct %zero : (!torch.int) -> !torch.list<int>",
        "%s = torch.prims.squeeze %a0, %dims : $0, !torch.list<int> -> $r",
        "%r = torch.aten.neg %s : $r -> $r",
    )
    selected = select_one(builtin_corpus(), "opinfo/masked_select/f32-plain")  # its size depends on values
    golden = read_golden(builtin_corpus(), selected)
    corpus = h.write_corpus(tmp_path / "corpus", squeezed, h.wrong(), (selected._replace(id="s/selected"), golden))
    done = run("--corpus", corpus.root, "--target", "inductor", "-j1")
    assert done.statuses == {"squeezed": "pass", "wrong": "mismatch", "selected": "pass"}
    assert any("std::abs" in path.read_text() for path in (tmp_path / "inductor").rglob("*.cpp"))
