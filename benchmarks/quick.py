"""Measures `run --quick`: how long it takes from an empty cache, and how many planted compiler bugs it catches.

Each bug is in one op, which is drawn evenly from the ops of the cases that pass. It affects that op always, for one
element type, or for one rank. Only the affected cases are run, starting with those of --quick, until one fails.
"""

import argparse
import collections
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import planted

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.coverage import quick_tenth
from conformance.engine.runner import Runner
from conformance.failures.known import KnownFailures
from conformance.iree.toolchain import toolchain_at
from conformance.model.result import Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings

KINDS = {"always": ["op"], "one type": ["op", "dtype"], "one rank": ["op", "rank"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bugs", type=int, default=120)
    parser.add_argument("--seed", type=int, default=0)
    args, corpus, config = parser.parse_args(), builtin_corpus(), make_config()
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "conformance", "run", "--quick", "--no-cache"], capture_output=True)
    print(f"{time.perf_counter() - started:.0f} s in all; {done.stdout.decode().splitlines()[-1]}", flush=True)
    cases, known, goldens = select(corpus), KnownFailures(corpus), Goldens(corpus)
    quick = {case.id for case in quick_tenth(cases, corpus, config)}
    by_op = collections.defaultdict(list)
    for case in (case for case in cases if not known.failures_of(case.id, config.key)):
        for facts in filter(None, (facts for _, facts in planted.sites(case.function))):
            by_op[facts["op"]].append((case, facts))
    draw, counts = random.Random(args.seed), collections.defaultdict(collections.Counter)
    for number in range(args.bugs):
        kind, there = list(KINDS)[number % len(KINDS)], by_op[draw.choice(sorted(by_op))]
        example = draw.choice(there)[1]
        bug = {key: example[key] for key in KINDS[kind]}
        affected = {case for case, facts in there if planted.strikes(bug, facts)}
        with tempfile.TemporaryDirectory() as scratch:
            toolchain = toolchain_at(planted.install(Path(scratch, "iree"), [bug]))
            with Runner(config, Settings(jobs=1, cache=False), toolchain) as runner:
                order = sorted(affected, key=lambda case: (case.id not in quick, len(case.mlir), case.id))
                first = next((c for c in order if runner.check(c, goldens(c)).result.status is not Status.PASS), None)
        for name in (kind, "all") if first else ():
            counts[name].update(whole=1, quick=first.id in quick)
    for name in (*KINDS, "all"):
        whole, caught = counts[name]["whole"], counts[name]["quick"]
        print(f"{name}: {caught} of the {whole} that the whole corpus catches, {caught / max(whole, 1):.0%}")


if __name__ == "__main__":
    main()
