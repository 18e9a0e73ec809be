"""Join the JSON results of shards, or of runs on several targets, and print their summary.

It refuses a missing shard, a case that is there twice and results from different toolchains. The exit status is the one
that a single run would have had, and 1 if a part was stopped early.

With --update-known it records the results as `run --update-known` would have, prints what changed there and exits 0.

examples:
  iree-conformance run --shard 1/2 --json 1.json
  iree-conformance run --shard 2/2 --json 2.json
  iree-conformance merge 1.json 2.json -o all.json
  iree-conformance merge 1.json 2.json --update-known
"""

import argparse
from pathlib import Path

from conformance.cli.options import add_corpus
from conformance.cli.output import record_reports
from conformance.cli.run_options import wants_colour
from conformance.corpus.layout import open_corpus, writable_corpus
from conformance.engine.shards import merge
from conformance.model.errors import InputError
from conformance.report.json_file import read_report, write_report
from conformance.report.summary import summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="JSON")
    parser.add_argument("-o", "--output", "--json", type=Path, metavar="FILE", help="write the joined results there")
    parser.add_argument("-v", "--verbose", action="store_true", help="show every known failure and every id")
    parser.add_argument("--update-known", action="store_true", help="record the results in the corpus's runners/known/")
    add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    if args.corpus and not args.update_known:
        raise InputError("merge takes --corpus only with --update-known")
    parts = [(path, read_report(path)) for path in args.files]
    report = merge(parts)
    if args.output:
        write_report(args.output, report)
    if args.update_known:
        writable_corpus(args.corpus)
        # The parts are recorded one by one, since `host` may be another CPU in each.
        record_reports(open_corpus(args.corpus), [part for _, part in parts])
        return 0
    print(summary(report, args.verbose, wants_colour()))
    return 1 if report.partial else report.exit_status
