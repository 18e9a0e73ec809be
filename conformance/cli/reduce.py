"""Shrink a failure to a minimal repro, find where the fault lies, and draft the bug report.

The folder gets repro.mlir, its tensors, repro.sh, repro.py and ISSUE.md. Nothing is filed. Ctrl-C and --budget end
the search, and the smallest failure so far is written.

examples:
  iree-conformance reduce reported/masked_row_in_block -o repro
  iree-conformance reduce reported/masked_rank2_mask --target rocm -o repro
  iree-conformance reduce opinfo/amin/f32-nonfinite --target rocm --emulate -o repro
  iree-conformance reduce reported/conv_weight_grad_grouped --frontend torch-mlir -o repro
  iree-conformance reduce --from results.json -o repros

exit status:
  0  the repro is written, and its script showed the fault
  1  the repro is written, but its script did not show the fault (with --from: some cause has no such repro)
  2  bad usage or bad input, or the case passes
  3  the case compiles, but could not be executed, as when there is no device
"""

import argparse
import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from conformance.cli import run_options
from conformance.cli.options import add_corpus, positive_int, require_export_extra, warn
from conformance.corpus.files import CHECKSUMS, read_bytes, require_writable, write_outputs
from conformance.corpus.layout import Corpus, open_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.failures.known import KnownFailures
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.mismatch import Kind
from conformance.model.result import Report, Result
from conformance.model.target import Config
from conformance.process.current import Interrupted, interruptible
from conformance.process.streams import encodable
from conformance.report.grouping import grouped
from conformance.report.json_file import read_report
from conformance.report.progress import Progress
from conformance.report.wording import signature_of
from conformance.targets.configs import config_of
from conformance.triage.repro.folder import folder_name, require_usable, write_folder
from conformance.triage.repro.markdown import HEADING, INDEX, IndexRow, index_page
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest

if TYPE_CHECKING:
    from conformance.triage.reduce.problem import Problem
    from conformance.triage.repro.issue import Reduction

_REPEATS_OF_UNSTABLE = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("id", nargs="?", metavar="ID", help="the case that fails")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="write the repro there")
    add("--from", dest="results", type=Path, metavar="JSON", help="one repro for each cause of that run's new failures")
    add("--include-known", action="store_true", help="with --from: known failures too")
    add(
        "--budget",
        type=run_options.seconds,
        default=600.0,
        metavar="SECONDS",
        help="for the search, for each case (default: %(default)g)",
    )
    add("--repeat", type=positive_int, default=1, metavar="N", help="execute N times, for results that vary")
    run_options.add_module(parser)
    add_corpus(parser)
    run_options.add_target(parser)
    run_options.add_settings(parser)


def execute(args: argparse.Namespace) -> int:
    if (args.id is None) == (args.results is None):
        raise InputError("name one case, or give --from RESULTS.json")
    if args.include_known and args.results is None:
        raise InputError("--include-known goes with --from")
    if args.in_module and args.results:
        raise InputError("--in-module goes with one case; --from takes each failure's module from the results")
    corpus = open_corpus(args.corpus)
    request = ReductionRequest(
        config=_chosen_config(args, corpus),
        settings=run_options.settings_from(args, repeat=args.repeat),
        toolchain=run_options.toolchain_from(args),
        budget=args.budget,
        known=KnownFailures(corpus),
    )
    try:
        if args.results:
            return _reduce_causes(args, corpus, request)
        case = select_one(corpus, args.id)
        request = _in_module(request, args.in_module, corpus, case)
        return _status(_reduce(case, corpus, request, args.output))
    except CannotTry as error:
        print(error, file=sys.stderr)
        if request.config.can_be_emulated:
            print(f"to execute without a GPU: {run_options.emulating_command(args)}", file=sys.stderr)
        return 3
    except Interrupted as interruption:
        return 128 + interruption.signal


