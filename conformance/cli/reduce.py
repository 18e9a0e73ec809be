"""Shrink a failure to a minimal repro, find the flag, dispatch and pass that cause it, and draft the bug report.

The folder gets repro.mlir, its tensors, repro.sh, repro.py and ISSUE.md. Nothing is filed. If Ctrl-C or --budget ends
the search, the smallest failure so far is written.

examples:
  iree-conformance reduce reported/masked_row_in_block -o repro
  iree-conformance reduce reported/masked_rank2_mask --target rocm -o repro
  iree-conformance reduce opinfo/amin/f32-nonfinite --target rocm --emulate -o repro
  iree-conformance reduce reported/conv_weight_grad_grouped --frontend torch-mlir -o repro
  iree-conformance reduce --from results.json -o repros

exit status:
  0  the repro is written, and its script showed the failure
  1  the repro is written, but its script did not show the failure; with --from, some cause got no working repro
  2  bad usage or bad input, or the case passes
  3  the case compiles, but could not be executed, as when there is no device
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.cli import options, output, run_options
from conformance.corpus.files import CHECKSUMS, read_bytes, require_writable, write_outputs
from conformance.corpus.layout import Corpus, open_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.failures.known import KnownFailures
from conformance.iree.toolchain import toolchain_at
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Kind
from conformance.model.target import Config
from conformance.process.current import interruptible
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

_REPEATS_OF_UNSTABLE = 10  # with --from, for a case whose results varied between executions


def configure(parser: argparse.ArgumentParser) -> None:
    add, seconds = parser.add_argument, options.seconds
    add("id", nargs="?", metavar="ID", help="the case that fails")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="write the repro there")
    add("--from", dest="results", type=Path, metavar="JSON", help="reduce one case of each new cause in that run")
    add("--include-known", action="store_true", help="with --from, reduce the known failures too")
    add("--budget", type=seconds, default=600.0, metavar="SECONDS", help="limit each reduction (default: %(default)g)")
    add("--repeat", type=options.positive_int, metavar="N", help="execute N times, for a failure that comes and goes")
    run_options.add_in_module(parser)
    options.add_corpus(parser)
    run_options.add_run_options(parser)


def execute(args: argparse.Namespace) -> int:
    if (args.id is None) == (args.results is None):
        raise InputError("name one case, or give --from RESULTS.json")
    if args.include_known and args.results is None:
        raise InputError("--include-known goes with --from")
    if args.in_module and args.results:
        raise InputError("--in-module goes with one case; --from takes each failure's module from the results")
    corpus = open_corpus(args.corpus)
    toolchain, known = toolchain_at(args.iree), KnownFailures(corpus)

    def request_for(case: Case, config: Config, module_ids: Sequence[str], repeat: int) -> ReductionRequest:
        module = run_options.module_of(module_ids, corpus, [case], config)
        settings = run_options.settings_from(args, module=module, repeat=repeat)
        return ReductionRequest(config=config, settings=settings, toolchain=toolchain, budget=args.budget, known=known)

    if args.results:
        return _reduce_causes(args, corpus, request_for)
    config, case = run_options.config_from(args, corpus), select_one(corpus, args.id)
    try:
        return _exit_status(_reduce(case, corpus, request_for(case, config, args.in_module, args.repeat), args.output))
    except CannotTry as error:
        print(error, file=sys.stderr)
        if config.can_be_emulated:
            print(output.emulation_hint(args), file=sys.stderr)
        return 3


def _reduce(case: Case, corpus: Corpus, request: ReductionRequest, folder: Path) -> "Reduction":
    require_usable(folder)
    golden = None if case.export_error else read_golden(corpus, case)
    options.require_export_extra("reduce")
    from conformance.triage.reduction import reduce_case

    def show(problem: "Problem") -> None:
        progress.done, progress.remark = problem.tried, problem.best.size

    with interruptible(), Progress(None, "candidates") as progress:
        reduction = reduce_case(case, golden, request, show, progress.tell)
        output.warn(*write_folder(folder, reduction.files))
    print(reduction.summary(folder), flush=True)
    return reduction


def _exit_status(reduction: "Reduction") -> int:
    if reduction.interruption:
        raise reduction.interruption
    return 0 if reduction.repro.confirmed else 1


def _reduce_causes(args: argparse.Namespace, corpus: Corpus, request_for: Callable[..., ReductionRequest]) -> int:
    """Reduces one case of each cause, under the run's own configuration unless the command line names another."""
    named = run_options.config_from(args, corpus) if run_options.names_a_config(args) else None
    report = read_report(args.results)
    setups = {setup.name: setup for setup in report.configs}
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
            if not named and (setup := setups.get(cause.example.config)):
                config = config_of(setup, corpus, args.devices, args.emulate)
            else:
                config = named or run_options.config_from(args, corpus)
            repeat = _REPEATS_OF_UNSTABLE if cause.example.kind is Kind.UNSTABLE and args.repeat == 1 else args.repeat
            request = request_for(case, config, cause.example.module, repeat)
            try:
                reduction = _reduce(case, corpus, request, args.output / name)
            except (NothingToReduce, CannotTry) as error:
                print(f"  {error}\n")
                rows[number] = rows[number]._replace(note=str(error))
                status = status or (0 if case.export_error else 3 if isinstance(error, CannotTry) else 1)
                continue
            blame, note = reduction.blame, "" if reduction.repro.confirmed else "its script did not show it"
            row = rows[number]._replace(folder=name, title=reduction.title, note=note)
            rows[number] = row._replace(component=blame.component.value, repository=blame.repository)
            status = _exit_status(reduction) or status
            print()
    finally:
        output.warn(*write_outputs(args.output, {INDEX: encodable(index_page(rows)).encode()}))
    print(f"{args.output / INDEX}: {sum(bool(row.folder) for row in rows)} repros for {len(rows)} causes")
    return status
