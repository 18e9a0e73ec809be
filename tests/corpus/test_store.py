import itertools
import multiprocessing
import os
import sys

import pytest

from conformance.corpus import store
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_golden, read_stored, recover, write_group
from conformance.model.errors import InputError
from tests import handmade as h
from tests.corpus.samples import stored


def test_an_edited_graph_and_missing_files_are_errors(corpus):
    graph = corpus.graph_file("suite/add")
    graph.write_text(graph.read_text().replace("op1", "op3"))
    with pytest.raises(InputError, match=r"add\.safetensors\.zst: the golden of suite/add/f32 no longer matches"):
        read_stored(corpus, "suite/add")
    graph.unlink()
    with pytest.raises(InputError, match=r"add\.mlir: missing"):
        select(corpus)
    corpus.golden_file("suite/addmm").unlink()
    with pytest.raises(InputError, match="the golden is missing"):
        read_stored(corpus, "suite/addmm")


@pytest.mark.parametrize("group", ["suite/add", "suite/new"])
@pytest.mark.parametrize("writes", range(4))
def test_a_write_that_stops_anywhere_leaves_the_corpus_whole(corpus, monkeypatch, group, writes):
    real, remaining = store.write_atomically, iter(range(writes))
    monkeypatch.setattr(store, "write_atomically", lambda *args: (next(remaining), real(*args)))
    try:
        write_group(corpus, group, [stored(f"{group}/f32", 5)])
    except StopIteration:
        assert writes < 3 or group == "suite/add"
    for case in select(corpus):
        if not case.export_error:
            assert f"op{read_golden(corpus, case).calls[0].outputs[0].values}" in case.mlir


STATES = {"none": [], "one": [h.good(2, "f")], "other": [h.good(3, "f")]}


def snapshot(corpus):
    return {path.relative_to(corpus.root): path.read_bytes() for path in corpus.root.rglob("*") if path.is_file()}


def holding(root, state):
    write_group(corpus := Corpus(root), "s/f", STATES[state])
    return corpus


def write_until_killed(corpus, state, step):
    steps = itertools.count()
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and next(steps) == step and os._exit(1))
    write_group(corpus, "s/f", STATES[state])


@pytest.mark.parametrize(("old", "new"), [("none", "one"), ("one", "other"), ("one", "none")])
def test_a_write_that_is_killed_at_any_step_is_undone_or_finished(old, new, tmp_path):
    clean, seen = {state: snapshot(holding(tmp_path / state, state)) for state in (old, new)}, set()
    for step in itertools.count():
        corpus = holding(tmp_path / str(step), old)
        writer = multiprocessing.get_context("fork").Process(target=write_until_killed, args=(corpus, new, step))
        writer.start()
        writer.join()
        if writer.exitcode == 0:
            break
        recover(corpus)
        assert snapshot(corpus) in clean.values()
        seen.add(old if snapshot(corpus) == clean[old] else new)
    assert seen == {old, new}
