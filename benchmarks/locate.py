"""Measures how often `reduce` finds the dispatch and the pass, and at what cost. docs/measurements.md has the figures.

It reduces the smallest recorded case of each cause of wrong results: all that only an emulated GPU has, and 30 that
llvm-cpu has. After each reduction it runs the experiments that blame needs when nothing is located. Those, the search
and the check of the script are the cost of a reduction without locating. Nothing is cached between the two runs.

It keeps its repros and results in a folder, and goes on from there when it is started again. It needs Linux.

examples:
  python benchmarks/locate.py -o /tmp/located
  python benchmarks/locate.py -o /tmp/located sum-of-the-first-wave softshrink-sign
"""

import argparse
import collections
import json
import math
import random
import re
import statistics
import tempfile
import time
import tomllib
from pathlib import Path

import msgspec
from cpu_time import cpu_of_children

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_golden
from conformance.engine.runner import Runner
from conformance.failures.known import KnownFailures
from conformance.failures.known_files import known_folder
from conformance.model.dispatch import Phase
from conformance.model.result import Stage, Status
from conformance.model.target import DEFAULT_TARGET
from conformance.process.current import adopt_orphans
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from conformance.triage.blame import find_blame
from conformance.triage.failing_case import Prober
from conformance.triage.locate.locator import Located
from conformance.triage.reduce.eager import Sandbox
from conformance.triage.reduction import CONFIRMING, LOCATING, SAME_BUG, reduce_case
from conformance.triage.repro.folder import write_folder
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest

# The passes that docs/findings.md gives. A compilation applies im2col's pattern in the second of its two.
DOCUMENTED = {
    "im2col-permutes-its-window": {"iree-linalg-ext-convert-conv-to-im2col-op", "iree-codegen-convolution-to-igemm"},
    "reduction-of-a-fill": {"iree-codegen-generic-vectorization"},
    "sum-of-the-first-wave": {"iree-llvmgpu-vector-distribute"},
}
SLOW_ON_AMD = re.compile(r"attention/dynamic/.*-keys-none|reported/mha_dynamic")  # each compiles for minutes
MOST_LINES = 100
TIME_LIMIT = 1800.0  # seconds for each step but the search, so that none of them is cut short


def cpu_seconds():
    """The CPU time of this process and of all that it has started, whether or not they still run."""
    return time.process_time() + cpu_of_children()


def size(case):
    shapes = re.findall(r"vtensor<\[([^\]]*)\]", case.function)
    return sum(math.prod(int(n) if n.isdigit() else 16 for n in shape.split(",")) + 256 for shape in shapes)


def examples(count, seed):
    """For each cause, its smallest case and the configuration, among those with no preset and no flag."""
    corpus = builtin_corpus()
    cases = {case.id: case for case in select(corpus)}
    silent = [
        cause["name"] for cause in tomllib.loads((known_folder(corpus) / "wrong-results.toml").read_text())["cause"]
    ]
    on_cpu, on_gpu = collections.defaultdict(list), collections.defaultdict(list)
    for seen in KnownFailures(corpus).all_failures:
        key, case = seen.config, cases.get(seen.case)
        if not (case and seen.cause and seen.stage is Stage.EXECUTE) or key.preset or key.flags or key.frontend:
            continue
        rank = seen.status is not Status.MISMATCH, size(case), key.arch != "gfx942", key.arch, case.id
        if key.target == DEFAULT_TARGET and key.arch == make_config().arch:
            on_cpu[seen.cause.name].append((rank, case, key))
        elif key.emulated and not (key.target == "rocm" and SLOW_ON_AMD.fullmatch(case.id)):
            on_gpu[seen.cause.name].append((rank, case, key))
    smallest = {name: min(on_cpu[name] or on_gpu[name])[1:] for name in silent if on_cpu[name] or on_gpu[name]}
    small = [name for name in silent if on_cpu[name] and smallest[name][0].function.count("\n") <= MOST_LINES]
    small.sort(key=lambda name: (name not in DOCUMENTED, random.Random(f"{seed} {name}").random()))
    return {name: smallest[name] for name in [*(name for name in smallest if not on_cpu[name]), *small[:count]]}


