"""Export the cases that a corpus declares in graphs/*.py, and compute their goldens with eager PyTorch.

A case without Python source gets its golden from its stored MLIR and inputs. A golden that differs only by rounding is
not rewritten. The files of a case that is no longer declared are deleted.

examples:
  iree-conformance regen --corpus my-project
  iree-conformance regen regressions --check
  iree-conformance regen --exhaustive exhaustive/softmax --corpus sweep
"""

import argparse
import os
import sys

from conformance.cli import options
from conformance.cli.output import BLIND_SPOTS_SHOWN, warn_of_blind_spots
from conformance.corpus.layout import open_corpus, writable_corpus
from conformance.corpus.store import recover
from conformance.model.errors import HarnessError, InputError
from conformance.report.progress import Progress


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selectors(parser)
    options.add_corpus(parser)
    add = parser.add_argument
    add("--check", action="store_true", help="write nothing, and exit 1 if anything would change")
    add("-j", "--jobs", type=options.positive_int, default=os.cpu_count(), metavar="N", help="use N processes")
    add("--exhaustive", action="store_true", help="write the suite `exhaustive`: every OpInfo sample in every dtype")
    add("-v", "--verbose", action="store_true", help="say why each variant is left out, or why its pass proves little")
    options.add_route(parser, "as each case was last exported")


def execute(args: argparse.Namespace) -> int:
    if args.exhaustive and (args.corpus is None or writable_corpus(args.corpus).is_builtin):
        raise InputError("--exhaustive writes too many cases for the built-in corpus; name a folder with --corpus DIR")
    corpus = writable_corpus(args.corpus) if args.exhaustive else open_corpus(args.corpus)
    if not args.check:
        recover(writable_corpus(args.corpus))
    route = options.route_from(args)
    options.require_export_extra("regen")
    from conformance.sources.regen import plan, run_tasks

    if args.exhaustive:
        from conformance.sources.opinfo import plan_exhaustive  # slow to import
    tasks = (plan_exhaustive if args.exhaustive else plan)(corpus, args.selectors, not args.check, route)
    results, errors = [], []
    with Progress(sum(task.cases for task in tasks)) as progress:
        try:
            for task, finished in run_tasks(tasks, args.jobs):
                results += finished
                progress.done += task.cases
        except HarnessError as error:
            errors.append(f"{error}\nregen stopped there; the cases that it did not finish are as they were")
    if not args.check:  # a process may have been killed in the middle of a write
        recover(corpus)

    changed = sorted(result for result in results if result.changed)
    refusals = sorted(result.refusal for result in results if result.refusal)
    left_out = sorted(result for result in results if result.left_out and not result.changed)
    for result in changed:
        note = f" (export-error: {result.export_error})" if result.export_error else ""
        print(f"{result.id}: {', '.join(result.changed)}{note}")
    for result in left_out if args.verbose else ():
        print(f"{result.id}: left out: {result.left_out}")
    # The built-in corpus holds many edge cases on purpose, so a long list of them is only counted.
    limit = 0 if corpus.is_builtin and len(results) > BLIND_SPOTS_SHOWN else BLIND_SPOTS_SHOWN
    warn_of_blind_spots({result.id: result.blind for result in results}, None if args.verbose else limit)
    counts = {
        "would change" if args.check else "changed": len(changed),
        "up to date": len(results) - len(changed) - len(left_out) - len(refusals),
        "left out" if args.verbose else "left out (--verbose says why)": len(left_out),
        "refused": len(refusals),
    }
    print(", ".join(f"{count:,} {label}" for label, count in counts.items() if count))
    for message in (*refusals, *errors):
        print(f"error: {message}", file=sys.stderr)
    return 2 if refusals or errors else int(args.check and bool(changed))
