import itertools

import numpy as np

from conformance.backend.protocol import Returned, Tensor
from conformance.engine.guard import stray_access
from conformance.engine.runner import Runner
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h


def test_reads_and_writes_on_both_sides_are_caught():
    odd = np.array([1, 2, 3], np.int8)
    sound = [h.gather("in", [1, 3]), h.scatter_in_place("put", 3), h.unary("odd", "neg", odd, -odd)]
    sound.append(h.unary("empty", "neg", h.X[:0], h.X[:0]))
    stray = [h.gather("past", [1, 4]), h.gather("before", [-6, 1])]
    stray += [h.scatter_in_place("past", 4), h.scatter_in_place("before", -9)]
    with Runner(make_config(guard=True), Settings(jobs=1)) as runner:
        results = [outcome.result for outcome in runner.check_all(sound + stray)]
    read, write = "mismatch: out-of-bounds read: aten.index", "mismatch: out-of-bounds write: aten.index_put, aten.neg"
    assert [result.signature for result in results] == [None] * 4 + [read] * 2 + [write] * 2
    assert results[-2].message == "argument 0 (4xf32): written from 1 to 4 bytes past its end"
    assert "before its start" in results[-1].message and results[0].config == "llvm-cpu x86-64-v3 --guard"


def test_results_that_vary_by_themselves_are_no_stray_read():
    values = itertools.cycle([0, 1, 1])
    assert stray_access(lambda _: Returned([Tensor("u8", (), bytes([next(values)]))], []), 0) is None
