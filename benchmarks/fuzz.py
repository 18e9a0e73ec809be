"""Measures `fuzz` on two cores: its executed cases an hour, and how soon it finds bugs that the corpus misses.

examples:
  python benchmarks/fuzz.py speed
  python benchmarks/fuzz.py planted --seed 1
  python benchmarks/fuzz.py speed --slowdown 6     # on a busy machine, where a job gets a sixth of a core

The clock is the CPU time of the search and of all that it starts, divided by the jobs. Wall time is printed too, and
is what counts on an idle machine. All ten planted bugs are in the compiler at once, so the time to each includes
reducing those found before it, and IREE's own.
"""

import argparse
import contextlib
import json
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import planted
from cpu_time import cpu_of_children

from conformance.cli.fuzz import BUDGET, TIMEOUT
from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.failures.known import KnownFailures
from conformance.failures.signatures import without_overload
from conformance.process.current import adopt_orphans
from conformance.targets.configs import make_config

BUGS = [
    {"op": "aten.amax", "above": 4096},
    {"op": "aten.cumsum", "above": 1024},
    {"op": "aten.avg_pool2d", "above": 4096},
    {"op": "aten.flip", "above": 1024},
    {"op": "aten.logsumexp", "dynamic": True},
    {"op": "aten.constant_pad_nd", "dynamic": True},
    {"op": "aten.bmm", "dynamic": True},
    {"op": "aten.amin", "after": "aten.matmul"},
    {"op": "aten.layer_norm", "after": "aten.permute"},
    {"op": "aten.mean.dim", "after": "aten.cat"},
]


class Searched(NamedTuple):
    entries: list  # of the journal, each with the `cpu` seconds by which it was written
    cpu: float
    wall: float
    jobs: int

    def __str__(self):
        findings, busy = len({e["finding"] for e in self.entries if "finding" in e}), self.cpu / self.wall
        return (
            f"{len(self.entries):,} cases and {findings} findings in {self.cpu:.0f} s of CPU time "
            f"and {self.wall:.0f} s of wall time: each job had 1/{self.jobs / busy:.1f} of a core"
        )


def search(args, corpus, *flags):
    """Until it has had its minutes of a core for each job. What is under way then is not counted."""
    limits = "--budget", BUDGET * args.slowdown, "--timeout", TIMEOUT * args.slowdown
    length = ("--count", args.count) if args.count else ("--minutes", 1e6)
    words = "fuzz", "--corpus", corpus, "--seed", args.seed, "--jobs", args.jobs, *length, *limits, *flags
    adopt_orphans()  # so that their time is not lost
    entries, started, before = [], time.monotonic(), cpu_of_children()
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen([sys.executable, "-m", "conformance", *map(str, words)], stdout=log, stderr=log)
        cpu = 0.0
        while process.returncode is None and cpu < 60 * args.minutes * args.jobs:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(args.slowdown)
            cpu = cpu_of_children() - before
            lines = [line for path in corpus.glob("searches/*.jsonl") for line in path.read_text().split("\n")[1:-1]]
            entries += [json.loads(line) | {"cpu": cpu} for line in lines[len(entries) :]]
        wall = time.monotonic() - started
        process.send_signal(signal.SIGINT)
        if process.wait() not in (0, 1, 128 + signal.SIGINT):
            log.seek(0)
            sys.exit(log.read()[-4000:])
    return Searched(entries, cpu, wall, args.jobs)


def speed(args, folder):
    print(done := search(args, args.output or folder / "corpus"))
    executed = sum(e["result"]["status"] == "pass" or e["result"]["stage"] == "execute" for e in done.entries)
    print(f"{executed:,} were executed, at {done.cpu / executed:.2f} CPU seconds each")
    by_cpu, by_wall = executed / done.cpu * args.jobs * 3600, executed / done.wall * 3600
    print(f"an hour: {by_cpu:,.0f} by CPU time, {by_wall:,.0f} by wall time")


def find_planted(args, folder):
    known, config = KnownFailures(builtin_corpus()), make_config().key
    for case in select(builtin_corpus()):
        if not known.failures_of(case.id, config) and planted.plant(case.function, BUGS) != case.function:
            sys.exit(f"the corpus does not miss them all: {case.id}")
    print(done := search(args, args.output or folder / "corpus", "--iree", planted.install(folder / "iree", BUGS)))
    found = 0
    for bug in BUGS:
        struck = [e for e in done.entries if has(e, bug)]
        hit = next((e for e in struck if shows(e, bug)), None)
        found += bool(hit)
        when = hit and f"after {hit['cpu'] / args.jobs:.0f} s, as {hit['finding']}"
        print(f"{bug}: {when or f'not found; {len(struck)} failing cases had it'}")
    print(f"{found} of {len(BUGS)} within {done.cpu / args.jobs / 60:.1f} minutes, by CPU time")


def has(entry, bug):
    return any(planted.strikes(bug, facts) for _, facts in planted.sites(entry["result"].get("ir") or ""))


def shows(entry, bug):
    """It is a finding, and the part of it that fails is that op."""
    result = entry["result"]
    return "finding" in entry and result["status"] == "mismatch" and without_overload(bug["op"]) in result["signature"]


def add_search_options(parser):
    add = parser.add_argument
    add("--minutes", type=float, default=10, help="of a core for each job (default: %(default)g)")
    add("--jobs", type=int, default=2)
    add("--count", type=int, help="stop sooner, after so many cases")
    add("--seed", type=int, default=0)
    add("--slowdown", type=float, default=1, help="multiplies the search's limits on wall time")
    add("-o", "--output", type=Path, metavar="DIR", help="keep the findings in that new folder")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["speed", "planted"])
    add_search_options(parser)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        {"speed": speed, "planted": find_planted}[args.part](args, Path(scratch))


if __name__ == "__main__":
    main()
