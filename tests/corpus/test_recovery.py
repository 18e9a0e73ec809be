import itertools
import multiprocessing
import os
import sys

import pytest

from conformance.corpus.layout import Corpus
from conformance.corpus.store import recover, write_group
from tests import handmade as h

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
