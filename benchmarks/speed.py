"""Measures `run` against the way IREE's own suites work: iree-compile and iree-run-module once for each case.

Both sides get the same cases and the same number of jobs, in one run of this script. Our side is timed as a whole
command. The stock tools get their input files ready-made and compare nothing. A short timing is the median of five.

examples:
  python benchmarks/speed.py                     the rows that use a sample of 200 cases
  python benchmarks/speed.py cpu --cases 48      a quick look at one row
  python benchmarks/speed.py whole_cpu           the whole corpus, failures included
  python benchmarks/speed.py agreement           the whole corpus with and without batches, which is slow
"""

import argparse
import json
import os
import random
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.layout import Corpus, open_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens, write_group
from conformance.engine.keep import keep
from conformance.engine.outcome import make_outcome
from conformance.engine.runner import Runner
from conformance.failures.known import ExpectedFailures, KnownFailures
from conformance.model.result import Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings, usable_cores

SMALL_LINES = 40
SMALL_ELEMENTS = 10_000
LARGE_CORPUS = 5000
VARIANTS = 5


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_mb: float = 0.0

    def __str__(self):
        return f"{self.wall:.2f} s ({self.cpu:.1f} s of CPU)"


def timed(action):
    before, started = os.times(), time.perf_counter()
    peak = action()
    after = os.times()
    return Cost(time.perf_counter() - started, sum(after[2:4]) - sum(before[2:4]), peak or 0.0)


class Bench:
    def __init__(self, args, scratch):
        self.args, self.scratch = args, scratch
        self.source = open_corpus(args.corpus)
        self._samples = {}

    def ours(self, corpus, *words, cache="warm"):
        """Runs the command line as a user would. The peak memory is that of the main process alone."""
        report_peak = "print(next(l for l in open('/proc/self/status') if 'VmHWM' in l).split()[1], file=sys.stderr)"
        code = f"import sys; from conformance.cli.main import main; status = main(); {report_peak}; sys.exit(status)"
        jobs = ["-j", str(self.args.jobs)] if words[0] == "run" else []
        command = [sys.executable, "-c", code, *map(str, words), "--corpus", str(corpus.root), *jobs]
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.scratch / cache)}

        def run():
            done = subprocess.run(command, env=environment, capture_output=True, text=True)
            if done.returncode not in (0, 1, 3) or "Traceback" in done.stderr:
                sys.exit(f"{shlex.join(command)} failed:\n{done.stderr}")
            self.last = done
            return int(done.stderr.split()[-1]) / 1024

        return timed(run)

    def sample(self, target):
        """Small cases with distinct graphs that compile for the target and, on the CPU, pass."""
        if target in self._samples:
            return self._samples[target]
        goldens, wanted = Goldens(self.source), self.args.cases
        cases = {case.mlir: case for case in select(self.source, self.args.select) if not case.export_error}
        order = random.Random(0).sample(list(cases.values()), len(cases))
        pairs = ((case, goldens(case)) for case in order if case.function.count("\n") <= SMALL_LINES)
        small = (pair for pair in pairs if elements(pair[1]) <= SMALL_ELEMENTS)
        chosen = []
        with Runner(make_config(target), Settings(jobs=self.args.jobs, compile_only=target != "llvm-cpu")) as runner:
            while len(chosen) < wanted:
                tried = [pair for _, pair in zip(range(wanted - len(chosen) + 8), small, strict=False)]
                if not tried:
                    sys.exit(f"the corpus has only {len(chosen)} small cases that work on {target}; lower --cases")
                outcomes = runner.check_all(tried)
                chosen += [pair for pair, o in zip(tried, outcomes, strict=True) if not o.result.status.is_failure]
        self._samples[target] = chosen[:wanted]
        return chosen[:wanted]

    def corpus_of(self, pairs, size):
        """Writes a corpus of `size` cases, repeating `pairs` as often as needed."""
        corpus = Corpus(Path(tempfile.mkdtemp(dir=self.scratch)))
        for first in range(0, size, VARIANTS):
            group = f"bench/f{first}"
            members = [(n, *pairs[n % len(pairs)]) for n in range(first, min(first + VARIANTS, size))]
            write_group(corpus, group, [(case._replace(id=f"{group}/{n}"), golden) for n, case, golden in members])
        return corpus

    def baseline(self, target, execute, pairs=None):
        """Times the stock tools on `pairs`, which may fail, or else on the sample, which must succeed."""
        config, scripts = make_config(target), []
        for case, golden in pairs or self.sample(target):
            folder = Path(tempfile.mkdtemp(dir=self.scratch))
            keep(folder, make_outcome(case, config, Status.COMPILED), golden, config)
            lines = (folder / "commands.sh").read_text().splitlines()
            commands = [shlex.split(line) for line in lines if line.startswith("iree-")]
            scripts.append((folder, commands if execute else commands[:1]))
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

        def run(folder, commands):
            for tool, *words in commands:
                command = [shutil.which(tool, path=path), *words]
                if subprocess.run(command, cwd=folder, check=not pairs, capture_output=True).returncode:
                    return

        def run_all():
            with ThreadPoolExecutor(self.args.jobs) as pool:
                list(pool.map(run, *zip(*scripts, strict=True)))

        return timed(run_all)