def _reduce(case: Case, corpus: Corpus, request: ReductionRequest, folder: Path) -> "Reduction":
    require_usable(folder)
    golden = None if case.export_error else read_golden(corpus, case)
    require_export_extra("reduce")
    from conformance.triage.reduction import reduce_case

    def show(problem: "Problem") -> None:
        progress.done, progress.remark = problem.tried, problem.best.size

    with interruptible(), Progress(None, "candidates") as progress:
        reduction = reduce_case(case, golden, request, show, progress.tell)
        warn(write_folder(folder, reduction.files))
    print(reduction.summary(folder), flush=True)
    return reduction


def _in_module(request: ReductionRequest, ids: Sequence[str], corpus: Corpus, case: Case) -> ReductionRequest:
    module = run_options.module_of(ids, corpus, [case], request.config)
    return dataclasses.replace(request, settings=msgspec.structs.replace(request.settings, module=module))


def _status(reduction: "Reduction") -> int:
    if reduction.interruption:
        raise reduction.interruption
    return 0 if reduction.repro.confirmed else 1


def _reduce_causes(args: argparse.Namespace, corpus: Corpus, request: ReductionRequest) -> int:
    report = read_report(args.results)
    found = grouped((result for result in report.results if args.include_known or not result.known), signature_of)
    if not found:
        known = any(result.status.is_failure for result in report.results)
        print(f"{args.results}: " + ("no failure is new; see --include-known" if known else "nothing failed"))
        return 0
    require_writable(page := args.output / INDEX)
    if page.is_file() and not (args.output / CHECKSUMS).exists() and HEADING.encode() not in read_bytes(page):
        raise InputError(f"{page}: would be overwritten, and is not from an earlier run; choose another folder")
    cases = [select_one(corpus, cause.example.id) for cause in found]
    rows = [IndexRow(cause.title, len(cause.results), cause.example.id, note="not reached") for cause in found]
    status = 0
    try:
        for number, (cause, case) in enumerate(zip(found, cases, strict=True)):
            print(f"[{number + 1}/{len(found)}] {cause.title}", flush=True)
            name = folder_name(case.id, taken=[row.folder for row in rows])
            ours = dataclasses.replace(request, config=_config(args, report, cause.example, corpus) or request.config)
            if cause.example.kind is Kind.UNSTABLE and args.repeat == 1:
                ours = dataclasses.replace(ours, settings=run_options.settings_from(args, repeat=_REPEATS_OF_UNSTABLE))
            try:
                ours = _in_module(ours, cause.example.module, corpus, case)
                reduction = _reduce(case, corpus, ours, args.output / name)
            except (NothingToReduce, CannotTry) as error:
                print(f"  {error}\n")
                rows[number] = rows[number]._replace(note=str(error))
                status = status or (0 if case.export_error else 3 if isinstance(error, CannotTry) else 1)
                continue
            blame, note = reduction.blame, "" if reduction.repro.confirmed else "its script did not show it"
            rows[number] = IndexRow(
                *rows[number][:3], name, reduction.title, blame.component.value, blame.repository, note
            )
            status = _status(reduction) or status
            print()
    finally:
        warn(write_outputs(args.output, {INDEX: encodable(index_page(rows)).encode()}))
    print(f"{args.output / INDEX}: {sum(bool(row.folder) for row in rows)} repros for {len(rows)} causes")
    return status


def _chosen_config(args: argparse.Namespace, corpus: Corpus) -> Config:
    """With --from, --emulate may be meant for the targets of that run."""
    follows_run = args.results and not run_options.chooses_code(args)
    return run_options.config_from(
        argparse.Namespace(**{**vars(args), "emulate": False}) if follows_run else args, corpus
    )


def _config(args: argparse.Namespace, report: Report, result: Result, corpus: Corpus) -> Config | None:
    """That of the run, unless the command line chooses."""
    if run_options.chooses_code(args):
        return None
    for setup in report.configs:
        if setup.name == result.config:
            return config_of(setup, corpus, args.devices, args.emulate)
    return None
