"""Run unmodified pytest or unittest files, and store what they compute as cases.

A case is made of the graph behind each tensor that a test asserts on and of each attention call, with gradients where
the test takes them. Duplicates are dropped, and what is left out is counted by reason. The exit status is 1 if a test
failed or crashed; what was captured is stored all the same.

examples:
  iree-conformance capture --corpus my-project -- tests/test_model.py
  iree-conformance capture --suite norms --op layer_norm --modules -- test_nn.py -k norm
"""

import argparse
import collections
import importlib.util
import os
import signal
import sys
from collections.abc import Sequence

from conformance.cli.options import add_corpus, add_route, positive_int, require_export_extra, route_from
from conformance.cli.output import SHOWN, warn_of
from conformance.corpus.layout import writable_corpus
from conformance.corpus.store import check_suite, recover
from conformance.model.errors import InputError
from conformance.model.golden import Route
from conformance.process.scratch import ScratchFolder
from conformance.process.shortages import KILLED, Shortage, was_killed
from conformance.report.progress import Progress
from conformance.sources.capture.spool import Capture, CaptureKind, CaptureOptions, CaptureStatus, Spool

_NOT_RUN = {
    2: "pytest stopped early",
    3: "pytest failed",
    4: "pytest rejected its arguments",
    5: "no test was selected",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pytest_args", nargs="+", metavar="PYTEST_ARGS", help="after --, anything that pytest takes")
    parser.add_argument("--suite", default="captured", metavar="NAME", help="where the cases go (default: captured)")
    parser.add_argument(
        "--op",
        dest="ops",
        action="extend",
        type=lambda text: text.split(","),
        default=[],
        metavar="NAME",
        help="also each call of this op, such as softmax or aten.add.Tensor (repeatable)",
    )
    parser.add_argument("--modules", action="store_true", help="also each outermost nn.Module call")
    parser.add_argument(
        "--only",
        action="append",
        choices=[kind.value for kind in CaptureKind],
        metavar="KIND",
        help=f"keep just this kind of case: {', '.join(kind.value for kind in CaptureKind)} (repeatable)",
    )
    parser.add_argument(
        "--run-skipped",
        action="store_true",
        help="ignore skipIf, skipUnless and skipif, as on tests that ask for a GPU",
    )
    for flag, default, meaning in (
        ("--max-elements", 2**22, "in one tensor"),
        ("--max-per-test", 32, "cases of each kind from one test"),
    ):
        parser.add_argument(
            flag, type=positive_int, default=default, metavar="N", help=f"{meaning} (default: {default})"
        )
    parser.add_argument("-v", "--verbose", action="store_true", help="name each thing that is left out, and why")
    parser.add_argument("-j", "--jobs", type=positive_int, default=os.cpu_count(), metavar="N", help="for exporting")
    add_route(parser)
    add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = writable_corpus(args.corpus)
    suite = check_suite(corpus, args.suite)
    recover(corpus)
    route = route_from(args) or Route.DEFAULT
    require_export_extra("capture")
    if importlib.util.find_spec("pytest") is None:
        raise InputError("capture needs pytest: pip install pytest")
    from conformance.sources.capture import session
    from conformance.sources.capture.ops import overloads_matching

    ops = frozenset(overload for name in args.ops for overload in overloads_matching(name))
    kinds, stored = frozenset(map(CaptureKind, args.only or CaptureKind)), session.stored_keys(corpus, suite)
    settings = CaptureOptions(ops, args.modules, kinds, args.run_skipped, args.max_elements, args.max_per_test, stored)
    with ScratchFolder() as folder:
        spool = Spool(folder)
        spool.write_settings(settings)
        status = session.run_tests(spool, args.pytest_args)
        entries, interrupted = spool.entries(), spool.interrupted_tests()
        lacking = spool.shortage()
        if status in _NOT_RUN and not (entries or interrupted or lacking):
            raise InputError(f"nothing was captured: {_NOT_RUN[status]}")
        distinct = session.distinct(entries)
        settled = [entry for entry in distinct if entry.status]
        waiting = [entry for entry in distinct if not entry.status]
        with Progress(len(waiting)) as progress:
            for entry in session.store(spool, waiting, corpus, suite, args.jobs, route):
                settled.append(entry)
                progress.done += 1

    _summarize(entries, settled, suite, args.verbose)
    warn_of({entry.case_id(suite): entry.blind for entry in settled}, None if args.verbose else SHOWN)
    for test in interrupted:
        print(f"{test} never finished; what it had computed is kept", file=sys.stderr)
    if status == -signal.SIGINT:
        return 128 + signal.SIGINT
    if lacking:
        raise Shortage.of(lacking, "not all that the tests computed was recorded")
    if short := next((entry for entry in settled if entry.status is CaptureStatus.SHORTAGE), None):
        raise Shortage(f"{short.test}: {short.detail}")
    if was_killed(status):
        raise Shortage(f"pytest {KILLED}")
    return int(status != 0 or bool(interrupted))


def _summarize(entries: Sequence[Capture], settled: Sequence[Capture], suite: str, verbose: bool) -> None:
    left_out = [entry for entry in settled if entry.status not in (CaptureStatus.ADDED, CaptureStatus.STORED)]
    print()
    for entry in left_out if verbose else ():
        assert entry.status is not None
        print(f"{entry.test}:{entry.line}: {entry.kind.value}: {entry.status.value}: {entry.detail}".removesuffix(": "))
    rows = {
        status.value: collections.Counter(entry.kind for entry in settled if entry.status is status)
        for status in CaptureStatus
    }
    rows["duplicates"] = collections.Counter(entry.kind for entry in entries)
    rows["duplicates"].subtract(entry.kind for entry in settled)
    kinds = [kind for kind in CaptureKind if any(row[kind] for row in rows.values())]
    if kinds:
        print(f"{'':<28}" + "".join(f"{kind.value:>16}" for kind in kinds))
    for label, row in rows.items():
        if row.total():
            print(f"{label:<28}" + "".join(f"{row[kind]:>16,}" for kind in kinds))
    added = rows[CaptureStatus.ADDED.value].total()
    hint = " (-v names them)" * (bool(left_out) and not verbose)
    print(f"{added:,} {'case' if added == 1 else 'cases'} added to {suite}, {len(left_out):,} left out{hint}")
    if too_large := [entry for entry in left_out if entry.limit]:
        print(f"The largest of those that are too large: {max(too_large, key=lambda entry: entry.limit).detail}.")
    if not entries:
        print("No test called attention or asserted on a computed tensor; try --op NAME or --modules.")
