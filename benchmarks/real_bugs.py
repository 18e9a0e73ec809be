"""Measures whether the corpus and `fuzz` show the bugs of real_bugs.toml, emulated, on the release that has each.

examples:
  python benchmarks/real_bugs.py    # hours: it runs the whole corpus five times
  python benchmarks/real_bugs.py attention-width-1 --select attention --count 16

Releases are installed as `bisect` does it. Bugs with the same release, arch and flags share one run and one search.
A release fixes many bugs, so confirm each case that is named by looking at its repro.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import fuzz

from conformance.triage.bisect.releases import release_toolchain

BUGS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


def options(bug, release):
    root = release_toolchain(bug[release]).root
    flags = [f"--compile-flag={flag}" for flag in bug.get("flags", ())] + (["--iree", str(root)] if root else [])
    return ("--target", "rocm", "--emulate", "--arch", bug["arch"], "--preset", "none", *flags)


def run(args, *words):
    """The results, by id."""
    with tempfile.NamedTemporaryFile(suffix=".json") as report:
        limit = "--timeout", 120 * args.slowdown
        command = [sys.executable, "-m", "conformance", *map(str, ["run", *words, *limit, "--json", report.name])]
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


def measure(args, folder):
    tried, counts = {}, {"the corpus": 0, "the search": 0}
    for name in args.bugs or BUGS:
        bug = BUGS[name]
        if (old := options(bug, "has")) not in tried:
            searched = fuzz.search(args, found := folder / name, *args.select, *old)
            findings = [(entry["finding"], entry["result"]) for entry in searched.entries if "finding" in entry]
            tried[old] = run(args, *args.select, *old).items(), findings, found
            print(f"{bug['has']} on {bug['arch']}: {searched}")
        results, findings, found = tried[old]
        shown = showing(args, bug, results), showing(args, bug, findings, "--corpus", found)
        for where, ids in zip(counts, shown, strict=True):
            counts[where] += bool(ids)
            print(f"{name}, {where}: {', '.join(ids[:3]) or 'not shown'}", flush=True)
    print(*(f"{where} shows {count} of {len(args.bugs or BUGS)}" for where, count in counts.items()), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bugs", nargs="*", metavar="BUG", help="default: all")
    parser.add_argument("--select", nargs="+", default=[], help="only these cases, to run and to start from")
    fuzz.add_search_options(parser)
    args = parser.parse_args()
    if unknown := set(args.bugs) - set(BUGS):
        parser.error(f"no bug is named {min(unknown)}; there are {', '.join(BUGS)}")
    with tempfile.TemporaryDirectory() as scratch:
        measure(args, args.output or Path(scratch))


if __name__ == "__main__":
    main()
