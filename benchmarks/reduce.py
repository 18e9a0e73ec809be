"""Measures how small `reduce` makes failures, and what that costs. docs/measurements.md has the figures.

`block` reduces the masked row in a decoder block from the command line, with an empty cache, and sets its CPU time
against that of stock compilations. `signatures` reduces one case from each llvm-cpu signature of the known failures.
It keeps its repros and results in a folder, and goes on from there when it is started again.

examples:
  python benchmarks/reduce.py block
  python benchmarks/reduce.py signatures -o /tmp/repros --sample 30
"""

import argparse
import collections
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from conformance.corpus.layout import open_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.failures.known_files import known_folder, read_known_files
from conformance.ir.parsing import parse
from conformance.model.result import Status
from conformance.model.target import DEFAULT_TARGET
from conformance.report.json_file import read_report
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from conformance.triage.reduction import reduce_case
from conformance.triage.repro.folder import folder_name, write_folder
from conformance.triage.request import NothingToReduce, ReductionRequest

BLOCK = "reported/masked_row_in_block"
LEFT_OUT = (Status.UNSUPPORTED, Status.EXPORT_ERROR)
HANG_SECONDS = 10  # each step in reducing a hang waits this long


def cpu_seconds(*whose):
    return sum(sum(resource.getrusage(who)[:2]) for who in whose)


def cost_of(command, **options):
    before = cpu_seconds(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, **options)
    return cpu_seconds(resource.RUSAGE_CHILDREN) - before


def block(args):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        command = [sys.executable, "-m", "conformance", "reduce", BLOCK, "-o", "repro", "-j", str(args.jobs)]
        reducing = cost_of(command, cwd=folder, env={**os.environ, "XDG_CACHE_HOME": str(folder / "cache")})
        (folder / "case.mlir").write_text(select_one(open_corpus(None), BLOCK).mlir)
        program = parse((folder / "repro/repro.mlir").read_text())
        print(f"\nleft: {[op.name for op in program.ops if op.is_aten]} on {[v.type for v in program.arguments]}")
        print(f"reduce, with its start, the blame and the check of the script: {reducing:.1f} s of CPU")
        for name, file in (("the case", "case.mlir"), ("the repro", "repro/repro.mlir")):
            stock = [Path(sys.executable).with_name("iree-compile"), file, *make_config().flags, "-o", "module.vmfb"]
            one = statistics.median(cost_of(stock, cwd=folder) for _ in range(3))
            print(f"that is {reducing / one:.1f} stock compilations of {name}, at {one:.2f} s each")


def examples(args, corpus):
    """One case for each signature, in an order that only the seed decides, so that any prefix is a fair sample."""
    cases = collections.defaultdict(list)
    if args.results:
        for result in read_report(args.results).results:
            if result.status.is_failure and result.status not in LEFT_OUT:
                cases[result.signature].append(result.id)
    else:
        for failure in read_known_files(known_folder(corpus)).record.all_failures:
            if failure.config.target == DEFAULT_TARGET and failure.status not in LEFT_OUT:
                cases[failure.signature].append(failure.case)
    order = sorted(cases, key=lambda signature: random.Random(f"{args.seed} {signature}").random())
    return {signature: random.Random(args.seed).choice(sorted({*cases[signature]})) for signature in order}


def measure(signature, case_id, corpus, args):
    case, started = select_one(corpus, case_id), cpu_seconds(resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    limit = {"timeout": HANG_SECONDS} if signature.startswith(Status.TIMEOUT.value) else {}
    request = ReductionRequest(config=make_config(), settings=Settings(jobs=args.jobs, **limit), budget=args.budget)
    try:
        reduction = reduce_case(case, read_golden(corpus, case), request)
    except NothingToReduce as error:
        return {"id": case_id, "error": str(error)}
    if reduction.interruption:
        raise reduction.interruption
    write_folder(args.output / folder_name(case_id, ()), reduction.files)
    before, repro = reduction.original, reduction.repro
    return {
        "id": case_id,
        "title": reduction.title,
        "ops_before": len(reduction.start.candidate.compute_ops),
        "ops": len(repro.failing.candidate.compute_ops),
        "elements_before": reduction.start.runnable.validated.largest,
        "elements": repro.failing.runnable.validated.largest,
        "candidates": reduction.tried,
        "out_of_time": reduction.out_of_time,
        "unchanged": (before.status, before.kind) == (repro.failing.failure.status, repro.failing.failure.kind),
        "script": repro.method.name.lower() if repro.confirmed else "not confirmed",
        "blame": reduction.blame.component.value,
        "cpu": round(cpu_seconds(resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN) - started, 1),
    }


def signatures(args):
    corpus, log = open_corpus(args.corpus), args.output / "results.jsonl"
    args.output.mkdir(parents=True, exist_ok=True)
    lines = log.read_text().splitlines() if log.exists() else []
    done = {row["signature"]: row for row in map(json.loads, lines)}
    everything = examples(args, corpus)
    chosen = list(everything)[: args.sample]
    for signature in chosen:
        if signature not in done:
            done[signature] = {"signature": signature, **measure(signature, everything[signature], corpus, args)}
            print(json.dumps(done[signature]), flush=True)
            with log.open("a") as file:
                print(json.dumps(done[signature]), file=file)
    rows = [done[signature] for signature in chosen if "error" not in done[signature]]
    print(f"\n{len(rows)} repros from {len(chosen)} of {len(everything)} signatures")
    if not rows:
        return
    for key in ("ops_before", "ops", "elements_before", "elements", "candidates", "cpu"):
        numbers = [row[key] for row in rows]
        print(f"{key}: median {statistics.median(numbers):g}, most {max(numbers):g}")
    print(f"three ops or fewer: {sum(row['ops'] <= 3 for row in rows) / len(rows):.0%}")
    for key in ("unchanged", "script", "blame", "out_of_time"):
        print(f"{key}: {dict(collections.Counter(row[key] for row in rows))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=["block", "signatures"])
    parser.add_argument("-o", "--output", type=Path, default=Path(tempfile.gettempdir(), "iree-conformance-repros"))
    parser.add_argument("--sample", type=int, metavar="N", help="only the first N signatures, in the seed's order")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--from", dest="results", type=Path, metavar="JSON", help="take the signatures from that run")
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--budget", type=float, default=600.0)
    parser.add_argument("-j", "--jobs", type=int, default=1)
    args = parser.parse_args()
    {"block": block, "signatures": signatures}[args.part](args)


if __name__ == "__main__":
    main()