def measure(name, case, key, args):
    config = make_config(key.target, key.arch, emulate=key.emulated)
    settings = Settings(jobs=1, cache=False, timeout=TIME_LIMIT)
    request = ReductionRequest(config=config, settings=settings, budget=args.budget, blame_budget=TIME_LIMIT)
    row, clock, started = {"cause": name, "case": case.id, "config": config.name}, {}, cpu_seconds()
    try:
        golden = read_golden(builtin_corpus(), case)
        reduction = reduce_case(case, golden, request, on_stage=lambda stage: clock.update({stage: cpu_seconds()}))
    except (NothingToReduce, CannotTry) as error:
        return row | {"error": str(error)}
    if reduction.interruption:
        raise reduction.interruption
    ended, unlocated = cpu_seconds(), Located(reduction.repro.failing, config)
    with Runner(config, msgspec.structs.replace(settings, batch=False)) as runner, Sandbox(settings.limits) as sandbox:
        blame = find_blame(unlocated, Prober(runner, sandbox, time.monotonic() + TIME_LIMIT), not reduction.out_of_time)
    same_bug = clock[CONFIRMING] - clock.get(SAME_BUG, clock[CONFIRMING])  # it counts as locating
    write_folder(args.output / name, reduction.files)
    return row | {
        "title": reduction.title,
        "location": msgspec.to_builtins(reduction.located.location),
        "obstacle": reduction.located.obstacle,
        "has_test": "regression_test.mlir" in reduction.files,
        "out_of_time": reduction.out_of_time,
        "blame": reduction.blame.component.value,
        "blame_without": blame.component.value,
        "cpu": round(ended - started, 1),
        "cpu_without": round(clock[LOCATING] - started - same_bug + cpu_seconds() - ended, 1),
    }


def summarize(title, rows):
    found = [row.get("location", {}) for row in rows]
    phases = collections.Counter(location.get("phase") for location in found)
    placed = phases[Phase.DISPATCH.value] + phases[Phase.BEFORE_DISPATCHES.value]
    by_pass = sum(len(location.get("passes", ())) == 1 for location in found)
    either = sum(len(location.get("passes", ())) == 1 or "cures" in location for location in found)
    documented = [
        (DOCUMENTED[row["cause"]], each) for row, each in zip(rows, found, strict=True) if row["cause"] in DOCUMENTED
    ]
    wrong = sum("passes" in each and passes.isdisjoint(each["passes"]) for passes, each in documented)
    timed = [row for row in rows if "cpu" in row]
    ratios = [row["cpu"] / row["cpu_without"] for row in timed]
    cost, without = (sum(row[key] for row in timed) for key in ("cpu", "cpu_without"))
    print(f"\n{title}: {len(rows)} causes")
    print(f"the dispatch, or the phase before dispatches: {placed} ({placed / len(rows):.0%}) {dict(phases)}")
    print(f"a pass or a curing switch: {either} ({either / len(rows):.0%}), a pass for {by_pass}")
    print(f"wrong attributions: {wrong} of the {len(documented)} with a documented pass")
    print(f"a regression test: {sum(row['has_test'] for row in timed)}")
    print(f"cost: {cost:.0f} s against {without:.0f} s, {cost / without:.2f} times")
    print(f"  for one cause: median {statistics.median(ratios):.2f} times, at most {max(ratios):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("causes", nargs="*", help="reduce only these causes")
    parser.add_argument("-o", "--output", type=Path, default=Path(tempfile.gettempdir(), "iree-conformance-located"))
    parser.add_argument("--sample", type=int, default=30, metavar="N", help="how many of llvm-cpu's causes")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--budget", type=float, default=30.0, help="seconds for each search")
    args = parser.parse_args()
    # A worker's own child is killed with it. Its time counts only if it then becomes a child of this process.
    adopt_orphans()
    args.output.mkdir(parents=True, exist_ok=True)
    log = args.output / "results.jsonl"
    done = {row["cause"]: row for row in map(json.loads, log.read_text().splitlines() if log.exists() else [])}
    everything = examples(None if args.causes else args.sample, args.seed)
    chosen = {name: everything[name] for name in args.causes or everything}
    for name, (case, key) in chosen.items():
        if name not in done:
            done[name] = measure(name, case, key, args)
            print(json.dumps(done[name]), flush=True)
            with log.open("a") as file:
                print(json.dumps(done[name]), file=file)
    for title, emulated in (("emulated GPUs", {True}), (DEFAULT_TARGET, {False}), ("all", {True, False})):
        if rows := [done[name] for name, (_, key) in chosen.items() if key.emulated in emulated]:
            summarize(title, rows)


if __name__ == "__main__":
    main()
