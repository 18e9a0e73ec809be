"""Join the JSON results of shards, or of runs on several targets, and print their summary.

A missing shard, a case that appears twice and results from different toolchains are refused. The exit status is the one
that a single run would have had, or 1 if one of the runs stopped early. With --update-known it is 0.

examples:
  iree-conformance run --shard 1/2 --json 1.json
  iree-conformance run --shard 2/2 --json 2.json
  iree-conformance merge 1.json 2.json -o all.json
  iree-conformance merge 1.json 2.json --update-known
"""

import argparse
from pathlib import Path

from conformance.cli.options import add_corpus
from conformance.cli.output import record_as_known, wants_colour
from conformance.corpus.layout import open_corpus, writable_corpus
from conformance.engine.shards import merge
from conformance.model.errors import InputError
from conformance.report.json_file import read_report, write_report
from conformance.report.summary import summary


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="JSON", help="the results that `run --json` or `fuzz --json` wrote")
    add("-o", "--output", "--json", type=Path, metavar="FILE", help="write the joined results there")
    add("-v", "--verbose", action="store_true", help="show every known failure and every id")
    add("--update-known", action="store_true", help="record the results in the corpus's runners/known/, as run would")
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
        # Each part is recorded separately, since the arch `host` may be a different CPU in each.
        record_as_known(open_corpus(args.corpus), [part for _, part in parts])
        return 0
    print(summary(report, args.verbose, wants_colour()))
    return 1 if report.partial else report.exit_status
