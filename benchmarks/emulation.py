"""Compares the time of emulating with the time of compiling, and counts the cases that the emulator executes.

examples:
  python benchmarks/emulation.py                          the whole corpus on gfx942
  python benchmarks/emulation.py attention --arch sm_80
"""

import argparse
import collections
import os
import tempfile
import time

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.runner import Runner
from conformance.failures.known import KnownFailures
from conformance.model.result import Stage, Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings, usable_cores


def timed_run(config, cases, **settings):
    started = time.perf_counter()
    with Runner(config, Settings(**settings)) as runner:
        results = [outcome.result for outcome in runner.run(cases, Goldens(builtin_corpus()))]
    return time.perf_counter() - started, results


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("selectors", nargs="*", metavar="SELECT")
    parser.add_argument("--arch", default="gfx942")
    parser.add_argument("--opt-level", metavar="LEVEL")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--cache-home", metavar="DIR", help="an empty folder in which to keep the modules")
    args = parser.parse_args()
    flags = [f"--iree-opt-level={args.opt_level}"] if args.opt_level else []
    config = make_config("cuda" if args.arch.startswith("sm_") else "rocm", args.arch, flags, emulate=True)
    known = KnownFailures(builtin_corpus())
    # Known hangs of the compiler are left out, since they would make emulation look cheap beside compiling.
    cases = [
        case
        for case in select(builtin_corpus(), args.selectors)
        if not any(failure.status is Status.TIMEOUT for failure in known.failures_of(case.id, config.key))
    ]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = args.cache_home or scratch
        compiling, _ = timed_run(config, cases, jobs=args.jobs, compile_only=True)
        emulating, results = timed_run(config, cases, jobs=args.jobs)
    counts = collections.Counter(result.status.value for result in results)
    executed = sum(result.status is Status.PASS or result.stage is Stage.EXECUTE for result in results)
    print(f"{config.name}, {len(cases):,} cases, {args.jobs} jobs: {dict(counts)}")
    print(f"executed: {executed:,} of the {executed + counts['compiled']:,} that compile")
    print(f"compiling, from an empty cache: {compiling:.0f} s")
    print(f"emulating, with each failure compiled and executed again alone: {emulating:.0f} s")
    print(f"emulation costs {emulating / compiling:.2f} of compiling")


if __name__ == "__main__":
    main()
