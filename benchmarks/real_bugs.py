"""Measures whether the corpus and `fuzz` show the bugs of real_bugs.toml, emulated, on the release that has each.

examples:
  python benchmarks/real_bugs.py corpus
  python benchmarks/real_bugs.py search attention-width-1 -o found

Releases are installed as `bisect` does it. Bugs with the same release, arch and flags share one run or one search.
A release fixes many bugs, so confirm each case that is named by looking at its repro.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from pathlib import Path

import fuzz

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.failures.known import KnownFailures
from conformance.targets.configs import make_config
from conformance.triage.releases import release_toolchain

BUGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


def setup(bug):
    return bug["has"], bug["arch"], *bug.get("flags", ())


def options(bug, release):
    root = release_toolchain(bug[release]).root
    flags = [f"--compile-flag={flag}" for flag in bug.get("flags", ())] + (["--iree", str(root)] if root else [])
    return ("--target", "rocm", "--emulate", "--arch", bug["arch"], "--preset", "none", *flags)


def run(args, *words):
    """The results, by id."""
    with tempfile.NamedTemporaryFile(suffix=".json") as report:
        limits = "--timeout", 60 * args.slowdown, "--jobs", args.jobs
        command = [sys.executable, "-m", "conformance", *map(str, ["run", *words, *limits, "--json", report.name])]
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode not in (0, 1, 3):
            sys.exit(done.stderr)
        return {result["id"]: result for result in json.loads(Path(report.name).read_text())["results"]}


def looks_like(bug, result):
    text = json.dumps([result.get(field) for field in ("signature", "message", "ops", "dtypes", "dispatches")])
    return result.get("stage") == bug["stage"] and all(re.search(sign, text) for sign in bug["signs"])


def showing(args, bug, results, *corpus):
    """The ids of the results that look like the bug, and whose cases pass once it is fixed."""
    suspects = sorted({id for id, result in results if looks_like(bug, result)})
    later = run(args, *suspects, *corpus, *options(bug, "lacks")) if suspects else {}
    return [id for id in suspects if later[id]["status"] == "pass"]


def of_the_corpus(args, bug, folder):
    """Cases that fail on the pinned release too are left out, since no release has a fix for them."""
    config = make_config("rocm", arch=bug["arch"], emulate=True).key
    known, cases = KnownFailures(builtin_corpus()), select(builtin_corpus())
    ids = [
        case.id
        for case in cases
        if not (case.export_error or known.failures_of(case.id, config))
        and any(re.search(bug.get("only", ""), op) for op in case.ops)
    ]
    stages = {other["stage"] for other in BUGS.values() if setup(other) == setup(bug)}
    results = run(args, *ids, *options(bug, "has"), *["--compile-only"] * (stages == {"compile"}))
    print(f"{bug['has']} on {bug['arch']}: {Counter(result['status'] for result in results.values())}")
    return results.items(), ()


def of_a_search(args, bug, folder):
    searched = fuzz.search(args, folder, *options(bug, "has"))
    print(f"{bug['has']} on {bug['arch']}: {searched}")
    corpus = "--corpus", folder
    has_findings = any("finding" in entry for entry in searched.entries)
    return run(args, *corpus, *options(bug, "has")).items() if has_findings else (), corpus


def measure(args, folder):
    tried, count = {}, 0
    for name in args.bugs or BUGS:
        bug = BUGS[name]
        if (old := setup(bug)) not in tried:
            (folder / name).mkdir(parents=True)
            tried[old] = {"corpus": of_the_corpus, "search": of_a_search}[args.part](args, bug, folder / name)
        results, corpus = tried[old]
        ids = showing(args, bug, results, *corpus)
        count += bool(ids)
        print(f"{name}: {', '.join(ids[:5]) or 'not shown'}", flush=True)
    print(f"the {args.part} shows {count} of {len(args.bugs or BUGS)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["corpus", "search"])
    parser.add_argument("bugs", nargs="*", metavar="BUG", help="default: all")
    fuzz.add_search_options(parser)
    args = parser.parse_args()
    if unknown := set(args.bugs) - set(BUGS):
        parser.error(f"no bug is named {min(unknown)}; there are {', '.join(BUGS)}")
    with tempfile.TemporaryDirectory() as scratch:
        measure(args, args.output or Path(scratch))


if __name__ == "__main__":
    main()