def elements(golden):
    return sum(a.size for call in golden.calls for a in [*call.inputs, *(output.type for output in call.outputs)])


def median(measure):
    return statistics.median_low(measure() for _ in range(5))


def compare(title, stock, ours):
    print(f"{title}: {stock.wall / ours.wall:.1f}x ({stock.cpu / ours.cpu:.1f}x by CPU); {ours} against {stock}")


def cpu(bench):
    corpus = bench.corpus_of(bench.sample("llvm-cpu"), bench.args.cases)
    stock = bench.baseline("llvm-cpu", execute=True)
    compare("cold run, llvm-cpu", stock, bench.ours(corpus, "run", cache="cpu"))
    compare("run again", stock, median(lambda: bench.ours(corpus, "run", cache="cpu")))


def rocm(bench):
    corpus = bench.corpus_of(bench.sample("rocm"), bench.args.cases)
    ours = bench.ours(corpus, "run", "--target", "rocm", "--compile-only", cache="rocm")
    compare("cold compile-only, rocm", bench.baseline("rocm", execute=False), ours)


def latency(bench):
    corpus, pairs = bench.source, bench.sample("llvm-cpu")
    case_id, size = pairs[0][0].id, len(select(corpus))
    if size < LARGE_CORPUS:
        corpus, case_id, size = bench.corpus_of(pairs, LARGE_CORPUS), "bench/f0/0", LARGE_CORPUS
    bench.ours(corpus, "run", case_id)
    print(f"list, {size} cases: {median(lambda: bench.ours(corpus, 'list'))}")
    print(f"one cached case of {size}: {median(lambda: bench.ours(corpus, 'run', case_id))}")


def scaling(bench):
    """The graphs repeat and are cached, so only the work of the main process grows with the corpus."""
    pairs = bench.sample("llvm-cpu")
    bench.ours(bench.corpus_of(pairs, len(pairs)), "run")
    for size in (10 * len(pairs), 100 * len(pairs)):
        cost = bench.ours(bench.corpus_of(pairs, size), "run", "--json", bench.scratch / "scaling.json")
        print(
            f"{size} cached cases: {cost}, {1000 * cost.wall / size:.2f} ms a case, main process {cost.peak_mb:.0f} MB"
        )


def whole(bench, target, *flags):
    """The stock tools get every Nth case, and their time is scaled up. A known hang counts as the default timeout."""
    cases, goldens = [case for case in select(bench.source) if not case.export_error], Goldens(bench.source)
    expected = ExpectedFailures.of(KnownFailures(bench.source), make_config(target).key, cases)
    finishing = [case for case in cases if not expected.hangs(case)]
    pairs = [(case, goldens(case)) for case in finishing[:: bench.args.every]]
    part = bench.baseline(target, "--compile-only" not in flags, pairs)
    ours = bench.ours(bench.source, "run", "--target", target, *flags, cache=f"whole-{target}")
    scale, waiting = len(finishing) / len(pairs), (len(cases) - len(finishing)) * Settings().timeout
    stock = Cost(part.wall * scale + waiting / bench.args.jobs, part.cpu * scale + waiting)
    compare(f"the whole corpus, {target}", stock, ours)
    print(f"  exit {bench.last.returncode}: {bench.last.stdout.splitlines()[-1]}")
    for times in re.findall(r"(\d+):(\d+) gone, about (\d+):(\d+) left", bench.last.stderr)[::6]:
        gone, left = (60 * int(minutes) + int(seconds) for minutes, seconds in (times[:2], times[2:]))
        print(f"  after {gone} s it expected {left} s more, and took {ours.wall - gone:.0f}")


def whole_cpu(bench):
    whole(bench, "llvm-cpu")


def whole_rocm(bench):
    whole(bench, "rocm", "--compile-only")


def agreement(bench):
    verdicts = []
    for name, flags in (("batched", []), ("alone", ["--no-batch"])):
        path = bench.scratch / f"{name}.json"
        cost = bench.ours(bench.source, "run", *bench.args.select, *flags, "--json", path, cache=name)
        verdicts.append({r["id"]: (r["status"], r["signature"]) for r in json.loads(path.read_text())["results"]})
        print(f"{name}: {len(verdicts[-1])} cases in {cost}, main process {cost.peak_mb:.0f} MB")
    batched, alone = verdicts
    different = [case_id for case_id in batched if batched[case_id] != alone[case_id]]
    print(f"status and signature agree for {len(batched) - len(different)} of {len(batched)} cases")
    for case_id in different:
        print(f"  {case_id}: {batched[case_id]} in a batch, {alone[case_id]} alone")
    return bool(different)


ROWS = {row.__name__: row for row in (cpu, rocm, latency, scaling, whole_cpu, whole_rocm, agreement)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--cases", type=int, default=200, help="the size of the sample")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="give the stock tools every Nth case")
    parser.add_argument("--select", nargs="+", default=[], help="draw cases from these only")
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("-j", "--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no row is called {' or '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    print(f"{args.cases} cases, {args.jobs} jobs, load average {os.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args, Path(scratch))
        return int(any([ROWS[row](bench) for row in args.rows or list(ROWS)[:-3]]))  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
