"""One command writes a group after another has read it. Both keep their work."""

import pytest

from conformance.cli.main import main
from conformance.corpus import store
from conformance.corpus.layout import Corpus
from conformance.corpus.store import read_stored
from conformance.sources import regen as regenerating
from conformance.sources.capture import session
from conformance.sources.importing import cases as importing
from conformance.sources.regen import plan
from tests import handmade as h


@pytest.fixture
def corpus(tmp_path):
    return Corpus(tmp_path)


@pytest.fixture
def meanwhile(monkeypatch):
    """Runs `other` when that function is first called."""

    def arrange(module, name, other):
        real = getattr(module, name)

        def late(*args, **options):
            monkeypatch.setattr(module, name, real)
            other()
            return real(*args, **options)

        monkeypatch.setattr(module, name, late)

    return arrange


def regen(corpus, *selectors):
    return [task.run() for task in plan(corpus, selectors, write=True)]


def sizes(corpus, group):
    return [golden.calls[0].inputs[0].size for _, golden in read_stored(corpus, group)]


def test_two_regens_of_different_variants_both_keep_their_case(corpus, write_suite, meanwhile):
    write_suite(corpus.root, "@case(n=[2, 3])\ndef f(n):\n    return Graph(torch.neg, torch.ones(n))")
    meanwhile(regenerating, "generate", lambda: regen(corpus, "suite/f/3"))
    regen(corpus, "suite/f/2")
    assert sizes(corpus, "suite/f") == [2, 3]


def test_a_regen_keeps_a_case_that_is_captured_meanwhile(corpus, meanwhile):
    stale = h.unary("good/2", "neg", h.X[:2], h.X[:2])
    h.write_corpus(corpus.root, stale)
    meanwhile(regenerating, "refresh", lambda: session._extend(corpus, "s/good", {"s/good/3": h.good(3)}))
    assert regen(corpus)[0][0].changed and sizes(corpus, "s/good") == [2, 3]


def test_two_captures_both_keep_their_case(corpus, meanwhile):
    meanwhile(store, "encode_goldens", lambda: session._extend(corpus, "s/good", {"s/good/3": h.good(3)}))
    session._extend(corpus, "s/good", {"s/good/2": h.good(2)})
    assert sizes(corpus, "s/good") == [3, 2]


def test_the_later_of_two_adds_of_one_id_is_refused(corpus, meanwhile, capsys):
    (corpus.root / "neg.mlir").write_text(h.good(2)[0].mlir)
    meanwhile(importing, "import_mlir", lambda: h.write_corpus(corpus.root, h.good(3, "neg")))
    assert main(["add", str(corpus.root / "neg.mlir"), "--suite", "s", "--corpus", str(corpus.root)]) == 2
    assert "use --replace" in capsys.readouterr().err and sizes(corpus, "s/neg") == [3]


def test_a_regen_that_is_planned_in_the_middle_of_an_add_keeps_the_added_case(corpus):
    h.write_corpus(corpus.root, h.good(3, "neg"))
    corpus.graph_file("s/neg").unlink()
    corpus.write_marker("s/neg").touch()
    (task,) = plan(corpus, [], write=True)
    h.write_corpus(corpus.root, h.good(3, "neg"))
    task.run()
    assert sizes(corpus, "s/neg") == [3]
