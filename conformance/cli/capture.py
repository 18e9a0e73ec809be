"""Run unmodified pytest or unittest files, and store what they compute as cases.

Each attention call becomes a case, and so does the graph behind each tensor that a test asserts on. Gradients are
included if the test computes them. Duplicates are dropped, and whatever can't become a case is counted by reason.
If a test fails or crashes, what was captured is still stored, and the exit status is 1.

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

from conformance.cli import options
from conformance.cli.output import BLIND_SPOTS_SHOWN, warn_of_blind_spots
from conformance.corpus.layout import writable_corpus
from conformance.corpus.store import check_suite, recover
from conformance.model.case import Route
from conformance.model.errors import InputError
from conformance.process.scratch import ScratchFolder
from conformance.process.shortages import KILLED, Shortage, was_killed
from conformance.report.progress import Progress
from conformance.report.wording import plural
from conformance.sources.capture.spool import Capture, CaptureKind, CaptureOptions, CaptureStatus, Spool

_PYTEST_ERRORS = {2: "stopped early", 3: "failed", 4: "rejected its arguments", 5: "selected no test"}  # by exit status


def configure(parser: argparse.ArgumentParser) -> None:
    add, count, kinds = parser.add_argument, options.positive_int, [kind.value for kind in CaptureKind]
    add("pytest_args", nargs="+", metavar="PYTEST_ARGS", help="anything that pytest takes, after --")
    add("--suite", default="captured", metavar="NAME", help="the suite that gets the cases (default: %(default)s)")
    options.add_list(parser, "--op", "NAME", "also capture each call of this op, such as softmax or aten.add.Tensor")
    add("--modules", action="store_true", help="also capture each outermost call of an nn.Module")
    add("--only", action="append", choices=kinds, metavar="KIND", help="keep only this kind: %(choices)s (repeatable)")
    add("--run-skipped", action="store_true", help="ignore skipIf, skipUnless and skipif, as on tests that need a GPU")
    add("--max-elements", type=count, metavar="N", help="leave out cases with a larger tensor (default: %(default)s)")
    add("--max-per-test", type=count, metavar="N", help="keep N cases of each kind from a test (default: %(default)s)")
    add("-v", "--verbose", action="store_true", help="name each computation that is left out, and say why")
    add("-j", "--jobs", type=count, metavar="N", help="export in N processes (default: one for each core)")
    parser.set_defaults(max_elements=2**22, max_per_test=32, jobs=os.cpu_count())
    options.add_route(parser)
    options.add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = writable_corpus(args.corpus)
    suite = check_suite(corpus, args.suite)
    recover(corpus)
    route = options.route_from(args) or Route.DEFAULT
    options.require_export_extra("capture")
    if importlib.util.find_spec("pytest") is None:
        raise InputError("capture needs pytest: pip install pytest")
    from conformance.sources.capture import session

    ops = frozenset(overload for name in args.ops for overload in session.overloads_matching(name))
    kinds, stored = frozenset(map(CaptureKind, args.only or CaptureKind)), session.stored_keys(corpus, suite)
    settings = CaptureOptions(ops, args.modules, kinds, args.run_skipped, args.max_elements, args.max_per_test, stored)
    with ScratchFolder() as folder:
        spool = Spool(folder)
        spool.write_settings(settings)
        status = session.run_tests(spool, args.pytest_args)
        captures, unfinished, shortage = spool.entries(), spool.interrupted_tests(), spool.shortage()
        if status in _PYTEST_ERRORS and not (captures or unfinished or shortage):
            raise InputError(f"nothing was captured: pytest {_PYTEST_ERRORS[status]}")
        distinct = session.distinct(captures)
        done = [capture for capture in distinct if capture.status]
        waiting = [capture for capture in distinct if not capture.status]
        with Progress(len(waiting)) as progress:
            for capture in session.store(spool, waiting, corpus, suite, args.jobs, route):
                done.append(capture)
                progress.done += 1

    _print_summary(captures, done, suite, args.verbose)
    warn_of_blind_spots({each.case_id(suite): each.blind for each in done}, None if args.verbose else BLIND_SPOTS_SHOWN)
    for test in unfinished:
        print(f"{test} never finished; what it had computed is kept", file=sys.stderr)
    if status == -signal.SIGINT:
        raise KeyboardInterrupt
    if shortage:
        raise Shortage.of(shortage, "some of what the tests computed was not recorded")
    if short := next((capture for capture in done if capture.status is CaptureStatus.SHORTAGE), None):
        raise Shortage(f"{short.test}: {short.detail}")
    if was_killed(status):
        raise Shortage(f"pytest {KILLED}")
    return int(status != 0 or bool(unfinished))


def _print_summary(captures: Sequence[Capture], distinct: Sequence[Capture], suite: str, verbose: bool) -> None:
    """Prints a table with a column for each kind of capture, and a row for each status."""
    left_out = [each for each in distinct if each.status not in (CaptureStatus.ADDED, CaptureStatus.STORED)]
    print()
    for each in left_out if verbose else ():
        assert each.status is not None
        print(f"{each.test}:{each.line}: {each.kind.value}: {each.status.value}: {each.detail}".removesuffix(": "))
    count = collections.Counter[CaptureKind]
    rows = {status.value: count(each.kind for each in distinct if each.status is status) for status in CaptureStatus}
    rows["duplicates"] = count(each.kind for each in captures) - count(each.kind for each in distinct)
    if kinds := [kind for kind in CaptureKind if any(row[kind] for row in rows.values())]:
        print(f"{'':<28}" + "".join(f"{kind.value:>16}" for kind in kinds))
    for label, row in rows.items():
        if row.total():
            print(f"{label:<28}" + "".join(f"{row[kind]:>16,}" for kind in kinds))
    hint = " (-v names them)" if left_out and not verbose else ""
    added = plural(rows[CaptureStatus.ADDED.value].total(), "case")
    print(f"{added} added to {suite}, {len(left_out):,} left out{hint}")
    if too_large := [each for each in left_out if each.limit]:
        print(f"The largest of those that are too large: {max(too_large, key=lambda each: each.limit).detail}.")
    if not captures:
        print("No test called attention or asserted on a computed tensor; try --op NAME or --modules.")
