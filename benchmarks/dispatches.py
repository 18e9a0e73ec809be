"""Measures what printing each dispatch's configuration costs, and checks that a batch gives the same dispatches.

python benchmarks/dispatches.py [--target T] [--cases N] [--rounds N]
"""

import argparse
import os
import random

from msgspec.structs import replace

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.engine.batching import can_join, join
from conformance.failures.known import KnownFailures
from conformance.iree.compiler import Compiler
from conformance.iree.toolchain import Toolchain
from conformance.process.children import Processes
from conformance.process.scratch import ScratchFolder
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings


def cpu_seconds(action):
    """Returns the action's result, and the CPU time that this process and its children took for it."""
    before = sum(os.times()[:4])
    return action(), sum(os.times()[:4]) - before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", default="llvm-cpu")
    parser.add_argument("--cases", type=int, default=16)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    config, known = make_config(args.target), KnownFailures(builtin_corpus())
    cases = [case for case in select(builtin_corpus(), ["opinfo", "modules"]) if not case.export_error]
    good = [case.mlir for case in cases if can_join(case.mlir) and not known.failures_of(case.id, config.key)]
    graphs = random.Random(0).sample(good, args.cases)
    batch, made = join(graphs), {}
    ways = {
        "in a batch": [lambda compiler: compiler.compile(batch.mlir, len(graphs), staged=True)],
        "alone": [lambda compiler, graph=graph: compiler.compile(graph) for graph in graphs],
    }
    with ScratchFolder() as scratch:
        printing, silent = (
            Compiler(Toolchain().find_compiler(), config.flags, Settings(timeout=600).limits, Processes(), scratch)
            for _ in range(2)
        )
        silent.cannot_print.set()
        for way, jobs in ways.items():
            seconds = {silent: 0.0, printing: 0.0}
            for job in jobs:
                runs = [(c, *cpu_seconds(lambda: job(c))) for _ in range(args.rounds) for c in seconds]  # noqa: B023
                for compiler in seconds:
                    seconds[compiler] += min(took for used, _, took in runs if used is compiler)
                assert len({binary.module for _, binary, _ in runs}) == 1, "printing changed the module"
                made.setdefault(way, []).append(runs[-1][1].dispatches)
            print(
                f"{way}: {seconds[printing]:.2f} CPU s with, {seconds[silent]:.2f} without, the least of {args.rounds}"
            )
    together = [made["in a batch"][0].of_function(function).values() for function in batch.functions]
    same = sum(
        [replace(each, shared=False) for each in batched] == [*alone.of_module().values()]
        for batched, alone in zip(together, made["alone"], strict=True)
    )
    print(f"{same} of {len(graphs)} cases have the same dispatches both ways; {sum(map(len, together))} dispatches")


if __name__ == "__main__":
    main()
