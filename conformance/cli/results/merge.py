"""Join the JSON results of shards, or of runs on several targets, and print their summary.

It refuses a missing shard, a case that is there twice and results from different toolchains. The exit status is the one
that a single run would have had, and 1 if a part was stopped early.

example:
  iree-conformance run --shard 1/2 --json 1.json
  iree-conformance run --shard 2/2 --json 2.json
  iree-conformance merge 1.json 2.json -o all.json
"""

import argparse
from pathlib import Path

from conformance.cli.options.run_options import wants_colour
from conformance.engine.shards import merge
from conformance.report.json_file import read_report, write_report
from conformance.report.summary import summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="JSON")
    parser.add_argument("-o", "--output", "--json", type=Path, metavar="FILE", help="write the joined results there")
    parser.add_argument("-v", "--verbose", action="store_true", help="show every known failure and every id")


def execute(args: argparse.Namespace) -> int:
    report = merge([(path, read_report(path)) for path in args.files])
    if args.output:
        write_report(args.output, report)
    print(summary(report, args.verbose, wants_colour()))
    return 1 if report.partial else report.exit_status
