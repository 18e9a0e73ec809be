"""Export the declared cases and compute their goldens with eager PyTorch.

A case without Python source is refreshed from its stored MLIR and inputs. What differs by rounding alone is left as
it is, and the files of deleted cases go.

examples:
  iree-conformance regen --corpus my-project
  iree-conformance regen regressions --check
  iree-conformance regen --exhaustive exhaustive/softmax --corpus sweep
"""

import argparse
import os
import sys

from conformance.cli.options import add_route, add_selectors, positive_int, require_export_extra, route_from
from conformance.cli.output import SHOWN, warn_of
from conformance.corpus.layout import open_corpus, writable_corpus
from conformance.corpus.store import recover
from conformance.model.errors import HarnessError, InputError
from conformance.report.progress import Progress


def configure(parser: argparse.ArgumentParser) -> None:
    add_selectors(parser)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if anything would change")
    parser.add_argument("-j", "--jobs", type=positive_int, default=os.cpu_count(), metavar="N", help="processes to use")
    parser.add_argument("--exhaustive", action="store_true", help="write every OpInfo sample in every dtype instead")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="say why each variant is left out or proves little"
    )
    add_route(parser, "the one that each case was last exported by")


def execute(args: argparse.Namespace) -> int:
    if args.exhaustive and (args.corpus is None or writable_corpus(args.corpus).is_builtin):
        raise InputError(
            "--exhaustive writes too many cases for the built-in corpus; name a folder of your own with --corpus DIR"
        )
    corpus = writable_corpus(args.corpus) if args.exhaustive else open_corpus(args.corpus)
    if not args.check:
        recover(writable_corpus(args.corpus))
    route = route_from(args)
    require_export_extra("regen")
    os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")  # warnings from C++ bypass Python's filters
    from conformance.sources.regen import plan, run_tasks

    if args.exhaustive:
        from conformance.sources.opinfo import plan_exhaustive
    tasks = (plan_exhaustive if args.exhaustive else plan)(corpus, args.selectors, not args.check, route)
    changes, faults = [], []
    with Progress(sum(task.cases for task in tasks)) as progress:
        try:
            for task, finished in run_tasks(tasks, args.jobs):
                changes += finished
                progress.done += task.cases
        except HarnessError as fault:
            faults.append(f"{fault}\nregen stopped there; the cases that it did not finish are as they were")
    if not args.check:  # a process may have been ended in the middle of a write
        recover(corpus)

    moved = sorted(change for change in changes if change.changed)
    refusals = sorted(change.refusal for change in changes if change.refusal)
    for change in moved:
        error = f" (export-error: {change.export_error})" if change.export_error else ""
        print(f"{change.id}: {', '.join(change.changed)}{error}")
    left_out = sorted(change for change in changes if change.left_out and not change.changed)
    for change in left_out if args.verbose else ():
        print(f"{change.id}: left out: {change.left_out}")
    shown = 0 if corpus.is_builtin and len(changes) > SHOWN else SHOWN  # it holds many edge cases on purpose
    warn_of({change.id: change.blind for change in changes}, None if args.verbose else shown)
    counts = {
        "would change" if args.check else "changed": len(moved),
        "up to date": len(changes) - len(moved) - len(left_out) - len(refusals),
        "left out" if args.verbose else "left out (--verbose says why)": len(left_out),
        "refused": len(refusals),
    }
    print(", ".join(f"{count:,} {label}" for label, count in counts.items() if count))
    for refusal in (*refusals, *faults):
        print(f"error: {refusal}", file=sys.stderr)
    return 2 if refusals or faults else int(args.check and bool(moved))
