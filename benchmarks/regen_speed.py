"""Compares the time of regen with that of `torch_mlir.fx.export_and_import`, on the same cases in one process.

regen's time includes eager, the export, the check of the export, the bounds and writing the files. The baseline only
runs eager and exports. Cases that either side can't export are left out. The sides take turns to go first, since a
side that goes later finds PyTorch's caches warm.

    python benchmarks/regen_speed.py [CASES]
"""

import functools
import gc
import random
import sys
import tempfile
import time
from pathlib import Path

import torch
from torch_mlir import fx

from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import select
from conformance.export.exporter import export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.sources.regen import case_ids, load_suite, regen_declared
from conformance.sources.seeding import seed_everything


def export_and_import(source):
    str(fx.export_and_import(source, source.calls[0]))


def eager_then(export, case_id, build):
    seed_everything(case_id)
    source = FlatFunction(build())
    source(source.calls[0])
    export(source)


def seconds(action):
    start = time.process_time()
    action()
    return time.process_time() - start


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    torch.set_num_threads(1)
    suite = load_suite(builtin_corpus().suite_file("opinfo"))
    gc.freeze()
    # The baseline has no way to export gradients.
    cases = [case for case in select(builtin_corpus(), ["opinfo"]) if case.mlir and not case.id.endswith("grad")]
    random.Random(0).shuffle(cases)
    timings = []
    for case in cases:
        declaration = suite[case.group.partition("/")[2]]
        build = functools.partial(declaration.build, **declaration.variants[case_ids("opinfo", declaration)[case.id]])
        with tempfile.TemporaryDirectory() as folder, quietly():
            sides = [
                functools.partial(eager_then, export_and_import, case.id, build),
                functools.partial(eager_then, export_source, case.id, build),
                functools.partial(regen_declared, Corpus(Path(folder)), case.group, declaration, {case.id}, True),
            ]
            first = len(timings) % len(sides)
            try:
                taken = {side: seconds(side) for side in sides[first:] + sides[:first]}
            except Exception:
                continue
        timings.append([taken[side] for side in sides])
        if len(timings) > count:
            break
    theirs, *ours = (sum(column) / count for column in zip(*timings[1:], strict=True))  # the first case is a warm-up
    print(f"export_and_import: {theirs * 1e3:.0f} ms a case")
    for name, time_taken in zip(("regen's export alone", "regen"), ours, strict=True):
        print(f"{name}: {time_taken * 1e3:.0f} ms, {theirs / time_taken:.1f}x")


if __name__ == "__main__":
    main()
