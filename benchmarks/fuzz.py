"""Measures `fuzz`: how many cases it executes in an hour, and how soon it finds bugs that the corpus misses.

examples:
  python benchmarks/fuzz.py speed
  python benchmarks/fuzz.py planted --seed 1

All ten planted bugs are in the compiler at once, so the time to each includes reducing those found before it, and
IREE's own.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import planted

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.failures.known import KnownFailures
from conformance.failures.main_ops import without_overload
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


def search(args, folder, *flags):
    corpus = args.output or folder / "corpus"
    command = ["fuzz", "--corpus", corpus, "--seed", args.seed, "--minutes", args.minutes, *flags]
    done = subprocess.run([sys.executable, "-m", "conformance", *map(str, command)], capture_output=True, text=True)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    journal = max(corpus.glob("searches/*.jsonl"), key=lambda path: path.stat().st_mtime)
    return corpus, [json.loads(line) for line in journal.read_text().splitlines()[1:]]


def speed(args, folder):
    _, entries = search(args, folder)
    executed = sum(e["result"]["status"] == "pass" or e["result"]["stage"] == "execute" for e in entries)
    seconds, new = entries[-1]["seconds"], len({e["finding"] for e in entries if "finding" in e})
    print(f"{executed:,} of {len(entries):,} cases executed in {seconds:.0f} s, with {new} findings reduced")
    print(f"{executed / seconds * 3600:,.0f} executed cases an hour (goal: 4,000)")


def find_planted(args, folder):
    known, config = KnownFailures(builtin_corpus()), make_config().key
    for case in select(builtin_corpus()):
        if not known.sightings(case.id, config) and planted.plant(case.function, BUGS) != case.function:
            sys.exit(f"the corpus does not miss them all: {case.id}")
    _, entries = search(args, folder, "--iree", planted.install(folder / "iree", BUGS))
    found = 0
    for bug in BUGS:
        hits = [e for e in entries if "finding" in e and shows(e, bug) and e["seconds"] <= 60 * args.minutes]
        found += bool(hits)
        print(f"{bug}: " + (f"after {hits[0]['seconds']:.0f} s, as {hits[0]['finding']}" if hits else "not found"))
    print(f"{found} of {len(BUGS)} within {args.minutes:g} minutes and {len(entries):,} cases (goal: 9 within 10)")


def shows(entry, bug):
    """The case has the bug, and the part of it that fails is that op."""
    result = entry["result"]
    is_struck = any(planted.strikes(bug, facts) for _, facts in planted.sites(result["ir"]))
    return is_struck and result["status"] == "mismatch" and without_overload(bug["op"]) in result["signature"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["speed", "planted"])
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="keep the findings in that new corpus")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        {"speed": speed, "planted": find_planted}[args.part](args, Path(scratch))


if __name__ == "__main__":
    main()
